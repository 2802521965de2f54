"""Checking the user's own functions. A call is checked as the body, with its operands in place."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy

from gmcalc.core import limits
from gmcalc.core.errors import InputError, LimitError
from gmcalc.formulas import find_formula
from gmcalc.language.context import Alias, Context
from gmcalc.language.parser import deep_recursion
from gmcalc.language.scope import Scope, UserFunction
from gmcalc.language.syntax import Call, Function, Leaf, Name, Node, Part, walk
from gmcalc.language.typed import Typed, Wanted
from gmcalc.types.numerals import CIRCLE_CONSTANTS


def takes_colours(parts: Sequence[Part], scope: Scope) -> bool:
    """Return whether a command in them tells 1 from 1.0, so that numbers must keep their points."""
    names = {node.name for each in parts for node in walk(each.value) if isinstance(node, Call)}
    if any(function.takes_colours for function in filter(None, map(scope.function, names))):
        return True
    formulas = filter(None, (find_formula(name.replace("_", "-")) for name in names))
    return any(operand.type.parsing.keeps_point for each in formulas for operand in each.operands)


def define_function(context: Context, function: Function) -> None:
    if function.name in context.functions:
        raise InputError(f"the function {function.name} is already defined", function.span)
    check_definition(function, str)
    refuse_hiding_parameter(function, context.scope)
    context.functions = {
        **context.functions,
        function.name: UserFunction(function, context.functions),
    }


def check_definition(function: Function, key: Callable[[str], str]) -> None:
    """Raise at a mistake that needs no call to show. Names with the same `key` are the same."""
    keys = [key(parameter.text) for parameter in function.parameters]
    for place, (span, name) in enumerate(function.parameters):
        if key(name) in keys[:place] or name.lower() in CIRCLE_CONSTANTS:
            raise InputError(f"{name} already has a value", span)
    for node in walk(function.value):
        if isinstance(node, Call) and key(node.name) == key(function.name):
            raise InputError(
                f"{function.name} can't call itself. To repeat a step, use a total with an index, "
                "or prev",
                node.span,
            )


def refuse_hiding_parameter(function: Function, scope: Scope) -> None:
    """Raise at `f(RUN) = GAP`, whose writer expects the worksheet's GAP to follow this RUN."""
    used = {node.text.upper() for node in walk(function.value) if isinstance(node, Name)}
    others = used - {each.text.upper() for each in function.parameters}
    for span, name in function.parameters:
        if name.upper() not in used and scope.symbol(name) and any(map(scope.symbol, others)):
            raise InputError(
                f"{name} is a parameter of this function alone, so other values don't follow it. "
                "Rename it, or write their formulas out in the function",
                span,
            )


def check_user_call(context: Context, node: Call, function: UserFunction, wanted: Wanted) -> Typed:
    parameters = [each.text for each in function.syntax.parameters]
    if node.options or len(node.operands) != len(parameters):
        usage = f"{function.syntax.name}({', '.join(parameters)})"
        raise InputError(f"this call does not fit {usage}", node.span)
    if context.call_depth >= limits.DEEPEST_CALLS:
        raise LimitError(f"calls are nested more than {limits.DEEPEST_CALLS} deep", node.span)
    body = copy(context)
    body.call_depth, body.functions = context.call_depth + 1, function.earlier
    body.locals = dict(
        zip(parameters, [_operand(context, each) for each in node.operands], strict=True)
    )
    if function.scope_for:
        body.scope, body.statements, body.results = (
            function.scope_for(context.rules.spelling),
            {},
            {},
        )
        body.locals |= _other_spellings(function.syntax, body)
    with deep_recursion():
        return body.check(function.syntax.value, wanted)


def _operand(context: Context, node: Node) -> Typed | Alias:
    """An operand is like a named result: it is calculated once, unless it is only a leaf."""
    node = context.unwrapped(node)
    return Alias(node, context) if isinstance(node, Leaf) else context.check(node, Wanted())


def _other_spellings(function: Function, body: Context) -> dict[str, Typed | Alias]:
    """In a worksheet, letter case does not matter, so X is the parameter x too."""
    parameters = {name.upper(): name for name in body.locals}
    found = {}
    for node in walk(function.value):
        if isinstance(node, Name) and (name := parameters.get(node.text.upper())):
            if name != node.text and body.scope.symbol(node.text):
                message = f"{node.text} may be the operand {name} or the value above: rename {name}"
                raise InputError(message, node.span)
            found[node.text] = body.locals[name]
    return found


def count_expanded_node(context: Context) -> None:
    """Functions that each call the one before twice would take for ever to write out."""
    context.outermost.expanded_nodes += 1
    if context.outermost.expanded_nodes > limits.MOST_EXPANDED_NODES:
        raise LimitError(
            "written out in full, these function calls have more than the limit of "
            f"{limits.MOST_EXPANDED_NODES:,} terms"
        )
