"""Totals of decimals as they were typed, so that amounts which cancel give exactly 0.

A total is kept in four parts: the rounded sum of the doubles, the rounding error of that sum, the
sum of each decimal's excess over its double, and the sum of those excesses' absolute values.
"""

from gmcalc.values.decimals import finest_scale
from gmcalc.values.numbers import Number, absolute, equal, rint, where
from gmcalc.values.steps import tidied

# The error in the sum of the excesses is below this share of their absolute values, even over
# millions of rows.
EXCESS_NOISE = 2.0**-30


def rounding_of_sum(a: Number, b: Number, total: Number) -> Number:
    """Return exactly `a + b - total`, where `total` is the rounded sum. This is Knuth's TwoSum."""
    b_part = total - a
    return (a - (total - b_part)) + (b - b_part)


def rounding_of_product(a: Number, b: Number, product: Number) -> Number:
    """Return exactly `a * b - product`, by Dekker's method."""
    (a_high, a_low), (b_high, b_low) = _halves(a), _halves(b)
    return a_low * b_low - (((product - a_high * b_high) - a_low * b_high) - a_high * b_low)


def _halves(x: Number) -> tuple[Number, Number]:
    spread = x * (2.0**27 + 1)
    high = spread - (spread - x)
    return high, x - high


def decimal_excess(x: Number, is_computed: bool) -> Number:
    """Return the short decimal that x stands for, minus x, or 0 if it stands for none.

    As with the `+` operator, a computed number stands for a nearby decimal of up to 12 digits.
    """
    if type(x) is float and x.is_integer():
        return 0.0
    decimal = tidied(x) if is_computed else x
    scale = finest_scale(absolute(decimal))
    product = decimal * scale
    whole = rint(product)
    excess = ((whole - product) - rounding_of_product(decimal, scale, product)) / scale
    return where((scale > 1) & equal(whole / scale, decimal), excess + (decimal - x), 0.0)


def decimal_total(rounded: Number, error: Number, excess: Number, excess_sizes: Number) -> Number:
    """Combine the four parts of a total into one number."""
    of_doubles = rounded + error
    total = of_doubles + (rounding_of_sum(rounded, error, of_doubles) + excess)
    return where(absolute(total) <= EXCESS_NOISE * excess_sizes, 0.0, total)
