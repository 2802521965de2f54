"""Choosing what `--plot` shows: bars for rows that have names, curves for numbers, and paths."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from gmcalc.blocks.block import Block
from gmcalc.blocks.records import decoded
from gmcalc.blocks.rowsets import in_order
from gmcalc.core import limits
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.output.figures import Bar, Bars, Curves, Figure, Point, Series
from gmcalc.output.numbers import digits_for, number_text, swept_text
from gmcalc.output.row_names import RowNames
from gmcalc.output.selection import OutputColumn
from gmcalc.output.writer import Collector, Printout
from gmcalc.types.dice import DistributionType, read_dice
from gmcalc.types.lists import PathType, RootsType
from gmcalc.types.numerals import is_number, read_number
from gmcalc.types.text import TextType
from gmcalc.values.checks import shown
from gmcalc.values.items import Items
from gmcalc.values.space import Space, space_of
from gmcalc.values.vec import size_of

Result: TypeAlias = tuple[OutputColumn, Sequence[Any]]
# Each row adds these points to a curve.
Points: TypeAlias = Sequence[Sequence[Point]]

MOST_CURVES = 8  # More can't be told apart by their colours.
MOST_TOTALS_AS_BARS = 40
BAR_DIGITS = 6
EMPTY_KEY = "(empty)"  # The legend shows this for an empty key.


class Chart(Collector):
    """A chart has a curve for each result, --by group and value of a range that is not the axis."""

    def __init__(self, printout: Printout, draw: Callable[[Figure], str]) -> None:
        super().__init__(printout)
        self._draw = draw
        self._keys: list[Sequence[bytes]] = []
        self._xs: list[Any] = []
        self._names = RowNames(printout.form)
        self._row_name = "row"

    def write(self, formatted: Block) -> None:
        super().write(formatted)
        printout, rows = self.printout, in_order(formatted.rows)
        if (group := printout.plan.group) and rows:
            # A range has its own curves already, so only the other keys are kept.
            swept = [each.name for each in printout.form.swept]
            places = [place for place, name in enumerate(printout.key_names) if name not in swept]
            keys = formatted.columns[group].take(rows) if places else []
            self._keys += [[key[place] for place in places] for key in keys]
        if printout.across:
            self._xs += formatted.columns[printout.across.value].take(rows)
        self._names.add(formatted, rows)

    def _take_items_as_rows(self) -> None:
        """The lists of a single row are drawn against the numbers of their items."""
        lists = [rows[0] for rows in self.results if rows and isinstance(rows[0], Items)]
        if (
            self.count > 1
            or self.printout.across
            or len(lists) < len(self.results)
            or len({each.count for each in lists}) > 1
        ):
            self.refuse_gaps()
            raise InputError(
                "--plot draws either rows or lists of one length: choose fields with -f, or plot "
                "a list's total or one item"
            )
        self.results, self.count = [list(each.values) for each in lists], lists[0].count
        self.swept, self._keys, self._row_name = [], [], "item"

    def finish(self) -> None:
        self.printout.destination.write_text(self._draw(self.figure()))

    def figure(self) -> Figure:
        if self.settings.hist:
            return self._histogram()
        if isinstance(self.output_columns[0].type, DistributionType):
            return self._distributions()
        if any(output.field.is_list for output in self.output_columns):
            self._take_items_as_rows()
        results = [
            pair
            for pair in zip(self.output_columns, self.results, strict=True)
            if not isinstance(pair[0].type, TextType) and not self._is_axis(pair[0])
        ]
        if not self.count:
            raise NoAnswer("there are no rows, so there is nothing to plot")
        if not results:
            raise InputError("--plot draws numbers and vectors, not text; choose a field with -f")
        for output, values in results:
            if len({size_of(each) for each in values if each is not None}) > 1 and not isinstance(
                output.type, RootsType
            ):
                self.printout.warn(
                    f"{output.name} changes its size, so only rows like the first are drawn"
                )
        has_paths = any(isinstance(each.type, PathType) for each, _ in results) or self._vectors(
            results
        )
        if not has_paths and (labels := self._bar_labels()):
            return [
                Bars(name, list(map(self._bar, labels, values)))
                for result in results
                for name, values in _columns(*result).items()
            ]
        return self._curves(results)

    def _is_axis(self, output: OutputColumn) -> bool:
        """Return whether a printed column only says where a row is drawn."""
        return self.printout.is_key(output) or self._is_across(output)

    def _is_across(self, output: OutputColumn) -> bool:
        across = self.printout.across
        return bool(across and (across.field, across.component) == (output.field, output.component))

    def _other_keys(self) -> list[list[str]]:
        """Return the keys of each row of a summary, without the one that --x names."""
        columns = [
            values
            for each, values in zip(self.output_columns, self.results, strict=True)
            if self.printout.is_key(each) and not self._is_across(each)
        ]
        return [[_label(values[row]) for values in columns] for row in range(self.count)]

    def _bar_labels(self) -> list[str] | None:
        """Return the rows' labels, if the rows are separate things rather than steps of one."""
        form, across, labels = self.printout.form, self.printout.across, None
        if across and isinstance(across.type, TextType) and not _are_numbers(self._xs):
            others = self._other_keys()
            labels = [", ".join([x or EMPTY_KEY, *others[row]]) for row, x in enumerate(self._xs)]
        elif across or self.settings.scatter or self._keys:
            return None
        elif form.is_summary:
            labels = [", ".join(keys) or "all rows" for keys in self._other_keys()]
        elif not self.swept:
            labels = self._names.names(self.count)
        elif not form.repeats and self._axis() is None:
            words = [
                [self._value_of(index, row) for index in range(len(self.swept))]
                for row in range(self.count)
            ]
            names = self._row_names() or [""] * self.count
            labels = [
                ", ".join(filter(None, [name, *each]))
                for name, each in zip(names, words, strict=True)
            ]
        if labels and len(labels) > limits.MOST_BARS:
            if across or form.is_summary:
                raise InputError(
                    f"that makes more than {limits.MOST_BARS} bars: say --hist, or filter them"
                )
            return None
        return labels

    def _row_names(self) -> list[str] | None:
        return self._names.names(self.count, len(set(zip(*self.swept, strict=True))) or 1)

    def _bar(self, label: str, value: float) -> Bar:
        settings = self.settings
        digits = digits_for(value, BAR_DIGITS)
        text = (
            "—"
            if math.isnan(value)
            else number_text(value, settings.precision, settings.full, digits)
        )
        return Bar(label, value, text)

    def _histogram(self) -> list[Bars]:
        """The rows are the bins of each group, which are drawn to one scale."""
        panels: dict[str, list[Bar]] = {}
        for *keys, low, high, count in zip(*self.results, strict=True):
            title = ", ".join([str(self.settings.as_), *map(_label, keys)])
            bar = Bar(f"{number_text(low)} to {number_text(high)}", count, number_text(count))
            panels.setdefault(title, []).append(bar)
        return [Bars(title, bars, [max(self.results[-1])]) for title, bars in panels.items()]

    def _distributions(self) -> Figure:
        """One roll gets a bar for each total, if they are few. Several are compared as curves."""
        rolls = {
            text: read_dice(text).distribution() for text in dict.fromkeys(self.results[0]) if text
        }
        (text, chances), *others = rolls.items() or [("", [])]
        if chances and not others and len(chances) <= MOST_TOTALS_AS_BARS:
            return [
                Bars(
                    text,
                    [Bar(str(total), chance, f"{100 * chance:.3g}%") for total, chance in chances],
                )
            ]
        series = [
            Series(
                text,
                [[(float(total), chance) for total, chance in each]],
                not self.settings.scatter,
            )
            for text, each in rolls.items()
        ]
        return Curves(series, "total", "chance")

    def _curves(self, results: Sequence[Result]) -> Curves:
        axis = None if self.printout.across else self._axis()
        span: list[float] = []
        curves: dict[str, Points]
        if paths := [each for each in results if isinstance(each[0].type, PathType)]:
            axis, (across, up) = None, paths[0][0].type.axes
            curves = {up: [_points_of(path) for path in paths[0][1]]}
        elif vectors := self._vectors(results):
            across, up, curves = _paths(vectors, space_of(self.settings.engine))
        else:
            across, span = self._across(axis)
            curves = {
                name: [[] if math.isnan(x + y) else [(x, y)] for x, y in zip(span, ys, strict=True)]
                for result in results
                for name, ys in _columns(*result).items()
            }
            up = next(iter(curves)) if len(curves) == 1 else ""
        if chosen := self.printout.across:
            swept = [each.name for each in self.printout.form.swept]
            axis = swept.index(chosen.name) if chosen.name in swept else None
        return Curves(self._series(curves, axis, span), across, up, [x for x in span if x == x])

    def _axis(self) -> int | None:
        """Return the index of the longest range, unless each of its values has several rows."""
        form = self.printout.form
        sizes = {
            index: len(set(self.swept[index]))
            for index in reversed(range(len(self.swept)))
            if not isinstance(form.swept[index].type, TextType)
        }
        return None if form.repeats else max(sizes, key=sizes.__getitem__, default=None)

    def _across(self, axis: int | None) -> tuple[str, list[float]]:
        if across := self.printout.across:
            if isinstance(across.type, TextType):
                return across.name, [read_number(text) if text else math.nan for text in self._xs]
            (name, numbers), *others = _columns(across, self._xs).items()
            if others:
                raise InputError(
                    f"--x: {across.key} is a vector: choose a component, such as {across.key}.x"
                )
            return name, numbers
        if axis is not None:
            return self.printout.form.swept[axis].name, self.swept[axis]
        if not self.printout.form.repeats:
            return self._row_name, [row + 1.0 for row in range(self.count)]
        places = {
            row: n + 1.0 for rows in self._groups(None).values() for n, row in enumerate(rows)
        }
        label = "step" if self.printout.plan.command.has_steps else "row"
        return label, [places[row] for row in range(self.count)]

    def _vectors(self, results: Sequence[Result]) -> list[dict[str, list[float]]]:
        """Return each result's columns if the results are drawn as paths, or else nothing."""
        if self.printout.across:
            return []
        # A command's other main fields, such as a velocity, are seldom places.
        is_chosen = self.settings.field or self.printout.plan.has_own_names
        found = [_columns(*each) for each in (results if is_chosen else results[:1])]
        are_places = all(output.type.axes == "xyzw" for output, _ in results[: len(found)])
        return found if are_places and {len(each) for each in found} in ({2}, {3}) else []

    def _groups(self, axis: int | None) -> dict[str, list[int]]:
        """Return the rows of each curve, by its label."""
        form = self.printout.form
        others = [index for index in range(len(self.swept)) if index != axis]
        is_one_each = (
            axis is None
            and not form.repeats
            and not isinstance(self.output_columns[0].type, PathType)
        )
        is_one_each = is_one_each and not self.printout.across
        # A table that is crossed with a range has a curve for each of its rows.
        names = axis is not None and (form.table or form.json) and self._row_names()
        keys = self._other_keys() if self.printout.across else []
        groups: dict[str, list[int]] = {}
        for row in range(self.count):
            parts = [] if is_one_each else [self._value_of(index, row) for index in others]
            if names:
                parts.insert(0, names[row])
            if keys:
                parts += keys[row]
            if self._keys:
                parts += [decoded(cell) or EMPTY_KEY for cell in self._keys[row]]
            groups.setdefault(", ".join(parts), []).append(row)
        return groups

    def _value_of(self, index: int, row: int) -> str:
        each, text = self.printout.form.swept[index], swept_text(self.swept[index][row])
        return text if isinstance(each.type, TextType) else f"{each.name}={text}"

    def _series(
        self, curves: dict[str, Points], axis: int | None, xs: Sequence[float]
    ) -> list[Series]:
        """Points are joined only where each follows from the one before."""
        printout, groups = self.printout, self._groups(axis)
        are_apart = self.settings.scatter or printout.plan.command.is_random
        if not printout.across and not self._keys and not self.swept:
            are_apart = are_apart or bool(self._row_names()) or printout.form.is_summary
        steps = [[xs[row] for row in rows if xs[row] == xs[row]] for rows in groups.values() if xs]
        is_joined = not are_apart and all(sorted(each) in (each, each[::-1]) for each in steps)
        series = []
        for name, points in curves.items():
            strokes = {
                label: _strokes([points[row] for row in rows]) for label, rows in groups.items()
            }
            if len(groups) > 1 and len(groups) * len(curves) > MOST_CURVES:
                everything = [stroke for each in strokes.values() for stroke in each]
                series.append(Series(name, everything, is_joined))
                continue
            for label, each in strokes.items():
                if len(groups) == 1:
                    title = name
                else:
                    title = f"{name}, {label}" if len(curves) > 1 else label
                series.append(Series(title, each, is_joined))
        return series


