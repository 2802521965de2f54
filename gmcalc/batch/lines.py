"""Rows that are lines: for `-`, or holding all the operands."""

from __future__ import annotations

from gmcalc.batch.marks import SAY_WHICH, Marks
from gmcalc.batch.readings import Cells, Reading, is_missing
from gmcalc.batch.sources import StreamSource
from gmcalc.core.errors import InputError, quoted
from gmcalc.core.kinds import LONGEST_LIST
from gmcalc.parsing.operands import share_out
from gmcalc.parsing.terms import Row, Term
from gmcalc.parsing.values import Reader
from gmcalc.parsing.vectors import split_outside_brackets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gmcalc.batch.records import Record
    from gmcalc.batch.stream import Stream
    from gmcalc.parsing.call import Call


class Words(Reading):
    """A line with a word for each `-`. Its value is the tuple of theirs."""

    def __init__(self, readers: Sequence[Reader], marks: Marks | None) -> None:
        super().__init__(0, "", readers[0], marks)
        self.parts = [Reading(0, "", reader, marks) for reader in readers]
        self.keeps_point = any(part.keeps_point for part in self.parts)

    def holds_numbers(self) -> bool:
        return False

    def read_text(self, text: str) -> Any:
        if is_missing(text) and not self.kind.reads_nan:
            return None
        values = self._values(text)
        return None if any(value is None for value in values) else tuple(values)

    def _values(self, text: str) -> list[Any]:
        words = split_outside_brackets(text)
        if len(words) != len(self.parts):
            raise InputError(f"expected {len(self.parts)} words, one for each -, in {quoted(text)}")
        return [part.read_text(word) for part, word in zip(self.parts, words, strict=True)]


class Operands(Words):
    """A line that holds every operand, as words or flat."""

    def __init__(self, call: Call, marks: Marks | None) -> None:
        self.formula = call.formula
        super().__init__(
            [Reader(each.kind, call.spelling) for each in call.formula.operands], marks
        )

    def _values(self, text: str) -> list[Any]:
        shares = share_out(self.formula, self._words(text.strip()))
        return [self._operand(*pair) for pair in zip(self.parts, shares, strict=True)]

    def _operand(self, reading: Reading, words: Sequence[str]) -> Any:
        repeated = self.formula.repeated
        if len(words) == 1 and not repeated:
            return reading.read_text(words[0])
        part = reading if repeated else Reading(0, "", reading.reader.part(len(words)), self.marks)
        values = tuple(map(part.read_text, words))
        if any(value is None for value in values):
            return None
        return values if repeated else reading.reader.assemble(*values)

    def _words(self, text: str) -> list[str]:
        if len(self.parts) == 1 and not self.formula.repeated:
            return [text]
        for separator in ";|":
            if len(words := split_outside_brackets(text, separator)) > 1:
                if "," in text and not self.marks and "(" not in text:
                    raise InputError(
                        f"the commas in {quoted(text)} can be read two ways: {SAY_WHICH}"
                    )
                return [word.strip() for word in words]
        flat = [word.strip() for word in split_outside_brackets(text, ",")]
        decimal_commas = self.marks and self.marks.decimal == ","
        if not decimal_commas and all(len(split_outside_brackets(word)) < 2 for word in flat):
            return flat
        return split_outside_brackets(text)


class Lines(StreamSource):
    def __init__(self, call: Call, stream: Stream) -> None:
        super().__init__(stream)
        self.call = call
        marks = line_marks(call)
        dashes = call.varying()
        if not call.has_operands:
            reading: Reading = Operands(call, marks)
            call.terms[:0] = [Term(_word(i)) for i in range(len(call.formula.operands))]
        elif len(dashes) > 1:
            reading = Words([dash.reader for dash in dashes], marks)
            for index, dash in enumerate(dashes):
                dash.value = _word(index)
        else:
            reading = Reading(0, "", dashes[0].reader, marks)
            dashes[0].value = lambda row: row.values[0]
        reading.needed = True
        self.readings = [reading]

    def read(self, record: Record) -> Cells:
        found = Cells([])
        found.add(self.readings[0], record.raw)
        return found

    def result_size(self) -> int:
        formula = self.call.formula
        if formula.repeated and not self.call.has_operands:
            return LONGEST_LIST
        for record in self.sample():
            if (cells := self.read(record)).is_complete:
                try:
                    return formula.size(self.call.arguments(Row(cells.values, (), 0.0)))
                except InputError:
                    continue
        kinds = [operand.kind for operand in formula.operands]
        return max((k.sizes[-1] for k in kinds if k.shares_size and not k.or_number), default=0)


def line_marks(call: Call) -> Marks | None:
    """Lines are read as operands are, unless `--decimal` says otherwise."""
    decimal = call.settings.decimal
    call.spelling.decimal_comma = decimal == ","
    return Marks(" ", decimal) if decimal else None


def _word(index: int) -> Callable[[Row], Any]:
    return lambda row: row.values[0][index]
