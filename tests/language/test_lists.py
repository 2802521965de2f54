"""Lists, totals and functions, against plain Python loops."""

import json
import math
import statistics
from fractions import Fraction
from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, as_csv, in_both_lanes, refusal, results, run

import gmcalc

SMALL = st.integers(-9, 9)
LISTS = st.lists(SMALL, min_size=1, max_size=6)
TOTALS = {
    "sum": sum,
    "mean": statistics.fmean,
    "min": min,
    "max": max,
    "median": statistics.median,
    "count": len,
    "distinct": lambda values: len(set(values)),
    "first": lambda values: values[0],
    "last": lambda values: values[-1],
    "p75": lambda values: np.percentile(values, 75),
}


def written(values):
    return f"list({', '.join(map(str, values))})"


def value_of(expression, *words):
    done = in_both_lanes(["calc", expression, *words, "--json"])
    assert (done.status, done.err) == (0, "")
    return json.loads(done.out)["value"]


@st.composite
def terms(draw, names, depth=3):
    """An expression of these names, and a Python function of a dictionary of their values."""
    sort = draw(
        st.sampled_from(["name", "number", *(["+", "*", "?", "sum", "call"] * bool(depth))])
    )
    if sort == "name":
        name = draw(st.sampled_from(names))
        return name, lambda known: known[name]
    if sort == "number":
        number = draw(SMALL)
        return f"({number})", lambda known: number
    a, first = draw(terms(names, depth - 1))
    if sort == "sum":
        index = f"i{depth}"
        body, term = draw(terms([*names, index], depth - 1))
        return (
            f"sum({body}, {index}=1..abs({a}) % 4)",
            lambda known: sum(
                term(known | {index: i}) for i in range(1, abs(first(known)) % 4 + 1)
            ),
        )
    b, second = draw(terms(names, depth - 1))
    if sort == "call":
        return f"f({a}, {b})", lambda known: 2 * first(known) - second(known)
    if sort == "?":
        return f"({a} > 0 ? {b} : 1)", lambda known: second(known) if first(known) > 0 else 1
    if sort == "+":
        return f"({a} + {b})", lambda known: first(known) + second(known)
    return f"({a} * {b})", lambda known: first(known) * second(known)


FUNCTION = "f(x, y) = 2*x - y"


@given(terms(["x", "y"]), st.lists(st.tuples(SMALL, SMALL), min_size=1, max_size=4))
def test_an_expression_works_on_each_item_and_each_row(term, pairs):
    (text, function), (xs, ys) = term, zip(*pairs, strict=True)
    expected = [function({"x": x, "y": y}) for x, y in pairs]
    of_lists = f"{FUNCTION}; x = {written(xs)}; y = {written(ys)}; 0*x + {text}"
    assert value_of(of_lists) == expected
    assert gmcalc.calc(of_lists) == expected
    of_rows = results(f"{FUNCTION}; {text}", as_csv(x=xs, y=ys), "x=@x", "y=@y")
    assert list(map(int, of_rows)) == expected


@given(terms(["x", "y"], 2), LISTS, LISTS, st.sampled_from(list(TOTALS)))
def test_a_list_that_varies_by_row_has_a_total_in_each_row(term, xs, ys, total):
    text, function = term
    expected = [TOTALS[total]([function({"x": x, "y": y}) for x in xs]) for y in ys]
    found = results(f"{FUNCTION}; x = {written(xs)}; {total}(0*x + {text})", as_csv(y=ys), "y=@y")
    assert list(map(float, found)) == pytest.approx(expected, rel=1e-13, abs=1e-13)


@given(
    st.lists(st.tuples(st.sampled_from("abc"), SMALL), min_size=1), st.sampled_from(list(TOTALS))
)
def test_totals_of_rows_come_after_where_and_those_in_it_come_before(rows, total):
    def group(key, kept):
        return [x for other, x in kept if other == key]

    kept = [(key, x) for key, x in rows if x >= statistics.median(group(key, rows))]
    table = as_csv(key=[key for key, _ in rows], x=[x for _, x in rows])
    options = "--by", "key", "--where", "@x >= median(@x)"

    by_row = results(f"@x - {total}(@x)", table, *options)
    by_group = [line.split() for line in results(f"{total}(@x)", table, *options)]

    assert list(map(float, by_row)) == pytest.approx(
        [x - TOTALS[total](group(key, kept)) for key, x in kept]
    )
    assert [key for key, _ in by_group] == list(dict(kept))
    assert [float(x) for _, x in by_group] == pytest.approx(
        [TOTALS[total](group(key, kept)) for key in dict(kept)]
    )


@given(LISTS, SMALL)
def test_cumsum_and_prev_go_over_a_lists_items(xs, start):
    assert value_of(f"cumsum({written(xs)})") == list(accumulate(xs))
    assert value_of(f"prev({written(xs)}, {start})") == [start, *xs[:-1]]


