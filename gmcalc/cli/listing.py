"""Finding a command, a function or a topic by any name."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmcalc.cli.function_index import FUNCTION_PAGES
from gmcalc.cli.tools import NAMES, TOOLS
from gmcalc.cli.topics import TOPICS
from gmcalc.commands.command import Command
from gmcalc.commands.docs import Docs
from gmcalc.core.errors import NoAnswer, listed, quoted, suggestion
from gmcalc.language.catalogue import every_command

# These rank how well a word matches an entry, from the best match down.
NAME, OTHER_NAME, IN_A_NAME, IN_SUMMARY, IN_DETAILS = range(5)
MOST_SUGGESTED, MOST_GUESSED = 5, 3
LEAST_LIKENESS = 2
FILLERS = ("to", "from", "get", "of", "calc", "make")


class Entry(NamedTuple):
    name: str
    usage: str
    summary: str
    also: Sequence[str] = ()
    example: str = ""
    topic: str = ""
    details: str = ""
    differs: Mapping[str, str] = {}
    choices: Mapping[str, Sequence[str]] = {}  # These are by their operand or option.

    def notes(self, typed: str) -> list[str]:
        """Return notes on how the functions that were searched for differ from this command."""
        word = _normalised(last_part(typed))
        names = {name: _normalised(last_part(name)) for name in self.differs}
        found = [name for name in names if word == names[name]]
        if word and word not in map(_normalised, (self.name, *self.also)):
            found = found or [name for name in names if word in names[name]]
        return [self.differs[name] for name in found]

    def choices_like(self, *words: str) -> list[str]:
        """Return a sentence for each operand or option that has one of the words in its choices."""
        found = {
            label: [each for each in choices if {*words} & {_normalised(each), *each.split("-")}]
            for label, choices in self.choices.items()
        }
        return [f"{label} may be {listed(each)}." for label, each in found.items() if each]

    def line(self, typed: str) -> str:
        return " ".join([self.summary, *self.notes(typed), *self.choices_like(_normalised(typed))])

    def likeness(self, words: Sequence[str]) -> float:
        """Return how well the words of a name such as `quat_from_euler` describe this entry."""
        choices = [each for values in self.choices.values() for each in values]
        places = [self.name, " ".join(self.also), " ".join([*choices, self.summary])]
        known = list(zip((3, 2, 1), map(words_in, places), strict=True))
        scores = [max((n for n, own in known if word in own), default=-1) for word in words]
        return sum(scores) - len(set(words_in(self.name)) - set(words)) / 2

    def rank(self, word: str) -> int:
        name, also = _normalised(self.name), list(map(_normalised, self.also))
        is_topic = _normalised(self.topic) in (word, f"{word}s")
        tests = (
            word == name,
            word in also,
            any(word in each for each in (name, *also)),
            word in _normalised(self.summary) or is_topic or bool(self.choices_like(word)),
            word in _normalised(f"{self.topic} {self.details}"),
        )
        return (*tests, True).index(True)


def commands() -> list[Entry]:
    tools = [Entry(t.name, t.usage, t.summary, details=t.details) for t in TOOLS.values()]
    return [*map(_command_entry, every_command()), *tools]


def _command_entry(command: Command) -> Entry:
    docs = Docs(command)
    return Entry(
        command.name,
        command.usage(),
        docs.summary,
        command.also,
        f"{command.name} {next(iter(command.examples))}",
        docs.topic,
        " ".join([docs.details, *docs.parameters.values()]),
        command.differs,
        {each.label: each.type.choices for each in command.parameters}
        | {"-f": [field.name for field in command.fields if not field.main]},
    )


def functions() -> list[Entry]:
    return [
        Entry(
            name,
            f"'{page.usage}'",
            f"{page.usage}: {page.summary}",
            page.also.split(),
            page.example,
            "functions",
        )
        for name, page in FUNCTION_PAGES.items()
        if name not in NAMES
    ]


def _topics() -> list[Entry]:
    return [
        Entry(
            f"help {name}", f"help {name}", topic.summary, [name, *topic.also.split()], "", "topics"
        )
        for name, topic in TOPICS.items()
    ]


def entries_like(name: str) -> list[Entry]:
    """Return the commands and functions that have this name elsewhere, or else contain it."""
    word, entries = _normalised(last_part(name)), commands() + functions()
    if "." in name and (exact := [entry for entry in entries if name in entry.also]):
        return exact
    ranked = [(entry.rank(word), entry) for entry in entries]
    named = [entry for rank, entry in ranked if rank <= OTHER_NAME]
    holding = [entry for rank, entry in ranked if rank <= IN_A_NAME]
    if 0 < len(named or holding) <= MOST_SUGGESTED:
        return named or holding
    words = [each for each in words_in(last_part(name)) if each not in FILLERS]
    scored = [(entry.likeness(words), entry) for _, entry in ranked]
    least = max(LEAST_LIKENESS, max(score for score, _ in scored) - 1)
    best = sorted((pair for pair in scored if pair[0] >= least), key=lambda pair: -pair[0])
    return [entry for _, entry in best[:MOST_GUESSED]]


def words_in(text: str) -> list[str]:
    """Split a phrase, or a name such as easeOutBounce, srgb_to_linear or hex2rgb."""
    spaced = re.sub(r"(?<=\w[a-z])((?=[A-Z])|[23][dD]?(?![0-9]))", " ", text)
    return [_normalised(word).removesuffix("s") for word in re.findall(r"[^\W_]+", spaced)]


def search(typed: str) -> list[Entry]:
    """Return the entries that match, best first."""
    everything = commands() + functions() + _topics()
    # `Mathf.DeltaAngle` is found by its last part, and a phrase by its words in any order.
    for phrase in [typed], [last_part(typed)], typed.replace("/", " ").split():
        if words := [word for word in map(_normalised, phrase) if word]:
            ranks = [max(map(entry.rank, words)) for entry in everything]
            furthest = IN_DETAILS if min(ranks) > IN_SUMMARY else IN_SUMMARY
            ranked = sorted(zip(ranks, everything, strict=True), key=lambda pair: pair[0])
            if found := [entry for rank, entry in ranked if rank <= furthest]:
                return found
    if found := entries_like(typed):
        return found
    names = [name for entry in everything for name in (entry.name, *entry.also)]
    raise NoAnswer(f"no command matches {quoted(typed)}.{suggestion(typed, names)}")


def last_part(name: str) -> str:
    return re.split(r"\.|::", name)[-1]


def _normalised(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold())).replace("colour", "color")
