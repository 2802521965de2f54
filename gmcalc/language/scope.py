"""What the names and the columns of an expression stand for."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from gmcalc.core.errors import InputError, WrongTypeError
from gmcalc.language.syntax import Function
from gmcalc.language.typed import (
    BITS,
    INSTANT,
    NUMERIC,
    TEXT,
    UNKNOWN,
    Facts,
)
from gmcalc.language.units import angle_of_text
from gmcalc.plan.plan import Argument
from gmcalc.plan.samples import ColumnSample
from gmcalc.types.annotations import TRUTH
from gmcalc.types.durations import DURATION
from gmcalc.types.numbers import TRUTHS, NumberType
from gmcalc.types.numerals import angle_unit, is_number
from gmcalc.types.times import is_date
from gmcalc.types.type import ANY_ANGLE, Long, Parsing, Spelling, Type
from gmcalc.types.vectors import NumberOrVectorType
from gmcalc.values.checks import CheckContext
from gmcalc.values.numbers import LARGEST_EXACT

BITS_LITERAL = r"[-+]?0(x[0-9a-f]+|b[01]+)"
ONLY_WORKSHEETS = "only a worksheet may open a file: put this in one, and say --with FILE"
UNSEEN = Facts(UNKNOWN)  # These are the facts of a column before its cells are sampled.
ANY_VALUE = NumberOrVectorType(
    NumberType(ANY_ANGLE, parsing=Parsing(clocks=True, truths=True, long=Long.ROUND))
)


class Symbol(NamedTuple):
    """What is known about a name or a column before it is read."""

    facts: Facts = Facts()  # They hold where its use asks for no other type.
    is_typed: bool = False  # It is a value already, so it can't be read as another type.
    is_column: bool = False
    is_read_once: bool = False  # It is a range or a line, which all of its uses must share.
    is_range: bool = False
    is_list: bool = False  # Reading it gives one of its items.
    roots: str = ""  # If it holds a polynomial's roots, this is the name of their list.


class UserFunction(NamedTuple):
    """A function that an expression or a worksheet has defined."""

    syntax: Function
    earlier: Mapping[str, UserFunction]  # Its expression has defined these above it.
    # A worksheet's function sees that worksheet's names, whoever calls it.
    scope_for: Callable[[Spelling], Scope] | None = None
    takes_colours: bool = False


class Scope:
    """The command line, a condition and a Python call each have their own sort of scope."""

    given: Collection[str] = ()  # These come from NAME=VALUE, and are read even if they are unused.
    advice = " Give it one as {0}=VALUE, or write @{0}."

    def symbol(self, name: str) -> Symbol | None:
        """Return None for a name that has no value. A column's name starts with `@`."""
        raise NotImplementedError

    def read(self, name: str, type_: Type) -> Argument:
        raise NotImplementedError

    def function(self, name: str) -> UserFunction | None:
        return None

    def column_of(self, table: str, heading: str) -> str | None:
        """Return the name of a column of the named table, or None if that is no table."""
        return None

    def open_table(self, path: str) -> str:
        """Return a name for the table in this file."""
        raise InputError(ONLY_WORKSHEETS)

    def function_names(self) -> Collection[str]:
        return ()

    def names(self) -> Collection[str]:
        """Return the names that an error may suggest."""
        return self.given


def facts_of_constant(text: str) -> Facts:
    """Return what a literal's spelling, or that of the value in NAME=VALUE, says about it."""
    word = text.strip().lower()
    is_bits = bool(re.fullmatch(BITS_LITERAL, word))
    is_duration = not is_number(text) and DURATION.reads(text, Spelling())
    return Facts(
        BITS if is_bits else type_of_cells([text]),
        is_constant=True,
        may_be_whole=is_bits or word in TRUTHS or not re.search(r"[^-+\d,() ]", word),
        is_long=_is_long(word),
        has_hex_colour=bool(re.fullmatch("0x[0-9a-f]{6,8}", word)),
        units=frozenset(["deg"] if angle_unit(text)[1] else ["s"] if is_duration else []),
        angle=angle_of_text(text),
    )


def facts_of_column(sample: ColumnSample) -> Facts:
    """Return what a column's heading and first cells say about it."""
    # A cell such as 1:30 or 16ms has its own unit, whatever the heading says.
    have_units = sample.cells and all(re.search(r":|[a-df-z]$", cell) for cell in sample.cells)
    unit = "" if have_units else sample.time_unit or sample.angle_unit
    return Facts(
        type_of_cells(sample.cells),
        has_words=not all(map(_is_value, sample.cells)),
        is_long=any(map(_is_long, sample.cells)),
        units=frozenset([unit] if unit else []),
    )


def type_of_cells(cells: Sequence[str]) -> Type:
    """Return the type that cells have where nothing asks for one.

    A column is text only if most of its cells are, so a stray word among numbers is still an error.
    """
    if not cells:
        return UNKNOWN
    if all(cell.strip().lower() in TRUTHS for cell in cells):
        return TRUTH
    values = [cell for cell in cells if _is_value(cell)]
    if 2 * len(values) < len(cells):
        return TEXT
    return INSTANT if all(map(is_date, values)) else NUMERIC


def _is_value(text: str) -> bool:
    is_json = text[:1] + text[-1:] in ("[]", "{}")
    return is_json or any(_is_spelled_as(type_, text) for type_ in (ANY_VALUE, DURATION))


def _is_spelled_as(type_: Type, text: str) -> bool:
    """Return whether the text has the form of this type, even if its value is impossible."""
    try:
        with CheckContext():
            type_.read(text, Spelling())
    except InputError as error:
        return not isinstance(error, WrongTypeError)
    return True


def _is_long(text: str) -> bool:
    return (
        bool(re.fullmatch(r"[-+]?[0-9]{16,300}", text.strip())) and abs(int(text)) >= LARGEST_EXACT
    )
