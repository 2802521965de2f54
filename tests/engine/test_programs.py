"""Random programs, filters and summaries: both lanes agree with plain Python."""

import csv
import io
import math
import operator
import random
import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import run

# Cells are quarters, so that sums and products are exact, and no comparison hangs on a rounding.
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, "==": operator.eq}
TESTS |= {">=": operator.ge, "!=": operator.ne}
FUNCTIONS = {"abs": abs, "floor": math.floor, "fract": lambda x: x % 1, "sign": np.sign}
STATISTICS = {
    "count": len,
    "sum": math.fsum,
    "mean": statistics.fmean,
    "min": min,
    "max": max,
    "first": lambda values: values[0],
    "last": lambda values: values[-1],
    "median": np.median,
    "p90": lambda values: np.percentile(values, 90),
    "p0.5": lambda values: np.percentile(values, 0.5),
    "stddev": statistics.stdev,
}


class Reference:
    """This builds an expression's text and a function of a row. None is an empty value."""

    def __init__(self, draw):
        self.draw, self.defined, self.all_names = draw, [], []
        self.histories = []  # Each has a function, and its last value or total by group.

    def number(self, depth):
        draw = self.draw
        sort = draw.choice(
            ["cell", "cell", "constant", "name", "prev", "diff"] + depth * OPERATIONS
        )
        if sort == "name" and self.defined:
            name = draw.choice(self.defined)
            return name, lambda row: row[f"{name} or blank"]
        if sort in ("cell", "name", "diff"):
            column = draw.choice("xy") + (":diff" if sort == "diff" else "")
            gap = None if sort == "diff" else BLANK
            return f"@{column} ", lambda row: gap if row[column] is None else row[column]
        if sort == "constant":
            value = draw.randrange(9) / 2
            return f"{value:g}", lambda _: value
        if sort == "prev":
            return self._previous()
        text, first = self.number(depth - 1)
        if sort == "cumsum":
            return self._total(text, first)
        if sort == "function":
            name = draw.choice(list(FUNCTIONS))
            return f"{name}({text})", lifted(FUNCTIONS[name], first)
        if sort == "guarded":
            return f"if({text} != 0, ({text}) / ({text}), 7)", lifted(
                lambda x: 1 if x else 7, first
            )
        other, second = self.number(depth - 1)
        if sort == "choice":
            test, holds = self.truth(depth - 1)
            form = draw.choice(["({} ? {} : {})", "if({}, {}, {})"])
            return form.format(test, text, other), chosen(holds, first, second)
        sign = draw.choice(list(OPERATORS))
        if sign == "*":  # A bounded factor keeps a recurrence exact.
            other, second = f"sign({other})", lifted(np.sign, second)
        return f"({text} {sign} {other})", lifted(OPERATORS[sign], first, second)

    def truth(self, depth):
        sort = self.draw.choice(["compare", "compare", "text"] + depth * ["and", "or", "not"])
        if sort == "text":
            return '@team == "red"', lambda row: row["team"] == "red"
        if sort == "compare":
            (left, first), (right, second) = self.number(depth), self.number(depth)
            sign = self.draw.choice(list(TESTS))
            return f"{left} {sign} {right}", lifted(TESTS[sign], first, second)
        left, first = self.truth(depth - 1)
        if sort == "not":
            return f"!({left})", lifted(operator.not_, first)
        right, second = self.truth(depth - 1)
        sides = (second, lambda _: False) if sort == "and" else (lambda _: True, second)
        return f"(({left}) {sort} ({right}))", chosen(first, *sides)

    def _previous(self):
        name, last = self.draw.choice([*self.all_names, "x"]), {}
        self.histories.append((name, last))
        text, start = self.draw.choice([("", None), (", 3", 3), (", 1", 1)])
        return f"prev({'@x' if name == 'x' else name}{text})", lambda row: last.get(
            row["by"], start
        )

    def _total(self, text, value):
        totals, key = {}, object()

        def add(row):
            if key not in row:
                totals[row["by"]] = row[key] = totals.get(row["by"], 0) + (value(row) or 0)
            return row[key]

        self.histories.append((add, None))
        return f"cumsum({text})", add

    def end_row(self, row):
        """A total or a last value moves on with every row, whichever branch was taken."""
        for add in [watched for watched, last in self.histories if last is None]:
            add(row)
        for name, last in self.histories:
            if last is not None and row[name] is not None:
                last[row["by"]] = row[name]


