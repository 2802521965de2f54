"""A worksheet as one JSON object."""

from collections.abc import Sequence

from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.language import Language


class Json(Language):
    name = "json"

    def line(self, name: str, declaration: Declaration) -> str:
        items = ", ".join(self.literals(declaration))
        return f'"{name}": [{items}]' if declaration.is_array else f'"{name}": {items}'

    def file(self, lines: list[str], declarations: Sequence[Declaration], path: str) -> list[str]:
        return ["{" + ", ".join(lines) + "}"]
