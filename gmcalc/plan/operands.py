"""Which words belong to which operand."""

from __future__ import annotations

from gmcalc.core.errors import InputError, listed
from gmcalc.parsing.numbers import is_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gmcalc.commands import Command


def share_out(command: Command, words: Sequence[str]) -> list[Sequence[str]]:
    """The words of each operand."""
    operands = command.operands
    singles = len(command.single_operands)
    if len(words) < singles:
        missing = listed([operand.label for operand in operands[len(words) : singles]], "and")
        raise InputError(f"missing {missing}. Usage: gmcalc {command.usage()}")
    if command.repeated:
        command.check_repeats(len(words) - singles)
        return [*[[word] for word in words[:singles]], words[singles:]]
    if len(words) == len(operands):
        return [[word] for word in words]
    from gmcalc.plan.flat_vectors import flat_counts

    remaining = iter(words)
    return [[next(remaining) for _ in range(count)] for count in flat_counts(command, words)]


def is_equation(command: Command, words: Sequence[object]) -> bool:
    """Whether the words are one, with any NAME=VALUE after it, rather than coefficients."""
    if not command.takes_equation or not words or not all(type(word) is str for word in words):
        return False
    first, *others = map(str, words)
    is_operand = is_number(first) or (first[:1] == "@" and first[1:].isidentifier())
    has_names = all(
        word.partition("=")[0].strip().isidentifier() and "=" in word for word in others
    )
    return has_names and not is_operand and any(map(str.isalpha, first))
