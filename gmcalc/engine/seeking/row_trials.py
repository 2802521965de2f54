"""A search's trials in the row lane, which also explains why a search failed."""

from collections.abc import Callable, Sequence
from typing import Any

from gmcalc.core.errors import listed
from gmcalc.engine.one_row import RowProgram
from gmcalc.engine.seeking.trials import Lead, Trials, are_separate
from gmcalc.engine.stage import Stage, examples_of
from gmcalc.plan.goal import Seek
from gmcalc.plan.plan import Constant
from gmcalc.values.checks import CheckContext, shown
from gmcalc.values.numbers import INFINITY, NAN, Number, Truth

OTHERS_NAMED = 5


class RowTrials(Trials):
    rows = 0.0

    def __init__(
        self, seek: Seek, goal: Any, others: Sequence[Any], stages_for: Callable[..., list[Stage]]
    ) -> None:
        super().__init__(seek)
        plan, calculations = seek.trial, seek.trial.calculations()
        arguments = (each for calculation in calculations for each in calculation.arguments)
        constants = [each for each in dict.fromkeys(arguments) if isinstance(each, Constant)]
        examples = examples_of(plan, lambda: dict(zip(plan.inputs, [0.0, *others], strict=True)))
        results = [each for used in calculations.values() for each in used]
        self._program = RowProgram([*plan.inputs, *constants], results, examples, stages_for)
        self._given = [*others, *[each.value for each in constants]]
        self._wanted: float = goal
        self._least, self._most = INFINITY, -INFINITY
        self._context = CheckContext()

    def _goal(self, row: Number) -> Number:
        return self._wanted

    def _field(self, row: Number, x: Number) -> Number:
        with self._context:  # Trials never warn.
            value: float | None = self._program.complete([x, *self._given])[-1]
        if value is None or value != value:
            return NAN
        self._least, self._most = min(self._least, value), max(self._most, value)
        return value

    def only(self, candidate: Lead, condition: Truth) -> list[Lead]:
        return [candidate] if condition else []

    def joined(self, candidates: Sequence[Lead]) -> list[Lead]:
        return list(candidates)

    def nearest(self, answers: Sequence[tuple[Any, Any]]) -> tuple[Number, Truth, str]:
        found: list[float] = []
        for x in sorted((x for _, x in answers), reverse=self.seek.end < self.seek.start):
            if not found or are_separate(found[-1], x):
                found.append(x)
        if len(found) < 2:
            return found[0] if found else NAN, False, ""
        named = list(map(shown, found[1 : OTHERS_NAMED + 1]))
        if more := len(found) - 1 - len(named):
            named.append(f"{more} more")
        return found[0], True, listed(named, "and")

    def shortfall(self) -> str:
        seek, least, most = self.seek, self._least, self._most
        place = f"for {seek.unknown} from {shown(seek.start)} to {shown(seek.end)}"
        if least > most:
            self._field(0.0, seek.end)
            reason = self._program.last_error or f"{seek.wanted} is empty"
            return f"no answer: nothing that was tried {place} has a result. At the end: {reason}"
        if self.has_reached_goal:
            goal = shown(self._wanted)
            return f"no answer: {place}, only rounding errors bring {seek.wanted} to {goal}"
        stayed = (
            f"between {shown(least)} and {shown(most)}" if least < most else f"at {shown(most)}"
        )
        skips = least < self._wanted < most and not seek.period
        ending = "but skips" if skips else "and never reaches"
        return f"no answer: {place}, {seek.wanted} stays {stayed}, {ending} {shown(self._wanted)}"
