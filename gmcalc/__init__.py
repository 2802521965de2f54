"""Game maths that is right at every edge. Each command of `gmcalc` is a function here.

>>> import gmcalc
>>> gmcalc.angle_diff(350, 10)
20.0
"""

__version__ = "0.4.0"


def __getattr__(name: str) -> object:
    """Everything is loaded at its first use, since the command line imports this module too."""
    if name.startswith("_") and name != "__all__":
        raise AttributeError(f"module 'gmcalc' has no attribute {name!r}")
    from gmcalc.library.public import public_value

    value = globals()[name] = public_value(name)
    return value


def __dir__() -> list[str]:
    from gmcalc.library.public import public_names

    return public_names()
