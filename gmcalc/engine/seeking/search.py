"""Finding root candidates: a scan of the range, and then a refinement of each candidate.

Bisection finds a crossing, the start of a plateau, and each edge of the region that has an
answer. A dip toward the goal is followed by a golden-section search.
"""

from collections.abc import Iterable
from typing import TypeAlias

from gmcalc.engine.seeking.trials import PRINTING, ROUNDING, Point, Trials
from gmcalc.values.numbers import (
    NAN,
    Number,
    Truth,
    absolute,
    anywhere,
    equal,
    floor,
    invert,
    maximum,
    minimum,
    sign,
    sqrt,
    where,
)

# Each candidate starts with its row number.
# A crossing has a point short of the goal, one at or past it, and the tolerated residual.
Crossing: TypeAlias = "tuple[Number, Point, Point, Number]"
# An edge has a point with no answer, one with an answer, and the next beyond that.
Edge: TypeAlias = "tuple[Number, Point, Point, Point]"
# A dip has three successive points, of which the middle one is nearest to the goal.
Dip: TypeAlias = "tuple[Number, Point, Point, Point]"
# A root has a point that may be an answer, and 1 if the field crosses the goal there, or else 0.
Root: TypeAlias = "tuple[Number, Point, Number]"

EVEN_POINTS = 64
HALVINGS = 2.0**-30  # The halving points get this near to 0, relatively and absolutely.
GOLDEN = (3 - 5**0.5) / 2
BESIDE_END = 1e-5  # A point at this share of a step from an end shows the field's slope there.
TINY = 1e-300  # The search ignores the numbers between this and 0.
SHALLOWEST_DIP = 1e-9  # A dip of less than this relative depth is rounding error.
MOST_GOLDEN_STEPS = 120
ROUNDS = 3  # Refining a candidate may give new ones, for this many rounds.


def scan_points(start: float, end: float) -> list[float]:
    """Return the points to scan, in order. They avoid round numbers, so only plateaus are hit."""
    shares = [(index + GOLDEN) / EVEN_POINTS for index in range(EVEN_POINTS)]
    shares += BESIDE_END / EVEN_POINTS, 1 - BESIDE_END / EVEN_POINTS
    points = {start * (1 - share) + end * share for share in shares} | {start, end, 0.0}
    for far, near in (start, end), (end, start):
        least = abs(near) if sign(far) * near > 0 else max(HALVINGS * min(abs(far), 1), TINY)
        x = far * GOLDEN / EVEN_POINTS * 8
        while abs(x) > least:
            points.add(x)
            x /= 2
    low, high = sorted((start, end))
    return sorted((x for x in points if low <= x <= high), reverse=end < start)


