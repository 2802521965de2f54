"""Reading a line as one value, as a word for each `-`, or as all of a command's operands."""

from collections.abc import Sequence
from typing import Any, NoReturn

from gmcalc.commands.command import Command
from gmcalc.core.errors import InputError, quoted
from gmcalc.core.settings import Settings
from gmcalc.plan.operand_words import share_out
from gmcalc.plan.plan import UNNAMED, Plan
from gmcalc.tables.cells import CellReader, is_missing
from gmcalc.tables.decimal_mark import SAY_WHICH, DecimalMark
from gmcalc.tables.filling import Filling
from gmcalc.types.numbers import NUMBER
from gmcalc.types.vector_spellings import split_outside_brackets


def line_reader(plan: Plan, settings: Settings) -> CellReader:
    """Return the reader of one line. It reads as operands do, unless --decimal is given."""
    mark = DecimalMark.given_as(" ", settings.decimal) if settings.decimal else None
    spelling = plan.spelling._replace(decimal_comma=settings.decimal == ",")
    holds_operands = plan.inputs[0].origin == UNNAMED
    types = [each.type for each in (plan.command.operands if holds_operands else plan.inputs)]
    parts = [CellReader(type_, spelling, mark) for type_ in types]
    filling = Filling(settings.fill, _no_columns)
    for part in parts:
        part.fill = filling.value_for(None, part.type)
    if holds_operands:
        return OperandsReader(parts, plan.command)
    return WordsReader(parts) if len(parts) > 1 else parts[0]


def _no_columns(name: str) -> NoReturn:
    raise InputError(f"the input is lines, so it has no column {quoted(name)}")


class WordsReader(CellReader):
    """Reads a line that has a word for each part, as the tuple of their values."""

    def __init__(self, parts: Sequence[CellReader]) -> None:
        super().__init__(NUMBER, parts[0].spelling, parts[0].mark)
        self.parts = parts

    @property
    def holds_numbers(self) -> bool:
        return False

    @property
    def keeps_point(self) -> bool:
        return any(part.keeps_point for part in self.parts)

    def read_text(self, text: str) -> Any:
        if is_missing(text) and not self.parts[0].type.parsing.nan:
            return None
        values = self._values(text)
        return None if any(value is None for value in values) else tuple(values)

    def _values(self, text: str) -> list[Any]:
        words = split_outside_brackets(text)
        if len(words) != len(self.parts):
            raise InputError(f"expected {len(self.parts)} words, one for each -, in {quoted(text)}")
        return [part.read_text(word) for part, word in zip(self.parts, words, strict=True)]


class OperandsReader(WordsReader):
    """Reads a line that holds every operand, as a word each or as a flat list of numbers."""

    def __init__(self, parts: Sequence[CellReader], command: Command) -> None:
        super().__init__(parts)
        self._command = command
        if len(parts) == 1:
            self.type = parts[0].type  # The column lane can then recognise hex colours.

    def _values(self, text: str) -> list[Any]:
        shares = share_out(self._command, self._words(text.strip()))
        return [self._operand(*pair) for pair in zip(self.parts, shares, strict=True)]

    def _operand(self, reader: CellReader, words: Sequence[str]) -> Any:
        repeated = self._command.repeated and reader is self.parts[-1]
        if len(words) == 1 and not repeated:
            return reader.read_text(words[0])
        part = (
            reader
            if repeated
            else CellReader(reader.type.part(len(words)), self.spelling, self.mark)
        )
        values = tuple(map(part.read_text, words))
        if any(value is None for value in values):
            return None
        return values if repeated else reader.type.assemble(values)

    def _words(self, text: str) -> list[str]:
        if len(self.parts) == 1 and not self._command.repeated:
            return [text]
        for separator in ";|":
            if len(words := split_outside_brackets(text, separator)) > 1:
                if "," in text and not self.mark and "(" not in text:
                    raise InputError(
                        f"the commas in {quoted(text)} can be read two ways: {SAY_WHICH}"
                    )
                return [word.strip() for word in words]
        flat = [word.strip() for word in split_outside_brackets(text, ",")]
        decimal_commas = self.mark and self.mark.decimal == ","
        if not decimal_commas and all(len(split_outside_brackets(word)) < 2 for word in flat):
            return flat
        return split_outside_brackets(text)
