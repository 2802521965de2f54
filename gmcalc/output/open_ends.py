"""Keeping a result from being printed as the excluded end of its range, such as 360."""

from __future__ import annotations

from gmcalc.core.values.decimals import DEFAULT_DIGITS, POWERS_OF_TEN
from gmcalc.core.values.numbers import (
    INFINITY,
    Number,
    absolute,
    anywhere,
    equal,
    floor,
    log10,
    maximum,
    power,
    sign,
    where,
)
from gmcalc.core.values.vec import per_component
from gmcalc.output.formats import format_of
from gmcalc.plan import Adjust, result_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.core import Settings
    from gmcalc.output.selection import Pick


def within_ends(pick: Pick, settings: Settings) -> Pick:
    """The pick, with results that would be printed as their excluded end made the included one."""
    if not pick.ends:
        return pick
    precision = 0 if settings.rounds_to_integers else settings.precision
    digits = None if settings.full and precision is None else format_of(settings).digits

    def within(value: Number, included: Number, excluded: Number) -> Number:
        if settings.type == "float":
            from gmcalc.core.values.floats import nearest_float

            value = where(equal(nearest_float(value), nearest_float(excluded)), included, value)
        return _printed_within(value, included, excluded, precision, digits) if digits else value

    adjust = Adjust(lambda *values: per_component(within, *values))
    return pick.but(value=result_of(adjust, pick.value, *pick.ends))


def _printed_within(
    value: Number, included: Number, excluded: Number, precision: int | None, digits: int
) -> Number:
    toward = sign(excluded - included)
    position, end = value * toward, excluded * toward
    reached = position >= end
    if precision is not None:
        step = POWERS_OF_TEN[precision]
        # Rounding to the default digits comes first, and may make a half.
        slack = _half_digit(position, DEFAULT_DIGITS) * step
        units = floor(absolute(position) * step + 0.5 + slack)
        is_rounded = units < POWERS_OF_TEN[DEFAULT_DIGITS]
        reached = reached | (is_rounded & (sign(position) * units / step >= end))
    if anywhere(end - position <= absolute(end) * 10.0 ** (1 - digits)):
        reached = reached | (end - position <= _half_digit(position, digits))
    return where(reached & (absolute(value) < INFINITY), included, value)


def _half_digit(x: Number, digits: int) -> Number:
    """Half a unit in the last of so many significant digits."""
    return 0.5 * power(10.0, floor(log10(maximum(absolute(x), 1e-300))) + 1 - digits)
