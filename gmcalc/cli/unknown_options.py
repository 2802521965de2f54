"""The error for an option that a command lacks, with what may have been meant."""

from __future__ import annotations

from gmcalc.core.errors import InputError, listed, quoted, suggestion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.cli.options import Subcommand


def no_such_option(subcommand: Subcommand, word: str) -> InputError:
    advice = (
        f" See gmcalc {subcommand.name} --help, or put -- before an operand that starts with -."
    )
    name = word.lstrip("-").partition("=")[0].replace("-", "_").upper()
    if subcommand.command and name in (usage := subcommand.usage).split():
        return InputError(f"{name} is an operand, not an option. Usage: gmcalc {usage}")
    meant = _ways_to_say(subcommand, name.lower())
    long_flags = [flag for flag in subcommand.by_flag if flag.startswith("--")]
    hint = (
        f" Did you mean {listed(meant)}?"
        if meant
        else suggestion(name.replace("_", "-"), long_flags)
    )
    hint = hint or advice
    return InputError(f"{subcommand.name} has no option {quoted(word)}.{hint}")


def _ways_to_say(subcommand: Subcommand, name: str) -> list[str]:
    """For an option that is really another's value, or a field."""
    ways = [f"{each.flags[-1]} {name}" for each in subcommand.options if name in each.choices]
    if subcommand.command and any(field.name == name for field in subcommand.command.fields):
        ways += f"-f {name}", f"--want {name}=VALUE"
    return ways
