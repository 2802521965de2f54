"""`gmcalc` alone: a prompt at a terminal, or an answer for each line of a pipe."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial

from gmcalc.blocks.records import decoded
from gmcalc.cli.outcomes import exit_status
from gmcalc.cli.prompt.files import loaded
from gmcalc.cli.prompt.session import Session
from gmcalc.cli.prompt.sheet import Sheet
from gmcalc.cli.settings import frame_rate_of, settings_of
from gmcalc.cli.words import Request
from gmcalc.core import limits
from gmcalc.core.errors import INTERRUPTED, UsageError
from gmcalc.core.streams import is_terminal
from gmcalc.output.messages import say
from gmcalc.tables.stream import Stream
from gmcalc.values.seeds import new_seed


def run(request: Request, run_tool: Callable[[Sequence[str]], int]) -> int:
    """`run_tool` runs the words of a tool such as `help`, as a shell's call would."""
    if request.operands:
        raise UsageError(f"too many operands. Usage: gmcalc {request.subcommand.usage}")
    given = settings_of(request, at_terminal=False)
    # With one seed, a random value stays as it is when the sheet is worked out again.
    seed = new_seed() if given.seed is None else given.seed
    settings = given._replace(with_=None, fps=frame_rate_of(request), seed=seed)
    sheet = Sheet.of(loaded(given.with_), settings) if given.with_ else Sheet(settings)
    for entry in sheet.entries:
        for message in filter(None, [*entry.warnings, entry.failure]):
            say("warning", message)
    session = Session(sheet, given.seed is not None, run_tool)
    session.path = given.with_ or ""
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        return _answer_lines(session)
    from gmcalc.cli.prompt.terminal import converse

    return converse(session)


def _answer_lines(session: Session) -> int:
    """Return the worst of the lines' statuses."""
    statuses = []
    for number, line in enumerate(_lines(), 1):
        statuses.append(exit_status(partial(session.answer, line), f"line {number}"))
        if session.has_ended or statuses[-1] == INTERRUPTED:
            break
    if not statuses:
        raise UsageError(
            "no command or lines were given. Usage: gmcalc COMMAND …; see gmcalc --help"
        )
    return max(statuses)


def _lines() -> Iterator[str]:
    with closing(Stream(None)) as stream:
        while (chunk := stream.next_chunk(b"", limits.SAMPLE_BYTES, limits.CHUNK_ROWS)) is not None:
            yield from map(decoded, chunk.splitlines())
