"""Correctly rounded real roots, in integer arithmetic.

A polynomial here is a list of integers, highest power first, with no leading zero.
"""

import math
import sys
from collections.abc import Sequence
from typing import TypeAlias

from gmcalc.formulas.roots.quick import quick_roots
from gmcalc.values.decimals import as_integers

Polynomial: TypeAlias = list[int]


def exact_roots(coefficients: Sequence[float]) -> list[tuple[float, int]]:
    """Return each distinct real root of the coefficients' decimal forms, with its multiplicity.

    Raises OverflowError if a root is too large or too small for a double.
    """
    polynomial = _primitive(as_integers(*coefficients)[1])
    zeros = 0
    while polynomial and not polynomial[-1]:
        polynomial.pop()
        zeros += 1
    roots = [(0.0, zeros)] if zeros else []
    if (simple := quick_roots(polynomial)) is not None:
        return sorted(roots + [(root, 1) for root in simple])
    for chain, multiplicity in _square_free_chains(polynomial):
        roots += [(root, multiplicity) for root in _positive_roots(chain)]
        roots += [(-root, multiplicity) for root in _positive_roots(_mirrored(chain))]
    return sorted(roots)


def polished(coefficients: Sequence[float], roots: Sequence[float]) -> list[float]:
    """Improve nearly correct roots by one Newton step on the exact residual. NaN stays NaN."""
    polynomial = as_integers(*coefficients)[1]
    return [root if math.isnan(root) else root - _newton(polynomial, root)[1] for root in roots]


def _square_free_chains(polynomial: Polynomial) -> list[tuple[list[Polynomial], int]]:
    """Return the Sturm chain and the multiplicity of each square-free factor."""
    if len(polynomial) < 2:
        return []
    chain = _sturm_chain(polynomial)
    repeated = chain[-1]
    if len(repeated) == 1:
        return [(chain, 1)]
    chains = []
    distinct = _divide(polynomial, repeated)[0]
    for multiplicity in range(1, len(polynomial)):
        still_repeated = _remainders(distinct, repeated)[-1]
        factor = _divide(distinct, still_repeated)[0]
        if len(factor) > 1:
            chains.append((_sturm_chain(factor), multiplicity))
        distinct, repeated = still_repeated, _divide(repeated, still_repeated)[0]
    return chains


def _sturm_chain(polynomial: Polynomial) -> list[Polynomial]:
    degree = len(polynomial) - 1
    derivative = [(degree - i) * coefficient for i, coefficient in enumerate(polynomial[:-1])]
    return _remainders(polynomial, derivative)


def _remainders(first: Polynomial, second: Polynomial) -> list[Polynomial]:
    """Return Euclid's sequence with negated remainders. It ends in the greatest common divisor."""
    chain = [first, second]
    while len(chain[-1]) > 1 and (remainder := _divide(chain[-2], chain[-1])[1]):
        chain.append([-coefficient for coefficient in remainder])
    return chain


