"""The kind that each of an expression's variables is read as, which follows from its uses."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from typing import Any, TypeGuard

from gmcalc.plan.expressions.builtins import OPERATORS
from gmcalc.plan.expressions.operations import Apply
from gmcalc.plan.expressions.terms import (
    Application,
    Literal,
    Load,
    Names,
    Recall,
    Rules,
    Store,
    Term,
    Variable,
    folded,
)
from gmcalc.plan.plan import Argument
from gmcalc.types.annotations import USERS_TEXT, either
from gmcalc.types.colours import VectorOrColour
from gmcalc.types.numbers import NumberKind
from gmcalc.types.rotations import RotationKind
from gmcalc.types.type import ANY_ANGLE, DEGREES, SECONDS, Kind
from gmcalc.values.digits import LongNumeral, exact_difference

TEXT_OR_EMPTY = USERS_TEXT.but(reads_nan=True)
ANY_NUMBER = NumberKind(unit=ANY_ANGLE, reads_clocks=True)
EXACT = either(ANY_NUMBER).with_traits(keeps_digits=True)
MINUS = OPERATORS["-"]


class Subtracted(Variable):
    """A column that is on one side of a minus, with another on the other."""

    kind = EXACT


def arguments_of(
    terms: Sequence[Term], names: Names, rules: Rules, in_degrees: set[str]
) -> dict[tuple[str, bool, str], Argument]:
    """Return the argument for each variable's key. Given ones keep their order."""
    uses = [term for term in terms if type(term) is Variable]
    texts = {use.name for use in uses if use.is_text}
    first_keys = {use.name: use.key for use in reversed(uses)}
    keys = [first_keys.get(name, (name, False, "")) for name in names.given]
    keys += [use.key for use in uses]
    variables, operands = {}, _operands(terms)
    may_be_nan, colours = _only_cleaned(terms), _only_colours(terms, operands)
    taken_as = {name: kind for name, kind in operands if kind.unit == SECONDS or kind.is_rotation}
    # A colour's channels may be bytes or floats, and a decimal point tells which.
    keeps_points = rules.integers or any(kind.keeps_point for _, kind in operands)
    for name, is_text, unit in dict.fromkeys(keys):
        if name in names.given and is_text != (name in texts):
            place = next(use.place for use in uses if use.name == name and not use.is_text)
            raise place.error(f"{name} is used both as text and as a number")
        number = ANY_NUMBER.but(keeps_point=keeps_points, refuses_pi=name in in_degrees)
        number = number.but(reads_nan=name in may_be_nan, heading_unit=unit)
        if is_text:
            kind = TEXT_OR_EMPTY
        elif name in colours:
            kind = either(number, VectorOrColour)
        else:
            kind = _kind_of(number, taken_as.get(name), rules)
        variables[name, is_text, unit] = names.argument(name, kind)
    return variables


def _kind_of(number: NumberKind, operand: Kind | None, rules: Rules) -> Kind:
    """What goes straight into a command is spelled as that command's operand is."""
    if isinstance(operand, RotationKind):
        if operand.is_from_any_engine:
            return either(number, RotationKind, is_from_any_engine=True)
        return either(number, RotationKind, space=rules.space)
    if number.heading_unit == SECONDS or (operand and not rules.integers):
        return either(number.but(unit=SECONDS))
    return either(number)


def with_heading_units(terms: Sequence[Term], names: Names) -> list[Term]:
    """Mark each use of a column that goes into a time or an angle without any arithmetic."""
    terms = _without_aliases(terms, names)

    def leaf(term: Literal | Variable | Recall) -> list[Variable]:
        if isinstance(term, Recall):
            return remembered.get(term.name, [])
        return [term] if _is_column(term, names) else []

    def applied(term: Application, operands: Sequence[list[Variable]]) -> list[Variable]:
        for index, columns in enumerate(operands):
            if unit := _unit_wanted(term, index):
                wanted.extend((column, unit) for column in columns)
        if not (term.keeps_digits or term.keeps_spelling):
            return []
        return [column for columns in operands[term.chooses_from :] for column in columns]

    remembered: dict[str, list[Variable]] = {}
    wanted: list[tuple[Variable, str]] = []
    remembered = folded(terms, leaf, applied)
    stored = folded(terms, leaf, applied)
    # A named result shows its number as written, whatever is done with it later.
    shown = {each for name in stored if not name.startswith("#") for each in stored[name]}
    for column, unit in wanted:
        column.unit = "" if column in shown else unit
    return terms


