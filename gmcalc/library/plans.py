"""The plan for a Python call."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Real
from typing import Any

from gmcalc.commands.command import OPERAND, REPEATED, Command, Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import InputError
from gmcalc.library.arguments import ValueReader
from gmcalc.plan.calls import is_equation, traced_steps, with_step
from gmcalc.plan.colour_columns import settled_by_column
from gmcalc.plan.expressions.calc import assignments, with_program
from gmcalc.plan.expressions.compiling import Program
from gmcalc.plan.expressions.equations import read_equation
from gmcalc.plan.expressions.terms import Names, Rules
from gmcalc.plan.expressions.tokens import tokens_of
from gmcalc.plan.formula_call import formula_outputs
from gmcalc.plan.operations import RowNumber, assembled
from gmcalc.plan.plan import Argument, Constant, Plan, result_of
from gmcalc.types.annotations import PRECISION, ROW_NUMBER, SPACE
from gmcalc.types.choices import ChoiceKind
from gmcalc.types.type import Kind, Spelling
from gmcalc.values.space import ENGINES, Space, space_of

ENGINE = ChoiceKind(choices=ENGINES)


def plan_for(command: Command, given: Mapping[str, Any]) -> tuple[Plan, ValueReader]:
    """The reader has the values of the plan's inputs, which are the arrays among those given."""
    if isinstance(command, Formula):
        form = given.get((command.colour_form or "").rstrip("_"))
        space = _space(given.get("engine"))
        spelling = Spelling(colour_form=form if isinstance(form, str) else None)
        spelling = spelling._replace(engine=None if space.is_assumed else space.name)
        fps = given.get("fps")
        reader = ValueReader(
            spelling._replace(fps=float(fps)) if isinstance(fps, Real) else spelling
        )
        return _formula_plan(command.in_space(space), given, reader), reader
    return _expression_plan(command, given)


def _formula_plan(formula: Formula, given: Mapping[str, Any], reader: ValueReader) -> Plan:
    arguments = {each: _argument(formula, each, given, reader) for each in formula.parameters}
    trace = traced_steps(arguments) if given.get("trace") else None
    if trace:
        arguments = with_step(arguments, trace[0])
    return Plan(formula, formula_outputs(formula, arguments, False, bool(trace)), trace=trace)


def _argument(
    command: Command, parameter: Parameter, given: Mapping[str, Any], reader: ValueReader
) -> Argument:
    name, kind, value = parameter.name, parameter.kind, given.get(parameter.name, parameter.default)
    if kind is ROW_NUMBER:
        return result_of(RowNumber())
    if kind is SPACE:
        return Constant(parameter.default)
    if kind.is_flag:
        return Constant(_flag(name, value))
    if parameter.role == REPEATED and value is not None and is_equation(command, value):
        coefficients, inputs = read_equation(value, radians=False, engine=None, definitions=None)
        if inputs:
            raise InputError(f"{inputs[0].name} must be one number; for arrays, pass coefficients")
        return coefficients
    if parameter.role == REPEATED:
        values = () if value is None else [value] if command.last_is_optional else value
        command.check_repeats(len(values))
        return assembled(tuple, [reader.argument(name, kind, each) for each in values])
    if parameter.role != OPERAND and (value is None or value is parameter.default):
        return Constant(parameter.default)
    if kind is not PRECISION:
        argument = reader.argument(name, kind, value)
        return settled_by_column(argument) if kind.noun == "colour" else argument
    if value not in range(18):
        raise InputError(f"precision must be a whole number from 0 to 17, not {value!r}")
    return Constant(int(value))


def _space(engine: object) -> Space:
    try:
        return space_of(None if engine is None else ENGINE.read(str(engine), Spelling()))
    except InputError as error:
        raise InputError(f"engine: {error}") from None


def _flag(name: str, value: object) -> bool:
    if isinstance(value, str):
        raise InputError(f"{name}: expected True or False, but found a string")
    return bool(value)


def _expression_plan(command: Command, given: Mapping[str, Any]) -> tuple[Plan, ValueReader]:

    text, keywords = str(given["expression"]), dict(given.get("_values", {}))
    is_variable = any(token.text == "engine" for token in tokens_of(text))
    is_word = str(keywords.get("engine")).isalpha()
    space = _space(keywords.pop("engine", None) if is_word and not is_variable else None)
    values = assignments(given.get("_assignments", ())) | keywords

    def variable(name: str, kind: Kind) -> Argument:
        if name not in values:
            raise InputError(f"{name} is a table's column; here, pass an array by name")
        return reader.argument(name, kind, values[name])

    rules = Rules(radians=bool(given.get("rad")), integers=_flag("int", given.get("int")))
    rules = rules.but(space=space)
    reader = ValueReader(rules.spelling)
    program = Program(text, Names(variable, given=values), rules)
    return with_program(Plan(command, []), program), reader
