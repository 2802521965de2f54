"""`gmcalc list`: finding a command by any name."""

from collections.abc import Mapping

from gmcalc.cli.tools import TOOLS
from gmcalc.cli.words import Request
from gmcalc.commands.docs import Docs
from gmcalc.core.errors import NoAnswer, quoted, suggestion
from gmcalc.language.catalogue import every_command
from gmcalc.output.files import Destination

# These rank how well a word matches a command, from the best match down.
NAME, OTHER_NAME, IN_A_NAME, IN_SUMMARY, IN_DETAILS = range(5)
MOST_SUGGESTED = 5


class Entry:
    def __init__(
        self, name: str, summary: str, also: list[str], details: str, differs: Mapping[str, str]
    ) -> None:
        self.name = name
        self.summary = summary
        self.also = also
        self.details = details
        self.differs = differs

    def notes(self, typed: str) -> list[str]:
        """Return notes on how the functions that were searched for differ from this command."""
        word = _normalised(typed.rpartition(".")[2])
        names = {name: _normalised(name.rpartition(".")[2]) for name in self.differs}
        found = [name for name in names if word == names[name]]
        if word and word not in map(_normalised, (self.name, *self.also)):
            found = found or [name for name in names if word in names[name]]
        return [self.differs[name] for name in found]

    def line(self, typed: str) -> str:
        return " ".join([self.summary, *self.notes(typed)])

    def rank(self, word: str) -> int:
        name, also = _normalised(self.name), list(map(_normalised, self.also))
        tests = (
            word == name,
            word in also,
            any(word in each for each in (name, *also)),
            word in _normalised(self.summary),
            word in _normalised(self.details),
        )
        return (*tests, True).index(True)


def entries() -> list[Entry]:
    found = []
    for command in every_command():
        docs = Docs(command)
        details = " ".join([docs.topic, docs.details, *docs.parameters.values()])
        found.append(
            Entry(command.name, docs.summary, list(command.also), details, command.differs)
        )
    return found + [Entry(tool.name, tool.summary, [], tool.details, {}) for tool in TOOLS.values()]


def commands_like(name: str) -> list[str]:
    """Return the commands that have this name elsewhere, or else contain it in a name."""
    rank = {entry.name: entry.rank(_normalised(name)) for entry in entries()}
    furthest = max(min(rank.values()), OTHER_NAME)
    found = [command for command, near in rank.items() if near <= min(furthest, IN_A_NAME)]
    return found if len(found) <= MOST_SUGGESTED else []


def notes_on(name: str, commands: list[str]) -> str:
    """Return the notes that follow a suggestion of these commands."""
    return "".join(
        f" {note}" for each in entries() if each.name in commands for note in each.notes(name)
    )


def search(typed: str) -> list[Entry]:
    """Return the commands that match, best first."""
    everything = entries()
    # `Mathf.DeltaAngle` is found by its last part, and a phrase by its words in any order.
    for phrase in [typed], [typed.rpartition(".")[2]], typed.replace("/", " ").split():
        if words := [word for word in map(_normalised, phrase) if word]:
            rank = {entry: max(map(entry.rank, words)) for entry in everything}
            furthest = IN_DETAILS if min(rank.values()) > IN_SUMMARY else IN_SUMMARY
            if found := [entry for entry in everything if rank[entry] <= furthest]:
                return sorted(found, key=rank.__getitem__)
    names = [name for entry in everything for name in (entry.name, *entry.also)]
    raise NoAnswer(f"no command matches {quoted(typed)}.{suggestion(typed, names)}")


def run(request: Request) -> int:
    typed = " ".join(request.operands)
    found = search(typed) if typed else entries()
    destination = Destination(None)
    if destination.is_terminal:
        from gmcalc.cli.help import command_list

        destination.write_text(command_list([(entry.name, entry.line(typed)) for entry in found]))
    else:
        width = max(len(entry.name) for entry in found)
        destination.write_text("".join(f"{e.name:{width}}  {e.line(typed)}\n" for e in found))
    return 0


def _normalised(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
