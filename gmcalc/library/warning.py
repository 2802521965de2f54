"""The class of the warnings that the library gives."""

from __future__ import annotations


class InputWarning(UserWarning):
    """Input that has an answer, but perhaps not the one that was meant."""
