"""Writing a JSON document's rows back into it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from gmcalc.blocks.block import Block
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.document import NEW_MEMBER, NEW_VALUE, on_one_line
from gmcalc.blocks.json_lines import JsonForm
from gmcalc.blocks.records import BYTE_ORDER_MARK, as_stored
from gmcalc.output.text.json_members import MemberWriter
from gmcalc.output.writer import Writer


class NewMembers(MemberWriter):
    """This adds results to a document's lines, and leaves their spacing to the document."""

    def key_text(self, place: int) -> str:
        comma, key = super().key_text(place).removesuffix(": ").split('"', 1)
        return f'{comma}{NEW_MEMBER.decode()}"{key}{NEW_VALUE.decode()}'


class DocumentAsLines(MemberWriter):
    def write(self, formatted: bytes | memoryview) -> None:
        super().write(on_one_line(re.sub(rb"(?m)^#null\n", b"", formatted)))


class DocumentWriter(Writer):
    """This holds the lines that another writer makes, so that an error prints no broken JSON."""

    streams = False

    def __init__(self, of_lines: Writer, form: JsonForm) -> None:
        super().__init__(of_lines.printout)
        self._of_lines, self._form = of_lines, form
        self._lines: list[bytes] = []

    def refusals(self, block: Block) -> list[Diagnostic]:
        return self._of_lines.refusals(block)

    def format(self, block: Block) -> Any:
        return self._of_lines.format(block)

    def format_each(self, block: Block) -> Sequence[Any]:
        return self._of_lines.format_each(block)

    def write(self, formatted: bytes | memoryview) -> None:
        self._lines.append(bytes(formatted))

    def write_each(self, rows: Sequence[bytes]) -> None:
        self._lines += rows

    def finish(self) -> None:
        form = self._form
        assert form.document
        mark = BYTE_ORDER_MARK if form.has_byte_order_mark else b""
        text = mark + form.document.with_rows(b"".join(self._lines))
        self.printout.destination.write(as_stored(text, form.encoding))
