"""Getting ready to import NumPy and PyArrow."""

from __future__ import annotations

import os
import sys

from gmcalc.blocks.column import Column

# With less memory than this, NumPy and PyArrow may end the process instead of raising an error.
LEAST_ADDRESS_SPACE, LEAST_DATA = 700 * 2**20, 400 * 2**20


def prepare_for_arrays() -> None:
    """Raise if they could not run."""
    _check_memory_limits()
    # No formula multiplies matrices, and BLAS's threads would only spin while ours start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # PyArrow's usual allocator would reserve a gigabyte of addresses, and is no faster.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")


def array_columns() -> type[Column] | None:
    """Return the column lane's class of columns, or None if that lane can't run."""
    try:
        prepare_for_arrays()
        from gmcalc.fast.columns import ArrayColumn, require_numpy

        require_numpy()
    except Exception:  # A broken library can raise anything, and the row lane gives the same.
        return None
    return ArrayColumn


def _check_memory_limits() -> None:
    if sys.platform == "win32":
        return
    import resource

    wanted = {
        "-v": (resource.RLIMIT_AS, LEAST_ADDRESS_SPACE),
        "-d": (resource.RLIMIT_DATA, LEAST_DATA),
    }
    for flag, (limit, least) in wanted.items():
        if 0 <= resource.getrlimit(limit)[0] < least:
            raise MemoryError(f"ulimit {flag} is below {least // 2**10}")
