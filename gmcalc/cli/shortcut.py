"""The entry point of the `gmcalc` script. It runs a well-formed command without Typer.

Importing Typer takes fourteen times as long as starting Python. So this module, and all that a
plain call imports, load nothing heavy until it is needed.
"""

from collections.abc import Sequence

from gmcalc.cli.guesses.rewriting import with_command
from gmcalc.cli.outcomes import exit_status
from gmcalc.cli.running import run_request
from gmcalc.cli.tools import subcommand_named
from gmcalc.cli.words import request_of


def main(words: Sequence[str]) -> int:
    return exit_status(lambda: _run(with_command(words)))


def _run(words: Sequence[str]) -> int:
    subcommand = subcommand_named(words[0])
    request = subcommand and request_of(subcommand, words[1:])
    if request and "help" not in request.options:
        return run_request(request, main)
    return typer_main(words)


def typer_main(words: Sequence[str]) -> int:
    from gmcalc.cli import app

    return app.main(words)