def _divide(dividend: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
    """Return the quotient and the remainder, each times some positive number."""
    scale = abs(divisor[0]) ** max(len(dividend) - len(divisor) + 1, 0)
    rest = [coefficient * scale for coefficient in dividend]
    quotient = []
    while len(rest) >= len(divisor):
        quotient.append(factor := rest[0] // divisor[0])
        for i, coefficient in enumerate(divisor):
            rest[i] -= factor * coefficient
        del rest[0]
    return _primitive(quotient), _primitive(rest)


def _primitive(coefficients: list[int]) -> Polynomial:
    common = math.gcd(*coefficients)
    if not common:
        return []
    while not coefficients[0]:
        del coefficients[0]
    return [coefficient // common for coefficient in coefficients]


def _mirrored(chain: list[Polynomial]) -> list[Polynomial]:
    """Return the Sturm chain of p(−x).

    Every second member is also negated. Without that, a root exactly at the end of an interval
    would be counted in the next one.
    """
    return [
        [-each if (place + len(member) - 1 - i) % 2 else each for i, each in enumerate(member)]
        for place, member in enumerate(chain)
    ]


def _value(polynomial: Polynomial, numerator: int, shift: int) -> int:
    """Return the value at numerator/2**shift, times a positive number."""
    total = lift = 0
    for coefficient in polynomial:
        total = total * numerator + (coefficient << lift)
        lift += shift
    return total


def _dyadic(x: float) -> tuple[int, int]:
    numerator, denominator = x.as_integer_ratio()
    return numerator, denominator.bit_length() - 1


def _halfway(low: float, high: float) -> tuple[int, int]:
    (a, a_shift), (b, b_shift) = _dyadic(low), _dyadic(high)
    return (a << b_shift) + (b << a_shift), a_shift + b_shift + 1


def _sign_changes(values: list[int]) -> int:
    signs = [value < 0 for value in values if value]
    return len([i for i in range(1, len(signs)) if signs[i] != signs[i - 1]])


def _changes_at(chain: list[Polynomial], point: tuple[int, int]) -> int:
    numerator, shift = point
    return _sign_changes([_value(member, numerator, shift) for member in chain])


def _positive_roots(chain: list[Polynomial]) -> list[float]:
    polynomial = chain[0]
    at_zero = _sign_changes([member[-1] for member in chain])
    at_infinity = _sign_changes([member[0] for member in chain])
    if at_zero == at_infinity:
        return []
    upper, lower = _bound_exponent(polynomial), -_bound_exponent(polynomial[::-1])
    high = 2.0**upper if upper < sys.float_info.max_exp else sys.float_info.max
    low = max(2.0 ** min(lower, sys.float_info.max_exp - 1), math.ulp(0.0))
    if max(upper, -lower) >= sys.float_info.max_exp and (
        _changes_at(chain, _dyadic(low)) != at_zero
        or _changes_at(chain, _dyadic(high)) != at_infinity
    ):
        raise OverflowError

    roots = []
    # The changes of sign at its two ends count the roots in each interval (low, high].
    intervals = [(low, at_zero, high, at_infinity)]
    while intervals:
        low, at_low, high, at_high = intervals.pop()
        count, middle = abs(at_low - at_high), _between(low, high)
        if count == 1:
            roots.append(_refined(polynomial, low, high))
        elif count and low < middle < high:
            at_middle = _changes_at(chain, _dyadic(middle))
            intervals += (low, at_low, middle, at_middle), (middle, at_middle, high, at_high)
        elif count:
            nearer_low = abs(at_low - _changes_at(chain, _halfway(low, high)))
            roots += [low] * nearer_low + [high] * (count - nearer_low)
    return roots


def _bound_exponent(polynomial: Polynomial) -> int:
    """Return an exponent e such that every root is smaller than 2**e (Fujiwara's bound)."""
    leading = polynomial[0].bit_length() - 1
    return 1 + max(
        -((leading - each.bit_length()) // i) for i, each in enumerate(polynomial) if i and each
    )


def _between(low: float, high: float) -> float:
    return math.sqrt(low) * math.sqrt(high) if high > 4 * low else low + (high - low) / 2


def _newton(polynomial: Polynomial, x: float) -> tuple[int, float]:
    """Return a number with the sign of the residual at x, and Newton's step (NaN if none)."""
    numerator, shift = _dyadic(x)
    value = slope = lift = 0
    for coefficient in polynomial:
        slope = slope * numerator + value
        value = value * numerator + (coefficient << lift)
        lift += shift
    try:
        return value, value / (slope << shift)
    except (OverflowError, ZeroDivisionError):
        return value, math.nan


def _refined(polynomial: Polynomial, low: float, high: float) -> float:
    """Return the double nearest to the only root in (low, high]."""
    at_high = _value(polynomial, *_dyadic(high))
    if not at_high:
        return high
    x = _between(low, high)
    while low < x < high:
        value, step = _newton(polynomial, x)
        if not value:
            return x
        above = (value < 0) == (at_high < 0)
        low, high = (low, x) if above else (x, high)
        guess = x - step if x - step != x else math.nextafter(x, low if above else high)
        # Far from a root Newton's steps shrink slowly, and halving the exponents is quicker.
        x = guess if low < guess < high and abs(step) < x / 5 else _between(low, high)
    numerator, shift = _halfway(low, high)
    halfway = _value(polynomial, numerator, shift)
    if not halfway:
        return numerator / (1 << shift)
    return low if (halfway < 0) == (at_high < 0) else high
