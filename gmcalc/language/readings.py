"""Choosing the type that reads a name or a column, once the checker knows all of its uses."""

from collections.abc import Sequence
from functools import cache

from gmcalc.core.errors import InputError, listed
from gmcalc.language.scope import Symbol
from gmcalc.language.typed import (
    NUMERIC,
    TEXT,
    TIME,
    Variable,
    Wanted,
    reads_as_numbers,
)
from gmcalc.plan.arithmetic import Rules
from gmcalc.types.numbers import NumberType
from gmcalc.types.rotations import RotationOperandType, RotationOrVectorType, RotationType
from gmcalc.types.text import TextType
from gmcalc.types.truths import TruthCellType, TruthType
from gmcalc.types.type import ANY_ANGLE, DEGREES, SECONDS, Long, Parsing, Type
from gmcalc.types.vectors import NumberOrVectorType
from gmcalc.values.space import space_of


def readings_for(uses: Sequence[Variable], symbol: Symbol, rules: Rules) -> list[Type]:
    """Return the type that reads each use of one name."""
    wanted = [use.wanted for use in uses]
    # In `jump(3, t).velocity * t`, t may be 400ms in both uses.
    spelled_as = next(filter(None, map(_time_or_rotation, wanted)), None)
    if spelled_as:
        shared = spelled_as if reads_as_numbers(spelled_as) else TIME
        wanted = [
            each._replace(type=shared, as_written=True) if each.type is NUMERIC else each
            for each in wanted
        ]
    if symbol.is_read_once and uses:
        wanted = [_shared_use(uses, spelled_as)] * len(uses)
    is_degrees = any(use.is_degrees for use in uses)
    return [reading_for(each, rules, is_degrees) for each in wanted]


def _time_or_rotation(wanted: Wanted) -> Type | None:
    """Return the wanted type, if the value goes straight into a time or a rotation."""
    type_ = wanted.type
    is_either = type_ and (type_.unit == SECONDS or isinstance(type_, RotationType))
    return type_ if is_either and not wanted.as_written else None


def _shared_use(uses: Sequence[Variable], spelled_as: Type | None) -> Wanted:
    """Return the one reading that serves every use of a range or a line."""
    wanted = [use.wanted for use in uses]
    types = [each.type or NUMERIC for each in wanted]
    others = [each for each in types if not (reads_as_numbers(each) or isinstance(each, TruthType))]
    if others and any(each is not others[0] for each in types):
        nouns = sorted({each.noun if each in others else "number" for each in types})
        raise InputError(f"{uses[0].name} is used both as {listed(nouns, 'and as')}", uses[-1].span)
    if others:
        return Wanted(others[0])
    takes_nan = all(each.parsing.nan for each in types)
    long = Long.REFUSE if any(each.long is Long.REFUSE for each in wanted) else Long.KEEP
    takes_blank = all(each.takes_blank for each in wanted)
    return Wanted(spelled_as or (types[0] if takes_nan else NUMERIC), long, takes_blank)


@cache
def reading_for(wanted: Wanted, rules: Rules, is_degrees: bool = False) -> Type:
    """Return the type that reads a value for this use. Equal uses get the very same object."""
    type_, long = wanted.type or NUMERIC, wanted.long
    if isinstance(type_, TruthType):
        return TruthCellType(
            parsing=Parsing(blank=wanted.takes_blank, truths=True, keeps_point=rules.keeps_points)
        )
    if isinstance(type_, TextType) or not reads_as_numbers(type_):
        return TEXT if isinstance(type_, TextType) else type_
    if rules.keeps_points and long is not Long.ROUND:
        long = Long.REFUSE
    unit = type_.unit if type_.unit in (SECONDS, DEGREES) and not wanted.as_written else ""
    parsing = Parsing(
        nan=type_.parsing.nan,
        blank=wanted.takes_blank,
        clocks=not wanted.is_bare,
        durations=type_.unit == SECONDS and not wanted.is_bare,
        truths=True,
        pi=not is_degrees,
        keeps_point=rules.keeps_points,
        long=long,
        heading_unit=unit,
    )
    number = NumberType(
        SECONDS if unit == SECONDS else "" if wanted.is_bare else ANY_ANGLE, parsing=parsing
    )
    if not isinstance(type_, RotationOperandType):
        return NumberOrVectorType(number)
    return RotationOrVectorType(
        number, None if type_.is_from_any_engine else space_of(rules.spelling.engine)
    )
