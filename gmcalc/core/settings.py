"""The options that every command shares."""

from typing import NamedTuple


class Settings(NamedTuple):
    """The options that every command shares. Each attribute holds its option's default."""

    format: str | None = None  # It is None if the input is to decide it.
    at_terminal: bool = False  # The results go to a terminal, and not to a pipe or a file.
    at_prompt: bool = False  # A lone value then needs no card.
    separator: str | None = None  # It is set if the chosen format changes a table's separator.
    field: str | None = None
    want: str | None = None
    precision: int | None = None
    full: bool = False
    rad: bool = False
    engine: str | None = None  # None means Unity's space, with declarations in plain types.
    fps: float | None = None  # `bake` sets this frame rate for every line.
    seed: int | None = None  # `calc` and `bake` set this for every random command in them.
    with_: str | None = None
    as_: str | None = None
    default: str | None = None
    type: str | None = None
    output: str | None = None
    plot: bool = False
    x: str | None = None
    scatter: bool = False
    hist: bool = False
    bin_width: float | None = None
    samples: int = 0  # A plot sets this to sample a bare range between its whole steps.
    quiet: bool = False
    strict: bool = False

    input: str | None = None
    rows: str | None = None
    fill: tuple[str, ...] = ()
    sort: str | None = None
    only: bool = False
    by: tuple[str, ...] = ()
    where: str | None = None
    until: str | None = None
    summary: str | None = None
    replace: bool = False
    on_error: str = "stop"
    delimiter: str | None = None
    decimal: str | None = None
    no_header: bool = False
    commented_rows: bool = False
    no_endpoint: bool = False

    draws: int | None = None  # This is the number of results that --count asks for.
    trace: bool = False

    @property
    def moves_rows(self) -> bool:
        """Whether a row may come to stand under another than the one that it was under."""
        return bool(self.sort or self.where or self.on_error == "skip")

    @property
    def rounds_to_integers(self) -> bool:
        return is_integer_type(self.type or "")

    @property
    def angle_unit(self) -> str:
        return "rad" if self.rad else "deg"


def is_integer_type(name: str) -> bool:
    return "int" in name