def _strokes(rows: Points) -> list[list[Point]]:
    """Join rows into strokes. An empty row leaves a gap, and a row of several points ends one."""
    strokes: list[list[Point]] = [[]]
    for points in rows:
        strokes[-1] += points
        if len(points) != 1 and strokes[-1]:
            strokes.append([])
    return strokes


def _points_of(path: Sequence[float] | None) -> list[Point]:
    return list(zip(path[::2], path[1::2], strict=True)) if path else []


def _paths(
    vectors: Sequence[dict[str, list[float]]], space: Space
) -> tuple[str, str, dict[str, Points]]:
    """Return the labels of the two axes, and each vector's points."""
    columns = [list(each.values()) for each in vectors]
    across, up = _widest_axes(
        [[n for each in axis for n in each] for axis in zip(*columns, strict=True)]
    )
    if len(columns[0]) == 3 and space.up[across]:
        across, up = up, across
    curves: dict[str, Points] = {}
    for names, numbers in zip(map(list, vectors), columns, strict=True):
        pairs = zip(numbers[across], numbers[up], strict=True)
        curves[names[0].removesuffix("_x")] = [[] if math.isnan(y) else [(x, y)] for x, y in pairs]
    labels = list(vectors[0] if len(vectors) == 1 else "xyz")
    return labels[across], labels[up], curves


