"""The public functions: formulas that take plain Python values or NumPy arrays."""

from __future__ import annotations

from gmcalc.core.errors import InputError, InputWarning
from gmcalc.formulas import MODULE_OF, find
from gmcalc.library.vec import Vec

CLASSES = {"InputError": InputError, "InputWarning": InputWarning, "Vec": Vec}


def public_names() -> list[str]:
    return [*CLASSES, *(name.replace("-", "_") for name in MODULE_OF)]


def public_value(name: str) -> object:
    if name == "__all__":
        return [name for name in public_names() if name not in ("min", "max")]
    if name in CLASSES:
        return CLASSES[name]
    if "-" not in name and (formula := find(name.replace("_", "-"))):
        from gmcalc.library.functions import public_function

        return public_function(formula)
    raise AttributeError(f"module 'gmcalc' has no attribute {name!r}")
