"""The sheet for output that needs every row before it can start: declarations and plots."""

from __future__ import annotations

from gmcalc.batch import limits
from gmcalc.batch.sheets import Answer, Sheet
from gmcalc.core.errors import InputError


class Gathering(Sheet):
    def __init__(self, size: int) -> None:
        """`size` is that of the vectors in a row which could not be worked out."""
        self.size = size
        self.answers: list[Answer] = []

    def item(self, answer: Answer) -> Answer:
        answer.record = None  # rows may be long, and only their results are wanted
        answer.size = answer.size or self.size
        return answer

    def take(self, items: list[Answer]) -> None:
        self.answers += items
        if len(self.answers) > limits.MOST_ROWS_IN_MEMORY:
            raise InputError(
                "declarations and plots are held in memory, and take 1,000,000 rows at most"
            )
