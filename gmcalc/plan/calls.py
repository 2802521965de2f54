"""The plan for a formula and its words."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from gmcalc.commands.command import OPTION, REPEATED, Command, Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import InputError, listed, printable
from gmcalc.core.settings import Settings
from gmcalc.plan.arguments import ArgumentReader, group_input
from gmcalc.plan.colour_columns import settled_by_column
from gmcalc.plan.definitions import Definitions
from gmcalc.plan.expressions.equations import read_equation
from gmcalc.plan.flat_vectors import flat_counts
from gmcalc.plan.formula_call import called, formula_outputs
from gmcalc.plan.operations import RowNumber, assembled
from gmcalc.plan.plan import RANGE, UNNAMED, Argument, Constant, Input, Plan, result_of
from gmcalc.types.annotations import POSITIVE, PRECISION, ROW_NUMBER, STEPS
from gmcalc.types.numerals import is_number
from gmcalc.types.type import Spelling
from gmcalc.values.digits import without_noise
from gmcalc.values.space import space_of


def formula_plan(
    command: Command,
    words: Sequence[str],
    options: Mapping[str, str | bool],
    settings: Settings,
    definitions: Definitions | None,
) -> Plan:
    """`options` are the formula's own, by name. Every constant is read and checked here."""
    assert isinstance(command, Formula)
    formula = command.in_space(space_of(settings.engine)).at_frame_rate(settings.fps)
    if settings.plot and formula.path:
        formula = formula.but(fields=[*formula.fields, formula.path])
    colour_form = options.get((formula.colour_form or "").rstrip("_"), "")
    fps = _frame_rate(formula, options.get("fps"), definitions) or settings.fps
    spelling = Spelling(radians=settings.rad, colour_form=str(colour_form).lower() or None)
    spelling = spelling._replace(engine=settings.engine, fps=fps)
    reader = ArgumentReader(spelling, definitions)
    arguments: dict[Parameter, Argument] = {}
    shares = {}
    if is_equation(formula, words):
        arguments[formula.operands[-1]], inputs = read_equation(
            words, settings.rad, settings.engine, definitions
        )
        reader.inputs += inputs
    elif words:
        shares = dict(zip(formula.operands, share_out(formula, words), strict=True))
    for option in formula.options:
        if isinstance(text := options.get(option.name), str):
            shares[option] = [text]

    for parameter in [each for each in formula.parameters if each not in arguments]:
        if parameter in shares:
            given = arguments[parameter] = _argument(reader, formula, parameter, shares[parameter])
            if formula.rounds and isinstance(given, Constant) and given.is_computed:
                arguments[parameter] = Constant(without_noise(given.value))
        elif parameter in formula.operands:
            unnamed = reader.new_input(UNNAMED, parameter.name, parameter.kind)
            is_colour = parameter.kind.noun == "colour"
            arguments[parameter] = settled_by_column(unnamed) if is_colour else unnamed
        elif parameter.kind is ROW_NUMBER:
            arguments[parameter] = result_of(RowNumber())
        elif parameter.kind is PRECISION:
            arguments[parameter] = Constant(settings.precision)
        elif parameter.kind.is_flag:
            arguments[parameter] = Constant(options.get(parameter.name, parameter.default))
        else:
            arguments[parameter] = Constant(parameter.default)
    trace = traced_steps(arguments) if settings.trace else None
    if trace:
        arguments = with_step(arguments, trace[0])
    typed = {parameter: printable(",".join(share)) for parameter, share in shares.items()}
    return Plan(
        formula,
        formula_outputs(formula, arguments, settings.rad, settings.trace, typed),
        inputs=reader.inputs,
        spelling=spelling,
        group=group_input(settings.by),
        trace=trace,
        caption=_caption(formula, arguments),
    )


def _frame_rate(
    formula: Formula, word: str | bool | None, definitions: Definitions | None
) -> float | None:
    """That of --fps, if it is one for all rows."""
    if not isinstance(word, str):
        return None
    fps = Parameter("fps", POSITIVE, OPTION)
    rate = _argument(ArgumentReader(Spelling(), definitions), formula, fps, [word])
    if formula.needs_frame_rate and not isinstance(rate, Constant):
        raise InputError("--fps must be one number here")
    return rate.value if isinstance(rate, Constant) else None


def traced_steps(arguments: Mapping[Parameter, Argument]) -> tuple[Input, Argument]:
    """An input for the step of a trace, and the last step."""
    steps = next(parameter for parameter in arguments if parameter.kind is STEPS)
    return Input(RANGE, steps.name, STEPS), arguments[steps]


def with_step(arguments: Mapping[Parameter, Argument], step: Input) -> dict[Parameter, Argument]:
    return {each: step if each.kind is STEPS else given for each, given in arguments.items()}


def _argument(
    reader: ArgumentReader, formula: Formula, parameter: Parameter, words: Sequence[str]
) -> Argument:
    kind, name = parameter.kind, parameter.name
    groups = [[word] for word in words] if parameter.role == REPEATED else [words]
    resolved = [reader.resolved(group, kind) for group in groups]
    try:
        if parameter.role == REPEATED:
            parts = [
                reader.read(each, formula.repeat_name(n), kind)
                for n, each in enumerate(resolved, 1)
            ]
            return assembled(tuple, parts)
        argument = reader.read(resolved[0], name, kind)
    except InputError as error:
        raise InputError(f"{parameter.label}: {error}") from None
    if isinstance(argument, Constant):
        kind.check(argument.value, parameter.label)
    return settled_by_column(argument) if kind.noun == "colour" else argument


def _caption(formula: Formula, arguments: Mapping[Parameter, Argument]) -> Callable[[], str] | None:
    values = {
        each.keyword: given.value
        for each, given in arguments.items()
        if isinstance(given, Constant)
    }
    if not (caption := formula.caption) or len(values) < len(arguments):
        return None
    return lambda: str(called(formula, caption, dict(values)))


def share_out(command: Command, words: Sequence[str]) -> list[Sequence[str]]:
    """The words of each operand."""
    operands = command.operands
    singles = len(command.single_operands)
    if len(words) < singles:
        missing = listed([operand.label for operand in operands[len(words) : singles]], "and")
        raise InputError(f"missing {missing}. Usage: gmcalc {command.usage()}")
    if command.repeated:
        command.check_repeats(len(words) - singles)
        return [*[[word] for word in words[:singles]], words[singles:]]
    if len(words) == len(operands):
        return [[word] for word in words]

    remaining = iter(words)
    return [[next(remaining) for _ in range(count)] for count in flat_counts(command, words)]


def is_equation(command: Command, words: Sequence[object]) -> bool:
    """Whether the words are one, with any NAME=VALUE after it, rather than coefficients."""
    if not command.takes_equation or not words or not all(type(word) is str for word in words):
        return False
    first, *others = map(str, words)
    is_operand = is_number(first) or (first[:1] == "@" and first[1:].isidentifier())
    has_names = all(
        word.partition("=")[0].strip().isidentifier() and "=" in word for word in others
    )
    return has_names and not is_operand and any(map(str.isalpha, first))
