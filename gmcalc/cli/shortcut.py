"""The entry point of the `gmcalc` script. It runs a well-formed command without Typer.

Importing Typer takes fourteen times as long as starting Python. So this module, and all that a
plain call imports, load nothing heavy until it is needed.
"""

from collections.abc import Sequence

from gmcalc.cli.guesses.rewriting import with_command
from gmcalc.cli.options import calculator_named
from gmcalc.cli.outcomes import exit_status
from gmcalc.cli.running import run_request
from gmcalc.cli.tools import TOOLS
from gmcalc.cli.words import well_formed_request


def main(words: Sequence[str]) -> int:
    return exit_status(lambda: _run(with_command(words)))


def _run(words: Sequence[str]) -> int:
    subcommand = (calculator_named(words[0]) or TOOLS.get(words[0])) if words else None
    request = subcommand and well_formed_request(subcommand, words[1:])
    if request and "help" not in request.options:
        return run_request(request, main)
    return typer_main(words)


def typer_main(words: Sequence[str]) -> int:
    from gmcalc.cli import app

    return app.main(words)
