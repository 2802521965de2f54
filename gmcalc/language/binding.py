"""Binding a call's arguments to a formula's parameters, for every way of calling it."""

from collections.abc import Mapping, Sequence

from gmcalc.commands.command import REPEATED, Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import InputError
from gmcalc.language.typed import Applied, BoundCall, Facts, Known, Looped, Typed
from gmcalc.plan.colour_columns import ColourColumn
from gmcalc.plan.loops import NO_VALUE
from gmcalc.plan.operations import Assemble, RowNumber
from gmcalc.plan.plan import Constant
from gmcalc.plan.totals import ALL_ITEMS, Total
from gmcalc.types.annotations import PRECISION, ROW_NUMBER
from gmcalc.types.colours import ColourType
from gmcalc.types.type import Type


def bind(formula: Formula, given: Mapping[Parameter, Typed], precision: int | None) -> BoundCall:
    """Return the call with a value for every parameter, including those that gmcalc supplies."""
    arguments = {}
    for parameter in formula.parameters:
        value = given.get(parameter) or _supplied(parameter, precision)
        if isinstance(parameter.type, ColourType) and not value.facts.is_constant:
            value = Applied(ColourColumn(), [value], value.facts, value.span)
        arguments[parameter] = value
    constants = BoundCall(formula, arguments).constants
    return BoundCall(formula.for_constants(constants), arguments)


def repeated(values: Sequence[Typed]) -> Typed:
    """Return the one argument that holds all the values of a repeated operand."""
    known = [value.argument for value in values if isinstance(value, Known)]
    constants = [each.value for each in known if isinstance(each, Constant)]
    if len(constants) == len(values):
        return Known(Constant(tuple(constants)))
    return Applied(Assemble(tuple), values, Facts(), None)


def _supplied(parameter: Parameter, precision: int | None) -> Typed:
    if parameter.type is ROW_NUMBER:
        return Applied(RowNumber(), [], Facts(), None)
    if parameter.role == REPEATED:
        return repeated([])
    return Known(Constant(precision if parameter.type is PRECISION else parameter.default))


def all_values(formula: Formula, values: Sequence[Typed]) -> Typed:
    """Return the argument of a repeated operand, which one list or column may fill for `fit`."""
    if not formula.collects or len(values) != 1:
        return repeated(values)
    (value,) = values
    if value.is_list:
        return Looped(value, value.span, NO_VALUE)
    if value.facts.is_constant:
        return repeated(values)
    if value.items:
        raise InputError(
            f"{formula.name} takes a list or the rows, so it can't use an index", value.span
        )
    return Applied(Total(ALL_ITEMS, Type(), False), [value], Facts(is_total=True), value.span)
