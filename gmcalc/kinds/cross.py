"""The kind of a cross product, and its annotation."""

from __future__ import annotations

from gmcalc.core.values.numbers import Number  # noqa: F401 - it is named in quotes
from gmcalc.core.values.vec import Vec  # noqa: F401 - it is named in quotes
from gmcalc.kinds import Annotated
from gmcalc.kinds.kind import Kind


class CrossKind(Kind):
    """A result that is a number in 2D and a vector in 3D."""

    def width(self, size: int) -> int:
        return 3 if size >= 3 else 0


Cross = Annotated["Number | Vec", CrossKind(sizes=(3,))]
