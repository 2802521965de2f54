"""Passing a table's own row through beside its results: as it came, or cell by cell."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gmcalc.blocks.block import Block
from gmcalc.blocks.cutting import SPACES, empty_cell, is_blank, split_cells
from gmcalc.blocks.records import Records, TableForm, content, decoded
from gmcalc.blocks.rowsets import RowSet
from gmcalc.core import limits
from gmcalc.output.escaping import cell_escaped, distinct, json_escaped
from gmcalc.output.text.margins import Margins

if TYPE_CHECKING:
    from gmcalc.fast.texts import Texts


def table_margins(table: TableForm, separator: bytes) -> Margins:
    return Verbatim() if separator == table.separator else Rewritten(table.width, separator)


class Verbatim(Margins):
    """This copies the row byte for byte. Results go in their own columns, whatever its length."""

    def lines(self, records: Records | None, results: Sequence[bytes]) -> list[bytes]:
        assert records
        rows, rests = list(records.raws), list(records.endings)
        separator = records.separator
        for row in records.irregular:
            cells, raw = records.cells[row], records.raws[row]
            if len(cells) < records.width:
                rows[row] += (separator + empty_cell(separator)) * (records.width - len(cells))
            else:
                before = raw[: -len(cells[-1]) or None]
                cut = len(before.rstrip()) if separator == SPACES else len(before) - 1
                rows[row], rests[row] = raw[:cut], raw[cut:] + rests[row]
        return list(map(b"".join, zip(rows, results, rests, strict=True)))

    def blank_lines(self, records: Records) -> list[bytes]:
        return list(records.wholes)

    def around_columns(self, block: Block, results: list[Texts]) -> list[Texts]:
        from gmcalc.fast.lines import verbatim

        return verbatim(block, results)


class CellByCell(Margins):
    """This writes each cell of the row, escaped, after its own prefix."""

    def __init__(self, prefixes: list[bytes], before: bytes, after: bytes) -> None:
        """`before` goes between the cells and the results."""
        super().__init__(before, after)
        self._prefixes = prefixes

    def escaped(self, cell: bytes) -> bytes:
        raise NotImplementedError

    def line(self, cells: bytes, beyond: list[bytes], result: bytes, ending: bytes) -> bytes:
        """Return a line. `cells` covers the header's columns, and `beyond` has any extra cells."""
        raise NotImplementedError

    def lines(self, records: Records | None, results: Sequence[bytes]) -> list[bytes]:
        assert records
        lines, width = [], records.width
        for cells, result, ending in zip(records.cells, results, records.endings, strict=True):
            beyond = []
            if len(cells) > width:
                beyond = split_cells(cells[-1], records.separator, limits.LONGEST_RECORD)
            pairs = zip(self._prefixes, map(self.escaped, cells), strict=False)
            text = b"".join([*map(b"".join, pairs), *self._prefixes[len(cells) :]])
            lines.append(self.line(text, list(map(self.escaped, beyond)), result, ending))
        return lines

    def around_columns(self, block: Block, results: list[Texts]) -> list[Texts]:
        from gmcalc.fast.lines import escaped_cells

        cells = escaped_cells(block, self._prefixes, self.escaped)
        return [*cells, *super().around_columns(block, results)]

    def irregular_rows(self, block: Block) -> RowSet:
        from gmcalc.fast.lines import long_rows

        return long_rows(block)


class Rewritten(CellByCell):
    """This writes the row with another separator."""

    def __init__(self, width: int, separator: bytes) -> None:
        super().__init__([b""] + [separator] * (width - 1), b"", b"")
        self._separator = separator

    def escaped(self, cell: bytes) -> bytes:
        # Latin-1 maps each byte to itself, so this works in any encoding.
        text = content(cell).decode("latin-1")
        return cell_escaped(text, self._separator.decode()).encode("latin-1")

    def line(self, cells: bytes, beyond: list[bytes], result: bytes, ending: bytes) -> bytes:
        return self._separator.join([cells + result, *beyond]) + ending

    def blank_lines(self, records: Records) -> list[bytes]:
        rows = zip(records.raws, records.endings, strict=True)
        return [self._not_data(raw, records.separator) + ending for raw, ending in rows]

    def _not_data(self, raw: bytes, old_separator: bytes) -> bytes:
        if raw.lstrip().startswith(b"#"):  # A comment has no cells.
            return raw
        if is_blank(raw, old_separator):
            return b"" if old_separator == SPACES else self._separator * raw.count(old_separator)
        return self._separator.join(map(self.escaped, split_cells(raw, old_separator, len(raw))))

    def around_columns(self, block: Block, results: list[Texts]) -> list[Texts]:
        from gmcalc.fast.lines import rewritten_ends

        return [*super().around_columns(block, results), *rewritten_ends(block, self.blank_lines)]


class JsonRow(CellByCell):
    """This writes the row as an object of strings, under the key `row`."""

    def __init__(self, headings: Sequence[str], before: bytes, after: bytes) -> None:
        names = distinct(name or str(number) for number, name in enumerate(headings, 1))
        prefixes = [f'", "{json_escaped(name)}": "'.encode() for name in names]
        prefixes[0] = before + b'"row": {' + prefixes[0].removeprefix(b'", ')
        super().__init__(prefixes, b'"}, ', after)

    def escaped(self, cell: bytes) -> bytes:
        return json_escaped(decoded(content(cell))).encode()

    def line(self, cells: bytes, beyond: list[bytes], result: bytes, ending: bytes) -> bytes:
        numbered = enumerate(beyond, len(self._prefixes) + 1)
        more = [b'", "@%d": "%s' % (number, cell) for number, cell in numbered if cell]
        return b"".join([cells, *more, self.before, result, self.after])
