"""The errors, and how users' text appears in their messages."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from typing import Self

# A word that is much less alike than the best one is not suggested.
AS_ALIKE, MOST_SUGGESTED = 0.1, 3


def nearest(word: str, known: Iterable[str]) -> list[str]:
    """Return the known words that `word` may be a typo of, or the start of, likeliest first."""
    typed, likeness = word[:100].casefold().lstrip("-"), {}
    least = 0.75 if len(typed) <= 4 else 0.8  # This allows about one wrong letter in five.
    for name in known:
        other = name[:100].casefold().lstrip("-")
        ratio = SequenceMatcher(None, typed, other).ratio()
        is_cut_short = len(typed) > 2 and other.startswith(typed)
        has_one_slip = len(typed) == len(other) == 3 and sum(map(str.__ne__, typed, other)) == 1
        if ratio >= least or is_cut_short or has_one_slip or typed[:-1] == other != "":
            likeness[name] = ratio
    best = sorted(likeness, key=likeness.__getitem__, reverse=True)[:MOST_SUGGESTED]
    return [name for name in best if likeness[name] >= likeness[best[0]] - AS_ALIKE]


LONGEST_QUOTE = 60
SHOWN_EITHER_SIDE = 30
ANSWERED, NO_ANSWER, FAILED, INTERRUPTED = 0, 1, 2, 130  # These are the exit statuses.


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
        """Put the operand, option or line that the error is about in front, and return it."""
        self.place, self.message = place, f"{place}: {self.message}"
        self.args = (self.message,)
        return self


class UsageError(InputError):
    """The words of a call don't fit its command."""


class MissingWordError(UsageError):
    """An operand, or an option's value, is absent."""


class ExtraWordError(UsageError):
    """A word follows an expression, but is not NAME=VALUE."""


class ParseError(InputError):
    """Text is not an expression at all."""


class WrongTypeError(InputError):
    """A word is not a value of the type that is wanted."""


class UnknownNameError(InputError):
    """A name, a column or a command does not exist, or stands where an operator should."""

    def __init__(self, message: str, span: Span | None = None, *, name: str = "") -> None:
        """An error without a span gives the name, or the names, that it is about."""
        super().__init__(message, span)
        self.name = name


class UnknownVariableError(UnknownNameError):
    """A name in an expression has no value."""


class LimitError(InputError):
    """A calculation is too large to be tried, so not even a search may pass over it."""


class CheckError(InputError):
    """An `assert` has failed. Unlike other errors, it gives the exit status 1."""


class NoAnswer(Exception):  # noqa: N818 - It is a result, not an error.
    """A valid question that has no answer. The message gives the reason."""


@contextmanager
def failures_within(place: str) -> Iterator[None]:
    """Put the place in front of an error, or of the reason for no answer."""
    try:
        yield
    except InputError as error:
        raise error.within(place) from None
    except NoAnswer as reason:
        raise NoAnswer(f"{place}: {reason}") from None


def printable(text: str) -> str:
    """Return the text with control characters escaped, so that it can't drive a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str) -> str:
    """Return a user's text for a message: escaped and, if it is long, cut short."""
    ending = "…" if len(text) > LONGEST_QUOTE else ""
    return printable(text[:LONGEST_QUOTE]) + ending


def quoted(text: str) -> str:
    return f"'{shortened(text)}'"


def listed(words: Iterable[object], last: str = "or") -> str:
    """Join the words as in `a, b or c`."""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return a sentence that suggests near words, or an empty string if there are none."""

    near = nearest(word, known)
    return f" Did you mean {listed(map(printable, near))}?" if near else ""
