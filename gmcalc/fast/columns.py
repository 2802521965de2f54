"""The column lane's columns, which hold NumPy arrays."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from gmcalc.blocks.block import Block, Key
from gmcalc.blocks.column import Column
from gmcalc.blocks.diagnostic import Diagnostic
from gmcalc.blocks.rowsets import RowSet, in_order, rows_before, set_of
from gmcalc.fast.arrays import Floats, Indexes, Mask
from gmcalc.values.items import Items
from gmcalc.values.nesting import leaves, rebuilt
from gmcalc.values.numeral import plain
from gmcalc.values.vec import Vec, size_of, spread


def mask_of(rows: RowSet, count: int) -> Mask:
    packed = np.frombuffer(rows.to_bytes((count + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").view(bool)


def set_where(mask: Mask) -> RowSet:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


class ArrayColumn(Column):
    """A column that holds one value made of arrays, such as a `Vec` of three arrays.

    The arrays' contents in absent rows are arbitrary. An odd row is one whose value has another
    shape than the rest. It is kept in `odd`, and the row lane calculates it. `values` is None if
    no row is in the arrays.
    """

    def __init__(
        self,
        values: Any,
        absent: RowSet = 0,
        diagnostics: Sequence[Diagnostic] = (),
        odd: Mapping[int, Any] | None = None,
        choices: tuple[str, ...] = (),
    ) -> None:
        super().__init__(values, absent, diagnostics)
        self.odd = odd or {}
        self.odd_rows = set_of(self.odd) & ~absent
        self.choices = choices  # If there are any, each text is one of them.

    def take(self, rows: Sequence[int]) -> Sequence[Any]:
        if not rows:
            return []
        picked, parts = _indexes(rows), list(leaves(self.values))
        distinct = len(rows) if any(map(np.ndim, parts)) else 1  # A constant is built once.
        lists = [
            part[picked].tolist() if np.ndim(part) else [np.asarray(part).item()] * distinct
            for part in parts
        ]
        values = _zipped(self.values, lists[::-1]) * (len(rows) // distinct)
        if self.odd:
            values = list(map(self.odd.get, rows, values))
        if self.absent:
            count = max(rows[-1] + 1, self.absent.bit_length())
            for place in np.flatnonzero(mask_of(self.absent, count)[picked]).tolist():
                values[place] = None
        return values

    def without(self, rows: RowSet, diagnostics: Sequence[Diagnostic]) -> Column:
        return ArrayColumn(self.values, self.absent | rows, diagnostics, self.odd, self.choices)

    def with_rows_of(self, other: Column, rows: RowSet, count: int) -> Column:
        absent = (self.absent & ~rows) | (other.absent & rows)
        odd = {row: self.odd[row] for row in in_order(self.odd_rows & ~rows)}
        values, singly = self.values, rows & other.odd_rows
        if in_bulk := rows & ~other.absent & ~singly:
            if values is None or not rows_before(count) & ~(rows | self.absent | self.odd_rows):
                values = other.values
            elif shape_of(values) == shape_of(other.values):
                values = merged(mask_of(rows, count), other.values, values)
            else:
                singly |= in_bulk
        odd.update(zip(in_order(singly), other.take(in_order(singly)), strict=True))
        return ArrayColumn(values, absent, (), odd)

    def spread(self, size: int) -> Column:
        odd = {row: spread(value, size) for row, value in self.odd.items()}
        return ArrayColumn(
            spread(self.values, size), self.absent, self.diagnostics, odd, self.choices
        )

    def true_rows(self, rows: RowSet, count: int) -> RowSet:
        in_bulk = rows & ~self.absent & ~self.odd_rows
        true = in_bulk and set_where(np.broadcast_to(self.values != 0, count))
        return (true & in_bulk) | super().true_rows(rows & self.odd_rows, count)

    @classmethod
    def in_rows(cls, rows: Sequence[int], values: Sequence[Any], count: int) -> Column:
        filler, places = ArrayFiller(count), _indexes(rows)
        present = [value for value in values if value is not None]
        is_there = np.ones(len(rows), bool)
        if len(present) < len(values):
            is_there[:] = [value is not None for value in values]
        types = set(map(type, present))
        if types <= {float}:
            filler.put(places, np.array(values, float))
        elif types == {Vec} and _are_plain_and_alike(present):
            by_row = np.fromiter(chain.from_iterable(present), float).reshape(len(present), -1)
            filler.put(places[is_there], Vec.of(by_row.T))
        else:
            filler.put_each(places, values, np.arange(len(rows)))
        return cls(filler.values, set_of(places[~is_there].tolist()), (), filler.odd)

    @classmethod
    def of_keys(cls, rows: Sequence[int], keys: Sequence[Key], count: int) -> Column:
        places = {key: place for place, key in enumerate(dict.fromkeys(keys))}
        which = np.fromiter(map(places.__getitem__, keys), np.intp, len(keys))
        return GroupColumn(list(places), _indexes(rows), which, count)


def require_numpy() -> None:
    if np.lib.NumpyVersion(np.__version__) < "2.3.0":
        raise ModuleNotFoundError(name="numpy")


def _indexes(rows: Sequence[int]) -> Indexes:
    """Return the rows as an array. A range is special because NumPy would iterate over it."""
    if isinstance(rows, range):
        return np.arange(rows.start, rows.stop, rows.step, dtype=np.intp)
    return np.asarray(rows, np.intp)


def _are_plain_and_alike(vectors: Sequence[Vec]) -> bool:
    types = set(map(type, chain.from_iterable(vectors)))
    return types == {float} and len(set(map(len, vectors))) == 1


def number_arrays(column: ArrayColumn, size: int, count: int, empty: float) -> list[Floats]:
    """Return an array for each of the column's `size` components, with `empty` in absent rows."""
    parts = np.full((size or 1, count), empty)
    if column.values is not None:
        is_there, values = ~mask_of(column.absent, count), plain(column.values)
        for part, numbers in zip(parts, values if size_of(values) else [values], strict=False):
            np.copyto(part, numbers, where=is_there)
    for row in in_order(column.odd_rows):
        value = plain(column.odd[row])
        parts[:, row] = [*(value if size_of(value) else [value]), *[empty] * size][: len(parts)]
    return list(parts)


