"""Reading the values of the shared options."""

import os
from collections.abc import Callable
from typing import Any

from gmcalc.cli.options import BETWEEN_VALUES, SEED, SHARED, Option
from gmcalc.cli.words import Request
from gmcalc.core import limits
from gmcalc.core.errors import InputError, MissingWordError, printable, quoted, suggestion
from gmcalc.core.settings import Settings
from gmcalc.output.formats import SVG, format_name_of
from gmcalc.output.messages import say
from gmcalc.types.annotations import INTEGER, POSITIVE
from gmcalc.types.numerals import Misspelled, read_number
from gmcalc.types.type import Spelling, Type

# gmcalc has no format for these extensions, and plain text would ruin such files.
FOREIGN_EXTENSIONS = """
    lua luau py pyi js mjs cjs jsx ts tsx rs go java kt kts scala swift dart zig odin nim hx rb gml
    m mm d pas vb fs verse as php pl cmake asm s ino cu ipp tpp cppm ixx wren nut jai gm
    shader cg cgfx gdshader gdshaderinc wgsl metal slang osl tesc tese vs ps glslinc spv
    png jpg jpeg gif bmp tga tif tiff webp avif svg ico exr hdr dds ktx ktx2 psd ppm eps pdf
    xlsx xls ods
"""
SETTING_NAMES = {
    "as": "as_",
    "with": "with_",
    "count": "draws",
}  # These differ from their options' names.
DELIMITER_NAMES = {
    "tab": "\t",
    "\\t": "\t",
    "space": " ",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
}


def settings_of(request: Request, at_terminal: bool) -> Settings:
    """Return the request's settings. The format is None if the input is to decide it."""
    values: dict[str, Any] = {
        SETTING_NAMES.get(option.name, option.name): _value(option, request.options[option.name])
        for option in request.subcommand.options
        if option.name in request.options and option.name in SHARED
    }
    if SEED in request.subcommand.options and "seed" in request.options:
        values["seed"] = int(_read("--seed", INTEGER, str(request.options["seed"])))
    says_json = values.pop("json", False)
    settings = Settings(**values)
    is_hist = settings.hist or settings.bin_width is not None
    settings = settings._replace(
        hist=is_hist, plot=settings.plot or settings.scatter or bool(settings.x)
    )
    if is_hist and (settings.x or settings.scatter or settings.replace or settings.sort):
        raise InputError(
            "--hist counts the rows, so it takes no --x, --scatter, --replace or --sort"
        )
    # A column that is to be replaced may be called anything.
    if (stem := settings.as_) is not None and not (stem.isidentifier() or settings.replace):
        raise InputError(
            f"--as: expected a name of letters, digits and _, but found {quoted(stem)}"
        )
    name = settings.format
    if says_json and name not in (None, "json"):
        raise InputError(f"--json and --format {name} disagree: choose one")
    name = "json" if says_json else name
    if settings.plot and name not in (None, "table"):
        raise InputError(f"--plot and --format {name} disagree: choose one")
    if settings.full and settings.precision is not None:
        raise InputError("--full and --precision disagree: choose one")
    if settings.replace and settings.summary:
        raise InputError("--replace and --summary disagree: choose one")
    # A table keeps its own separator in a file that is merely called .csv.
    separator = "," if name == "csv" else None
    if (path := settings.output) and path != "-":
        if is_hist and not name and path.lower().endswith(".svg"):
            settings = settings._replace(plot=True)
        name, at_terminal = name or _format_for_file(path, settings.plot), False
    elif at_terminal and not (settings.quiet or settings.replace):
        name = name or "table"
    if is_hist:
        name = name or "csv"
    separator = "\t" if name == "tsv" else separator
    return settings._replace(format=name, separator=separator, at_terminal=at_terminal)


def _format_for_file(path: str, is_plot: bool) -> str | None:
    """Return the format that the extension asks for. Raise if gmcalc can't write such a file."""
    name, extension = format_name_of(path), os.path.splitext(path)[1].lower()
    is_foreign = extension.removeprefix(".") in FOREIGN_EXTENSIONS.split()
    if extension == ".svg" and is_plot:
        return SVG
    if is_plot and (name or is_foreign):
        raise InputError(
            f"--plot can't write {printable(path)}: name an .svg or a .txt file, or say --format "
            "table"
        )
    if is_foreign:
        raise InputError(
            f"gmcalc can't write {extension} files: name another file, or say what to write with "
            "--format" + (" or --plot" if extension == ".svg" else "")
        )
    return name


def warner(settings: Settings) -> Callable[[str], None]:
    """Return a function that prints a warning, or raises it under --strict."""

    def warn(message: str) -> None:
        if settings.strict:
            raise InputError(message)

        say("warning", message)

    return warn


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
        return _whole(flag, text, limits.MOST_DECIMALS)
    if option.name == "bin_width":
        return _read(flag, POSITIVE, text)
    if option.name == "count":
        return _whole(flag, text, None)
    if option.name == "delimiter":
        text = DELIMITER_NAMES.get(text, text)
        if len(text) != 1 or not text.isascii() or text.isalnum() or text in '"\r\n.-':
            raise InputError(
                f"--delimiter: expected tab, space or a sign such as ;, but found {quoted(text)}"
            )
    if not text and option.name != "default":
        raise MissingWordError(f"{flag} needs a value: {flag} {option.value}")
    return tuple(text.split(BETWEEN_VALUES)) if option.name in ("by", "fill") else text


def _read(flag: str, type_: Type, text: str) -> float:
    try:
        number: float = type_.read(text, Spelling())
    except InputError as error:
        raise error.within(flag) from None
    type_.check(number, flag)
    return number


def frame_rate_of(request: Request) -> float | None:
    text = request.options.get("fps")
    return _read("--fps", POSITIVE, text) if isinstance(text, str) else None


def _whole(flag: str, text: str, most: int | None) -> int:
    try:
        number = read_number(text)
    except Misspelled:
        number = -1.0
    if number < 0 or number % 1 or (most and number > most):
        wanted = f"from 0 to {most}" if most else "from 0 up"
        raise InputError(f"{flag}: expected a whole number {wanted}, but found {quoted(text)}")
    return int(number)
