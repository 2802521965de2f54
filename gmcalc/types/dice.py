"""The type of dice, such as 2d6+3."""

import re
from functools import lru_cache
from typing import Annotated

from gmcalc.core.errors import InputError, WrongTypeError, quoted
from gmcalc.types.type import Spelling, Type
from gmcalc.values.dice import Dice, Pool
from gmcalc.values.numbers import Number
from gmcalc.values.text import Text

# A whole number may end in .0, as JSON's often do. With three zeros it might be a thousand.
TERM = r"(?:([0-9]*)[dD]([0-9]+)(?:[kK]([hHlL])([0-9]+))?|([0-9]+)(?:\.00?)?)"
SUM = rf"(?:[-+−]\s*)?{TERM}(?:\s*[-+−]\s*{TERM})*"
# The largest dice within these limits take a few seconds to count.
MOST_DICE, MOST_SIDES, MOST_KEPT_SIDES = 1_000, 12_000, 2_000
LARGEST_MODIFIER, LONGEST_SPELLING = 10**12, 200


class DiceType(Type):
    """Dice travel as their text, which an array can hold. `read_dice` gives its meaning."""

    noun = "dice"
    takes_number = True
    is_numeric = False

    def describe(self) -> str:
        return "dice (such as 2d6+3, d20, 4d6kh3 or a whole number)"

    def parse(self, text: str, spelling: Spelling) -> str:
        read_dice(text.strip())
        return text.strip()

    def from_number(self, number: Number, has_point: Number) -> Text:
        return str(number) if isinstance(number, float | int) else number.astype(str)


DICE = DiceType()
DiceText = Annotated[Text, DICE]


def is_dice(text: str) -> bool:
    """Return whether the text is spelled as dice, and is more than numbers."""
    return "d" in text.lower() and bool(re.fullmatch(SUM, text))


@lru_cache(4096)
def read_dice(text: str) -> Dice:
    """Return the dice, or raise if they are misspelled or too many to count."""
    if not re.fullmatch(SUM, text):
        raise WrongTypeError(DICE.misspelling(text))
    if len(text) > LONGEST_SPELLING:
        raise InputError(
            f"{quoted(text)} is longer than the limit of {LONGEST_SPELLING} characters"
        )
    if re.fullmatch(r"[0-9]+\s*[-−]\s*[0-9]+", text):
        raise InputError(
            f"{quoted(text)} may be a range or a difference: write dice, as d6+2 is for 3 to 8, "
            "or one number"
        )
    pools, modifier = [], 0
    for sign, count, sides, end, kept, number in re.findall(rf"([-+−]?)\s*{TERM}", text):
        is_subtracted, rolled = sign in ("-", "−"), int(count or 1)
        if number:
            modifier += -int(number) if is_subtracted else int(number)
        elif not int(sides):
            raise InputError(f"{quoted(text)} has a die with no sides")
        elif kept and not 1 <= int(kept) <= rolled:
            raise InputError(f"{quoted(text)} can't keep {kept} of {rolled} dice")
        elif rolled:
            keeps_lowest = end.lower() == "l"
            pools.append(Pool(rolled, int(sides), int(kept or rolled), keeps_lowest, is_subtracted))
    dice = Dice(tuple(pools), modifier)
    _check_size(dice, text)
    return dice


def _check_size(dice: Dice, text: str) -> None:
    kept_sides = sum(pool.kept * pool.sides for pool in dice.pools if pool.drops)
    for size, most, what in (
        (sum(pool.rolled for pool in dice.pools), MOST_DICE, "dice"),
        (sum(pool.rolled * pool.sides for pool in dice.pools), MOST_SIDES, "sides on all the dice"),
        (kept_sides, MOST_KEPT_SIDES, "sides on the dice that kh and kl keep"),
        (abs(dice.modifier), LARGEST_MODIFIER, "for a plain number"),
    ):
        if size > most:
            raise InputError(f"{quoted(text)} is too large: the limit is {most:,} {what}")


class DistributionType(Type):
    """A result that a plot draws as the chance of each total. It is held as the dice's text."""

    is_numeric = False
