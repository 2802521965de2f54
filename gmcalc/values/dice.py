"""Dice, and the exact chance of each of their totals.

A list of counts has the number of ways to roll each total, from the least total up.
"""

import math
from array import array
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from operator import add, sub
from typing import NamedTuple

CACHED_POOLS = 256


class Pool(NamedTuple):
    """Dice of one sort, such as 4d6kh3, of which some or all are kept."""

    rolled: int
    sides: int
    kept: int
    keeps_lowest: bool = False
    is_subtracted: bool = False

    @property
    def drops(self) -> bool:
        return self.kept < self.rolled

    @property
    def least(self) -> int:
        return -self.kept * self.sides if self.is_subtracted else self.kept

    @property
    def greatest(self) -> int:
        return self.least + self.kept * (self.sides - 1)


class Chances(NamedTuple):
    """The chances for each total, from the least up. Each is an exact fraction, rounded once."""

    exactly: Sequence[float]
    at_least: Sequence[float]
    at_most: Sequence[float]


class Dice(NamedTuple):
    """A sum of pools and a constant, such as 2d6+d4+3."""

    pools: tuple[Pool, ...]
    modifier: int

    def least(self) -> int:
        return self.modifier + sum(pool.least for pool in self.pools)

    def greatest(self) -> int:
        return self.modifier + sum(pool.greatest for pool in self.pools)

    def mean(self) -> float:
        return float(self.modifier + sum(_mean_and_variance(pool)[0] for pool in self.pools))

    def stddev(self) -> float:
        return math.sqrt(sum(_mean_and_variance(pool)[1] for pool in self.pools))

    def distribution(self) -> list[tuple[int, float]]:
        """Return each total and its chance, in ascending order."""
        return list(enumerate(_chances(self.pools).exactly, self.least()))

    def exactly(self, target: float) -> float:
        chances, place = _chances(self.pools).exactly, int(target) - self.least()
        return chances[place] if target % 1 == 0 and 0 <= place < len(chances) else 0.0

    def at_least(self, target: float) -> float:
        chances, place = _chances(self.pools).at_least, math.ceil(target) - self.least()
        return chances[max(place, 0)] if place < len(chances) else 0.0

    def at_most(self, target: float) -> float:
        chances, place = _chances(self.pools).at_most, math.floor(target) - self.least()
        return chances[min(place, len(chances) - 1)] if place >= 0 else 0.0


@lru_cache(CACHED_POOLS)
def _mean_and_variance(pool: Pool) -> tuple[Fraction, Fraction]:
    if not pool.drops:
        variance = Fraction(pool.rolled * (pool.sides**2 - 1), 12)
        return Fraction(pool.least + pool.greatest, 2), variance
    totals, rolls = list(enumerate(_kept_counts(pool), pool.least)), pool.sides**pool.rolled
    mean = Fraction(sum(total * count for total, count in totals), rolls)
    return mean, Fraction(sum(total**2 * count for total, count in totals), rolls) - mean**2


@lru_cache(CACHED_POOLS)
def _chances(pools: tuple[Pool, ...]) -> Chances:
    counts = [1]
    # A convolution is quadratic, so those come first, while the list is short.
    for pool in sorted(pools, key=lambda pool: (not pool.drops, pool.sides)):
        if pool.drops:
            counts = _convolved(counts, _kept_counts(pool))
        else:  # A die is symmetric, so subtracting it only moves the least total.
            for _ in range(pool.rolled):
                counts = _with_die(counts, pool.sides)
    rolls, up_to = sum(counts), list(accumulate(counts, initial=0))
    return Chances(
        exactly=array("d", [count / rolls for count in counts]),
        at_least=array("d", [(rolls - below) / rolls for below in up_to[:-1]]),
        at_most=array("d", [count / rolls for count in up_to[1:]]),
    )


def _with_die(counts: list[int], sides: int) -> list[int]:
    """Return the counts after one more die. Each is the sum of a window of the old ones."""
    padding = [0] * (sides - 1)
    return list(accumulate(map(sub, counts + padding, [0, *padding, *counts])))


def _convolved(first: list[int], second: list[int]) -> list[int]:
    counts = [0] * (len(first) + len(second) - 1)
    for start, ways in enumerate(first):
        _add_at(counts, start, [ways * count for count in second])
    return counts


def _add_at(counts: list[int], start: int, more: list[int]) -> None:
    place = slice(start, start + len(more))
    counts[place] = map(add, counts[place], more)


def _kept_counts(pool: Pool) -> list[int]:
    """Return the counts of a pool that drops dice.

    The rolls are sorted by the face of the lowest kept die, and by how many dice are above that
    face. Those are plain dice with fewer sides, so Horner's rule adds them one at a time.
    """
    rolled, sides, kept = pool.rolled, pool.sides, pool.kept
    dropped = rolled - kept
    counts = [0] * (kept * (sides - 1) + 1)
    for face in range(1, sides + 1):
        # `ways` counts the rolls of the `others` with none above the face, and with no more than
        # `dropped` below it. Each further die shows the face or less, but must not be one too many.
        ways, all_below = face**dropped, (face - 1) ** (dropped + 1)
        excess: list[int] = []  # These are the counts of what the kept dice have above the face.
        for others in range(dropped + 1, rolled + 1):
            ways = ways * face - math.comb(others - 1, dropped) * all_below
            higher = _with_die(excess, sides - face) if excess and face < sides else []
            excess = [math.comb(rolled, others) * ways, *higher]
        _add_at(counts, kept * (face - 1), excess)
    # Keeping the lowest mirrors the counts, and so does subtracting.
    return counts[::-1] if pool.keeps_lowest != pool.is_subtracted else counts
