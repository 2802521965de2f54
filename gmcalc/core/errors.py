"""The errors, and how users' text appears in their messages."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Self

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
SHOWN_EITHER_SIDE = 30
ANSWERED, NO_ANSWER, FAILED, INTERRUPTED = 0, 1, 2, 130  # exit statuses


class Span:
    """A part of an expression. As text, it is the expression with a caret under that part."""

    def __init__(self, source: str, start: int, end: int) -> None:
        self.source = source
        self.start = start
        self.end = end

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    def through(self, last: Span) -> Span:
        return Span(self.source, self.start, last.end)

    def __str__(self) -> str:
        left, right = max(self.start - SHOWN_EITHER_SIDE, 0), self.start + SHOWN_EITHER_SIDE
        before = ("…" if left else "") + printable(self.source[left : self.start])
        after = printable(self.source[self.start : right])
        return (
            f"\n  {before}{after}{'…' if right < len(self.source) else ''}\n  {' ' * len(before)}^"
        )


class InputError(ValueError):
    """Bad input. The message names the cause and, where it can, the fix."""

    place = ""  # It names the operand or the option that the error is about.

    def __init__(self, message: str = "", span: Span | None = None, hint: str = "") -> None:
        """The span and the hint are shown on lines of their own."""
        super().__init__(message)
        self.message, self.span, self.hint = message, span, hint

    def __str__(self) -> str:
        return f"{self.message}{self.span or ''}" + (f"\n  {self.hint}" if self.hint else "")

    def within(self, place: str) -> Self:
        """Return the same error, with the operand or the option that it is about in front."""
        error = type(self)(f"{place}: {self.message}", self.span, self.hint)
        error.place = place
        return error


class UsageError(InputError):
    """The words of a call don't fit its command."""


class MissingWordError(UsageError):
    """An operand, or an option's value, is absent."""


class ExtraWordError(UsageError):
    """A word follows an expression, but is not NAME=VALUE."""


class WrongTypeError(InputError):
    """A word is not a value of the type that is wanted."""


class UnknownNameError(InputError):
    """A name, a column or a command does not exist, or stands where an operator should."""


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
