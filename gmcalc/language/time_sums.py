"""An operand that is a sum of times, such as `1h + 5m`."""

from __future__ import annotations

import re

from gmcalc.core.settings import Settings
from gmcalc.language.calc import calc_plan
from gmcalc.language.operands import InSeconds
from gmcalc.language.typed import TIME
from gmcalc.plan.plan import Argument, result_of
from gmcalc.types.durations import DURATION
from gmcalc.types.numerals import is_number
from gmcalc.types.times import is_date
from gmcalc.types.type import SECONDS, Spelling, Type

# Without spaces, a - or a / is an operator only after a unit, unlike those of 1e-3 and 1/60.
OPERATOR = r"\s*((?<=\s)[-/](?=\s)|(?<=[a-df-zA-DF-Z])[-/]|(?<=[^eE])[+*])\s*"


def time_sum(word: str, type_: Type, spelling: Spelling) -> Argument | None:
    """Return the sum's value, or None if the word is no such sum."""
    pieces = re.split(OPERATOR, word.strip()) if type_.unit == SECONDS else []
    terms, operators = pieces[::2], pieces[1::2]
    if not operators or type_.reads(word, spelling) or not all(map(_is_time, terms)):
        return None
    for left, operator, right in zip(terms, operators, terms[1:], strict=False):
        is_scaled = is_number(right) or (operator == "*" and is_number(left))
        if operator in "*/" and not is_scaled:  # The result would be no time.
            return None
    for term in terms:
        TIME.read(term, spelling)  # This raises if frames have no rate.
    # Each term gets a name, since a clock such as 2:00 can't stand in an expression.
    names = [f"term_{number}" for number in range(1, len(terms) + 1)]
    pieces[::2] = names
    words = [f"time({' '.join(pieces)}).total", *map("{}={}".format, names, terms)]
    plan = calc_plan(words, False, Settings(fps=spelling.fps), None, {})
    return result_of(InSeconds("s", type_), plan.outputs[0].value)


def _is_time(text: str) -> bool:
    return DURATION.reads(text, Spelling()) and not is_date(text) and "%" not in text
