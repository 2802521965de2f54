"""The output formats."""

from __future__ import annotations

from gmcalc.core.record import Immutable
from gmcalc.core.values.decimals import DEFAULT_DIGITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.core import Settings


class Format(Immutable):
    """Its module, in gmcalc.output, has a function `open_writer(printout)`."""

    module = ""
    extensions: tuple[str, ...] = ()  # of the files that -o writes in it
    every_field = False  # whether it shows more than the main fields, when -f is not given
    shows_steps = False  # whether it at least adds those of --trace
    shows_no_answer = False  # whether it prints something for a single call that has none
    in_memory = False  # whether it needs every row before it can start
    declares = False
    needs_sizes = False  # whether it must know the size of each result before the first row
    needs_length = False  # or whether the rows are few
    passes_through = False  # whether it writes a table's own bytes back
    digits = DEFAULT_DIGITS


def _language(name: str, *extensions: str) -> Format:
    return Format(
        module=f"declarations.{name}",
        extensions=extensions,
        declares=True,
        in_memory=True,
        needs_sizes=True,
    )


JSON = Format(module="text.json", every_field=True, shows_no_answer=True)
DELIMITED = Format(module="text.delimited", shows_steps=True, needs_sizes=True, passes_through=True)
PLOT = Format(module="terminal.charts", in_memory=True, needs_sizes=True)
FORMATS = {
    "table": Format(module="terminal.views", every_field=True, needs_length=True, digits=12),
    "plain": Format(module="text.plain"),
    "json": JSON.but(extensions=(".json",)),
    "jsonl": JSON.but(extensions=(".jsonl",)),
    "csv": DELIMITED.but(extensions=(".csv",)),
    "tsv": DELIMITED.but(extensions=(".tsv",)),
    "c": _language("c", ".h", ".hpp", ".hh", ".hxx", ".inl", ".c", ".cpp", ".cc", ".cxx"),
    "csharp": _language("csharp", ".cs"),
    "gdscript": _language("gdscript", ".gd"),
    "hlsl": _language(
        "hlsl", ".hlsl", ".hlsli", ".fx", ".fxh", ".cginc", ".compute", ".usf", ".ush"
    ),
    "glsl": _language("glsl", ".glsl", ".vert", ".frag", ".comp", ".geom", ".vsh", ".fsh"),
    "make": _language("make", ".mk"),
    "env": _language("env", ".env"),
}


def format_of(settings: Settings, otherwise: str = "plain") -> Format:
    return PLOT if settings.plot else FORMATS[settings.format or otherwise]


def format_name_of(path: str) -> str | None:
    """The format that a file's extension asks for."""
    fitting = (name for name, each in FORMATS.items() if path.lower().endswith(each.extensions))
    return next(fitting, None)
