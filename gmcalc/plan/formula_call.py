"""The operation that runs a formula: it checks the arguments, calls it and checks the fields."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import Any

from gmcalc.commands.command import REPEATED, Field, Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import InputError, Span, listed
from gmcalc.plan.plan import Argument, Calculation, Constant, Operation, Output, Result
from gmcalc.plan.quantities import ANGLE, TIME, Quantity, alike, unclear
from gmcalc.types.annotations import SEED
from gmcalc.types.lists import RootsType
from gmcalc.types.rotations import RotationType
from gmcalc.types.type import DEGREES, SECONDS, Type
from gmcalc.values.checks import NOT_FINITE, CheckContext, require, shown
from gmcalc.values.decimals import half_open
from gmcalc.values.items import Items
from gmcalc.values.numbers import INFINITY
from gmcalc.values.space import ASSUMED
from gmcalc.values.trig import to_radians
from gmcalc.values.vec import Vec, per_component, size_of, stand_in


class VectorSizeError(InputError):
    """Two vectors of a call differ in size."""

    def __init__(self, vectors: Mapping[Parameter, Any], typed: Mapping[Parameter, str]) -> None:
        def message(texts: Mapping[Parameter, str]) -> str:
            second, first = (
                f"{parameter.label} ({texts.get(parameter) or shown(value)}) has {len(value)}"
                for parameter, value in vectors.items()
            )
            return f"{second} components, but {first}: vectors must be of one size"

        super().__init__(message({}))
        self.as_typed = message(typed)  # This message serves when the values were only examples.


class FormulaCall(Operation):
    """A call of a formula. It takes an argument for each of the `targets`, and gives the fields."""

    def __init__(
        self,
        formula: Formula,
        targets: Sequence[Parameter],
        fixed: Mapping[Parameter, Any],
        radians: bool,
        typed: Mapping[Parameter, str] | None = None,
    ) -> None:
        """`fixed` has the other parameters' values, and `radians` sets the results' unit."""
        self._formula = formula
        self._targets = targets
        self._fixed = fixed
        self._radians = radians
        self._typed = typed or {}
        self.is_repeatable = all(fixed[each] is not None for each in fixed if each.type is SEED)

    def example(self, arguments: Sequence[object], index: int) -> object:
        return stand_in(self._formula.fields[index].type.width(self._size(arguments)))

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        formula, size = self._formula, self._size(arguments)
        call, by_axis = self._caller(size), size > 0 and self._is_lifted()
        if formula.depends_on_space and formula.space.is_assumed and not formula.target_engine:
            call = self._checking_spellings(call, indexes)
        getters = [self._getter(formula.fields[index], size, by_axis) for index in indexes]
        if len(getters) == 1:
            (getter,) = getters
            return lambda *values: getter(call(values))

        def function(*values: Any) -> tuple[Any, ...]:
            result = call(values)
            return tuple([getter(result) for getter in getters])

        return function

    def quantity(self, arguments: Sequence[Quantity], index: int) -> Quantity:
        return quantity_of_call(self._formula, index, zip(self._targets, arguments, strict=True))

    def _checking_spellings(
        self, call: Callable[[Sequence[Any]], object], indexes: Sequence[int]
    ) -> Callable[[Sequence[Any]], object]:
        """Wrap the call to require --engine if Euler angles stand beside an engine's spelling."""
        parameters = [*self._targets, *self._fixed]
        rotations = [
            place for place, each in enumerate(parameters) if isinstance(each.type, RotationType)
        ]
        types = [self._formula.fields[index].type for index in indexes]
        gives_euler = any(
            isinstance(type_, RotationType) and type_.sizes == (3,) for type_ in types
        )

        def checked_call(values: Sequence[Any]) -> Any:
            given = [*values, *self._fixed.values()]
            if gives_euler or any(size_of(given[place]) == 3 for place in rotations):
                ASSUMED.check_spelling(*given)
            return call(values)

        return checked_call if rotations or gives_euler else call

    def _is_lifted(self) -> bool:
        return any(parameter.type.lifted for parameter in self._formula.parameters)

    def _size(self, arguments: Sequence[Any]) -> int:
        """Return the vectors' shared size, or 0. For coefficients, return the most roots."""
        values = {**self._fixed, **dict(zip(self._targets, arguments, strict=True))}
        if self._formula.takes_equation:
            return len(values[self._formula.operands[-1]]) - 1
        vectors = [
            (parameter, value)
            for parameter in self._formula.parameters
            for value in (values[parameter] if parameter.role == REPEATED else [values[parameter]])
            if parameter.type.shares_size and size_of(value)
        ]
        for vector in vectors[1:]:
            if len(vector[1]) != len(vectors[0][1]):
                raise VectorSizeError(dict([vector, vectors[0]]), self._typed)
        return len(vectors[0][1]) if vectors else 0

    def _caller(self, size: int) -> Callable[[Sequence[Any]], object]:
        """Return a function that calls the formula. A lifted one gives a list, by axis."""
        formula, targets = self._formula, self._targets
        with CheckContext():  # This makes an error raise, whichever lane is asking.
            fixed = {each: _prepared(each, size)(value) for each, value in self._fixed.items()}
        preparations = [
            (targets.index(each), _prepared(each, size))
            for each in formula.parameters
            if each in targets and (each.type.bounds or each.type.conversion(size))
        ]
        call = self._by_axis(fixed, size) if size and self._is_lifted() else self._direct(fixed)
        if not preparations:
            return call

        def prepare_and_call(values: Sequence[Any]) -> Any:
            prepared = list(values)
            for position, prepare in preparations:
                prepared[position] = prepare(prepared[position])
            return call(prepared)

        return prepare_and_call

    def _by_axis(
        self, fixed: Mapping[Parameter, Any], size: int
    ) -> Callable[[Sequence[Any]], object]:
        lifted = [each.type.lifted for each in self._targets]
        calls = [
            self._direct(
                {each: _on(axis, value, each.type.lifted) for each, value in fixed.items()}
            )
            for axis in range(size)
        ]
        return lambda values: [
            call([_on(axis, *pair) for pair in zip(values, lifted, strict=True)])
            for axis, call in enumerate(calls)
        ]

    def _direct(self, fixed: Mapping[Parameter, Any]) -> Callable[[Sequence[Any]], object]:
        formula, function = self._formula, self._formula.function
        named = {parameter.keyword: value for parameter, value in fixed.items()}
        if list(self._targets) == formula.operands and not formula.repeated:
            return lambda values: function(*values, **named)
        keywords = [parameter.keyword for parameter in self._targets]
        return lambda values: called(
            formula, function, dict(zip(keywords, values, strict=True), **named)
        )

    def _getter(self, field: Field, size: int, by_axis: bool) -> Callable[[Any], object]:
        """Return a function that extracts a field, checks it and converts it to its unit."""
        type_, name = field.type, field.name if self._formula.record else ""
        convert, ends = type_.result_conversion(size), ends_of(type_, self._radians)
        must_be_finite = type_.is_numeric and not (isinstance(type_, RootsType) or field.optional)
        in_radians = self._radians and type_.unit == DEGREES

        def getter(value: Any) -> Any:
            if by_axis:
                parts = [getattr(each, name) for each in value] if name else value
                value = Vec.of(parts) if type_.lifted else parts[0]
            elif name:
                value = getattr(value, name)
            if convert:
                value = convert(value)
            if must_be_finite:
                for part in value if isinstance(value, tuple) else (value,):
                    if (is_finite := abs(part) < INFINITY) is not True:
                        require(is_finite, NOT_FINITE)
            if in_radians:
                value = per_component(to_radians, value)
            return per_component(half_open, value, *ends) if ends else value

        return getter


