"""The output formats."""

from typing import NamedTuple

from gmcalc.core.settings import Settings
from gmcalc.values.decimals import DEFAULT_DIGITS


class Format(NamedTuple):
    """A format's properties are all that other code needs. `writers.py` opens its writer."""

    name: str
    extensions: tuple[str, ...] = ()  # -o chooses this format for files with these extensions.
    every_field: bool = False  # Without -f, it shows more than the main fields.
    shows_steps: bool = False  # Without -f, it at least adds the fields of --trace.
    shows_no_answer: bool = False  # It prints something for a single call that has no answer.
    in_memory: bool = False  # It needs every row before it can start.
    declares: bool = False
    needs_sizes: bool = False  # It must know the size of each result before the first row.
    needs_length: bool = False  # It must know whether the rows are few.
    passes_through: bool = False  # It writes a table's own bytes back.
    digits: int = DEFAULT_DIGITS


def _json(name: str) -> Format:
    return Format(name, (f".{name}",), every_field=True, shows_no_answer=True)


def _delimited(name: str) -> Format:
    return Format(name, (f".{name}",), shows_steps=True, needs_sizes=True, passes_through=True)


def _language(name: str, *extensions: str) -> Format:
    return Format(name, extensions, declares=True, in_memory=True, needs_sizes=True)


DIGITS_AT_A_TERMINAL = 7
SVG = "svg"  # A plot has this format if -o names an .svg file.
PLOT = Format("plot", in_memory=True, needs_sizes=True)
FORMATS = {
    each.name: each
    for each in (
        Format("table", every_field=True, needs_length=True, digits=12),
        Format("plain"),
        _json("json"),
        _json("jsonl"),
        _delimited("csv"),
        _delimited("tsv"),
        _language("c", ".h", ".hpp", ".hh", ".hxx", ".inl", ".c", ".cpp", ".cc", ".cxx"),
        _language("csharp", ".cs"),
        _language("gdscript", ".gd"),
        _language("hlsl", ".hlsl", ".hlsli", ".fx", ".fxh", ".cginc", ".compute", ".usf", ".ush"),
        _language("glsl", ".glsl", ".vert", ".frag", ".comp", ".geom", ".vsh", ".fsh"),
        _language("make", ".mk"),
        _language("env", ".env"),
    )
}


def format_of(settings: Settings, otherwise: str = "plain") -> Format:
    if settings.plot:
        return PLOT
    chosen = FORMATS[settings.format or otherwise]
    is_for_eyes = settings.at_terminal and chosen.name == "table"
    return chosen._replace(digits=DIGITS_AT_A_TERMINAL) if is_for_eyes else chosen


def format_name_of(path: str) -> str | None:
    """Return the name of the format that a file's extension implies."""
    fitting = (name for name, each in FORMATS.items() if path.lower().endswith(each.extensions))
    return next(fitting, None)
