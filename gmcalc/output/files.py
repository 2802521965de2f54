"""Where results go: standard output, a device, or a file that is replaced atomically."""

import os
import select
import signal
import stat
import sys
from typing import BinaryIO, Self, TextIO

from gmcalc.core.errors import InputError, printable
from gmcalc.core.streams import cause_of, is_terminal

if sys.platform == "win32":
    from gmcalc.core import windows


# These signals end a process that does not handle them. Python itself handles SIGINT.
ENDING_SIGNALS = "TERM HUP QUIT ABRT ALRM VTALRM PROF USR1 USR2 XCPU PWR POLL SYS TRAP BREAK"


class AtomicFile:
    """An atomic file is written under a temporary name, and then renamed.

    A device or a pipe can't be replaced, so it is written to directly.
    """

    def __init__(self, path: str) -> None:
        self._path = path
        self._stream: BinaryIO | None = None
        self._target = self._temporary = ""

    def open(self) -> BinaryIO:
        try:
            old = os.stat(self._path)
        except FileNotFoundError:
            if os.path.basename(self._path) in ("", os.curdir):  # The path names a folder.
                raise
            old = None
        is_descriptor = self._path.startswith(("/dev/std", "/dev/fd/", "/proc/"))
        if old and (is_descriptor or not stat.S_ISREG(old.st_mode)):
            self._stream = open(self._path, "ab", buffering=0)  # noqa: SIM115 - see `close`
            return self._stream
        if old and not os.access(self._path, os.W_OK):
            raise PermissionError(0, "Permission denied")
        self._target = os.path.realpath(self._path)
        self._temporary = os.path.join(
            os.path.dirname(self._target), f".gmcalc-{os.urandom(6).hex()}.tmp"
        )
        self._close_on_signals()
        mode = 0o600 if old else 0o666
        self._stream = open(  # noqa: SIM115 - see `close`
            self._temporary,
            "xb",
            buffering=0,
            opener=lambda path, flags: os.open(path, flags, mode),
        )
        if old:
            if sys.platform != "win32" and (os.geteuid() == 0 or old.st_gid in os.getgroups()):
                os.chown(self._temporary, -1 if os.geteuid() else old.st_uid, old.st_gid)
            os.chmod(self._temporary, stat.S_IMODE(old.st_mode))
        return self._stream

    def put_in_place(self) -> None:
        if not (self._stream and self._temporary):
            return
        os.fsync(self._stream.fileno())
        self._stream.close()
        if sys.platform == "win32":
            windows.replace(self._temporary, self._target)
        else:
            os.replace(self._temporary, self._target)

    def close(self) -> None:
        """Close the file, and delete it unless it has been put in place."""
        if self._stream:
            self._stream.close()  # This comes first, since Windows can't delete an open file.
        if self._temporary and os.path.lexists(self._temporary):
            os.unlink(self._temporary)

    def _close_on_signals(self) -> None:
        def end(number: int, _: object) -> None:
            self.close()
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

        for name in ENDING_SIGNALS.split():
            number = getattr(signal, f"SIG{name}", None)
            if number and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, end)


class Destination:
    """A destination opens at the first write. A file is committed if the `with` block succeeds."""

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
                if written is None:  # The pipe is non-blocking, and it is full.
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

        self._file = AtomicFile(self.path)
        return self._file.open()

    def _failed(self, failure: OSError) -> InputError:
        name = printable(self.path or "the result")
        return InputError(f"cannot write {name}: {cause_of(failure, self.path)}")


def obeys_escape_codes(terminal: TextIO) -> bool:
    return sys.platform != "win32" or windows.enable_escape_codes(terminal.fileno())
