"""Columns of text, held as pieces of a byte buffer. This is the only module that calls PyArrow.

Values are passed as buffers, because `pa.array` and `to_numpy` import pandas if it is installed.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow._compute import CastOptions, MatchSubstringOptions, TakeOptions, call_function

from gmcalc.fast.arrays import Floats, Indexes, Mask

# Importing `pyarrow.compute` builds wrappers for every function, which adds 26% to 20,000 rows.


Bytes: TypeAlias = NDArray[np.uint8]
Offsets: TypeAlias = NDArray[np.int32]
Picks: TypeAlias = int | NDArray[np.integer]

MOST_SPACES = 64


def check_pyarrow() -> None:
    """Raise if PyArrow lacks a function that this module uses, or gives a wrong result."""
    packed = Texts.of([b"1.5"], np.zeros(1, np.int32)).packed()
    numbers = packed.numbers(packed.matches("[0-9.]+"))
    if numbers is None or Packed.shortest_digits(numbers).distinct()[0] != [b"1.5"]:
        raise RuntimeError("PyArrow does not read 1.5 back as it was")


class Texts:
    """Row `i` is `data[bounds[j]:bounds[j + 1]]` for `j = picks[i]`. Entry 0 is always empty."""

    def __init__(self, data: Bytes, bounds: Offsets, picks: Picks) -> None:
        self.data = data
        self.bounds = bounds
        self.picks = picks  # This has an entry for each row, or one for all rows.

    @classmethod
    def of(cls, entries: Sequence[bytes], picks: Picks = 0) -> Texts:
        bounds = np.cumsum([0, 0, *map(len, entries)], dtype=np.int32)
        return cls(np.frombuffer(b"".join(entries), np.uint8), bounds, picks + 1)

    @classmethod
    def between(cls, data: Bytes, starts: Indexes, ends: Indexes) -> Texts:
        """Return the pieces between these offsets, which must be in order and must not overlap."""
        bounds = _bounds(starts, ends)
        return cls(data, bounds, np.arange(2, len(bounds), 2, dtype=np.int32))

    def only(self, rows: Mask) -> Texts:
        """Return texts that are empty outside these rows."""
        return (
            self
            if rows.all()
            else Texts(self.data, self.bounds, np.where(rows, self.picks, np.int32(0)))
        )

    def patched(self, rows: Indexes, other: Texts, count: int) -> Texts:
        """Return a copy in which these rows take their texts from `other`."""
        picks = np.array(np.broadcast_to(self.picks, count))
        picks[rows] = other.picks + len(self.bounds)
        bounds = np.concatenate([self.bounds, other.bounds + len(self.data)])
        return Texts(np.concatenate([self.data, other.data]), bounds, picks)

    def packed(self) -> Packed:
        entries = _strings(self.data, self.bounds)
        picks = _array(pa.int32(), np.asarray(self.picks, np.int32))
        return Packed.of(call_function("take", [entries, picks], TakeOptions(boundscheck=False)))


def _bounds(starts: Indexes, ends: Indexes) -> Offsets:
    """Return the bounds of an empty entry, and then of the gap before each piece and the piece."""
    bounds = np.empty(2 * len(starts) + 2, np.int32)
    bounds[:2], bounds[2::2], bounds[3::2] = 0, starts, ends
    return bounds


def joined(parts: Sequence[Texts], count: int) -> memoryview:
    """Return the bytes of all the rows, with each row's parts one after another."""
    return concatenated(parts, count).data.data


