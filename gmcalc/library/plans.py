"""The plan for a Python call."""

from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from gmcalc.commands.command import OPERAND, REPEATED, SUPPLIED, Command, Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core import limits
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.language.binding import all_values, bind
from gmcalc.language.calc import assignments
from gmcalc.language.checker import check_expression
from gmcalc.language.equations import is_equation, read_equation
from gmcalc.language.lowering import lower_call, lower_program
from gmcalc.language.scope import Scope, Symbol, facts_of_column, facts_of_constant
from gmcalc.language.tokenizer import tokenize
from gmcalc.language.typed import Facts, Known, Typed
from gmcalc.library.arguments import ValueReader, is_null
from gmcalc.plan.arithmetic import Rules
from gmcalc.plan.loops import with_whole_lists
from gmcalc.plan.plan import Argument, Constant, Plan
from gmcalc.plan.samples import ColumnSample
from gmcalc.types.annotations import TRUTH
from gmcalc.types.choices import ChoiceType
from gmcalc.types.truths import FlagType
from gmcalc.types.type import Spelling, Type
from gmcalc.values.space import ENGINES, space_of

ENGINE = ChoiceType(choices=ENGINES)
SAMPLED_ITEMS = 25


def plan_for(command: Command, given: Mapping[str, Any]) -> tuple[Plan, ValueReader]:
    """Return the plan, and the reader that holds the arrays that are its inputs."""
    if not isinstance(command, Formula):
        return _expression_plan(command, given)
    form, fps = given.get((command.colour_form or "").rstrip("_")), given.get("fps")
    spelling = Spelling(
        colour_form=form if isinstance(form, str) else None,
        fps=float(fps) if isinstance(fps, Real) else None,
        engine=engine_named(given.get("engine")),
    )
    formula, reader = command.in_space(space_of(spelling.engine)), ValueReader(spelling)
    arguments = {}
    for parameter in formula.parameters:
        value = given.get(parameter.name)
        is_default = value is None or value is parameter.default
        if parameter.role == OPERAND or (parameter.role != SUPPLIED and not is_default):
            arguments[parameter] = _argument(formula, parameter, value, reader)
        elif parameter.role == REPEATED:
            formula.check_repeats(0)
    call = bind(formula, arguments, _precision(given.get("precision")))
    return lower_call(call, radians=False, traces=bool(given.get("trace"))), reader


def _argument(command: Formula, parameter: Parameter, value: Any, reader: ValueReader) -> Typed:
    name, type_ = parameter.name, parameter.type
    if isinstance(type_, FlagType):
        return Known(Constant(_flag(name, value)))
    if parameter.role != REPEATED:
        return Known(reader.argument(name, type_, value))
    if is_equation(command, value):
        coefficients, inputs = read_equation(value, Settings(), None)
        if inputs:
            raise InputError(f"{inputs[0].name} must be one number; for arrays, pass coefficients")
        return Known(coefficients)
    values = [value] if command.last_is_optional else value
    command.check_repeats(len(values))
    return all_values(command, [Known(reader.argument(name, type_, each)) for each in values])


def _precision(value: Any) -> int | None:
    if value is not None and value not in range(limits.MOST_DECIMALS + 1):
        raise InputError(
            f"precision must be a whole number from 0 to {limits.MOST_DECIMALS}, not {value!r}"
        )
    return None if value is None else int(value)


def engine_named(name: object) -> str | None:
    try:
        return None if name is None else str(ENGINE.read(str(name), Spelling()))
    except InputError as error:
        raise error.within("engine") from None


def checked_seed(seed: object) -> int | None:
    if not (seed is None or isinstance(seed, Integral)):
        raise InputError(f"seed must be a whole number, not {seed!r}")
    return None if seed is None else int(seed)


def _flag(name: str, value: object) -> bool:
    if isinstance(value, str):
        raise InputError(f"{name}: expected True or False, but found a string")
    return bool(value)


def _expression_plan(command: Command, given: Mapping[str, Any]) -> tuple[Plan, ValueReader]:
    text, keywords = str(given["expression"]), dict(given.get("_values", {}))
    words = {token.text for token in tokenize(text)}
    is_variable = "engine" in words
    is_word = str(keywords.get("engine")).isalpha()
    engine = engine_named(keywords.pop("engine", None) if is_word and not is_variable else None)
    spelling = Spelling(radians=bool(given.get("rad")), engine=engine)
    seed = None if "seed" in words else keywords.pop("seed", None)
    reader = ValueReader(spelling)
    scope = PythonScope(assignments(given.get("_assignments", ())) | keywords, reader)
    rules = Rules(spelling, integers=_flag("int", given.get("int")), seed=checked_seed(seed))
    plan = lower_program(check_expression(text, scope, rules), scope, Plan(command, []))
    return with_whole_lists(plan, has_default=False), reader


class PythonScope(Scope):
    """Each name stands for a Python value: a number, a string, a sequence or an array."""

    def __init__(self, values: Mapping[str, Any], reader: ValueReader) -> None:
        self.given = self._values = values
        self._reader = reader

    def symbol(self, name: str) -> Symbol | None:
        return Symbol(_facts_of(self._values[name])) if name in self._values else None

    def read(self, name: str, type_: Type) -> Argument:
        if name not in self._values:
            raise InputError(f"{name} is a table's column; here, pass an array by name")
        return self._reader.argument(name, type_, self._values[name])


def _facts_of(value: Any) -> Facts:
    """Return what is known of a value. An array is judged by its first items."""
    if isinstance(value, str):
        return facts_of_constant(value)
    is_array = bool(getattr(value, "shape", ())) and hasattr(value, "__array__")
    first = [value]
    if hasattr(value, "__array__"):  # This also turns NumPy's scalars into Python's.
        array = value.__array__()
        first = (array[:SAMPLED_ITEMS] if is_array else array).ravel().tolist()
    items = [item for item in first if not is_null(item)]
    if items and all(isinstance(item, str) for item in items):
        return facts_of_column(ColumnSample([item for item in items if item.strip()]))
    if items and all(isinstance(item, bool) for item in items):
        return Facts(TRUTH, is_constant=not is_array)
    return Facts(
        is_constant=not is_array, may_be_whole=all(isinstance(item, Integral) for item in items)
    )
