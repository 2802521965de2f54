"""Mixing seeds, as SplitMix64 does. Scripts rely on seeded output, so don't change the results."""

from __future__ import annotations

import os
import zlib
from typing import Any

from gmcalc.values.numbers import Number

WORD = 2**64 - 1
GOLDEN_STEP = 0x9E3779B97F4A7C15


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def state_for(seed: Number, row: Number) -> Any:
    return mixed((mixed(_word(seed)) + (_word(row) * GOLDEN_STEP & WORD)) & WORD)


def combined(first: Number, second: Number) -> Number:
    """Return a whole number below 2^52 that is unrelated to that of any other pair."""
    number: Number = (state_for(first, second) >> 12) + 0.0
    return number


def seed_for(seed: int | None, name: str) -> int | None:
    """Return the seed of one named part of a run, which does not change with the other parts."""
    return None if seed is None else int(combined(seed, zlib.crc32(name.encode(errors="replace"))))


def _word(number: Number) -> Any:
    if isinstance(number, (float, int)):
        return int(number) & WORD
    return number.astype("int64").astype("uint64")


def mixed(word: Any) -> Any:
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9 & WORD
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB & WORD
    return word ^ (word >> 31)
