"""The Typer app. It only turns words into a `Request`; `main` runs it and owns the exit status."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from gmcalc.cli.commands import Command
from gmcalc.cli.words import Request, no_such_option, split
from gmcalc.core.errors import InputError, printable


def read_request(command: Command, words: Sequence[str]) -> Request:
    """Only the named command is built: all of them would take longer than Typer's import."""

    class NegativeOperands(TyperCommand):
        def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
            # Typer would read -5 as an option, and -pi as -p i.
            options, operands = split(command, args)
            flags = [
                flag if value is None else f"{flag}={value}" for flag, value in options.items()
            ]
            return super().parse_args(ctx, [*flags, "--", *operands])

    app = typer.Typer(add_completion=False)
    app.command(command.name, cls=NegativeOperands, add_help_option=False)(_callback(command))
    try:
        request: Request | int = typer.main.get_command(app).main(
            list(words), prog_name=f"gmcalc {command.name}", standalone_mode=False
        )
    except typer.TyperException as error:
        flag = getattr(error, "option_name", None)
        if flag and flag not in command.by_flag:
            raise no_such_option(command, flag) from None
        raise InputError(printable(str(error))) from None
    if isinstance(request, int):  # how Typer reports Ctrl-C
        raise KeyboardInterrupt
    return request


def _callback(command: Command) -> Callable[..., Request]:
    def request(operands: list[str] | None, **values: str | bool | None) -> Request:
        given: dict[str, str | bool] = {
            name.removeprefix("option_"): value
            for name, value in values.items()
            if value is not None and value is not False
        }
        return Request(command, operands or [], given)

    def parameter(name: str, annotation: object, default: object) -> inspect.Parameter:
        return inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
        )

    # Values stay text here, so that both front doors read them with the same code.
    parameters = [parameter("operands", Annotated[list[str] | None, typer.Argument()], None)]
    for option in command.options:
        sort, default = (str | None, None) if option.value else (bool, False)
        annotation = Annotated[sort, typer.Option(*option.flags)]  # type: ignore[valid-type]
        parameters.append(parameter(f"option_{option.name}", annotation, default))
    request.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    request.__annotations__ = {each.name: each.annotation for each in parameters}
    return request
