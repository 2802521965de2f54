"""Where a batch's rows are put: written out as text, or gathered to be shown as a whole."""

from __future__ import annotations

from gmcalc.batch.frames import Frame, JsonRow, Rewritten, Verbatim
from gmcalc.batch.sources import StreamSource
from gmcalc.batch.tables import Table
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.output.layouts import Layout, Notation
from gmcalc.output.selection import DELIMITED, JSON, Pick, distinct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gmcalc.batch.sources import Source
    from gmcalc.output.files import Destination
    from gmcalc.output.selection import Selection


class Answer:
    """What became of one row. Without `values`, it has no answer if there is a `reason`."""

    __slots__ = ("reason", "record", "size", "swept", "values")

    def __init__(self, record: Any, swept: Sequence[Any]) -> None:
        self.record = record
        self.swept = swept
        self.size = 0
        self.values: Sequence[Any] | None = None
        self.reason = ""


class Sheet:
    """The lanes turn each row into an item, on any thread; `take` then gets them in order."""

    def item(self, answer: Answer) -> Any:
        return answer

    def blank(self, record: Any) -> Any:
        return None

    def take(self, items: list[Any]) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        pass


class TextSheet(Sheet):
    """Rows as plain lines, cells or JSON."""

    def __init__(
        self, source: Source, selection: Selection, settings: Settings, destination: Destination
    ) -> None:
        self.selection = selection
        self.destination = destination
        self.format = settings.format
        table = source if isinstance(source, Table) else None
        self.notation = Notation(settings)
        if table and self.format in DELIMITED:
            self.notation = Notation(settings, table.separator.decode(), table.marks.decimal)
        self.frame = self._frame(None if settings.only else table)
        self.notation.in_batch = True

        swept = [] if self.format == "plain" or settings.only else source.swept
        self.notation.after_cells = bool(swept) or self.frame.keeps_encoding
        keys = [pick.key for pick in selection.picks] if self.format in JSON else []
        leads = [Pick(field, key="input_" * (field.name in keys) + field.name) for field in swept]
        # Swept values are input, which rounding would misreport.
        unrounded = Notation(settings.but(precision=None, type=None))
        self.lead = unrounded.layout(leads, 0)
        self.lead.after = ", " if leads and self.format in JSON else ""

        self.encoding = self._stored_encoding = "utf-8"
        self._layouts: dict[int, Layout] = {}
        self._size = source.result_size() if table or self.format in DELIMITED else None
        self._comma_to_drop = self.format == "json"
        self._head = b""
        if isinstance(source, StreamSource) and self.frame.keeps_encoding:
            self._keep_encoding(source)
        if self.format in DELIMITED:
            self._head += self._header(table, leads, settings.only)
        # Where sizes may vary, an empty row is the same for all, and the largest has every part.
        self.empty = self.notation.layout(selection.picks, 4 if self._size is None else self._size)

    def layout(self, size: int) -> Layout:
        if size not in self._layouts:
            fixed = size if self._size is None else self._size
            for pick in self.selection.picks:
                if pick.kind.form != "list" and pick.kind.width(size) != pick.kind.width(fixed):
                    raise InputError("its vectors are not of the size that the first rows' were")
            self._layouts[size] = self.notation.layout(self.selection.picks, fixed)
        return self._layouts[size]

    def item(self, answer: Answer) -> bytes:
        if answer.values is not None:
            text = self.layout(answer.size).text(answer.values)
        else:
            text = self.empty.unanswered if answer.reason else self.empty.missing
        before, after = self.frame.around(answer.record)
        return before + self.encoded(self.lead.text(answer.swept) + text) + after

    def blank(self, record: Any) -> bytes:
        return self.frame.blank(record)

    def encoded(self, text: str) -> bytes:
        try:
            return text.encode(self.encoding, "surrogateescape")
        except UnicodeEncodeError:
            raise InputError("the result has characters that the table's encoding lacks") from None

    def take(self, items: list[Any]) -> None:
        data = items[0] if len(items) == 1 else b"".join(items)
        if self._comma_to_drop and len(data):
            data, self._comma_to_drop = b"[" + data[1:], False
        for piece in self._head, data:
            if self._stored_encoding.startswith("utf-16"):
                text = bytes(piece).decode(errors="surrogatepass")
                piece = text.encode(self._stored_encoding, "surrogatepass")  # noqa: PLW2901
            self.destination.write(piece)
        self._head = b""

    def finish(self) -> None:
        ending = b"[]\n" if self._comma_to_drop else b"\n]\n" * (self.format == "json")
        self._comma_to_drop = False
        self.take([ending])

    def _frame(self, table: Table | None) -> Frame:
        if self.format in JSON:
            # Each object brings the comma before it, since nobody knows yet which is the last.
            ends = (b",\n{", b"}") if self.format == "json" else (b"{", b"}\n")
            return JsonRow(table, *ends) if table else Frame(*ends)
        if not table or self.format == "plain":
            return Frame()
        separator = self.notation.separator.encode()
        return Verbatim(table) if separator == table.separator else Rewritten(table, separator)

    def _header(self, table: Table | None, leads: list[Pick], only: bool) -> bytes:
        names = [
            name for pick in self.selection.picks for name in pick.column_names(self._size or 0)
        ]
        taken = table.header.names if table and not only else []
        text = self.notation.header(distinct([pick.name for pick in leads] + names, taken))
        frame = self.frame
        preamble = frame.preamble() if isinstance(frame, (Verbatim, Rewritten)) else b""
        before, after = b"", b"\n"
        if table:
            if not table.header_record:
                return preamble
            before, after = frame.around(table.header_record)
        joint = self.notation.separator * frame.keeps_encoding
        return preamble + before + self.encoded(joint + text) + after

    def _keep_encoding(self, source: StreamSource) -> None:
        stream = source.stream
        self._stored_encoding = stream.encoding
        self.encoding = "cp1252" if stream.encoding == "cp1252" else "utf-8"
        self._head = "\ufeff".encode() * bool(stream.byte_order_mark)
        for reading in source.readings:
            if reading.kind.form == "text":  # so that it is written back as the same bytes
                reading.decode = lambda cell: cell.decode(self.encoding, "surrogateescape")
