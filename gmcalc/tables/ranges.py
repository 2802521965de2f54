"""Ranges and lists: `A..B`, `A..B:n=N`, `A..B:step=S` and `30,60,120:each`."""

from typing import Any

from gmcalc.core import limits
from gmcalc.core.errors import InputError, quoted
from gmcalc.plan.plan import LIST_ENDING
from gmcalc.plan.range_ends import BOTH_FORMS, RangeEnds
from gmcalc.plan.ranges import Range, stepped
from gmcalc.types.annotations import COUNT
from gmcalc.types.numerals import angle_unit, has_bare_pi, has_point, whole_digits
from gmcalc.types.type import ANY_ANGLE, DEGREES, Long, Spelling, Type
from gmcalc.types.vector_spellings import split_outside_brackets
from gmcalc.values.decimals import snapped
from gmcalc.values.durations import Duration
from gmcalc.values.numbers import LARGEST_EXACT, Number
from gmcalc.values.numeral import plain
from gmcalc.values.vec import size_of


class WrittenList:
    def __init__(self, text: str, type_: Type, spelling: Spelling) -> None:
        self.texts = [
            item.strip() for item in split_outside_brackets(text.removesuffix(LIST_ENDING), ",")
        ]
        if "" in self.texts or any(".." in item or item.startswith("@") for item in self.texts):
            raise InputError(f"{quoted(text)} is not a list: write constants, as in 30,60,120:each")
        try:
            self.values: list[Any] = [type_.read(item, spelling) for item in self.texts]
        except InputError as error:
            if type_.is_compound and not type_.takes_number:
                hint = "a list is a whole operand, so bracket each vector: (1,2),(3,4):each"
                raise InputError(f"{error}; {hint}") from None
            raise
        if type_.is_vector and len(set(map(size_of, self.values))) > 1:
            raise InputError(f"the values of {quoted(text)} must be of one size")

    def numbers(self) -> list[float] | None:
        """Return the values as plain numbers to show, or None if any is not a number."""
        numbers: list[Any] = [
            each.seconds if isinstance(each, Duration) and not each.frames else plain(each)
            for each in self.values
        ]
        return numbers if all(isinstance(each, float) for each in numbers) else None


class WrittenRange:
    """A range in an operand, and how its numbers become that operand's values."""

    def __init__(self, text: str, type_: Type, spelling: Spelling, endpoint: bool) -> None:
        self._type, self._spelling = type_, spelling
        self._ends = ends = RangeEnds(text, type_, spelling)
        start, end, option, amount = ends.start, ends.end, ends.option, ends.amount
        first, last = ends.texts
        # Beyond 2^53, a double skips whole numbers, so the ends or the steps would be rounded.
        are_rounded = whole_digits(first) not in (None, start) or whole_digits(last) not in (
            None,
            end,
        )
        is_counted = not option and abs(end - start) <= limits.MOST_ROWS
        must_be_exact = type_.parsing.long is Long.INTEGER or are_rounded or is_counted
        if must_be_exact and max(abs(start), abs(end)) >= LARGEST_EXACT:
            raise InputError(f"the whole numbers of {quoted(text)} must be below 2^53")

        if option == "n":
            count = COUNT.read(amount, spelling)
            if count < 1 or count % 1:
                raise InputError(f"n in {quoted(text)} must be a whole number from 1 up")
            intervals = int(count) - 1 if endpoint else int(count)
            self.range = Range(start, end, intervals, int(count))
        else:
            step = ends.number(ends.step)
            if not option and (snapped(start / step) % 1 or snapped(end / step) % 1):
                raise InputError(f"the ends of {quoted(text)} are not whole: {BOTH_FORMS}")
            if not step or (step < 0 and start < end):
                raise InputError(f"the step of {quoted(text)} never reaches its end")
            if option:
                self._refuse_bare_step(first, last, amount)
            self.range = stepped(start, end, abs(step), endpoint)
        whole = not any(map(has_point, (first, last, amount))) and self.range.at(1.0) % 1 == 0
        self._has_point = 0.0 if whole else 1.0

    def value(self, number: Number) -> Any:
        return self._ends.value(number, self._has_point)

    def _refuse_bare_step(self, first: str, last: str, step: str) -> None:
        unit, bare = self._type.part().unit, "rad" if self._spelling.radians else "deg"

        def unit_of(text: str) -> str:
            return angle_unit(text)[1] or ("rad" if unit == DEGREES and has_bare_pi(text) else "")

        for other in sorted({unit_of(first), unit_of(last)} - {"", bare}):
            if not unit_of(step) and unit in (DEGREES, ANY_ANGLE):
                raise InputError(
                    f"the step {step} has no unit, though an end of the range has: write "
                    f"{step}{other} or {step}{bare}"
                )