class CallInExpression(FormulaCall):
    """A call in an expression. An operand may be of any size, and an error points at the call."""

    span: Span

    def example(self, arguments: Sequence[object], index: int) -> object:
        for target, argument in zip(self._targets, arguments, strict=True):
            is_repeated = target.role == REPEATED
            for value in argument if is_repeated and isinstance(argument, tuple) else [argument]:
                self._check_size(target, size_of(value))
        try:
            return super().example(arguments, index)
        except VectorSizeError:
            raise InputError("these vectors must be of one size", self.span) from None

    def _check_size(self, target: Parameter, size: int) -> None:
        type_ = target.type
        if size not in type_.sizes if size else type_.is_compound and not type_.takes_number:
            wanted = f"a vector of {listed(type_.sizes)}" if type_.is_compound else "a number"
            message = f"{target.label} of {self._formula.name} must be {wanted}"
            raise InputError(message, self.span, self._formula.call_usage())

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        self.example(arguments, indexes[0])
        return partial(self._at_span, self._at_span(super().function_for, arguments, indexes))

    def _at_span(self, function: Callable[..., object], *arguments: Any) -> Any:
        try:
            return function(*arguments)
        except InputError as error:
            raise InputError(str(error), self.span) from None


class CollectingCall(Operation):
    """A call whose repeated operand may be a whole list. Rows that share that share one result."""

    takes_arrays = False

    def __init__(self, call: FormulaCall) -> None:
        self._call = call

    def example(self, arguments: Sequence[object], index: int) -> object:
        return self._call.example(_examples_among(arguments), index)

    def function_for(
        self, arguments: Sequence[object], indexes: Sequence[int]
    ) -> Callable[..., object]:
        function = self._call.function_for(_examples_among(arguments), indexes)

        @lru_cache(1024)
        def called_once(*values: object) -> object:
            return function(
                *[_present(each) if isinstance(each, Items) else each for each in values]
            )

        return called_once


