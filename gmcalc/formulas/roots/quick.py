"""A fast path for ordinary polynomials: guess the roots in floats, and prove them in integers.

The discriminant gives the number of real roots. If the sign changes within half an ulp of that many
different doubles, then those doubles are the correctly rounded roots.
"""

import math
from collections.abc import Callable

TRIES = 3


def quick_roots(polynomial: list[int]) -> list[float] | None:
    """Return the real roots, or None if one is repeated or a guess could not be proven."""
    if len(polynomial) not in METHODS:
        return None
    root_count, closed_form = METHODS[len(polynomial)]
    if not (count := root_count(*polynomial)):
        return None if count is None else []
    try:
        guesses = closed_form(*[each / polynomial[0] for each in polynomial[1:]])
        roots = {_proven(polynomial, guess) for guess in guesses}
    except (ArithmeticError, ValueError):
        return None
    return list(roots) if len(roots) == count else None


def _proven(polynomial: list[int], guess: float) -> float:
    """Return the double nearest to a root near the guess. Raises ValueError if none is found."""
    fraction, exponent = math.frexp(guess)
    units = int(fraction * 2**53)
    lifted = [each << (54 - exponent) * power for power, each in enumerate(polynomial)]
    for _ in range(TRIES):
        low, high, below, above = 2 * units - 1, 2 * units + 1, 0, 0
        for coefficient in lifted:
            below, above = below * low + coefficient, above * high + coefficient
        # At a power of two, and among the subnormals, the ulp has a different size.
        if below * above < 0 and 2**52 < abs(units) < 2**53 and exponent > -1000:
            return math.ldexp(units, exponent - 53)
        units -= round((above + below) / (2 * (above - below)))
    raise ValueError


def _quadratic_count(a: int, b: int, c: int) -> int | None:
    discriminant = b * b - 4 * a * c
    return (2 if discriminant > 0 else 0) if discriminant else None


def _cubic_count(a: int, b: int, c: int, d: int) -> int | None:
    discriminant = 4 * (b * b - 3 * a * c) ** 3 - (2 * b**3 - 9 * a * b * c + 27 * a * a * d) ** 2
    return (3 if discriminant > 0 else 1) if discriminant else None


def _quartic_count(a: int, b: int, c: int, d: int, e: int) -> int | None:
    i = c * c - 3 * b * d + 12 * a * e
    j = c * (2 * c * c - 9 * b * d - 72 * a * e) + 27 * (b * b * e + a * d * d)
    discriminant = 4 * i**3 - j * j
    if discriminant <= 0:
        return 2 if discriminant else None
    p = 8 * a * c - 3 * b * b
    return 4 if p < 0 and 16 * a * a * i < p * p else 0


def _quadratic(b: float, c: float) -> list[float]:
    if (discriminant := b * b / 4 - c) <= 0:
        return []
    larger = -b / 2 - math.copysign(math.sqrt(discriminant), b)
    return [larger, c / larger]


def _cubic(b: float, c: float, d: float) -> list[float]:
    """Return the real roots, with the greatest first."""
    q, r = (b * b - 3 * c) / 9, (b * (2 * b * b - 9 * c) + 27 * d) / 54
    if (excess := r * r - q**3) < 0:
        angle = math.acos(-r / q**1.5)
        return [2 * q**0.5 * math.cos((angle + turn * math.tau) / 3) - b / 3 for turn in range(3)]
    cube = -math.copysign(math.cbrt(abs(r) + excess**0.5), r)
    return [cube + q / cube - b / 3]


def _quartic(b: float, c: float, d: float, e: float) -> list[float]:
    """Return the real roots by Ferrari's method, which splits the quartic into two quadratics."""
    y = _cubic(-c, b * d - 4 * e, e * (4 * c - b * b) - d * d)[0]
    slope = math.sqrt(abs(b * b / 4 - c + y))
    constant = math.copysign(math.sqrt(abs(y * y / 4 - e)), b * y - 2 * d)
    return _quadratic(b / 2 + slope, y / 2 + constant) + _quadratic(b / 2 - slope, y / 2 - constant)


METHODS: dict[int, tuple[Callable[..., int | None], Callable[..., list[float]]]] = {
    3: (_quadratic_count, _quadratic),
    4: (_cubic_count, _cubic),
    5: (_quartic_count, _quartic),
}
