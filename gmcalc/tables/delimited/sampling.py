"""Deciding the decimal mark and the sizes of vectors from a table's first rows."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from gmcalc.blocks.cutting import is_too_long
from gmcalc.blocks.records import Records, content, decoded
from gmcalc.core import limits
from gmcalc.core.errors import InputError, quoted
from gmcalc.tables.cells import SAMPLED_CELLS, CellReader, column_sample, is_missing
from gmcalc.tables.decimal_mark import SAY_WHICH, DecimalMark
from gmcalc.tables.delimited.binding import Binding
from gmcalc.tables.delimited.not_data import is_value
from gmcalc.tables.stream_reader import StreamReader
from gmcalc.types.annotations import USERS_TEXT
from gmcalc.types.numbers import NUMBER
from gmcalc.types.type import Spelling
from gmcalc.types.vectors import NumberOrVectorType
from gmcalc.values.checks import CheckContext
from gmcalc.values.vec import size_of

# This maps a column's first text of each pattern of digits and punctuation to its line.
Sample: TypeAlias = dict[str, int]

DIGITS_ALIKE = bytes.maketrans(b"23456789", b"1" * 8)


def with_mark_and_sizes(
    binding: Binding, mark: DecimalMark, table: StreamReader
) -> tuple[Binding, DecimalMark]:
    """Return the binding with a mark and a size for each reader, and that mark."""
    readers, mark = with_marks(
        binding.readers, mark, table, lambda readers: binding._replace(readers=readers).fits()
    )
    return _with_every_size(binding._replace(readers=readers)), mark


def with_marks(
    readers: Sequence[CellReader],
    mark: DecimalMark,
    table: StreamReader,
    fit: Callable[[Sequence[CellReader]], bool],
) -> tuple[list[CellReader], DecimalMark]:
    """Return the readers with the decimal mark and the sizes that the cells show, and that mark.

    `fit` says whether the plan can use columns of the readers' sizes.
    """
    samples = _samples(readers, table)
    # Whether a column holds numbers or vectors decides what its commas can mean.
    readers = [
        reader.with_size(_common_size(reader, mark, sample)) if reader.type.or_number else reader
        for reader, sample in zip(readers, samples, strict=True)
    ]
    if table.separator == b"," and not fit(readers):
        readers = list(map(_split_at_commas, readers, samples))

    vectors = [each for each in readers if each.type.is_compound and not each.holds_numbers]
    vector_texts = (text for reader in vectors for text in samples[reader.rank])
    mark = mark.settled(_numerals(readers, samples), vector_texts)
    readers = [reader.with_mark(mark) for reader in readers]
    for rank in [reader.rank for reader in vectors if reader.type.is_vector]:
        reader = readers[rank]
        readers[rank] = reader.with_size(_common_size(reader, mark, samples[rank]) or reader.size)
    return readers, mark


def as_text_if_words(reader: CellReader, records: Records) -> CellReader:
    """Return a reader of text if most of the column's first cells are words.

    The first record is left out, since it may hold units.
    """
    cells = zip(records.raws[1:], records.column(reader.index)[1:], strict=True)
    texts = column_sample(decoded(content(cell)) for raw, cell in cells if raw[:1] != b"#").cells
    words = [
        text
        for text in texts
        if text[0].isalpha() and not is_value(text, reader.type, reader.spelling)
    ]
    if 2 * len(words) <= len(texts):
        return reader
    return CellReader(USERS_TEXT, reader.spelling, None, reader.index, reader.heading, reader.rank)


def vector_columns(table: StreamReader, mark: DecimalMark, spelling: Spelling) -> list[int]:
    """Return the columns whose first cells are whole vectors, even those that the plan ignores."""
    readers = [
        CellReader(type_=NumberOrVectorType(NUMBER), spelling=spelling, index=index, rank=index)
        for index in range(table.width)
    ]
    found = []
    for reader, sample in zip(readers, _samples(readers, table), strict=True):
        with CheckContext():
            is_clear = not any(map(mark.is_number_or_vector, sample))
            if is_clear and _common_size(reader, mark, sample):
                found.append(reader.index)
    return found


def _samples(readers: Sequence[CellReader], table: StreamReader) -> list[Sample]:
    """Sample the first 64 KiB, or as much more as it takes for each vector column to show one."""
    stream, separator, within = table.stream, table.separator, limits.SAMPLE_BYTES
    while True:
        has_commas = separator != b"," or b'"' in stream.pending
        records = table.sample(within)
        rows = [
            row
            for row, raw in enumerate(records.raws)
            if table.holds_data(raw) and not is_too_long(records.cells[row], separator, table.width)
        ]
        samples: list[Sample] = []
        for reader in readers:
            cells = records.column(reader.index)
            texts: Sample = {}
            for row in _first_of_each_pattern([cells[row] for row in rows], rows, has_commas):
                if not is_missing(text := decoded(content(cells[row])).strip()):
                    texts.setdefault(text, table.first_line + records.line_of(row))
            samples.append(texts)
        waiting = any(_needs_size(each) and not samples[each.rank] for each in readers)
        seen_all = len(stream.pending) <= within
        if not waiting or within >= limits.LARGEST_CHUNK or (seen_all and stream.ended):
            return samples
        if seen_all:
            stream.grow()
        else:
            within *= 2


def _first_of_each_pattern(cells: list[bytes], rows: list[int], has_commas: bool) -> list[int]:
    # The number of digits matters only where there may be groups of them.
    patterns = [
        cell.translate(DIGITS_ALIKE, b"" if has_commas or b" " in cell else b"0123456789")
        for cell in cells
    ]
    return sorted(dict(zip(reversed(patterns), reversed(rows), strict=True)).values())


def _needs_size(reader: CellReader) -> bool:
    return reader.type.is_vector and not reader.type.or_number and not reader.size


def _common_size(reader: CellReader, mark: DecimalMark, sample: Sample) -> int:
    """Return the commonest size among the first cells, or 0 if most are acceptable numbers."""
    type_ = reader.type
    sizes, numbers, ambiguous = [], 0, []
    for text in list(sample)[:SAMPLED_CELLS]:
        if type_.or_number and mark.is_number_or_vector(text):
            ambiguous.append(text)
        elif type_.or_number and mark.is_numeral(text):
            if "," not in text or mark.separator != ",":  # "1,5" may be a number or a vector.
                numbers += 1
        else:
            try:
                sizes.append(size_of(type_.read(text, reader.spelling)))
            except InputError:
                if "," in text and " " in text:  # The meaning of its commas is not yet known.
                    sizes.append(len(text.split()))
    sizes = [size for size in sizes if size in (0, *type_.sizes)]
    if ambiguous and not (sizes or numbers):
        raise InputError(
            f"line {sample[ambiguous[0]]}, column {reader.heading}: {quoted(ambiguous[0])} may be "
            f"a vector or one number. Put a vector in [ ]; for digit groups of three, {SAY_WHICH}"
        )
    return max(sizes, key=sizes.count) if len(sizes) > numbers else 0


def _split_at_commas(reader: CellReader, sample: Sample) -> CellReader:
    """Return a reader that takes "3,4" as a vector, for a plan that can't use it as a number."""
    counts = {text.count(",") + 1 for text in sample}
    if reader.type.or_number and not reader.size and counts in ({2}, {3}, {4}):
        return reader.with_size(counts.pop())
    return reader


def _numerals(
    readers: Sequence[CellReader], samples: list[Sample]
) -> Iterator[tuple[str, str, bool]]:
    for reader, sample in zip(readers, samples, strict=True):
        for text, line in sample.items() if reader.holds_numbers else ():
            # A whole number proves nothing, and nor does a word, which is a bad cell.
            if not text.isdigit() and not text[0].isalpha():
                yield f"line {line}, column {reader.heading}", text, reader.type.or_number


def _with_every_size(binding: Binding) -> Binding:
    """Give each vector column that has shown no size the size of the plan's other vectors."""

    def sized(size: int) -> Binding:
        return binding._replace(
            readers=[
                each.with_size(size if size in each.type.sizes else each.type.sizes[-1])
                if _needs_size(each)
                else each
                for each in binding.readers
            ]
        )

    if not any(map(_needs_size, binding.readers)):
        return binding
    binding.output_sizes()  # This reports a mismatch among the other columns first.
    return next((each for each in map(sized, (3, 2)) if each.fits()), sized(3))
