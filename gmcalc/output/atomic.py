"""Writing a file all or nothing: beside its target, which it replaces only once it is whole."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found] # `signal` would import enum
import os
import stat
import sys

if sys.platform == "win32":
    from gmcalc.core import windows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# Those that end a process unless it handles them. Python itself takes care of SIGINT.
ENDING_SIGNALS = "TERM HUP QUIT ABRT ALRM VTALRM PROF USR1 USR2 XCPU PWR POLL SYS TRAP BREAK"


class AtomicFile:
    """A device or a pipe can't be replaced, so it is written to directly."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._stream: BinaryIO | None = None
        self._target = self._temporary = ""

    def open(self) -> BinaryIO:
        try:
            old = os.stat(self._path)
        except FileNotFoundError:
            if os.path.basename(self._path) in ("", os.curdir):  # it names a folder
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
        """Whatever has not been put in place is deleted."""
        if self._stream:
            self._stream.close()  # first, since Windows can't delete an open file
        if self._temporary and os.path.lexists(self._temporary):
            os.unlink(self._temporary)

    def _close_on_signals(self) -> None:
        def end(number: int, _: object) -> None:
            self.close()
            _signal.signal(number, _signal.SIG_DFL)
            _signal.raise_signal(number)

        for name in ENDING_SIGNALS.split():
            number = getattr(_signal, f"SIG{name}", None)
            if number and _signal.getsignal(number) == _signal.SIG_DFL:
                _signal.signal(number, end)
