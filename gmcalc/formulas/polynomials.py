"""Polynomials."""

from __future__ import annotations

from gmcalc.commands.formula import formula
from gmcalc.core.record import Record
from gmcalc.formulas.roots.real_roots import real_roots
from gmcalc.types.annotations import Counts, RootList, Tally
from gmcalc.values.checks import no_answer_if, require, shown
from gmcalc.values.numbers import Number, equal, invert, is_zero, where
from gmcalc.values.vec import Vec


class Roots(Record, main="roots"):
    """The real roots of a polynomial.

    Attributes:
        roots: The distinct real roots, in ascending order.
        count: The number of distinct real roots.
        multiplicities: The number of times that each root occurs.
    """

    roots: RootList
    count: Tally
    multiplicities: Counts


def _equation(*coefficients: float) -> str:
    powers = ["x⁴", "x³", "x²", "x", ""][-len(coefficients) :]
    terms = [
        f"{'−' if factor < 0 else '+'} {'' if abs(factor) == 1 and x else shown(abs(factor))}{x}"
        for factor, x in zip(coefficients, powers, strict=True)
        if factor
    ]
    first = terms[0].replace(" ", "").removeprefix("+")
    return " ".join([first, *terms[1:], "= 0"])


@formula(
    headline=6,
    also=["SolveQuadric", "SolveCubic", "SolveQuartic", "quadratic", "roots"],
    repeats=(2, 5),
    takes_equation=True,
    caption=_equation,
    examples={
        "1 -3 2": "1 2",
        "1 -0.2 0.01 -f roots,multiplicities": "0.1 2",
        "'h = g*t^2/2' h=20 g=10": "-2 2",
    },
)
def solve(*coefficient: Number) -> Roots:
    """The real roots of a polynomial, up to degree 4.

    Decimals are treated exactly as you type them, so 0.1 is one tenth. The number of roots is
    exact, and each root is accurate to 1e-12. Leading zeros lower the degree. If there is no real
    root, there is no answer. Instead of coefficients, you can give an equation in one unknown,
    followed by NAME=VALUE for each other name in it. The equation is expanded exactly, and 2x means
    2*x.

    Args:
        coefficient: Two to five coefficients, highest power first: 1 -3 2 is x² − 3x + 2.
    """
    require(
        invert(Vec.of(coefficient).is_zero()),
        "every coefficient is zero, so every number is a root",
    )
    roots, multiplicities = real_roots(coefficient)
    count: Number = 0.0
    for root in roots:
        count = count + where(equal(root, root), 1.0, 0.0)
    no_answer_if(is_zero(count), "no real root")
    return Roots(roots=roots, count=count, multiplicities=multiplicities)
