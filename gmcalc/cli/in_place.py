"""The guard for an `-o` that names the input: the file may only become the same table again."""

import os

from gmcalc.blocks.row_form import RowForm
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.output.formats import format_of
from gmcalc.tables.reader import Reader

CHOICE = ". To change only some rows, write a choice, as in 'hp = @boss ? 2*@hp : @hp'"


def check_in_place(reader: Reader, settings: Settings, gives_totals: bool) -> None:
    """Raise if the output would replace the input with anything but all of its rows."""
    if settings.output in (None, "-"):
        return
    if not reader.reads_file(str(settings.output)):
        if _is_standard_input(str(settings.output)):
            raise InputError("-o names the file that < gives, but its rows are not read")
        return
    loss = "the totals would replace its rows" if gives_totals else _loss(reader.form, settings)
    if loss:
        is_filtered = settings.where is not None or settings.until is not None
        advice = CHOICE if settings.replace and is_filtered else ""
        raise InputError(f"-o names the input file, but {loss}: write to another file{advice}")


def keeps_format(form: RowForm, settings: Settings) -> bool:
    """Return whether the rows are printed in the format that they came in."""
    if form.json:
        return settings.format in (None, form.own_format) and not settings.plot
    if form.table:
        keeps_separator = settings.separator in (None, form.table.separator.decode())
        return format_of(settings, "csv").passes_through and keeps_separator
    return False


def _loss(form: RowForm, settings: Settings) -> str:
    """Return what would be lost, or an empty string."""
    losses = {
        "--where would drop rows from it": settings.where is not None,
        "--until would drop rows from it": settings.until is not None,
        "--on-error skip would drop rows from it": settings.on_error == "skip",
        "--summary would replace its rows with totals": settings.summary,
        "--hist would replace its rows with counts": settings.hist,
        "a range or a list would repeat its rows": form.swept,
        "--only would drop its own columns": settings.only,
        "--plot would replace it with a picture": settings.plot,
        "the results would replace its lines": not (form.table or form.json),
        f"its format would change to {settings.format}": not keeps_format(form, settings),
    }
    return next((loss for loss, applies in losses.items() if applies), "")


def _is_standard_input(path: str) -> bool:
    try:
        return os.path.isfile(path) and os.path.samestat(os.stat(path), os.fstat(0))
    except OSError:
        return False
