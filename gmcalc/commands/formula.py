"""The `@formula` declaration, which makes a command of a function."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from gmcalc.commands.command import (
    OPERAND,
    OPTION,
    REPEATED,
    SUPPLIED,
    Command,
    DeclarationError,
    Field,
    Parameter,
)
from gmcalc.core.errors import suggestion
from gmcalc.core.record import Record
from gmcalc.types.annotations import FLAG, PRECISION, ROW_NUMBER, SPACE, TRUTH, USERS_TEXT, VECTOR
from gmcalc.types.choices import ChoiceType
from gmcalc.types.colours import COLOUR
from gmcalc.types.durations import DURATION
from gmcalc.types.numbers import NUMBER
from gmcalc.types.rotations import QUATERNION
from gmcalc.types.type import Type
from gmcalc.values.space import SPACES

Function = TypeVar("Function", bound=Callable[..., object])

ROLES: dict[int, str] = {
    inspect.Parameter.POSITIONAL_OR_KEYWORD: OPERAND,
    inspect.Parameter.VAR_POSITIONAL: REPEATED,
    inspect.Parameter.KEYWORD_ONLY: OPTION,
}
# The classes of values serve as annotations too.
CORE_TYPES: dict[str, Type] = {
    "Number": NUMBER,
    "Vec": VECTOR,
    "Quat": QUATERNION,
    "Colour": COLOUR,
    "Duration": DURATION,
    "Space": SPACE,  # It is supplied from --engine.
    "Text": USERS_TEXT,
    "Truth": TRUTH,
    "bool": FLAG,
}

# These functions make each formula, so a signature is read only when its command is used.
DECLARED: dict[str, Callable[[], Formula]] = {}


@dataclass(eq=False, kw_only=True)
class Formula(Command):
    """A command whose work is one function. `formula` explains the attributes."""

    function: Callable[..., object]
    caption: Callable[..., str] | None
    ends: tuple[str, str] | None
    ends_only_with: str | None
    colour_form: str | None
    chooses: bool
    collects: bool
    keeps_unit: bool
    rounds: bool
    target_engine: str | None

    def for_constants(self, constants: Mapping[Parameter, Any]) -> Formula:
        """Return the formula with its fields in the target engine's form, if that is a constant."""
        by_keyword = {parameter.keyword: value for parameter, value in constants.items()}
        if not (engine := by_keyword.get(self.target_engine or "")):
            return self
        return self.written_in(SPACES[engine])


def formula(
    *,
    examples: Mapping[str, str],
    also: Sequence[str] = (),
    differs: Mapping[str, str] | None = None,
    headline: int = 0,
    repeats: tuple[int, int | None] = (0, None),
    takes_equation: bool = False,
    caption: Callable[..., str] | None = None,
    ends: tuple[str, str] | None = None,
    ends_only_with: str | None = None,
    colour_form: str | None = None,
    chooses: bool = False,
    collects: bool = False,
    keeps_unit: bool = False,
    rounds: bool = False,
    target_engine: str | None = None,
    path: Field | None = None,
) -> Callable[[Function], Function]:
    """Declare a function as a command. The function itself is returned unchanged.

    Its positional parameters are the operands, and its keyword-only ones the options. A trailing
    `_` is dropped from any name, and no name has a meaning of its own.

    Args:
        examples: The words after the command, and what they print. Each is run as a test.
        also: The names that engines and references use, for `gmcalc list`.
        differs: For such a name whose function answers otherwise, a sentence that says how.
        headline: Its place among the commands that help shows first.
        repeats: How few and how many values a last operand `*values` takes. (0, 1) makes it
            an optional one.
        takes_equation: Those values are coefficients, which may be given as an equation.
        caption: Says how the operands were understood, on a terminal. It is called as the
            function is.
        ends: The parameters that hold the result's included and excluded end, so that rounding
            never prints the excluded one.
        ends_only_with: A flag without which the result has no such ends.
        colour_form: The option that says how the colours among the operands are written.
        chooses: The result is one of the operands, so under `calc --int` whole ones stay whole.
        collects: One value that is a list, or that varies by row, gives all of `*values`. The
            function is never given arrays.
        keeps_unit: The result is in its first operand's unit, as it is if it chooses or has ends.
        rounds: It steps at round numbers and takes its operands as typed, so a computed one is
            first rid of its rounding noise.
        target_engine: The operand that says whose rotations the results are, in place of --engine.
        path: A property of the result's record that --plot draws, such as an arc.
    """

    def declare(function: Function) -> Function:
        name = function.__name__.rstrip("_").replace("_", "-")
        if name in DECLARED:
            first = DECLARED[name]().module
            raise DeclarationError(f"{name} is declared in {first}, and in {function.__module__}")

        def make() -> Formula:
            record = _record_of(function)
            return Formula(
                name=name,
                function=function,
                parameters=_parameters_of(function),
                fields=_fields_of(function, record),
                record=record,
                docstring=function.__doc__,
                module=function.__module__,
                examples=examples,
                also=also,
                differs=differs or {},
                headline=headline,
                repeats=repeats,
                takes_equation=takes_equation,
                caption=caption,
                ends=ends,
                ends_only_with=ends_only_with,
                colour_form=colour_form,
                chooses=chooses,
                collects=collects,
                keeps_unit=keeps_unit or chooses or bool(ends),
                rounds=rounds,
                target_engine=target_engine,
                path=path,
            )

        DECLARED[name] = make
        return function

    return declare


