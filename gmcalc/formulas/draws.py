"""Dice and cards."""

from __future__ import annotations

from functools import lru_cache

from gmcalc.commands.formula import formula
from gmcalc.types.annotations import Count
from gmcalc.values.checks import require
from gmcalc.values.distinct import per_distinct_row
from gmcalc.values.numbers import Number, minimum, where

# These limit the work, since the sum needs about 80 terms for each standard deviation.
LARGEST_DECK, MOST_HITS = 1e15, 1e9
# A weight that is this many times below the largest one can't affect a double.
LARGEST_WEIGHT = 1 << 1200


@formula(
    also=["hypergeometric", "cards", "opening hand", "without replacement", "probability"],
    examples={"40 3 5 -p 4": "0.3376", "60 4 7 --at-least 2 -p 4": "0.0632"},
)
def draw_odds(deck: Count, copies: Count, draws: Count, *, at_least: Count = 1.0) -> Number:
    """The chance of drawing a card from a shuffled deck.

    Drawn cards are not put back, so this is the hypergeometric distribution. For independent
    tries, use odds.

    Args:
        deck: The number of cards in the deck.
        copies: The number of copies of the wanted card in the deck.
        draws: The number of cards drawn.
        at_least: The number of copies that you need to draw.
    """
    require(copies <= deck, "a DECK of {} can't hold {} COPIES", deck, copies)
    require(draws <= deck, "a DECK of {} is too small for {} DRAWS", deck, draws)
    fewer = minimum(copies, draws)
    is_small = (deck <= LARGEST_DECK) & (fewer <= MOST_HITS)
    require(is_small, "DECK may be up to 1e15, and the smaller of COPIES and DRAWS up to 1e9")
    is_valid = is_small & (fewer >= 0) & (copies <= deck) & (draws <= deck)
    # Zeros stand in for a column's bad and empty rows.
    sizes = [where(is_valid, size, 0.0) for size in (deck, copies, draws)]
    return per_distinct_row(lambda *row: _tail(*map(int, row[:3]), row[3]), *sizes, at_least)


@lru_cache(4096)
def _tail(deck: int, copies: int, draws: int, least: float) -> float:
    """Return the chance of at least `least` hits.

    Each number of hits has an integer weight, which follows from its neighbour's. Going outward
    from the mode needs no factorials, and can stop where the weights reach 0.
    """
    mode = (draws + 1) * (copies + 1) // (deck + 2)
    spare = deck - copies - draws
    total, enough = LARGEST_WEIGHT, LARGEST_WEIGHT if mode >= least else 0
    for step in 1, -1:
        hits, weight = mode, LARGEST_WEIGHT
        while weight:
            fewer = min(hits, hits + step)
            up, down = (copies - fewer) * (draws - fewer), (fewer + 1) * (spare + fewer + 1)
            weight = weight * up // down if step > 0 else weight * down // up
            hits += step
            total += weight
            enough += weight if hits >= least else 0
    return enough / total
