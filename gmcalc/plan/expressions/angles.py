"""The guards that keep degrees and radians apart in an expression."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from gmcalc.plan.expressions.terms import (
    ALIKE,
    PRODUCT,
    QUOTIENT,
    TO_DEGREES,
    TO_RADIANS,
    Application,
    Literal,
    Names,
    Recall,
    Term,
    Variable,
    folded,
)
from gmcalc.types.numerals import angle_unit, has_bare_pi

# How many times an angle in degrees is a factor of a value, and how many times pi is.
Powers: TypeAlias = "tuple[int, int]"

PLAIN, IN_DEGREES, WITH_PI = (0, 0), (1, 0), (0, 1)


def used_as_degrees(terms: Sequence[Term]) -> set[str]:
    """The variables that flow into an angle. Raises if pi, tau or `radians` does."""
    found: set[str] = set()

    def origins(term: Literal | Variable | Recall) -> set[Term]:
        """What may have brought pi into a value."""
        has_pi = isinstance(term, Literal) and has_bare_pi(term.text)
        return {term} if has_pi or isinstance(term, Variable) else set()

    def applied(term: Application, operands: Sequence[set[Term]]) -> set[Term]:
        for index in (0,) if term.units == TO_RADIANS else term.angle_operands:
            for origin in sorted(operands[index], key=lambda origin: origin.place.position):
                if not isinstance(origin, Variable):
                    message = "this is in radians, but is used as degrees: say --rad"
                    raise origin.place.error(message)
                found.add(origin.name)
        if term.units == TO_RADIANS:
            return {term}
        if term.makes_angle or term.units == TO_DEGREES:
            return set()
        return set().union(*operands[term.chooses_from :])

    folded(terms, origins, applied)
    return found


def checked_angles(terms: Sequence[Term], names: Names, radians: bool) -> set[str]:
    """The results that are angles. Raises where an angle is taken to be in the other unit."""

    def powers(term: Literal | Variable | Recall) -> Powers:
        if isinstance(term, Literal):
            return _of_text(term.text)
        text = names.given.get(term.name)
        if isinstance(text, str):
            return _of_text(text)
        return IN_DEGREES if term.name in names.angles else PLAIN

    stored = folded(terms, powers, _combined_in_radians if radians else _combined)
    return {name or "value" for name, found in stored.items() if found == IN_DEGREES}


def _combined_in_radians(term: Application, operands: Sequence[Powers]) -> Powers:
    """Here IN_DEGREES marks whatever is known to be an angle, and so is in radians."""
    if term.units == TO_RADIANS and operands[0] == IN_DEGREES:
        raise term.place.error("under --rad, this angle is in radians already")
    return IN_DEGREES if term.makes_angle or term.units == TO_RADIANS else PLAIN


def _of_text(text: str) -> Powers:
    if text.startswith("@") or not any(map(str.isalnum, text)):
        return PLAIN
    if angle_unit(text)[1]:
        return IN_DEGREES
    above, _, below = text.partition("/")
    if has_bare_pi(below) and ".." not in text:
        return PLAIN if has_bare_pi(above) else (0, -1)
    return WITH_PI if has_bare_pi(text) else PLAIN


def _combined(term: Application, operands: Sequence[Powers]) -> Powers:
    if term.units == TO_DEGREES and operands[0] == IN_DEGREES:
        raise term.place.error("this angle is in degrees already: for radians, say --rad")
    if term.makes_angle or term.units in (TO_DEGREES, TO_RADIANS):
        return WITH_PI if term.units == TO_RADIANS else IN_DEGREES
    if term.units in (PRODUCT, QUOTIENT):
        (degrees, pi), (other_degrees, other_pi) = operands
        way = 1 if term.units == PRODUCT else -1
        degrees, pi = degrees + way * other_degrees, pi + way * other_pi
        if degrees > 0 and pi < 0:
            raise term.place.error("this divides an angle in degrees by pi: for radians, say --rad")
        return (0, pi) if degrees > 0 and pi > 0 else (degrees, pi)  # times pi, it is in radians
    alike = [operands[index] for index in term.alike_operands] if term.units == ALIKE else []
    if IN_DEGREES in alike and WITH_PI in alike:
        raise term.place.error(
            "this puts an angle in degrees beside a multiple of pi: for radians, say --rad"
        )
    if not term.keeps_unit:
        return PLAIN
    if IN_DEGREES in alike or WITH_PI in alike:
        return IN_DEGREES if IN_DEGREES in alike else WITH_PI
    return alike[0] if len(set(alike)) == 1 else PLAIN
