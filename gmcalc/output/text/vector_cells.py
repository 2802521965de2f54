"""Writing a vector in the spelling of the cell that it replaces, such as `(X=1,Y=2,Z=3)`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from gmcalc.core.errors import InputError, quoted
from gmcalc.types.numbers import NumberType
from gmcalc.types.type import Long, Parsing, Spelling
from gmcalc.types.vectors import VectorType
from gmcalc.values.checks import CheckContext

ANY_VECTOR = VectorType(NumberType(parsing=Parsing(long=Long.ROUND)), (2, 3, 4))
NUMERAL = r"(?<![\w.])[-+]?(?:\d+(?:{0}\d*)?|{0}\d+)(?:[eE][-+]?\d+)?"


def respelled_vector(old: str, numerals: Sequence[str], spelling: Spelling) -> str:
    """Return the old text with these numerals in place of its own, where their values differ.

    The text is read back, which shows the order of its components and that the spelling holds them.
    """
    wanted = list(map(float, numerals))
    for mark in ",." if spelling.decimal_comma else ".":
        pattern = NUMERAL.format(re.escape(mark))
        gaps, own = re.split(pattern, old), re.findall(pattern, old)
        places = _read(_joined(gaps, map(str, range(len(own)))), spelling)
        if sorted(places) != list(range(len(numerals))) or len(own) != len(numerals):
            continue
        for place, numeral in zip(map(int, places), numerals, strict=True):
            if Decimal(own[place].replace(",", ".")) != Decimal(numeral):
                own[place] = numeral.replace(".", mark)
        if _read(new := _joined(gaps, own), spelling) == wanted:
            return new
    raise InputError(
        f"--replace can't write {','.join(numerals)} in the form of {quoted(old)}: "
        "add a column instead"
    )


def _joined(gaps: Sequence[str], numerals: Iterable[str]) -> str:
    return "".join(map(str.__add__, gaps, [*numerals, ""]))


def _read(text: str, spelling: Spelling) -> list[float]:
    try:
        with CheckContext():
            vector = ANY_VECTOR.read(text, spelling)
    except InputError:
        return []
    return list(map(float, vector))
