"""Numbers and text."""

from __future__ import annotations

from gmcalc.commands.formula import formula
from gmcalc.types.annotations import Count, Each, EachOrNan, Integer, Label, Spread
from gmcalc.values import numbers
from gmcalc.values.decimals import difference
from gmcalc.values.numbers import Number, Truth, absolute, equal, is_zero, maximum, minimum, where
from gmcalc.values.text import Text, text_length, text_slice, text_where

# Unity's tolerance: a millionth of the larger value, and at least 8 of the smallest float.
RELATIVE_TOLERANCE = 1e-6
LEAST_TOLERANCE = 8 * 2.0**-149


@formula(
    also=["Approximately", "is_equal_approx", "nearly equal"],
    differs={
        "is_equal_approx": "Godot's is_equal_approx has a wider tolerance: use approx --epsilon E, "
        "where E is 1e-5·|A| but at least 1e-5."
    },
    examples={"1 1.0000001": "true", "0 1e-10": "false", "1.1 1 --epsilon 0.1": "true"},
)
def approx(a: Spread, b: Spread, *, epsilon: Number | None = None) -> Truth:
    """Whether two values are nearly equal.

    Every component must satisfy |b − a| < max(1e-6·max(|a|, |b|), 8·2⁻¹⁴⁹), as in Unity. That
    tolerance is relative, so almost nothing counts as equal to 0; use --epsilon to compare with 0.
    With --quiet, a false result gives exit status 1.

    Args:
        a: The first value.
        b: The second value.
        epsilon: Use this absolute tolerance instead. A difference of exactly this size counts as
            equal. The sign of the tolerance is ignored.
    """
    near: Truth = True
    for p, q in zip(a, b, strict=True):
        gap = absolute(difference(q, p))
        if epsilon is None:
            tolerance = maximum(
                RELATIVE_TOLERANCE * maximum(absolute(p), absolute(q)), LEAST_TOLERANCE
            )
            near = near & (gap < tolerance)
        else:
            near = near & (gap <= absolute(epsilon))
    return near


@formula(also=["Min", "lowest"], repeats=(2, None), chooses=True, examples={"3 -1 2": "-1"})
def min_(*value: Number) -> Number:
    """The lowest of several values.

    In a batch, it compares the values within each row, not down a column.

    Args:
        value: Two or more numbers.
    """
    lowest = value[0]
    for other in value[1:]:
        lowest = minimum(lowest, other)
    return lowest


@formula(also=["Max", "highest"], repeats=(2, None), chooses=True, examples={"3 -1 2": "3"})
def max_(*value: Number) -> Number:
    """The highest of several values.

    In a batch, it compares the values within each row, not down a column.

    Args:
        value: Two or more numbers.
    """
    return -min_(*[-each for each in value])


@formula(keeps_unit=True, also=["Int", "truncate"], examples={"-2.7": "-2"})
def trunc(value: Each) -> Each:
    """Drop the fraction of a number, rounding toward zero.

    This is Fusion's Int(). For Fusion's integer arithmetic, see calc --int.

    Args:
        value: The value to truncate.
    """
    return numbers.trunc(value)


@formula(also=["Odd & Even", "mod 2"], examples={"-3": "odd", "10": "even"})
def parity(n: Integer) -> Label:
    """Whether a whole number is even or odd.

    It also works for negative numbers: −3 is odd.

    Args:
        n: A whole number of any size.
    """
    return text_where(is_zero(n % 2), "even", "odd")


@formula(keeps_unit=True, also=["ValidateNaN"], examples={"1,nan,3": "1,0,3"})
def nan_to_zero(value: EachOrNan) -> Each:
    """Replace NaN with 0.

    This is the only command that accepts nan or a missing cell as a value. In calc, it also
    replaces a result that is undefined or has no answer.

    Args:
        value: The value that may be NaN or contain it.
    """
    return where(equal(value, value), value, 0.0)


@formula(also=["Left$", "Typewriter Text", "substring"], examples={"Hello 2": "He"})
def text_left(text: Text, count: Count) -> Text:
    """The first characters of a text.

    If COUNT is more than the text's length, the result is the whole text. For a typewriter effect,
    give a range of counts.

    Args:
        text: The text to take characters from.
        count: The number of characters (Unicode code points) to keep.
    """
    return text_slice(text, 0, minimum(count, text_length(text)))


@formula(also=["Right$", "substring"], examples={"Hello 3": "llo"})
def text_right(text: Text, count: Count) -> Text:
    """The last characters of a text.

    If COUNT is more than the text's length, the result is the whole text.

    Args:
        text: The text to take characters from.
        count: The number of characters (Unicode code points) to keep.
    """
    length = text_length(text)
    return text_slice(text, maximum(length - count, 0), length)
