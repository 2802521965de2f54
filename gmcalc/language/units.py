"""Following the units of times and angles through an expression."""

from collections.abc import Sequence

from gmcalc.core.errors import InputError, Span, listed
from gmcalc.language.typed import (
    IN_DEGREES,
    PLAIN,
    WITH_PI,
    AngleUnit,
    Applied,
    Facts,
    Typed,
    Variable,
)
from gmcalc.plan.arithmetic import Rules
from gmcalc.plan.builtins import Units
from gmcalc.plan.conversions import FromUnit
from gmcalc.types.headings import TIME_UNITS
from gmcalc.types.numerals import angle_unit, has_bare_pi
from gmcalc.types.type import DEGREES, SECONDS, Type

NO_UNIT = ""
USED_AS_DEGREES = "this is in radians, but is used as degrees: say --rad"


def own_unit(type_: Type, rules: Rules) -> str:
    """Return the unit that an expression holds this type in, if it is a time or an angle."""
    return {SECONDS: "s", DEGREES: "rad" if rules.radians else "deg"}.get(type_.unit, NO_UNIT)


def angle_of_text(text: str) -> AngleUnit:
    if angle_unit(text)[1]:
        return IN_DEGREES
    above, _, below = text.partition("/")
    if has_bare_pi(below) and ".." not in text:
        return PLAIN if has_bare_pi(above) else AngleUnit(pi=-1)
    return WITH_PI if has_bare_pi(text) else PLAIN


def with_units(
    facts: Facts, rule: Units, operands: Sequence[Typed], span: Span, rules: Rules
) -> Facts:
    """Add the units of an operation's result. Raise where degrees and radians are confused."""
    angles = [each.facts.angle for each in operands]
    angle = (_angle_under_rad if rules.radians else _angle)(rule, angles, span)
    if rule is Units.MAKES_ANGLE:
        return facts._replace(angle=angle, units=frozenset(["rad" if rules.radians else "deg"]))
    if rule is Units.TO_DEGREES:
        return facts._replace(angle=angle)
    was_converted = any(each.facts.was_converted for each in operands)
    if was_converted and rule in (Units.PRODUCT, Units.QUOTIENT):
        raise InputError(
            "this scales a sum of different units, so it may convert that twice. Convert each term "
            "by multiplying or dividing it",
            span,
        )
    times = TIME_UNITS.keys() & {unit for each in operands for unit in each.facts.units}
    if len(times) > 1 and rule in (Units.ALIKE, Units.COMPARED):
        raise InputError(
            f"this mixes {listed(sorted(times), 'and')}, so it has no one unit. Convert one of "
            "them by multiplying or dividing it",
            span,
        )
    sources = frozenset().union(*[pi_sources_of(each) for each in operands])
    units = frozenset().union(*[_units_of(each) for each in operands if rule is Units.ALIKE])
    return facts._replace(
        angle=angle,
        pi_sources=sources,
        units=units,
        was_converted=was_converted and rule is Units.ALIKE,
    )


def pi_sources_of(value: Typed) -> frozenset[Typed]:
    """A variable may turn out to be written with pi, as may each cell of a column."""
    is_source = isinstance(value, Variable) or (value.facts.angle.pi and not value.operands)
    return frozenset([value]) if is_source else value.facts.pi_sources


def _units_of(value: Typed) -> frozenset[str]:
    """A bare constant is taken to be in the unit of the other terms."""
    return value.facts.units or frozenset([] if value.facts.is_constant else [NO_UNIT])


def require_degrees(value: Typed, rules: Rules) -> None:
    """Raise if a multiple of pi has gone into a value that is used as degrees."""
    sources = () if rules.radians else pi_sources_of(value)
    for source in sorted(sources, key=lambda each: each.span.start if each.span else 0):
        if not isinstance(source, Variable):
            raise InputError(USED_AS_DEGREES, source.span)
        source.is_degrees = True


def units_to_convert(units: frozenset[str], type_: Type, rules: Rules) -> frozenset[str]:
    """Return those of the units that measure this time or angle, but are not its own unit."""
    own = own_unit(type_, rules)
    return units & (type_.heading_units.keys() - {own}) if own else frozenset()


