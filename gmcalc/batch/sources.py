"""What every source of rows offers the lanes."""

from __future__ import annotations

from gmcalc.batch import limits
from gmcalc.batch.records import Record, split_records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from gmcalc.batch.history import History
    from gmcalc.batch.readings import Cells, Reading
    from gmcalc.batch.stream import Stream
    from gmcalc.core.formula import Field

MEASURED_BYTES = 16 * 2**10
LONG_ROW = 200


class Source:
    """Rows come in blocks, which can be answered apart from each other."""

    unit = "line"
    name = ""
    first_line = 1
    history: History | None = None
    swept: Sequence[Field] = ()  # what the first values of a row are, if they are to be shown
    repeats = False  # whether several rows in a row share those values
    block_rows = limits.BLOCK_ROWS

    def blocks(self) -> Iterator[Any]:
        """An empty block means that the next may be long in coming."""
        raise NotImplementedError

    def records(self, block: Any) -> Iterator[Any]:
        raise NotImplementedError

    def is_blank(self, record: Any) -> bool:
        return False

    def read(self, record: Any) -> Cells:
        raise NotImplementedError

    def previous(self, record: Any, values: Sequence[Any]) -> Sequence[Any]:
        """Remember this row's values, and give those of the row before that the call uses."""
        return ()

    def shown(self, values: Sequence[Any]) -> Sequence[Any]:
        """The values of `swept`."""
        return ()

    def result_size(self) -> int:
        """The size of the vectors in the result, for a format that must know it from the start."""
        raise NotImplementedError

    def rows_in(self, block: Any) -> float:
        """About how many rows a block has."""
        raise NotImplementedError

    def rows_ahead(self) -> float:
        """About how many rows are known to be waiting. A long one counts as several."""
        raise NotImplementedError

    def share_done(self) -> float | None:
        raise NotImplementedError

    def close(self) -> None:
        pass


class StreamSource(Source):
    """Rows that are records of a file or a pipe."""

    separator = b""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.name = stream.name
        self.readings: list[Reading] = []
        self._row_bytes = _row_length(stream.pending)
        # A pipe has no size, so reading ahead is the way to learn early that it is a large one.
        if stream.size is None and len(stream.pending) > limits.SAMPLE_BYTES and stream.is_ready():
            stream.fill(limits.LARGEST_CHUNK)

    def blocks(self) -> Iterator[bytes]:
        def size() -> int:
            return min(int(self.block_rows * min(self._row_bytes, LONG_ROW)), limits.LARGEST_CHUNK)

        for block in self.stream.blocks(self.separator, size):
            if block:
                self._row_bytes = _row_length(block)
            yield block

    def records(self, block: bytes) -> Iterator[Record]:
        return split_records(block, self.separator)

    def sample(self, within: int = limits.SAMPLE_BYTES) -> list[Record]:
        """The first rows: at least one, unless the input ends first."""
        stream = self.stream
        while True:
            end = stream.complete(self.separator, within) or stream.complete(self.separator)
            head = stream.pending
            head = head if stream.ended and (len(head) <= within or not end) else head[:end]
            rows = [record for record in self.records(head) if not self.is_blank(record)]
            exhausted = stream.ended and end < within
            if rows or exhausted or within >= limits.LONGEST_RECORD:
                return rows
            if len(stream.pending) <= within or not end:
                if stream.ended:
                    return rows
                stream.grow()
            else:
                within *= 2

    def rows_in(self, block: bytes) -> float:
        return len(block) / _row_length(block)

    def rows_ahead(self) -> float:
        return (self.stream.size or self.stream.bytes_read) / min(self._row_bytes, LONG_ROW)

    def share_done(self) -> float | None:
        size = self.stream.size
        return (self.stream.bytes_read - len(self.stream.pending)) / size if size else None

    def close(self) -> None:
        self.stream.close()


def _row_length(data: bytes) -> float:
    """About how long the last rows are, which says most about the next."""
    sample = data[-MEASURED_BYTES:]
    return max(len(sample) / (max(sample.count(b"\n"), sample.count(b"\r")) + 1), 1)
