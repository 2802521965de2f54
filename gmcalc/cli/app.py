"""The Typer application. It builds each subcommand only when that is asked for."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from gmcalc import __version__
from gmcalc.cli.function_index import FUNCTION_PAGES
from gmcalc.cli.guesses.hints import no_such_command
from gmcalc.cli.guesses.rewriting import with_command
from gmcalc.cli.help import show_help, show_help_on
from gmcalc.cli.options import Subcommand
from gmcalc.cli.outcomes import exit_status
from gmcalc.cli.running import run_request
from gmcalc.cli.tools import NAMES, subcommand_named
from gmcalc.cli.words import Request, request_of, split
from gmcalc.output.files import Destination

HELP_WORDS = ("-h", "--help", "help")


class Subcommands(TyperGroup):
    def main(self, *args: Any, **options: Any) -> Any:
        # An operand such as 2*3 is not a file pattern.
        options["windows_expand_args"] = False
        return super().main(*args, **options)

    def list_commands(self, ctx: Any) -> list[str]:
        return list(NAMES)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        subcommand = subcommand_named(cmd_name)
        return subcommand and _typer_command(subcommand)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Only the first word can be one of gmcalc's own options."""
        if args[:1] == ["--version"]:
            return super().parse_args(ctx, args[:1])
        if args and args[0] in HELP_WORDS:
            return super().parse_args(ctx, [f"--about={args[1]}"] if args[1:] else ["--help"])
        return super().parse_args(ctx, ["--", *with_command(args)])

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in NAMES:
            raise no_such_command(args)
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        invoke = super().invoke
        raise typer.Exit(exit_status(lambda: invoke(ctx) or 0))


app = typer.Typer(cls=Subcommands, add_completion=False, add_help_option=False)


@app.callback(invoke_without_command=True, add_help_option=False)
def _without_command(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version")] = False,
    asks_for_help: Annotated[bool, typer.Option("-h", "--help")] = False,
    about: Annotated[str, typer.Option("--about")] = "",
) -> int:
    if ctx.invoked_subcommand:
        return 0
    if version:
        Destination(None).write_text(f"gmcalc {__version__}\n")
        return 0
    return show_help_on(about) if about else show_help(None)


def main(words: Sequence[str]) -> int:
    command = typer.main.get_command(app)
    status: int = command.main(list(words), prog_name="gmcalc", standalone_mode=False)
    return status


def _typer_command(subcommand: Subcommand) -> Any:
    class NegativeOperands(TyperCommand):
        def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
            # Typer would read -5 as an option, and -pi as -p i.
            request_of(subcommand, args)  # This gives the errors, so both entry points agree.
            options, operands = split(subcommand, args)
            flags = [flag if text is None else f"{flag}={text}" for flag, text in options.items()]
            return super().parse_args(ctx, [*flags, "--", *operands])

    single = typer.Typer(add_completion=False)
    declare = single.command(subcommand.name, cls=NegativeOperands, add_help_option=False)
    declare(_callback(subcommand))
    return typer.main.get_command(single)


def _callback(subcommand: Subcommand) -> Callable[..., int]:
    def run(operands: list[str] | None, **values: str | bool | None) -> int:
        given: dict[str, str | bool] = {
            name.removeprefix("option_"): value
            for name, value in values.items()
            if value is not None and value is not False
        }
        if "help" not in given:
            return run_request(Request(subcommand, operands or [], given), main)
        is_function = subcommand.name == "calc" and operands and operands[0] in FUNCTION_PAGES
        return show_help_on(operands[0]) if operands and is_function else show_help(subcommand)

    def parameter(name: str, annotation: object, default: object) -> inspect.Parameter:
        return inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
        )

    # Values stay text here, so that both entry points parse them with the same code.
    parameters = [parameter("operands", Annotated[list[str] | None, typer.Argument()], None)]
    for option in subcommand.options:
        type_, default = (str | None, None) if option.value else (bool, False)
        declared = typer.Option(*option.flags, help=option.summary, metavar=option.value or None)
        annotation = Annotated[type_, declared]  # type: ignore[valid-type]
        parameters.append(parameter(f"option_{option.name}", annotation, default))
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run
