"""Colours."""

from __future__ import annotations

from functools import cached_property
from typing import Literal

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.types.annotations import Count
from gmcalc.types.colours import Bytes, Channels, Hex, Hsv
from gmcalc.values.checks import require
from gmcalc.values.colours import Colour, Notation
from gmcalc.values.numbers import (
    Number,
    Truth,
    absolute,
    anywhere,
    clamped,
    divide,
    equal,
    floor,
    invert,
    is_whole,
    maximum,
    minimum,
    power,
    where,
)
from gmcalc.values.space import ASSUMED, Space
from gmcalc.values.steps import heading_of, round_half_up
from gmcalc.values.text import digits, text_where
from gmcalc.values.vec import Vec

ColourForm = Literal["index", "int", "hex", "rgb", "float", "linear", "hsv"]

LARGEST_INDEX = 0xFFFFFF


class ColourForms(Record, main="hex rgb index"):
    """One colour, in every form.

    Attributes:
        hex: The colour as #rrggbb, with two more digits if its alpha is below 255.
        rgb: The red, green and blue channels, from 0 to 255.
        index: The colour index that Fusion and Windows use, r + 256·g + 65536·b.
        int: The colour as the integer 0xRRGGBB.
        alpha: The opacity, from 0 to 255.
        float: The red, green and blue channels, from 0 to 1.
        linear: The channels converted from sRGB to linear light, from 0 to 1.
        hsv: The hue in degrees, then the saturation and value from 0 to 1.
    """

    _rgb: Vec
    _alpha: Number
    _given: Vec  # These are its three numbers as they were written.
    _floats: Vec  # These are the unrounded channels, which are valid where `_in_floats` holds.
    _in_floats: Truth  # It is true unless the colour was given as bytes.
    _is_linear: Truth
    _is_hsv: Truth

    @cached_property
    def hex(self) -> Hex:
        opaque = "#" + digits(self.int, 6, base=16)
        if not anywhere(clear := self._alpha < 255):
            return opaque
        return opaque + text_where(clear, digits(self._alpha, 2, base=16), "")

    @cached_property
    def rgb(self) -> Bytes:
        return self._rgb

    @cached_property
    def index(self) -> Count:
        return self._rgb.x + 256 * self._rgb.y + 65536 * self._rgb.z

    @cached_property
    def int(self) -> Count:
        return 65536 * self._rgb.x + 256 * self._rgb.y + self._rgb.z

    @cached_property
    def alpha(self) -> Count:
        return self._alpha

    @cached_property
    def float(self) -> Channels:
        return (self._rgb / 255.0).unless(self._in_floats, self._floats)

    @cached_property
    def linear(self) -> Channels:
        decoded = self.float.each(
            lambda c: where(c <= 0.04045, c / 12.92, power((c + 0.055) / 1.055, 2.4))
        )
        return decoded.unless(self._is_linear, self._given)

    @cached_property
    def hsv(self) -> Hsv:
        r, g, b = self._rgb.unless(self._in_floats, self._floats)
        most = maximum(maximum(r, g), b)
        chroma = most - minimum(minimum(r, g), b)
        from_red = g - b + where(g < b, 6 * chroma, 0.0)
        from_others = where(equal(most, g), b - r + 2 * chroma, r - g + 4 * chroma)
        hue = divide(60 * where(equal(most, r), from_red, from_others), chroma)
        found = Vec(hue, divide(chroma, most), most / where(self._in_floats, 1.0, 255.0))
        return found.unless(self._is_hsv, self._given)

    @property
    def unrounded(self) -> Vec:
        """Return the channels from 0 to 255, with any fractions that they were given with."""
        return self._rgb.unless(self._in_floats, self._floats * 255.0)


def _reading(colour: Colour, *, from_: ColourForm | None, engine: Space) -> str:
    if from_ or colour.notation not in (Notation.NUMBER, Notation.DIGITS):
        return ""
    return f"{colour.numbers.x:.0f} read as an index: r + 256·g + 65536·b"


