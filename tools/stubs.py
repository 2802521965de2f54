"""The library's types. Its functions are made at run time, so a type checker needs this file."""

import inspect
import itertools
import subprocess
import sys

from gmcalc.commands.command import OPTION
from gmcalc.commands.docs import Docs
from gmcalc.formulas import every_formula
from gmcalc.library.functions import is_public, keyword_of
from gmcalc.types.annotations import PRECISION
from gmcalc.types.lists import RootsType
from gmcalc.types.rotations import OrderType
from gmcalc.types.text import TextType
from gmcalc.types.truths import FlagType
from gmcalc.types.vectors import CrossType
from gmcalc.values.space import ENGINES

HEAD = '''"""Written by `make generate`."""

# `min` and `max` are commands.
# ruff: noqa: A001

# Floats come first and arrays last, so the overloads overlap on purpose.
# mypy: disable-error-code="overload-overlap"

import builtins
from collections.abc import Sequence
from typing import Any, Literal, Protocol, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from gmcalc.core.errors import CheckError as CheckError
from gmcalc.core.errors import InputError as InputError
from gmcalc.library.functions import InputWarning as InputWarning
from gmcalc.library.seeking import seek as seek
from gmcalc.library.vec import PlainVec
from gmcalc.library.worksheets import WorksheetValues as WorksheetValues
from gmcalc.library.worksheets import worksheet as worksheet

__version__: str

Vec = PlainVec

_Float: TypeAlias = builtins.float
_Int: TypeAlias = builtins.int
_Vector: TypeAlias = Sequence[_Float] | str
_Floats: TypeAlias = NDArray[np.float64]
_Array: TypeAlias = NDArray[Any]

class Results:
    def __getattr__(self, name: str) -> Any: ...

class _Rotation(Protocol):
    @property
    def quaternion(self) -> Vec | _Floats: ...

def calc(
    expression: str, *assignments: str, int: bool = ..., rad: bool = ...,
    **values: _Float | _Vector | _Array | None
) -> Any: ...
'''
TAKEN = {
    "number": "_Float",
    "dice": "str | _Float",
    "vector": "_Vector",
    "rotation": "_Vector | _Rotation",
    "colour": "_Int | _Vector",
    "duration": "_Float | str",
    "text": "str",
}


def stub():
    formulas = every_formula()
    records = {formula.record: formula for formula in formulas if formula.record}
    parts = [HEAD, *itertools.chain(*map(_record_classes, records.values()))]
    parts += ["@overload\n" + each for formula in formulas for each in _overloads(formula)]
    words = [sys.executable, "-m", "ruff", "format", "--line-length=100", "--stdin-filename=x.pyi"]
    return subprocess.check_output(words, input="\n".join(parts), encoding="utf-8")


def _record_classes(formula):
    for mode in "vectors", "arrays":
        lines = [f"class {_record_name(formula, mode)}:"]
        for field in formula.fields:
            is_mixed = mode == "vectors" and field.type.or_number
            lines.append(f"    {field.name}: {_given(field, 'mixed' if is_mixed else mode)}")
        yield "\n".join(lines)


def _record_name(formula, mode):
    return f"{formula.record.__name__}{'Arrays' if mode == 'arrays' else ''}"


def _overloads(formula):
    takes_either = any(each.type.or_number and each.type.is_vector for each in formula.parameters)
    modes = ["numbers", "vectors", "arrays"] if takes_either else ["vectors", "arrays"]
    repeat = "trace: Literal[True]" if formula.has_steps else ""
    repeat = "count: _Int" if formula.is_random else repeat
    for index, (mode, repeated) in enumerate(itertools.product(modes, dict.fromkeys(["", repeat]))):
        operands = [f"{keyword_of(each)}: {_taken(each, mode)}" for each in formula.operands]
        if formula.takes_equation:
            operands[-1] += " | str"
        is_starred = formula.repeated and not formula.last_is_optional
        if formula.repeated:
            operands[-1] = f"*{operands[-1]}" if is_starred else f"{operands[-1]} | None = ..."
        others = filter(is_public, formula.parameters[len(operands) :])
        options = [f"{keyword_of(each)}: {_taken(each, mode)} = ..." for each in others]
        if formula.depends_on_space:
            options.append(f"engine: Literal[{', '.join(map(repr, ENGINES))}] | None = ...")
        if repeated:
            options.append(repeated)
        star = ["*"] if options and not is_starred else []
        parameters = ", ".join(operands + star + options)
        returned = _returned(formula, mode, bool(repeated))
        body = "..." if index else f'\n    """{Docs(formula).summary}"""'
        yield f"def {formula.identifier}({parameters}) -> {returned}: {body}"


def _taken(parameter, mode):
    type_ = parameter.type
    if isinstance(type_, FlagType) or type_ is PRECISION:
        return "bool" if isinstance(type_, FlagType) else "_Int | None"
    if type_.choices:
        capitals = map(str.upper, type_.choices) if isinstance(type_, OrderType) else ()
        types = [f"Literal[{', '.join(map(repr, [*type_.choices, *capitals]))}]"]
    elif type_.or_number and type_.is_vector and mode == "numbers":
        types = ["_Float"]
    else:
        types = ["_Float", TAKEN[type_.noun]] if type_.or_number else [TAKEN[type_.noun]]
        if mode == "arrays":
            types.append("_Array")
    if parameter.role == OPTION and parameter.default is None:
        types.append("None")
    return " | ".join(types)


def _given(field, mode):
    type_ = field.type
    if mode == "arrays" and type_.is_numeric:
        return "_Floats"
    if mode == "arrays":
        return "NDArray[np.str_]" if isinstance(type_, TextType) else "NDArray[np.bool_]"
    given = "_Int" if type_.whole else "_Float"
    if isinstance(type_, CrossType) or mode == "mixed":
        return "Any"  # a number or a Vec, as the operands' sizes decide
    if type_.or_number and mode == "numbers":
        return given
    if not type_.is_numeric:
        given = "str" if isinstance(type_, TextType) else "bool"
    elif type_.is_compound:
        given = f"tuple[{given}, ...]" if isinstance(type_, RootsType) else "Vec"
    return f"{given} | None" if field.optional else given


def _returned(formula, mode, repeated):
    fields = [field for field in formula.fields if repeated or not field.traced]
    result = _record_name(formula, mode) if len(fields) > 1 else _given(fields[0], mode)
    if (
        mode != "arrays"
        and not isinstance(fields[0].type, RootsType)
        and _may_have_no_answer(formula.function)
    ):
        result += " | None"
    return f"list[{result}]" if repeated else result


def _may_have_no_answer(function):
    names = function.__code__.co_names
    called = [function.__globals__.get(name) for name in names if name != function.__name__]
    return "no_answer_if" in names or any(
        _may_have_no_answer(each)
        for each in called
        if inspect.isfunction(each) and each.__module__.startswith("gmcalc.")
    )
