"""The type checker. It resolves names, gives each node a type, and reports errors of meaning.

`check` passes down what a use wants, so that a literal, a name or a cell is read as that type. It
passes up what is known about each value. Leaves, conditions and calls have modules of their own.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.language.assertions import check_assertion
from gmcalc.language.calls import check_call, check_root, check_vector, has_field
from gmcalc.language.comparisons import Side, check_comparison, check_side, pair_sides, term_beside
from gmcalc.language.conditions import (
    as_test,
    check_alternatives,
    check_choice,
    check_condition,
    check_logic,
)
from gmcalc.language.context import Context, for_arithmetic, for_parts
from gmcalc.language.functions import count_expanded_node, define_function, takes_colours
from gmcalc.language.leaves import (
    check_literal,
    check_name,
    check_quoted,
    check_variable,
    misplaced_date,
    read_as,
)
from gmcalc.language.lists import check_range, check_subscript, check_table_column
from gmcalc.language.parser import deep_recursion, hint_about_braces, parse
from gmcalc.language.scope import UNSEEN, Scope, Symbol
from gmcalc.language.syntax import (
    Assertion,
    Attribute,
    Call,
    Chain,
    Column,
    Comparison,
    Conditional,
    Date,
    Function,
    Group,
    Literal,
    Name,
    Node,
    Operator,
    Part,
    Quoted,
    Statement,
    Subscript,
    Unary,
)
from gmcalc.language.typed import BITS, INSTANT, NUMERIC, UNKNOWN, Typed, Variable, Wanted
from gmcalc.language.units import in_one_unit
from gmcalc.plan.arithmetic import Rules
from gmcalc.plan.builtins import OPERATORS, SIGNS, Units, long_subtraction
from gmcalc.plan.vectors import Components
from gmcalc.types.dice import DICE, is_dice
from gmcalc.types.numerals import CIRCLE_CONSTANTS
from gmcalc.types.rotations import RotationType
from gmcalc.types.text import TextType
from gmcalc.types.type import Type
from gmcalc.values.space import TURNS

AXES = ("xyzw", "rgba", "hsv")


class Program(NamedTuple):
    """A checked expression. Only its last result may have no name, which is then empty."""

    results: Mapping[str, Typed]
    checks: Sequence[Typed]
    scopes: Mapping[Variable, Scope]
    rules: Rules


def check_expression(text: str, scope: Scope, rules: Rules, is_condition: bool = False) -> Program:
    parts = parse(text, lambda name: bool(scope.symbol(name)))
    rules = rules._replace(keeps_points=rules.integers or takes_colours(parts, scope))
    with deep_recursion(), hint_about_braces(text):
        context = Context(scope, rules, check)
        if is_condition:
            return Program({"": _check_filter(context, parts)}, [], context.scopes, rules)
        checks = _check_parts(context, parts)
        if context.postponed:  # Now that the later results have types, `prev` can have them too.
            foreseen, context = context.results, Context(scope, rules, check)
            context.foreseen = foreseen
            checks = _check_parts(context, parts)
    if not context.results and not checks:
        name = parts[-1].span.text
        raise InputError(f"this only defines a function: call it too, as in …; {name}(1)")
    return Program(context.results, checks, context.scopes, rules)


def _check_parts(context: Context, parts: Sequence[Part]) -> list[Typed]:
    """Give the context its results and its functions, and return the checks."""
    statements = [each for each in parts if isinstance(each, Statement)]
    for statement in statements:
        name = statement.name
        if name in (*context.statements, *context.scope.given) or name.lower() in CIRCLE_CONSTANTS:
            raise InputError(f"{name} already has a value; to compare, write ==", statement.span)
        if name == "value" and not statements[-1].name:
            raise InputError(
                "value is the name of the last part, so choose another", statement.span
            )
        context.statements[name] = statement
    checks = []
    for part in parts:
        match part:
            case Statement():
                context.results[part.name] = check(context, part.value, Wanted())
            case Function():
                define_function(context, part)
            case Assertion():
                checks.append(check_assertion(context, part))
    for recalled, own_context, node, wanted in context.postponed:
        (recalled.remembered,) = check_alternatives(own_context, [node], wanted)
        if recalled.remembered.items:
            raise InputError("a list can't feed on itself through prev", recalled.span)
    return checks


def _check_filter(context: Context, parts: Sequence[Part]) -> Typed:
    *others, last = parts
    if not isinstance(last, Statement) or _check_parts(context, others):
        raise InputError("this must end with a condition, and can't have an assert")
    if last.name:
        raise InputError("this names a result; to compare, write ==")
    condition = check_condition(context, last.value, last.value.span)
    if condition.is_list:
        raise InputError("this is a list: say min(…) for all of its items, or max(…) for any")
    return as_test(context, condition)


def check(context: Context, node: Node, wanted: Wanted) -> Typed:
    if context.call_depth:
        count_expanded_node(context)
    node = context.unwrapped(node)
    if wanted.type is DICE and _is_bare_dice(context, node):
        return read_as(context, node.span.text, DICE, node.span)
    match node:
        case Literal():
            return check_literal(context, node, wanted)
        case Quoted():
            return check_quoted(context, node, wanted)
        case Date():
            raise misplaced_date(node)
        case Name():
            return check_name(context, node, wanted)
        case Column():
            symbol = context.scope.symbol(node.text) or Symbol(UNSEEN)
            return check_variable(context, node.text, symbol, wanted, node.span)
        case Group():
            return check_vector(context, node, wanted)
        case Unary():
            return _check_unary(context, node, wanted)
        case Chain() if node.operators[0].symbol in ("and", "or"):
            return check_logic(context, node)
        case Chain() if node.operators[0].symbol == "..":
            return check_range(context, node, wanted)
        case Chain():
            return _check_arithmetic(context, node, wanted)
        case Comparison():
            return check_comparison(context, node)
        case Conditional():
            nodes = node.condition, node.if_true, node.if_false
            return check_choice(context, nodes, wanted, node.operator.span)
        case Call():
            return check_call(context, node, wanted)
        case Attribute():
            return check_table_column(context, node, wanted) or _check_attribute(
                context, node, wanted
            )
        case Subscript():
            return check_root(context, node) or check_subscript(context, node, wanted)


def _is_bare_dice(context: Context, node: Node) -> bool:
    """`d20+5` is parsed as a sum. It is dice, unless the user has defined a name such as d20."""
    text = node.span.text
    return is_dice(text) and not any(map(context.is_defined, re.findall(r"\b[dD]\w+", text)))


def _check_unary(context: Context, node: Unary, wanted: Wanted) -> Typed:
    span, symbol = node.operator
    if symbol == "!":
        return check_condition(context, node.operand, span, negates=True)
    if symbol == "+":
        return check(context, node.operand, wanted)
    operand = context.number(node.operand, for_arithmetic(wanted, SIGNS[symbol]), span)
    return context.calculated(
        SIGNS[symbol], [operand], span, BITS if operand.type is BITS else NUMERIC
    )


def _check_arithmetic(context: Context, node: Chain, wanted: Wanted) -> Typed:
    """Check a chain from left to right."""
    each = for_arithmetic(wanted, OPERATORS[node.operators[0].symbol])
    left = check_side(context, node.operands[0], each)
    for operator, operand in zip(node.operators, node.operands[1:], strict=True):
        each = for_arithmetic(wanted, OPERATORS[operator.symbol])
        right = check_side(context, operand, each)
        if operator.symbol == "-":
            values = pair_sides(context, left, right, each, operator.symbol)
        elif operator.symbol == "+":
            values = [term_beside(context, *pair, each) for pair in ((left, right), (right, left))]
        else:
            values = [side.value or check(context, side.node, each) for side in (left, right)]
        result = _operated(context, operator, values, each)
        left = Side(node, result, node.span)
    return result


def _operated(
    context: Context, operator: Operator, sides: Sequence[Typed], wanted: Wanted
) -> Typed:
    span, symbol = operator
    builtin, types = OPERATORS[symbol], [side.type for side in sides]
    if any(isinstance(type_, TextType) for type_ in types):
        raise InputError("this needs numbers, but is given text", span)
    if span.text == "^" and BITS in types:
        raise InputError("^ may be a power or an xor: write a ** b or xor(a, b)", span)
    if any(side.is_split for side in sides):
        builtin = long_subtraction([side.facts.is_noisy for side in sides])
    elif builtin.units is Units.ALIKE and wanted.type:
        sides = in_one_unit(sides, wanted.type, context.rules)
    return context.calculated(builtin, sides, span, _type_of_result(symbol, types))


def _type_of_result(symbol: str, types: Sequence[Type]) -> Type:
    """An instant plus or minus a length of time is an instant too."""
    moved = types if symbol == "+" else types[:1] if symbol == "-" else []
    if INSTANT in moved and types.count(INSTANT) == 1:
        return INSTANT
    return UNKNOWN if UNKNOWN in moved else NUMERIC


def _check_attribute(context: Context, node: Attribute, wanted: Wanted) -> Typed:
    inner, (span, name) = node.value, node.name
    is_swizzle = name in TURNS or (len(name) <= 4 and any(set(name) <= set(axes) for axes in AXES))
    if isinstance(inner, Call) and has_field(context, inner, name, is_swizzle):
        return check_call(context, inner, wanted, node.name)
    is_free = isinstance(inner, Name) and not context.is_defined(inner.text)
    if is_free and inner.span.text.lower().startswith("vector"):  # It is such as Vector3.up.
        return check_literal(context, Literal(node.span, f"{inner.span.text}.{name}"), Wanted())
    if not is_swizzle:
        raise InputError(f"expected a component, such as x, but found {quoted(name)}", span)
    vector = context.number(inner, for_parts(wanted), span)
    operation = Components(_axes_of(node.name, vector.type), span)
    return context.applied(operation, [vector], span, units=Units.ALIKE)


def _axes_of(swizzle: Name, type_: Type) -> list[int]:
    """A rotation's components are in its engine's order."""
    span, name = swizzle
    if isinstance(type_, RotationType):
        if name in type_.named_axes:
            return [type_.named_axes.index(name)]
        if set(name) <= set(type_.axes):
            return list(map(type_.axes.index, name))
        if type_.axes != AXES[0][: len(type_.axes)]:
            raise InputError(f"this rotation's components are {listed(type_.axes, 'and')}", span)
    if name in TURNS:
        return [TURNS.index(name)]
    return list(map(next(axes for axes in AXES if name[0] in axes).index, name))
