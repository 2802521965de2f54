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
    also=[
        "Color.Lerp",
        "color-mix",
        "gradient",
        "colour ramp",
        "Oklab",
        "blend",
        "darken",
        "lighten",
    ],
    colour_form="from_",
    differs={"color-mix": "CSS's color-mix weights each colour by its alpha, but mix does not."},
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

    T is clamped to 0..1. Alpha is blended separately, and a result outside the sRGB gamut is
    clipped. To blend numbers or vectors, use lerp.

    Args:
        a: The colour when T is 0, in any form that the rgb command accepts.
        b: The colour when T is 1.
        t: The blend weight.
        in_: The colour space to blend in: srgb blends the stored channels, linear blends light, and
            oklab blends perceived colour.
        from_: The format of the colours, if it is ambiguous.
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

    Use it to check that text is readable. This is the WCAG 2 ratio of the two luminances, (lighter
    + 0.05)/(darker + 0.05). WCAG asks for at least 4.5 for text.

    Args:
        a: The first colour, in any form that the rgb command accepts.
        b: The second colour.
        from_: The format of the colours, if it is ambiguous.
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
