"""The two ends of `A..B`, and how a number between them becomes an operand's value."""

from __future__ import annotations

from typing import Any

from gmcalc.core.errors import InputError, quoted
from gmcalc.types.durations import DurationKind
from gmcalc.types.numbers import NumberKind
from gmcalc.types.type import SECONDS, Kind, Spelling
from gmcalc.values.durations import Duration
from gmcalc.values.numbers import Number

BOTH_FORMS = "write A..B:n=N for N numbers, or A..B:step=S for steps of S"


class RangeEnds:
    """`option` is n, step or nothing, and `amount` is its text."""

    def __init__(self, text: str, kind: Kind, spelling: Spelling) -> None:
        self._kind, self._spelling = kind, spelling
        self.in_frames = isinstance(kind, DurationKind) and "frame" in text.lower()
        ends, self.option, self.amount = text, "", "1"
        for name in "n", "step":
            if f":{name}=" in text:
                (ends, _, self.amount), self.option = text.partition(f":{name}="), name
        first, _, last = ends.partition("..")
        # Without a step, a range goes by the unit of its ends.
        self.step = "1frame" if "frame" in ends.lower() and not self.option else self.amount
        is_clock = kind.unit == SECONDS and (":" in first or self.option)
        if "..." in ends or not first or not last or (":" in last and not is_clock):
            raise InputError(f"{quoted(text)} is not a range: {BOTH_FORMS}")
        self.texts = first, last
        self.start, self.end = self.number(first), self.number(last)

    def value(self, number: Number, has_point: float = 1.0) -> Any:
        if self.in_frames:
            return Duration(0.0, number)
        return self._kind.from_number(number, has_point)

    def number(self, text: str) -> float:
        kind = self._kind
        if not isinstance(kind, DurationKind):
            part = kind.part()
            end = NumberKind(
                unit=part.unit, rounds_long=True, refuses_pi=getattr(part, "refuses_pi", False)
            )
            return float(end.read(text, self._spelling))
        seconds, frames, _, timecode = kind.read(text, self._spelling)
        if timecode:
            raise InputError(f"a range can't have the timecode {quoted(text)}: write frames")
        if seconds and self.in_frames:
            raise InputError(f"a range in frames can't also have {quoted(text)}, in seconds")
        return float(frames if self.in_frames else seconds)