def merged(mask: Mask, new: Any, old: Any) -> Any:
    """Return `new` where the mask is true and `old` elsewhere. Both must have the same shape."""
    pairs = zip(leaves(new), leaves(old), strict=True)
    return rebuilt(new, (np.where(mask, first, second) for first, second in pairs))


def shape_of(value: Any) -> object:
    return (type(value), *map(shape_of, value)) if isinstance(value, tuple) else None


def _zipped(like: Any, lists: list[list[Any]]) -> list[Any]:
    """Return a value shaped as `like` for each row. Its leaves are popped from `lists`."""
    if not isinstance(like, tuple):
        return lists.pop()
    parts = [_zipped(part, lists) for part in like]
    return [tuple.__new__(type(like), row) for row in zip(*parts, strict=True)]


class ArrayFiller:
    """Builds a column's arrays piece by piece. The first value decides their shape."""

    def __init__(self, count: int, values: Any = None) -> None:
        """The filler writes into the arrays of `values`, so nothing else may share them."""
        self.count = count
        self.values = values
        self.odd: dict[int, Any] = {}

    def put(self, rows: Indexes, value: Any) -> bool:
        """Store a value that is made of arrays in these rows. Return False if its shape differs."""
        if self.values is None:
            self.values = rebuilt(value, (_empty_like(leaf, self.count) for leaf in leaves(value)))
        elif not _fits(value, self.values):
            return False
        for array, part in zip(leaves(self.values), leaves(value), strict=True):
            array[rows] = part
        return True

    def put_each(self, rows: Indexes, values: Sequence[Any], which: NDArray[np.integer]) -> None:
        """Give `rows[i]` the plain value `values[which[i]]`, unless that is None."""
        like = self.values
        if like is None:
            like = next((value for value in values if value is not None), None)
        fitting = np.array([value is not None and _fits(value, like) for value in values], bool)
        if fitting.any():
            table = [leaves(value) for value, fits in zip(values, fitting, strict=True) if fits]
            placed = fitting[which]
            places = (np.cumsum(fitting) - 1)[which[placed]]
            arrays = (np.array(leaf)[places] for leaf in zip(*table, strict=True))
            self.put(rows[placed], rebuilt(like, arrays))
        is_odd = (~fitting & np.array([value is not None for value in values], bool))[which]
        for row, index in zip(rows[is_odd].tolist(), which[is_odd].tolist(), strict=True):
            self.odd[row] = values[index]