def _without_aliases(terms: Sequence[Term], names: Names) -> list[Term]:
    """Put the column itself in place of each use of a result that is only that column."""
    aliases = {
        store.name: term
        for term, store in pairwise(terms)
        if isinstance(store, Store) and _is_column(term, names)
    }
    return [
        copy(aliases[term.name]) if isinstance(term, Load) and term.name in aliases else term
        for term in terms
    ]


def _is_column(term: Term, names: Names) -> TypeGuard[Variable]:
    if type(term) is not Variable or term.is_text:
        return False
    word = names.given.get(term.name, term.name)
    return isinstance(word, str) and "@" in word


def _unit_wanted(term: Application, index: int) -> str:
    if index < len(term.operand_kinds) and term.operand_kinds[index].unit == SECONDS:
        return SECONDS
    return DEGREES if index in term.angle_operands else ""


def _variable_in(term: Term) -> str:
    return term.name if isinstance(term, Variable) else ""


def _stored_variables(terms: Sequence[Term]) -> dict[str, str]:
    """For each result, and each value that `prev` remembers, the variable that it is, if any."""
    return folded(terms, _variable_in, lambda term, names: "")


def _operands(terms: Sequence[Term]) -> list[tuple[str, Kind]]:
    """The kind of each operand of a command, after its name if it is a variable or its `prev`."""
    found: list[tuple[str, Kind]] = []
    if not any(isinstance(term, Application) and term.operand_kinds for term in terms):
        return found
    stored = _stored_variables(terms)

    def leaf(term: Term) -> str:
        return stored.get(term.name, "") if isinstance(term, Recall) else _variable_in(term)

    def applied(term: Application, names: Sequence[str]) -> str:
        found.extend(zip(names, term.operand_kinds, strict=False))
        return names[0] if term.keeps_spelling else ""

    folded(terms, leaf, applied)
    return found


def _only_colours(terms: Sequence[Term], operands: Sequence[tuple[str, Kind]]) -> set[str]:
    """The variables that go nowhere but straight into a command, as a colour."""
    uses = [term.name for term in terms if isinstance(term, Variable)]
    as_colours = [name for name, kind in operands if kind.noun == "colour"]
    found = {name for name in as_colours if as_colours.count(name) == uses.count(name)}
    if not found:
        return found
    return found - set(_stored_variables(terms).values())


def with_exact_differences(terms: Sequence[Term], names: Names, rules: Rules) -> list[Term]:
    """`@end - @start` keeps all its cells' digits, as `:diff` does."""
    changed = list(terms)
    for index, term in enumerate(terms):
        if isinstance(term, Apply) and term.builtin is MINUS and not rules.keeps_points:
            columns = [
                Subtracted(each.place, each.name)
                for each in terms[index - 2 : index]
                if isinstance(each, Variable) and each.name[0] == "@" and not each.is_text
            ]
            if len(columns) == 2 and not any(names.type_of(each.name) for each in columns):
                minus = Apply(term.place, MINUS.but(function=_subtracted), rules)
                changed[index - 2 : index + 1] = *columns, minus
    return changed


def _subtracted(computed: Sequence[bool], a: Any, b: Any) -> Any:
    if isinstance(a, LongNumeral) or isinstance(b, LongNumeral):
        return exact_difference(a, b)
    return MINUS.function(computed, a, b)


def _only_cleaned(terms: Sequence[Term]) -> set[str]:
    """The variables that go nowhere but straight into nan_to_zero."""
    found: dict[str, bool] = {}
    is_cleaned = False
    for term in reversed(terms):
        if isinstance(term, Variable):
            found[term.name] = is_cleaned and found.get(term.name, True)
        is_cleaned = isinstance(term, Application) and term.cleans
    return {name for name, only in found.items() if only}
