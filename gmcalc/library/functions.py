"""Wrapping a command as a public function."""

import inspect
import keyword
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gmcalc.commands.command import OPERAND, REPEATED, Command, Parameter
from gmcalc.library.plans import plan_for
from gmcalc.library.results import Call
from gmcalc.types.annotations import ROW_NUMBER, SPACE
from gmcalc.values.checks import CheckContext


class InputWarning(UserWarning):
    """Input that has an answer, but perhaps not the one that was meant."""


def keyword_of(parameter: Parameter) -> str:
    return parameter.name + "_" if keyword.iskeyword(parameter.name) else parameter.name


def is_public(parameter: Parameter) -> bool:
    return parameter.type not in (ROW_NUMBER, SPACE)


def public_function(command: Command) -> Callable[..., object]:
    signature = _signature(command)
    spellings = {each.keyword: keyword_of(each) for each in command.parameters}

    def function(*operands: Any, **options: Any) -> Any:
        named = {spellings.get(name, name): value for name, value in options.items()}
        bound = signature.bind(*_unflattened(command, operands), **named).arguments
        result, messages = _call(
            command, {name.rstrip("_"): value for name, value in bound.items()}
        )
        for message in messages:
            warnings.warn(message, InputWarning, stacklevel=2)
        return result

    function.__name__ = function.__qualname__ = command.identifier
    function.__module__ = "gmcalc"
    function.__doc__ = command.docstring
    function.__signature__ = signature  # type: ignore[attr-defined]
    return function


def _call(command: Command, given: Mapping[str, Any]) -> tuple[Any, Sequence[str]]:
    with CheckContext() as context:
        plan, reader = plan_for(command, given)
    call = Call(plan, reader)
    if plan.trace:
        result = call.each_step(*plan.trace)
    elif command.is_random and given.get("count") is not None:
        result = call.repeated(given["count"])
    else:
        result = call.once()
    return result, [*context.warnings.values(), *call.warnings]


def _signature(command: Command) -> inspect.Signature:
    new = inspect.Parameter
    kinds = {OPERAND: new.POSITIONAL_OR_KEYWORD, REPEATED: new.VAR_POSITIONAL}
    parameters = [
        new(keyword_of(each), kinds[each.role])
        if each.role in kinds
        else new(keyword_of(each), new.KEYWORD_ONLY, default=each.default)
        for each in command.parameters
        if is_public(each)
    ]
    if command.last_is_optional:
        last = len(command.single_operands)
        parameters[last] = new(parameters[last].name, new.POSITIONAL_OR_KEYWORD, default=None)
    if command.is_random:
        parameters.append(new("count", new.KEYWORD_ONLY, default=None))
    if command.has_steps:
        parameters.append(new("trace", new.KEYWORD_ONLY, default=False))
    if command.depends_on_space:
        parameters.append(new("engine", new.KEYWORD_ONLY, default=None))
    if command.takes_expression:
        parameters.insert(1, new("_assignments", new.VAR_POSITIONAL))
        parameters.append(new("rad", new.KEYWORD_ONLY, default=False))
        parameters.append(new("_values", new.VAR_KEYWORD))
    return inspect.Signature(parameters)


def _unflattened(command: Command, operands: Sequence[Any]) -> Sequence[Any]:
    """Return the operands, allowing for `solve([1, -3, 2])` and `rgb(255, 128, 0)`."""
    if command.repeated and not command.last_is_optional:
        *singles, last = operands or [None]
        is_all = len(singles) == len(command.single_operands) and isinstance(last, list | tuple)
        return [*singles, *last] if is_all else operands
    type_ = command.operands[0].type
    is_flat = len(command.operands) == 1 and len(operands) in type_.sizes and not type_.or_number
    return [operands] if is_flat else operands
