"""The sorts of line that a worksheet has."""

import re
from enum import Enum, auto
from typing import NamedTuple

from gmcalc.cli.worksheets.words import shell_words
from gmcalc.language.equations import SIGNATURE

# `let` and `assert` are keywords only where a definition of that name could not stand.
KEYWORD = re.compile(r"\s*(?:(let)\s+(?=[^\W\d])|(assert)\b(?!\s*=))", re.IGNORECASE)


class Sort(Enum):
    BLANK = auto()  # A comment is blank too.
    VALUE = auto()
    LET = auto()
    FUNCTION = auto()
    ASSERT = auto()


class SheetLine(NamedTuple):
    sort: Sort
    name: str = ""
    # This ends the line. It is the right side, the condition, or the function's whole definition.
    body: str = ""


def sheet_line(text: str) -> SheetLine | None:
    """Return None for text that is no line of a worksheet."""
    if not text.strip() or text.lstrip().startswith("#"):
        return SheetLine(Sort.BLANK)
    keyword = KEYWORD.match(text)
    statement = text[keyword.end() :] if keyword else text
    name, equals, rest = (part.strip() for part in statement.partition("="))
    if keyword and keyword[2]:
        return SheetLine(Sort.ASSERT, "", statement)
    if equals and (signature := SIGNATURE.fullmatch(name)):
        return SheetLine(Sort.FUNCTION, signature[1], statement)
    if equals and name.isidentifier() and shell_words(rest):
        return SheetLine(Sort.LET if keyword else Sort.VALUE, name, rest)
    return None