def in_other_unit(unit: str, span: Span | None = None) -> InputError:
    fix = "say --rad" if unit == "rad" else "leave out --rad"
    return InputError(f"this angle was worked out in {unit}: {fix}", span)


def in_own_unit(value: Typed, type_: Type, rules: Rules) -> Typed:
    """Convert a sum of columns from their headings' unit, if this type is a time or an angle."""
    own, units = own_unit(type_, rules), value.facts.units
    others = units_to_convert(units, type_, rules)
    if not others:
        return value
    if len(units) > 1:
        names = listed(sorted(each or "no unit" for each in units), "and")
        raise InputError(
            f"this mixes {names}, so it has no one unit. Convert each column to {own} by "
            "multiplying or dividing it",
            value.span,
        )
    (unit,) = others
    # A number that is added to another line's angle may be in the unit of either line.
    if type_.unit == DEGREES and any(each.facts.is_noisy for each in pi_sources_of(value)):
        raise in_other_unit(unit, value.span)
    if unit == "frames" and not rules.spelling.fps:
        raise InputError("this counts frames: divide it by the frame rate", value.span)
    facts = value.facts._replace(
        units=frozenset([own]), is_noisy=True, may_be_whole=False, was_converted=True
    )
    return Applied(FromUnit(unit, own, rules), [value], facts, value.span)


def in_one_unit(terms: Sequence[Typed], type_: Type, rules: Rules) -> Sequence[Typed]:
    """Convert the terms of a sum one by one, if each has a unit and those differ."""
    units = [term.facts.units for term in terms]
    if units[0] == units[1] or not all(len(each) == 1 and NO_UNIT not in each for each in units):
        return terms
    return [in_own_unit(term, type_, rules) for term in terms]


def is_time(value: Typed) -> bool:
    """Return whether the value is known to be in one unit of time."""
    return len(value.facts.units) == 1 and value.facts.units <= TIME_UNITS.keys()


def refuse_bare_time(values: Sequence[Typed]) -> None:
    """Raise at `late ? 100 : @t_ms`, used as a time. The 100 may be seconds or milliseconds."""
    if not any(each.facts.was_converted and is_time(each) for each in values):
        return
    for each in values:
        is_zero = each.span and not each.span.text.strip("0.")
        if each.facts.is_constant and not each.facts.units and not is_zero:
            message = "this may be in seconds or in the column's unit: give it a unit, as in 400ms"
            raise InputError(message, each.span)


def _angle_under_rad(rule: Units, angles: Sequence[AngleUnit], span: Span) -> AngleUnit:
    if rule is Units.TO_RADIANS and angles[0] == IN_DEGREES:
        raise InputError("under --rad, this angle is in radians already", span)
    return IN_DEGREES if rule in (Units.MAKES_ANGLE, Units.TO_RADIANS) else PLAIN


def _angle(rule: Units, angles: Sequence[AngleUnit], span: Span) -> AngleUnit:
    match rule:
        case Units.TO_DEGREES if angles[0] == IN_DEGREES:
            raise InputError("this angle is in degrees already: for radians, say --rad", span)
        case Units.TO_DEGREES | Units.MAKES_ANGLE:
            return IN_DEGREES
        case Units.TO_RADIANS:
            return WITH_PI
        case Units.PRODUCT | Units.QUOTIENT:
            (degrees, pi), (other_degrees, other_pi) = angles
            sign = 1 if rule is Units.PRODUCT else -1
            degrees, pi = degrees + sign * other_degrees, pi + sign * other_pi
            if degrees > 0 and pi < 0:
                message = "this divides an angle in degrees by pi: for radians, say --rad"
                raise InputError(message, span)
            # Degrees times pi are on their way to radians.
            return AngleUnit(0 if degrees > 0 and pi > 0 else degrees, pi)
        case Units.ALIKE | Units.COMPARED if IN_DEGREES in angles and WITH_PI in angles:
            raise InputError(
                "this puts an angle in degrees beside a multiple of pi: for radians, say --rad",
                span,
            )
        case Units.ALIKE if IN_DEGREES in angles or WITH_PI in angles:
            return IN_DEGREES if IN_DEGREES in angles else WITH_PI
        case Units.ALIKE if len(set(angles)) == 1:
            return angles[0]
    return PLAIN