def concatenated(parts: Sequence[Texts], count: int) -> Packed:
    """Return one text for each row, made of that row's parts."""
    picks = np.empty((count, len(parts)), np.int32)
    bounds, buffers, entries, size = [], [], 0, 0
    first_entries: dict[tuple[int, int], int] = {}
    for index, part in enumerate(parts):
        # Parts that differ only in their picks, as a row's start and end do, are copied once.
        if (source := (id(part.data), id(part.bounds))) not in first_entries:
            first_entries[source] = entries
            bounds.append(part.bounds + size)
            buffers.append(part.data)
            entries, size = entries + len(part.bounds), size + len(part.data)
        np.add(part.picks, first_entries[source], out=picks[:, index])
    data = np.concatenate(buffers)
    pieces = Texts(data, np.concatenate(bounds), picks.ravel()).packed()
    return Packed(pieces.data, np.ascontiguousarray(pieces.offsets[:: len(parts)]))


class Packed:
    """Texts that lie end to end in one buffer, which is PyArrow's layout."""

    def __init__(self, data: Bytes, offsets: Offsets) -> None:
        self.data = data
        self.offsets = offsets

    @classmethod
    def of(cls, array: pa.Array) -> Packed:
        _, offsets, data = array.buffers()
        offsets = np.frombuffer(offsets, np.int32, len(array) + 1)
        return cls(np.frombuffer(data or b"", np.uint8, offsets[-1]), offsets)

    @classmethod
    def shortest_digits(cls, values: Floats) -> Packed:
        return cls.of(
            call_function("cast", [_array(pa.float64(), values)], CastOptions(pa.string()))
        )

    def texts(self) -> Texts:
        bounds = np.concatenate([self.offsets[:1], self.offsets])
        return Texts(self.data, bounds, np.arange(1, len(self.offsets), dtype=np.int32))

    def spans(self) -> Spans:
        offsets = self.offsets.astype(np.intp)
        return Spans(self.data, offsets[:-1], offsets[1:])

    def translated(self, old: bytes, new: bytes) -> Packed:
        """Return the texts with each of the old bytes replaced by the matching new one."""
        data = self.data.tobytes().translate(bytes.maketrans(old, new))
        return Packed(np.frombuffer(data, np.uint8), self.offsets)

    def rows_with(self, flagged: Mask) -> Indexes:
        """Return the row of each flagged byte."""
        return self.offsets.searchsorted(np.flatnonzero(flagged).astype(np.int32), "right") - 1

    def numbers(self, usable: Mask) -> Floats | None:
        """Return the usable rows as numbers, or None if one of them is not a number."""
        return self._cast(usable, pa.float64(), np.float64)

    def integers(self) -> NDArray[np.uint64]:
        """Return the rows as integers, with 0 for an empty one. Each has at most 19 digits."""
        has_digits = self.offsets[1:] > self.offsets[:-1]
        integers = self._cast(has_digits, pa.uint64(), np.uint64)
        assert integers is not None
        return np.where(has_digits, integers, np.uint64(0))

    def nanoseconds(self, usable: Mask, zone: str | None) -> NDArray[np.int64] | None:
        """Return the usable rows as nanoseconds since 1970, or None if one is not a timestamp.

        If `zone` is given, every row must state its own offset.
        """
        return self._cast(usable, pa.timestamp("ns", zone), np.int64)

    def _cast(self, usable: Mask, to: pa.DataType, dtype: type) -> NDArray[Any] | None:
        validity = None if usable.all() else np.packbits(usable, bitorder="little")
        strings = _strings(self.data, self.offsets, validity).view(pa.string())
        try:
            values = call_function("cast", [strings], CastOptions(to))
        except pa.ArrowInvalid:
            return None
        return np.frombuffer(values.buffers()[1], dtype, len(strings))

    def matches(self, pattern: str) -> Mask:
        strings, whole = _strings(self.data, self.offsets), MatchSubstringOptions(f"^({pattern})$")
        found = call_function("match_substring_regex", [strings], whole)
        bits = np.frombuffer(found.buffers()[1], np.uint8)
        return np.unpackbits(bits, count=len(strings), bitorder="little").view(bool)

    def after(self, lead: bytes) -> Packed:
        """Return the texts with `lead` before each. It is one byte, or empty."""
        if not lead:
            return self
        offsets = (self.offsets + np.arange(len(self.offsets))).astype(np.int32)
        return Packed(np.insert(self.data, self.offsets[:-1], lead[0]), offsets)

    def without(self, dropped: Mask) -> Packed:
        before = np.flatnonzero(dropped).searchsorted(self.offsets)
        return Packed(self.data[~dropped], (self.offsets - before).astype(np.int32))

    def distinct(self) -> tuple[list[bytes], Offsets]:
        """Return the distinct texts, and each row's index among them."""
        encoded = call_function("dictionary_encode", [_strings(self.data, self.offsets)])
        which = np.frombuffer(encoded.indices.buffers()[1], np.int32, len(encoded))
        return encoded.dictionary.to_pylist(), which


