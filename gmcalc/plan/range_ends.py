"""The two ends of `A..B`, and how a number between them becomes an operand's value."""

from typing import Any

from gmcalc.core.errors import InputError, quoted
from gmcalc.types.durations import DurationType
from gmcalc.types.numbers import NumberType
from gmcalc.types.type import SECONDS, Long, Parsing, Spelling, Type
from gmcalc.values.durations import Duration
from gmcalc.values.numbers import Number

BOTH_FORMS = "write A..B:n=N for N numbers, or A..B:step=S for steps of S"


class RangeEnds:
    """The ends of a range. `option` is n, step or empty, and `amount` is that option's text."""

    def __init__(self, text: str, type_: Type, spelling: Spelling) -> None:
        self._type, self._spelling = type_, spelling
        self.in_frames = isinstance(type_, DurationType) and "frame" in text.lower()
        ends, self.option, self.amount = text, "", "1"
        for name in "n", "step":
            if f":{name}=" in text:
                (ends, _, self.amount), self.option = text.partition(f":{name}="), name
        first, _, last = ends.partition("..")
        # Without a step, a range goes by the unit of its ends.
        self.step = "1frame" if "frame" in ends.lower() and not self.option else self.amount
        is_clock = type_.unit == SECONDS and (":" in first or self.option)
        if "..." in ends or not first or not last or (":" in last and not is_clock):
            raise InputError(f"{quoted(text)} is not a range: {BOTH_FORMS}")
        self.texts = first, last
        self.start, self.end = self.number(first), self.number(last)

    def value(self, number: Number, has_point: float = 1.0) -> Any:
        if self.in_frames:
            return Duration(0.0, number)
        return self._type.from_number(number, has_point)

    def number(self, text: str) -> float:
        type_ = self._type
        if not isinstance(type_, DurationType):
            part = type_.part()
            end = NumberType(part.unit, parsing=Parsing(pi=part.parsing.pi, long=Long.ROUND))
            return float(end.read(text, self._spelling))
        seconds, frames, _, timecode = type_.read(text, self._spelling)
        if timecode:
            raise InputError(f"a range can't have the timecode {quoted(text)}: write frames")
        if seconds and self.in_frames:
            raise InputError(f"a range in frames can't also have {quoted(text)}, in seconds")
        return float(frames if self.in_frames else seconds)
