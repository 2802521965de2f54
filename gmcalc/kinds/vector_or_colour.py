"""The kind of an expression's name that goes straight into a command, as a colour."""

from __future__ import annotations

from gmcalc.kinds.colours import COLOUR
from gmcalc.kinds.kind import Spelling
from gmcalc.kinds.numeric import VectorKind
from gmcalc.parsing import Misspelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class VectorOrColour(VectorKind):
    """For an expression, where numbers keep their usual meaning."""

    def parse(self, text: str, spelling: Spelling) -> Any:
        try:
            return super().parse(text, spelling)
        except Misspelled:
            return COLOUR.read(text, spelling)
