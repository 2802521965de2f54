"""A command's interface: its operands, options and fields."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from gmcalc.core.errors import InputError, MissingWordError, Span, UsageError
from gmcalc.core.record import Record
from gmcalc.types.annotations import FRAME_RATE, ROW_NUMBER, SPACE, STEPS
from gmcalc.types.colours import ColourType
from gmcalc.types.type import SECONDS, Type
from gmcalc.values.space import ASSUMED, Space

# These are the roles of a parameter. REPEATED is `*values`, and gmcalc fills in a SUPPLIED one.
OPERAND, REPEATED, OPTION, SUPPLIED = "operand", "repeated", "option", "supplied"


class DeclarationError(Exception):
    """A mistake in how a command is declared. Only gmcalc's developers should see it."""


class Parameter:
    def __init__(self, keyword: str, type_: Type, role: str, default: Any = None) -> None:
        self.keyword = keyword
        self.name = keyword.rstrip("_")
        self.type = type_
        self.role = role
        self.default = default
        self.label = f"--{self.name.replace('_', '-')}" if role == OPTION else self.name.upper()

    def in_space(self, space: Space) -> Parameter:
        default = space if self.type is SPACE else self.default
        return Parameter(self.keyword, self.type.in_space(space), self.role, default)


class Field(NamedTuple):
    """One named part of a result."""

    name: str
    type: Type
    main: bool = True  # It is printed by default.
    optional: bool = False  # It may be NaN, which means that it is empty.
    traced: bool = False  # It exists only with --trace.
    hidden: bool = False  # It is printed only if it is asked for by name.
    stands_alone: bool = False  # Its column has just its name, without the command's.
    is_list: bool = False  # Its value is a list, and its type is that of the items.
    is_computed: bool = True  # It was not copied as typed, so it may have rounding noise.


@dataclass(eq=False, kw_only=True)
class Command:
    """A command. Its help, completions, manual page and library signature follow from this."""

    name: str
    parameters: Sequence[Parameter]
    fields: Sequence[Field]
    docstring: str | None
    module: str  # The first line of this module's docstring names the command's topic.
    examples: Mapping[str, str]
    also: Sequence[str] = ()
    differs: Mapping[str, str] = dataclasses.field(default_factory=dict)
    headline: int = 0
    record: type[Record] | None = None  # The library returns the fields in this.
    # These bound the number of a repeated operand's values.
    repeats: tuple[int, int | None] = (0, None)
    more_usage: str = ""
    space: Space = ASSUMED
    path: Field | None = None  # --plot draws this of each result, though it is not a field.
    takes_equation: bool = False  # An equation may stand for its coefficients.
    takes_expression: bool = False  # Its operand may start with a `-`, and rows never hold it.

    def __post_init__(self) -> None:
        parameters = self.parameters
        self.identifier = self.name.replace("-", "_")
        self.operands = [each for each in parameters if each.role in (OPERAND, REPEATED)]
        self.options = [each for each in parameters if each.role == OPTION]
        self.repeated = next((each for each in parameters if each.role == REPEATED), None)
        self.single_operands = [each for each in parameters if each.role == OPERAND]
        self.is_random = any(each.type is ROW_NUMBER for each in parameters)
        self.has_steps = any(each.type is STEPS for each in parameters)

    @property
    def needs_frame_rate(self) -> bool:
        """Return whether it takes a time, but has no --fps of its own to read frames with."""
        takes_time = any(each.type.unit == SECONDS for each in self.parameters)
        return takes_time and all(each.name != "fps" for each in self.options)

    @property
    def depends_on_space(self) -> bool:
        return any(
            each.type is SPACE or each.type.in_space(ASSUMED) is not each.type
            for each in self.parameters
        )

    def in_space(self, space: Space) -> Self:
        """Return the command with that engine's conventions."""
        if space.is_assumed or not self.depends_on_space:
            return self
        parameters = [each.in_space(space) for each in self.parameters]
        return replace(self.written_in(space), space=space, parameters=parameters)

    def at_frame_rate(self, fps: float | None) -> Self:
        """Return the command with this default for an --fps that only gives a frame's length."""
        if fps is None:
            return self
        parameters = [
            Parameter(each.keyword, each.type, each.role, fps) if each.type is FRAME_RATE else each
            for each in self.parameters
        ]
        return replace(self, parameters=parameters)

    def written_in(self, space: Space) -> Self:
        return replace(
            self, fields=[each._replace(type=each.type.in_space(space)) for each in self.fields]
        )

    @property
    def last_is_optional(self) -> bool:
        """Return whether the repeated operand takes at most one value."""
        return self.repeats == (0, 1)

    def repeat_name(self, number: int) -> str:
        """Return the name of one of the repeated operand's values, which count from 1."""
        name = self.operands[-1].name
        return name if self.last_is_optional else f"{name}_{number}"

    def check_repeats(self, count: int, span: Span | None = None) -> None:
        least, most = self.repeats
        if self.last_is_optional and count > 1:
            raise UsageError(f"too many operands. Usage: gmcalc {self.usage()}", span)
        if count < least or (most and count > most):
            wanted = f"{least} to {most}" if most else f"{least} or more"
            raise MissingWordError(
                f"{self.name} takes {wanted} {self.operands[-1].name}s, but was given {count}", span
            )

    def call_usage(self) -> str:
        """Return the hint for a call in an expression whose operands don't fit."""
        has_vectors = any(each.type.is_compound for each in self.operands)
        vectors = " A vector needs its own brackets, as in (3, 4)." if has_vectors else ""
        labels = ", ".join(self.usage().split()[1:])
        return f"Usage: {self.identifier}({labels}).{vectors} See gmcalc help {self.name}"

    def usage(self) -> str:
        """Return the name and the operands, such as `remap VALUE FROM_MIN …`."""
        labels = [operand.label for operand in self.operands]
        if self.repeated:
            labels[-1] = f"[{labels[-1]}]" if self.last_is_optional else f"{labels[-1]}..."
        return f"{self.name} {' '.join(labels)}{self.more_usage}"


def selectable(fields: Sequence[Field]) -> dict[str, tuple[Field, int | None]]:
    """Map each name that `-f` accepts to a field and, for a component, its index."""
    known: dict[str, tuple[Field, int | None]] = {field.name: (field, None) for field in fields}
    main = [field for field in fields if field.main]
    for field in fields:
        axes = field.type.axes[: max(field.type.sizes, default=0)]
        for index, axis in *enumerate(axes), *enumerate(field.type.named_axes):
            known.setdefault(f"{field.name}.{axis}", (field, index))
            if main == [field]:
                known.setdefault(axis, (field, index))
    return known


def no_operands(command: Command) -> InputError:
    lines = [
        f"no operands were given. Usage: gmcalc {command.usage()}",
        f"For example: gmcalc {command.name} {next(iter(command.examples))}",
    ]
    if isinstance(command.operands[0].type, ColourType):
        lines.append("To a shell, # starts a comment, so it needs quotes: '#ff8000'")
    return MissingWordError("\n".join(lines))
