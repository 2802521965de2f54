"""Where results go: standard output, a device, or a file that is replaced only once it is whole."""

from __future__ import annotations

import sys

from gmcalc.core.errors import InputError, printable

if sys.platform == "win32":
    from gmcalc.core import windows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO, Self, TextIO

    from gmcalc.output.atomic import AtomicFile


class Destination:
    """Opened at the first write. A file is put in place when the `with` block ends well."""

    def __init__(self, path: str | None, quiet: bool = False) -> None:
        self.path = None if path == "-" else path
        self.is_terminal = self.path is None and is_terminal(sys.stdout)
        self._silent = quiet and self.path is None
        self._stream: BinaryIO | None = None
        self._file: AtomicFile | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if not self._file:
            return
        try:
            if error is None:
                self._file.put_in_place()
        except OSError as failure:
            raise self._failed(failure) from None
        finally:
            self._file.close()

    def write_text(self, text: str) -> None:
        self.write(text.encode(errors="surrogateescape"))

    def write(self, data: bytes | memoryview) -> None:
        if self._silent:
            return
        try:
            stream = self._stream = self._stream or self._open()
            rest = memoryview(data)
            while rest:
                written: int | None = stream.write(rest)
                if written is None:  # someone left the pipe non-blocking
                    import select

                    select.select([], [stream], [])
                rest = rest[written:]
        except BrokenPipeError:
            raise
        except OSError as failure:
            if sys.platform == "win32" and windows.is_closed_pipe(failure, self._stream):
                raise BrokenPipeError from None
            raise self._failed(failure) from None

    def _open(self) -> BinaryIO:
        if self.path is None:
            if sys.stdout is None:
                raise InputError("cannot write the result: standard output is closed")
            return getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
        from gmcalc.output.atomic import AtomicFile

        self._file = AtomicFile(self.path)
        return self._file.open()

    def _failed(self, failure: OSError) -> InputError:
        name = printable(self.path or "the result")
        return InputError(f"cannot write {name}: {cause_of(failure, self.path)}")


def cause_of(failure: OSError, path: str | None) -> str | None:
    if sys.platform == "win32" and path and isinstance(failure, PermissionError):
        return windows.why_denied(path) or failure.strerror
    return failure.strerror


def is_terminal(stream: TextIO | None) -> bool:
    """A standard stream is None if it was closed when the process began."""
    if stream is None or not stream.isatty():
        return False
    return sys.platform != "win32" or windows.is_console(stream.fileno())


def obeys_escape_codes(terminal: TextIO) -> bool:
    return sys.platform != "win32" or windows.enable_escape_codes(terminal.fileno())
