"""What a table's first rows decide for all of it: the decimal mark and the size of vectors."""

from __future__ import annotations

from gmcalc.batch import limits
from gmcalc.batch.marks import SAY_WHICH
from gmcalc.batch.readings import Reading, is_missing, size_of
from gmcalc.batch.records import content, decoded
from gmcalc.core.errors import InputError, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    from gmcalc.batch.tables import Table

# The first of a column's texts with each pattern of digits and punctuation, and its line.
Texts: TypeAlias = "dict[str, int]"

CELLS_FOR_A_SIZE = 25
DIGITS_ALIKE = bytes.maketrans(b"23456789", b"1" * 8)


def settle(table: Table) -> None:
    sample = _sample(table)
    # Whether a column holds numbers or vectors decides what its commas can mean.
    for reading, texts in sample.items():
        if reading.kind.or_number:
            reading.size = _common_size(table, reading, texts)
    is_expression = table.call.formula.operands[0].kind.form == "expression"
    if is_expression and table.separator == b"," and not _sizes_fit(table):
        # An expression may have a use for "3,4" only as a vector.
        for reading, texts in sample.items():
            if reading.kind.or_number and not reading.size and texts:
                counts = {text.count(",") + 1 for text in texts}
                reading.size = counts.pop() if counts in ({2}, {3}, {4}) else 0
    vectors = [each for each in sample if each.kind.is_compound and not each.holds_numbers()]
    table.marks.settle(_numbers(sample), (text for each in vectors for text in sample[each]))
    table.call.spelling.decimal_comma = table.marks.decimal == ","
    for reading in vectors:
        if reading.kind.form == "vector":
            reading.size = _common_size(table, reading, sample[reading]) or reading.size


def _sample(table: Table) -> dict[Reading, Texts]:
    """The first 64 KiB, or as much more as it takes for each column of vectors to show one."""
    stream, within = table.stream, limits.SAMPLE_BYTES
    while True:
        sample: dict[Reading, Texts] = {reading: {} for reading in table.readings}
        patterns = set()
        has_commas = table.separator != b"," or b'"' in stream.pending
        for record in table.sample(within):
            cells = table.cells(record)
            for reading, texts in () if table.is_too_long(cells) else sample.items():
                cell = cells[reading.column] if reading.column < len(cells) else b""
                # The number of digits matters only where there may be groups of them.
                dropped = b"" if has_commas or b" " in cell else b"0123456789"
                if (pattern := (reading, cell.translate(DIGITS_ALIKE, dropped))) not in patterns:
                    patterns.add(pattern)
                    if not is_missing(text := decoded(content(cell)).strip()):
                        texts.setdefault(text, table.first_line + record.line)
        waiting = any(
            each.kind.form == "vector" and not each.kind.or_number and not texts
            for each, texts in sample.items()
        )
        seen_all = len(stream.pending) <= within
        if not waiting or within >= limits.LARGEST_CHUNK or (seen_all and stream.ended):
            return sample
        if seen_all:
            stream.grow()
        else:
            within *= 2


def _common_size(table: Table, reading: Reading, texts: Texts) -> int:
    """The size of most of the first vectors; 0 where numbers will do and are in the majority."""
    sizes, numbers, doubtful = [], 0, []
    for text in list(texts)[:CELLS_FOR_A_SIZE]:
        if reading.kind.or_number and table.marks.is_number_or_vector(text):
            doubtful.append(text)
            continue
        if reading.kind.or_number and table.marks.is_numeral(text):
            numbers += "," not in text or table.separator != b","  # "1,5" may be either
            continue
        try:
            sizes.append(size_of(reading.reader(text)))
        except InputError:
            if "," in text and " " in text:  # its commas are yet to be understood
                sizes.append(len(text.split()))
    sizes = [size for size in sizes if size in (0, *reading.kind.sizes)]
    if doubtful and not (sizes or numbers):
        raise InputError(
            f"line {texts[doubtful[0]]}, column {reading.label}: {quoted(doubtful[0])} may be a "
            f"vector or one number. Put a vector in [ ]; for digit groups of three, {SAY_WHICH}"
        )
    return max(sizes, key=sizes.count) if len(sizes) > numbers else 0


def _sizes_fit(table: Table) -> bool:
    try:
        table.result_size()
    except InputError:
        return False
    return True


def _numbers(sample: dict[Reading, Texts]) -> Iterator[tuple[str, str, bool]]:
    for reading, texts in sample.items():
        for text, line in texts.items() if reading.holds_numbers() else ():
            # A whole number proves nothing, and nor does a word, which is a bad cell.
            if not text.isdigit() and not text[0].isalpha():
                yield f"line {line}, column {reading.label}", text, reading.kind.or_number
