"""`gmcalc list`: finding a command by any name."""

from __future__ import annotations

from gmcalc.cli.commands import TOOLS
from gmcalc.core.docs import Docs
from gmcalc.core.errors import NoAnswer, quoted, suggestion
from gmcalc.formulas import every_formula
from gmcalc.output.files import Destination

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.cli.words import Request


class Entry:
    def __init__(self, name: str, summary: str, also: list[str], details: str) -> None:
        self.name = name
        self.summary = summary
        self.also = also
        self.details = details

    def nearness(self, word: str) -> int:
        """0 for the very name, up to 3 for a word in the summary, 4 in the details, else 5."""
        name, also = _squashed(self.name), list(map(_squashed, self.also))
        tests = (
            word == name,
            word in also,
            any(word in each for each in (name, *also)),
            word in _squashed(self.summary),
            word in _squashed(self.details),
        )
        return (*tests, True).index(True)


def entries() -> list[Entry]:
    found = []
    for formula in every_formula():
        docs = Docs(formula)
        details = " ".join([docs.topic, docs.details, *docs.parameters.values()])
        found.append(Entry(formula.name, docs.summary, list(formula.also), details))
    return found + [Entry(tool.name, tool.summary, [], tool.details) for tool in TOOLS.values()]


def known_as(name: str) -> list[str]:
    """The commands that go by this name elsewhere."""
    return [entry.name for entry in entries() if entry.nearness(_squashed(name)) <= 1]


def run(request: Request) -> int:
    typed = " ".join(request.operands)
    found = everything = entries()
    # `Mathf.DeltaAngle` is found by its last part.
    for word in (_squashed(typed), _squashed(typed.rpartition(".")[2])) if typed else ():
        ranked = sorted(
            ((entry.nearness(word), entry) for entry in everything), key=lambda pair: pair[0]
        )
        furthest = 3 if ranked[0][0] <= 3 else 4
        if found := [entry for nearness, entry in ranked if nearness <= furthest and word]:
            break
    if not found:
        names = [name for entry in everything for name in (entry.name, *entry.also)]
        raise NoAnswer(f"no command matches {quoted(typed)}.{suggestion(typed, names)}")
    destination = Destination(None)
    if destination.is_terminal:
        from gmcalc.cli.help import command_list

        destination.write_text(command_list([(entry.name, entry.summary) for entry in found]))
    else:
        width = max(len(entry.name) for entry in found)
        destination.write_text("".join(f"{e.name:{width}}  {e.summary}\n" for e in found))
    return 0


def _squashed(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
