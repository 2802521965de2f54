"""Trigonometry in degrees, exact at right angles."""

import math

from gmcalc.values.decimals import FEW_ULP, as_whole, snapped
from gmcalc.values.numbers import (
    Number,
    absolute,
    anywhere,
    atan2_radians,
    cos_radians,
    equal,
    floor,
    fmod,
    is_whole,
    redo_where,
    rint,
    sign,
    sin_radians,
    where,
)

TAU_REMAINDER = 2.4492935982947064e-16  # This is 2π minus math.tau.


def to_radians(degrees: Number) -> Number:
    return degrees / 180 * math.pi


def to_degrees(radians: Number) -> Number:
    return radians / math.pi * 180


def degrees_of(radians: Number, periodic: bool) -> Number:
    """Convert a user's angle to degrees. Within a few ulp of a right angle, the result is exact.

    If the angle is periodic, whole turns are dropped first, since converting them would lose
    digits.
    """
    half_turns = snapped(radians / math.pi)
    is_right = is_whole(2 * half_turns) & (absolute(radians) < 1e6)
    if periodic and anywhere(absolute(radians) > math.tau):
        rest = fmod(radians, math.tau)
        rest = rest - (radians - rest) / math.tau * TAU_REMAINDER
        radians = redo_where(
            absolute(radians) > 1e15, rest, lambda x: math.atan2(math.sin(x), math.cos(x)), radians
        )
    return where(is_right, 180 * half_turns, to_degrees(radians))


def sin_cos(degrees: Number) -> tuple[Number, Number]:
    """Return the sine and cosine. Multiples of 30 and 45 degrees give the nearest double."""
    if type(degrees) is float and not degrees:  # Most Euler angles are 0.
        return 0.0, 1.0
    if anywhere(absolute(degrees) > 1e9):
        degrees = fmod(degrees, 360.0)
    quarters = rint(degrees / 90)
    rest = degrees - 90 * quarters
    sine, cosine = sin_radians(to_radians(rest)), cos_radians(to_radians(rest))
    for angle, exact_sine, exact_cosine in (30, 0.5, 0.75**0.5), (45, 0.5**0.5, 0.5**0.5):
        if anywhere(there := equal(absolute(rest), angle)):
            sine = where(there, sign(rest) * exact_sine, sine)
            cosine = where(there, exact_cosine, cosine)
    halves = floor(quarters / 2)
    # Each quarter turn swaps the two and negates one. On arrays, multiplying is faster than
    # `where`.
    odd = quarters - 2 * halves
    even = 1 - odd
    flip = 1 - 2 * (halves - 2 * floor(halves / 2))
    return flip * (even * sine + odd * cosine), flip * (even * cosine - odd * sine)


def atan2(y: Number, x: Number) -> Number:
    """Return the direction of (x, y) in [-180, 180], or 0 for the origin. -0.0 counts as 0."""
    return to_degrees(atan2_radians(y + 0.0, x + 0.0))


def shortest_turn(start: Number, end: Number) -> Number:
    """Return `end - start` in (-180, 180], for angles of any size."""
    scale, (start, end, circle) = as_whole(start, end, 360.0)
    turn = fmod(end, circle) - fmod(start, circle)
    turn = (turn - circle * rint(turn / circle)) / scale
    return where(absolute(turn) >= 180 * (1 - FEW_ULP), 180.0, turn)
