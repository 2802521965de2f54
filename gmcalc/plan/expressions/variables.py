"""The kind that each of an expression's variables is read as, which follows from its uses."""

from __future__ import annotations

from gmcalc.core.values.digits import LongNumeral, exact_difference
from gmcalc.kinds import USERS_TEXT, either
from gmcalc.kinds.kind import ANY_ANGLE, SECONDS
from gmcalc.kinds.numeric import NumberKind
from gmcalc.plan.expressions.builtins import OPERATORS
from gmcalc.plan.expressions.operations import Apply
from gmcalc.plan.expressions.terms import Application, Recall, Variable, folded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gmcalc.kinds.kind import Kind
    from gmcalc.plan import Argument
    from gmcalc.plan.expressions.terms import Names, Rules, Term

TEXT_OR_EMPTY = USERS_TEXT.but(reads_nan=True)
ANY_NUMBER = NumberKind(unit=ANY_ANGLE, reads_clocks=True)
EXACT = either(ANY_NUMBER).with_traits(keeps_digits=True)
MINUS = OPERATORS["-"]


class Subtracted(Variable):
    """A column that is on one side of a minus, with another on the other."""

    kind = EXACT


def arguments_of(
    terms: Sequence[Term], names: Names, rules: Rules, in_degrees: set[str]
) -> dict[tuple[str, bool], Argument]:
    """The argument for each name, by whether it is read as text. Given ones keep their order."""
    uses = [term for term in terms if type(term) is Variable]
    texts = {use.name for use in uses if use.is_text}
    keys = [(name, name in texts) for name in names.given]
    keys += [(use.name, use.is_text) for use in uses]
    variables, operands = {}, _operands(terms)
    may_be_nan, colours = _only_cleaned(terms), _only_colours(terms, operands)
    taken_as = {name: kind for name, kind in operands if kind.unit == SECONDS or kind.is_rotation}
    for name, is_text in dict.fromkeys(keys):
        if name in names.given and is_text != (name in texts):
            place = next(use.place for use in uses if use.name == name and not use.is_text)
            raise place.error(f"{name} is used both as text and as a number")
        number = ANY_NUMBER.but(keeps_point=rules.integers, refuses_pi=name in in_degrees)
        number = number.but(reads_nan=name in may_be_nan)
        kind = TEXT_OR_EMPTY if is_text else _kind_of(number, taken_as.get(name), rules)
        if name in colours and not is_text:
            from gmcalc.kinds.vector_or_colour import VectorOrColour

            kind = either(number, VectorOrColour)
        variables[name, is_text] = names.argument(name, kind)
    return variables


def _kind_of(number: NumberKind, operand: Kind | None, rules: Rules) -> Kind:
    """What goes straight into a command is spelled as that command's operand is."""
    if operand and operand.is_rotation:
        from gmcalc.kinds.rotations import RotationKind

        if isinstance(operand, RotationKind) and operand.is_from_any_engine:
            return either(number, RotationKind, is_from_any_engine=True)
        if not rules.space.is_assumed:
            return either(number, RotationKind, space=rules.space)
    if operand and operand.unit == SECONDS and not number.keeps_point:
        return either(number.but(unit=SECONDS))
    return either(number)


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
        return names[0] if term.is_prev else ""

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
