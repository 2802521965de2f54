"""What all else is built from: values, checks, errors, records and, here, the settings."""

from __future__ import annotations

from gmcalc.core.record import Immutable


class Settings(Immutable):
    """The options that every command shares. Each attribute holds its option's default."""

    format: str | None = None  # None where it is to follow from the input
    separator: str | None = None  # of the output, if `format` was chosen so as to change it
    field: str | None = None
    want: str | None = None
    precision: int | None = None
    full = False
    rad = False
    engine: str | None = None  # None is Unity's space, with declarations in plain types
    fps: float | None = None  # of `bake`: the length of a frame, for every line
    as_: str | None = None
    default: str | None = None
    type: str | None = None
    output: str | None = None
    plot = False
    samples = 0  # of a bare range, if a plot is to have more than its whole steps
    quiet = False
    strict = False

    input: str | None = None
    only = False
    by: tuple[str, ...] = ()
    where: str | None = None
    until: str | None = None
    summary: str | None = None
    replace = False
    on_error = "stop"
    delimiter: str | None = None
    decimal: str | None = None
    no_header = False
    commented_rows = False
    no_endpoint = False

    count: int | None = None
    trace = False

    @property
    def rounds_to_integers(self) -> bool:
        return "int" in (self.type or "")
