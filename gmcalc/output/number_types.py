"""What `--type` does to a result, as a further calculation."""

from __future__ import annotations

from gmcalc.core.checks import require
from gmcalc.core.values.numbers import Number, invert
from gmcalc.core.values.steps import round_half_away
from gmcalc.output.formats import format_of
from gmcalc.plan import Adjust, result_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gmcalc.core import Settings
    from gmcalc.output.selection import Pick

LARGEST_FLOAT = 3.4028235e38  # in its shortest digits, which are a little above it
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


def in_type(pick: Pick, settings: Settings) -> Pick:
    """The pick, with its numbers rounded to `--type`, which they must fit."""
    if (element := settings.type) is None or not pick.kind.is_numeric:
        return pick

    def fitted(number: Number) -> Number:
        number = fitted_number(number, element)
        if element != "float" or format_of(settings).declares:  # a compiler does the rounding
            return number
        from gmcalc.core.values.floats import nearest_float, shortest_float

        is_exact = settings.full or settings.precision is not None
        return nearest_float(number) if is_exact else shortest_float(nearest_float(number))

    def fit(value: Any) -> Any:
        if not isinstance(value, tuple):
            return fitted(value)
        parts = enumerate(value)
        return tuple(fitted(part) if pick.component in (None, i) else part for i, part in parts)

    return pick.but(value=result_of(Adjust(fit), pick.value))


def fitted_number(number: Number, element: str) -> Number:
    low, high = TYPE_LIMITS[element]
    rounded = round_half_away(number) if "int" in element else number
    message = "{} does not fit {}, which holds {} to {}; choose another --type"
    require(invert((rounded < low) | (rounded > high)), message, number, element, low, high)
    return rounded
