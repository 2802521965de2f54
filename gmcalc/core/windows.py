"""Code that only Windows needs. Nothing imports this on another system."""

from __future__ import annotations

import errno
import os
import stat
import sys
import time
from typing import BinaryIO

assert sys.platform == "win32"  # This also tells mypy when to check the rest.

import _winapi  # noqa: E402
import msvcrt  # noqa: E402

ERROR_SHARING_VIOLATION = 32
ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x1, 0x4
POLL_SECONDS = 0.001
REPLACE_TRIES, REPLACE_PAUSE_SECONDS = 10, 0.1


def is_console(descriptor: int) -> bool:
    """Return whether it is a console. `isatty` is true of any character device, such as NUL."""
    return _console_mode(descriptor) is not None


def enable_escape_codes(descriptor: int) -> bool:
    """Turn escape codes on, and return whether that worked. An old console lacks them.

    The mode is left on, since another program in the pipeline may be drawing too.
    """
    mode = _console_mode(descriptor)
    wanted = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING
    return mode is not None and _set_console_mode(descriptor, mode | wanted)


def has_input(descriptor: int, seconds: float) -> bool:
    """Return whether a pipe sends more, or ends, in this time. `select` takes only sockets."""
    handle, started = msvcrt.get_osfhandle(descriptor), time.perf_counter()
    try:
        while not _winapi.PeekNamedPipe(handle)[0]:
            waited = time.perf_counter() - started
            if waited >= seconds:
                return False
            # A pipe may hold only 4 KiB, so a sleep after each read would throttle a fast writer.
            time.sleep(0 if waited < POLL_SECONDS else POLL_SECONDS)
    except BrokenPipeError:
        return True
    except OSError:  # It is the keyboard, whose lines are answered one by one.
        return False
    return True


def bytes_waiting(descriptor: int) -> int:
    return int(_winapi.PeekNamedPipe(msvcrt.get_osfhandle(descriptor))[0])


def is_closed_pipe(failure: OSError, stream: BinaryIO | None) -> bool:
    """Return whether a write failed because its pipe has no reader, which gives EINVAL."""
    if stream is None or failure.errno != errno.EINVAL:
        return False
    return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)


def replace(source: str, target: str) -> None:
    """Replace the target, with retries, since a virus scanner holds each new file briefly."""
    for _ in range(REPLACE_TRIES):
        try:
            return os.replace(source, target)
        except PermissionError:
            time.sleep(REPLACE_PAUSE_SECONDS)
    return os.replace(source, target)


def why_denied(path: str) -> str | None:
    """Return the cause of an "Access denied" that has nothing to do with permissions."""
    if os.path.isdir(path):
        return os.strerror(errno.EISDIR)
    unshared = 0
    try:
        _winapi.CloseHandle(
            _winapi.CreateFile(path, _winapi.GENERIC_READ, unshared, 0, _winapi.OPEN_EXISTING, 0, 0)
        )
    except OSError as failure:
        if failure.winerror == ERROR_SHARING_VIOLATION:
            return "another program has it open; close it there and try again"
    return None


def _console_mode(descriptor: int) -> int | None:
    import ctypes

    handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
    return mode.value if ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)) else None


def _set_console_mode(descriptor: int, mode: int) -> bool:
    import ctypes

    handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
    return bool(ctypes.windll.kernel32.SetConsoleMode(handle, mode))
