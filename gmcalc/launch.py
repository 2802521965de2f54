"""Starting and ending the `gmcalc` process with as little overhead as Python allows."""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import MAGIC_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType
    from typing import NoReturn

HEADER_BYTES = 16


def start() -> "NoReturn":
    gc.set_threshold(50_000)  # imports make many objects, and hardly any garbage
    sys.meta_path.insert(0, QuickImports())
    try:
        from gmcalc.cli.main import main

        status = main(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    # All output is unbuffered, and tearing the interpreter down would add a sixth to a call.
    os._exit(status)


class QuickImports:
    """Imports gmcalc's own modules straight from their bytecode.

    A single call loads some forty small modules, and Python spends as long on looking for them as
    on running them. Whatever is not compiled and up to date is left to the usual finders.
    """

    def find_spec(
        self, name: str, path: "Sequence[str] | None", target: object = None
    ) -> "ModuleSpec | None":
        if not path or not name.startswith("gmcalc."):
            return None
        stem = name.rpartition(".")[2]
        package = f"{path[0]}/{stem}"
        return self._compiled(name, path[0], stem) or self._compiled(name, package, "__init__")

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        assert module.__spec__ is not None
        module.__file__ = module.__spec__.origin
        exec(marshal.loads(module.__spec__.loader_state), vars(module))

    def _compiled(self, name: str, folder: str, stem: str) -> "ModuleSpec | None":
        try:
            status = os.stat(source := f"{folder}/{stem}.py")
            cached = f"{folder}/__pycache__/{stem}.{sys.implementation.cache_tag}.pyc"
            with open(cached, "rb", buffering=0) as file:
                data = file.read()
        except OSError:
            return None
        # PEP 552's header: the version, no flags, then the time and size of the source.
        stamp = (int(status.st_mtime) & 0xFFFFFFFF) << 32 | status.st_size << 64
        if data[:HEADER_BYTES] != MAGIC_NUMBER + stamp.to_bytes(12, "little"):
            return None
        spec = ModuleSpec(name, self, origin=source, loader_state=data[HEADER_BYTES:])  # type: ignore[arg-type]
        if stem == "__init__":
            spec.submodule_search_locations = [folder]
        return spec
