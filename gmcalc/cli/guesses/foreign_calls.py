"""gmcalc's way to write a call that was pasted from an engine or another language."""

import re
import shlex
from collections.abc import Sequence

from gmcalc.cli.listing import entries_like, last_part, words_in
from gmcalc.cli.words import calculation_request
from gmcalc.core.errors import printable
from gmcalc.types.vector_spellings import split_outside_brackets

# Each of these gives what the engine's call gives. {0} is its first argument.
UNITY = {
    "Mathf.Lerp Vector2.Lerp Vector3.Lerp": "lerp {0} {1} {2} --clamp",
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
# These mean the same in every engine that has them, whatever class they are in.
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
CONSTANTS = {r"\b(Mathf?\.PI|math\.pi|M_PI|UE_PI)\b": "pi", r"\bMathf\.Deg2Rad\b": "pi/180"}


def to_type(*words: str, purpose: str = "") -> str:
    lead = f"{purpose}, type" if purpose else "Type"
    return f"{lead}: gmcalc {printable(shlex.join(words))}"


def call_at(text: str, place: int) -> tuple[str, list[str]] | None:
    """Return the name and the arguments of the call that starts here."""
    if not (call := re.compile(CALL).match(text, place)):
        return None
    rest, depth = with_constants(text[call.end() :]), 0
    for end, character in enumerate(rest):
        depth += {"(": 1, ")": -1}.get(character, 0)
        if depth < 0:
            parts = map(str.strip, split_outside_brackets(rest[:end], ","))
            return call[1], [
                each if re.search(r"\w \w", each) else each.replace(" ", "") for each in parts
            ]
    return call[1], []


def with_constants(text: str) -> str:
    for pattern, constant in CONSTANTS.items():
        text = re.sub(pattern, constant, text)
    return text


def translation(name: str, arguments: Sequence[str]) -> str:
    """Return what to type in place of this call, if gmcalc has the very same thing."""
    for owner, table, key in (f"Unity's {name}", UNITY, name), (name, ANYWHERE, last_part(name)):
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


def likely_commands(name: str) -> str:
    """Return the commands that the name may mean, each with its usage and an example."""
    lines = []
    for each in entries_like(name):
        notes = [*each.notes(name), *each.choices_like(*words_in(name))]
        example = f"For example: gmcalc {each.example}" if each.example else ""
        lines += [f"{each.usage}  {each.summary.rpartition(': ')[2]}"]
        lines += [f"  {line}" for line in (*notes, example) if line]
    return "\n  ".join(lines)
