"""Results as further keys of the JSON lines that they came from, which are otherwise unchanged."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gmcalc.blocks.block import Block
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.json_lines import JSON_SPACES, rows_shaped
from gmcalc.blocks.records import BYTE_ORDER_MARK, Records
from gmcalc.blocks.rowsets import RowSet, in_order
from gmcalc.core.errors import quoted
from gmcalc.output.text.json_writer import JsonArrayWriter, JsonWriter
from gmcalc.output.text.margins import Margins
from gmcalc.output.writer import Printout, refusal

if TYPE_CHECKING:
    from gmcalc.fast.texts import Texts


class InsideObject(Margins):
    """Results go after a line's last member. With `before`, the lines are an array's items."""

    def __init__(self, names: Sequence[str], before: bytes = b"") -> None:
        super().__init__(before, b"")
        self.names = names

    def lines(self, records: Records | None, results: Sequence[bytes]) -> list[bytes]:
        assert records
        lines = []
        for raw, ending, result in zip(records.raws, records.endings, results, strict=True):
            members = raw.rstrip(JSON_SPACES)[:-1].rstrip(JSON_SPACES)
            comma = b"" if members.endswith(b"{") else b", "
            rest = raw[len(members) :] + (b"" if self.before else ending)
            lines.append(b"".join([self.before, members, comma, result, rest]))
        return lines

    def blank_lines(self, records: Records) -> list[bytes]:
        return super().blank_lines(records) if self.before else list(records.wholes)

    def around_columns(self, block: Block, results: list[Texts]) -> list[Texts]:
        from gmcalc.fast.lines import inside_objects

        return inside_objects(block, self.before, results)

    def irregular_rows(self, block: Block) -> RowSet:
        return self.closed_rows(block)

    def closed_rows(self, block: Block) -> RowSet:
        """Return the rows that can't take results: broken lines, and those with a clashing key."""
        closed = {
            shape
            for shape in set(block.shapes)
            if not shape or any(name in shape.keys for name in self.names)
        }
        return block.rows & rows_shaped(block.shapes, closed)


class MemberWriter(JsonWriter):
    margins: InsideObject

    def refusals(self, block: Block) -> list[Diagnostic]:
        shapes, found = block.shapes, super().refusals(block)
        distinct = set(shapes)
        for name in self.margins.names:
            having = {shape for shape in distinct if shape and name in shape.keys}
            message = f"the line has a key {quoted(name)} already: choose another with --as"
            found.append(refusal(block.rows & rows_shaped(shapes, having), message))
        return found

    def lines(self, block: Block, wanted: RowSet) -> list[bytes]:
        lines = super().lines(block, wanted)
        if not (closed := in_order(wanted & self.margins.closed_rows(block))):
            return lines
        assert block.text
        records, shapes = block.text.take(closed), block.shapes
        unchanged = dict(zip(closed, records.wholes, strict=True))
        if before := self.margins.before:  # A broken line would break the whole array.
            raws = zip(closed, records.raws, strict=True)
            unchanged = {row: before + (raw if shapes[row] else b"null") for row, raw in raws}
        return list(map(unchanged.get, in_order(wanted), lines))


class MemberArray(MemberWriter, JsonArrayWriter):
    """This writes the input's lines and their results as the items of one array."""


class StoredLines(JsonWriter):
    """This writes in the input's own encoding, and keeps its byte order mark."""

    def __init__(self, printout: Printout, margins: Margins) -> None:
        super().__init__(printout, margins)
        assert printout.form.json
        self._form = printout.form.json
        self._head = BYTE_ORDER_MARK if self._form.has_byte_order_mark else b""
        self._stored_as = self._form.encoding


class MemberLines(MemberWriter, StoredLines):
    """This writes the input's lines with their results added."""
