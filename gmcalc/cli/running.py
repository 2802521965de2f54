"""Running a request, and turning its outcome into an exit status."""

import os
import sys
from collections.abc import Callable

from gmcalc.cli import calculate, listing
from gmcalc.cli.shells.traps import with_advice
from gmcalc.cli.words import Request
from gmcalc.commands.command import DeclarationError
from gmcalc.core.errors import (
    ANSWERED,
    FAILED,
    INTERRUPTED,
    NO_ANSWER,
    CheckError,
    InputError,
    NoAnswer,
)
from gmcalc.output.messages import say


def run_request(request: Request) -> int:
    """Run a subcommand. Tools that are slow to load are imported only here."""
    match request.subcommand.name:
        case "bake":
            from gmcalc.cli.bake import run
        case "list":
            return listing.run(request)
        case "completions":
            from gmcalc.cli.completions import run
        case _:
            return calculate.run(request)
    return run(request)


def exit_status(work: Callable[[], int]) -> int:
    try:
        return work()
    except BrokenPipeError:
        return ANSWERED  # The program that reads the output has all that it wants.
    except KeyboardInterrupt:
        return INTERRUPTED
    except NoAnswer as reason:
        return _reported("", str(reason), NO_ANSWER)
    except CheckError as failure:
        return _reported("", str(failure), NO_ANSWER)
    except InputError as error:
        return _reported("error", with_advice(error, sys.argv[1:]), FAILED)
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
    say(level, message)
    return status
