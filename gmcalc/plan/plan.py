"""A `Plan` describes, as data, everything that a user asks to have calculated.

It knows neither where its rows come from nor how its results are printed.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from gmcalc.commands.command import Command, Field, selectable
from gmcalc.core.errors import InputError, listed, quoted, suggestion
from gmcalc.plan.quantities import ANGLE, Quantity, alike
from gmcalc.types.type import Spelling, Type
from gmcalc.values.vec import size_of

Argument: TypeAlias = "Constant | Input | Result"

# These say where an input's values come from. UNNAMED is for a call without operands.
COLUMN, LINE, RANGE, UNNAMED = "column", "line", "range", "unnamed"
# These may follow a column's name, in this order.
UNIT_SUFFIXES, MODIFIERS = ("ms", "us", "ns"), ("prev", "diff")
LIST_ENDING = ":each"


class Constant:
    items: tuple[Item, ...] = ()

    def __init__(self, value: Any, is_computed: bool = False, is_angle: bool = False) -> None:
        self.is_angle = is_angle  # It was written with an angle's unit.
        self.value = value
        self.is_computed = is_computed  # It was not typed, so its last digits may be noise.


class Input:
    """A value that a reader supplies for each row."""

    headings: Sequence[str] = ()  # The key of --by is a tuple of these columns' cells.
    # This has the text from each use of a column without braces: `HP% + 1` for `@HP% + 1`.
    uses: Sequence[str] = ()
    time_unit = ""  # `@t:ms` sets this to ms.
    items: tuple[Item, ...] = ()

    def __init__(self, origin: str, name: str, type_: Type, text: str = "") -> None:
        self.origin = origin
        self.name = name  # It names the operand or the variable, with any component's suffix.
        self.type = type_
        self.text = text  # It is the column's name, or the range.


class Item(Input):
    """One item of a list. What is calculated from it must end up in a loop over that list.

    Until then, each such argument has it among its `items`.
    """

    def __init__(self, source: Argument, index: Index | None = None) -> None:
        """`source` gives the whole list. Lists without an index go through their items together."""
        super().__init__(COLUMN, "", Type())
        self.source = source
        self.index = index
        self.items = (self,)


class Index:
    """The index of one total, such as the n of `sum(2^n, n=1..9)`."""

    def __init__(self, name: str) -> None:
        self.name = name


class Result:
    """One of the values that a calculation gives."""

    def __init__(self, calculation: Calculation, index: int = 0) -> None:
        self.calculation = calculation
        self.index = index
        self.items: tuple[Item, ...] = calculation.items


class Operation:
    """What a calculation does. The same code runs on floats and on whole columns.

    An operation that looks at other rows has a stage in `engine/stages.py` in place of a function.
    """

    by_group = False  # It looks at other rows of its --by group.
    is_total = False  # It is known only after a pass over the rows.
    is_repeatable = True  # The same arguments always give the same results.
    takes_arrays = True  # If this is False, it runs row by row in either lane.
    known_work = 0  # This gives the calls for each row, if they are too many to count in a trial.

    def example(self, arguments: Sequence[object], index: int) -> object:
        """Return a value of the result's size. Raise if the arguments' sizes don't fit."""
        raise NotImplementedError

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        """Return the function to run, specialised for arguments of these sizes.

        It returns the one result that is wanted, or a tuple of several.
        """
        raise NotImplementedError

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        """Return whether a result is a time or an angle, given the same of the arguments."""
        return alike(arguments)