def _columns(output: OutputColumn, values: Sequence[Any]) -> dict[str, list[float]]:
    """Return each column's numbers, with NaN for a row that is empty or differs in size."""
    size = next((size_of(value) for value in values if value is not None), output.type.width(0))

    def number(value: Any, component: int | None) -> float:
        if value is None or (size_of(value) != size and not isinstance(output.type, RootsType)):
            return math.nan
        if component is None:
            return float(value)
        return float(value[component]) if component < len(value) else math.nan

    columns = zip(output.column_names(size), output.components(size), strict=True)
    return {name: [number(value, component) for value in values] for name, component in columns}


def _widest_axes(axes: Sequence[Sequence[float]]) -> tuple[int, int]:
    """Return the two axes to draw. A 3D path is viewed along its narrowest axis."""
    known = [[number for number in axis if not math.isnan(number)] or [0.0] for axis in axes]
    spreads = [max(axis) - min(axis) for axis in known]
    if len(spreads) < 3 or spreads[2] <= min(spreads):
        return 0, 1
    return (1, 2) if spreads[0] <= spreads[1] else (0, 2)


def _label(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return EMPTY_KEY if value in (None, "") else shown(value)


def _are_numbers(texts: Sequence[str | None]) -> bool:
    return all(is_number(text) for text in texts if text)
