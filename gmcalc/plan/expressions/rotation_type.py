"""The type of an expression's value that is a rotation."""

from __future__ import annotations

from gmcalc.plan.expressions.terms import DIRECTION
from gmcalc.types.type import Kind


class RotationType(str):
    """A DIRECTION that also knows the kind of its rotation, and so what its components are."""

    kind: Kind

    @classmethod
    def of(cls, kind: Kind) -> RotationType:
        made = cls(DIRECTION)
        made.kind = kind
        return made
