"""Bits are declared as integers, and whole numbers beyond 2^53 are exact or refused."""

import operator
import random
from fractions import Fraction

import pytest
from running import answer, refusal, results, run

import gmcalc

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "%": operator.mod}
OPERATORS |= {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le}
OPERATORS |= {">": operator.gt, ">=": operator.ge}


def pairs(symbol):
    """Return pairs of numbers up to 2^100, many of them close together or close to 2^53."""
    generator = random.Random(symbol)
    sizes = [4, 27, 52, 53, 54, 63, 64, 65, 80, 100]

    def number():
        bits = generator.choice(sizes)
        return generator.choice([1, -1]) * generator.randrange(2 ** (bits - 1), 2**bits)

    edges = [(2**53 - 1, 1), (2**53 - 1, 2), (2**53, 1), (2**53 + 1, 2**53), (1 - 2**53, 2)]
    close = [(a := number(), a + generator.choice([-1, 0, 1])) for _ in range(20)]
    return [*edges, *close, *[(number(), number()) for _ in range(20)]]


def read(printed):
    """Return the exact value of a result, which may have an exponent in place of its last zeros."""
    return printed == "true" if printed in ("true", "false") else Fraction(printed)


@pytest.mark.parametrize("symbol", OPERATORS)
def test_literals_agree_with_python(symbol):
    for a, b in pairs(symbol):
        expected = OPERATORS[symbol](a, b)
        assert read(answer(["calc", f"{a} {symbol} ({b})"])) == expected, (a, b)
        assert gmcalc.calc(f"a {symbol} b", a=a, b=b) == expected, (a, b)


@pytest.mark.parametrize("symbol", OPERATORS)
def test_cells_agree_with_python(symbol, table_of):
    a, b = zip(*pairs(symbol), strict=True)
    printed = results(f"@a {symbol} @b", table_of(a=a, b=b))
    assert list(map(read, printed)) == list(map(OPERATORS[symbol], a, b))


def test_a_long_number_is_copied(table_of):
    cells = [1, 2**53 + 1, -(2**64) - 1, 2**100 + 1]
    assert results("@a", table_of(a=cells)) == list(map(str, cells))


def test_a_worksheet_keeps_every_digit():
    sheet = f"A = {2**53 + 1}\nB = A + 2\nC = B % 10\n"
    assert answer("bake -", sheet) == f"A := {2**53 + 1}\nB := {2**53 + 3}\nC := 5"


def test_dividing_gives_a_double():
    value = gmcalc.calc(f"{2**70 + 1} / 3")
    assert (type(value), value) == (float, 2**70 / 3)


def test_digits_that_were_rounded_away_are_not_made_up():
    done = run(["calc", f"{2**60 + 1} / 1 - {2**60 - 1}"])
    assert done.status == 2
    assert "exact" in done.err


@pytest.mark.parametrize(
    ("text", "value"),
    [("0x14", 20), ("0b10100", 20), ("16 | 4", 20), ("21 & 30", 20), ("5 << 2", 20), ("~-21", 20)],
)
def test_bits_are_declared_as_integers(text, value):
    assert answer(["calc", text, "--as", "X", "--format", "c"]) == f"#define X {value}"
    assert answer("bake - --format c", f"X = {text}\n").endswith(f"#define X {value}")


@pytest.mark.parametrize(
    "text", ["0xff ^ 2", "2 ^ 0b11", "5 ^ (1 << 2)", "(4 | 1) ^ 2", "(~1) ^ 2"]
)
def test_a_caret_beside_bits_is_refused(text):
    for message in refusal(["calc", text]), refusal("bake -", f"X = {text}\n"):
        assert "xor" in message
        assert "**" in message
    with pytest.raises(ValueError, match="xor"):
        gmcalc.calc(text)


@pytest.mark.parametrize(
    ("text", "value"), [("0x10 ** 2", 256), ("xor(0x10, 2)", 18), ("16^2", 256)]
)
def test_the_other_spellings_work(text, value):
    assert gmcalc.calc(text) == value


@pytest.mark.parametrize(
    "text",
    [
        "@x > 1 ? 1152921504606846977 : 0",
        "@x > 1 ? 2^60 + 1 : 0",
        "max(@x, 1152921504606846977)",
        "prev(@x * 0 + 1152921504606846977, 1152921504606846977)",
        "(@x, -1152921504606846977).y * -1",
        "a = @x; 1152921504606846977",
    ],
)
def test_a_long_constant_is_exact_in_every_row(text):
    assert answer(["calc", text, "--format=plain"], "x\n2\n3\n4\n").split() == [str(2**60 + 1)] * 3


@pytest.mark.parametrize(
    "ends", ["9007199254740990..9007199254740994", "1700000000000000001..1700000000000000003:n=3"]
)
def test_a_range_never_rounds_a_whole_number(ends):
    assert "2^53" in refusal(f"calc x x={ends}")