def _empty_like(leaf: object, count: int) -> NDArray[Any]:
    dtype = np.asarray(leaf).dtype
    return np.zeros(count, dtype) if dtype.kind == "U" else np.full(count, np.nan)


def _fits(value: Any, like: Any) -> bool:
    if isinstance(value, str):
        if isinstance(like, str):  # The arrays do not exist yet.
            return "\0" not in value
        fixed_width = isinstance(like, np.ndarray) and like.dtype.kind == "U"
        return fixed_width and 4 * len(value) <= like.itemsize and "\0" not in value
    if isinstance(value, tuple) or isinstance(like, tuple):
        alike = type(value) is type(like) and len(value) == len(like)
        return alike and all(map(_fits, value, like))
    if isinstance(value, bool):
        return isinstance(like, np.ndarray)
    return not isinstance(value, int | Items)  # An int is too large for a double.


class GroupColumn(Column):
    """Each row's --by key. `order` lists the rows sorted by group."""

    def __init__(
        self,
        keys: Sequence[Key],
        rows: Indexes,
        which: NDArray[np.integer],
        count: int,
        diagnostics: Sequence[Diagnostic] = (),
    ) -> None:
        """`keys` are distinct, and the key of `rows[i]` is `keys[which[i]]`."""
        super().__init__(np.zeros(count, np.intp), 0, diagnostics)
        self.keys = keys
        self.values[rows] = which
        # NumPy sorts small integer types with a radix sort, which is much faster.
        small = which.astype(np.min_scalar_type(len(keys)))
        self.order: Indexes = rows.take(np.argsort(small, kind="stable")) if len(keys) > 1 else rows
        self.stops = np.cumsum(np.bincount(small))
        self.starts = np.concatenate([[0], self.stops[:-1]])
        self.firsts = self.order[self.starts]

    @classmethod
    def of_parts(
        cls,
        parts: Sequence[tuple[Sequence[bytes], Indexes]],
        rows: Indexes,
        count: int,
        diagnostics: Sequence[Diagnostic] = (),
    ) -> GroupColumn:
        """Combine several key columns. A part is a column's distinct cells and each row's index."""
        keys: list[Key] = [()]
        which = np.zeros(len(rows), np.intp)
        for cells, codes in parts:
            pairs: Any = range(len(cells))
            if len(keys) > 1:
                pairs, which = np.unique(which * len(cells) + codes, return_inverse=True)
            else:
                which = codes
            keys = [(*keys[pair // len(cells)], cells[pair % len(cells)]) for pair in pairs]
        return cls(keys, rows, which, count, diagnostics)

    def spans(self) -> list[tuple[int, int]]:
        """Return the start and stop of each group in `order`."""
        return list(zip(self.starts.tolist(), self.stops.tolist(), strict=True))

    def mapped(self, function: Callable[[Any], object], rows: RowSet, count: int) -> Column:
        values, filler = list(map(function, self.keys)), ArrayFiller(count)
        filler.put_each(np.arange(count), values, self.values)
        absent = set_where(np.array([value is None for value in values]).take(self.values))
        return ArrayColumn(filler.values, absent & rows, (), filler.odd)

    def take(self, rows: Sequence[int]) -> Sequence[Key]:
        return [self.keys[place] for place in self.values[rows].tolist()]


def group_column(by: Column | None, block: Block) -> GroupColumn:
    """Return the --by column, or else a column that puts all the rows in one group."""
    if by:
        return cast(GroupColumn, by)
    return GroupColumn.of_parts([], np.flatnonzero(mask_of(block.rows, block.count)), block.count)
