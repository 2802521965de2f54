"""Expressions."""

from __future__ import annotations

from collections.abc import Sequence

from gmcalc.commands.command import OPERAND, OPTION, Command, Field, Parameter
from gmcalc.core.errors import InputError, quoted
from gmcalc.core.settings import Settings
from gmcalc.plan.arguments import ArgumentReader, group_input
from gmcalc.plan.definitions import Definitions
from gmcalc.plan.expressions.compiling import Program
from gmcalc.plan.expressions.literals import TRUTHS
from gmcalc.plan.expressions.terms import TEXT, TRUTH, Names, Rules
from gmcalc.plan.plan import UNNAMED, Argument, Constant, Output, Plan
from gmcalc.plan.row_operations import feedback_among
from gmcalc.types.annotations import FLAG, NUMBER_OR_VECTOR, USERS_TEXT
from gmcalc.types.numerals import CIRCLE_CONSTANTS
from gmcalc.types.type import Kind, Spelling
from gmcalc.values.space import space_of

DOCSTRING = """Work out an expression: the glue between commands.

    It has arithmetic, bit operators, comparisons, and, or, not and c ? a : b; vectors (1,2,3), pi,
    @column and @{Any Name}; the usual functions, in degrees; cumsum(x) and prev(x, start); and
    every numeric command, as angle_diff(a, b) or jump(3.5, 0.4).velocity. 'a=…; b=…' gives several
    results. The word calc may be left out: gmcalc '2+3*4'.

    Args:
        expression: The expression, in quotes. NAME=VALUE after it gives a name a constant, a
            column, - or a range.
        int_: Fusion's arithmetic: whole ÷ whole truncates, and 3.0 is not whole.
    """
VALUE = Field("value", NUMBER_OR_VECTOR)


CALC = Command(
    "calc",
    [
        Parameter("expression", USERS_TEXT, OPERAND),
        Parameter("int_", FLAG, OPTION, False),
    ],
    [VALUE],
    docstring=DOCSTRING,
    module=__name__,
    also=["expression", "evaluate", "Floats & Integers", "integer division"],
    examples={
        "'4/3*2' --int": "2",
        "'distance((0,0), p) * 2' p=3,4": "10",
        "'jump(3.5, 0.4).gravity / 2'": "21.875",
    },
).but(more_usage=" [NAME=VALUE...]", takes_expression=True)


def calc_plan(
    words: Sequence[str], integers: bool, settings: Settings, definitions: Definitions | None
) -> Plan:
    """The plan for an expression and the NAME=VALUE words after it."""
    reader = ArgumentReader(
        Spelling(radians=settings.rad, engine=settings.engine, fps=settings.fps), definitions
    )
    plan = Plan(CALC, [], spelling=reader.spelling, group=group_input(settings.by), may_misfit=True)
    if not words:
        absent = reader.new_input(UNNAMED, "expression", CALC.operands[0].kind)
        return plan.but(outputs=[Output(VALUE, absent)], inputs=reader.inputs)
    values = assignments(words[1:])
    reader.note_expression(words[0])

    def argument(name: str, kind: Kind) -> Argument:
        word = values.get(name, name if name.startswith("@") else f"@{name}")
        if definitions and name not in values and (type_ := names.type_of(name)) in (TRUTH, TEXT):
            text = definitions.spelled_out(word).removeprefix("@")
            return Constant(text if type_ == TEXT else kind.read(TRUTHS[text], reader.spelling))
        try:
            return reader.read(reader.resolved([word], kind), name, kind)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None

    names = worksheet_names(definitions).but(given=values, argument=argument)
    rules = Rules(radians=settings.rad, integers=integers, is_lenient=settings.default is not None)
    rules = rules.but(space=space_of(settings.engine), fps=settings.fps)
    return with_program(plan, Program(words[0], names, rules)).but(inputs=reader.inputs)


def worksheet_names(definitions: Definitions | None) -> Names:
    """The names that a line may use, without a way to read them."""
    types = definitions.types if definitions else {}
    return Names(lambda name, kind: Constant(None), others=types, ignores_case=True)


def with_program(plan: Plan, program: Program) -> Plan:
    variables = {
        name: value
        for (name, *_), value in program.variables.items()
        if isinstance(value, Constant)
    }
    plan = plan.but(outputs=program.outputs, has_own_names=program.has_names, variables=variables)
    plan = plan.but(angles=frozenset(program.angles))
    if not program.recalls:
        return plan

    return plan.but(feedback=feedback_among(program.recalls))


def assignments(words: Sequence[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for word in words:
        name, equals, value = (part.strip() for part in word.partition("="))
        if not equals or not name.isidentifier():
            raise InputError(
                f"expected NAME=VALUE after the expression, but found {quoted(word)}; "
                "an expression with spaces needs quotes"
            )
        if name in values or name.lower() in CIRCLE_CONSTANTS:
            raise InputError(f"{name} already has a value")
        values[name] = value
    return values
