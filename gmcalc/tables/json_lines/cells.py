"""Turning a key's value into a cell, so that a table's cell readers can read it.

A scalar's cell is its JSON text, with every digit. A vector's is one of its usual spellings.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Context, Decimal
from functools import lru_cache
from typing import Any

from gmcalc.blocks.json_lines import JsonForm, LineShape, Place, text_of
from gmcalc.blocks.records import decoded
from gmcalc.core.errors import InputError, printable, quoted
from gmcalc.tables.cells import LONGEST_HEADING, CellReader, is_missing
from gmcalc.tables.decimal_mark import DecimalMark
from gmcalc.tables.delimited.header import Wanted
from gmcalc.tables.group_keys import in_one_form
from gmcalc.tables.json_lines.parsing import ParsedLines
from gmcalc.types.headings import declared_unit
from gmcalc.types.type import Spelling
from gmcalc.values.vec import size_of

FAULT = b"!"  # This starts a cell that holds an error message in place of a value.
NUMBER = re.compile(rb"-?\d+(\.\d+)?([eE][-+]?\d{1,3})?")
NUMERAL_SIGNS = b"0123456789+-.eE"
PUNCTUATION = frozenset(",;:=()[]{}<> \t\r\n")
SHORT_AXES = {"red": "r", "green": "g", "blue": "b", "alpha": "a"}


class KeyReader(CellReader):
    """Reads one key of each line as one type of value."""

    def __init__(self, wanted: Wanted, spelling: Spelling, mark: DecimalMark, rank: int) -> None:
        spelling = spelling._replace(decimal_comma=mark.decimal == ",")
        heading = printable(wanted.name[:LONGEST_HEADING])
        super().__init__(wanted.type, spelling, heading=heading, rank=rank)
        self.wanted = wanted
        self.string_mark = mark  # It applies only to strings, since JSON's numbers have a point.
        self.is_size_assumed = False

    @property
    def name(self) -> str:
        return self.wanted.name

    def for_first_lines(self, form: JsonForm) -> KeyReader:
        """Return a reader in the unit of its key in the first lines, or else of its own name."""
        return self.in_unit(self._unit_of(form.key_for(self.name, self.type)))

    def place_in(self, shape: LineShape | None) -> Place | None:
        if not shape:
            return None
        place = shape.find(self.name, self.type)
        if key := self.wanted.longer_heading(shape.keys, bool(place and place.are_siblings)):
            return Place(fault=str(self.wanted.needs_braces(key)))
        if place and place.key and self._unit_of(place.key) != self.spelling.unit:
            return Place(
                fault=f"the key {quoted(place.key)} has another unit than in earlier lines"
            )
        return place

    def _unit_of(self, key: str) -> str:
        return declared_unit(key, "", self.type.heading_units)

    def cells_in(self, lines: ParsedLines) -> list[bytes]:
        places = {shape: self.place_in(shape) for shape in set(lines.shapes)}
        return list(map(self._cell, map(places.get, lines.shapes), lines.scalars))

    def texts_in(self, lines: ParsedLines) -> Iterator[str]:
        """Yield the key's value in each line, as a sample shows it."""
        for shape, scalars in zip(lines.shapes, lines.scalars, strict=True):
            written = shape.text_for(self.name, self.type, scalars) if shape else ""
            text = text_of(written.encode(errors="surrogateescape"))
            if written.startswith('"'):
                with suppress(InputError):
                    text = self._unmarked(text)
            yield text

    def read(self, cell: bytes) -> Any:
        if cell.startswith(FAULT):
            raise InputError(decoded(cell.removeprefix(FAULT)))
        text = text_of(cell)
        if cell.startswith(b'"'):
            text = self._unmarked(text)
        elif not text and self.fill is None:  # A null or an absent key is missing, never blank.
            return self.missing_value()
        if self.is_size_assumed and (value := self.with_size(None).read_text(text)) is not None:
            self._check_size(value, text)
        return self.read_text(text)

    def _check_size(self, value: Any, text: str) -> None:
        if size_of(value) != self.size and not is_missing(text):
            assumed = f"have {self.size} components" if self.size else "be a number"
            raise InputError(
                f"the first lines have no value for this key, so it was taken to {assumed}, but "
                f"here it is {quoted(text)}: name its components, or filter the lines first"
            )

    def _unmarked(self, text: str) -> str:
        """Return a string's text, with a point and no digit groups if it is one number."""
        type_, mark = self.type, self.string_mark
        if type_.or_number and mark.is_number_or_vector(text.strip()):
            raise InputError(f"{quoted(text)} may be a vector or one number: put a vector in [ ]")
        if type_.is_numeral or (type_.or_number and mark.is_numeral(text.strip())):
            return mark.plain(text.strip(), type_.or_number)
        return text

    def _cell(self, place: Place | None, scalars: Sequence[bytes]) -> bytes:
        if not place:
            return b""
        if place.fault:
            return FAULT + place.fault.encode()
        if not place.is_vector:
            return scalars[place.indexes[0]]
        parts = [scalars[index] for index in place.indexes]
        if b"".join(parts).translate(None, NUMERAL_SIGNS):
            try:
                parts = list(map(self._component, parts))
            except InputError as error:
                return FAULT + str(error).encode()
            if b"nan" in parts and not self.type.parsing.nan:
                texts = (scalars[index] for index in place.indexes)
                is_blank = all(_is_blank(each) for each in texts if is_missing(text_of(each)))
                return b'""' if is_blank and self.type.parsing.blank else b""
        return b"".join(map(bytes.__add__, gaps_of(place), [*parts, b""]))

    def _component(self, scalar: bytes) -> bytes:
        text = text_of(scalar).strip()
        if is_missing(text):
            return b"nan"
        if scalar.startswith(b'"'):
            text = self.string_mark.plain(text)
        if not PUNCTUATION.isdisjoint(text):  # It would read as several components.
            raise InputError(f"expected a number for each component, but found {quoted(text)}")
        return text.encode()


def _is_blank(scalar: bytes) -> bool:
    return scalar.startswith(b'"') and not text_of(scalar).strip()


@lru_cache(1024)
def gaps_of(place: Place) -> list[bytes]:
    """Return the text of a vector's cell that goes before each component, and at the end."""
    if not place.axes:
        return [b"[", *[b","] * (len(place.indexes) - 1), b"]"]
    # To a colour, `r:1` is a channel of an engine's object, and `r=1` is one of a table's columns.
    sign = "=" if place.are_siblings else ":"
    first, *others = [f"{SHORT_AXES.get(axis, axis)}{sign}".encode() for axis in place.axes]
    return [b"{" + first, *[b"," + label for label in others], b"}"]


def json_key(cell: bytes) -> bytes:
    """Return the key by which a cell of --by groups its line."""
    if NUMBER.fullmatch(cell):  # 1 and 1.0 are the same key.
        number = Decimal(cell.decode())
        return f"{number.normalize(Context(prec=len(cell))):f}".encode() if number else b"0"
    text = "" if cell.startswith(FAULT) else text_of(cell)
    return in_one_form(text.encode(errors="surrogateescape"))
