"""What a table's first rows decide for all of it: the decimal mark and the size of vectors."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from gmcalc.blocks.cutting import is_too_long
from gmcalc.blocks.records import Records, content, decoded
from gmcalc.core import limits
from gmcalc.core.checks import CheckContext
from gmcalc.core.errors import InputError, quoted
from gmcalc.tables.cells import CELLS_FOR_A_SIZE, CellReader, column_sample, is_missing
from gmcalc.tables.decimal_mark import SAY_WHICH, DecimalMark
from gmcalc.tables.delimited.binding import Binding
from gmcalc.tables.delimited.not_data import is_value
from gmcalc.tables.stream_reader import StreamReader
from gmcalc.types.annotations import TEXT, either
from gmcalc.types.numbers import NUMBER
from gmcalc.types.type import Spelling
from gmcalc.values.vec import size_of

# The first of a column's texts with each pattern of digits and punctuation, and its line.
Sample: TypeAlias = "dict[str, int]"

DIGITS_ALIKE = bytes.maketrans(b"23456789", b"1" * 8)


def settled(
    binding: Binding, mark: DecimalMark, table: StreamReader
) -> tuple[Binding, DecimalMark]:
    """The binding with a mark and a size for each reader, and that mark."""
    readers, mark = with_marks(
        binding.readers, mark, table, lambda readers: binding.but(readers=readers).fits()
    )
    return _with_every_size(binding.but(readers=readers)), mark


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
        reader.but(size=_common_size(reader, mark, sample)) if reader.kind.or_number else reader
        for reader, sample in zip(readers, samples, strict=True)
    ]
    if table.separator == b"," and not fit(readers):
        readers = list(map(_split_at_commas, readers, samples))

    vectors = [each for each in readers if each.kind.is_compound and not each.holds_numbers]
    vector_texts = (text for reader in vectors for text in samples[reader.rank])
    mark = mark.settled(_numerals(readers, samples), vector_texts)
    readers = [
        reader.but(mark=mark, spelling=reader.spelling._replace(decimal_comma=mark.decimal == ","))
        for reader in readers
    ]
    for rank in [reader.rank for reader in vectors if reader.kind.is_vector]:
        reader = readers[rank]
        readers[rank] = reader.but(size=_common_size(reader, mark, samples[rank]) or reader.size)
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
        if text[0].isalpha() and not is_value(text, reader.kind, reader.spelling)
    ]
    return reader.but(kind=TEXT) if 2 * len(words) > len(texts) else reader


def vector_columns(table: StreamReader, mark: DecimalMark, spelling: Spelling) -> list[int]:
    """Those whose first cells are whole vectors, whether the plan reads them or not."""
    readers = [
        CellReader(kind=either(NUMBER), spelling=spelling, index=index, rank=index)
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
    """The first 64 KiB, or as much more as it takes for each column of vectors to show one."""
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
    return reader.kind.is_vector and not reader.kind.or_number and not reader.size


def _common_size(reader: CellReader, mark: DecimalMark, sample: Sample) -> int:
    """The size of most of the first vectors; 0 where numbers will do and are in the majority."""
    kind = reader.kind
    sizes, numbers, doubtful = [], 0, []
    for text in list(sample)[:CELLS_FOR_A_SIZE]:
        if kind.or_number and mark.is_number_or_vector(text):
            doubtful.append(text)
        elif kind.or_number and mark.is_numeral(text):
            if "," not in text or mark.separator != ",":  # "1,5" may be either
                numbers += 1
        else:
            try:
                sizes.append(size_of(kind.read(text, reader.spelling)))
            except InputError:
                if "," in text and " " in text:  # its commas are yet to be understood
                    sizes.append(len(text.split()))
    sizes = [size for size in sizes if size in (0, *kind.sizes)]
    if doubtful and not (sizes or numbers):
        raise InputError(
            f"line {sample[doubtful[0]]}, column {reader.heading}: {quoted(doubtful[0])} may be a "
            f"vector or one number. Put a vector in [ ]; for digit groups of three, {SAY_WHICH}"
        )
    return max(sizes, key=sizes.count) if len(sizes) > numbers else 0


def _split_at_commas(reader: CellReader, sample: Sample) -> CellReader:
    """For a plan that has a use for "3,4" only as a vector."""
    counts = {text.count(",") + 1 for text in sample}
    if reader.kind.or_number and not reader.size and counts in ({2}, {3}, {4}):
        return reader.but(size=counts.pop())
    return reader


def _numerals(
    readers: Sequence[CellReader], samples: list[Sample]
) -> Iterator[tuple[str, str, bool]]:
    for reader, sample in zip(readers, samples, strict=True):
        for text, line in sample.items() if reader.holds_numbers else ():
            # A whole number proves nothing, and nor does a word, which is a bad cell.
            if not text.isdigit() and not text[0].isalpha():
                yield f"line {line}, column {reader.heading}", text, reader.kind.or_number


def _with_every_size(binding: Binding) -> Binding:
    """A column of vectors that has shown none yet takes the size of the plan's others."""

    def sized(size: int) -> Binding:
        return binding.but(
            readers=[
                each.but(size=size if size in each.kind.sizes else each.kind.sizes[-1])
                if _needs_size(each)
                else each
                for each in binding.readers
            ]
        )

    if not any(map(_needs_size, binding.readers)):
        return binding
    binding.output_sizes()  # so that a misfit among the others is told as it is
    return next((each for each in map(sized, (3, 2)) if each.fits()), sized(3))