@formula(
    headline=7,
    also=["System Color Index", "GetRGB", "color", "hex", "hsv", "sRGB", "palette", "gamma"],
    caption=_reading,
    colour_form="from_",
    examples={
        "255,128,0": "#ff8000 255,128,0 33023",
        "'#96c' -f rgb": "153,102,204",
        "120,1,1 --from hsv -f hex": "#00ff00",
    },
)
def rgb(colour: Colour, *, from_: ColourForm | None = None, engine: Space = ASSUMED) -> ColourForms:
    """Convert a colour between hex, channels and index.

    A plain whole number is read as a colour index, r + 256·g + 65536·b. Three numbers are read as
    bytes, or as floats if all are from 0 to 1 and at least one has a decimal point. 333333 and
    1,0,0 are ambiguous, so they need --from. When floats are converted to bytes, halves round up.
    In a shell, quote a colour that contains # or $.

    Args:
        colour: The colour, in any of these forms: 255,128,0[,255], 33023, #ff8000, #f80, 0xff8000,
            ff8000, $0080FF (BBGGRR), rgb(255, 128, 0), hsl(30, 100%, 50%), Color(1, 0.5, 0), or
            Unreal's (R=1.0,G=0.2,B=0.0,A=1.0), which is linear light.
        from_: The format of the colour, if it is ambiguous.
    """
    notation, numbers, first = colour.notation, colour.numbers, colour.numbers.x
    single = notation <= Notation.DIGITS
    is_hsl = equal(notation, Notation.HSL)
    require(invert(is_hsl) | (from_ is None), "hsl() says how it is read, so drop --from")
    is_linear: Truth = from_ == "linear" if from_ else equal(notation, Notation.LINEAR)
    is_hsv = is_hsl | (from_ == "hsv")
    unit: Truth = from_ in ("float", "linear", "hsv")
    if from_ is None:
        unit = _looks_like_floats(colour)
        _require_one_reading(colour, unit, engine)
    elif from_ in ("index", "int"):
        require(single, "--from {} needs one whole number", from_)
    elif from_ == "hex":
        require(equal(notation, Notation.HEX), "--from hex needs hex digits, such as ff8000")
    else:
        require(notation >= Notation.TRIPLE, "--from {} needs three numbers", from_)

    channels = numbers
    if anywhere(single):
        channels = channels.unless(single, _unpacked(first, single, from_ == "int"))
    floats = numbers
    if anywhere(unit):
        numbers = _checked(numbers, unit, is_hsv, is_hsl)
        floats = _in_srgb(numbers, is_linear, is_hsv)
        channels = channels.unless(unit, floats.each(lambda channel: round_half_up(channel * 255)))
    alpha = colour.alpha.value
    is_css = equal(notation, Notation.CSS) | equal(notation, Notation.KEYED)
    alpha_is_unit = (colour.alpha.has_point > 0) | (unit & (alpha < 255)) | (is_css & (alpha <= 1))
    require(
        invert(equal(alpha, 1.0) & equal(notation, Notation.TRIPLE)) | alpha_is_unit | bool(from_),
        "an alpha of 1 may be opaque, or a byte that is nearly clear: write 1.0, or say --from rgb",
    )
    require(invert(alpha_is_unit) | _is_unit(alpha), "alpha {} is not within 0 to 1", alpha)
    alpha = where(alpha_is_unit, round_half_up(alpha * 255), alpha)
    for byte in *channels, alpha:
        is_byte = (byte >= 0) & (byte <= 255) & is_whole(byte)
        require(is_byte, "channel {} is not a whole number from 0 to 255", byte)
    return ColourForms(
        _rgb=channels,
        _alpha=alpha,
        _given=numbers,
        _floats=floats,
        _in_floats=unit,
        _is_linear=is_linear,
        _is_hsv=is_hsv,
    )


def _is_unit(x: Number) -> Truth:
    return (x >= 0) & (x <= 1)


