"""Dice and cards."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from gmcalc.commands.command import Field
from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.types.annotations import Whole
from gmcalc.types.dice import DiceText, DistributionType, read_dice
from gmcalc.values.checks import NOT_FINITE, require
from gmcalc.values.decimals import snapped
from gmcalc.values.dice import Dice
from gmcalc.values.distinct import per_distinct_row
from gmcalc.values.numbers import Number, is_finite, where


class Roll(Record, main="mean"):
    """Statistics of a dice roll's total.

    Attributes:
        mean: The average total.
        min: The lowest possible total.
        max: The highest possible total.
        stddev: The standard deviation of the total.
    """

    _dice: DiceText

    @cached_property
    def mean(self) -> Number:
        return self._measured(Dice.mean)

    @cached_property
    def min(self) -> Whole:
        return self._measured(Dice.least)

    @cached_property
    def max(self) -> Whole:
        return self._measured(Dice.greatest)

    @cached_property
    def stddev(self) -> Number:
        return self._measured(Dice.stddev)

    @property
    def distribution(self) -> DiceText:
        """--plot works the chances out from this."""
        return self._dice

    def _measured(self, measure: Callable[[Dice], float]) -> Number:
        return per_distinct_row(lambda text: float(measure(read_dice(text))), self._dice)


@formula(
    also=["average damage", "roll", "dice notation", "advantage", "AnyDice", "expected value"],
    examples={"2d6+3": "10", "4d6kh3 -p 2": "12.24"},
    path=Field("distribution", DistributionType(), main=False),
)
def dice(dice: DiceText) -> Roll:
    """The average total of some dice, and its spread.

    The results cover every possible roll; nothing is simulated. 4d6kh3 keeps the highest three of
    four dice, and 2d20kl1 keeps the lower of two. --plot draws the chance of each total. To roll a
    die, use random.

    Args:
        dice: The dice, such as 2d6+3, d20 or 4d6kh3. You can add or subtract dice and whole
            numbers, or give a whole number alone.
    """
    return Roll(_dice=dice)


class TargetOdds(Record, main="at_least"):
    """The chances that dice reach a target.

    Attributes:
        at_least: The chance of rolling the target or more.
        exactly: The chance of rolling exactly the target.
        at_most: The chance of rolling the target or less.
    """

    _dice: DiceText
    _target: Number

    @cached_property
    def at_least(self) -> Number:
        return self._chance(Dice.at_least)

    @cached_property
    def exactly(self) -> Number:
        return self._chance(Dice.exactly)

    @cached_property
    def at_most(self) -> Number:
        return self._chance(Dice.at_most)

    def _chance(self, chance: Callable[[Dice, float], float]) -> Number:
        return per_distinct_row(
            lambda text, target: chance(read_dice(text), target), self._dice, self._target
        )


@formula(
    also=["to hit", "saving throw", "skill check", "probability"],
    examples={"2d20kh1 11": "0.75", "d20+5 18": "0.4"},
)
def dice_odds(dice: DiceText, target: Whole) -> TargetOdds:
    """The chance that dice total at least a target.

    The results cover every possible roll; nothing is simulated.

    Args:
        dice: The dice, such as 2d6+3, d20 or 4d6kh3. You can add or subtract dice and whole
            numbers, or give a whole number alone.
        target: The total to reach.
    """
    require(is_finite(target), NOT_FINITE)
    # A computed target such as 0.07 * 100 must count as 7. A column's empty rows hold NaN.
    return TargetOdds(_dice=dice, _target=where(is_finite(target), snapped(target), 0.0))
