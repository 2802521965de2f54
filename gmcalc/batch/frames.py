"""What stands round a row's results: the input row, as it came or rewritten, or nothing."""

from __future__ import annotations

from gmcalc.batch import limits
from gmcalc.batch.dialects import declared_separator
from gmcalc.batch.records import Record, content, decoded, split_cells
from gmcalc.output.selection import distinct
from gmcalc.output.styles import cell_escaped, json_escaped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.batch.tables import Table


class Frame:
    """The same text round every row."""

    keeps_encoding = False

    def __init__(self, before: bytes = b"", after: bytes = b"\n") -> None:
        self.before = before
        self.after = after

    def around(self, record: Record) -> tuple[bytes, bytes]:
        return self.before, self.after

    def blank(self, record: Record) -> bytes:
        return b""


class Verbatim(Frame):
    """The row, byte for byte. Results go in their own columns, whatever the row's length."""

    keeps_encoding = True

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table

    def preamble(self) -> bytes:
        return self.table.preamble

    def around(self, record: Record) -> tuple[bytes, bytes]:
        table = self.table
        cells = table.cells(record)
        cut = len(record.raw) - (len(cells[-1]) + 1 if len(cells) > table.width else 0)
        padding = table.separator * max(table.width - len(cells), 0)
        return record.raw[:cut] + padding, record.raw[cut:] + record.ending

    def blank(self, record: Record) -> bytes:
        return record.raw + record.ending


class CellFrame(Frame):
    """Each cell of the row, escaped, after its own text; `before` then leads into the results."""

    def __init__(self, table: Table, openings: list[bytes], before: bytes, after: bytes) -> None:
        super().__init__(before, after)
        self.table = table
        self.openings = openings

    def escaped(self, cell: bytes) -> bytes:
        raise NotImplementedError

    def row(self, record: Record) -> tuple[bytes, list[bytes]]:
        """The cells under the header, and those beyond it."""
        table = self.table
        cells = table.cells(record)
        rest = []
        if len(cells) > table.width:
            rest = split_cells(cells.pop(), table.separator, limits.LONGEST_RECORD)
        cells += [b""] * (table.width - len(cells))
        pairs = zip(self.openings, cells, strict=True)
        return b"".join(opening + self.escaped(cell) for opening, cell in pairs), rest


class Rewritten(CellFrame):
    """The row with another separator."""

    keeps_encoding = True

    def __init__(self, table: Table, separator: bytes) -> None:
        super().__init__(table, [b""] + [separator] * (table.width - 1), b"", b"")
        self.separator = separator

    def preamble(self) -> bytes:
        lines = self.table.preamble.splitlines(keepends=True)
        return b"".join(lines[1:] if lines and declared_separator(lines[0]) else lines)

    def escaped(self, cell: bytes) -> bytes:
        # Latin-1 maps each byte to itself, so this works in any encoding.
        text = content(cell).decode("latin-1")
        return cell_escaped(text, self.separator.decode()).encode("latin-1")

    def around(self, record: Record) -> tuple[bytes, bytes]:
        row, rest = self.row(record)
        beyond = b"".join(self.separator + self.escaped(cell) for cell in rest)
        return row, beyond + record.ending

    def blank(self, record: Record) -> bytes:
        return self.separator * record.raw.count(self.table.separator) + record.ending


class JsonRow(CellFrame):
    """The row as an object of strings, under "row"."""

    def __init__(self, table: Table, before: bytes, after: bytes) -> None:
        names = (name or str(number) for number, name in enumerate(table.header.names, 1))
        openings = [f'", "{json_escaped(name)}": "'.encode() for name in distinct(names)]
        openings[0] = before + b'"row": {' + openings[0].removeprefix(b'", ')
        super().__init__(table, openings, b'"}, ', after)

    def escaped(self, cell: bytes) -> bytes:
        return json_escaped(decoded(content(cell))).encode()

    def around(self, record: Record) -> tuple[bytes, bytes]:
        row, rest = self.row(record)
        for number, cell in enumerate(rest, self.table.width + 1):
            if escaped := self.escaped(cell):
                row += b'", "@%d": "%s' % (number, escaped)
        return row + self.before, self.after