def _looks_like_floats(colour: Colour) -> Truth:
    notation, numbers = colour.notation, colour.numbers
    small = (notation >= Notation.TRIPLE) & (notation < Notation.BYTES)
    small = small & _is_unit(numbers.x) & _is_unit(numbers.y) & _is_unit(numbers.z)
    is_unitys = equal(notation, Notation.KEYED) & _is_unit(colour.alpha.value)
    shows_floats = (colour.points > 0) | is_unitys
    return (notation >= Notation.FLOATS) | (small & shows_floats)


def _require_one_reading(colour: Colour, in_floats: Truth, engine: Space) -> None:
    notation, numbers = colour.notation, colour.numbers
    require(
        invert(colour.has_six_digits),
        "{0} may be hex or an index: say --from hex or --from index, or write #{0}",
        numbers.x,
    )
    is_full_or_empty = colour.is_zeros_and_ones
    has_byte_alpha = (colour.has_alpha > 0) & (colour.alpha.value > 1)
    is_settled = in_floats | numbers.is_zero() | has_byte_alpha
    require(
        invert(colour.has_no_scale & is_full_or_empty) | is_settled,
        "{0} may be bytes, which are nearly black, or channels from 0 to 1: say --from rgb or "
        "--from float, or write Color32({0}) or Color({0})",
        numbers,
    )
    is_blenders = equal(notation, Notation.BLENDER)
    if engine.name == "blender":
        is_blenders = is_blenders | colour.has_no_scale | equal(notation, Notation.FLOATS)
    require(
        invert(is_blenders & in_floats) | is_full_or_empty,  # 0 and 1 are the same in both.
        "in Blender, {} may be linear light or sRGB: say --from linear or --from float",
        numbers,
    )


def _unpacked(packed: Number, used: Truth, red_highest: bool) -> Vec:
    fits = (packed >= 0) & (packed <= LARGEST_INDEX) & is_whole(packed)
    message = "{} is not a colour index, which is a whole number from 0 to {}"
    require(invert(used) | fits, message, packed, LARGEST_INDEX)
    high, upper = floor(packed / 65536), floor(packed / 256)
    low, middle = packed - 256 * upper, upper - 256 * high
    return Vec(high, middle, low) if red_highest else Vec(low, middle, high)


def _checked(numbers: Vec, used: Truth, is_hsv: Truth, is_hsl: Truth) -> Vec:
    """Check the channels' range, wrap a hue into [0, 360), and convert HSL to HSV."""
    for channel in where(is_hsv, 0.0, numbers.x), numbers.y, numbers.z:
        require(invert(used) | _is_unit(channel), "channel {} is not within 0 to 1", channel)
    if not anywhere(is_hsv):
        return numbers
    hue, saturation, level = numbers
    half_chroma = saturation * minimum(level, 1 - level)
    value = level + half_chroma
    hsv = Vec(heading_of(hue), saturation, level)
    hsv = hsv.unless(is_hsl, Vec(hsv.x, divide(2 * half_chroma, value), value))
    return numbers.unless(is_hsv, hsv)


def _in_srgb(numbers: Vec, is_linear: Truth, is_hsv: Truth) -> Vec:
    floats = numbers
    if anywhere(is_linear):
        floats = floats.unless(is_linear, numbers.each(encoded))
    if anywhere(is_hsv):
        hue, saturation, value = numbers
        # Each channel is full within 60° of its own hue, and fades over the next 60°.
        gaps = Vec(180 - absolute(hue - 180), absolute(hue - 120), absolute(hue - 240))
        faded = gaps.each(lambda gap: value * (1 - saturation * clamped(gap / 60 - 1, 0.0, 1.0)))
        floats = floats.unless(is_hsv, faded)
    return floats


def encoded(light: Number) -> Number:
    """Encode a channel of linear light as sRGB."""
    curve = 1.055 * power(light, 1 / 2.4) - 0.055
    return where(light <= 0.0031308, 12.92 * light, where(light < 1, curve, 1.0))
