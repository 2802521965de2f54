"""The sizes of a plan's outputs, for rows like some examples."""

from __future__ import annotations

from gmcalc.core.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from gmcalc.plan import Input, Plan


def sizes_for(plan: Plan, examples: Mapping[Input, Any]) -> list[int]:
    """Those of the outputs. A misfit is told by the operands as typed, not by the examples."""
    try:
        return plan.output_sizes(examples)
    except InputError as error:
        raise InputError(getattr(error, "as_typed", str(error))) from None


def sizes_fit(plan: Plan, examples: Mapping[Input, Any]) -> bool:
    try:
        plan.output_sizes(examples)
    except InputError:
        return False
    return True
