"""The `@formula` declaration, from which a command's every other face follows."""

from __future__ import annotations

from gmcalc.core.checks import shown
from gmcalc.core.errors import InputError
from gmcalc.core.kinds import Kind, kind_named
from gmcalc.core.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., Any])

_HAS_STAR_ARGS = 0x04

# How to make each formula. Reading a signature waits until its command is asked for.
DECLARED: dict[str, Callable[[], Formula]] = {}


class Parameter:
    """An operand or an option of a formula."""

    def __init__(self, keyword: str, kind: Kind, role: str, default: Any = None) -> None:
        self.keyword = keyword
        self.name = keyword.rstrip("_")
        self.kind = kind
        self.role = role  # operand, repeated (the operand of `*values`), option or implicit
        self.default = default
        self.label = f"--{self.name.replace('_', '-')}" if role == "option" else self.name.upper()


class Field:
    """One named part of a result."""

    def __init__(self, name: str, kind: Kind, main: bool = True, optional: bool = False) -> None:
        self.name = name
        self.kind = kind
        self.main = main
        self.optional = optional  # NaN in it means that it is empty


class Formula:
    """A declared function, with what its signature says."""

    def __init__(
        self,
        name: str,
        function: Callable[..., Any],
        examples: dict[str, str],
        also: Sequence[str],
        headline: int,
        repeats: tuple[int, int | None],
        caption: Callable[..., str] | None,
    ) -> None:
        self.name = name
        self.identifier = name.replace("-", "_")
        self.function = function
        self.examples = examples
        self.also = also
        self.headline = headline
        self.repeats = repeats
        self.caption = caption
        # Arguments are always a list in this order.
        self.parameters = parameters = _parameters_of(function)
        self.operands = [each for each in parameters if each.role in ("operand", "repeated")]
        self.options = [each for each in parameters if each.role == "option"]
        self.repeated = parameters[0].role == "repeated"
        self.lifted = any(each.kind.lifted for each in parameters)
        self.is_random = any(each.name == "seed" for each in self.options)

        returned = function.__annotations__["return"]
        record = function.__globals__.get(returned)
        is_record = isinstance(record, type) and issubclass(record, Record)
        self.record: type[Record] | None = record if is_record else None
        self.traced = self.record.traced_fields if self.record else ()

    def fields(self, trace: bool = False) -> list[Field]:
        names = self.function.__globals__
        if not self.record:
            return [Field("value", kind_named(self.function.__annotations__["return"], names))]
        main = self.record.main_fields
        return [
            Field(name, kind_named(annotation, names), name in main, annotation.endswith("None"))
            for name, annotation in self.record.field_annotations().items()
            if trace or name not in self.traced
        ]

    def size(self, arguments: Sequence[Any], texts: Mapping[str, str] | None = None) -> int:
        """The size that the call's vectors share, or 0 if there are none.

        With a repeated operand it is the longest that a list in the result can be. `texts` are how
        an error shows arguments that only stand in for the real ones, by name.
        """
        if self.repeated:
            return len(arguments[0]) - 1
        if self.parameters[0].kind.form == "expression":
            return int(arguments[0].size())
        first: tuple[Parameter, tuple[Any, ...]] | None = None
        for parameter, value in zip(self.parameters, arguments, strict=True):
            if parameter.kind.shares_size and isinstance(value, tuple):
                if first is None:
                    first = parameter, value
                elif len(value) != len(first[1]):
                    raise _size_clash([(parameter, value), first], texts or {})
        return len(first[1]) if first else 0

    def check_repeats(self, count: int) -> None:
        least, most = self.repeats
        if count < least or (most and count > most):
            wanted = f"{least} to {most}" if most else f"{least} or more"
            raise InputError(
                f"{self.name} takes {wanted} {self.operands[0].name}s, but was given {count}"
            )

    def usage(self) -> str:
        """`remap VALUE FROM_MIN …`."""
        labels = [each.label + "..." * (each.role == "repeated") for each in self.operands]
        if self.operands[0].kind.form == "expression":
            labels.append("[NAME=VALUE...]")
        return " ".join([self.name, *labels])


def formula(
    *,
    examples: dict[str, str],
    also: Sequence[str] = (),
    headline: int = 0,
    repeats: tuple[int, int | None] = (0, None),
    caption: Callable[..., str] | None = None,
) -> Callable[[Function], Function]:
    """Declare a function as a command. The function itself is returned unchanged.

    Its positional parameters are the operands, and its keyword-only ones the options. A trailing
    `_` is dropped from any name.

    Args:
        examples: The words after the command, and what they print. Each is run as a test.
        also: The names that engines and references use, for `gmcalc list`.
        headline: Its place among the commands that help shows first.
        repeats: How few and how many values a `*values` operand takes.
        caption: Says how the operands were understood, on a terminal. It is called as the
            function is.
    """

    def declare(function: Function) -> Function:
        name = function.__name__.rstrip("_").replace("_", "-")
        DECLARED[name] = lambda: Formula(name, function, examples, also, headline, repeats, caption)
        return function

    return declare


def _parameters_of(function: Callable[..., Any]) -> list[Parameter]:
    """Read from the code object, because importing `inspect` would triple the start-up time."""
    code = function.__code__
    names, positional = code.co_varnames, code.co_argcount
    named = positional + code.co_kwonlyargcount
    roles = dict.fromkeys(names[:positional], "operand")
    if code.co_flags & _HAS_STAR_ARGS:
        roles[names[named]] = "repeated"
    roles |= dict.fromkeys(names[positional:named], "option")
    defaults = function.__kwdefaults__ or {}
    parameters = []
    for name, role in roles.items():
        kind = kind_named(function.__annotations__[name], function.__globals__)
        role = "implicit" if kind.form == "implicit" else role  # noqa: PLW2901
        parameters.append(Parameter(name, kind, role, defaults.get(name)))
    return parameters


def _size_clash(
    vectors: Sequence[tuple[Parameter, tuple[Any, ...]]], texts: Mapping[str, str]
) -> InputError:
    second, first = (
        f"{parameter.label} ({texts.get(parameter.name) or shown(value)}) has {len(value)}"
        for parameter, value in vectors
    )
    return InputError(f"{second} components, but {first}: vectors must be of one size")
