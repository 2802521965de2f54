"""Splitting lines into shapes and scalars. The json module decides which lines are broken."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from gmcalc.blocks.cutting import FILLER
from gmcalc.blocks.json_lines import STRING, LineShape, gaps_and_scalars
from gmcalc.blocks.records import decoded
from gmcalc.core.errors import InputError, quoted
from gmcalc.tables.json_lines.keys import KeyedShape

DEEPEST = 100
# A log whose keys never repeat, or whose lines are huge, must not fill the memory.
SHAPES_KEPT, LONGEST_KEPT = 512, 2**14
# Only the syntax matters here, and `int` refuses a very long numeral.
CHECKER = json.JSONDecoder(parse_int=len, parse_float=len)
NOT_BRACKETS = re.compile(rb'%s?|[^][{}"]+' % STRING, re.DOTALL)

_kept_shape = lru_cache(SHAPES_KEPT)(KeyedShape)


class ParsedLines:
    """The shape and scalars of each line. A blank, comment or broken line has no shape."""

    def __init__(self, lines: Sequence[bytes]) -> None:
        self.shapes: list[LineShape | None] = [None] * len(lines)
        self.scalars: list[Sequence[bytes]] = [()] * len(lines)
        self.blank: list[int] = []
        self.faults: dict[int, str] = {}
        for row, line in enumerate(lines):
            if line.lstrip(FILLER)[:1] in (b"", b"#"):
                self.blank.append(row)
                continue
            try:
                self.shapes[row], self.scalars[row] = _parsed(line)
            except InputError as error:
                self.faults[row] = str(error)


def _parsed(line: bytes) -> tuple[LineShape, Sequence[bytes]]:
    if line.count(b"{") + line.count(b"[") > DEEPEST and _depth_of(line) > DEEPEST:
        raise InputError(f"the line is nested deeper than the limit of {DEEPEST}")
    text = decoded(line)
    try:
        value = CHECKER.decode(text)
    except json.JSONDecodeError as error:
        rest = text[error.pos :]
        problem = f"is not valid JSON from {quoted(rest)}" if rest else "ends too soon for JSON"
        raise InputError(f"the line {problem}") from None
    if not isinstance(value, dict):
        raise InputError(f"expected a JSON object, but found {quoted(text)}")
    gaps, scalars = gaps_and_scalars(line)
    return _kept_shape(gaps) if len(line) <= LONGEST_KEPT else KeyedShape(gaps), scalars


def _depth_of(line: bytes) -> int:
    steps = (1 if bracket in b"[{" else -1 for bracket in NOT_BRACKETS.sub(b"", line))
    return max(accumulate(steps), default=0)
