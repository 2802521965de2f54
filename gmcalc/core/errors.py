"""The errors, and how users' text appears in their messages."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import SequenceMatcher

AS_ALIKE, MOST_SUGGESTED = 0.1, 3  # beside a much nearer word, others are noise


def nearest(word: str, known: Iterable[str]) -> list[str]:
    """The known words that `word` may be a slip for, or the start of, likeliest first."""
    typed, likeness = word[:100].casefold().lstrip("-"), {}
    least = 0.75 if len(typed) <= 4 else 0.8  # about one wrong letter in five
    for name in known:
        other = name[:100].casefold().lstrip("-")
        ratio = SequenceMatcher(None, typed, other).ratio()
        is_cut_short = len(typed) > 2 and other.startswith(typed)
        if ratio >= least or is_cut_short or typed[:-1] == other != "":
            likeness[name] = ratio
    best = sorted(likeness, key=likeness.__getitem__, reverse=True)[:MOST_SUGGESTED]
    return [name for name in best if likeness[name] >= likeness[best[0]] - AS_ALIKE]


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

    near = nearest(word, known)
    return f" Did you mean {listed(map(printable, near))}?" if near else ""