class Adjust(Operation):
    """A function whose result is of the size of its first argument."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function

    def example(self, arguments: Sequence[object], index: int) -> object:
        return arguments[0]

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        return self._function

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return arguments[0]


class Calculation:
    is_recall = False  # Its argument is from an earlier row, and may depend on this calculation.
    items: tuple[Item, ...] = ()

    def __init__(self, operation: Operation, arguments: Sequence[Argument]) -> None:
        self.operation = operation
        self.arguments = tuple(arguments)
        self.items = tuple({item: None for each in self.arguments for item in each.items})

    def earlier(self) -> list[Calculation]:
        return [each.calculation for each in self.arguments if isinstance(each, Result)]

    def with_arguments(self, changed: Callable[[Argument], Argument]) -> Calculation:
        return Calculation(self.operation, list(map(changed, self.arguments)))


def result_of(operation: Operation, *arguments: Argument) -> Result:
    return Result(Calculation(operation, arguments))


def calculations_under(
    roots: Sequence[Argument], is_leaf: Callable[[Result], bool] = lambda _: False
) -> list[Calculation]:
    """Return what the roots are calculated from, down to the leaves.

    Each comes after its arguments, except for a recall. A long sum is too deep for recursion.
    """

    def calculations_of(values: Sequence[Argument]) -> list[tuple[Calculation, bool]]:
        results = (each for each in reversed(values) if isinstance(each, Result))
        return [(each.calculation, False) for each in results if not is_leaf(each)]

    ordered, seen, stack = [], set(), calculations_of(roots)
    while stack:
        calculation, is_ready = stack.pop()
        if is_ready:
            ordered.append(calculation)
        elif calculation not in seen:
            seen.add(calculation)
            stack.append((calculation, True))
            place = 0 if calculation.is_recall else len(stack)
            stack[place:place] = calculations_of(calculation.arguments)
    return ordered


class Output(NamedTuple):
    """A field that the user can ask for."""

    field: Field
    value: Argument
    # These are the included and the excluded end of its range.
    ends: tuple[Argument, Argument] | None = None


@dataclass(eq=False)
class Plan:
    """What is to be calculated. It includes only the calculations that the outputs need."""

    command: Command
    outputs: Sequence[Output]
    inputs: Sequence[Input] = ()  # They are in the order in which they were written.
    spelling: Spelling = field(default_factory=Spelling)
    group: Input | None = None
    # These results and ranges divide the groups further than the columns of `group` do.
    keys: Sequence[Output] = ()
    trace: tuple[Input, Argument] | None = None  # This is the step of --trace, and the last step.
    where: Argument | None = None  # It is 1 in the rows to keep.
    until: Argument | None = None  # It is 1 in the row to stop after.
    checks: Sequence[Argument] = ()  # Each ends the run at a row in which its `assert` fails.
    required: Sequence[Argument] = ()  # These are calculated too, though no output needs them.
    is_summarised: bool = False
    is_plotted: bool = False
    is_totalled: bool = False  # It is a pass whose rows are added up for a later pass.
    variables: Mapping[str, Argument] = field(default_factory=dict)  # These are named constants.
    angles: frozenset[str] = frozenset()  # These fields are angles, though not of that type.
    # Pi is a factor of each field this many times, so 1 marks what may be an angle in radians.
    pi_powers: Mapping[str, int] = field(default_factory=dict)
    hex_colours: frozenset[str] = frozenset()  # These fields were calculated from a hex colour.
    # These are the units of each field's terms, such as deg, or ms from a column's heading.
    units: Mapping[str, frozenset[str]] = field(default_factory=dict)
    has_own_names: bool = False  # The user named the results, and each may be empty by itself.
    may_misfit: bool = False  # A calculation may refuse the size of an earlier one's result.
    caption: Callable[[], str] | None = None  # It says how the call was understood.

    def conditions(self) -> list[Argument]:
        return list(filter(None, (self.where, self.until)))

    def roots(self) -> list[Argument]:
        """Return all that must be calculated. The keys come first, since the groups need them."""
        values = [output.value for output in (*self.keys, *self.outputs)]
        return [*values, *self.conditions(), *self.checks, *self.required]

    def checked_values(self) -> list[Argument]:
        """Return the values whose errors make a row bad."""
        kept = [
            each.arguments[0]
            for each in self.calculations()
            if each in self.feedback or each.operation.is_total
        ]
        return list(dict.fromkeys([*self.roots(), *kept]))

    @cached_property
    def feedback(self) -> frozenset[Calculation]:
        """The recalls that depend on their own results, or lie between two that do."""
        recalls = [each for each in calculations_under(self.roots()) if each.is_recall]
        reached = {recall: set(calculations_under(recall.arguments)) for recall in recalls}
        looping = {recall for recall in recalls if recall in reached[recall]}
        feeding = {each for recall in looping for each in reached[recall]}
        return frozenset(each for each in recalls if each in feeding and reached[each] & looping)

    def calculations(self) -> Mapping[Calculation, Sequence[Result]]:
        """Map each calculation, in dependency order, to those of its results that are used."""
        return self._in_order

    @cached_property
    def _in_order(self) -> dict[Calculation, list[Result]]:
        used: dict[Calculation, list[Result]] = {}
        ordered = {}
        # This uses a stack, because a sum of thousands of terms is too deep for recursion.
        roots = self.roots()[::-1]
        stack = [(value, False) for value in roots if isinstance(value, Result)]
        while stack:
            result, is_ready = stack.pop()
            calculation = result.calculation
            if is_ready:
                ordered[calculation] = used[calculation]
            elif calculation not in used:
                used[calculation] = [result]
                stack.append((result, True))
                earlier = [
                    (each, False) for each in calculation.arguments if isinstance(each, Result)
                ]
                # What feeds back is from earlier rows, so it can wait until all else is placed.
                place = 0 if calculation in self.feedback else len(stack)
                stack[place:place] = reversed(earlier)
            elif result not in used[calculation]:
                used[calculation].append(result)
        return ordered

    def name_beside_fields(self, wanted: Input) -> str:
        """Return the input's name, with `input_` before it if a field has that name."""
        is_taken = any(output.field.name == wanted.name for output in self.outputs)
        return f"input_{wanted.name}" if is_taken else wanted.name

    def is_grouped(self) -> bool:
        """Return whether --by is given and makes a difference."""
        return bool(self.group) and (
            self.is_summarised
            or self.is_plotted
            or self.is_totalled
            or any(each.operation.by_group for each in self.calculations())
        )

    def quantity_of(self, value: Argument, inputs: Mapping[Input, Quantity] = {}) -> Quantity:
        found: dict[Argument, Quantity] = {**inputs}  # type: ignore[dict-item]

        def known(each: Argument) -> Quantity:
            if not isinstance(each, Constant):
                # A result that is not known yet feeds back, and takes the others' unit.
                return found.get(each, Quantity(is_constant=isinstance(each, Result)))
            if each.is_angle:
                return Quantity(ANGLE)
            size = abs(each.value) if isinstance(each.value, float) else 1.0
            return Quantity(factor=size if 1e-30 < size < 1e30 else 1.0, is_constant=True)

        for calculation, results in self.calculations().items():
            arguments = list(map(known, calculation.arguments))
            for result in results:
                found[result] = calculation.operation.quantity(arguments, result.index)
        return known(value)

    def output_sizes(self, examples: Mapping[Input, object]) -> list[int]:
        values = self.examples(examples)
        return [size_of(values[output.value]) for output in self.outputs]

    def examples(self, examples: Mapping[Input, object]) -> dict[Argument, object]:
        """Return a value of each result's size, given such inputs. Raise if they don't fit."""
        values: dict[Argument, object] = {**examples}  # type: ignore[dict-item]
        calculations = self.calculations()
        # What feeds back starts as a number, and may then turn out to be a vector.
        for _ in range(len(self.feedback) + 1):
            for calculation, results in calculations.items():
                arguments = [
                    each.value if isinstance(each, Constant) else values.get(each, 0.0)
                    for each in calculation.arguments
                ]
                for result in results:
                    values[result] = calculation.operation.example(arguments, result.index)
        return values


