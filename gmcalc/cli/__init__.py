"""Words in, exit status out."""

from __future__ import annotations

import os
import sys

from gmcalc.commands import DeclarationError
from gmcalc.core.errors import ANSWERED, FAILED, INTERRUPTED, NO_ANSWER, InputError, NoAnswer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gmcalc.cli.words import Request


def run_request(request: Request) -> int:
    module = __import__(f"gmcalc.cli.{request.subcommand.module}", fromlist=["run"])
    status: int = module.run(request)
    return status


def exit_status(work: Callable[[], int]) -> int:
    try:
        return work()
    except BrokenPipeError:
        return ANSWERED  # the reader has all that it wants
    except KeyboardInterrupt:
        return INTERRUPTED
    except NoAnswer as reason:
        return _reported("", str(reason), NO_ANSWER)
    except InputError as error:
        from gmcalc.cli.shells.traps import with_advice

        return _reported("error", with_advice(str(error), sys.argv[1:]), FAILED)
    except MemoryError:
        return _reported("error", "out of memory", FAILED)
    except DeclarationError as error:
        return _reported("error", f"a command is declared wrongly: {error}", FAILED)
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
