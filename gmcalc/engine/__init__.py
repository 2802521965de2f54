"""Running a plan: a source's blocks go through stages, and then to a writer."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.blocks import Block
    from gmcalc.engine.findings import Finding

BAD_ROWS_SHOWN = 3


class Stage:
    """Block in, block out. It never changes the block that it is given."""

    in_order = False  # whether it remembers earlier rows, so that blocks must come one by one

    def apply(self, block: Block) -> Block:
        raise NotImplementedError

    def finish(self) -> Block | None:
        """Any rows that it has held back, once all have come."""
        return None


class Report:
    """What came of a block, with lines counted from its start; or of a whole run.

    Warnings and bad rows are counted, so that each topic is reported once.
    """

    def __init__(self, lines: int = 0) -> None:
        self.lines = lines
        self.warnings: dict[str, Finding] = {}
        self.bad_rows: list[Finding] = []
        self.bad_count = 0
        self.fatal: Finding | None = None
        self.has_false = False
        self.is_last = False  # whether --until ended the run

    def extend(self, block: Report) -> None:
        """Add the report of the next block."""
        for topic, finding in block.warnings.items():
            if first := self.warnings.get(topic):
                self.warnings[topic] = first.but(count=first.count + finding.count)
            else:
                self.warnings[topic] = self._moved(finding)
        self.bad_rows = [*self.bad_rows, *map(self._moved, block.bad_rows)][:BAD_ROWS_SHOWN]
        self.bad_count += block.bad_count
        self.fatal = block.fatal and self._moved(block.fatal)
        self.has_false = self.has_false or block.has_false
        self.is_last = self.is_last or block.is_last
        self.lines += block.lines

    def _moved(self, finding: Finding) -> Finding:
        return finding.but(line=self.lines + finding.line)
