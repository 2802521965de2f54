"""What `--plot` shows: a number against the swept operand or the row, a vector as a path."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

from gmcalc.batch.sheets import Answer
from gmcalc.batch.sources import Source
from gmcalc.core.errors import InputError
from gmcalc.output.consoles import Canvas
from gmcalc.output.plots import Point, Series, drawn
from gmcalc.output.selection import Pick, Selection

Abscissa: TypeAlias = Callable[[int, Answer], float]


def plotted_picks(selection: Selection) -> list[tuple[int, Pick]]:
    picks = [(i, pick) for i, pick in enumerate(selection.picks) if pick.kind.form != "text"]
    if not picks:
        raise InputError("--plot draws numbers and vectors, not text; choose a field with -f")
    return picks


def chart(answers: Sequence[Answer], source: Source, selection: Selection, canvas: Canvas) -> str:
    picks = plotted_picks(selection)
    size = next((answer.size for answer in answers if answer.values is not None), 0)
    answers = [
        a if a.size == size or selection.formula.repeated else Answer(None, a.swept)
        for a in answers
    ]
    # Rows of different --by groups come in turn, and a line between them would mean nothing.
    is_grouped = source.history and source.history.group_column is not None
    joined = not (selection.formula.is_random or is_grouped)
    index, first = picks[0]
    parts = first.components(size)
    if first.kind.form != "list" and first.kind.axes == "xyzw" and len(parts) in (2, 3):
        across, up = _widest_axes([a.values[index] for a in answers if a.values is not None])
        path = _strokes(answers, lambda _, a: (_part(a, index, across), _part(a, index, up)))
        names = first.column_names(size)
        return drawn([Series(first.name, path, joined)], names[across], names[up], canvas)

    x_label, x_of = _abscissa(source, selection)
    series = [
        Series(name, _strokes(answers, _graph(x_of, index, part)), joined)
        for index, pick in picks
        for part, name in zip(pick.components(size), pick.column_names(size), strict=True)
    ]
    span = [x_of(row, answer) for row, answer in enumerate(answers)]
    return drawn(series, x_label, series[0].name, canvas, span)


def _abscissa(source: Source, selection: Selection) -> tuple[str, Abscissa]:
    if source.swept and not source.repeats:
        return source.swept[-1].name, lambda _, answer: answer.swept[-1]
    return "step" if selection.formula.traced else "row", lambda row, _: row + 1.0


def _graph(x_of: Abscissa, index: int, part: int | None) -> Callable[[int, Answer], Point]:
    return lambda row, answer: (x_of(row, answer), _part(answer, index, part))


def _part(answer: Answer, index: int, part: int | None) -> float:
    if answer.values is None:
        return math.nan
    return float(answer.values[index] if part is None else answer.values[index][part])


def _strokes(
    answers: Sequence[Answer], point_of: Callable[[int, Answer], Point]
) -> list[list[Point]]:
    """A new stroke starts after a row with no answer, and where an outer range moves on."""
    strokes: list[list[Point]] = [[]]
    for row, answer in enumerate(answers):
        x, y = point_of(row, answer)
        if strokes[-1] and (math.isnan(y) or answer.swept[:-1] != answers[row - 1].swept[:-1]):
            strokes.append([])
        if not math.isnan(y):
            strokes[-1].append((x, y))
    return strokes


def _widest_axes(points: Sequence[Sequence[float]]) -> tuple[int, int]:
    """A path in 3D is seen along its narrowest axis, with Y upward if it is in view."""
    spreads = [max(axis) - min(axis) for axis in zip(*points, strict=True)]
    if len(spreads) < 3 or spreads[2] <= min(spreads):
        return 0, 1
    return (2, 1) if spreads[0] <= spreads[1] else (0, 2)
