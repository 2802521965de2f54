"""Python values as the arguments of a plan."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable, Sequence
from functools import reduce
from numbers import Integral, Real
from typing import Any

from gmcalc.core.errors import InputError, printable
from gmcalc.core.record import Record
from gmcalc.library.vec import WFirstVec
from gmcalc.plan.plan import COLUMN, Argument, Constant, Input
from gmcalc.types.dice import DiceType
from gmcalc.types.headings import axes_named
from gmcalc.types.rotations import RotationType
from gmcalc.types.text import TextType
from gmcalc.types.type import RADIANS, Long, Spelling, Type
from gmcalc.values.nesting import leaves, rebuilt
from gmcalc.values.numbers import LARGEST_EXACT
from gmcalc.values.quat import Quat


class ValueReader:
    """This reads one call's values. Those that hold arrays become inputs of its plan."""

    def __init__(self, spelling: Spelling) -> None:
        self.arrays: dict[Argument, object] = {}
        self.missing: dict[Argument, Any] = {}  # Each mask marks the rows that have a NaN.
        self.rows: int | None = None
        self._spelling = spelling
        self._masks: list[Any] = []  # These belong to the value that is being read.

    def argument(self, name: str, type_: Type, given: object) -> Argument:
        self._masks = []
        try:
            value = self._value(type_, given)
        except InputError as error:
            raise error.within(name) from None
        if not self._masks:
            return Constant(value)
        wanted = Input(COLUMN, name, type_)
        self.arrays[wanted], self.missing[wanted] = value, reduce(operator.or_, self._masks)
        return wanted

    def _value(self, type_: Type, value: Any) -> Any:
        if isinstance(value, str):
            return type_.read(value, self._spelling)
        if isinstance(value, Record) and isinstance(type_, RotationType):
            value = getattr(value, "quaternion", value)
        if isinstance(value, WFirstVec) and isinstance(type_, RotationType):
            return Quat(value.x, value.y, value.z, value.w)
        if getattr(value, "shape", ()) and hasattr(value, "__array__"):
            return self._array(type_, value)
        return self._plain_value(type_, value)

    def _array(self, type_: Type, value: Any) -> Any:
        import numpy as np

        array = np.asarray(value)
        if np.ma.is_masked(value):
            is_numeric = array.dtype.kind in "iufb"
            array = np.where(value.mask, np.nan, array.astype(float if is_numeric else object))
        if array.ndim == 1:
            if array.dtype.kind in "OUT" and not _are_components(type_, array):
                return self._column_of_objects(type_, array.tolist())
            if type_.takes_number or not type_.is_compound:
                return self._column(type_, array)
            return self._plain_value(type_, array.tolist())
        if array.ndim > 2:
            return self._plain_value(type_, value)  # This raises the usual error.
        # A frame's columns may be named as the parts of a rotation or a colour.
        axes = axes_named([str(name) for name in getattr(value, "columns", ())])
        return self._plain_value(type_, list(array.T), axes)

    def _plain_value(self, type_: Type, value: Any, axes: Sequence[str] = ()) -> Any:
        """Read a number, or a sequence of components, each of which may be an array."""
        if isinstance(value, list | tuple) and _are_rows(type_, value):
            raise InputError(
                f"expected {type_.describe()}, but found a {type(value).__name__} of {len(value)}; "
                "for several rows, pass an array: numpy.array(rows)"
            )
        if type_.is_compound and isinstance(value, Sequence) and not isinstance(value, bytes):
            if len(value) not in type_.sizes:
                raise InputError(f"expected {type_.describe()}, but found {len(value)} components")
            assemble = type_.assembler(axes, is_listed=True) if axes else type_.assemble
            return assemble([self._value(type_.part(len(value)), part) for part in value])
        if type_.unit == RADIANS and isinstance(value, int | float) and not value:
            return type_.read("0", self._spelling)
        return self._number(type_, value)

    def _number(self, type_: Type, value: Any) -> Any:
        takes_number = type_.takes_number
        try:
            number = float(value)
        except (TypeError, ValueError):
            takes_number = False
        except OverflowError:
            number = math.inf
        # NumPy's times turn into floats of their own unit, which need not be seconds.
        is_other = isinstance(value, bytes) or type(value).__name__ in ("timedelta64", "datetime64")
        if is_other or not takes_number:
            raise InputError(
                f"expected {type_.describe()}, but found {printable(repr(value)[:60])}"
            )
        if not math.isfinite(number) and not (type_.parsing.nan and math.isnan(number)):
            raise InputError(f"expected a finite number, but found {number}")
        if (
            type_.parsing.long is Long.INTEGER
            and abs(number) >= LARGEST_EXACT
            and value == int(value)
        ):
            return int(value)
        if isinstance(value, Integral) and abs(number) >= LARGEST_EXACT:
            return type_.read(str(value), self._spelling)
        return type_.from_number(number, 0.0 if isinstance(value, Integral) else 1.0)

    def _count(self, rows: int) -> None:
        if self.rows not in (None, rows):
            raise InputError(f"it has {rows} rows, but an earlier array has {self.rows}")
        self.rows = rows

    def _column_of_objects(self, type_: Type, items: Sequence[Any]) -> Any:
        """Read an array of strings, lists or nullable numbers, one item at a time."""
        import numpy as np

        self._count(len(items))
        missing = list(map(is_null, items))
        self._masks.append(np.array(missing, bool) & (not type_.parsing.nan))
        if isinstance(type_, TextType):
            return np.array(
                ["" if null else x for x, null in zip(items, missing, strict=True)], str
            )
        if type_.choices:
            raise InputError(f"expected {type_.describe()}, but found an array")
        values = {
            row: self._item(type_, items[row], row) for row, null in enumerate(missing) if not null
        }
        if isinstance(type_, DiceType):
            return np.array([values.get(row, "") for row in range(len(items))], str)
        if not values:
            nothing = np.full(len(items), np.nan)
            size = 0 if type_.takes_number else type_.sizes[-1]
            return type_.assemble([nothing] * size) if size else type_.from_number(nothing, 1.0)
        like = next(iter(values.values()))
        table = np.full((len(leaves(like)), len(items)), np.nan)
        for row, value in values.items():
            if type(value) is not type(like) or len(leaves(value)) != len(table):
                raise InputError(f"row {row} is not of the size and form of the rows before it")
            refuse_rounding(leaves(value), row)
            table[:, row] = leaves(value)
        return rebuilt(like, iter(table))

    def _item(self, type_: Type, item: object, row: int) -> Any:
        try:
            return self._value(type_, item.tolist() if hasattr(item, "tolist") else item)
        except InputError as error:
            raise error.within(f"row {row}") from None

    def _column(self, type_: Type, array: Any) -> Any:
        import numpy as np

        self._count(len(array))
        self._masks.append(np.zeros(len(array), bool))
        if array.dtype.kind not in "iufb" or not type_.takes_number:
            raise InputError(f"expected {type_.describe()}, but found an array of {array.dtype}")
        numbers = array.astype(np.float64)
        if np.isinf(numbers).any():
            raise InputError(f"row {np.isinf(numbers).argmax()} is not finite")
        if type_.parsing.long is Long.INTEGER and (np.abs(numbers) >= LARGEST_EXACT).any():
            raise InputError("in an array, whole numbers must be below 2^53")
        if not type_.parsing.nan:
            self._masks.append(np.isnan(numbers))
        if array.dtype.kind in "iu" and type_.parsing.long is not Long.ROUND:
            large = array[np.abs(numbers) >= LARGEST_EXACT].tolist()
            if changed := [whole for whole in large if whole != float(whole)]:
                raise InputError(
                    f"{changed[0]} has more digits than an array of doubles holds: subtract the "
                    "first value from the array, or convert it to floats"
                )
        return type_.from_number(numbers, 1.0 if array.dtype.kind == "f" else 0.0)


def refuse_rounding(numbers: Iterable[object], row: int) -> None:
    """Raise if one of a row's numbers is an exact whole number that a double would change."""
    for number in numbers:
        if type(number) is int and number != float(number):
            raise InputError(
                f"row {row}: {number} has more digits than an array of doubles holds: pass single "
                "numbers for an exact result, or floats for a rounded one"
            )


def is_null(item: object) -> bool:
    """Return whether the item is None, NaN or pandas' NA, which can't be compared."""
    return (
        item is None
        or type(item).__name__ == "NAType"
        or (isinstance(item, float) and item != item)
    )


def _are_components(type_: Type, array: Any) -> bool:
    """Return whether an array of objects is one vector, as a row of a mixed table is."""
    are_numbers = all(isinstance(item, Real) for item in array)
    return are_numbers and not type_.takes_number and len(array) in type_.sizes


def _are_rows(type_: Type, items: Sequence[Any]) -> bool:
    if any(isinstance(item, list | tuple) for item in items):
        return True
    return (type_.takes_number or isinstance(type_, TextType)) and len(items) not in type_.sizes
