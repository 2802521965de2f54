"""Checks on the right side of a line that could be read in more than one way."""

import re
from collections.abc import Sequence

from gmcalc.core.errors import InputError, ParseError, UnknownNameError, WrongTypeError, quoted
from gmcalc.language.calc import WordScope, assignments
from gmcalc.language.checker import check_expression
from gmcalc.language.definitions import Definitions
from gmcalc.language.operands import ArgumentReader
from gmcalc.language.tokenizer import tokenize
from gmcalc.output.declarations.constants import EULER, QUATERNION, Shape
from gmcalc.plan.arithmetic import Rules
from gmcalc.plan.plan import LIST_ENDING
from gmcalc.types.annotations import NUMBER_OR_VECTOR
from gmcalc.types.durations import DURATION
from gmcalc.types.numerals import angle_unit, has_digit_groups
from gmcalc.types.rotations import ROTATION
from gmcalc.types.type import Spelling
from gmcalc.values.labelled_angles import Rotator
from gmcalc.values.quat import Quat
from gmcalc.values.space import TURNS, space_of

OPERATOR_SIGNS = frozenset("+-*/^<>=?&|")
ASPECT_RATIOS = ("16:10", "32:10", "10:16", "19:10")


def written_rotation(text: str, engine: str | None) -> tuple[str, Shape] | None:
    """Return the numbers and the shape of a value that is spelled as a rotation.

    Any four numbers could be a quaternion, and only under Unreal is a rotator a value.
    """
    is_quaternion = "quat" in text.partition("(")[0].lower() and "(" in text
    if not (is_quaternion or engine == "unreal"):
        return None

    type_ = ROTATION.in_space(space_of(engine))
    if engine and is_quaternion and NUMBER_OR_VECTOR.reads(text, Spelling()):
        type_.read(text, Spelling())  # This raises if the place of w is unknown.
    if not type_.reads(text, Spelling()):
        return None
    value = type_.read(text, Spelling())
    if engine == "unreal" and isinstance(value, Rotator):
        return ",".join(map(repr, value)), Shape(sort=EULER, size=3, axes=TURNS, engine=engine)
    if not is_quaternion or len(value) != 4:
        return None
    axes = "xyzw" if isinstance(value, Quat) else space_of(engine).quaternion_order
    return text, Shape(sort=QUATERNION, size=4, axes=axes, engine=engine)


def expression_error(text: str, definitions: Definitions, rules: Rules) -> InputError | None:
    """Return why the text is not an expression at all. Any other error is left for the run."""
    scope = WordScope({}, ArgumentReader(rules.spelling, definitions), {})
    try:
        check_expression(text, scope, rules)
    except InputError as error:
        return error if isinstance(error, ParseError | UnknownNameError | WrongTypeError) else None
    return None


def refuse_date(text: str) -> None:
    """Raise if the text looks like a date, which would pass for a subtraction or a division."""
    for joint in "-/":
        parts = text.split(joint)
        lengths = sorted(map(len, parts))
        is_day = len(parts) == 3 and lengths[1] <= 2 and lengths[2] in (2, 4)
        is_day = is_day and (lengths[2] == 4 or any(part.startswith("0") for part in parts))
        is_month = len(parts) == 2 and lengths == [2, 4] and any(p.startswith("0") for p in parts)
        if all(map(str.isdigit, parts)) and (is_day or is_month):
            raise InputError(
                f"{quoted(text)} looks like a date, which is neither a value nor a command. Text "
                f"needs quotes, and a sum needs spaces: {f' {joint} '.join(parts)}"
            )


def refuse_digit_groups(text: str) -> None:
    if has_digit_groups(text):
        parts = text.replace(",", " ").split()
        vector = ",".join(re.sub(r"^0+(?=\d)", "", part) for part in parts)
        raise InputError(
            f"{quoted(text)} may be one number or several: write {''.join(parts)} or {vector}"
        )


def check_duration(text: str, fps: float | None) -> None:
    """Raise if the duration is as likely a length or a ratio, or counts frames of no known rate."""
    number, (first, colon, second) = text.removesuffix("m").removesuffix("M"), text.partition(":")
    if number != text and number.strip().lstrip("+-").replace(".", "", 1).isdigit():
        number = number.strip()
        raise InputError(f"{text} may be minutes or metres: write {number}min or {number}")
    if colon and second.isdigit() and (len(second) == 1 or text in ASPECT_RATIOS):
        raise InputError(
            f"{text} may be a ratio or a clock: write {first}/{second} or {first}m{second}s"
        )
    duration = DURATION.read(text, Spelling())
    if (duration.frames or duration.timecode) and fps is None:
        raise InputError(f"{text} counts frames: give their rate, as in bake --fps 60")


def is_broken_expression(typed: str) -> bool:
    """Return whether text that starts with `@NAME` has an operator, unlike `@G m/s` or `@G %`."""
    words = typed.split()
    has_sign = any(not word[0].isalpha() and not OPERATOR_SIGNS.isdisjoint(word) for word in words)
    return has_sign or any(word.startswith("%") for word in words[:-1])


def expression_for_value(value: str, is_numbers: bool) -> str:
    """Return the expression that means the same as a value, for one that names what varies."""
    if re.fullmatch(r"@(\w+|\{\w+\})", value):
        return value
    if not is_numbers:
        raise InputError(f"{quoted(value)} is text, so it can't be made from a value that varies")
    if value.endswith(LIST_ENDING):
        return f"list({value.removesuffix(LIST_ENDING)})"
    if ends := re.fullmatch(r"(.+?)\.\.(.+?)(?::((?:n|step)=.+))?", value):
        first, last, option = ends.groups()
        if option:
            return f"range({first}, {last}, {option})"
        return f"{first} <= {last} ? {first}..{last} : -(-{first}..-{last})"  # It counts down.
    if value[0].isalpha():  # It is such as Vector2(@X, 0).
        return value
    return f"({', '.join(value.strip('()[]').replace(',', ' ').split())})"


def refuse_hiding(words: Sequence[str], definitions: Definitions) -> None:
    """Raise at `calc GAP RUN=1..3`, whose writer expects the GAP above to follow this RUN."""
    used = {token.text for token in tokenize(words[0]) if token.kind in ("name", "column")}
    given = assignments(words[1:])
    earlier = [
        name
        for name in used - given.keys()
        if definitions.find(name) or name.upper() in definitions.functions
    ]
    for name in given if earlier else ():
        if name not in used and definitions.find(name):
            raise InputError(
                f"{name}=… is a variable of this line alone, so the values above don't follow it. "
                f"Rename it, or write a function of it, as in f({name.lower()}) = …"
            )


def has_angle_unit(text: str) -> bool:
    """Return whether a range or a list is written with deg, rad or the like."""
    return any(angle_unit(part.strip())[1] for part in re.split(r"\.\.|[,:=()]", text))
