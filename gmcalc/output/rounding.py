"""Adjusting results for printing: applying `--type`, and avoiding a range's excluded end."""

from typing import Any

from gmcalc.core.settings import Settings, is_integer_type
from gmcalc.output.formats import format_of
from gmcalc.output.selection import OutputColumn
from gmcalc.plan.plan import Adjust, result_of
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.values.checks import require
from gmcalc.values.decimals import DEFAULT_DIGITS, POWERS_OF_TEN
from gmcalc.values.floats import nearest_float, shortest_float
from gmcalc.values.items import Items
from gmcalc.values.numbers import (
    INFINITY,
    Number,
    absolute,
    anywhere,
    equal,
    floor,
    invert,
    log10,
    maximum,
    power,
    sign,
    where,
)
from gmcalc.values.steps import round_half_away
from gmcalc.values.vec import per_component

LARGEST_FLOAT = 3.4028235e38  # These shortest digits are a little above the true limit.
TYPE_LIMITS = {
    "float": (-LARGEST_FLOAT, LARGEST_FLOAT),
    "double": (-1.7976931348623157e308, 1.7976931348623157e308),
    "int8": (-128.0, 127.0),
    "uint8": (0.0, 255.0),
    "int16": (-32768.0, 32767.0),
    "uint16": (0.0, 65535.0),
    "int32": (-2147483648.0, 2147483647.0),
    "uint32": (0.0, 4294967295.0),
}


def in_type(output: OutputColumn, settings: Settings) -> OutputColumn:
    """Return the output, with its numbers rounded to `--type`, which they must fit."""
    if (element := settings.type) is None or not output.type.is_numeric:
        return output

    def fitted(number: Number) -> Number:
        number = fitted_number(number, element)
        if element != "float" or format_of(settings).declares:  # A compiler will round it.
            return number

        is_exact = settings.full or settings.precision is not None
        return nearest_float(number) if is_exact else shortest_float(nearest_float(number))

    def fit(value: Any) -> Any:
        if isinstance(value, Items):
            return value.map(fit)
        if not isinstance(value, tuple):
            return fitted(value)
        parts = enumerate(value)
        return tuple(fitted(part) if output.component in (None, i) else part for i, part in parts)

    adjust = Adjust(fit)
    adjust.takes_arrays = not output.field.is_list
    return output._replace(value=result_of(adjust, output.value))


def fitted_number(number: Number, element: str) -> Number:
    """Return the number as a double, rounded if the type is an integer. It must fit the type."""
    low, high = TYPE_LIMITS[element]
    rounded = (
        round_half_away(number) if is_integer_type(element) and not holds_int(number) else number
    )
    message = "{} does not fit {}, which holds {} to {}; choose another --type"
    require(invert((rounded < low) | (rounded > high)), message, number, element, low, high)
    return rounded + 0.0 if holds_int(rounded) else rounded


def within_ends(output: OutputColumn, settings: Settings) -> OutputColumn:
    """Replace a result that would be printed as its excluded end with its included end."""
    if not output.ends:
        return output
    precision = 0 if settings.rounds_to_integers else settings.precision
    digits = None if settings.full and precision is None else format_of(settings).digits

    def within(value: Number, included: Number, excluded: Number) -> Number:
        if settings.type == "float":
            value = where(equal(nearest_float(value), nearest_float(excluded)), included, value)
        if not digits or holds_int(value):  # It is printed exactly.
            return value
        return _printed_within(value, included, excluded, precision, digits)

    adjust = Adjust(lambda *values: per_component(within, *values))
    return output._replace(value=result_of(adjust, output.value, *output.ends))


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
    """Return half a unit in the last place, when x has this many significant digits."""
    return 0.5 * power(10.0, floor(log10(maximum(absolute(x), 1e-300))) + 1 - digits)
