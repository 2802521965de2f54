"""Rotations as unit quaternions x, y, z, w.

An order such as `zxy` names the fixed axes in the order in which Euler angles are applied.
"""

from __future__ import annotations

from gmcalc.values.checks import require
from gmcalc.values.decimals import FEW_ULP, clean_sum
from gmcalc.values.labelled_angles import as_written_in
from gmcalc.values.numbers import Number, absolute, hypot, invert, is_zero, rint, sign, where
from gmcalc.values.space import Space, along_axes, onto_axes
from gmcalc.values.trig import atan2, sin_cos
from gmcalc.values.vec import Vec

# Within this many radians of a pole, 15 printed digits can't tell the outer angles apart.
POLE = 2e-14
# Rounding moves an angle that is read back from a quaternion by up to this many degrees.
ANGLE_NOISE = 1.5e-13


class Quat(Vec):
    """A rotation. As an operand, it is four numbers that are known to be x, y, z and w."""

    __slots__ = ()

    @classmethod
    def from_written(cls, written: Vec, space: Space) -> Quat:
        """Return the rotation for three Euler angles, or for a quaternion of any length."""
        if len(written) == 4:
            require(invert(written.is_zero()), "a quaternion of zero length is no rotation")
            if isinstance(written, Quat):  # Keep its class, which may name its engine.
                return written.of(written.unit())
            order = space.quaternion_order
            return cls.of(Vec.of([written[order.index(axis)] for axis in "xyzw"]).unit())
        if type(written) is not Vec:
            written = as_written_in(space, written)
        angles = onto_axes(written, space.euler_axes)
        first, second, third = (
            _about_axis(index, angles[index]) for index in map("xyz".index, space.euler_order)
        )
        return first.then(second).then(third)

    @classmethod
    def about(cls, axis: Vec, degrees: Number) -> Quat:
        """Return a rotation about a unit axis."""
        sine, cosine = sin_cos(degrees / 2)
        return cls(*(axis * sine), cosine)

    @property
    def xyz(self) -> Vec:
        return Vec.of(self[:3])

    def then(self, later: Quat) -> Quat:
        """Return this rotation followed by another, which is the product `later * self`."""
        (x, y, z, w), (a, b, c, d) = later, self
        return Quat(
            _sum_of_products((w, a), (x, d), (y, c), (-z, b)),
            _sum_of_products((w, b), (y, d), (z, a), (-x, c)),
            _sum_of_products((w, c), (z, d), (x, b), (-y, a)),
            _sum_of_products((w, d), (-x, a), (-y, b), (-z, c)),
        )

    def inverse(self) -> Quat:
        return Quat(*-self.xyz, self.w)

    def canonical(self) -> Quat:
        """Return whichever of q and -q has a positive first non-zero component, in wxyz order."""
        leading = self.z
        for component in self.y, self.x, self.w:
            leading = where(is_zero(component), leading, component)
        return Quat.of((self * sign(leading)).each(_exact_at_halves))

    def rows(self) -> tuple[Vec, Vec, Vec]:
        """Return the rotation matrix. Multiples of 90 degrees give exactly 0 and ±1."""
        x, y, z, w = self
        xx, yy, zz, ww = x * x, y * y, z * z, w * w
        xy, xz, yz, wx, wy, wz = 2 * x * y, 2 * x * z, 2 * y * z, 2 * w * x, 2 * w * y, 2 * w * z
        return (
            Vec(_entry(ww + xx, -yy - zz), _entry(xy, -wz), _entry(xz, wy)),
            Vec(_entry(xy, wz), _entry(ww + yy, -xx - zz), _entry(yz, -wx)),
            Vec(_entry(xz, -wy), _entry(yz, wx), _entry(ww + zz, -xx - yy)),
        )

    def apply(self, vector: Vec) -> Vec:
        return Vec.of(
            [_sum_of_products(*zip(row, vector, strict=True)) for row in self.rows()],
        )

    def axis(self) -> Vec:
        """Return the unit axis of a canonical quaternion, or zero for the identity."""
        return self.xyz.unit()

    def angle(self) -> Number:
        """Return the angle of rotation, from 0 to 180 degrees."""
        size = self.xyz.length()
        return _tidy(2 * atan2(size, absolute(self.w)), size)

    def euler(self, space: Space) -> Vec:
        """Return the Euler angles.

        The second one applied is in [-90, 90], and the others are in (-180, 180]. At a pole the
        first one applied is 0. The outer angles come from their half sum and half difference, which
        keeps them consistent with each other near a pole.
        """
        i, j, k = ("xyz".index(axis) for axis in space.euler_order)
        parity = 1.0 if (j - i) % 3 == 1 else -1.0
        a, b = self.w - self[j], self[i] + self[k] * parity
        c, d = self.w + self[j], self[k] * parity - self[i]
        below, above = hypot(a, b), hypot(c, d)
        half_sum, half_difference = atan2(b, a), atan2(d, c)
        half_sum = where(below < POLE, half_difference, half_sum)
        half_difference = where(above < POLE, half_sum, half_difference)
        sine = 2 * clean_sum(self.w * self[j], -self[i] * self[k] * parity)
        middle = atan2(sine, where((below < POLE) | (above < POLE), 0.0, below * above))
        angles = {
            i: half_sum - half_difference,
            j: middle,
            k: (half_sum + half_difference) * parity,
        }
        size = self.xyz.length()
        written = along_axes(Vec.of([angles[axis] for axis in range(3)]), space.euler_axes)
        return Vec.of([_signed(_tidy(angle, size)) for angle in written])


class UnrealQuat(Quat):
    """A rotation in Unreal's own spelling."""

    __slots__ = ()
    spelled_for = "unreal"


class BlenderQuat(Quat):
    """A rotation in Blender's own spelling."""

    __slots__ = ()
    spelled_for = "blender"


IDENTITY = Quat(0.0, 0.0, 0.0, 1.0)


def _about_axis(index: int, degrees: Number) -> Quat:
    sine, cosine = sin_cos(degrees / 2)
    return Quat(*[sine if axis == index else 0.0 for axis in range(3)], cosine)


def _sum_of_products(*pairs: tuple[Number, Number]) -> Number:
    """Sum the products. Those with a constant 0 are skipped, since Euler angles give many."""
    terms = [a * b for a, b in pairs if (a != 0) is not False and (b != 0) is not False]
    if len(terms) < 2:
        return terms[0] if terms else 0.0
    return clean_sum(*terms)


def _entry(a: Number, b: Number) -> Number:
    return _exact_at_halves(clean_sum(a, b))


def _exact_at_halves(x: Number) -> Number:
    """Snap to ±1 or ±0.5, to remove the rounding error of a product of square roots."""
    if type(x) is float and abs(x) < 0.25:  # This is a fast path.
        return x
    half = rint(2 * x) / 2
    return where(absolute(x - half) <= 2 * FEW_ULP * absolute(half), half, x)


def _tidy(degrees: Number, size: Number) -> Number:
    """Snap to a thousandth of a degree within rounding error, which is less for a small `size`."""
    round_number = rint(degrees * 1000) / 1000
    return where(absolute(degrees - round_number) <= ANGLE_NOISE * size, round_number, degrees)


def _signed(degrees: Number) -> Number:
    return where(degrees > 180, degrees - 360, where(degrees <= -180, degrees + 360, degrees))
