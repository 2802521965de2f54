"""Random values."""

from __future__ import annotations

from gmcalc.commands.formula import formula
from gmcalc.formulas.blending import mix, require_ascending
from gmcalc.types.annotations import NonNegative, RowNumber, Seed, Vec2
from gmcalc.values.checks import require
from gmcalc.values.decimals import half_open
from gmcalc.values.numbers import (
    LARGEST_EXACT,
    Number,
    absolute,
    anywhere,
    ceil,
    equal,
    floor,
    is_whole,
    sum_of_squares,
    where,
)
from gmcalc.values.seeds import GOLDEN_STEP, WORD, mixed, new_seed, state_for
from gmcalc.values.vec import Vec


class RowGenerator:
    """A SplitMix64 generator that is seeded afresh for each row.

    A row's draws depend only on the seed and the row's number, so they are the same for floats and
    arrays, in any order and on any thread. Scripts rely on seeded output, so don't change the
    draws.
    """

    def __init__(self, seed: Number | None, row: Number) -> None:
        self.state = state_for(new_seed() if seed is None else seed, row)

    def uniform(self) -> Number:
        """Return the next draw, in [0, 1)."""
        self.state = (self.state + GOLDEN_STEP) & WORD
        draw: Number = (mixed(self.state) >> 11) / LARGEST_EXACT
        return draw

    def whole(self, first: Number, count: Number) -> Number:
        exact = (absolute(first) < LARGEST_EXACT / 2) & (count < LARGEST_EXACT / 2)
        require(exact, "whole numbers must be below 2^52; --float has no such limit")
        return first + floor(self.uniform() * count)

    def real(self, low: Number, high: Number) -> Number:
        return half_open(mix(low, high, self.uniform()), low, high)

    def in_disc(self) -> Vec:
        """Return a point in the unit disc.

        This uses rejection sampling, because a sine may differ in its last digit between math and
        NumPy.
        """
        point = Vec(1.0, 1.0)
        while anywhere(outside := sum_of_squares(*point) >= 1):
            point = point.unless(outside, Vec(2 * self.uniform() - 1, 2 * self.uniform() - 1))
        return point


@formula(
    also=["Random", "Random.Range", "randi_range", "roll a die", "randint"],
    ends=("min_", "max_"),
    ends_only_with="float_",
    differs={
        "Random.Range": "Unity's Random.Range excludes MAX for whole numbers. For floats "
        "it is like random --float, except that Unity can return MAX."
    },
    examples={"1 6 --seed 7": "5"},
)
def random(
    min_: Number,
    max_: Number,
    *,
    float_: bool = False,
    seed: Seed | None = None,
    row: RowNumber = 0.0,
) -> Number:
    """A random number in a range.

    By default the result is a whole number from MIN to MAX, including both.

    Args:
        min_: The lowest possible result.
        max_: The highest possible result.
        float_: Allow fractions. The range then includes MIN but excludes MAX.
        seed: The random seed. The same seed gives the same results.
    """
    require_ascending(min_, max_)
    generator = RowGenerator(seed, row)
    if float_:
        return generator.real(min_, max_)
    for end in min_, max_:
        require(is_whole(end), "{} is not a whole number; for fractions say --float", end)
    return generator.whole(min_, max_ - min_ + 1)


@formula(
    also=["Random Position", "within a zone", "within the frame"],
    ends=("min_", "max_"),
    ends_only_with="float_",
    examples={"0,0 640,480 --seed 7": "451,209"},
)
def random_in_zone(
    min_: Vec, max_: Vec, *, float_: bool = False, seed: Seed | None = None, row: RowNumber = 0.0
) -> Vec:
    """A random point in a rectangle or a box.

    By default each coordinate is a whole number from MIN up to, but not including, MAX. Where MIN
    equals MAX, the coordinate is MIN, which needs --float if it is fractional. For a point anywhere
    in the frame, use 0,0 as MIN and the frame's size as MAX.

    Args:
        min_: The corner with the lowest coordinates.
        max_: The corner with the highest coordinates.
        float_: Allow fractional coordinates.
        seed: The random seed. The same seed gives the same results.
    """
    generator = RowGenerator(seed, row)

    def coordinate(low: Number, high: Number) -> Number:
        require_ascending(low, high)
        if float_:
            return generator.real(low, high)
        count = where(equal(low, high) & is_whole(low), 1.0, ceil(high) - ceil(low))
        require(count > 0, "no whole number lies from {} up to {}; say --float", low, high)
        return generator.whole(ceil(low), count)

    return min_.each(coordinate, max_)


@formula(
    also=["Random Position", "within a radius", "insideUnitCircle"],
    differs={"insideUnitCircle": "Unity's insideUnitCircle is random-in-circle 0,0 1."},
    examples={"0,0 10 --seed 7 -p 2": "4.12,-1.26"},
)
def random_in_circle(
    center: Vec2,
    radius: NonNegative,
    *,
    clustered: bool = False,
    seed: Seed | None = None,
    row: RowNumber = 0.0,
) -> Vec2:
    """A random point in a disc.

    Every part of the disc is equally likely.

    Args:
        center: The centre of the disc.
        radius: The radius of the disc.
        clustered: Make every distance from the centre equally likely, so that points cluster there.
        seed: The random seed. The same seed gives the same results.
    """
    generator = RowGenerator(seed, row)
    if clustered:
        reach = generator.uniform() * radius
        return center + generator.in_disc().unit() * reach
    return center + generator.in_disc() * radius
