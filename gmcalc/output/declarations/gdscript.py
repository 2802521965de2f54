"""GDScript."""

from __future__ import annotations

from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.engines import GODOT_SCRIPT
from gmcalc.output.declarations.language import Language, array_text


class GDScript(Language):
    name = "gdscript"
    reserved = "PI TAU INF NAN OK FAILED AABB RID OS IP JSON _"
    float_suffix = ""
    native_types = (GODOT_SCRIPT,)

    def line(self, name: str, declaration: Declaration) -> str:
        head, items = f"const {name} = ", self.literals(declaration)
        return array_text(head + "[", items, "]") if declaration.is_array else head + items[0]
