"""Finding what a misspelt word may have been."""

from __future__ import annotations

from difflib import SequenceMatcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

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
