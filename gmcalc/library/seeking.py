"""`gmcalc.seek`, which runs any Python function backwards with the search of `--want`."""

import math
import warnings
from collections.abc import Callable
from dataclasses import replace
from numbers import Real

from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.core.settings import Settings
from gmcalc.language.calc import VALUE, calc_plan
from gmcalc.language.goal import with_goal
from gmcalc.library.arguments import ValueReader
from gmcalc.library.functions import InputWarning
from gmcalc.library.results import Call
from gmcalc.plan.plan import Adjust, Output, result_of


class Trial:
    """A trial has no result where the function returns None, or raises as sqrt(-1) and 1/0 do."""

    def __init__(self, function: Callable[[float], float | None]) -> None:
        self._function = function
        self._has_result = False
        self._undefined: Exception | None = None
        self._mistake: Exception | None = None

    def __call__(self, x: float) -> float:
        result = None
        try:
            with warnings.catch_warnings(action="ignore", category=InputWarning):
                result = None if self._mistake else self._function(float(x))
        except (ArithmeticError, ValueError) as error:
            self._undefined = error
        except Exception as error:  # The search would take it for a gap, so it is raised later.
            self._mistake = error
        if not (result is None or isinstance(result, Real | complex)):
            self._mistake = InputError(f"the function must return a number, not {result!r}")
        if not isinstance(result, Real) or not math.isfinite(result):
            raise NoAnswer("the function has no result")
        self._has_result = True
        return float(result)

    def raise_mistake(self) -> None:
        """An error for every value is a mistake too."""
        if error := self._mistake or (None if self._has_result else self._undefined):
            raise error


def seek(
    function: Callable[[float], float | None], goal: float, between: tuple[float, float]
) -> float | None:
    """Return the x between two ends at which function(x) is the goal, or None if there is none.

    If there are several, it warns, and returns the one that is nearest to the first end.
    """
    numbers = [goal, *between] if isinstance(between, tuple | list) else []
    if len(numbers) != 3 or not all(isinstance(n, Real) and math.isfinite(n) for n in numbers):
        raise InputError("the goal must be a finite number, and between must be two of them")
    wanted, start, end = map(repr, map(float, numbers))
    plan = calc_plan(["x", f"x={start}..{end}"], False, Settings(), None, {})
    trial = Trial(function)
    plan = replace(plan, outputs=[Output(VALUE, result_of(Adjust(trial), plan.inputs[0]))])
    plan = with_goal(plan, Settings(want=wanted), None)
    call = Call(replace(plan, outputs=plan.outputs[:1]), ValueReader(plan.spelling))
    answer: float | None = call.once()
    trial.raise_mistake()
    for message in call.warnings:
        warnings.warn(message, InputWarning, stacklevel=2)
    return answer
