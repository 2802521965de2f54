"""What a formula's docstrings say, for help, the manual and completions."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.core.formula import Formula


class Docs:
    def __init__(self, formula: Formula) -> None:
        self.summary, self.details, self.parameters = _parsed(formula.function.__doc__)
        self.topic = _parsed(sys.modules[formula.function.__module__].__doc__)[0].rstrip(".")
        self.fields: dict[str, str] = {}
        for record in reversed(formula.record.__mro__) if formula.record else ():
            self.fields |= _parsed(record.__doc__)[2]


def _parsed(docstring: str | None) -> tuple[str, str, dict[str, str]]:
    """The first line, the prose after it, and the entries under `Args:` or `Attributes:`."""
    prose, _, section = (docstring or "").replace("Attributes:\n", "Args:\n").partition("Args:\n")
    summary, _, details = prose.partition("\n")
    entries: dict[str, str] = {}
    margin = len(section) - len(section.lstrip())
    name = ""
    for line in section.rstrip().splitlines():
        if line[margin] == " ":
            entries[name] += " " + line.strip()
        else:
            keyword, _, text = line.strip().partition(": ")
            name = keyword.rstrip("_")
            entries[name] = text
    return summary, " ".join(details.split()), entries
