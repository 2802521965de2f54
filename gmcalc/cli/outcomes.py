"""Turning the outcome of some work into a message and an exit status."""

import os
import sys
from collections.abc import Callable

from gmcalc.cli.shells.traps import with_advice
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


def exit_status(work: Callable[[], int], place: str | None = None) -> int:
    """A line of the prompt has a `place` for its messages, and no shell can have changed it."""

    def reported(level: str, message: str, status: int) -> int:
        say(level, f"{place}: {message}" if place else message)
        return status

    try:
        return work()
    except BrokenPipeError:
        if place is not None:  # It must end the prompt, and not just the line.
            raise
        return ANSWERED  # The program that reads the output has all that it wants.
    except KeyboardInterrupt:
        return INTERRUPTED
    except NoAnswer as reason:
        return reported("", str(reason), NO_ANSWER)
    except CheckError as failure:
        return reported("", str(failure), NO_ANSWER)
    except InputError as error:
        message = with_advice(error, sys.argv[1:]) if place is None else str(error)
        return reported("error", message, FAILED)
    except MemoryError:
        return reported("error", "out of memory", FAILED)
    except DeclarationError as error:
        return reported("error", f"a command is declared wrongly: {error}", FAILED)
    except Exception as error:
        # Python's own exit status would be 1, which scripts take for "no answer".
        if os.environ.get("GMCALC_TRACEBACK"):
            raise
        message = f"a fault in gmcalc, {error!r}; GMCALC_TRACEBACK=1 shows where"
        return reported("error", message, FAILED)
