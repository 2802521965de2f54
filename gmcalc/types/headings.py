"""Parsing the units and axes in column headings."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from gmcalc.core.errors import InputError, listed, quoted

NAMED_AXES = ("pitch", "yaw", "roll", "red", "green", "blue", "alpha")
AXIS_NAMES = (*NAMED_AXES, *"xyzwrgbahsvp")
# These are in lower case. Compound units, such as m/s² and km/h, are made of them.
UNITS = """
    m cm mm µm um km ft in inch inches yd mi metre metres meter meters px pixel pixels uu unit units
    tile tiles s sec secs second seconds ms msec us µs ns min minutes h hr hours frame frames tick
    ticks hz khz fps rpm mph kph kmh kn ° deg degree degrees rad radian radians g kg lb n nm j kj w
    kw pa kpa bar psi k °c °f v a db kb mb gb bytes hp % percent
"""


# A heading can give a time or an angle one of these units. The spellings are in lower case.
TIME_UNITS = {
    "ns": "ns nsec nanos nanosecond nanoseconds",
    "us": "us \N{GREEK SMALL LETTER MU}s usec micros microsecond microseconds",
    "ms": "ms msec msecs millis millisecond milliseconds",
    "s": "s sec secs second seconds",
    "min": "min mins minutes",
    "h": "h hr hrs hours",
    "frames": "frame frames",
}
ANGLE_UNITS = {"deg": "deg degs degree degrees °", "rad": "rad rads radian radians"}
# These have other meanings as words of a name, as in `t_min`, `frame_time` or `second_hit`.
UNITS_ONLY_IN_BRACKETS = ("min", "h", "frame")
UNITS_ONLY_AT_THE_END = ("s", "sec", "second", "hr", "frames")


def name_and_unit(heading: str) -> tuple[str, str]:
    """Split a heading such as `pos_x (m)` or `time [ms]` into its name and its unit."""
    text = heading.strip()
    for left, right in "()", "[]":
        name, bracket, unit = text.removesuffix(right).rpartition(left)
        if text.endswith(right) and bracket and name:
            return name.strip(), unit.strip()
    return text, ""


def is_unit(text: str) -> bool:
    """Return whether the text is a common unit, such as `m`, `[deg]`, `(m/s^2)` or `1/s`."""
    text = text.strip().lower().replace("\N{GREEK SMALL LETTER MU}", "µ")
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1]
    for joiner in "/*·":
        text = text.replace(joiner, " ")
    factors = [factor.rstrip("^-123⁻¹²³") for factor in text.removeprefix("1 ").split()]
    return bool(factors) and set(factors) <= set(UNITS.split())


def words_of(heading: str) -> list[str]:
    """Return the heading's lower-case words, without its unit.

    `posX`, `pos.x` and `Pos X (m)` all give pos and x.
    """
    name, spaced = name_and_unit(heading)[0], []
    for before, character in zip(" " + name, name, strict=False):
        if character.isupper() and before.islower():
            spaced.append(" ")
        spaced.append(character if character.isalnum() else " ")
    return "".join(spaced).casefold().split()


def declared_unit(heading: str, units_cell: str, units: Mapping[str, str]) -> str:
    """Return which of these units the heading, or the cell under it, gives the column, if any."""
    if not units:
        return ""
    name, bracketed = name_and_unit(heading)
    words = words_of(name) + re.findall("°", name)
    spellings = [word for word in words[:-1] if word not in UNITS_ONLY_AT_THE_END] + words[-1:]
    spellings = [word for word in spellings if word not in UNITS_ONLY_IN_BRACKETS]
    for text in bracketed, units_cell.strip("()[] "):
        # An angle's rate, such as rad/s, has the angle's unit.
        spellings.append((text.partition("/")[0] if units is ANGLE_UNITS else text).casefold())
    found = [unit for unit, names in units.items() if not set(names.split()).isdisjoint(spellings)]
    if len(found) > 1:
        raise InputError(
            f"the column {quoted(heading)} is said to be in {listed(found, 'and')}: leave it one "
            "unit, or convert it by arithmetic in calc"
        )
    return found[0] if found else ""


def axes_named(headings: Sequence[str]) -> list[str]:
    """Return the axis that each heading stands for, such as w for `qw`, or r for `r1` beside `g1`.

    A component that does not come from a column has an empty heading, and no axis.
    """
    names = ["".join(words_of(heading)) for heading in headings]
    given = list(filter(None, names))
    start = _shared_length(given)
    ending = _shared_length([name[start:][::-1] for name in given])
    differences = [name[start : len(name) - ending] for name in names]
    if all(axis in AXIS_NAMES for name, axis in zip(names, differences, strict=True) if name):
        return differences
    return [next((axis for axis in NAMED_AXES if name.endswith(axis)), name[-1:]) for name in names]


def _shared_length(names: Sequence[str]) -> int:
    """Return how many letters all the names start with."""
    return len(list(takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))))


def order_by_name(axes: Sequence[str], wanted: Sequence[str]) -> list[int]:
    """Return the index of each wanted axis among the given ones, or [] if the axes differ.

    A component without an axis stays where it is.
    """
    names = [axis or name for axis, name in zip(axes, wanted, strict=False)]
    if len(axes) > len(wanted) or len(list(filter(None, axes))) < 2:
        return []
    wanted = wanted[: len(names)]
    return [names.index(name) for name in wanted] if sorted(names) == sorted(wanted) else []
