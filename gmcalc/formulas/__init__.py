"""The mathematics, with one topic in each module.

The first line of a module's docstring names its topic.
"""

from importlib import import_module

from gmcalc.commands.formula import DECLARED, Formula
from gmcalc.formulas._index import MODULE_OF

__all__ = ["MODULE_OF", "every_formula", "find_formula"]

_found: dict[str, Formula] = {}


def find_formula(name: str) -> Formula | None:
    """Return the formula of this name, if there is one. Only its own module is imported."""
    if name in MODULE_OF and name not in _found:
        import_module(f"{__name__}.{MODULE_OF[name]}")
        _found[name] = DECLARED[name]()
    return _found.get(name)


def every_formula() -> list[Formula]:
    """Return all formulas, topic by topic."""
    return [formula for name in MODULE_OF if (formula := find_formula(name))]
