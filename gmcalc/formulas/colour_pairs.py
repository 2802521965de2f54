"""Colours."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from gmcalc.commands.formula import formula
from gmcalc.formulas.blending import mix
from gmcalc.formulas.colour import ColourForm, ColourForms, encoded, rgb
from gmcalc.values.checks import require
from gmcalc.values.colours import Colour
from gmcalc.values.numbers import Number, cbrt, clamped, equal, maximum, minimum, where
from gmcalc.values.space import ASSUMED, Space
from gmcalc.values.steps import round_half_up
from gmcalc.values.vec import Vec

MixSpace = Literal["srgb", "linear", "oklab"]

# This matrix gives Oklab's cone responses to linear light. Oklab's axes are linear in their cube
# roots, so blending those roots is blending in Oklab. Each row adds up to 1.
TO_CONES = (
    Vec(0.4122214708, 0.5363325363, 0.0514459929),
    Vec(0.2119034982, 0.6806995451, 0.1073969567),
    Vec(0.0883024619, 0.2817188376, 0.6299787005),
)
MATRIX_NOISE = 1e-14  # A round trip turns a 0 into at most this share of the brightest channel.
LUMINANCE = Vec(0.2126, 0.7152, 0.0722)
FLARE = 0.05


class Mixture(ColourForms, main="hex"):
    """A blend of two colours."""


@formula(
    also=["Color.Lerp", "color-mix", "gradient", "colour ramp", "Oklab"],
    colour_form="from_",
    differs={"color-mix": "CSS's color-mix weights each colour by its alpha, and this does not."},
    examples={"ff0000 0000ff 0.5": "#800080", "ff0000 0000ff 0.5 --in oklab": "#8c53a2"},
)
def mix_(
    a: Colour,
    b: Colour,
    t: Number,
    *,
    in_: MixSpace = "srgb",
    from_: ColourForm | None = None,
    engine: Space = ASSUMED,
) -> Mixture:
    """Blend two colours.

    T is clamped, alpha is blended by itself, and what sRGB can't show is clipped. For numbers or
    vectors, see lerp.

    Args:
        a: The colour at 0, written as for rgb.
        b: The colour at 1.
        t: The weight.
        in_: What to blend: the channels as they are stored, light, or colour as it is seen.
        from_: How to read the colours, where their spelling leaves doubt.
    """
    first, last = (rgb(colour, from_=from_, engine=engine) for colour in (a, b))
    t = clamped(t, 0.0, 1.0)

    def blended(start: Vec, end: Vec) -> Vec:
        return start.each(lambda p, q: mix(p, q, t), end)

    if in_ == "srgb":
        # Blending in bytes keeps halves exact, so they round consistently.
        scaled = blended(first.unrounded, last.unrounded)
        floats = light = scaled / 255.0
    else:
        light = blended(first.linear, last.linear)
        if in_ == "oklab":
            roots = blended(*[_times(TO_CONES, each.linear).each(cbrt) for each in (first, last)])
            light = _times(_inverse(TO_CONES), roots.each(lambda root: root * root * root))
            noise = MATRIX_NOISE * maximum(maximum(light.x, light.y), light.z)
            light = light.each(lambda channel: where(channel < noise, 0.0, minimum(channel, 1.0)))
            light = light.unless(equal(t, 0.0), first.linear).unless(equal(t, 1.0), last.linear)
        floats = light.each(encoded)
        scaled = floats * 255.0
    return Mixture(
        _rgb=scaled.each(round_half_up),
        _alpha=round_half_up(mix(first.alpha, last.alpha, t)),
        _given=light,
        _floats=floats,
        _in_floats=True,
        _is_linear=in_ != "srgb",
        _is_hsv=False,
    )


def _times(rows: Sequence[Vec], vector: Vec) -> Vec:
    """Multiply by a matrix whose rows add up to 1.

    Only the difference from grey is multiplied, so grey stays exactly grey.
    """
    tint = vector.each(lambda part: part - vector.y)
    return Vec.of([vector.y + row.dot(tint) for row in rows])


def _inverse(rows: Sequence[Vec]) -> list[Vec]:
    a, b, c = rows
    columns = b.cross(c), c.cross(a), a.cross(b)
    return [Vec.of(row) / a.dot(columns[0]) for row in zip(*columns, strict=True)]


@formula(
    also=["WCAG", "contrast ratio", "accessibility", "luminance"],
    colour_form="from_",
    examples={"'#fff' '#000'": "21", "'#777' '#fff' -p 2": "4.48"},
)
def contrast(
    a: Colour, b: Colour, *, from_: ColourForm | None = None, engine: Space = ASSUMED
) -> Number:
    """The contrast ratio of two colours, from 1 to 21.

    WCAG 2's (lighter + 0.05)/(darker + 0.05), of their luminances. It asks for 4.5 for text.

    Args:
        a: One colour, written as for rgb.
        b: The other.
        from_: How to read the colours, where their spelling leaves doubt.
    """
    colours = [rgb(colour, from_=from_, engine=engine) for colour in (a, b)]
    for colour in colours:
        require(
            colour.alpha >= 255,
            "a colour with an alpha has no contrast of its own: first mix it with what is behind "
            "it, or leave its alpha out",
        )
    first, second = (colour.linear.dot(LUMINANCE) + FLARE for colour in colours)
    return maximum(first, second) / minimum(first, second)
