"""Checking literals, names and columns. Each stays text until its use gives it a type."""

import re

from gmcalc.core.errors import InputError, Span, UnknownNameError, quoted, suggestion
from gmcalc.language.context import Context
from gmcalc.language.scope import Symbol, facts_of_constant, reading_for
from gmcalc.language.syntax import Date, Literal, Name, Quoted
from gmcalc.language.typed import (
    INSTANT,
    NUMERIC,
    TEXT,
    Facts,
    Known,
    Long,
    Typed,
    Variable,
    Wanted,
    reads_as_numbers,
)
from gmcalc.language.units import own_unit
from gmcalc.plan.plan import Constant
from gmcalc.types.numbers import TRUTHS
from gmcalc.types.numerals import angle_unit, is_number
from gmcalc.types.type import SECONDS, Kind


def check_literal(context: Context, node: Literal, wanted: Wanted) -> Typed:
    kind, text, rules = wanted.kind, node.text, context.rules
    if text.startswith("#") and (kind is None or kind.is_text):
        return Known(Constant(text), Facts(TEXT, is_constant=True), node.span)
    if kind and not reads_as_numbers(kind) and not kind.is_text:
        return read_as(context, text, kind, node.span)
    facts = facts_of_constant(text)
    if re.fullmatch("0b[01]+", text.lower()):  # Outside an expression, this is a colour.
        text = hex(int(text, 2))
    if facts.kind in (TEXT, INSTANT):
        facts = facts._replace(kind=NUMERIC)
    is_time = kind and kind.unit == SECONDS
    long = Long.KEEP if wanted.long is Long.ROUND and not rules.keeps_points else wanted.long
    reading = reading_for(
        Wanted(kind if is_time else NUMERIC, long, as_written=wanted.as_written), rules
    )
    value = _read(context, text, reading, node.span)
    if angle_unit(text)[1]:
        facts = facts._replace(units=frozenset(["rad" if rules.radians else "deg"]))
    elif is_time and not is_number(text):
        facts = facts._replace(units=frozenset(["s"]))
    return Known(Constant(value, is_angle=bool(angle_unit(text)[1])), facts, node.span)


def check_quoted(context: Context, node: Quoted, wanted: Wanted) -> Typed:
    if wanted.kind is INSTANT:
        return read_instant(context, node.text, node.span)
    if wanted.kind and not reads_as_numbers(wanted.kind) and not wanted.kind.is_text:
        return read_as(context, node.text, wanted.kind, node.span)
    return Known(Constant(node.text), Facts(TEXT, is_constant=True), node.span)


def check_date(context: Context, node: Date, wanted: Wanted) -> Typed:
    if wanted.kind is not INSTANT:
        raise InputError(
            f"{node.text} is a date only if it is compared with a date, or subtracted from one. "
            f"For a subtraction, write {node.text[:10].replace('-', ' - ')}; text needs quotes",
            node.span,
        )
    return read_instant(context, node.text, node.span)


def read_instant(context: Context, text: str, span: Span) -> Typed:
    reading = reading_for(Wanted(NUMERIC, Long.SPLIT), context.rules)
    value = _read(context, text, reading, span)
    return Known(Constant(value), Facts(INSTANT, is_constant=True, may_be_whole=False), span)


def read_as(context: Context, text: str, kind: Kind, span: Span) -> Typed:
    """Read text as a command's operand, just as the command line does."""
    return Known(Constant(_read(context, text, kind, span)), Facts(kind, is_constant=True), span)


def _read(context: Context, text: str, kind: Kind, span: Span) -> object:
    try:
        return kind.read(text, context.rules.spelling)
    except InputError as error:
        error.span = span
        raise


def check_name(context: Context, node: Name, wanted: Wanted) -> Typed:
    name = node.text
    if name in context.results:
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
    known = [*context.scope.names(), *context.results]
    hint = suggestion(name[:40], known) or context.scope.advice.format(name[:40])
    raise UnknownNameError(f"{quoted(name)} has no value.{hint}", node.span)


def check_variable(
    context: Context, name: str, symbol: Symbol, wanted: Wanted, span: Span
) -> Typed:
    facts, kind = symbol.facts, wanted.kind
    if symbol.is_typed:
        return Known(context.scope.read(name, facts.kind), facts, span)
    if kind is None:
        kind = facts.kind if facts.kind.is_text or facts.kind.is_truth else NUMERIC
    elif kind is INSTANT or (symbol.is_range and not reads_as_numbers(kind)):
        kind = NUMERIC  # A range gives numbers, which are converted as any others are.
    if kind.is_text or not reads_as_numbers(kind):
        facts = Facts(kind, facts.is_constant, facts.is_noisy)
    elif facts.kind.is_text:
        facts = facts._replace(kind=NUMERIC)
    if symbol.is_column and not wanted.as_written and (unit := own_unit(kind, context.rules)):
        facts = facts._replace(units=frozenset([unit]))
    # Only a column of long numbers needs a second reading, which keeps it in arrays.
    is_same = wanted.long is Long.ROUND and not (facts.is_long or context.rules.keeps_points)
    long = Long.KEEP if is_same else wanted.long
    return Variable(name, wanted._replace(kind=kind, long=long), facts, span)
