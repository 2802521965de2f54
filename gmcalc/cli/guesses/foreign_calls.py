"""gmcalc's way to write a call that was pasted from an engine or another language."""

import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from gmcalc.cli.listing import Entry, last_part, words_in
from gmcalc.cli.words import calculation_request
from gmcalc.core.errors import listed, printable
from gmcalc.plan.plan import origin_of
from gmcalc.types.annotations import NUMBER_OR_VECTOR
from gmcalc.types.colours import HEX_COLOUR
from gmcalc.types.type import Spelling
from gmcalc.types.vector_spellings import split_outside_brackets

# Each of these gives what the engine's call gives. {0} is its first argument.
UNITY = {
    "Mathf.Lerp Vector2.Lerp Vector3.Lerp Vector4.Lerp": "lerp {0} {1} {2} --clamp",
    "Mathf.InverseLerp": "inverse-lerp {0} {1} {2} --clamp --default 0",
    "Mathf.SmoothStep": "'lerp(a, b, smoothstep(0, 1, t))' a={0} b={1} t={2}",
    "Mathf.LerpAngle": "'a + angle_diff(a, b) * saturate(t)' a={0} b={1} t={2}",
    "Mathf.Repeat": "wrap {0} 0 {1}",
    "Mathf.Sign": "'x >= 0 ? 1 : -1' x={0}",
    "Mathf.Round Mathf.RoundToInt": "'fract(x) == 0.5 ? 2 * round(x / 2) : round(x)' x={0}",
    "Mathf.MoveTowards Vector2.MoveTowards Vector3.MoveTowards": "move-toward {0} {1} {2} 1",
    "Vector2.Angle Vector3.Angle": "vector-angle {0} {1} --default 0",
    "Quaternion.Euler": "quat {0},{1},{2}",
    "Quaternion.AngleAxis": "axis-angle {1} {0}",
    "Color.Lerp": "'mix(a, b, saturate(t))' a={0} b={1} t={2}",
}
# These mean the same in every engine that has them, in any class but one of rotations or colours.
ANYWHERE = {
    "Lerp LerpUnclamped lerpf": "lerp {0} {1} {2}",
    "Clamp clampf clampi": "clamp {0} {1} {2}",
    "Clamp01 Saturate": "saturate {0}",
    "PingPong": "pingpong {0} {1}",
    "DeltaAngle": "angle-diff {0} {1}",
    "Distance Dist": "distance {0} {1}",
    "Dot DotProduct": "dot {0} {1}",
    "Cross CrossProduct": "cross {0} {1}",
    "deg_to_rad deg2rad DegreesToRadians radians toRadians": "radians {0}",
    "rad_to_deg rad2deg RadiansToDegrees degrees toDegrees": "degrees {0}",
    "Floor FloorToInt floorf floori": "floor {0}",
    "Ceil Ceiling CeilToInt ceilf ceili": "ceil {0}",
    "Abs absf absi fabs": "abs {0}",
    "Sqrt sqrtf": "sqrt {0}",
    "Exp": "exp {0}",
    "Log": "ln {0}",
    "Log10": "log10 {0}",
    "Pow powf": "pow {0} {1}",
    "Min minf mini": "min {0} {1}",
    "Max maxf maxi": "max {0} {1}",
    "Sin sinf": "sin {0} --rad",
    "Cos cosf": "cos {0} --rad",
    "Tan tanf": "tan {0} --rad",
    "Asin": "asin {0} --rad",
    "Acos": "acos {0} --rad",
    "Atan": "atan {0} --rad",
    "Atan2": "atan2 {0} {1} --rad",
}
CALL = r"((?:[A-Za-z_]\w*(?:\.|::))*[A-Za-z_]\w*)\s*\("
INTEGER_DIVISION = r"(?<![\w.])\d+/\d+\b(?!\.)"
CONSTANTS = {r"\b(Mathf?\.PI|math\.pi|M_PI|UE_PI)\b": "pi", r"\bMathf\.Deg2Rad\b": "pi/180"}


def to_type(*words: str, purpose: str = "") -> str:
    lead = f"{purpose}, type" if purpose else "Type"
    return f"{lead}: gmcalc {printable(shlex.join(words))}"


class PastedCall(NamedTuple):
    name: str
    arguments: Sequence[str]
    is_alone: bool  # The text has nothing else.


def call_at(text: str, place: int) -> PastedCall | None:
    """Return the call that starts here."""
    if not (call := re.compile(CALL).match(text, place)):
        return None
    rest, depth = with_constants(text[call.end() :]), 0
    for end, character in enumerate(rest):
        depth += {"(": 1, ")": -1}.get(character, 0)
        if depth < 0:
            parts = map(str.strip, split_outside_brackets(rest[:end], ","))
            arguments = [
                each if re.search(r"\w \w", each) else each.replace(" ", "") for each in parts
            ]
            return PastedCall(call[1], arguments, not place and not rest[end + 1 :].strip("; "))
    return PastedCall(call[1], [], is_alone=True)


def with_constants(text: str) -> str:
    for pattern, constant in CONSTANTS.items():
        text = re.sub(pattern, constant, text)
    return text


def translation(name: str, arguments: Sequence[str]) -> str:
    """Return what to type in place of this call, if gmcalc has the very same thing."""
    # Arithmetic is left out, since other languages divide and take remainders in other ways.
    places = [
        each if _is_value(each) or each.isidentifier() else f"ARGUMENT_{number}"
        for number, each in enumerate(arguments, 1)
    ]
    hint = _translation(name, places)
    if hint and (names := [each for each in places if not _is_value(each)]):
        ways = "a number, a range, a @column, or - for piped lines"
        return f"{hint}\n  In place of {listed(names, 'and')}, put {ways}."
    return hint


def _is_value(argument: str) -> bool:
    is_spelled = NUMBER_OR_VECTOR.reads(argument, Spelling(engine="unity"))
    is_for_gmcalc = origin_of(argument) or re.fullmatch(HEX_COLOUR, argument)
    return bool(is_for_gmcalc) or (is_spelled and not re.search(INTEGER_DIVISION, argument))


def _translation(name: str, arguments: Sequence[str]) -> str:
    general = "" if re.search("(?i)quat|colou?r", name) else last_part(name)
    for owner, table, key in (f"Unity's {name}", UNITY, name), (name, ANYWHERE, general):
        for names, template in table.items():
            is_named = key.lower() in names.lower().split()
            if is_named and len(arguments) == len(set(re.findall(r"\{\d\}", template))):
                words = template.format(*map(shlex.quote, arguments))
                return f"For {owner}, type: gmcalc {printable(words)}"
    wanted = set(words_in(name)) - {"ease"}
    for curve in calculation_request("ease", []).command.operands[0].type.choices:
        if wanted == set(words_in(curve)):
            return to_type("ease", curve, *(arguments or ["0..1", "--plot"]))
    return ""


def likely_commands(name: str, entries: Sequence[Entry]) -> str:
    """Return the commands that the name may mean, each with its usage and an example."""
    lines = []
    for each in entries:
        notes = [*each.notes(name), *each.choices_like(*words_in(name))]
        example = f"For example: gmcalc {each.example}" if each.example else ""
        lines += [f"{each.usage}  {each.summary.rpartition(': ')[2]}"]
        lines += [f"  {line}" for line in (*notes, example) if line]
    return "\n  ".join(lines)
