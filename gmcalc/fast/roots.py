"""Real roots of many polynomials at once, in floats, with a proof for each row.

Closed forms give all the complex roots z, and Weierstrass's corrections
W = p(z) / (a·∏(z − others)) improve them. If every |W|, with the error of computing it, is small
beside the gaps between the z, then each z has exactly one root near it, within about |W|. A z on
the real axis then stands for a real root, and any other for a complex one. Rows without that proof
go to the exact method.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gmcalc.fast.arrays import Floats, Mask
from gmcalc.formulas.roots.exact import exact_roots, polished
from gmcalc.types.lists import MOST_ROOTS
from gmcalc.values.numbers import EPSILON, Number

Complexes: TypeAlias = NDArray[np.complex128]

TOLERANCE = 9e-13  # Results are promised to 1e-12, and the rest is a margin for printing.
SEPARATION = 1e-4  # Corrections must be below this share of the gaps between roots.
POLISHABLE = 1e-9  # From this relative error, with that separation, one Newton step is enough.
ORDINARY = 1e30  # Within this factor of 1, no product overflows or underflows.


def bulk_roots(coefficients: Sequence[Number]) -> tuple[Floats, Floats, Mask]:
    """Return the roots, their multiplicities, and a mask of the rows whose roots fit in doubles.

    The roots and multiplicities have the shape (4, rows), and are padded with NaN.
    """
    table: Floats = np.array(np.broadcast_arrays(*coefficients), dtype=np.float64)
    length, count = table.shape
    roots = np.full((MOST_ROOTS, count), np.nan)
    error = np.full(count, np.inf)
    nonzero = table != 0
    usable = np.isfinite(table).all(axis=0) & nonzero.any(axis=0)
    # Leading zeros lower the degree, and each trailing one is a root at exactly 0.
    leading, trailing = nonzero.argmax(axis=0), nonzero[::-1].argmax(axis=0)
    forms = np.where(usable, leading * length + trailing, length**2)
    for form in np.flatnonzero(np.bincount(forms)[: length**2]):
        rows = slice(None) if (forms == form).all() else np.flatnonzero(forms == form)
        first, zeros = divmod(int(form), length)
        found, error[rows] = _approximate(table[first : length - zeros, rows])
        if zeros:
            found = [*found, np.zeros(1)]
        for place, root in enumerate(_ascending(found)):
            roots[place, rows] = root
    multiplicities = np.where(roots == 0, trailing, roots * 0 + 1)

    rough = np.flatnonzero((error > TOLERANCE) & (error <= POLISHABLE))
    if len(rough):
        pairs = zip(table.T[rough].tolist(), roots.T[rough].tolist(), strict=True)
        roots.T[rough] = [polished(*pair) for pair in pairs]
    in_range = np.ones(count, bool)
    for row in np.flatnonzero(usable & ~(error <= POLISHABLE)):
        roots[:, row] = multiplicities[:, row] = np.nan
        try:
            for place, exact in enumerate(exact_roots(table[:, row].tolist())):
                roots[place, row], multiplicities[place, row] = exact
        except OverflowError:
            in_range[row] = False
    return roots, multiplicities, in_range


def _approximate(table: Floats) -> tuple[list[Floats], Floats]:
    """Return each root (NaN if complex) and a bound on the relative error (inf if unproven)."""
    degree = len(table) - 1
    if not degree:
        return [], np.zeros(table.shape[1])
    guesses = _CLOSED_FORMS[degree](*(table[1:] / table[0]))
    real = [guess.imag == 0 for guess in guesses]
    for _ in range(2):
        guesses = [
            z - _horner(table, z) / spread
            for z, spread in zip(guesses, _spreads(table[0], guesses), strict=True)
        ]
        for z, on_axis in zip(guesses, real, strict=True):
            z.imag[on_axis] = 0

    sizes = np.abs(table)
    radii = [
        _residual_bound(table, sizes, z) / np.abs(spread)
        for z, spread in zip(guesses, _spreads(table[0], guesses), strict=True)
    ]
    proven = ((sizes < ORDINARY) & ((sizes > 1 / ORDINARY) | (sizes == 0))).all(axis=0)
    for i, j in combinations(range(degree), 2):
        proven &= radii[i] + radii[j] < SEPARATION * np.abs(guesses[i] - guesses[j])
    error = np.zeros(table.shape[1])
    for z, on_axis, radius in zip(guesses, real, radii, strict=True):
        proven &= on_axis | (4 * degree * radius < np.abs(z.imag))
        error = np.maximum(error, np.where(on_axis, 1.01 * radius / np.abs(z.real), 0.0))
    roots = [np.where(on_axis, z.real, np.nan) for z, on_axis in zip(guesses, real, strict=True)]
    return roots, np.where(proven, error, np.inf)


def _horner(table: Floats, z: Complexes) -> Complexes:
    value: Complexes = table[0] * z + table[1]
    for coefficient in table[2:]:
        value *= z
        value.real += coefficient
    return value


def _spreads(leading: Floats, guesses: list[Complexes]) -> list[Any]:
    """Return, for each guess, the leading coefficient times its differences from the others."""
    spreads: list[Any] = [leading if i % 2 == 0 else -leading for i in range(len(guesses))]
    for i, j in combinations(range(len(guesses)), 2):
        gap = guesses[i] - guesses[j]
        spreads[i], spreads[j] = spreads[i] * gap, spreads[j] * gap
    return spreads


def _residual_bound(table: Floats, sizes: Floats, z: Complexes) -> Floats:
    """Return a bound on |p(z)|, with Horner's running error and half an ulp in each coefficient.

    Complex arithmetic may err by a small factor more, which SEPARATION allows for.
    """
    size = np.abs(z)
    value, doubt = table[0] + 0j, 2 * sizes[0]
    for coefficient, coefficient_size in zip(table[1:], sizes[1:], strict=True):
        value *= z
        value.real += coefficient
        residual = np.abs(value.real) + np.abs(value.imag)
        doubt = doubt * size + (2 * residual + coefficient_size)
    bound: Floats = residual + EPSILON / 2 * doubt
    return bound


def _ascending(roots: list[Floats]) -> list[Floats]:
    """Sort the roots within each row, with NaN last."""
    for i, j in combinations(range(len(roots)), 2):
        roots[i], roots[j] = np.fmin(roots[i], roots[j]), np.maximum(roots[i], roots[j])
    return roots


def _linear(b: Floats) -> list[Complexes]:
    return [-b.astype(np.complex128)]


def _quadratic(b: Floats, c: Floats) -> list[Complexes]:
    middle = -b / 2
    discriminant = middle * middle - c
    reach = np.sqrt(np.abs(discriminant))
    real = discriminant >= 0
    larger = middle + np.copysign(reach, middle)
    first, second = np.empty((2, len(b)), np.complex128)
    first.real, second.real = np.where(real, larger, middle), np.where(real, c / larger, middle)
    first.imag = np.where(real, 0.0, reach)
    second.imag = -first.imag
    return [first, second]


def _greatest_cubic_root(b: Floats, c: Floats, d: Floats) -> Floats:
    q, r = (b * b - 3 * c) / 9, (b * (2 * b * b - 9 * c) + 27 * d) / 54
    excess, radius = r * r - q * q * q, np.sqrt(np.abs(q))
    of_three = 2 * radius * np.cos(np.arccos(np.clip(-r / (radius * q), -1, 1)) / 3)
    cube = -np.copysign(np.cbrt(np.abs(r) + np.sqrt(np.abs(excess))), r)
    x: Floats = np.where(excess < 0, of_three, cube + q / cube) - b / 3
    step = (((x + b) * x + c) * x + d) / ((3 * x + 2 * b) * x + c)
    return np.where(np.isfinite(step), x - step, x)


def _cubic(b: Floats, c: Floats, d: Floats) -> list[Complexes]:
    x = _greatest_cubic_root(b, c, d)
    return [x.astype(np.complex128), *_quadratic(b + x, -d / x)]


def _quartic(b: Floats, c: Floats, d: Floats, e: Floats) -> list[Complexes]:
    """Use Ferrari's method. The resolvent's greatest root is the sum of two factors' constants."""
    y = _greatest_cubic_root(-c, b * d - 4 * e, e * (4 * c - b * b) - d * d)
    slopes, constants, product = b * b / 4 - c + y, y * y / 4 - e, b * y / 4 - d / 2
    # Of the two square roots, take the one with less cancellation and divide for the other.
    by_slopes = slopes * (y * y / 4 + np.abs(e)) > constants * (b * b / 4 + np.abs(c) + np.abs(y))
    root = np.sqrt(np.abs(np.where(by_slopes, slopes, constants)))
    slope, constant = np.where(by_slopes, (root, product / root), (product / root, root))
    return [
        *_quadratic(b / 2 + slope, y / 2 + constant),
        *_quadratic(b / 2 - slope, y / 2 - constant),
    ]


_CLOSED_FORMS: dict[int, Callable[..., list[Complexes]]] = {
    1: _linear,
    2: _quadratic,
    3: _cubic,
    4: _quartic,
}
