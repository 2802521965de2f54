"""How a formula states a precondition, a warning or that there is no answer.

Each is stated once. For floats it raises or is noted; for arrays it marks rows. A message is a
template whose `{}` are filled with the values only if it is shown.
"""

from __future__ import annotations

import threading

from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.values.numbers import LARGEST_EXACT, Truth, anywhere, invert

NOT_FINITE = "the result is not finite: it is beyond the range of a double, or undefined"


RECURRING: set[str] = set()  # the warnings that mean something only if several rows have them


class CheckContext:
    """Where checks report to while its `with` block runs. This one is for floats."""

    def __init__(self) -> None:
        self.warnings: dict[str, str] = {}  # the first message from each template

    def __enter__(self) -> CheckContext:
        self._outer, _active.context = _context(), self
        return self

    def __exit__(self, *_: object) -> None:
        _active.context = self._outer

    def refuse(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        raise InputError(fill(message, values))

    def give_up(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        raise NoAnswer(fill(message, values))

    def defer(self, rows: Truth) -> None:
        """Leave these rows to the row lane. With floats, this is that lane already."""

    def warn(self, rows: Truth, message: str, values: tuple[object, ...]) -> None:
        self.warnings.setdefault(message, fill(message, values))


_active = threading.local()
_UNWATCHED = CheckContext()


def _context() -> CheckContext:
    """This thread's."""
    return getattr(_active, "context", _UNWATCHED)


def require(condition: Truth, message: str, *values: object) -> None:
    """The input is bad wherever the condition fails."""
    if condition is not True and anywhere(failing := invert(condition)):
        _context().refuse(failing, message, values)


def no_answer_if(condition: Truth, reason: str, *values: object) -> None:
    if condition is not False and anywhere(condition):
        _context().give_up(condition, reason, values)


def warn_if(condition: Truth, message: str, *values: object) -> None:
    if condition is not False and anywhere(condition):
        _context().warn(condition, message, values)


def defer_if(condition: Truth) -> None:
    """Have the row lane redo the rows in which arrays of doubles can't hold the result."""
    if condition is not False and anywhere(condition):
        _context().defer(condition)


def recurring(warning: str) -> str:
    RECURRING.add(warning)
    return warning


def fill(message: str, values: tuple[object, ...]) -> str:
    return message.format(*map(shown, values))


def shown(value: object) -> str:
    """A value as it would be typed."""
    if isinstance(value, float):
        is_long = 1e15 < abs(value) < LARGEST_EXACT and value % 1 == 0
        return f"{value:.0f}" if is_long else f"{value + 0.0:.15g}"
    if isinstance(value, tuple):
        return ",".join(map(shown, value))
    return str(value)