@given(st.decimals(-(10**6), 10**6, places=5), st.integers(-7, 6))
def test_round_sends_typed_halves_away_from_zero(x, digits):
    scale = Fraction(10) ** digits
    expected = math.copysign(math.floor(abs(Fraction(x)) * scale + Fraction(1, 2)) / scale, x)
    found = results("round(@x, @digits)", as_csv(x=[x] * 3, digits=[digits] * 3), "--full")
    assert set(map(float, found)) == {expected}


@given(st.integers(0, 170), st.integers(0, 200))
def test_counts_are_exact(n, k):
    assert gmcalc.calc(f"factorial({n})") == math.factorial(n)
    assert set(results("comb(@n, @k)", as_csv(n=[n] * 3, k=[k] * 3))) == {
        answer(["calc", str(math.comb(n, k))])
    }


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1..0", []),
        ("sum(1..0)", 0),
        ("range(5, 1, step=-2)", [5, 3, 1]),
        ("range(0, 0.3, step=0.1) == list(0, 0.1, 0.2, 0.3)", [True] * 4),
        ("(1700000000000..1700000020000)[20000] - 1700000000000", 19999),
        ("x = 0..2; x > 0 ? 10/x : -1", [-1, 10, 5]),
        ("list(1, 1/0)[1]", 1),
        ("1 > 0 ? list(1, 2, 3) : list(4, 5)", [1, 2, 3]),
        ("xs = list(1, 3); xs / sum(xs)", [0.25, 0.75]),
        ("L = 1..3; sum(100 * n, n=1..L)", [100, 300, 600]),
        ("sum(5, n=1..3)", 15),
        ("list((0, 0), (4, 2)) * 2", [[0, 0], [8, 4]]),
        ("median(list((1, 2), (3, 8)))", [2, 5]),
        ('last(list("a", "b"))', "b"),
        ("rgb(list(#f00, 0x00ff00)).hex", ["#ff0000", "#00ff00"]),
        ("fall(8, list(400ms, 1s))", [0.64, 4]),
        ('ease(list("linear", "quad-in"), 0.5)', [0.5, 0.25]),
        ("r = solve(1, -3, 2); max(r) + count(r)", 4),
        ("min(1..4, 3)", [1, 2, 3, 3]),
        ("distinct(list(0.1 + 0.2, 0.3, 1))", 2),
        ("lookup(0.3, list(0.1 + 0.2, 1), list(7, 8))", 7),
        ('lookup(list(2, 1), 1..2, list("x", "y"))', ["y", "x"]),
        ("p99.9(1..1001)", 1000),
        ("sum(factorial(n), n=20..22)", sum(map(math.factorial, (20, 21, 22)))),
        ("step(0.3, list(0.29, 0.1 + 0.2)) + saturate(list(-1, 2))", [0, 2]),
        ("f(t) = fall(8, t); f(400ms)", 0.64),
        ("x = 5; a = x; f(x) = x + a; f(2)", 7),
        ("sum(x) = x + 1; sum(2)", 3),
        ("f(x) = x * 2\nassert f(1) == 2\ny = f(2); y", 4),
    ],
)
def test_values(expression, expected):
    assert value_of(expression) == expected
    assert json.loads(json.dumps(gmcalc.calc(expression)), parse_float=_to_15_digits) == expected


def _to_15_digits(text):
    return float(f"{float(text):.15g}")


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("5..1", "range(5, 1, step=-1)"),
        ("0..1.5", "not whole"),
        ("0..1:n=5", "range(A, B, n=N)"),
        ("range(0, 1, step=0)", "never reaches"),
        ("1..(1..3)", "as an index"),
        ("list(1..2, 3)", "can't be an item"),
        ('list(1, "a")', "all be text"),
        ("list(1, (1, 2))", "one size"),
        ("list(5, 6)[1.5]", "from 1 to 2"),
        ("(1, 2)[1]", "v.x"),
        ("10 / (0..3)", "item 1: division by zero"),
        ("sum(1/n, n=-1..1)", "n = 0: division by zero"),
        ("cumsum(1 / list(0, 1))[2]", "division by zero"),
        ("sum(1..n, n=1..3)", "changes with the index"),
        ("sum(cumsum(n), n=1..3)", "can't use an index"),
        ("sum(1, 2, 3)", "sum(list("),
        ("sum((1, 2, 3))", "one vector"),
        ("count((1..3) > 1)", "write sum"),
        ("mean(atan2(1..2, 1))", "direction"),
        ('lookup("gen", list("gem", "key"), 1..2)', "no key 'gen'. Did you mean gem?"),
        ("lookup(1, list(2, 1, 1), 1..3)", "appears twice, as items 2 and 3"),
        ("lookup(1, 1..2, 1..3)", "2 keys, but 3 values"),
        ("factorial(171)", "not finite"),
        ("comb(1e9, 5e8)", "not finite"),
        ("comb(2.5, 1)", "whole numbers"),
        ("f(x) = g(x); g(x) = 1; f(1)", "no function 'g'"),
        ("f(x, x) = x; f(1, 2)", "already has a value"),
        ("f(x) = x; f(1, 2)", "f(x)"),
        ("f(x) = x", "only defines a function"),
        ("v = prev(v, 1) * (1..2)", "feed on itself"),
        ("sum(1..1e7)", "limit is 1,000,000"),
        ("sum(sum(i*j, j=1..1e6), i=1..1e6)", "100,000,000 steps"),
        ("sum(sum(i*j, j=1..i), i=1..1e6)", "100,000,000 steps"),
        (
            "f0(x) = x + x;"
            + "".join(f"f{n + 1}(x) = f{n}(f{n}(x));" for n in range(30))
            + "f30(1)",
            "50,000 terms",
        ),
        (
            "f0(x) = x;" + "".join(f"f{n + 1}(x) = f{n}(x);" for n in range(60)) + "f60(1)",
            "50 deep",
        ),
    ],
)
def test_refusals(expression, message):
    assert message in refusal(["calc", expression])


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", "0,0 2,1"),
        ("--format csv", 'calc\n"0,0 2,1"'),
        ("--format gdscript --engine godot", "const CALC = [Vector2(0.0, 0.0), Vector2(2.0, 1.0)]"),
        ("--format make --type int8", "CALC := 0 0 2 1"),
    ],
)
def test_a_list_in_each_format(options, expected):
    assert answer(f"calc 'list((0,0), (4,2)) / 2' {options}") == expected


