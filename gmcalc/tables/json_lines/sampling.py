"""Finding misspelt keys, and the usual size of each vector, from the lines read so far."""

from collections.abc import Collection, Sequence
from itertools import repeat

from gmcalc.blocks.json_lines import LineShape, text_of
from gmcalc.core import limits
from gmcalc.core.errors import InputError, quoted
from gmcalc.plan.plan import Input, Plan
from gmcalc.tables.cells import SAMPLED_CELLS, is_missing
from gmcalc.tables.delimited.header import did_you_mean, first_names
from gmcalc.tables.json_lines.cells import KeyReader
from gmcalc.tables.json_lines.parsing import ParsedLines
from gmcalc.tables.reader import sizes_fit
from gmcalc.tables.stream_reader import ENDING_SECONDS, StreamReader
from gmcalc.values.checks import warn_if
from gmcalc.values.vec import size_of

MOST_NAMES = 2_000


class UnseenKeys:
    """The keys that no line has had yet. Only the end of the input shows that one is misspelt."""

    def __init__(self, readers: Sequence[KeyReader], rows: str) -> None:
        """Messages call the rows so."""
        self._rows = rows
        self.readers = dict.fromkeys(readers)  # Threads only remove items, so it needs no lock.
        self._names: dict[str, None] = {}

    def note(self, shapes: Collection[LineShape | None]) -> None:
        for reader in list(self.readers):
            if any(map(reader.place_in, shapes)):
                self.readers.pop(reader, None)
        if not self.readers:
            return
        for shape in shapes:
            if shape and len(self._names) < MOST_NAMES:
                self._names.update(dict.fromkeys(shape.names()))

    def warn_of_mistakes(self) -> None:
        """Warn of likely misspellings now, since a long or live log may not end soon."""
        for reader in self.readers:
            hint = did_you_mean(reader.name, self._names)
            warn_if(
                bool(hint), "the first {} have no key {}; {}", self._rows, quoted(reader.name), hint
            )

    def refuse(self) -> None:
        """Raise if a key is still unseen."""
        if reader := next(iter(self.readers), None):
            names = list(self._names)
            hint = did_you_mean(reader.name, names) or f"they have {first_names(names)}"
            if self._rows == "objects" and sum(n.endswith(f".{reader.name}") for n in names) > 1:
                hint += ". To be rows, objects must stand in an array, as jq '[.[]]' puts them"
            raise InputError(f"the {self._rows} have no key {quoted(reader.name)}; {hint}")


def sizes_ahead(
    lines: StreamReader,
    sample: ParsedLines,
    readers: Sequence[KeyReader],
    unseen: UnseenKeys,
    waits: bool,
) -> list[int | None]:
    """Return each key's usual size, reading ahead within a limit until every key has appeared.

    It blocks on a live pipe only if `waits` is true.
    """
    stream, within, is_all = lines.stream, limits.SAMPLE_BYTES, False
    while True:
        unseen.note(dict.fromkeys(sample.shapes))
        sizes = [_usual_size(reader, sample) for reader in readers]
        if is_all or within >= limits.LARGEST_CHUNK or not (unseen.readers or None in sizes):
            break
        if len(stream.pending) > within:
            within *= 2
        elif stream.ended:
            is_all = True
        elif (waits and _lacks_cells(readers, sample)) or stream.is_ready(ENDING_SECONDS):
            stream.grow()
        else:
            break
        sample = ParsedLines(lines.sample(within).raws)
    if is_all and not sample.faults:  # A broken line may be the one with the key.
        unseen.refuse()
    unseen.warn_of_mistakes()
    return sizes


def _usual_size(reader: KeyReader, sample: ParsedLines) -> int | None:
    """Return the key's commonest size, or None if it may be a vector but has shown no value."""
    if not _has_size(reader):
        return 0
    sizes: list[int] = []
    for cell in filter(text_of, dict.fromkeys(reader.cells_in(sample))):
        if len(sizes) < SAMPLED_CELLS and (value := reader.attempt(cell).value) is not None:
            sizes.append(size_of(value))
    return max(sizes, key=sizes.count, default=None)


def _lacks_cells(readers: Sequence[KeyReader], sample: ParsedLines) -> bool:
    """Return whether a key that may be a vector has no value yet, not even a word."""
    return any(
        _usual_size(reader, sample) is None and all(map(is_missing, reader.texts_in(sample)))
        for reader in readers
    )


def _has_size(reader: KeyReader) -> bool:
    return reader.type.is_vector or reader.type.or_number


def with_sizes(
    plan: Plan, readers: Sequence[KeyReader], sizes: Sequence[int | None]
) -> list[KeyReader]:
    """Return sized readers. A key that has shown no size takes the first that fits the plan."""

    def sized(reader: KeyReader, size: int | None, guess: int) -> KeyReader:
        if size is not None:
            return reader.with_size(size) if _has_size(reader) else reader
        fits = guess in reader.type.sizes or (reader.type.or_number and not guess)
        assumed = reader.with_size(guess if fits else 3)
        assumed.is_size_assumed = True
        return assumed

    choices = [list(map(sized, readers, sizes, repeat(guess))) for guess in (0, 3, 2)]
    fitting = (each for each in choices if sizes_fit(plan, examples_of(plan, each)))
    return next(fitting, choices[0])


def examples_of(plan: Plan, readers: Sequence[KeyReader]) -> dict[Input, object]:
    return {each: reader.example() for each, reader in zip(plan.inputs, readers, strict=True)}
