"""Parsing a command's docstrings, for help, the manual and completions."""

import sys
from functools import cache

from gmcalc.commands.command import Command


class Docs:
    def __init__(self, command: Command) -> None:
        own = command.docstring or _dropped(command.module).get(command.identifier)
        self.summary, self.details, self.parameters = _parsed(own)
        topic = sys.modules[command.module].__doc__ or _dropped(command.module).get("")
        self.topic = _parsed(topic)[0].rstrip(".")
        self.fields: dict[str, str] = {}
        for record in reversed(command.record.__mro__[:-2]) if command.record else ():
            docstring = record.__doc__ or _dropped(record.__module__).get(record.__name__)
            self.fields |= _parsed(docstring)[2]


@cache
def _dropped(module: str) -> dict[str, str | None]:
    """Return the docstrings that `python -OO` has dropped, by name. The module's name is empty."""
    if sys.flags.optimize < 2:
        return {}
    import ast
    import inspect

    tree = ast.parse(inspect.getsource(sys.modules[module]))
    found = {
        node.name.rstrip("_"): ast.get_docstring(node, clean=False)
        for node in tree.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    return found | {"": ast.get_docstring(tree)}


def _parsed(docstring: str | None) -> tuple[str, str, dict[str, str]]:
    """Return the summary, the details, and the entries under `Args:` or `Attributes:`."""
    prose, _, section = (docstring or "").replace("Attributes:\n", "Args:\n").partition("Args:\n")
    summary, _, details = prose.partition("\n")
    entries: dict[str, str] = {}
    margin = len(section) - len(section.lstrip())
    name = ""
    for line in filter(str.strip, section.splitlines()):
        if line[margin : margin + 1] == " ":
            entries[name] += " " + line.strip()
        else:
            keyword, _, text = line.strip().partition(": ")
            name = keyword.rstrip("_")
            entries[name] = text
    return summary, " ".join(details.split()), entries
