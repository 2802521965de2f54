"""Checking literals, names and columns. Each stays text until its use gives it a type."""

import re
from copy import copy

from gmcalc.core.errors import InputError, Span, UnknownVariableError, quoted, suggestion
from gmcalc.language.context import Alias, Context
from gmcalc.language.readings import reading_for
from gmcalc.language.scope import Symbol, facts_of_constant
from gmcalc.language.syntax import Date, Literal, Name, Quoted
from gmcalc.language.typed import (
    INSTANT,
    NUMERIC,
    TEXT,
    Facts,
    Known,
    Typed,
    Variable,
    Wanted,
    reads_as_numbers,
)
from gmcalc.language.units import own_unit, units_to_convert
from gmcalc.plan.plan import Constant
from gmcalc.types.colour_names import is_colour_name
from gmcalc.types.colours import ColourType
from gmcalc.types.numbers import TRUTHS
from gmcalc.types.numerals import angle_unit
from gmcalc.types.text import TextType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import SECONDS, Long, Type


def check_literal(context: Context, node: Literal, wanted: Wanted) -> Typed:
    type_, text, rules = wanted.type, node.text, context.rules
    if text.startswith("#") and (type_ is None or isinstance(type_, TextType)):
        return Known(Constant(text), Facts(TEXT, is_constant=True), node.span)
    if wanted.own_type:
        return read_as(context, text, wanted.own_type, node.span)
    facts = facts_of_constant(text)
    if re.fullmatch("0b[01]+", text.lower()):  # Outside an expression, this is a colour.
        text = hex(int(text, 2))
    if facts.type in (TEXT, INSTANT):
        facts = facts._replace(type=NUMERIC)
    is_time = type_ and type_.unit == SECONDS
    reading = reading_for(
        Wanted(type_ if is_time else NUMERIC, wanted.long, as_written=wanted.as_written), rules
    )
    value = _read(context, text, reading, node.span)
    facts = _under_rad(facts, context)
    return Known(Constant(value, is_angle=bool(angle_unit(text)[1])), facts, node.span)


def _under_rad(facts: Facts, context: Context) -> Facts:
    """Under --rad, a written constant such as 90deg is held in radians."""
    is_angle = facts.is_constant and not facts.is_noisy and "deg" in facts.units
    return facts._replace(units=frozenset(["rad"])) if is_angle and context.rules.radians else facts


def check_quoted(context: Context, node: Quoted, wanted: Wanted) -> Typed:
    if wanted.own_type:
        return read_as(context, node.text, wanted.own_type, node.span)
    return Known(Constant(node.text), Facts(TEXT, is_constant=True), node.span)


def misplaced_date(node: Date) -> InputError:
    return InputError(
        f"{node.text} is a date only if it is compared with a date, or subtracted from one. "
        f"For a subtraction, write {node.text[:10].replace('-', ' - ')}; text needs quotes",
        node.span,
    )


def read_instant(context: Context, text: str, span: Span) -> Typed:
    reading = reading_for(Wanted(NUMERIC, Long.SPLIT), context.rules)
    value = _read(context, text, reading, span)
    return Known(Constant(value), Facts(INSTANT, is_constant=True, may_be_whole=False), span)


def read_as(context: Context, text: str, type_: Type, span: Span) -> Typed:
    """Read text as a command's operand, just as the command line does."""
    return Known(Constant(_read(context, text, type_, span)), Facts(type_, is_constant=True), span)


def _read(context: Context, text: str, type_: Type, span: Span) -> object:
    try:
        return type_.read(text, context.rules.spelling)
    except InputError as error:
        error.span = span
        raise


def check_name(context: Context, node: Name, wanted: Wanted) -> Typed:
    name = node.text
    if local := context.locals.get(name):
        if not isinstance(local, Alias):
            return local
        caller = copy(local.context)
        caller.roots_are_lists = context.roots_are_lists
        return caller.check(local.node, wanted)
    if name in context.results:
        if context.roots_are_lists and context.results[name].facts.has_roots:
            outermost = copy(context.outermost)
            outermost.roots_are_lists = True
            return outermost.check(context.statements[name].value, Wanted())
        return context.results[name]
    if symbol := context.scope.symbol(name):
        return check_variable(context, name, symbol, wanted, node.span)
    if name in context.statements:
        raise InputError(
            f"{name} is not defined until later; for its value in the row before, write "
            f"prev({name}, START)",
            node.span,
        )
    if name in TRUTHS:
        return check_literal(context, Literal(node.span, name), Wanted(NUMERIC))
    if isinstance(wanted.type, ColourType) and is_colour_name(name):
        return read_as(context, name, wanted.type, node.span)
    if context.function(name):
        raise UnknownVariableError(f"{name} is a function: write {name}(…)", node.span)
    known = [*context.scope.names(), *context.results, *context.locals]
    hint = suggestion(name[:40], known) or context.scope.advice.format(name[:40])
    raise UnknownVariableError(f"{quoted(name)} has no value.{hint}", node.span)


def check_variable(
    context: Context, name: str, symbol: Symbol, wanted: Wanted, span: Span
) -> Typed:
    if context.roots_are_lists and symbol.roots:
        name, symbol = symbol.roots, symbol._replace(is_list=True)
    facts = symbol.facts if symbol.is_column else _under_rad(symbol.facts, context)
    type_ = wanted.type
    if symbol.is_typed:
        return Known(context.scope.read(name, facts.type), facts, span)
    if type_ is None:
        type_ = facts.type if isinstance(facts.type, TextType | TruthType) else NUMERIC
    elif symbol.is_range and not reads_as_numbers(type_):
        type_ = NUMERIC  # A range gives numbers, which are converted as any others are.
    if isinstance(type_, TextType) or not reads_as_numbers(type_):
        facts = Facts(type_, facts.is_constant, facts.is_noisy)
    elif isinstance(facts.type, TextType):
        facts = facts._replace(type=NUMERIC)
    if symbol.is_column and (unit := own_unit(type_, context.rules)):
        is_other_unit = bool(units_to_convert(facts.units, type_, context.rules))
        if wanted.as_written:  # The whole sum is converted, so a cell must not be converted first.
            wanted = wanted._replace(is_bare=is_other_unit)
        else:
            facts = facts._replace(units=frozenset([unit]), was_converted=is_other_unit)
    # Only a column of long numbers needs a second reading, which keeps it in arrays.
    is_same = wanted.long is Long.ROUND and not (facts.is_long or context.rules.keeps_points)
    long = Long.KEEP if is_same else wanted.long
    variable = Variable(name, wanted._replace(type=type_, long=long), facts, span)
    variable.items = (variable,) if symbol.is_list else ()
    context.scopes[variable] = context.scope
    return variable