def test_an_item_without_an_answer_leaves_no_hole():
    done = run("calc 'normalize((0..1, 0)).x'")
    assert (done.status, done.out) == (1, "")
    assert "item 1" in done.err
    assert run("calc 'sum(normalize((0..1, 0)).x)'").status == 1
    assert answer("calc '10 / (0..2)' --default -1") == "-1 10 5"


def test_a_missing_item_is_passed_over_but_a_missing_factor_is_not():
    done = in_both_lanes(
        "calc 'm = mean(list(@a, @b)); s = sum(@a^n, n=1..2)' --only", "a,b\n2,4\n,4\n"
    )
    assert done.out == "m,s\n3,6\n4,\n"
    assert "passed over" in done.err
    assert "the result is empty" in done.err


def test_whole_numbers_stay_whole_under_int():
    assert answer("calc 'sum(1..4) / 3 + (1..2) / 2' --int") == "3 4"


def test_quiet_checks_every_item():
    assert [run(f"calc '(1..3) > {least}' -q").status for least in (0, 1)] == [0, 1]


def test_each_call_of_a_function_has_its_own_history():
    table = as_csv(x=[1, 3, 6])
    assert results("d(v) = v - prev(v, 0); d(@x) + d(@x * 10)", table) == ["11", "22", "33"]
    assert results("f(y) = prev(y, 0) + 1; s = f(s) + @x", table) == ["2", "6", "13"]
    assert results("s = sum(prev(s, @x) * n, n=1..2)", table) == ["3", "9", "27"]


def test_each_call_and_each_item_draws_its_own_numbers():
    draws = "calc 'r() = random(1, 1e9); a = r(); b = random(1, list(1e9, 1e9));"
    draws += "c = distinct(r(), i=1..9)'"
    *numbers, count = answer(f"{draws} --seed 7").split()
    assert (len(set(numbers)), count) == (3, "9")
    assert answer(f"{draws} --seed 7") == answer(f"{draws} --seed 7") != answer(draws)
    assert answer("calc 'random(1, 1e9)' --seed 7") == answer("random 1 1e9 --seed 7")


def test_a_draw_is_the_same_in_both_passes_without_a_seed():
    shares = answer("calc 'x = random(1, 1e6); x / sum(x)' i=1..50 --full").split()
    assert math.fsum(map(float, shares)) == pytest.approx(1, abs=1e-14)


def test_the_library_totals_arrays():
    x = np.array([1.0, 3.0, np.nan])
    assert gmcalc.calc("sum(x)", x=x) == 4
    np.testing.assert_array_equal(gmcalc.calc("x / sum(x)", x=x), [0.25, 0.75, np.nan])
    np.testing.assert_array_equal(gmcalc.calc("sum(x^n, n=1..2)", x=x), [2, 12, np.nan])
    np.testing.assert_array_equal(gmcalc.calc("x * (1..2)", x=x[:2]), [[1, 2], [3, 6]])
    assert gmcalc.calc("assert x > 0", x=x[:2]) is None
    with pytest.raises(gmcalc.CheckError, match=r"row 1: .* x is 3"):
        gmcalc.calc("assert x < 2", x=x)
    with pytest.raises(gmcalc.CheckError, match="NaN"):
        gmcalc.calc("assert x > 0", x=x)
    with pytest.raises(gmcalc.InputError, match="pass an array"):
        gmcalc.calc("sum(x)", x=[1, 2, 3])
    with pytest.raises(gmcalc.InputError, match="only a worksheet"):
        gmcalc.calc('sum(table("t.csv").x)')
