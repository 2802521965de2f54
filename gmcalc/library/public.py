"""The public functions: formulas that take plain Python values or NumPy arrays."""

from gmcalc.core.errors import CheckError, InputError
from gmcalc.language.catalogue import command_names, find_command
from gmcalc.library.functions import InputWarning, public_function
from gmcalc.library.vec import PlainVec

CLASSES = {
    "InputError": InputError,
    "CheckError": CheckError,
    "InputWarning": InputWarning,
    "Vec": PlainVec,
}


def public_names() -> list[str]:
    return [*CLASSES, *(name.replace("-", "_") for name in command_names())]


def public_value(name: str) -> object:
    if name == "__all__":
        return [name for name in public_names() if name not in ("min", "max")]
    if name in CLASSES:
        return CLASSES[name]
    if "-" not in name and (command := find_command(name.replace("_", "-"))):
        return public_function(command)
    raise AttributeError(f"module 'gmcalc' has no attribute {name!r}")
