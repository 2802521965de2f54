"""The public names: a function for each command, a few more, and the types that they return."""

from gmcalc.core.errors import CheckError, InputError
from gmcalc.core.record import Record
from gmcalc.language.catalogue import command_names, every_command, find_command
from gmcalc.library.functions import InputWarning, public_function
from gmcalc.library.results import Results
from gmcalc.library.seeking import seek
from gmcalc.library.vec import PlainVec
from gmcalc.library.worksheets import WorksheetValues, worksheet

WRITTEN_OUT = {
    "InputError": InputError,
    "CheckError": CheckError,
    "InputWarning": InputWarning,
    "Vec": PlainVec,
    "Results": Results,
    "WorksheetValues": WorksheetValues,
    "worksheet": worksheet,
    "seek": seek,
}


def _records() -> dict[str, type[Record]]:
    """A record of arrays has a name of its own only for a type checker's sake."""
    records = [command.record for command in every_command() if command.record]
    return {record.__name__ + ending: record for record in records for ending in ("", "Arrays")}


def public_names() -> list[str]:
    return [*WRITTEN_OUT, *_records(), *(name.replace("-", "_") for name in command_names())]


def public_value(name: str) -> object:
    if name == "__all__":
        return [name for name in public_names() if name not in ("min", "max")]
    if name in WRITTEN_OUT:
        return WRITTEN_OUT[name]
    if name[:1].isupper() and (record := _records().get(name)):
        return record
    if "-" not in name and (command := find_command(name.replace("_", "-"))):
        return public_function(command)
    raise AttributeError(f"module 'gmcalc' has no attribute {name!r}")
