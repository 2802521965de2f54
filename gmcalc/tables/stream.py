"""Reading a file or a pipe in chunks of whole records, without waiting on one that is live."""

import codecs
import contextlib
import io
import os
import select
import stat
import sys
import time
from typing import IO

from gmcalc.blocks.cutting import check_closed, last_record_end
from gmcalc.core import limits
from gmcalc.core.errors import InputError, printable
from gmcalc.core.streams import cause_of

if sys.platform == "win32":
    from gmcalc.core import windows
else:
    import fcntl

# A pipe that is silent for this long is live, so the rows that it has sent are answered now.
QUIET_SECONDS = 0.02
LONGEST_WAIT = 0.2
PIPE_BYTES = 2**20
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
SAVE_AS_CSV = "save it as CSV"
SIGNATURES = {
    b"\x1f\x8b": "gzip data: pipe it through zcat",
    b"PK\x03\x04": f"a zip archive or a workbook (xlsx, ods): unpack it, or {SAVE_AS_CSV}",
    b"\xd0\xcf\x11\xe0": f"an Excel workbook (xls): {SAVE_AS_CSV}",
    b"\xfd7zXZ": "xz data: pipe it through xzcat",
    b"\x28\xb5\x2f\xfd": "zstd data: pipe it through zstdcat",
    b"7z\xbc\xaf": "a 7z archive: unpack it",
    b"Rar!\x1a": "a RAR archive: unpack it",
    b"%PDF-": "a PDF document",
    b"\x89PNG": "a PNG image",
    b"\xff\xd8\xff": "a JPEG image",
    b"PAR1\x15": f"a Parquet file: {SAVE_AS_CSV}",
    b"SQLite format 3\0": "an SQLite database: export a table as CSV",
    codecs.BOM_UTF32_LE: "UTF-32 text: save it as UTF-8",
    codecs.BOM_UTF32_BE: "UTF-32 text: save it as UTF-8",
}