def _parameters_of(function: Callable[..., object]) -> list[Parameter]:
    signature = inspect.signature(function).parameters
    roles = {name: ROLES[parameter.kind] for name, parameter in signature.items()}
    if set(roles.values()) <= {OPTION}:
        raise DeclarationError(f"{function.__name__} needs at least one operand")
    defaults = function.__kwdefaults__ or {}
    parameters = []
    for name, role in roles.items():
        type_ = _type_of(function, name, function.__annotations__.get(name), function.__globals__)
        is_supplied = type_ in (ROW_NUMBER, PRECISION, SPACE)
        parameters.append(
            Parameter(name, type_, SUPPLIED if is_supplied else role, defaults.get(name))
        )
    return parameters


def _record_of(function: Callable[..., object]) -> type[Record] | None:
    returned = function.__globals__.get(function.__annotations__.get("return", ""))
    return returned if isinstance(returned, type) and issubclass(returned, Record) else None


def _fields_of(function: Callable[..., object], record: type[Record] | None) -> list[Field]:
    names = function.__globals__
    if not record:
        annotation = function.__annotations__.get("return")
        return [Field("value", _type_of(function, "the result", annotation, names))]
    for ancestor in record.__mro__[:-2]:
        if ancestor.__module__ != function.__module__:  # Its annotations use that module's names.
            names = vars(sys.modules[ancestor.__module__]) | names
    return [
        Field(
            name,
            _type_of(function, f"the field {name}", annotation, names),
            main=name in record.main_fields,
            optional=annotation.endswith("None"),
            traced=name in record.traced_fields,
        )
        for name, annotation in record.field_annotations().items()
    ]


def _type_of(
    function: Callable[..., object], what: str, annotation: object, names: dict[str, Any]
) -> Type:
    if not annotation:
        problem = "has no annotation; choose one from gmcalc.types"
    elif not isinstance(annotation, str):
        problem = "needs `from __future__ import annotations` at the top of its module"
    elif type_ := _type_named(annotation.removesuffix(" | None"), names):
        return type_
    else:
        found = vars(sys.modules["gmcalc.types.annotations"]) | names
        known = [name for name in found if _type_named(name, found)]
        hint = suggestion(annotation, [*known, *CORE_TYPES]) or " A plain number is a Number."
        problem = f"is annotated {annotation}, which is not in gmcalc.types.{hint}"
    raise DeclarationError(f"{function.__name__}: {what} {problem}")


def _type_named(name: str, names: Mapping[str, object]) -> Type | None:
    """Return the type that a value's class, or an `Annotated` or `Literal` alias, stands for."""
    alias = names.get(name)
    if get_origin(alias) is Annotated:
        type_: Type = get_args(alias)[1]
        return type_
    if get_origin(alias) is Literal:
        return ChoiceType(choices=get_args(alias))
    return CORE_TYPES.get(name)
