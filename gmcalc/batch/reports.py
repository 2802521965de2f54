"""Counting a batch's warnings and bad rows, so that each kind is reported once."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

BAD_ROWS_SHOWN = 3


class Remark:
    """Something about one row."""

    def __init__(self, line: int, column: str, message: str) -> None:
        self.line = line
        self.column = column
        self.message = message
        self.count = 1

    def text(self, name: str, unit: str) -> str:
        place = [name, f"{unit} {self.line}", self.column and f"column {self.column}"]
        return f"{', '.join(filter(None, place))}: {self.message}"


class Report:
    """What came of a block, with lines counted from its start; or of the whole batch."""

    def __init__(self, lines: int = 0) -> None:
        self.items: list[Any] = []
        self.lines = lines
        self.warnings: dict[str, Remark] = {}
        self.bad_rows: list[Remark] = []
        self.bad_count = 0
        self.fatal: Remark | None = None

    def warn(self, kind: str, remark: Remark) -> None:
        first = self.warnings.setdefault(kind, remark)
        if first is not remark:
            first.count += remark.count

    def note_bad_row(self, remark: Remark) -> None:
        self.bad_count += 1
        if len(self.bad_rows) < BAD_ROWS_SHOWN:
            self.bad_rows.append(remark)

    def extend(self, block: Report) -> None:
        """Add the report of the next block."""
        for remark in *block.warnings.values(), *block.bad_rows, block.fatal:
            if remark:
                remark.line += self.lines
        for kind, remark in block.warnings.items():
            self.warn(kind, remark)
        self.bad_rows = (self.bad_rows + block.bad_rows)[:BAD_ROWS_SHOWN]
        self.bad_count += block.bad_count
        self.fatal = block.fatal
        self.lines += block.lines

    def messages(self, name: str, unit: str, on_error: str) -> Iterator[str]:
        for remark in sorted(self.warnings.values(), key=lambda each: (each.line, each.message)):
            yield f"{remark.text(name, unit)} ({_rows(remark.count)})"
        if self.bad_count:
            fate = "left out" if on_error == "skip" else "kept, with empty results"
            lines = [f"{_rows(self.bad_count, 'bad ')} {fate}:"]
            lines += [remark.text(name, unit) for remark in self.bad_rows]
            if more := self.bad_count - len(self.bad_rows):
                lines.append(f"and {more} more")
            yield "\n  ".join(lines)


def _rows(count: int, sort: str = "") -> str:
    return f"{count} {sort}row{'s' * (count != 1)}"