class Search:
    def __init__(self, trials: Trials) -> None:
        self._trials = trials
        self._crossings: list[Crossing] = []
        self._edges: list[Edge] = []
        self._dips: list[Dip] = []
        self._roots: list[Root] = []

    def roots(self) -> list[Root]:
        trials = self._trials
        self._scan_for_candidates(trials.rows, self._scanned(), is_scan=True)
        for _ in range(ROUNDS):
            edges, self._edges = self._edges, []
            for edge in trials.joined(edges):
                self._refine_edge(edge)
            dips, self._dips = self._dips, []
            for dip in trials.joined(dips):
                self._refine_dip(dip)
            crossings, self._crossings = self._crossings, []
            for crossing in trials.joined(crossings):
                self._refine_crossing(crossing)
        return trials.joined(self._roots)

    def _scanned(self) -> Iterable[Point]:
        trials, seek = self._trials, self._trials.seek
        for x in scan_points(seek.start, seek.end):
            yield (point := trials.at(trials.rows, x))
            if x % 1 and x not in (seek.start, seek.end):
                trials.has_inner_answer = trials.has_inner_answer | point.has_answer

    def _scan_for_candidates(
        self, row: Number, points: Iterable[Point], is_scan: bool = False
    ) -> None:
        """Record the candidates among points that go from the range's start toward its end."""
        trials, size = self._trials, self._trials.size(row)
        noise, remaining = PRINTING * size, iter(points)
        before = last = Point((NAN, NAN))
        if is_scan:
            last = next(remaining)
            self._roots += trials.only((row, last, 0.0), absolute(last.residual) <= noise)
        opened: Truth = False  # This says that an edge lies between `before` and `last`.
        for point in remaining:
            side = sign(last.residual)
            here, there = last.residual * side, point.residual * side
            if anywhere(arrives := (here > noise) & (there <= noise)):
                level = where(there < -noise, 0.0, maximum(there, ROUNDING * size))
                self._crossings += trials.only((row, last, point, level), arrives)
            if anywhere(dips := (here > noise) & (before.residual * side > here) & (there >= here)):
                is_deep = maximum(before.residual * side, there) > here * (1 + SHALLOWEST_DIP)
                self._dips += trials.only((row, before, last, point), dips & is_deep)
            if is_scan:
                had_answer, has_answer = last.has_answer, point.has_answer
                self._edges += trials.only((row, before, last, point), opened)
                self._edges += trials.only((row, point, last, before), had_answer > has_answer)
                opened = has_answer > had_answer
            before, last = last, point
        self._edges += trials.only((row, before, last, last), opened)

    def _refine_edge(self, edge: Edge) -> None:
        trials, narrowed = self._trials, []
        waiting = [(*edge, edge[2])]
        while waiting:
            row, outside, first, beyond, inside = waiting.pop()
            middle = trials.at(row, _midpoint(outside.x, inside.x))
            is_over = _has_converged(middle, outside, inside)
            outside, inside = (
                middle.unless(middle.has_answer, outside),
                inside.unless(middle.has_answer, middle),
            )
            narrowed += trials.only((row, inside, first, beyond, outside), is_over)
            waiting += trials.only((row, outside, first, beyond, inside), invert(is_over))
        for row, last, first, beyond, outside in trials.joined(narrowed):
            points = last, trials.at(row, last.x + (first.x - last.x) * BESIDE_END), first, beyond
            opens = equal(sign(first.x - outside.x), sign(trials.seek.end - trials.seek.start))
            ends_plateau = invert(opens) & (
                absolute(points[1].residual) <= PRINTING * trials.size(row)
            )
            self._roots += trials.only((row, last, 0.0), invert(ends_plateau))
            pairs = zip(points[::-1], points, strict=True)
            self._scan_for_candidates(
                row, [backward.unless(opens, forward) for backward, forward in pairs]
            )

    def _refine_dip(self, dip: Dip) -> None:
        trials, bottoms = self._trials, []
        waiting = [(*dip, dip[1], 1.0)]
        while waiting:
            row, a, b, c, origin, steps = waiting.pop()
            side, size = sign(origin.residual), trials.size(row)
            goes_back = absolute(b.x - a.x) > absolute(c.x - b.x)
            new = trials.at(row, b.x + GOLDEN * (where(goes_back, a.x, c.x) - b.x))
            is_better = new.residual * side < b.residual * side
            is_over = _has_converged(new, b, a.unless(invert(goes_back), c)) | (
                steps > MOST_GOLDEN_STEPS
            )
            b, worse = b.unless(is_better, new), new.unless(is_better, b)
            moves_a = is_better != goes_back
            a, c = a.unless(moves_a, worse), worse.unless(moves_a, c)
            rise = maximum(a.residual * side, c.residual * side) - b.residual * side
            is_over = is_over | (rise <= ROUNDING * maximum(size, absolute(b.residual)))
            passes = b.residual * side < -PRINTING * size
            self._crossings += trials.only((row, origin, b, 0.0), passes)
            self._crossings += trials.only((row, b, c, 0.0), passes & (c.residual * side > 0))
            bottoms += trials.only((row, origin, b), is_over & invert(passes))
            waiting += trials.only((row, a, b, c, origin, steps + 1), invert(is_over | passes))
        for row, origin, bottom in trials.joined(bottoms):
            # If the bottom is flat, the answer is its near end.
            touches = absolute(bottom.residual) <= PRINTING * trials.size(row)
            level = maximum(bottom.residual * sign(origin.residual), 0.0)
            self._crossings += trials.only((row, origin, bottom, level), touches)
            self._roots += trials.only((row, bottom, 0.0), invert(touches))

    def _refine_crossing(self, crossing: Crossing) -> None:
        trials, waiting = self._trials, [crossing]
        while waiting:
            row, short, past, level = waiting.pop()
            middle = trials.at(row, _midpoint(short.x, past.x))
            is_over, is_hole = _has_converged(middle, short, past), invert(middle.has_answer)
            if anywhere(is_hole):
                self._edges += trials.only((row, middle, short, short), is_hole)
                self._edges += trials.only((row, middle, past, past), is_hole)
            ahead, noise = middle.residual * sign(short.residual), PRINTING * trials.size(row)
            # A jump over the goal may come before the plateau that was seen.
            if anywhere(overshoots := (ahead < -noise) & (absolute(past.residual) <= noise)):
                self._crossings += trials.only((row, middle, past, level), overshoots)
            is_past = ahead <= level
            short, past = middle.unless(is_past, short), past.unless(is_past, middle)
            if anywhere(is_over):
                is_nearer = absolute(short.residual) < absolute(past.residual)
                best = past.unless(is_nearer & (level <= 0), short)
                self._roots += trials.only((row, best, 1.0), is_over & invert(is_hole))
            waiting += trials.only((row, short, past, level), invert(is_over | is_hole))


def takes_only_whole(trials: Trials) -> Truth:
    """Return whether the formula has results only at whole numbers."""
    found = invert(trials.has_inner_answer)
    low, high = sorted((trials.seek.start, trials.seek.end))
    if anywhere(found):
        middle = minimum(floor(low / 2 + high / 2), high - 1)
        for x in middle, middle + 1:
            found = found & trials.at(trials.rows, x).has_answer
        found = found & invert(trials.at(trials.rows, middle + GOLDEN).has_answer)
    return found


def _midpoint(a: Number, b: Number) -> Number:
    """Return the midpoint, or the geometric mean if they are far apart. They never straddle 0."""
    middle = a / 2 + b / 2
    small = maximum(minimum(absolute(a), absolute(b)), TINY)
    large = maximum(absolute(a), absolute(b))
    if not anywhere(is_wide := large > 4 * small):
        return middle
    return where(is_wide, sign(middle) * sqrt(small) * sqrt(large), middle)


def _has_converged(middle: Point, a: Point, b: Point) -> Truth:
    return equal(middle.x, a.x) | equal(middle.x, b.x) | (absolute(a.x - b.x) <= 2 * TINY)