class Stream:
    """The input's bytes. `pending` holds those read but not yet taken, with UTF-16 made UTF-8."""

    def __init__(self, path: str | None) -> None:
        self.name = "" if path in (None, "-") else printable(str(path))
        self._path = path if self.name else None
        self.pending = b""
        self.ended = False
        self.bytes_read = 0
        self.byte_order_mark = b""
        self.encoding = "utf-8"
        self._decoder: codecs.IncrementalDecoder | None = None
        self._cr_ends_lines = False
        self._is_starved = False
        self._is_widened = False
        self._mark = 0
        self._end: int | None = None  # An earlier pass found the file's end here.
        if not self.name and sys.stdin is None:
            raise InputError("cannot read the rows: standard input is closed")
        try:
            self._file = _opened(self._path)
        except OSError as failure:
            raise self._failed(failure) from None
        try:
            self.size = _size_of(self._file)
            is_file = self.size is not None and not isinstance(self._file, io.BytesIO)
            self._status = os.fstat(self._file.fileno()) if is_file else None
            self._start()
        except InputError:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def is_file_at(self, path: str) -> bool:
        """Return whether the path leads to the regular file that is being read, by any name."""
        try:
            return self._status is not None and os.path.samestat(os.stat(path), self._status)
        except OSError:
            return False

    def replace_with(self, data: bytes) -> None:
        """Read this UTF-8 from now on, in place of the input."""
        self._file.close()
        self._file, self._decoder, self.size = io.BytesIO(data), None, len(data)
        self._mark, self.ended = 0, False
        self.rewind()
        self.fill(2 * limits.SAMPLE_BYTES)

    def fill(self, wanted: int) -> None:
        """Wait for more bytes, then keep reading up to `wanted` for as long as they keep coming."""
        if wanted > PIPE_BYTES and self.size is None and not self._is_widened:
            self._widen_pipe()
        pieces = [self.pending, self._read(max(wanted - len(self.pending), 1))]
        total = len(pieces[0]) + len(pieces[1])
        deadline = time.monotonic() + LONGEST_WAIT
        while total < wanted and not self.ended and time.monotonic() < deadline and self.is_ready():
            pieces.append(self._read(wanted - total))
            total += len(pieces[-1])
        self.pending = b"".join(pieces)

    def grow(self) -> None:
        """Wait for more bytes. Raise if `pending` already exceeds the longest record allowed."""
        room = limits.LONGEST_RECORD + len(b"\r\n")
        if len(self.pending) >= room:
            raise InputError("a record is longer than the limit of 16 MiB; is a quote left open?")
        self.fill(min(max(2 * len(self.pending), limits.SAMPLE_BYTES), room))

    def is_ready(self, seconds: float = QUIET_SECONDS) -> bool:
        if self.size is not None or self.ended:
            return True
        if sys.platform == "win32":
            return windows.has_input(self._file.fileno(), seconds)
        return bool(select.select([self._file], [], [], seconds)[0])

    def complete(self, separator: bytes, within: int = sys.maxsize) -> int:
        """Return how many of the pending bytes make whole records."""
        data = self.pending
        end = min(len(data), within)
        if data[end - 1 : end] == b"\r":
            if end < len(data):
                if data[end : end + 1] == b"\n":
                    end += 1
            elif not self.ended:
                # It may be half of a CRLF, unless this input ends its lines with CR alone.
                self._cr_ends_lines |= b"\n" not in data and b"\r" in data[:-1]
                if not self._cr_ends_lines:
                    end -= 1
        return last_record_end(data, end, separator)

    def take(self, count: int) -> bytes:
        taken, self.pending = self.pending[:count], self.pending[count:]
        return taken

    def mark(self) -> None:
        """Note the place for `rewind`. A pipe can't go back, so it is copied to a file first."""
        if self.size is None or self._decoder:
            self._spool()
        self._mark = self._file.tell() - len(self.pending)

    def rewind(self) -> None:
        if self.ended:  # Rows that are added to a log between two passes are in neither.
            self._end = self._file.tell()
        self.bytes_read = self._file.seek(self._mark)
        self.pending, self.ended, self._is_starved = b"", False, False

    def _spool(self) -> None:
        """The system deletes the copy when it is closed, even if the process is killed."""
        import tempfile  # It is slow to import, and few calls need it.

        try:
            with contextlib.ExitStack() as unless_done:
                copy = unless_done.enter_context(tempfile.TemporaryFile(buffering=0))
                data = self.pending
                while data or not self.ended:
                    data = data[copy.write(data) :] if data else self._read(PIPE_BYTES)
                unless_done.pop_all()
        except OSError as failure:
            raise InputError(
                "a total needs the rows twice, but they can't be copied to a temporary file: "
                f"{cause_of(failure, None)}"
            ) from None
        self._file.close()
        self._file, self._decoder, self.size = copy, None, copy.tell()
        self._mark = 0
        self.rewind()

    def put_back(self, data: bytes) -> None:
        self.pending = data + self.pending

    def next_chunk(self, separator: bytes, size: int, most_lines: int) -> bytes | None:
        """Take whole records of about `size` bytes, or return None at the end.

        It returns an empty chunk before it waits, so that earlier rows can be answered first.
        """
        if self._is_starved:
            self._is_starved = False
            self.grow()
        if len(self.pending) < size and not self.ended and self.is_ready():
            self.fill(size)
        while (
            most_lines < limits.CHUNK_ROWS and size > most_lines and self._lines(size) > most_lines
        ):
            size //= 2
        if cut := self.complete(separator, size) or self._first_record_end(separator, size):
            return self.take(cut)
        if not self.ended:
            self._is_starved = True
            return b""
        check_closed(self.pending, separator)
        return self.take(len(self.pending)) or None

    def _lines(self, within: int) -> int:
        return max(self.pending.count(b"\n", 0, within), self.pending.count(b"\r", 0, within))

    def _first_record_end(self, separator: bytes, longer_than: int) -> int:
        """Return the end of the first record, or of one soon after it."""
        within = longer_than
        while within < len(self.pending):
            within *= 2
            if end := self.complete(separator, within):
                return end
        return 0

    def _widen_pipe(self) -> None:
        """Enlarge the pipe's buffer, which saves most of the switching between processes."""
        self._is_widened = True
        if sys.platform == "linux":
            with contextlib.suppress(OSError):
                fcntl.fcntl(self._file, fcntl.F_SETPIPE_SZ, PIPE_BYTES)

    def _start(self) -> None:
        self.fill(2 * limits.SAMPLE_BYTES)
        while not self.ended and any(
            mark != self.pending and mark.startswith(self.pending) for mark in BYTE_ORDER_MARKS
        ):
            self.grow()
        head = self.pending
        what = next((what for magic, what in SIGNATURES.items() if head.startswith(magic)), "")
        if head.startswith(b"BZh") and head[4:10] == b"1AY&SY":
            what = "bzip2 data: pipe it through bzcat"
        for mark, encoding in BYTE_ORDER_MARKS.items():
            if head.startswith(mark) and not what:
                self.byte_order_mark, self.encoding = mark, encoding
                self.pending = head[len(mark) :]
        if self.encoding != "utf-8":
            self._decoder = codecs.getincrementaldecoder(self.encoding)("surrogatepass")
            self.pending = self._transcoded(self.pending)
        if not what and b"\0" in self.pending[:4096]:
            what = "binary data, or UTF-16 with no byte order mark: save it as CSV in UTF-8"
            what = "a tar archive: unpack it" if head[257:262] == b"ustar" else what
        if what:
            raise InputError(f"{self.name or 'the input'} is not a table but {what}")
        if self.encoding == "utf-8" and not self.byte_order_mark:
            is_all = self.ended and len(head) <= limits.SAMPLE_BYTES
            try:
                codecs.utf_8_decode(head[: limits.SAMPLE_BYTES], "strict", is_all)
            except UnicodeDecodeError:
                self.encoding = "cp1252"

    def _read(self, most: int) -> bytes:
        if self._end is not None:
            most = min(most, self._end - self._file.tell())
        try:
            while (data := self._file.read(most)) is None:  # The pipe was left non-blocking.
                self.is_ready(LONGEST_WAIT)
        except OSError as failure:
            raise self._failed(failure) from None
        self.ended = not data
        self.bytes_read += len(data)
        return self._transcoded(data)

    def _transcoded(self, data: bytes) -> bytes:
        if not self._decoder:
            return data
        try:
            return self._decoder.decode(data, self.ended).encode(errors="surrogatepass")
        except UnicodeDecodeError:
            raise InputError("the input is cut off in the middle of a UTF-16 character") from None

    def _failed(self, failure: OSError) -> InputError:
        name = self.name or "standard input"
        return InputError(f"cannot read {name}: {cause_of(failure, self._path)}")


def _opened(path: str | None) -> IO[bytes]:
    if path:
        return io.FileIO(path)
    try:
        # Unlike FileIO, `open` reads a Windows console as UTF-8, and ends at its Ctrl-Z.
        return open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)
    except io.UnsupportedOperation:  # A test runner holds standard input in memory.
        return io.BytesIO(sys.stdin.buffer.read())


def _size_of(file: IO[bytes]) -> int | None:
    """Return the file's size, or None for a pipe or a device."""
    if isinstance(file, io.BytesIO):
        return len(file.getvalue())
    status = os.fstat(file.fileno())
    if not stat.S_ISREG(status.st_mode):
        return None
    if status.st_size and _is_standard_output(status):
        raise InputError("the input file is also standard output; to rewrite it, use -o")
    return status.st_size


def _is_standard_output(file: os.stat_result) -> bool:
    """Detect `-i log >> log`, under which gmcalc would read its own rows without end."""
    try:
        return os.path.samestat(file, os.fstat(sys.stdout.fileno()))
    except (AttributeError, OSError):
        return False
