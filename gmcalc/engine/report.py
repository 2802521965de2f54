"""The warnings and bad rows of a block, or of a whole run."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gmcalc.core.errors import CheckError, InputError
from gmcalc.values.checks import RECURRING


class Finding(NamedTuple):
    """A finding is a message about one row, with a count of the rows that it stands for."""

    line: int
    heading: str
    message: str
    rows: int = 1  # This is 0 if the message is about the whole run.
    is_check: bool = False  # It is about a failed `assert`.

    def error(self, place_of: Callable[[int], str]) -> InputError:
        return (CheckError if self.is_check else InputError)(self.text(place_of))

    def text(self, place_of: Callable[[int], str]) -> str:
        place = place_of(self.line) + (f", column {self.heading}" if self.heading else "")
        return f"{place}: {self.message}" if place else self.message


def worth_telling(warnings: Mapping[str, Finding]) -> list[Finding]:
    """Return the warnings, except RECURRING ones that occurred only once."""
    return [each for topic, each in warnings.items() if each.rows > 1 or topic not in RECURRING]


def batch_warnings(warnings: Sequence[Finding], place_of: Callable[[int], str]) -> Iterator[str]:
    for finding in sorted(warnings, key=lambda each: (each.line, each.message)):
        text = f"{finding.text(place_of)} ({_counted(finding.rows, 'row')})"
        yield text if finding.rows else finding.message


def bad_rows_message(
    shown: Sequence[Finding], count: int, place_of: Callable[[int], str], on_error: str
) -> str:
    fate = "left out" if on_error == "skip" else "kept, with empty results"
    lines = [f"{_counted(count, 'bad row')} {fate}:"]
    lines += [finding.text(place_of) for finding in shown]
    if more := count - len(shown):
        lines.append(f"and {more} more")
    return "\n  ".join(lines)


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


BAD_ROWS_SHOWN = 3


class Report:
    """A report covers a whole run, or one block, whose lines are counted from its start.

    Warnings and bad rows are counted, so that each topic is reported once.
    """

    def __init__(self, lines: int = 0) -> None:
        self.lines = lines
        self.warnings: dict[str, Finding] = {}
        self.bad_rows: list[Finding] = []
        self.bad_count = 0
        self.fatal: Finding | None = None
        self.has_false = False
        self.is_last = False  # --until ended the run.

    def extend(self, block: Report) -> None:
        """Add the report of the next block."""
        for topic, finding in block.warnings.items():
            if first := self.warnings.get(topic):
                self.warnings[topic] = first._replace(rows=first.rows + finding.rows)
            else:
                self.warnings[topic] = self._with_absolute_line(finding)
        self.bad_rows = [*self.bad_rows, *map(self._with_absolute_line, block.bad_rows)][
            :BAD_ROWS_SHOWN
        ]
        self.bad_count += block.bad_count
        self.fatal = block.fatal and self._with_absolute_line(block.fatal)
        self.has_false = self.has_false or block.has_false
        self.is_last = self.is_last or block.is_last
        self.lines += block.lines

    def _with_absolute_line(self, finding: Finding) -> Finding:
        return finding._replace(line=self.lines + finding.line)
