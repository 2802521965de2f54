"""The plan for a formula and the words after it. Each word is a literal of its operand's type."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from gmcalc.commands.command import OPTION, REPEATED, Parameter, no_operands
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import InputError, printable
from gmcalc.core.settings import Settings
from gmcalc.core.streams import is_terminal
from gmcalc.language.binding import all_values, bind
from gmcalc.language.definitions import Definitions
from gmcalc.language.equations import is_equation, read_equation
from gmcalc.language.lowering import lower_call
from gmcalc.language.operands import ArgumentReader, group_input
from gmcalc.language.time_sums import time_sum
from gmcalc.language.typed import BoundCall, Known, Typed
from gmcalc.plan.formula_call import called
from gmcalc.plan.operand_words import share_out
from gmcalc.plan.plan import UNNAMED, Adjust, Argument, Constant, Plan, origin_of, result_of
from gmcalc.types.annotations import POSITIVE, SEED
from gmcalc.types.type import Spelling
from gmcalc.values.digits import without_noise
from gmcalc.values.space import space_of


def formula_plan(
    formula: Formula,
    words: Sequence[str],
    options: Mapping[str, str | bool],
    settings: Settings,
    definitions: Definitions | None,
) -> Plan:
    """`options` are the formula's own, by name. Every constant is read and checked here."""
    formula = formula.in_space(space_of(settings.engine)).at_frame_rate(settings.fps)
    if settings.plot and formula.path:
        formula = replace(formula, fields=[*formula.fields, formula.path])
    reader = ArgumentReader(_spelling(formula, options, settings, definitions), definitions)

    given: dict[Parameter, Typed] = {}
    shares: dict[Parameter, Sequence[str]] = {}
    if formula.collects and len(words) == 2 and not any("," in word for word in words):
        words = _as_one_point(words, definitions)
    if formula.collects and not words and not definitions:
        if settings.input is None and is_terminal(sys.stdin):
            raise no_operands(formula)
        words = ["-"]
    if is_equation(formula, words):
        coefficients, inputs = read_equation(words, settings, definitions)
        given[formula.operands[-1]] = Known(coefficients)
        reader.inputs += inputs
    elif words:
        shares = dict(zip(formula.operands, _share_out(formula, words, definitions), strict=True))
    else:  # The rows hold the operands.
        given = {
            each: Known(reader.new_input(UNNAMED, each.name, each.type))
            for each in formula.operands
        }
    for option in formula.options:
        if isinstance(value := options.get(option.name), str):
            shares[option] = [value]
        elif value:
            given[option] = Known(Constant(value))
        elif option.type is SEED and settings.seed is not None:
            given[option] = Known(Constant(settings.seed))
    for parameter, share in shares.items():
        given[parameter] = _argument(reader, formula, parameter, share)

    call = bind(formula, given, settings.precision)
    typed = {parameter: printable(",".join(share)) for parameter, share in shares.items()}
    return replace(
        lower_call(call, settings.rad, settings.trace, typed),
        inputs=reader.inputs,
        spelling=reader.spelling,
        group=group_input(settings.by),
        caption=None if settings.trace else _caption(call),
    )


def _as_one_point(words: Sequence[str], definitions: Definitions | None) -> Sequence[str]:
    """`fit @level @xp` means `fit @level,@xp`, unless a worksheet's two names are points."""
    found = [definitions.find(word) if definitions else None for word in words]
    is_point = [
        each.has_text if each else not origin_of(word)
        for each, word in zip(found, words, strict=True)
    ]
    return words if any(is_point) else [",".join(words)]


def _spelling(
    formula: Formula,
    options: Mapping[str, str | bool],
    settings: Settings,
    definitions: Definitions | None,
) -> Spelling:
    """A frame's length is that of --fps, if that is the same for all rows."""
    fps = settings.fps
    if isinstance(word := options.get("fps"), str):
        reader = ArgumentReader(Spelling(), definitions)
        rate = _word_argument(reader, Parameter("fps", POSITIVE, OPTION), [word], "fps")
        if isinstance(rate, Constant):
            fps = rate.value
        elif formula.needs_frame_rate:
            raise InputError("--fps must be one number here")
    colour_form = str(options.get((formula.colour_form or "").rstrip("_"), "")).lower()
    return Spelling(settings.rad, colour_form or None, fps=fps, engine=settings.engine)


def _share_out(
    formula: Formula, words: Sequence[str], definitions: Definitions | None
) -> list[Sequence[str]]:
    """In a worksheet, a name may be a component of a vector that is given as several words."""
    if definitions and not formula.repeated and len(words) > len(formula.operands):
        marked = [definitions.with_at_signs(word, POSITIVE, Spelling()) for word in words]
        pairs = zip(words, marked, strict=True)
        words = [word if word == new else definitions.spelled_out(new) for word, new in pairs]
    return share_out(formula, words)


def _argument(
    reader: ArgumentReader, formula: Formula, parameter: Parameter, words: Sequence[str]
) -> Typed:
    if parameter.role == REPEATED:
        names = (formula.repeat_name(number) for number in range(1, len(words) + 1))
        pairs = zip(words, names, strict=True)
        return all_values(
            formula,
            [Known(_word_argument(reader, parameter, [word], name)) for word, name in pairs],
        )
    argument = _word_argument(reader, parameter, words, parameter.name)
    if formula.rounds and isinstance(argument, Constant) and argument.is_computed:
        argument = Constant(without_noise(argument.value))
    elif formula.rounds and reader.is_calculated(argument):
        argument = result_of(Adjust(without_noise), argument)
    return Known(argument)


def _word_argument(
    reader: ArgumentReader, parameter: Parameter, words: Sequence[str], name: str
) -> Argument:
    resolved = reader.resolved(words, parameter.type)
    try:
        total = time_sum(words[0], parameter.type, reader.spelling) if len(words) == 1 else None
        argument = total or reader.read(resolved, name, parameter.type)
    except InputError as error:
        raise error.within(parameter.label) from None
    if isinstance(argument, Constant):
        parameter.type.check(argument.value, parameter.label)
    return argument


def _caption(call: BoundCall) -> Callable[[], str] | None:
    values = {parameter.keyword: value for parameter, value in call.constants.items()}
    if not (caption := call.formula.caption) or len(values) < len(call.arguments):
        return None
    return lambda: str(called(call.formula, caption, dict(values)))
