"""Sets of rows, as the bits of an integer: `|`, `&` and `& ~` work on them, and 0 is no row.

Both lanes use them. They need no NumPy, and are as quick as its masks for a whole block.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias

RowSet: TypeAlias = int


def rows_before(end: int) -> RowSet:
    return (1 << end) - 1


def set_of(rows: Collection[int]) -> RowSet:
    if not rows:
        return 0
    bits = bytearray(b"0") * (max(rows) + 1)
    for row in rows:
        bits[row] = ord("1")
    return int(bits[::-1], 2)


def union(sets: Iterable[RowSet]) -> RowSet:
    found = 0
    for rows in sets:
        found |= rows
    return found


def first_of(rows: RowSet) -> int:
    return (rows & -rows).bit_length() - 1


def has_row(rows: RowSet, row: int) -> bool:
    return bool(rows >> row & 1)


def in_order(rows: RowSet) -> Sequence[int]:
    if rows == rows_before(rows.bit_length()):
        return range(rows.bit_length())
    bits, found, row = f"{rows:b}"[::-1], [], -1
    while (row := bits.find("1", row + 1)) >= 0:
        found.append(row)
    return found
