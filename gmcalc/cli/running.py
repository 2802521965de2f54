"""Handing a request to its calculation or its tool."""

from collections.abc import Callable, Sequence

from gmcalc.cli import calculate, completions
from gmcalc.cli.words import Request


def run_request(request: Request, run_words: Callable[[Sequence[str]], int]) -> int:
    """Run a subcommand. Tools that are slow to load are imported only here.

    The prompt hands a line such as `help lerp` back to the entry point, as `run_words`.
    """
    match request.subcommand.name:
        case "bake":
            from gmcalc.cli.bake import run
        case "list":
            from gmcalc.cli.help import show_list as run
        case "prompt":
            from gmcalc.cli.prompt.running import run as run_prompt

            return run_prompt(request, run_words)
        case "completions":
            return completions.run(request)
        case _:
            return calculate.run(request)
    return run(request)
