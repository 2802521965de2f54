"""Running a function that takes only single values on whole columns."""

from collections.abc import Callable
from contextlib import suppress

from gmcalc.core.errors import InputError
from gmcalc.values.checks import defer_if
from gmcalc.values.numbers import NAN, Number, numpy_of


def per_distinct_row(function: Callable[..., float], *values: object) -> Number:
    """Return `function(*values)`. For columns, it is called once for each distinct row.

    A row in which it raises an InputError is left to the row lane, which reports that.
    """
    if not (numpy := numpy_of(*values)):
        return function(*values)
    columns = numpy.broadcast_arrays(*map(numpy.atleast_1d, values))
    rows = list(zip(*[column.tolist() for column in columns], strict=True))
    found = dict.fromkeys(rows, NAN)
    for row in sorted(found):  # Similar rows then follow each other, which suits a cache.
        with suppress(InputError):
            found[row] = function(*row)
    results: Number = numpy.array([found[row] for row in rows], float)
    defer_if(numpy.isnan(results))
    return results
