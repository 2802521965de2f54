"""Splitting a line into words. `shlex` won't do, since it takes any `#` for a comment."""

import re

from gmcalc.core.errors import InputError
from gmcalc.types.colours import HEX_COLOUR

QUOTING_OR_COMMENT = frozenset("'\"\\#")
COLOUR_WORD = re.compile(rf"{HEX_COLOUR}(?![^\s,)])")


def shell_words(text: str, keeps_quotes: bool = False) -> list[str]:
    """Split the text as a shell does. A `#` at a word's start begins a comment or a colour."""
    return _words_and_comment(text, keeps_quotes)[0]


def comment_in(text: str) -> str:
    return _words_and_comment(text, keeps_quotes=False)[1]


def _words_and_comment(text: str, keeps_quotes: bool) -> tuple[list[str], str]:
    if QUOTING_OR_COMMENT.isdisjoint(text):  # This gives the same result, but sooner.
        return text.split(), ""
    words: list[list[str]] = []
    quote, escaped, in_word = "", False, False
    for at, char in enumerate(text):
        if not (quote or escaped) and char.isspace():
            in_word = False
            continue
        if not in_word:
            may_be_colour = not words or words[0] == list("rgb")
            may_be_colour |= text.count("(", 0, at) > text.count(")", 0, at)
            if char == "#" and not (may_be_colour and COLOUR_WORD.match(text, at)):
                return list(map("".join, words)), text[at:]
            words.append([])
            in_word = True
        if escaped:
            words[-1] += char if not quote or char in '"\\$`' else "\\" + char
            escaped = False
        elif char == "\\" and quote != "'":
            escaped = True
        elif char in (quote or "'\""):
            quote = "" if quote else char
            words[-1] += char if keeps_quotes else ""
        else:
            words[-1].append(char)
    if quote or escaped:
        raise InputError("a quote is never closed" if quote else "the line ends with a backslash")
    return list(map("".join, words)), ""
