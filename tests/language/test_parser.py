"""Seeded properties of the tokenizer and the parser."""

import random

import pytest

from gmcalc.core.errors import InputError
from gmcalc.language.parser import parse
from gmcalc.language.syntax import Call, Chain, Comparison, Conditional, Group, Unary, walk

WORDS = """
    1 2.5 .5 1e3 1e- 0xff 400ms 2pi pi 1/4turn 000 16:9 2026-10-15 #fff x f( new not and or
    @a @a:prev @{ } 'a' ** << >> == != <= && || é ² ٣
"""
PIECES = [*WORDS.split(), *"+-*/%^(),.=[];<>!~&|?:@#'\"−×≤°\\ \n\t\0"]
# The levels go from the loosest to the tightest. They are Python's, and not read from the parser.
LEVELS = [
    "?",
    "or",
    "and",
    "not",
    "< <= > >= == !=",
    "|",
    "&",
    "<< >>",
    "+ -",
    "* / %",
    "neg ~",
    "^",
]
LEVEL = {symbol: level for level, symbols in enumerate(LEVELS) for symbol in symbols.split()}
LEAVES = ["x", "y", "@a", "@{b c}", "#fff", "'t'"]


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_a_tree_or_an_error_within_it(seed):
    generator = random.Random(seed)
    for _ in range(1000):
        words = printed(random_tree(generator, 2)).split(" ") if seed % 2 else []
        for piece in generator.choices(PIECES, k=generator.randrange(2 if words else 7)):
            words.insert(generator.randint(0, len(words)), piece)
        text = generator.choice(["", " "]).join(words)
        try:
            spans = [node.span for statement in parse(text) for node in walk(statement.value)]
        except InputError as error:
            assert str(error)
            spans = [error.span]
        for span in spans:
            assert span.source == text
            assert 0 <= span.start <= span.end <= len(text), text


@pytest.mark.parametrize("seed", range(4))
def test_a_printed_tree_parses_back(seed):
    generator = random.Random(seed)
    for _ in range(300):
        tree = random_tree(generator, 3)
        (statement,) = parse(text := printed(tree))
        assert shape(statement.value) == tree, text


@pytest.mark.parametrize(
    "pair", ["− -", "× *", "÷ /", "≤ <=", "≥ >=", "≠ !=", "** ^", "&& and", "|| or"]
)
def test_other_spellings_of_operators(pair):
    other, usual = pair.split()
    assert shape(parse(f"x {other} y")[0].value) == (usual, "x", "y")


@pytest.mark.parametrize("opening", ["(", "f(", "-", "x^", "x?y:", "not "])
def test_deep_nesting_is_a_clear_error(opening):
    with pytest.raises(InputError, match="nested"):
        parse(opening * 1000 + "x")


@pytest.mark.parametrize("symbol", ["^", "/"])
def test_a_fraction_of_a_turn_is_not_joined_after_a_tight_operator(symbol):
    with pytest.raises(InputError, match="may take all of 4turn"):
        parse(f"2{symbol}1/4turn")


def random_tree(generator, depth):
    """Return a leaf's text, or a tuple of a symbol and its operands."""
    if not depth or generator.random() < 0.15:
        return generator.choice(LEAVES)
    symbol = generator.choice(generator.choice([*LEVELS, "f"]).split())
    count = {"?": 3, "not": 1, "neg": 1, "~": 1}.get(symbol, 2)
    return (symbol, *[random_tree(generator, depth - 1) for _ in range(count)])


def printed(tree, least=0):
    """Return the text of a tree, in brackets only if its level is below `least`."""
    if isinstance(tree, str):
        return tree
    symbol, *operands = tree
    if symbol == "f":
        return f"f({', '.join(map(printed, operands))})"
    level = LEVEL[symbol]
    if symbol == "?":
        text = f"{printed(operands[0], 1)} ? {printed(operands[1])} : {printed(operands[2])}"
    elif len(operands) == 1:
        text = f"{'-' if symbol == 'neg' else symbol} {printed(operands[0], level)}"
    else:
        # A power groups to the right and its exponent may have a sign. Comparisons don't group.
        left = level + (symbol == "^" or level == LEVEL["=="])
        right = LEVEL["neg"] if symbol == "^" else level + 1
        text = f"{printed(operands[0], left)} {symbol} {printed(operands[1], right)}"
    return f"({text})" if level < least else text


def shape(node):
    """Return a parsed node in the form that `random_tree` gives."""
    match node:
        case Group(items=[item]):
            return shape(item)
        case Unary(operator=operator):
            return {"-": "neg", "!": "not"}.get(operator.symbol, operator.symbol), shape(
                node.operand
            )
        case Chain() | Comparison():
            tree = shape(node.operands[0])
            for operator, operand in zip(node.operators, node.operands[1:], strict=True):
                tree = operator.symbol, tree, shape(operand)
            return tree
        case Conditional():
            return "?", shape(node.condition), shape(node.if_true), shape(node.if_false)
        case Call():
            return node.name, *map(shape, node.operands)
    return node.span.text
