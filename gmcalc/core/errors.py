"""What can go wrong, and how users' text appears in a message."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

LONGEST_QUOTE = 60
ANSWERED, NO_ANSWER, FAILED, INTERRUPTED = 0, 1, 2, 130  # exit statuses


class InputError(ValueError):
    """Bad input. The message names the cause and, where it can, the fix."""


class NoAnswer(Exception):  # noqa: N818 - a result, not an error
    """A fair question that has no answer. The message gives the reason."""


def printable(text: str) -> str:
    """The text with control characters escaped, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """Users' text as a message shows it."""
    ending = "…" if len(text) > LONGEST_QUOTE else ""
    return f"'{printable(text[:LONGEST_QUOTE])}{ending}'"


def listed(words: Iterable[object], last: str = "or") -> str:
    """`a, b or c`."""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to end a message with, or nothing if no known word is near."""
    from gmcalc.core.likeness import nearest

    near = nearest(word, known)
    return f" Did you mean {listed(map(printable, near))}?" if near else ""
