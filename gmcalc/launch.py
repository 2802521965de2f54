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
    from importlib.util import MAGIC_NUMBER, spec_from_file_location
    from types import CodeType, ModuleType
    from typing import Any, NoReturn
else:  # those modules are slow to import
    from _frozen_importlib_external import MAGIC_NUMBER, SourceFileLoader, spec_from_file_location

    ModuleType = type(sys)

# PEP 3147 gives the path of a module's bytecode, and PEP 552 its header, which here has no flags.
CACHE_ENDING = f".{sys.implementation.cache_tag}.pyc"
HEADER_START, HEADER_SIZE = MAGIC_NUMBER + bytes(4), 16
HAS_OTHER_CACHE = sys.flags.optimize or sys.pycache_prefix  # each gives it another path
READ_BINARY = os.O_RDONLY | getattr(os, "O_BINARY", 0)

_loading = RLock()  # the column lane's threads import too, and must never see half a module
# The modules that are no package, once they have run to their end. The compiler has acted on
# `from __future__ import annotations`, so a stand-in serves for that one.
_finished = {"__future__": ModuleType("__future__")}
vars(_finished["__future__"])["annotations"] = None


class OwnModule(ModuleType):
    """Its spec is made only if it is asked for."""

    @property
    def __spec__(self) -> "ModuleSpec | None":  # type: ignore[override]
        return spec_from_file_location(self.__name__, self.__file__)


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


def own_module(name: str) -> ModuleType:
    """One of gmcalc's, loaded if need be."""
    with _loading:
        return sys.modules.get(name) or _load(name)


def _import(
    name: str,
    globals_: "Any" = None,
    locals_: "Any" = None,
    fromlist: "Sequence[str]" = (),
    level: int = 0,
) -> ModuleType:
    """What an import statement calls, in a module that was loaded here."""
    if fromlist and name in _finished:
        return _finished[name]
    if not name.startswith("gmcalc."):
        return __import__(name, globals_, locals_, fromlist, level)
    module = own_module(name)
    if not fromlist:
        return sys.modules["gmcalc"]
    if module.__package__ == name:  # so its members may be modules too
        for member in set(fromlist).difference(module.__dict__):
            own_module(f"{name}.{member}")
    return module


_OWN_BUILTINS = vars(builtins) | {"__import__": _import}


def _load(name: str) -> ModuleType:
    package_name, _, own_name = name.rpartition(".")
    package = sys.modules.get(package_name) or _load(package_name)
    if name in sys.modules:  # its package has just imported it
        return sys.modules[name]
    folder, stem, source = _source_of(name, package.__path__[0], own_name)
    module, path = OwnModule(name), f"{folder}{os.sep}{stem}.py"
    if is_package := stem == "__init__":
        module.__path__, package_name = [folder], name
    code = _cached_code(f"{folder}/__pycache__/{stem}{CACHE_ENDING}", source)
    code = code or SourceFileLoader(name, path).get_code(name)
    assert code

    names = module.__dict__
    names.update(__file__=path, __package__=package_name, __builtins__=_OWN_BUILTINS)
    sys.modules[name] = module
    try:
        exec(code, names)
    except BaseException:
        del sys.modules[name]
        raise
    setattr(package, own_name, module)
    if not is_package:
        _finished[name] = module
    return module


def _source_of(name: str, beside: str, own_name: str) -> tuple[str, str, os.stat_result]:
    """The folder of its file, the file's name without `.py`, and the file's status."""
    places = (beside, own_name), (beside + os.sep + own_name, "__init__")
    is_layer = name.count(".") == 1  # so it is most likely a package
    for folder, stem in reversed(places) if is_layer else places:
        try:
            return folder, stem, os.stat(f"{folder}{os.sep}{stem}.py")
        except FileNotFoundError:
            continue
    raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def _cached_code(path: str, source: os.stat_result) -> "CodeType | None":
    """If it was compiled from this very source."""
    if HAS_OTHER_CACHE:
        return None
    most_bytes = 4 * source.st_size + 1000  # any more is left to Python's loader
    try:  # `open` would take twice as long
        file = os.open(path, READ_BINARY)
        data = os.read(file, most_bytes)
        os.close(file)
    except OSError:
        return None
    stamp = int(source.st_mtime) % 2**32 | source.st_size << 32
    if not data.startswith(HEADER_START + stamp.to_bytes(8, "little")) or len(data) == most_bytes:
        return None
    code: CodeType = marshal.loads(data[HEADER_SIZE:])
    return code
