"""Hints for text that is a value or a phrase, such as `2d6` or `250ms to frames`."""

import re

from gmcalc.cli.guesses.foreign_calls import to_type, with_constants
from gmcalc.core.errors import InputError
from gmcalc.language.parser import parse
from gmcalc.language.time_sums import time_sum
from gmcalc.types.colour_names import is_colour_name
from gmcalc.types.colours import COLOUR
from gmcalc.types.dice import is_dice
from gmcalc.types.durations import DURATION
from gmcalc.types.numerals import is_number
from gmcalc.types.times import is_date
from gmcalc.types.type import Spelling

CONVERSION = r"(?i)(.+?)\s+(?:to|in|as|->)\s+([\w/°]+)"
FRAME_RATE = r"(?i)\s+(?:at|@)\s*([\d.]+)\s*(?:fps|hz)"
DICE_TEST = r"(?:\w+\()?([\w +-]+?)\s*(>=|<=|==|=)\s*(\d+)\)?"
ODDS = {">=": "at_least", "<=": "at_most", "==": "exactly", "=": "exactly"}
PER_SECOND = {
    "s sec secs seconds": "",
    "ms millis milliseconds": " * 1000",
    "us microseconds": " * 1e6",
    "min mins minutes": " / 60",
    "h hours": " / 3600",
}
NO_UNITS = "gmcalc has units only for times and angles. For others, multiply: km/h to m/s is / 3.6."
# These are how other calculators write a thing, each with gmcalc's way.
NOTATIONS = {
    r"(\d+)\s*!": r"factorial(\1)",
    r"(?<=%)\s+of\b": " *",
    r"(?<=[\d)])(\s+x\s+|(?<!\b0)x)(?=[\d(])": " * ",
    r"\bmod\b": "%",
    r"(\w+)\s*//\s*(\w+)": r"floor(\1 / \2)",
    r"\be\s*(?:\^|\*\*)\s*(-?[\w.]+)": r"exp(\1)",
    r"\be\b": "exp(1)",
    r"(\b[\d.]+|\))\(": r"\1 * (",
    r"(?<![\w)\]])\[([^][]*)\]": r"(\1)",
    r"(?<=[\d)]) (deg|rad)(?:rees|ians)?\b": r"\1",
    r"\b((?:[\d.]+(?:ms|s|min|h))(?:[\d.]+[a-z]+)*)\b": r"time(\1).total",
}


def hint_for_phrase(text: str) -> str:
    return for_value(text) or _for_odds(text) or _for_conversion(text) or _in_own_notation(text)


def for_value(text: str) -> str:
    """Return the command for dice, a colour or a time that was typed alone."""
    if is_dice(text) and not is_number(text):
        return _for_dice(text)
    if is_colour_name(text):
        return f"That is a colour. {to_type('rgb', text)}"
    return f"That may be a time. {to_type('time', text)}" if _is_time(text) else ""


def _for_dice(text: str) -> str:
    hint = to_type("dice", text, purpose="Those are dice. For their average")
    if "k" in text.lower():  # No expression keeps the highest of several rolls.
        return hint
    roll = re.sub(r"(\d*)[dD](\d+)", _as_random, text)
    return f"{hint}\n  {to_type(roll, purpose='To roll them')}"


def _as_random(dice: re.Match[str]) -> str:
    one = f"random(1, {dice[2]})"
    return f"sum({one}, i=1..{dice[1]})" if dice[1] not in ("", "1") else one


def _is_time(text: str) -> bool:
    if is_date(text) or not re.search(r"\d ?[a-z:]", text) or is_number(text):
        return False
    try:
        return bool(DURATION.reads(text, Spelling()) or time_sum(text, DURATION, Spelling(fps=60)))
    except InputError:
        return False


def _for_odds(text: str) -> str:
    test = re.fullmatch(DICE_TEST, text)
    if not (test and is_dice(test[1]) and not is_number(test[1])):
        return ""
    return to_type("dice-odds", test[1], test[3], "-f", ODDS[test[2]])


def _for_conversion(text: str) -> str:
    rate = re.search(FRAME_RATE, text)
    if not (phrase := re.fullmatch(CONVERSION, re.sub(FRAME_RATE, "", text))):
        return ""
    value, unit = phrase[1], phrase[2].lower()
    is_colour = COLOUR.reads(value, Spelling()) and not is_number(value)
    if is_colour and unit in ("hex", "rgb", "hsv", "linear", "float"):
        return to_type("rgb", value, "-f", unit)
    if unit in ("hex", "bin", "binary"):
        return to_type(f"{unit[:3]}({value})")
    number = re.sub(r"\s*(deg(rees?)?|°|rad(ians?)?)$", "", value)
    if unit in ("rad", "radians"):
        return to_type(f"radians({number})")
    if unit in ("deg", "degrees", "°") and re.search(r"rad|pi|^[\d.]+$", value):
        return to_type(f"degrees({number})")
    if unit in ("deg", "degrees", "°", "dec", "decimal"):
        return f"Results are in degrees and in decimal already. {to_type(value)}"
    return _for_time(value, unit, rate[1] if rate else "60") or NO_UNITS


def _for_time(value: str, unit: str, fps: str) -> str:
    value = re.sub(r"\s*\b(s|secs?|seconds?)$", "", value) if "/" in value else value
    if not (_is_time(value) or is_number(value)):
        return ""
    if unit == "frames":
        return to_type("time", value, "--fps", fps, "-f", "frames")
    frames = re.fullmatch(r"([\d.]+)\s*frames?", value)
    seconds = f"{frames[1]} / {fps}" if frames else f"time({value.replace(' ', '')}).total"
    scales = (scale for names, scale in PER_SECOND.items() if unit in names.split())
    return next((to_type(seconds + scale) for scale in scales), "")


def _in_own_notation(text: str) -> str:
    own = with_constants(text)
    for notation, replacement in NOTATIONS.items():
        own = re.sub(notation, replacement, own)
    try:
        return to_type(own) if own != text and not {"=", "@"} & set(text) and parse(own) else ""
    except InputError:
        return ""
