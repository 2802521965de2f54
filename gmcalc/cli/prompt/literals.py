"""A value as a worksheet would write it, for fixing `ans` and a name's old value."""

import math
import re
from decimal import Decimal

from gmcalc.core.errors import InputError
from gmcalc.language.definition import Calculated, Definition, Numbers
from gmcalc.language.parser import LONGEST
from gmcalc.language.typed import WITH_PI
from gmcalc.plan.plan import Constant
from gmcalc.types.numerals import is_number
from gmcalc.values.items import Items


def literal_of(definition: Definition) -> str:
    """Return a right side that gives the same value, or raise if there is none."""
    if definition.column_units:
        raise InputError("a copy would lose its column's unit: write its formula out instead")
    is_in_radians = definition.angle_unit == "rad" or definition.facts.angle == WITH_PI
    if is_in_radians and isinstance(definition, Numbers | Calculated):
        # `1rad` would be in degrees to an expression, but a multiple of pi keeps its guard.
        if definition.is_list or not is_number(text := definition.text(as_angle=False)):
            raise InputError("several angles in radians can't be kept: define a name for them")
        return f"{float(text) / math.pi!r} * pi"
    if definition.as_list and "," in definition.text(as_angle=False):
        definition = definition.as_list
    if isinstance(definition, Calculated) and isinstance(definition.value, Constant):
        items: Items = definition.value.value
        if len(text := f"list({', '.join(map(_item, items.values))})") > LONGEST:
            raise InputError("this list is too long to keep: define a name for it instead")
        return text
    if not definition.has_text:
        raise InputError("a table can't be kept")
    text = definition.text(as_angle=bool(definition.angle_unit))
    if definition.is_text:
        return '"' + re.sub(r'(["\\])', r"\\\1", _without_names(text)) + '"'
    if definition.facts.units == {"s"} and isinstance(definition, Numbers) and is_number(text):
        return f"{Decimal(text):f}s"  # A duration has no exponent.
    is_vector = isinstance(definition, Numbers) and "," in text
    return f"({text.replace(',', ', ')})" if is_vector else text


def _item(value: object) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_item, value))})"
    if isinstance(value, str) and '"' not in value and "\\" not in value:
        return f'"{_without_names(value)}"'
    if isinstance(value, bool | int | float):
        return repr(value).lower().removesuffix(".0")
    raise InputError("a list with gaps or quotes in it can't be kept")


def _without_names(text: str) -> str:
    if "@" in text or not text.isprintable():
        raise InputError("text with an @ or a line break in it can't be kept")
    return text
