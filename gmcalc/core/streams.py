"""Questions about files and standard streams that both readers and writers ask."""

import sys
from typing import TextIO

if sys.platform == "win32":
    from gmcalc.core import windows


def cause_of(failure: OSError, path: str | None) -> str | None:
    """Return why a file could not be used, for a message."""
    if sys.platform == "win32" and path and isinstance(failure, PermissionError):
        return windows.why_denied(path) or failure.strerror
    return failure.strerror


def is_terminal(stream: TextIO | None) -> bool:
    """Return whether a standard stream is a terminal. It is None if it was closed at start-up."""
    if stream is None or not stream.isatty():
        return False
    return sys.platform != "win32" or windows.is_console(stream.fileno())