def _examples_among(arguments: Sequence[object]) -> list[object]:
    """An empty list has no item whose size could be wrong."""
    return [_first_item(each) if isinstance(each, Items) else each for each in arguments]


def _first_item(items: Items) -> tuple[object, ...]:
    return tuple(islice((value for value in items.values if value is not None), 1))


def _present(items: Items) -> tuple[object, ...]:
    return tuple(value for value in items.values if value is not None)


def quantity_of_call(
    formula: Formula, index: int, arguments: Iterable[tuple[Parameter, Quantity]]
) -> Quantity:
    """Return whether the field at this index is a time or an angle."""
    if unit := formula.fields[index].type.unit:
        return Quantity(TIME if unit == SECONDS else ANGLE)
    plain = [(each.type, quantity) for each, quantity in arguments if not each.type.unit]
    if formula.keeps_unit and plain:
        return alike([quantity for type_, quantity in plain if type_ is plain[0][0]])
    return unclear([quantity for _, quantity in plain])


def called(formula: Formula, function: Callable[..., object], values: dict[str, Any]) -> Any:
    """Call a function that has the formula's signature, given the values by keyword."""
    if not formula.repeated:
        return function(**values)
    *singles, repeats = [values.pop(operand.keyword) for operand in formula.operands]
    return function(*singles, *repeats, **values)


def formula_outputs(
    formula: Formula,
    arguments: Mapping[Parameter, Argument],
    radians: bool,
    traces: bool,
    typed: Mapping[Parameter, str] | None = None,
    span: Span | None = None,
) -> list[Output]:
    """Return an output for each field. They all come from one calculation."""
    fixed = {
        parameter: argument.value
        for parameter, argument in arguments.items()
        if isinstance(argument, Constant)
        and parameter not in formula.operands
        and parameter.type.allows(argument.value)  # Otherwise each row must refuse it.
    }
    targets = [parameter for parameter in formula.parameters if parameter not in fixed]
    constants = {each: one.value for each, one in arguments.items() if isinstance(one, Constant)}
    formula = formula.for_constants(constants)
    operation = FormulaCall(formula, targets, fixed, radians, typed)
    if span:
        operation = CallInExpression(formula, targets, fixed, radians)
        operation.span = span
    whole = CollectingCall(operation) if formula.collects else operation
    calculation = Calculation(whole, [arguments[target] for target in targets])
    outputs = []
    for index, field in enumerate(formula.fields):
        ends = _declared_ends(formula, arguments)
        if own_ends := ends_of(field.type, radians):
            ends = Constant(own_ends[0]), Constant(own_ends[1])
        if traces or not field.traced:
            outputs.append(Output(field, Result(calculation, index), ends))
    return outputs


def ends_of(type_: Type, radians: bool) -> tuple[Any, Any] | None:
    if type_.ends and radians and type_.unit == DEGREES:
        return to_radians(type_.ends[0]), to_radians(type_.ends[1])
    return type_.ends


def _declared_ends(
    formula: Formula, arguments: Mapping[Parameter, Argument]
) -> tuple[Argument, Argument] | None:
    if not (ends := formula.ends):
        return None
    by_keyword = {parameter.keyword: argument for parameter, argument in arguments.items()}
    flag = by_keyword.get(formula.ends_only_with or "")
    if isinstance(flag, Constant) and not flag.value:
        return None
    return by_keyword[ends[0]], by_keyword[ends[1]]


def _prepared(parameter: Parameter, size: int) -> Callable[[Any], object]:
    type_, convert = parameter.type, parameter.type.conversion(size)

    def prepare(value: Any) -> Any:
        if type_.bounds:
            type_.check(value, parameter.label)
        return convert(value) if convert and value is not None else value

    if parameter.role == REPEATED:
        return lambda values: tuple(map(prepare, values))
    return prepare


def _on(axis: int, value: Any, is_lifted: bool) -> Any:
    return value[axis] if is_lifted and isinstance(value, Vec) else value
