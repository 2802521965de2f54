"""Converting a time or an angle to the unit that a column or a cell has."""

from gmcalc.core.errors import InputError
from gmcalc.core.values.numbers import Number
from gmcalc.core.values.steps import multiple
from gmcalc.core.values.trig import degrees_of, to_radians
from gmcalc.parsing.durations import RANK_OF_UNIT, UNITS


def converted(number: Number, source: str, target: str, fps: float | None) -> Number:
    """Return the number in the target unit. The source unit is s, deg or rad."""
    if source == target:
        return number
    if source == "rad":
        return converted(degrees_of(number, periodic=False), "deg", target, fps)
    if source == "deg":
        return to_radians(number) if target == "rad" else number / 360
    _, seconds, parts = UNITS[RANK_OF_UNIT[target]]
    if seconds:
        return multiple(number, parts) / seconds
    if fps is None:
        raise InputError("--replace: to write a time as frames, give the command --fps")
    return multiple(number, fps)


def units_in(source: str, target: str, fps: float | None) -> float:
    """Return how many of the target unit make one of the source unit."""
    return float(converted(1.0, source, target, fps))
