"""The prompt's definitions. They are always a worksheet that `bake` could run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from itertools import count
from typing import NamedTuple

from gmcalc.cli.prompt.literals import literal_of
from gmcalc.cli.prompt.mentions import key_of, mentions, renamed
from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.cli.worksheets.overrides import Overrides
from gmcalc.cli.worksheets.statements import Sort, sheet_line
from gmcalc.cli.worksheets.words import comment_in
from gmcalc.cli.worksheets.worksheet import Worksheet
from gmcalc.core.errors import CheckError, InputError, NoAnswer, printable
from gmcalc.core.settings import Settings
from gmcalc.language.definition import Definition
from gmcalc.language.definitions import Definitions
from gmcalc.output.declarations.constants import Declaration

ANS = "ANS"


class Entry(NamedTuple):
    """A line, with what came of running it."""

    text: str
    is_fixed_value: bool = False  # It holds an old value, and goes when no line uses it.
    key: str = ""
    defines: frozenset[str] = frozenset()  # These are its key, its fields and their components.
    uses: frozenset[str] = frozenset()
    declarations: Sequence[Declaration] = ()
    warnings: Sequence[str] = ()
    failure: str = ""  # It is an assert, and this is why it fails.


class Sheet:
    """A change gives a new sheet, so an error or a Ctrl-C leaves the old one as it was."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.entries: list[Entry] = []
        self._worksheet = Worksheet(WorksheetFile("", []), settings, Overrides({}), bakes=True)

    @property
    def definitions(self) -> Definitions:
        return self._worksheet.definitions

    @classmethod
    def of(cls, source: WorksheetFile, settings: Settings) -> Sheet:
        sheet = cls(settings)
        for number, text in enumerate(source.lines, 1):
            with _errors_within(f"{source.name}, line {number}"):
                sheet._run(Entry(text))
        return sheet

    def with_line(self, text: str, ans: Definition | None) -> tuple[Sheet, Entry]:
        """Return the sheet with this line added, or put in place of the one that has its name."""
        key = _key_of_line(text)
        old = next((each for each in self.entries if key and each.key == key), None)
        *fixed, new = self._with_fixed_values(text, old, ans)
        if old:
            sheet, waiting = Sheet(self.settings), self._in_place_of(old, fixed, new)
        else:
            sheet, waiting = copy(self), [*fixed, new]
            sheet.entries, sheet._worksheet = list(self.entries), self._worksheet.copy()
        for entry in waiting:
            if entry is new:
                done = sheet._run(entry)
                continue
            with _errors_within(f"nothing was changed, since {entry.text.strip()} would fail"):
                sheet._run(entry)
        return sheet, done

    def _run(self, entry: Entry) -> Entry:
        text, values, warnings, failure = entry.text, self.definitions.values, list[str](), ""
        before, declarations = dict(values), []
        try:
            declarations = self._worksheet.run_line(text, warnings.append)
        except CheckError as error:
            failure = str(error)
        key = _key_of_line(text)
        defines = {name for name, value in values.items() if before.get(name) is not value}
        done = entry._replace(
            key=key,
            defines=frozenset(filter(None, [key, *defines])),
            uses=self._uses(text),
            declarations=declarations,
            warnings=warnings,
            failure=failure,
        )
        self.entries.append(done)
        return done

    def _uses(self, text: str) -> frozenset[str]:
        return frozenset(each.key for each in mentions(text, self.definitions))

    def _with_fixed_values(
        self, text: str, old: Entry | None, ans: Definition | None
    ) -> list[Entry]:
        """Return a `let` line for `ans` and for each old value that the line uses, and the line."""
        found, values = mentions(text, self.definitions), self.definitions.values
        changing = {name: values[name] for name in (old.defines if old else ()) if name in values}
        if ans and ANS not in values:
            changing[ANS] = ans
        names: dict[str, str] = {}
        lines = []
        for key, written in {each.key: each.span.text for each in found}.items():
            if key in changing:
                names[key] = self._free_name(f"old_{written}", names.values())
                with _errors_within(written):
                    lines.append(f"let {names[key]} = {literal_of(changing[key])}")
        text = renamed(text, found, names)
        if old and (comment := _comment(old.text)) and not _comment(text):
            text = f"{text}  {comment}"
        return [*(Entry(line, is_fixed_value=True) for line in lines), Entry(text)]

    def _free_name(self, stem: str, also_taken: Iterable[str]) -> str:
        taken = {*self.definitions.values, *self.definitions.declared, *map(str.upper, also_taken)}
        names = (stem + str(number) * (number > 1) for number in count(1))
        return next(name for name in names if name.upper() not in taken)

    def _in_place_of(self, old: Entry, fixed: Sequence[Entry], new: Entry) -> list[Entry]:
        """Return all the lines. The new one, and those that use it, go below any that it uses."""
        place, uses = self.entries.index(old), self._uses(new.text)
        above, below = self.entries[:place], self.entries[place + 1 :]
        needed = max((at + 1 for at, each in enumerate(below) if each.defines & uses), default=0)
        changed, moved = set(old.defines), []
        for entry in below[:needed]:
            if not entry.uses & changed:
                above.append(entry)
                continue
            if entry.defines & uses:
                raise InputError(f"this would go in a circle, since it needs {entry.text.strip()}")
            changed |= entry.defines
            moved.append(entry)
        lines = [*above, *fixed, new, *moved, *below[needed:]]
        used = uses.union(*(each.uses for each in lines))
        return [
            each for each in lines if not (each.is_fixed_value and each.key) or each.defines & used
        ]


def _key_of_line(text: str) -> str:
    line = sheet_line(text)
    return key_of(line.name, line.sort is Sort.FUNCTION) if line and line.name else ""


def _comment(text: str) -> str:
    line = sheet_line(text)
    return comment_in(line.body) if line else ""


@contextmanager
def _errors_within(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.within(printable(place)) from None
    except NoAnswer as reason:
        raise NoAnswer(f"{printable(place)}: {reason}") from None