def as_pattern(text: bytes) -> str:
    """Escape these bytes for a pattern of `Packed.matches`, inside or outside its [ ]."""
    return "".join(f"\\x{byte:02x}" for byte in text)


class Spans:
    """One span of a buffer for each row. The spans are in order."""

    def __init__(self, data: Bytes, starts: Indexes, ends: Indexes) -> None:
        self.data = data
        self.starts = starts
        self.ends = ends

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, rows: Indexes | Mask) -> Spans:
        return Spans(self.data, self.starts[rows], self.ends[rows])

    def texts(self) -> Texts:
        return Texts.between(self.data, self.starts, self.ends)

    def packed(self) -> Packed:
        return self.texts().packed()

    def numbers(self, usable: Mask) -> Floats | None:
        """Return what `Packed.numbers` does. The gaps between the spans are skipped as nulls."""
        pieces = np.zeros(2 * len(self) + 1, bool)
        pieces[2::2] = usable
        numbers = Packed(self.data, _bounds(self.starts, self.ends)).numbers(pieces)
        return None if numbers is None else numbers[2::2].copy()

    def at(self, row: int) -> bytes:
        return self.data[self.starts[row] : self.ends[row]].tobytes()

    def bytes_at(self, positions: Indexes) -> Bytes:
        return self.data.take(positions, mode="clip")

    def matrix(self, width: int) -> Bytes:
        """Return a matrix with the first `width` bytes of each span, padded with zeros."""
        padded = np.concatenate([self.data, np.zeros(width, np.uint8)])
        rows: Bytes = np.lib.stride_tricks.sliding_window_view(padded, width)[self.starts]
        rows[np.arange(width) >= (self.ends - self.starts)[:, None]] = 0
        return rows

    def stripped(self) -> Spans:
        """Return the spans with up to MOST_SPACES spaces removed from each end."""
        starts, ends = self.starts, self.ends
        for _ in range(MOST_SPACES):
            leading = (self.bytes_at(starts) == ord(" ")) & (starts < ends)
            starts = np.where(leading, starts + 1, starts)
            trailing = (self.bytes_at(ends - 1) == ord(" ")) & (starts < ends)
            ends = np.where(trailing, ends - 1, ends)
            if not (leading.any() or trailing.any()):
                break
        return Spans(self.data, starts, ends)

    def unquoted(self) -> Spans:
        quoted = self.bytes_at(self.starts) == ord('"')
        if not quoted.any():
            return self
        quoted &= (self.bytes_at(self.ends - 1) == ord('"')) & (self.ends - self.starts >= 2)
        margin = np.where(quoted, 1, 0)
        return Spans(self.data, self.starts + margin, self.ends - margin)


def _array(element: pa.DataType, values: NDArray[np.number]) -> pa.Array:
    buffer = pa.py_buffer(np.ascontiguousarray(values))
    return pa.Array.from_buffers(element, len(values), [None, buffer])


def _strings(data: Bytes, offsets: Offsets, validity: Bytes | None = None) -> pa.Array:
    buffers = [None if part is None else pa.py_buffer(part) for part in (validity, offsets, data)]
    return pa.Array.from_buffers(pa.binary(), len(offsets) - 1, buffers)
