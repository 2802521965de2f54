"""The base of the readers whose rows are the records of a file or a pipe."""

from gmcalc.blocks.cutting import is_blank
from gmcalc.blocks.records import Records
from gmcalc.core import limits
from gmcalc.tables.reader import Reader
from gmcalc.tables.stream import Stream

MEASURED_BYTES = 16 * 2**10
LONG_ROW = 200
# This is long enough for the previous program in a pipeline to finish once it has begun to write.
ENDING_SECONDS = 0.3


class StreamReader(Reader):
    def __init__(self, stream: Stream, separator: bytes = b"", width: int = 1) -> None:
        """Without a separator, each line is one cell."""
        self.stream = stream
        self.separator = separator
        self.width = width
        self._row_bytes = _row_length(stream.pending)
        # A pipe has no size, so reading ahead is the way to learn early that it is a large one.
        if stream.size is None and len(stream.pending) > limits.SAMPLE_BYTES and stream.is_ready():
            stream.fill(limits.LARGEST_CHUNK)

    def next_chunk(self, rows: int) -> bytes | None:
        # Short rows are padded to the header's width, so under a wide one they grow a great deal.
        most_lines = max(limits.MOST_CHUNK_CELLS // self.width, 1)
        size = int(min(rows, most_lines) * min(self._row_bytes, LONG_ROW))
        if self.width > LONG_ROW:
            size = max(size, int(most_lines * self._row_bytes))
        chunk = self.stream.next_chunk(self.separator, min(size, limits.LARGEST_CHUNK), most_lines)
        if chunk:
            self._row_bytes = _row_length(chunk)
        return chunk

    def sample_chunk(self, rows: int) -> bytes:
        size = int(rows * min(self._row_bytes, LONG_ROW))
        if self.stream.ended and len(self.stream.pending) <= size:
            return self.stream.pending
        return self.stream.pending[: self.stream.complete(self.separator, size)]

    def mark(self) -> None:
        self.stream.mark()

    def rewind(self) -> None:
        self.stream.rewind()

    def suits_columns(self, chunk: bytes) -> bool:
        is_terminated = chunk.endswith((b"\n", b"\r"))
        return is_terminated and len(chunk) / _row_length(chunk) >= limits.FEW_ROWS

    def sample(self, within: int = limits.SAMPLE_BYTES) -> Records:
        """Return the first records. This waits until one holds data or the input ends."""
        stream = self.stream
        while True:
            end = stream.complete(self.separator, within) or stream.complete(self.separator)
            head = stream.pending
            is_all = stream.ended and (len(head) <= within or not end)
            records = Records.of(head if is_all else head[:end], self.separator, self.width)
            has_data = any(map(self.holds_data, records.raws))
            if has_data or (stream.ended and end < within) or within >= limits.LONGEST_RECORD:
                return records
            if len(stream.pending) > within and end:
                within *= 2
            elif stream.ended:
                return records
            else:
                stream.grow()

    def peek(self) -> Records:
        """Return the first records that have already arrived. This never waits."""
        stream, separator = self.stream, self.separator
        end = stream.complete(separator, limits.SAMPLE_BYTES) or stream.complete(separator)
        is_all = stream.ended and (len(stream.pending) <= limits.SAMPLE_BYTES or not end)
        return Records.of(stream.pending if is_all else stream.pending[:end], separator, self.width)

    def holds_data(self, raw: bytes) -> bool:
        return not (self.separator and is_blank(raw, self.separator))

    def place(self, line: int) -> str:
        return f"{self.stream.name}, line {line}" if self.stream.name else f"line {line}"

    def expected_rows(self) -> float:
        return (self.stream.size or self.stream.bytes_read) / min(self._row_bytes, LONG_ROW)

    def has_at_most(self, rows: int) -> bool:
        if not self.stream.ended and self.stream.is_ready(ENDING_SECONDS):
            self.stream.grow()
        return self.stream.ended and super().has_at_most(rows)

    def share_done(self) -> float | None:
        size = self.stream.size
        return (self.stream.bytes_read - len(self.stream.pending)) / size if size else None

    def reads_file(self, path: str) -> bool:
        return self.stream.is_file_at(path)

    def close(self) -> None:
        self.stream.close()


def _row_length(data: bytes) -> float:
    """Return the mean length of the last rows, which best predicts the next."""
    sample = data[-MEASURED_BYTES:]
    return max(len(sample) / (max(sample.count(b"\n"), sample.count(b"\r")) + 1), 1)
