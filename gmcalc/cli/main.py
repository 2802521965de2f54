"""The entry point, and the one place where errors become exit statuses.

A plain piped call must start nearly as fast as Python itself, so this module and all that it
imports load nothing heavy until it is needed.
"""

from __future__ import annotations

import gc
import os
import sys

from gmcalc.core.errors import InputError, NoAnswer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NoReturn

ANSWERED, NO_ANSWER, FAILED, INTERRUPTED = 0, 1, 2, 130


def start() -> NoReturn:
    gc.set_threshold(50_000)  # imports make many objects, and hardly any garbage
    status = main(sys.argv[1:])
    # All output is unbuffered, and tearing the interpreter down costs a tenth of a call.
    os._exit(status)


def main(words: Sequence[str]) -> int:
    try:
        from gmcalc.cli.dispatch import dispatch

        return dispatch(words)
    except BrokenPipeError:
        return ANSWERED  # the reader has all that it wants
    except KeyboardInterrupt:
        return INTERRUPTED
    except NoAnswer as reason:
        return _reported("", str(reason), NO_ANSWER)
    except InputError as error:
        return _reported("error", str(error), FAILED)
    except MemoryError:
        return _reported("error", "out of memory", FAILED)
    except Exception as error:
        # Python's own exit status would be 1, which scripts take for "no answer".
        if os.environ.get("GMCALC_TRACEBACK"):
            raise
        message = f"a fault in gmcalc, {error!r}; GMCALC_TRACEBACK=1 shows where"
        return _reported("error", message, FAILED)


def _reported(level: str, message: str, status: int) -> int:
    from gmcalc.output.messages import say

    say(level, message)
    return status
