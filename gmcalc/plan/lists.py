"""The operations that make a list, and that take one item from it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NoReturn

from gmcalc.core import limits
from gmcalc.core.errors import InputError, LimitError, NoAnswer, Span, quoted, suggestion
from gmcalc.core.severities import BAD, MISSING
from gmcalc.plan.arithmetic import Rules, counts_as_whole, numeral
from gmcalc.plan.plan import Operation
from gmcalc.plan.quantities import Quantity
from gmcalc.plan.ranges import Range, stepped
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.values.checks import shown, warn_if
from gmcalc.values.digits import without_noise
from gmcalc.values.items import Gap, Items
from gmcalc.values.numbers import LARGEST_EXACT
from gmcalc.values.numeral import plain
from gmcalc.values.vec import size_of


def require_short(count: int, span: Span | None) -> None:
    if count > limits.MOST_ITEMS:
        number = f"{count:,}" if count < 10**18 else "far too many"
        message = f"this list has {number} items, but the limit is {limits.MOST_ITEMS:,}"
        raise LimitError(message, span)


class MakeList(Operation):
    """Makes a list of its arguments. It has a stage, since one that fails is only a gap."""

    def __init__(self, span: Span) -> None:
        self._span = span

    def example(self, arguments: Sequence[object], index: int) -> object:
        if len(set(map(size_of, arguments))) > 1:
            raise InputError("a list's items must be of one size", self._span)
        return Items(arguments[:1])


class MakeRange(Operation):
    """Makes `A..B`. With an `option`, which is n or step, its third argument is that amount."""

    takes_arrays = False

    def __init__(self, option: str, span: Span, rules: Rules, noisy: Sequence[bool]) -> None:
        self._option, self._span, self._rules, self._noisy = option, span, rules, noisy

    def example(self, arguments: Sequence[object], index: int) -> object:
        if any(map(size_of, arguments)):
            message = "a range is of numbers; for vectors, write lerp(a, b, range(0, 1, n=5))"
            raise InputError(message, self._span)
        return Items([0.0])

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, 0)
        return self._items

    def _items(self, *operands: Any) -> Items:
        pairs = zip(map(plain, operands), self._noisy, strict=True)
        numbers = [without_noise(each + 0.0) if noisy else each + 0.0 for each, noisy in pairs]
        is_exact = max(map(abs, numbers[:2])) < LARGEST_EXACT
        if not is_exact and (not self._option or any(map(holds_int, operands))):
            raise InputError("the whole numbers of a range must be below 2^53", self._span)
        made = self._spaced(*numbers) if self._option else self._counted(*numbers)
        require_short(made.length, self._span)
        items = Items(made)
        is_whole = self._rules.keeps_points and all(map(counts_as_whole, operands))
        return with_numerals(items) if is_whole else items

    def _counted(self, start: float, end: float) -> Range:
        written = f"{shown(start)}..{shown(end)}"
        call = f"range({shown(start)}, {shown(end)}"
        if start % 1 or end % 1:
            message = f"the ends of {written} are not whole: write {call}, n=N) or {call}, step=S)"
            raise InputError(message, self._span)
        if end < start - 1:
            message = f"{written} falls; to count down, write {call}, step=-1)"
            raise InputError(message, self._span)
        return Range(start, end, int(end - start), int(end - start) + 1)

    def _spaced(self, start: float, end: float, amount: float) -> Range:
        if self._option == "n":
            if amount < 1 or amount % 1:
                message = f"n must be a whole number from 1 up, not {shown(amount)}"
                raise InputError(message, self._span)
            return Range(start, end, int(amount) - 1, int(amount))
        if not amount or (amount < 0 and start < end):
            raise InputError("the step of this range never reaches its end", self._span)
        return stepped(start, end, abs(amount), endpoint=True)


def with_numerals(items: Items) -> Items:
    """Return the list with its numbers marked as whole, if all of them are."""
    if any(number % 1 for number in items.values):
        return items
    return items.map(lambda number: numeral(number, True))


class NumberList(Operation):
    """The base of the operations that make a list of numbers from one value."""

    takes_arrays = False

    def example(self, arguments: Sequence[object], index: int) -> object:
        return Items([0.0])

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return self.items_of

    def items_of(self, value: Any) -> Items:
        raise NotImplementedError


class Positions(NumberList):
    def items_of(self, value: Items) -> Items:
        return Items(Range(1.0, float(value.count), value.count - 1, value.count))


class RootsAsList(NumberList):
    def items_of(self, value: Sequence[float]) -> Items:
        return Items([root for root in value if root == root])


class Selection(Operation):
    """Gives one item of the list that is its first argument."""

    takes_arrays = False

    def __init__(self, span: Span, rules: Rules) -> None:
        self._span, self._rules = span, rules

    def example(self, arguments: Sequence[object], index: int) -> object:
        return arguments[0].example if isinstance(arguments[0], Items) else arguments[0]

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return arguments[0]

    def _item(self, items: Items, index: int) -> object:
        if gap := items.gaps.get(index):
            self._fail_at(gap)
        return items.values[index]

    def _fail_at(self, gap: Gap) -> NoReturn:
        if gap.severity == BAD:
            raise InputError(gap.message())
        if gap.severity == MISSING:
            self._fail(gap.message())
        raise NoAnswer(gap.message())

    def _fail(self, message: str) -> NoReturn:
        """With --default, an item that is not there has no answer, as 1/0 has none."""
        if self._rules.is_lenient:
            raise NoAnswer(f"{message}{self._span}")
        raise InputError(message, self._span)


class Pick(Selection):
    """Gives `list[number]`."""

    def example(self, arguments: Sequence[object], index: int) -> object:
        if size_of(arguments[1]):
            raise InputError("an item's number can't be a vector", self._span)
        return super().example(arguments, index)

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, 0)
        return self._picked

    def _picked(self, items: Items, number: float) -> object:
        if not items.count:
            self._fail(f"there is no item {shown(number)}, since the list is empty")
        if number % 1 or not 1 <= number <= items.count:
            self._fail(f"there is no item {shown(number)}: they count from 1 to {items.count}")
        return self._item(items, int(number) - 1)


class Lookup(Selection):
    """Gives the value at the place of a key. Its arguments are the values, the keys and the key."""

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return self._found

    def _found(self, values: Items, keys: Items, key: Hashable) -> object:
        if keys.count != values.count:
            message = f"lookup has {keys.count} keys, but {values.count} values"
            raise InputError(message, self._span)
        for gap in keys.gaps.values():
            if gap.severity == BAD:  # It may have been meant as this key.
                self._fail_at(gap)
        if key == "":
            warn_if(True, "the key of lookup is blank, so there is no answer")
            raise NoAnswer("no answer: the key is blank")
        indexes = keys.indexes.get(key, [])
        if len(indexes) == 1:
            return self._item(values, indexes[0])
        name = quoted(key) if isinstance(key, str) else shown(key)
        if indexes:
            places = f"items {indexes[0] + 1} and {indexes[1] + 1}"
            raise InputError(f"the key {name} appears twice, as {places}", self._span)
        is_quick = isinstance(key, str) and keys.count <= 1000 and not self._rules.is_lenient
        hint = suggestion(str(key), map(str, keys.indexes)) if is_quick else ""
        return self._fail(f"there is no key {name}.{hint}")


def as_key(value: Any, is_noisy: bool) -> Any:
    """Return the value in a form in which Python's `==` agrees with that of an expression."""
    if isinstance(value, str) or holds_int(value):
        return value
    return without_noise(plain(value)) if is_noisy else plain(value)
