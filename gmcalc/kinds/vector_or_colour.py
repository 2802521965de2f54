"""The kind of an expression's name that goes straight into a command, as a colour."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from gmcalc.kinds.colours import COLOUR, channel_order
from gmcalc.kinds.kind import Spelling, reordering
from gmcalc.kinds.numeric import VectorKind
from gmcalc.parsing import Misspelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class VectorOrColour(VectorKind):
    """For an expression, where numbers keep their usual meaning."""

    def parse(self, text: str, spelling: Spelling) -> Any:
        if text.strip().isdigit():  # which may be hex, as well as an index
            return COLOUR.read(text, spelling)
        try:
            return super().parse(text, spelling)
        except Misspelled:
            return COLOUR.read(text, spelling)

    def assembler(self, axes: Sequence[str], is_listed: bool) -> Callable[[Sequence[Any]], Any]:
        order = channel_order(axes)
        return reordering(self.assemble, order) if order else self.assemble
