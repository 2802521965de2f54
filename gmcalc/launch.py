"""Starting and ending the `gmcalc` process with as little overhead as Python allows.

Most of a call is spent on loading some sixty small modules. Python's importer searches and locks
for each, and the whole process takes a sixth longer through it. So the script loads gmcalc's own
modules from the bytecode that Python has cached. No other module's imports are touched.
"""

import builtins
import gc
import marshal
import os
import sys
from _thread import RLock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec, SourceFileLoader
    from importlib.util import MAGIC_NUMBER
    from types import CodeType, ModuleType
    from typing import Any, NoReturn
else:  # those modules are slow to import
    from _frozen_importlib_external import MAGIC_NUMBER, SourceFileLoader

    ModuleSpec, ModuleType = type(__spec__), type(sys)

HEADER_START = MAGIC_NUMBER + bytes(4)  # with no flags
CACHE_TAG = sys.implementation.cache_tag
HAS_OTHER_CACHE = sys.flags.optimize or sys.pycache_prefix  # each gives bytecode another path
READ_BINARY = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_whole: "dict[str, ModuleType]" = {}  # the modules that have run to their end
_loading = RLock()  # the column lane's threads import too, and must never see half a module


def start(through_typer: bool = False) -> "NoReturn":
    gc.set_threshold(50_000)  # imports make many objects, and hardly any garbage
    try:
        if through_typer:
            from gmcalc.cli.app import main
        elif os.path.isfile(__file__) and __file__.endswith(".py"):
            main = own_module("gmcalc.cli.shortcut").main
        else:  # from an archive, or without its source
            from gmcalc.cli.shortcut import main

        status = main(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    # All output is unbuffered, and tearing the interpreter down would add a sixth to a call.
    os._exit(status)


def own_module(name: str) -> "ModuleType":
    """One of gmcalc's, loaded if need be."""
    with _loading:
        if name not in sys.modules:
            package_name, _, own_name = name.rpartition(".")
            package = _whole.get(package_name) or own_module(package_name)
            if name not in sys.modules:  # or else its package has just imported it
                _load(name, package, own_name)
        return sys.modules[name]


def _import(
    name: str,
    globals_: "Any" = None,
    locals_: "Any" = None,
    fromlist: "Sequence[str]" = (),
    level: int = 0,
) -> "ModuleType":
    """What an import statement calls, in a module that was loaded here."""
    if name in _whole:
        module = _whole[name]
    elif name.startswith("gmcalc."):
        module = own_module(name)
    else:
        return __import__(name, globals_, locals_, fromlist, level)
    if not fromlist:
        return sys.modules["gmcalc"]
    if module.__package__ == name:  # so its members may be modules too
        for member in fromlist:
            if member not in module.__dict__:
                own_module(f"{name}.{member}")
    return module


_OWN_BUILTINS = vars(builtins) | {"__import__": _import}
# The compiler has acted on `from __future__ import annotations`, so the real module is not needed.
_whole["__future__"] = ModuleType("__future__")
vars(_whole["__future__"])["annotations"] = None


def _source_of(name: str, beside: str, own_name: str) -> tuple[str, str, os.stat_result]:
    """The folder of its file, the file's name without `.py`, and the file's status."""
    places = (beside, own_name), (beside + os.sep + own_name, "__init__")
    is_layer = name.count(".") == 1  # so it is likely to be a package
    for folder, stem in reversed(places) if is_layer else places:
        try:
            return folder, stem, os.stat(f"{folder}{os.sep}{stem}.py")
        except FileNotFoundError:
            continue
    raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def _load(name: str, package: "ModuleType", own_name: str) -> None:
    folder, stem, source = _source_of(name, package.__path__[0], own_name)
    loader = SourceFileLoader(name, f"{folder}{os.sep}{stem}.py")
    code = _cached_code(folder, stem, source) or loader.get_code(name)
    assert code

    module = ModuleType(name)
    module.__spec__ = ModuleSpec(name, loader, origin=loader.path)
    module.__file__, module.__package__ = loader.path, package.__name__
    if stem == "__init__":
        module.__path__ = module.__spec__.submodule_search_locations = [folder]
        module.__package__ = name
    module.__dict__["__builtins__"] = _OWN_BUILTINS
    sys.modules[name] = module
    try:
        exec(code, module.__dict__)
    except BaseException:
        del sys.modules[name]
        raise
    setattr(package, own_name, module)
    _whole[name] = module


def _cached_code(folder: str, stem: str, source: os.stat_result) -> "CodeType | None":
    """If it was compiled from this very source. PEP 3147 gives its path, and PEP 552 its header."""
    if HAS_OTHER_CACHE:
        return None
    most_bytes = 4 * source.st_size + 1000  # any more is left to Python's loader
    try:  # `open` would take twice as long
        file = os.open(f"{folder}/__pycache__/{stem}.{CACHE_TAG}.pyc", READ_BINARY)
        data = os.read(file, most_bytes)
        os.close(file)
    except OSError:
        return None
    stamp = int(source.st_mtime) % 2**32 | source.st_size << 32
    header = HEADER_START + stamp.to_bytes(8, "little")
    is_usable = data.startswith(header) and len(data) < most_bytes
    return marshal.loads(memoryview(data)[len(header) :]) if is_usable else None
