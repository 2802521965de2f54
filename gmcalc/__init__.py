"""Game maths that is right at every edge. Each command of `gmcalc` is a function here.

>>> import gmcalc
>>> gmcalc.angle_diff(350, 10)
20.0
"""

from types import ModuleType

__version__ = "0.4.0"


def __getattr__(name: str) -> object:
    """Everything is loaded at its first use, since the command line imports this module too."""
    if name.startswith("_") and name != "__all__":
        raise AttributeError(f"module 'gmcalc' has no attribute {name!r}")
    value = globals()[name] = _library().public_value(name)
    return value


def __dir__() -> list[str]:
    return list(_library().public_names())


def _library() -> ModuleType:
    from gmcalc.library import public

    return public