BLANK = ""  # A blank cell equals only another, even after a name or a choice has passed it on.
OPERATIONS = ["operator", "operator", "operator", "choice", "function", "cumsum", "guarded"]


def lifted(function, *operands):
    def apply(row):
        values = [operand(row) for operand in operands]
        if BLANK in values and function not in (operator.eq, operator.ne):
            return None
        return None if None in values else float(function(*values))

    return apply


def chosen(test, then, otherwise):
    return lambda row: None if (holds := test(row)) is None else (then if holds else otherwise)(row)


def random_rows(draw, is_grouped):
    rows, before = [], {}
    for _ in range(draw.randrange(1, 14)):
        row = {name: None if draw.random() < 0.1 else draw.randrange(-8, 9) / 4 for name in "xy"}
        row["team"] = draw.choice(["red", "blue", "gold"])
        row["by"] = row["team"] if is_grouped else ""
        for name in "xy":
            old = before.get(row["by"], {}).get(name)
            row[f"{name}:diff"] = None if None in (old, row[name]) else row[name] - old
        before[row["by"]] = row
        rows.append(row)
    return rows


def summarised(rows, names, wanted, is_grouped):
    groups = {} if is_grouped else {"": []}
    for row in rows:
        groups.setdefault(row["by"], []).append(row)
    for key, members in groups.items():
        found = [key] if is_grouped else []
        for name in names:
            values = [row[name] for row in members if row[name] is not None]
            for each in wanted:
                least = {"count": 0, "sum": 0, "stddev": 2}.get(each, 1)
                found.append(STATISTICS[each](values) if len(values) >= least else None)
        yield found


def close_to(value):
    return value if value is None or isinstance(value, str) else pytest.approx(value, 1e-13, 1e-13)


def cell_value(text):
    return text if text.isalpha() else float(text) if text else None


@pytest.mark.parametrize("part", range(4))
@given(seed=st.integers(0, 2**32))
def test_programs_agree_with_plain_python(part, seed):
    draw = random.Random(4 * seed + part)
    reference, parts = Reference(draw), {}
    reference.all_names = names = list("abc"[: draw.randint(1, 3)])
    for name in names:
        parts[name] = reference.number(draw.randrange(3))
        reference.defined.append(name)
    filters = {name: reference.truth(1) for name in ("where", "until") if draw.random() < 0.4}
    wanted = draw.sample(list(STATISTICS), 3) if draw.random() < 0.5 else []
    program = "; ".join(f"{name} = {text}" for name, (text, _) in parts.items())
    is_grouped = draw.random() < 0.5 and bool(wanted or reference.histories)
    words = ["calc", f"{program}; row = @n", "-f", ",".join(names), "--only"]
    words += [word for name, (text, _) in filters.items() for word in (f"--{name}", text)]
    words += ["--by", "team"] * is_grouped + ["--summary", ",".join(wanted)] * bool(wanted)

    rows, kept = random_rows(draw, is_grouped), []
    table = "n,team,x,y\n" + "".join(f"1,{r['team']},{r['x']},{r['y']}\n" for r in rows)
    for row in rows:
        for name, (_, value) in parts.items():
            row[f"{name} or blank"] = result = value(row)
            row[name] = None if result == BLANK else result
        row |= {f"{name} or blank": row[name] for name in names}  # A filter sees empty results.
        holds = {name: test(row) for name, (_, test) in filters.items()}
        reference.end_row(row)
        kept += [row] if holds.get("where", True) else []
        if holds.get("until"):
            break
    expected = [[row[name] for name in names] for row in kept]
    if wanted:
        expected = list(summarised(kept, names, wanted, is_grouped))

    runs = [run(words, table.replace("None", ""), size) for size in (None, 1, 3, 1000)]
    for done in runs:
        assert (done.status, done.err) == (0, runs[0].err), words
        found = [list(map(cell_value, row)) for row in list(csv.reader(io.StringIO(done.out)))[1:]]
        assert len(found) == len(expected), words
        for ours, theirs in zip(found, expected, strict=True):
            assert ours == [close_to(each) for each in theirs], words
