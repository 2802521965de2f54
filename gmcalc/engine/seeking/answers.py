"""Turning root candidates into answers: each is shortened, and then checked against noise."""

from collections.abc import Sequence

from gmcalc.engine.seeking.search import TINY, Root
from gmcalc.engine.seeking.trials import PRINTING, ROUNDING, Point, Trials
from gmcalc.values.decimals import DEFAULT_DIGITS
from gmcalc.values.numbers import (
    INFINITY,
    Number,
    Truth,
    absolute,
    anywhere,
    equal,
    floor,
    invert,
    is_zero,
    log10,
    maximum,
    minimum,
    power,
    rint,
    where,
)
from gmcalc.values.steps import TIDY_DIGITS

PROMISED = 1e-12  # An answer is within this relative distance of a crossing.
NEAR = 0.4 * PROMISED
FLAT = 64 * PRINTING
# Where a formula cancels, its result moves in steps. A jump as small as this is one of those.
LARGEST_STEP = 1e-7


def answers_among(trials: Trials, roots: Sequence[Root]) -> list[tuple[Number, Number]]:
    """Return pairs of a row and an answer."""
    answers = []
    for root in roots:
        for row, point, crosses in trials.only(root, _is_answer(trials, root)):
            for short in trials.joined(_shortest(trials, (row, point, crosses))):
                answers.append((short[0], short[1].x))
    return answers


def _is_answer(trials: Trials, root: Root) -> Truth:
    """Return whether the residual is 0 or rounding error. At a pole or a jump it is neither."""
    row, point, crosses = root
    residual = absolute(point.residual)
    if not anywhere(residual > 0):
        return is_zero(residual)
    lesser, greater = _residuals_beside(trials, row, point, PROMISED)
    for end in trials.seek.start, trials.seek.end:
        if anywhere(is_beside := absolute(point.x - end) <= PROMISED * abs(end)):
            at_end = absolute(trials.at(row, end).residual)
            greater = where(is_beside & (at_end > greater), at_end, greater)
    is_steep = residual <= lesser / 4
    is_open_end = is_steep & (greater > 1e6 * lesser)  # It nears the goal, and then jumps.
    is_near = is_steep | (residual <= PRINTING * trials.size(row))
    if anywhere(invert(is_near) & (residual <= LARGEST_STEP)):
        farther, _ = _residuals_beside(trials, row, point, where(crosses > 0, 1e-4, 0.5))
        share = where(crosses > 0, 1e-5, 4 * ROUNDING)
        is_near = is_near | (residual <= minimum(farther * share, LARGEST_STEP))
    return is_zero(residual) | (is_near & invert(is_open_end))


def _residuals_beside(
    trials: Trials, row: Number, point: Point, share: Number
) -> tuple[Number, Number]:
    """Return the smaller and larger residual at this relative distance, on sides with an answer."""
    a, b = (trials.at(row, point.x * (1 + way * share)) for way in (-1, 1))
    first = absolute(b.unless(a.has_answer, a).residual)
    second = absolute(a.unless(b.has_answer, b).residual)
    return minimum(first, second), maximum(first, second)


def _shortest(trials: Trials, root: Root) -> list[Root]:
    """Return the shortest decimal that is as good a root. The last two tries are for a plateau."""
    done, waiting = [], [root]
    tries = [(digits, 0) for digits in range(DEFAULT_DIGITS + 1)]
    for digits, nudge in *tries, (DEFAULT_DIGITS, 1), (DEFAULT_DIGITS, -1):
        if not waiting:
            break
        row, point, crosses = waiting.pop()
        short = trials.at(row, _rounded(point.x, digits, nudge) if digits else 0.0)
        is_as_good = _is_as_good(trials, row, short, point, digits)
        done += trials.only((row, short, crosses), is_as_good)
        waiting += trials.only((row, point, crosses), invert(is_as_good))
    return done + waiting


def _is_as_good(trials: Trials, row: Number, short: Point, point: Point, digits: int) -> Truth:
    size, residual, gap = trials.size(row), absolute(short.residual), short.x - point.x
    is_level = residual <= maximum(absolute(point.residual), ROUNDING * size)
    # So few digits are no accident, even if the goal was rounded when it was printed.
    is_close = is_level | (residual <= PRINTING * size) if digits <= TIDY_DIGITS else is_level
    is_near = absolute(gap) <= maximum(NEAR * absolute(point.x), 4 * TINY)
    if not anywhere(is_level & invert(is_near)):
        return is_close & is_near
    # A farther one will do where the field is too flat for the place to be known any better.
    if anywhere(is_zero(size)):
        size = where(is_zero(size), _residuals_beside(trials, row, point, 0.5)[1], size)
    is_flat = absolute(trials.at(row, point.x - gap).residual) <= maximum(FLAT * size, TINY)
    return (is_close & is_near) | (is_level & is_flat)


def _rounded(x: Number, digits: int, nudge: int) -> Number:
    """Round to this many significant digits, and add `nudge` units in the last place."""
    places = digits - 1 - floor(log10(maximum(absolute(x), 1e-290)))
    up, down = power(10.0, maximum(places, 0.0)), power(10.0, maximum(-places, 0.0))
    return (rint(x * up / down) + nudge) * down / up


HARMLESS = 1e-13  # Noise below this share of the goal is ignored.
AMPLIFIED = 100.0  # Noise is suspect at this multiple of the noise elsewhere in the range.
NEIGHBOURS = 1e-12, 1e-9, 1e-6, 1e-3, 0.25  # These are relative distances from the answer.
ELSEWHERE = 0.31, 0.73  # Noise is also sampled at these shares of the range.


class Noise:
    def __init__(self, trials: Trials, nudged: Sequence[tuple[Trials, Trials]]) -> None:
        self._trials, self._nudged = trials, nudged

    def explains(self, row: Number, x: Number) -> Truth:
        """Return whether the field may reach its goal here only through rounding errors."""
        noise, seek = self._size_at(row, x), self._trials.seek
        suspect = (noise > HARMLESS * self._trials.size(row)) & invert(is_zero(x))
        for share in NEIGHBOURS:
            if anywhere(suspect):
                suspect = suspect & invert(self._rises_above(noise, row, x, share))
        if not anywhere(suspect):
            return suspect
        first, second = (
            self._size_at(row, seek.start + share * (seek.end - seek.start)) for share in ELSEWHERE
        )
        return suspect & (noise > AMPLIFIED * minimum(first, second))

    def _size_at(self, row: Number, x: Number) -> Number:
        residual, total = self._trials.at(row, x).residual, 0.0 * row
        for pair in self._nudged:
            # At a true step or edge, only one of the two nudges has a large effect.
            up, down = (absolute(each.at(row, x).residual - residual) for each in pair)
            overflows = invert(equal(up, up) | equal(down, down))
            effect = where(overflows, INFINITY, minimum(up, down))
            total = total + where(equal(effect, effect), effect, 0.0)
        return total

    def _rises_above(self, noise: Number, row: Number, x: Number, share: float) -> Truth:
        """Return whether the field clearly misses its goal on both sides, within the range."""
        seek = self._trials.seek
        below, above = (
            absolute(self._trials.at(row, x * (1 + way * share)).residual) > 2 * noise
            for way in (-1, 1)
        )
        is_at_end = equal(x, seek.start) | equal(x, seek.end)
        return (below & above) | (is_at_end & (below | above))
