"""The prompt's definitions. They are always a worksheet that `bake` could run."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from copy import copy
from itertools import count
from typing import NamedTuple

from gmcalc.cli.prompt.literals import literal_of
from gmcalc.cli.prompt.mentions import key_of, mentions, renamed
from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.cli.worksheets.overrides import Overrides
from gmcalc.cli.worksheets.statements import Sort, sheet_line
from gmcalc.cli.worksheets.words import comment_in, shell_words
from gmcalc.cli.worksheets.worksheet import Worksheet
from gmcalc.core.errors import CheckError, InputError, failures_within, quoted
from gmcalc.core.settings import Settings
from gmcalc.language.definition import Definition
from gmcalc.language.definitions import Definitions
from gmcalc.output.declarations.constants import Declaration

ANS = "ANS"
NUMBER_OPTION = r"(?<= )(?:(?:-p|--precision|--type)[ =]?\w+|--full)"


class Entry(NamedTuple):
    """A line, with what came of running it."""

    text: str
    is_fixed_value: bool = False  # It holds an old value, and goes when no line uses it.
    is_loaded: bool = False  # It is from the file of --with, or has replaced such a line.
    has_run: bool = False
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
            with failures_within(f"{source.name}, line {number}"):
                sheet.run(Entry(text, is_loaded=True))
        return sheet

    def with_line(self, text: str, ans: Definition | None) -> tuple[Sheet, Entry]:
        """Return the sheet with this line added, or put in place of the one that has its name."""
        key = _key_of_line(text)
        old = self._entry_for(key)
        *fixed, new = self._with_fixed_values(text, old, ans)
        if old:
            lines = _without_unused(self._in_place_of(old, fixed, _inheriting(new, old)))
            sheet = self._rebuilt(lines)
            return sheet, next(each for each in sheet.entries if each.key == key)
        sheet = copy(self)
        sheet.entries, sheet._worksheet = list(self.entries), self._worksheet.copy()
        return sheet, [sheet.run(each) for each in (*fixed, new)][-1]

    def without(self, name: str) -> Sheet:
        keys = {key_of(name, is_function) for is_function in (False, True)}
        if not any(map(self._entry_for, keys)):
            raise InputError(f"{quoted(name)} is not defined")
        return self._rebuilt(_without_unused([e for e in self.entries if e.key not in keys]))

    def refreshed(self) -> Sheet:
        """Return the sheet with its tables read again."""
        return self._rebuilt(self.entries)

    def _entry_for(self, key: str) -> Entry | None:
        return next((each for each in self.entries if key and each.key == key), None)

    def _rebuilt(self, entries: Sequence[Entry]) -> Sheet:
        sheet = Sheet(self.settings)
        for entry in entries:
            place = f"nothing was changed, since {quoted(entry.text.strip())} would fail"
            with failures_within(place) if entry.has_run else nullcontext():
                sheet.run(entry)
        return sheet

    def run(self, entry: Entry) -> Entry:
        """Add a line to a sheet that is still being built."""
        text, values, warnings, failure = entry.text, self.definitions.values, list[str](), ""
        before, declarations = dict(values), []
        try:
            declarations = self._worksheet.run_line(text, warnings.append)
        except CheckError as error:
            failure = str(error)
        key = _key_of_line(text)
        defines = {name for name, value in values.items() if before.get(name) is not value}
        done = entry._replace(
            has_run=True,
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
                with failures_within(written):
                    lines.append(f"let {names[key]} = {literal_of(changing[key])}")
        text = renamed(text, found, names)
        return [
            *(Entry(line, is_fixed_value=True) for line in lines),
            Entry(text, uses=self._uses(text)),
        ]

    def _free_name(self, stem: str, also_taken: Iterable[str]) -> str:
        taken = {*self.definitions.values, *self.definitions.declared, *map(str.upper, also_taken)}
        names = (stem + str(number) * (number > 1) for number in count(1))
        return next(name for name in names if name.upper() not in taken)

    def _in_place_of(self, old: Entry, fixed: Sequence[Entry], new: Entry) -> list[Entry]:
        """Return all the lines. The new one, and those that use it, go below any that it uses."""
        place = self.entries.index(old)
        above, between, below = self.entries[:place], self.entries[place + 1 :], list[Entry]()
        while between and not between[-1].defines & new.uses:
            below.insert(0, between.pop())
        changed, moved = set(old.defines), []
        for entry in between:
            if not entry.uses & changed:
                above.append(entry)
            elif entry.defines & new.uses:
                raise InputError(f"this would go in a circle, since it needs {quoted(entry.text)}")
            else:
                changed |= entry.defines
                moved.append(entry)
        return [*above, *fixed, new, *moved, *below]


def _without_unused(entries: Sequence[Entry]) -> list[Entry]:
    used = frozenset().union(*(each.uses for each in entries))
    return [e for e in entries if not (e.is_fixed_value and e.has_run) or e.defines & used]


def _inheriting(new: Entry, old: Entry) -> Entry:
    """A line keeps its comment. A file's line also keeps how it is baked, as under NAME=VALUE."""
    text, line, old_line = new.text, sheet_line(new.text), sheet_line(old.text)
    assert line and old_line
    if old.is_loaded and line.sort is not Sort.FUNCTION:
        if old_line.sort is Sort.LET and line.sort is Sort.VALUE:
            text = f"let {text}"
        if not _number_options(line.body):
            text = with_options(text, _number_options(old_line.body))
    if (comment := comment_in(old_line.body)) and not comment_in(line.body):
        text = f"{text}  {comment}"
    return new._replace(text=text, is_loaded=old.is_loaded)


def _number_options(right_side: str) -> list[str]:
    return re.findall(NUMBER_OPTION, " ".join(shell_words(right_side, keeps_quotes=True)))


def with_options(text: str, options: Sequence[str]) -> str:
    """Return the line with these options before its comment."""
    line = sheet_line(text)
    comment = comment_in(line.body) if line else ""
    code = " ".join([text.rstrip().removesuffix(comment.rstrip()).rstrip(), *options])
    return f"{code}  {comment}".rstrip()


def _key_of_line(text: str) -> str:
    line = sheet_line(text)
    return key_of(line.name, line.sort is Sort.FUNCTION) if line and line.name else ""
