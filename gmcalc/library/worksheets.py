"""`gmcalc.worksheet`, which runs a worksheet as `bake` does."""

import json
import math
import os
import warnings
from contextlib import suppress
from numbers import Real
from typing import Any

from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.cli.worksheets.overrides import Overrides
from gmcalc.cli.worksheets.statements import SheetLine, sheet_line
from gmcalc.cli.worksheets.worksheet import Worksheet
from gmcalc.core.errors import InputError, NoAnswer, suggestion
from gmcalc.core.settings import Settings, is_integer_type
from gmcalc.library.functions import InputWarning
from gmcalc.library.plans import checked_seed, engine_named
from gmcalc.library.results import Results
from gmcalc.library.vec import PlainVec, WFirstVec
from gmcalc.output.declarations.constants import Declaration


class WorksheetValues(Results):
    """The values that a worksheet bakes. As in the worksheet, letter case does not matter."""

    def __getattr__(self, name: str) -> Any:
        if name.upper() not in vars(self):
            raise AttributeError(f"the worksheet bakes no {name!r}.{suggestion(name, vars(self))}")
        return vars(self)[name.upper()]


def worksheet(path: str | os.PathLike[str], /, **inputs: object) -> WorksheetValues:
    """Run a worksheet, and return the values that it bakes.

    Each keyword replaces the value of that name, and all that depends on it follows. `engine`,
    `fps` and `seed` are options, unless the worksheet has a value of that name.
    """
    source = WorksheetFile.read(
        os.path.join(os.curdir, path) if path == "-" else os.fspath(path), None
    )
    names = {line.name.upper() for line in map(_parsed, source.lines) if line}
    options = {
        key: inputs.pop(key, None) for key in ("engine", "fps", "seed") if key.upper() not in names
    }
    values = {name: _word(name, value) for name, value in inputs.items()}
    sheet = Worksheet(source, _settings(**options), Overrides(values), bakes=True)
    found: dict[str, object] = {}
    messages: list[str] = []
    try:
        sheet.run(messages.append, lambda each, _: found.update({each.name: _value(each)}))
    except NoAnswer as reason:
        raise InputError(str(reason)) from None
    sheet.refuse_unused(values)
    for message in messages:
        warnings.warn(message, InputWarning, stacklevel=2)
    return WorksheetValues(**found)


def _parsed(text: str) -> SheetLine | None:
    with suppress(InputError):  # The run reports this, with the line's number.
        return sheet_line(text)
    return None


def _settings(engine: object = None, fps: object = None, seed: object = None) -> Settings:
    if not (fps is None or (isinstance(fps, Real) and 0 < float(fps) < math.inf)):
        raise InputError(f"fps must be a number above 0, not {fps!r}")
    return Settings(
        full=True,
        engine=engine_named(engine),
        fps=None if fps is None else float(fps),
        seed=checked_seed(seed),
    )


def _word(name: str, value: object) -> str:
    """Return the value as it would stand after NAME=. A tuple is a vector, and a list a list."""
    if hasattr(value, "tolist"):  # This is a NumPy array or one of its scalars.
        value = value.tolist()
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float) and math.isfinite(value):
        return repr(value)
    if not isinstance(value, tuple | list):
        raise InputError(f"{name}: expected a number, a string, a tuple or a list, not {value!r}")
    items = [tuple(each) if isinstance(each, list) else each for each in value]
    words = [
        json.dumps(each, ensure_ascii=False) if isinstance(each, str) else _word(name, each)
        for each in items
    ]
    return f"{'list' if isinstance(value, list) else ''}({', '.join(words)})"


def _value(declaration: Declaration) -> object:
    values = declaration.values
    if declaration.element not in ("text", "truth"):
        number = int if is_integer_type(declaration.element) else _exact_number
        values = list(map(number, declaration.numerals(typed=False)))
    vector = WFirstVec if declaration.shape and declaration.shape.axes == "wxyz" else PlainVec
    rows = [vector(*row) if row[1:] else row[0] for row in declaration.in_rows(values)]
    is_list = declaration.is_batch or (declaration.is_array and not declaration.shape)
    return rows if is_list else rows[0]


def _exact_number(numeral: str) -> float:
    """A whole number that a float would change stays an int."""
    is_long = numeral.lstrip("-").isdigit() and int(numeral) != float(numeral)
    return int(numeral) if is_long else float(numeral)
