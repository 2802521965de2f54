import ast
import math
import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, refusal, run

import gmcalc

SUMS = st.recursive(
    st.sampled_from(["1", "2", "3", "0.5", "7"]),
    lambda inner: st.one_of(
        st.builds("{}{}{}".format, inner, st.sampled_from(["+", "-", "*", "/", "**"]), inner),
        inner.map("({})".format),
        inner.map("-{}".format),
    ),
    max_leaves=6,
)
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}


def as_python_reads(node):
    if isinstance(node, ast.Constant):
        return float(node.value)
    if isinstance(node, ast.UnaryOp):
        return -as_python_reads(node.operand)
    return OPERATORS[type(node.op)](as_python_reads(node.left), as_python_reads(node.right))


@given(SUMS)
def test_precedence_is_pythons(text):
    try:
        expected = as_python_reads(ast.parse(text, mode="eval").body)
    except (ArithmeticError, ValueError):
        assert "finite" in refusal(["calc", "--", text])
    else:
        assert gmcalc.calc(text.replace("**", "^")) == expected


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("'-7 % 3'", "2"),
        ("'7 % -3'", "-2"),
        ("'55.5 % 0.1'", "0"),
        ("'round(-2.5) + round(0.285*100)'", "26"),
        ("'trunc(0.57*100)'", "57"),
        ("'200 * 15%'", "30"),
        ("'100% - 25% + 50%+1'", "2.25"),
        ("'200*(100%-30%)'", "140"),
        ("'7 %-3'", "-2"),
        ("'sin(1/4turn) + sin(pi/2rad) + 1turn/90deg'", "6"),
        ("'8/2/90deg * 90'", "4"),
        ("'floor((27.4-27.2)/0.1) + floor((-10+10.1)/0.1)'", "3"),
        ("'(10.1-10)%0.1'", "0"),
        ("'sin(11*pi) + move((0,0), 13*pi, 1).y' --rad", "0"),
        ("'sin(1e6)' --rad -p 14", f"{math.sin(1e6):.14f}"),
        ("2^53 -p 0", "9007199254740992"),
        ("'007 + 1.5f + 0x10 + 1e-1'", "24.6"),
        ("'(1,2)*3 + 1'", "4,7"),
        ("'cross((1,0,0), (0,1,0)).z'", "1"),
        ("'acos(0.1*3/0.3)'", "0"),
        ("'atan2(1, 0)' --rad -p 4", "1.5708"),
        ("'angle_diff(0, 3*pi/2)' --rad -p 4", "-1.5708"),
        ("'sin(90deg) + cos(a)' a=0.5turn", "0"),
        ("'2*pi*sin(30)' -p 2", "3.14"),
        ("'ease(cubic-in, 0.5, to=8)'", "1"),
        ("'distance((0,0), (3,4), metric=manhattan)'", "7"),
        ("'remap(15, 0, 10, 0, 1, clamp=true)'", "1"),
        ("'solve(1, -3, 2)[2] + solve(1, -3, 2).count'", "4"),
        ("'rgb((255, 128, 0)).index + time(90).minutes'", "33024"),
        ("'direction(quat((0, 90, 0)))'", "1,0,0"),
        ("'wrap(359.7, 0, 360) * 10' -p 0", "3597"),
        ("-7/2 --int", "-3"),
        ("'a/2 + b/2' a=3 b=3.0 --int", "2.5"),
        ("'max(7, 2)/2 + sqrt(9)/2' --int", "4.5"),
        ("-x x=2", "-2"),
        ("n/2 n=1..3 --int", "0\n1\n1"),
    ],
)
def test_expressions(words, printed):
    assert answer(f"calc {words}") == printed


def test_columns():
    table = "End Time [s],pos_x,pos_y,n\n2,3,4,7\n5,6,8,7.0\n"
    assert answer("calc 'length(@pos) * @{End Time [s]}:diff' --format plain", table) == "\n30"
    assert answer("calc @n/2 --int --format plain", table) == "3\n3.5"


def test_a_commands_no_answer_is_the_expressions():
    assert run("calc 'normalize((0,0)).x + 1'")[:2] == (1, b"")


@pytest.mark.parametrize(
    ("text", "cause", "position"),
    [
        ("1 + * 2", "expected a number", 4),
        ("2 (3)", "expected an operator", 2),
        ("sqrt(4", "the end", 6),
        ("1 + 4/(2-2)", "division by zero", 5),
        ("1/(9^9^9)", "not finite", 4),
        ("1/((1,1e308)*10)", "not finite", 12),
        ("1/(10*(1e308,1))", "not finite", 5),
        ("2*(100%-pi)", "per cent or a remainder", 6),
        ("1 + 3/2pi", "two ways", 4),
        ("2pi^2", "two ways", 0),
        ("sqrt(-1)", "square root", 0),
        ("tan(90)", "not finite", 0),
        ("3 * speed", "has no value", 4),
        ("sqr(4)", "Did you mean sqrt", 0),
        ("(1,2) + (1,2,3)", "don't mix", 6),
        ("fall((1,2), 3)", "GRAVITY of fall must be a number", 0),
        ("1 + jump(1, 0)", "TIME must be above 0", 4),
        ("jump(1, 1).speed", "only gravity and velocity", 11),
        ("move((0,0), 2*tau, 1)", "--rad", 14),
        ("(1).__class__", "component", 4),
        ("parity(1) + 1", "given text", 10),
    ],
)
def test_an_error_points_at_its_place(text, cause, position):
    message, shown, caret = refusal(["calc", text]).splitlines()[:3]
    assert cause in message
    assert (shown, caret) == (f"  {text}", " " * (position + 2) + "^")


def test_pi_may_not_reach_an_angle_through_a_value():
    assert "--rad" in refusal("calc 'sin(2*a)' a=pi/4")
    assert "--rad" in refusal("calc 'sin(a)' a=0..tau:n=4")
    assert "--rad" in refusal("calc 'sin(@a)'", "a\npi\n")


@pytest.mark.parametrize("text", ["999999999*999999999%10", "3^40%10", "9007199254740992%2"])
def test_integer_arithmetic_is_exact_or_refused(text):
    assert "2^53" in refusal(["calc", text, "--int"])


def test_limits():
    assert answer(["calc", "+".join("1" * 5000)]) == "5000"
    assert answer(["calc", "1+2*max(0," * 100 + "0" + ")" * 100]) == str(2**100 - 1)
    assert "10,000" in refusal(["calc", "1+" * 5000 + "1"])
    for text in "(" * 101 + "1" + ")" * 101, "-" * 5000 + "1", "1^" * 4000 + "1":
        assert "100 deep" in refusal(["calc", "--", text])


@given(
    st.lists(
        st.sampled_from([*"1.,()+-*/%^[]=@'x ", "sin", "lerp(", "solve(", "rgb(", "pi", "e"]),
        max_size=12,
    )
)
def test_any_text_gets_an_answer_or_a_message(pieces):
    done = run(["calc", "--", "".join(pieces), "x=2"])
    assert bool(done.out) != done.err.startswith("gmcalc: ")


def test_a_variable_that_is_only_a_colour_reads_as_one():
    table = "fg\n#ffffff\n#000\n"
    assert answer("calc 'contrast(@fg, bg)' bg=#000000 --only", table) == "calc\n21\n1"
    assert "expected a number" in refusal("calc 'contrast(c, 0) + c' c=#ffffff")
    assert answer("calc 'd = c; e = contrast(d, 0)' c=#ffffff") == "#ffffff 21"
