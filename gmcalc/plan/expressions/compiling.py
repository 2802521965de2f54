"""From an expression's terms to calculations, with an output for each of its results."""

from __future__ import annotations

from collections.abc import Sequence

from gmcalc.commands.command import Field
from gmcalc.plan.expressions.angles import checked_angles, used_as_degrees
from gmcalc.plan.expressions.builtins import OPERATORS, SIGNS
from gmcalc.plan.expressions.operations import Apply, finish
from gmcalc.plan.expressions.parser import parse
from gmcalc.plan.expressions.terms import (
    CLOCK_PART,
    DIRECTION,
    NUMBER,
    PERCENTAGE,
    TEXT,
    TRUTH,
    VERDICT,
    Application,
    Literal,
    Names,
    Recall,
    Rules,
    Store,
    Term,
    Variable,
    folded,
)
from gmcalc.plan.expressions.variables import (
    arguments_of,
    with_exact_differences,
    with_heading_units,
)
from gmcalc.plan.operations import RowNumber
from gmcalc.plan.plan import Argument, Calculation, Constant, Output, Result, result_of
from gmcalc.plan.row_operations import Remembering
from gmcalc.types.annotations import NUMBER_OR_VECTOR, TRUTH_KIND, USERS_TEXT
from gmcalc.types.numbers import NumberKind
from gmcalc.types.numerals import DECIMAL_CHARACTERS, angle_unit
from gmcalc.types.type import Kind

ARITHMETIC = {*OPERATORS.values(), *SIGNS.values()}
RESULT_KINDS: dict[str, Kind] = {
    NUMBER: NUMBER_OR_VECTOR,
    VERDICT: NumberKind(counts_as_truth=True),
    DIRECTION: NUMBER_OR_VECTOR.but(is_circular=True),
    CLOCK_PART: NUMBER_OR_VECTOR.but(is_clock_part=True),
    PERCENTAGE: NUMBER_OR_VECTOR.but(is_percentage=True),
    TRUTH: TRUTH_KIND,
    TEXT: USERS_TEXT,
}


class Value:
    def __init__(self, argument: Argument, type_: str, is_computed: bool) -> None:
        self.argument = argument
        self.type = type_
        self.is_computed = is_computed  # rather than typed, so that it may have rounding noise


class Program:
    """`outputs` has each named result, and then any that has no name, as `value`."""

    def __init__(self, text: str, names: Names, rules: Rules) -> None:
        terms = parse(text, names, rules)
        in_degrees: set[str] = set()
        may_hold_angles = not all(_is_plain_arithmetic(term, names) for term in terms)
        if may_hold_angles and not rules.radians:
            in_degrees = used_as_degrees(terms)
        self._names = names
        self.variables: dict[tuple[str, bool, str], Argument] = {}
        if names.given or any(isinstance(term, Variable) for term in terms):
            terms = with_heading_units(with_exact_differences(terms, names, rules), names)
            self.variables = arguments_of(terms, names, rules, in_degrees)
        self.angles: set[str] = set()  # the results that are angles
        if may_hold_angles:
            self.angles = checked_angles(terms, names, rules.radians)
        self.recalls: list[Calculation] = []
        self._row_number: Result | None = None
        self._directions = _remembered_directions(terms)
        self._stored = folded(terms, self._leaf, self._applied)
        stores = [term for term in terms if isinstance(term, Store) and term.name[:1] != "#"]
        self.has_names = bool(stores[-1].name)
        if not self.has_names and (clash := next((s for s in stores if s.name == "value"), None)):
            raise clash.place.error("value is the name of the last part, so choose another")
        used = {term.name for term in terms if isinstance(term, Variable)}
        # With one result, a row that lacks a value has none, even where that value is ignored.
        ignored = [self.variables[name, False, ""] for name in names.given if name not in used]
        self._ignored = [] if stores[0].name else ignored
        self.outputs = [self._output(store.name) for store in stores]

    def _output(self, name: str) -> Output:
        value, is_shown = self._stored[name], self.has_names or not name
        kind = RESULT_KINDS[value.type or NUMBER]
        if rotation := getattr(value.type, "kind", None):  # it is a RotationType
            kind = kind.but(axes=rotation.axes, engine=rotation.engine, is_rotation=True)
        field = Field(name or "value", kind, main=is_shown, hidden=not is_shown)
        field = field._replace(is_computed=value.is_computed)
        return Output(field, result_of(finish(value.type), value.argument, *self._ignored))

    def _leaf(self, term: Literal | Variable | Recall) -> Value:
        if isinstance(term, Literal):
            return Value(
                Constant(term.value, is_angle=bool(angle_unit(term.text)[1])), term.type, False
            )
        if isinstance(term, Variable) and term.kind:
            return Value(self._names.argument(term.name, term.kind), NUMBER, False)
        if isinstance(term, Variable):
            argument = self.variables[term.key]
            type_ = TEXT if term.is_text else self._names.type_of(term.name) or NUMBER
            is_computed = isinstance(argument, Constant) and argument.is_computed
            return Value(argument, type_, is_computed or term.name in self._names.computed)

        self.recalls.append(Remembering(lambda: self._stored[term.name].argument))
        return Value(Result(self.recalls[-1]), self._directions.get(term.name, ""), True)

    def _applied(self, term: Application, operands: Sequence[Value]) -> Value:
        computed, types = [each.is_computed for each in operands], [each.type for each in operands]
        arguments = [each.argument for each in operands]
        if term.needs_row_number:
            self._row_number = self._row_number or result_of(RowNumber())
            arguments.append(self._row_number)
        type_ = term.result_type(types)
        is_computed = any(computed[term.chooses_from :]) or not term.keeps_digits
        return Value(result_of(term.for_operands(computed, types), *arguments), type_, is_computed)


def _is_plain_arithmetic(term: Term, names: Names) -> bool:
    """Whether it surely neither is an angle, nor takes or makes one."""
    if isinstance(term, Literal):
        return DECIMAL_CHARACTERS.issuperset(term.text)
    if isinstance(term, Variable):
        given = names.given.get(term.name)
        is_plain = not isinstance(given, str) or DECIMAL_CHARACTERS.issuperset(given)
        return is_plain and term.name not in names.angles
    return isinstance(term, Store) or (isinstance(term, Apply) and term.builtin in ARITHMETIC)


def _remembered_directions(terms: Sequence[Term]) -> dict[str, str]:
    """What `prev` remembers is stored after it is used, so its type takes a pass of its own."""

    def applied(term: Application, types: Sequence[str]) -> str:
        return type_ if (type_ := term.result_type(types)) == DIRECTION else ""

    if not any(isinstance(term, Recall) for term in terms):
        return {}
    return folded(terms, lambda _: "", applied)
