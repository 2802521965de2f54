"""Sharing words out among operands. `distance 0 0 3 4` means `distance 0,0 3,4`."""

from collections.abc import Iterator, Sequence

from gmcalc.commands.command import Command, Parameter
from gmcalc.core.errors import InputError, MissingWordError, UsageError, listed, quoted
from gmcalc.plan.plan import LIST_ENDING, origin_of
from gmcalc.types.numerals import is_number


def flat_counts(command: Command, words: Sequence[str]) -> Sequence[int]:
    """Return how many words each operand takes. Raise unless there is exactly one way."""
    operands = command.operands
    ways = list(_ways(operands, words, 0)) if len(words) <= 4 * len(operands) else []
    if len(ways) == 1:
        return ways[0]
    if ways:
        raise InputError(
            f"{len(words)} numbers fit {command.usage()} in more than one way: "
            "join each vector's components with commas"
        )
    found = quoted(" ".join(words))
    other_cause = "vectors of different sizes"
    if not any(operand.type.shares_size for operand in operands):
        other_cause = "a value with spaces that needs quotes"
    raise UsageError(
        f"too many operands, or {other_cause}: {found}. Usage: gmcalc {command.usage()}"
    )


def _ways(operands: Sequence[Parameter], words: Sequence[str], size: int) -> Iterator[list[int]]:
    """Yield each way of giving every operand one word, or a flat vector of the shared size."""
    if not operands or not words:
        if not operands and not words:
            yield []
        return
    type_ = operands[0].type
    sizes = type_.flat_sizes(size)
    counts = [count for count in sizes if not (size and type_.shares_size and count != size)]
    if not sizes or (type_.or_number and not size) or not is_number(words[0]):
        counts.append(1)
    for count in counts:
        if count == 1 or (count <= len(words) and all(map(_is_single, words[:count]))):
            shared = count if count > 1 and type_.shares_size else size
            for rest in _ways(operands[1:], words[count:], shared):
                yield [count, *rest]


def _is_single(word: str) -> bool:
    return is_number(word) or (
        bool(origin_of(word)) and "," not in word and not word.endswith(LIST_ENDING)
    )


def share_out(command: Command, words: Sequence[str]) -> list[Sequence[str]]:
    """Return the words of each operand."""
    operands = command.operands
    singles = len(command.single_operands)
    if len(words) < singles:
        missing = listed([operand.label for operand in operands[len(words) : singles]], "and")
        raise MissingWordError(f"missing {missing}. Usage: gmcalc {command.usage()}")
    if command.repeated:
        command.check_repeats(len(words) - singles)
        return [*[[word] for word in words[:singles]], words[singles:]]
    if len(words) == len(operands):
        return [[word] for word in words]

    remaining = iter(words)
    return [[next(remaining) for _ in range(count)] for count in flat_counts(command, words)]
