"""Expressions."""

from __future__ import annotations

from gmcalc.core.formula import formula
from gmcalc.core.kinds import Either, RowNumber

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.formulas.expression.program import Expression


@formula(
    also=["expression", "evaluate", "Floats & Integers", "integer division"],
    examples={
        "'4/3*2' --int": "2",
        "'distance((0,0), p) * 2' p=3,4": "10",
        "'jump(3.5, 0.4).gravity / 2'": "21.875",
    },
)
def calc(expression: Expression, *, int_: bool = False, row: RowNumber = 0.0) -> Either:
    """Work out an expression: the glue between commands.

    It has + - * / % ^, brackets, vectors (1,2,3), pi, tau, @column and @{Any Name}; sqrt, abs,
    floor, ceil, round, exp, log, sin, cos, tan, asin, acos, atan and atan2, in degrees; and every
    numeric command, as angle_diff(a, b) or jump(3.5, 0.4).velocity. round takes halves away from
    zero, and % has the divisor's sign.

    Args:
        expression: The expression, in quotes. NAME=VALUE after it gives a name a constant, a
            column, - or a range.
        int_: Fusion's arithmetic: whole ÷ whole truncates, and 3.0 is not whole.
    """
    return expression.value(int_, row)