def output_named(plan: Plan, key: str) -> tuple[Output, int | None, str]:
    """Return the output that -f or --want names, any component of it, and the key's usual form."""
    outputs = {each.field: each for each in plan.outputs}
    known = selectable(list(outputs))
    usual = key if key in known else key.lower().replace("-", "_")
    if usual not in known:
        names, hint = listed([field.name for field in outputs], "and"), suggestion(key, known)
        raise InputError(f"{plan.command.name} has no field {quoted(key)}, only {names}.{hint}")
    field, component = known[usual]
    return outputs[field], component, usual


def plan_for_value(value: Argument) -> Plan:
    """Return a plan that is only a part of another's work, and so prints nothing."""
    nothing = Command(
        name="", parameters=[], fields=[], docstring=None, module=__name__, examples={}
    )
    return Plan(nothing, [Output(Field("value", Type()), value)])


def origin_of(word: str) -> str:
    """Return where a word takes its values from, or an empty string for a constant."""
    if word == "-":
        return LINE
    if word.startswith("@") and word[1:2] not in ("@", ""):
        return COLUMN
    return RANGE if ".." in word or word.endswith(LIST_ENDING) else ""


def is_bare_range(word: str) -> bool:
    return ".." in word and not any(mark in word for mark in (":n=", ":step=", LIST_ENDING))
