"""Wrapping a formula as a public function."""

from __future__ import annotations

import inspect
import keyword
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gmcalc.core.checks import Ledger, Printing
from gmcalc.core.errors import InputError, InputWarning, NoAnswer
from gmcalc.core.evaluation import evaluate
from gmcalc.core.formula import Field, Formula, Parameter
from gmcalc.core.kinds import KINDS
from gmcalc.library.arguments import Converter
from gmcalc.library.vec import Vec


def keyword_of(parameter: Parameter) -> str:
    return parameter.name + "_" * keyword.iskeyword(parameter.name)


def is_public(parameter: Parameter) -> bool:
    return parameter.kind.name != "RowNumber"


def public_function(formula: Formula) -> Callable[..., Any]:
    signature = _signature(formula)
    spellings = {each.keyword: keyword_of(each) for each in formula.parameters}

    def function(*operands: Any, **options: Any) -> Any:
        named = {spellings.get(name, name): value for name, value in options.items()}
        given = signature.bind(*_unflattened(formula, operands), **named).arguments
        converter = Converter(formula, {name.rstrip("_"): value for name, value in given.items()})
        results = []
        for arguments in _repeats(converter):
            run = _one_row if converter.rows is None else _many_rows
            result, messages = run(converter, arguments)
            results.append(result)
        for message in messages:
            warnings.warn(message, InputWarning, stacklevel=2)
        return results if _repeated(converter) else results[0]

    function.__name__ = function.__qualname__ = formula.identifier
    function.__module__ = "gmcalc"
    function.__doc__ = formula.function.__doc__
    function.__signature__ = signature  # type: ignore[attr-defined]
    return function


def _signature(formula: Formula) -> inspect.Signature:
    new = inspect.Parameter
    sorts = {"operand": new.POSITIONAL_OR_KEYWORD, "repeated": new.VAR_POSITIONAL}
    parameters = [
        new(keyword_of(each), sorts[each.role])
        if each.role in sorts
        else new(keyword_of(each), new.KEYWORD_ONLY, default=each.default)
        for each in formula.parameters
        if is_public(each)
    ]
    if formula.is_random:
        parameters.append(new("count", new.KEYWORD_ONLY, default=None))
    if formula.traced:
        parameters.append(new("trace", new.KEYWORD_ONLY, default=False))
    if formula.operands[0].kind.form == "expression":
        parameters.insert(1, new("_assignments", new.VAR_POSITIONAL))
        parameters.append(new("rad", new.KEYWORD_ONLY, default=False))
        parameters.append(new("_values", new.VAR_KEYWORD))
    return inspect.Signature(parameters)


def _unflattened(formula: Formula, operands: Sequence[Any]) -> Sequence[Any]:
    """`solve([1, -3, 2])` and `rgb(255, 128, 0)` are what one would try."""
    if formula.repeated and len(operands) == 1 and isinstance(operands[0], list | tuple):
        return operands[0]
    kind = formula.operands[0].kind
    is_flat = len(formula.operands) == 1 and len(operands) in kind.sizes and not kind.or_number
    return [operands] if is_flat else operands


def _repeated(converter: Converter) -> bool:
    given = converter.given
    is_counted = converter.formula.is_random and given.get("count") is not None
    return is_counted or bool(given.get("trace"))


def _repeats(converter: Converter) -> list[list[Any]]:
    """The arguments of each result: several with `count` or `trace`."""
    formula, given, arguments = converter.formula, converter.given, converter.arguments
    names = [parameter.name for parameter in formula.parameters]
    if not _repeated(converter):
        return [arguments]
    if formula.traced:
        name, first, last = "steps", 1, arguments[names.index("steps")]
    else:
        name, first, last = "row", 0, given["count"]
    if not isinstance(last, int | float) or not 1 <= last <= 1e8 or last % 1:
        label = "steps" if first else "count"
        raise InputError(f"{label} must be one whole number from 1 to 100,000,000, not {last!r}")
    at, stride = names.index(name), 1 if first else converter.rows or 1
    start = first or arguments[at]
    return [
        [*arguments[:at], start + 1.0 * i * stride, *arguments[at + 1 :]] for i in range(int(last))
    ]


def _one_row(converter: Converter, arguments: list[Any]) -> tuple[Any, list[str]]:
    formula, ledger = converter.formula, Ledger(Printing(radians=converter.radians))
    fields = formula.fields(bool(converter.given.get("trace")))
    try:
        with ledger:
            values = evaluate(formula, arguments, fields)
    except NoAnswer:
        if fields[0].kind.form != "list":
            return None, list(ledger.warnings.values())
        values = [() if field.kind.form == "list" else 0 for field in fields]
    plain = {field.name: _plain(field, value) for field, value in zip(fields, values, strict=True)}
    return _result(formula, plain), list(ledger.warnings.values())


def _many_rows(converter: Converter, arguments: list[Any]) -> tuple[Any, list[str]]:
    from gmcalc.library.arrays import evaluate_rows

    values, messages = evaluate_rows(converter, arguments)
    return _result(converter.formula, values), messages


def _result(formula: Formula, values: Mapping[str, Any]) -> Any:
    if formula.record and len(values) > 1:
        return formula.record(**values)
    return next(iter(values.values()))


def _plain(field: Field, value: Any) -> Any:
    kind = field.kind
    if kind.form in ("text", "truth"):
        return value
    if isinstance(value, tuple):
        part = Field("", KINDS["Count" if kind.whole else "Number"])
        parts = [_plain(part, each) for each in value if each == each]
        return tuple(parts) if kind.form == "list" else Vec(*parts)
    if value != value:
        return None
    return int(value) if kind.whole else value + 0.0
