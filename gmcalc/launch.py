"""The entry point of the `gmcalc` script and of `python -m gmcalc`."""

import gc
import os
import sys
from typing import NoReturn

from gmcalc.core.errors import INTERRUPTED


def start(through_typer: bool = False) -> NoReturn:
    gc.set_threshold(100_000)  # Imports make many objects, and hardly any garbage.
    try:
        # The import is inside the `try`, so that an early Ctrl-C shows no traceback.
        from gmcalc.cli import shortcut

        main = shortcut.typer_main if through_typer else shortcut.main
        status = main(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    # All output is unbuffered, and a normal exit would wait for the column lane's threads.
    os._exit(status)
