"""Real roots of polynomials up to degree 4: exact for floats, bounded and checked for arrays."""

from collections.abc import Sequence

from gmcalc.formulas.roots.exact import exact_roots
from gmcalc.types.lists import MOST_ROOTS
from gmcalc.values.checks import require
from gmcalc.values.numbers import NAN, Number, numpy_of

BEYOND_RANGE = "a root is beyond the range of a double"


def real_roots(coefficients: Sequence[Number]) -> tuple[tuple[Number, ...], tuple[Number, ...]]:
    """Return the distinct real roots, ascending, and their multiplicities, both padded with NaN.

    Integer coefficients may be of any size.
    """
    if numpy_of(*coefficients):
        # This module imports NumPy, which a single call must not wait for.
        from gmcalc.fast.roots import bulk_roots

        roots, multiplicities, in_range = bulk_roots(coefficients)
        require(in_range, BEYOND_RANGE)
        return tuple(roots), tuple(multiplicities)
    try:
        found = exact_roots([c if type(c) is int else float(c) for c in coefficients])
    except OverflowError:
        require(False, BEYOND_RANGE)
        found = []
    padded = [*found, *[(NAN, NAN)] * (MOST_ROOTS - len(found))]
    return tuple(root for root, _ in padded), tuple(float(times) for _, times in padded)
