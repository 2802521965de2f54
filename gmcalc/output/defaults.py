"""What the text of `--default` is, where a format tells numbers from text."""

import math


def default_numbers(text: str) -> list[float]:
    """Return its number, or its vector's components. Return nothing if it is text."""
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        return []
    return numbers if all(map(math.isfinite, numbers)) else []
