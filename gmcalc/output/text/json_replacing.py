"""`--replace` in JSON Lines: results take the place of their keys' values, and no more changes."""

from __future__ import annotations

from collections.abc import Sequence

from gmcalc.blocks import UNANSWERED, Block
from gmcalc.blocks.json_lines import LineShape, Place, gaps_and_scalars
from gmcalc.blocks.remarks import Remark
from gmcalc.blocks.rowsets import in_order, set_of
from gmcalc.core.errors import quoted, suggestion
from gmcalc.core.values.vec import size_of
from gmcalc.output import refusal
from gmcalc.output.selection import Pick
from gmcalc.output.text.json_members import StoredLines
from gmcalc.output.text.layouts import Layout

ANY_SIZE = -1  # that of a --default which stands for each component


class ReplacingLines(StoredLines):
    """A vector is written component by component. An empty text leaves the old value."""

    def key_text(self, place: int) -> str:
        return ""

    def new_layout(self, place: int, size: int) -> Layout:
        layout = super().new_layout(place, size)
        default = "" if self.settings.default is None else layout.unanswered
        return Layout(layout.slots, layout.after, default, "")

    def refusals(self, block: Block) -> list[Remark]:
        found, shapes = super().refusals(block), block.shapes
        for index, pick in enumerate(self.picks):
            column = block.columns[pick.value]
            alike: dict[tuple[LineShape | None, int], list[int]] = {}  # rows, by shape and size
            rows = in_order(block.rows & ~column.absent)
            for row, value in zip(rows, column.take(rows), strict=True):
                size = size_of(value) if pick.component is None else 0
                alike.setdefault((shapes[row], size), []).append(row)
            if default := self.empty[index].unanswered:
                size = default.count(",") + 1 if default.startswith("[") else ANY_SIZE
                for row in in_order(block.rows & column.rows_that_are(UNANSWERED)):
                    alike.setdefault((shapes[row], size), []).append(row)
            for (shape, size), rows in alike.items():
                if shape and (problem := _misfit(shape, pick, size, self.picks[:index])):
                    found.append(refusal(set_of(rows), f"--replace: {problem}"))
        return found

    def format(self, block: Block) -> bytes:
        assert block.text
        rows, shapes = in_order(block.rows | block.blank), block.shapes
        lines = dict(zip(rows, block.text.take(rows).wholes, strict=True))
        rows = in_order(block.rows)
        texts = [
            self.texts(place, block.columns[pick.value], rows)
            for place, pick in enumerate(self.picks)
        ]
        for row, *new in zip(rows, *texts, strict=True):
            if (shape := shapes[row]) and any(new):
                lines[row] = self._replaced(lines[row], shape, new)
        return b"".join(lines.values())

    def _replaced(self, whole: bytes, shape: LineShape, texts: Sequence[str]) -> bytes:
        line = whole.rstrip(b"\r\n")
        scalars = [*gaps_and_scalars(line)[1], whole[len(line) :]]
        for pick, text in zip(self.picks, texts, strict=True):
            if text and (place := shape.find(pick.name, pick.kind)):
                is_split = place.is_vector and text.startswith("[")
                parts = text[1:-1].split(", ") if is_split else [text] * len(place.indexes)
                for index, part in zip(_indexes(place, pick), parts, strict=False):
                    scalars[index] = self.encoded(part)
        return b"".join(map(bytes.__add__, shape.gaps, scalars))


def _indexes(place: Place, pick: Pick) -> Sequence[int]:
    """In the order of the result's components; none if a rotation's go by other names."""
    if not (place.axes and pick.kind.is_rotation):
        return place.indexes
    for axes in pick.kind.axes, pick.kind.named_axes:
        if sorted(named := axes[: len(place.axes)]) == sorted(place.axes):
            return [place.indexes[place.axes.index(axis)] for axis in named]
    return []


def _misfit(shape: LineShape, pick: Pick, size: int, earlier: Sequence[Pick]) -> str:
    """Why a result of this size can't be written into such a line, or nothing."""
    if not (place := shape.find(pick.name, pick.kind)):
        hint = suggestion(pick.name, shape.names()) or " --as NAME gives a result any key's name."
        return f"the line has no key {quoted(pick.name)}.{hint}"
    problem = place.fault
    if place.is_vector and size not in (len(place.indexes), ANY_SIZE):
        problem = f"it has {len(place.indexes)} components"
    elif place.is_vector and not _indexes(place, pick):
        problem = f"its components are {','.join(place.axes)}"
    if problem:
        return f"the result doesn't fit the key {quoted(pick.name)}: {problem}"
    others = filter(None, (shape.find(each.name, each.kind) for each in earlier))
    if any(set(other.indexes) & set(place.indexes) for other in others):
        return "two results have the name of one key"
    return ""
