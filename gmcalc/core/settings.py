"""The options that every command shares, as values."""

from __future__ import annotations

from gmcalc.core.checks import DEFAULT_DIGITS, FULL_DIGITS, Printing

TERMINAL_DIGITS = 12


class Settings:
    """Each attribute is named after its option, and holds that option's default."""

    format: str | None = None
    separator: str | None = None  # of the output, if `format` was chosen so as to change it
    field: str | None = None
    precision: int | None = None
    full = False
    rad = False
    as_: str | None = None
    default: str | None = None
    type: str | None = None
    output: str | None = None
    plot = False
    quiet = False
    strict = False

    input: str | None = None
    only = False
    by: str | None = None
    on_error = "stop"
    delimiter: str | None = None
    decimal: str | None = None
    no_header = False
    no_endpoint = False

    count: int | None = None
    trace = False

    def __init__(self, **values: object) -> None:
        vars(self).update(values)

    def but(self, **values: object) -> Settings:
        return Settings(**vars(self) | values)

    @property
    def rounds_to_integers(self) -> bool:
        return "int" in (self.type or "")

    def printing(self) -> Printing:
        digits = TERMINAL_DIGITS if self.format == "table" else DEFAULT_DIGITS
        precision = 0 if self.rounds_to_integers else self.precision
        exact = self.full and precision is None
        return Printing(precision, FULL_DIGITS if exact else digits, self.rad)
