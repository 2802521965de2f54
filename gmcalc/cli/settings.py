"""Reading the values of the shared options."""

from __future__ import annotations

from gmcalc.cli.options import SHARED, Option
from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.core.settings import Settings
from gmcalc.parsing.numbers import Misspelled, read_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.cli.words import Request

FORMAT_OF_EXTENSION = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".json": "json",
    ".jsonl": "jsonl",
    ".h": "c",
    ".hpp": "c",
    ".c": "c",
    ".cs": "csharp",
    ".gd": "gdscript",
    ".mk": "make",
    ".env": "env",
}
MOST_DECIMALS = 17
DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}


def settings_of(request: Request, at_terminal: bool) -> Settings:
    """The format stays None where it is to follow from the input."""
    values = {
        "as_" if option.name == "as" else option.name: _value(option, request.options[option.name])
        for option in request.command.options
        if option.name in request.options and option.name in SHARED
    }
    settings = Settings(**values)
    if values.get("json"):
        if settings.format not in (None, "json"):
            raise InputError(f"--json and --format {settings.format} disagree: choose one")
        settings.format = "json"
    if settings.plot and settings.format not in (None, "table"):
        raise InputError(f"--plot and --format {settings.format} disagree: choose one")
    if settings.full and settings.precision is not None:
        raise InputError("--full and --precision disagree: choose one")
    # A table keeps its own separator in a file that is merely called .csv.
    settings.separator = "," if settings.format == "csv" else None
    if settings.output not in (None, "-") and not settings.plot:
        _, dot, extension = str(settings.output).lower().rpartition(".")
        settings.format = settings.format or FORMAT_OF_EXTENSION.get(dot + extension)
    elif at_terminal and not settings.quiet:
        settings.format = settings.format or "table"
    if settings.format == "tsv":
        settings.separator = "\t"
    return settings


def _value(option: Option, text: str | bool) -> object:
    flag = option.flags[-1]
    if isinstance(text, bool):
        return text
    if option.choices:
        if text.lower() not in option.choices:
            choices, hint = option.listed_choices(), suggestion(text, option.choices)
            raise InputError(f"{flag}: expected {choices}, but found {quoted(text)}.{hint}")
        return text.lower()
    if option.name == "precision":
        return _whole(flag, text, MOST_DECIMALS)
    if option.name == "count":
        return _whole(flag, text, None)
    if option.name == "as" and not text.isidentifier():
        raise InputError(
            f"--as: expected a name of letters, digits and _, but found {quoted(text)}"
        )
    if option.name == "delimiter":
        text = DELIMITER_NAMES.get(text, text)
        if len(text) != 1 or not text.isascii() or text.isalnum() or text in '"\r\n .-':
            raise InputError(
                f"--delimiter: expected tab or a sign such as ;, but found {quoted(text)}"
            )
    if not text and option.name != "default":
        raise InputError(f"{flag} needs a value: {flag} {option.value}")
    return text


def _whole(flag: str, text: str, most: int | None) -> int:
    try:
        number = read_number(text)
    except Misspelled:
        number = -1.0
    if number < 0 or number % 1 or (most and number > most):
        wanted = f"from 0 to {most}" if most else "from 0 up"
        raise InputError(f"{flag}: expected a whole number {wanted}, but found {quoted(text)}")
    return int(number)
