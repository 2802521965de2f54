"""A colour that is text, as the four numbers that an engine or a shader wants."""

from __future__ import annotations

from gmcalc.core.values.colours import Notation
from gmcalc.core.values.space import space_of
from gmcalc.formulas.colour import rgb
from gmcalc.kinds.colours import COLOUR
from gmcalc.kinds.kind import Spelling


def is_linear(text: str) -> bool:
    """Whether it is written in linear light, as Unreal's FLinearColor is."""
    return bool(COLOUR.read(text, Spelling()).notation == Notation.LINEAR)


def channels(text: str, linear: bool, engine: str | None) -> list[float]:
    """Red, green, blue and alpha, from 0 to 1."""
    written = COLOUR.read(text, Spelling())
    forms = rgb(written, engine=space_of(engine))
    # The formula rounds alpha to a byte, which would make 0.5 a little more.
    alpha = written.alpha.value if written.alpha.has_point else forms.alpha / 255
    return [*(forms.linear if linear else forms.float), float(alpha)]
