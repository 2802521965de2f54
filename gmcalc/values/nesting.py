"""Taking apart a value that is made of nested tuples, and putting it together again."""

from collections.abc import Iterator
from typing import Any


def leaves(value: Any) -> list[Any]:
    """Return the numbers, texts or arrays in a value, flattening nested tuples."""
    if isinstance(value, tuple):
        return [leaf for part in value for leaf in leaves(part)]
    return [value]


def rebuilt(like: Any, new_leaves: Iterator[Any]) -> Any:
    """Return a value that has the structure of `like` and the given leaves."""
    if isinstance(like, tuple):
        return tuple.__new__(type(like), [rebuilt(part, new_leaves) for part in like])
    return next(new_leaves)
