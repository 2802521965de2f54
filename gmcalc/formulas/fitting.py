"""Fitting."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, cast

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.types.annotations import Vec2
from gmcalc.values.checks import NOT_FINITE, no_answer_if, require, shown
from gmcalc.values.decimals import as_integers, clean_sum
from gmcalc.values.numbers import NAN, Number
from gmcalc.values.text import Text

Model = Literal["linear", "quadratic", "power", "exponential"]

MOST_NOISE = 1e-9  # Rounding may spoil a formula by this share of the spread of y.
LARGEST_EXPONENT = 700  # A double holds e to this power, and little more.
TOO_FAR = "x is too far from 0 for a formula in doubles: subtract {} from each x"


class Fit(Record, main="formula"):
    """A formula fitted to some points.

    Attributes:
        formula: The fitted formula in x, in a form that calc accepts.
        a: The coefficient a of the model.
        b: The coefficient b of the model.
        c: The coefficient c, which only the quadratic model has.
        r2: R², the fraction of the variance that the formula explains; 1 is a perfect fit. The
            power and exponential models measure it on the logarithms.
        max_error: The largest difference between the formula and any point's y.
    """

    formula: Text
    a: Number
    b: Number
    c: Number | None
    r2: Number
    max_error: Number


@formula(
    also=["trend line", "regression", "least squares", "LINEST", "polyfit"],
    repeats=(1, None),
    collects=True,
    examples={
        "1,2 2,4 3,5 4,9": "2.2*x - 0.5",
        "1,3 2,12 4,48 --model power -f a,b -p 3": "3.000 2.000",
    },
)
def fit(*point: Vec2, model: Model = "linear") -> Fit:
    """Fit the formula that comes nearest to some points.

    This is a least-squares fit. To fit all the rows of a table, give one point made of columns,
    such as @level,@xp; --by then fits each group separately. The power and exponential models are
    fitted to logarithms, like a spreadsheet's trend lines.

    Args:
        point: The points to fit, each as x,y.
        model: The kind of formula: linear is a·x + b, quadratic is a·x² + b·x + c, power is a·x^b,
            and exponential is a·b^x.
    """
    xs, ys = [cast(float, each.x) for each in point], [cast(float, each.y) for each in point]
    count, is_polynomial = 3 if model == "quadratic" else 2, model in ("linear", "quadratic")
    inputs = _logarithms(xs, "x", model) if model == "power" and xs else xs
    message = "no answer: the {} model needs {} points with different x"
    no_answer_if(len(set(inputs)) < count, message, model, count)
    exact, r2 = _least_squares(inputs, ys if is_polynomial else _logarithms(ys, "y", model), count)
    if is_polynomial:
        a, b, c, *_ = *map(float, exact), NAN
        # Far from 0 the terms cancel, so the formula then counts from the first x.
        noise = math.ulp(abs(a) * math.prod([max(map(abs, xs))] * (count - 1)))
        origin = min(xs) if a and noise > MOST_NOISE * (max(ys) - min(ys)) else 0.0
        shifted = _counting_from(Fraction(origin), exact)
        text = _polynomial_text(shifted, f"(x - {_numeral(origin)})" if origin else "x")
        first, second, third = [0.0, *shifted][-3:]
        fitted = [(first * (x - origin) + second) * (x - origin) + third for x in xs]
    else:
        slope, intercept = map(float, exact)
        require(abs(intercept) < LARGEST_EXPONENT or model == "power", TOO_FAR, min(xs))
        a, b, c = math.exp(intercept), slope if model == "power" else math.exp(slope), NAN
        require(a > 0 and (b > 0 or model == "power"), NOT_FINITE)
        text = f"{shown(a)}*x^{shown(b)}" if model == "power" else f"{shown(a)}*{shown(b)}^x"
        fitted = [math.exp(intercept + slope * x) for x in inputs]
    errors = [abs(float(clean_sum(y, -each))) for y, each in zip(ys, fitted, strict=True)]
    is_exact = is_polynomial and r2 == 1
    return Fit(
        formula=text, a=a, b=b, c=c, r2=float(r2), max_error=0.0 if is_exact else max(errors)
    )


def _logarithms(numbers: Sequence[float], axis: str, model: str) -> list[float]:
    require(
        min(numbers) > 0, "the {} model needs every {} above 0, not {}", model, axis, min(numbers)
    )
    return list(map(math.log, numbers))


def _least_squares(
    xs: Sequence[float], ys: Sequence[float], count: int
) -> tuple[list[Fraction], Fraction]:
    """Return the coefficients, highest power first, and R².

    The normal equations lose digits in doubles, so they are solved in whole numbers and fractions.
    """
    (x_scale, x_wholes), (y_scale, y_wholes) = as_integers(*xs), as_integers(*ys)
    sums = [sum(x**power for x in x_wholes) for power in range(2 * count - 1)]
    moments = [
        sum(x**power * y for x, y in zip(x_wholes, y_wholes, strict=True)) for power in range(count)
    ]
    rows = [
        [*map(Fraction, sums[power : power + count]), Fraction(moments[power])]
        for power in range(count)
    ]
    for place in range(count):  # The matrix is positive definite, so no pivot is 0.
        pivot = [each / rows[place][place] for each in rows[place]]
        rows = [
            [each - row[place] * part for each, part in zip(row, pivot, strict=True)]
            for row in rows
        ]
        rows[place] = pivot
    solution = [row[-1] for row in rows]
    of_mean = Fraction(moments[0] ** 2, len(ys))
    variance = sum(y * y for y in y_wholes) - of_mean
    explained = sum(each * moment for each, moment in zip(solution, moments, strict=True)) - of_mean
    coefficients = [each * x_scale**power / y_scale for power, each in enumerate(solution)]
    return coefficients[::-1], explained / variance if variance else Fraction(1)


def _counting_from(origin: Fraction, coefficients: Sequence[Fraction]) -> list[float]:
    """Return the coefficients of the same polynomial in x - origin."""
    a, b, c = [Fraction(0), *coefficients][-3:]
    shifted = [a, 2 * a * origin + b, (a * origin + b) * origin + c]
    return list(map(float, shifted[-len(coefficients) :]))


def _polynomial_text(coefficients: Sequence[float], x: str) -> str:
    powers = [f"*{x}^2", f"*{x}", ""][-len(coefficients) :]
    terms = [_numeral(each) + power for each, power in zip(coefficients, powers, strict=True)]
    return " + ".join(terms).replace("+ -", "- ").replace("- -", "+ ")


def _numeral(number: float) -> str:
    """It has all its digits, since the terms may cancel."""
    return f"{number + 0.0!r}".removesuffix(".0")
