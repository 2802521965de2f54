"""Random values."""

from __future__ import annotations

import math

from gmcalc.commands.formula import formula
from gmcalc.types.annotations import Chance, Count, NonNegative
from gmcalc.values.checks import require
from gmcalc.values.decimals import difference
from gmcalc.values.numbers import (
    EPSILON,
    Number,
    Truth,
    absolute,
    anywhere,
    divide,
    exp,
    expm1,
    invert,
    is_whole,
    is_zero,
    log,
    log1p,
    maximum,
    minimum,
    power,
    sqrt,
    where,
)

FEW = 30  # Up to this many successes or failures, the probability is a plain product.
# These limit the work, since the sum needs several terms for each standard deviation.
MOST_TRIES, MOST_VARIANCE = 1e15, 1e9


@formula(
    also=["drop rate", "probability", "binomial", "gacha", "loot", "chance"],
    examples={"50% 3": "0.875", "0.5 4 --at-least 2": "0.6875"},
)
def odds(chance: Chance, tries: NonNegative, *, at_least: Count = 1.0) -> Number:
    """The chance of at least one success in some tries.

    Use it for questions such as the chance of a loot drop in 50 kills. The tries are independent,
    so the result is 1 − (1 − chance)^tries. It stays accurate for tiny chances.

    Args:
        chance: The chance of success in one try, such as 5% or 1/200.
        tries: The number of tries. It must be a whole number if --at-least is above 1.
        at_least: The number of successes needed.
    """
    once = where(chance < 1, -expm1(tries * log1p(-chance)), where(tries > 0, 1.0, 0.0))
    once = where(is_zero(at_least), 1.0, once)
    if not anywhere(several := at_least > 1):
        return once
    require(invert(several) | is_whole(tries), "--at-least needs whole TRIES, not {}", tries)
    is_small = (tries <= MOST_TRIES) & (tries * chance * (1 - chance) <= MOST_VARIANCE)
    message = "--at-least takes up to 1e15 TRIES, with TRIES·CHANCE·(1 − CHANCE) up to 1e9"
    require(invert(several) | is_small, message)
    is_open = several & is_small & (at_least <= tries) & (chance > 0) & (chance < 1)
    settled = where(several, where((at_least <= tries) & (chance > 0), 1.0, 0.0), once)
    # Harmless numbers stand in wherever the sum is not needed.
    tail = _tail(
        where(is_open, chance, 0.5), where(is_open, tries, 1.0), where(is_open, at_least, 1.0)
    )
    return where(is_open, tail, settled)


def _tail(chance: Number, tries: Number, least: Number) -> Number:
    """Return the probability of at least `least` successes.

    The sum runs away from the mean, so that its terms shrink. For a `least` at or below the mean,
    it therefore finds the complement first.
    """
    other = difference(1.0, chance)
    is_upper = least > tries * chance
    p, q = where(is_upper, chance, other), where(is_upper, other, chance)
    count = where(is_upper, least, tries - least + 1)
    total = term = _binomial(count, tries, p, q)
    while anywhere(goes_on := term > total * (EPSILON / 64)):
        term = where(goes_on, term * (tries - count) * p / ((count + 1) * q), 0.0)
        total, count = total + term, count + 1
    return where(is_upper, total, 1 - total)


def _binomial(count: Number, tries: Number, p: Number, q: Number) -> Number:
    """Return the probability of exactly `count` successes, where q is 1 − p."""
    swaps = count > tries - count
    few, p, q = where(swaps, tries - count, count), where(swaps, q, p), where(swaps, p, q)
    many = tries - few
    product: Number = 1.0
    for index in range(1, FEW + 1):
        if anywhere(few >= index):
            product = where(few >= index, product * (many + index) / index * p, product)
    # Apply the power in two halves, since the whole may underflow before the product offsets it.
    root = where(q > 0.5, exp(many / 2 * log1p(-p)), power(q, many / 2))
    direct = where(many > 2 * FEW, product * root * root, product * power(q, many))
    if not anywhere(is_large := few > FEW):
        return direct
    return where(is_large, _by_saddle_point(maximum(few, FEW), maximum(many, FEW), p, q), direct)


def _by_saddle_point(few: Number, many: Number, p: Number, q: Number) -> Number:
    """Return the binomial probability by Loader's method, in which no large logarithms cancel."""
    tries = few + many
    excess = where(p < q, few - tries * p, tries * q - many)
    errors = _stirling_error(tries) - _stirling_error(few) - _stirling_error(many)
    deviance = _deviance(few, tries * p, excess) + _deviance(many, tries * q, -excess)
    return exp(errors - deviance) * sqrt(tries / (math.tau * few * many))


def _stirling_error(n: Number) -> Number:
    """Return log(n!) minus Stirling's approximation of it. n must be at least 30."""
    s = 1 / (n * n)
    return (1 / 12 - s * (1 / 360 - s * (1 / 1260 - s / 1680))) / n


def _deviance(count: Number, mean: Number, excess: Number) -> Number:
    """Return count·log(count/mean) − excess, where the excess is count − mean."""
    ratio = excess / (count + mean)
    is_near: Truth = absolute(ratio) < 0.3
    series: Number = 0.0
    for odd in range(33, 1, -2):
        series = (series + 1 / odd) * ratio * ratio
    far = count * log(minimum(divide(count, mean, 1e300), 1e300)) - excess
    return where(is_near, ratio * (excess + 2 * count * series), far)
