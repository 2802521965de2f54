"""GDScript."""

from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.engines import GODOT_SCRIPT
from gmcalc.output.declarations.language import Language, array_text

SPELLINGS = {"-9223372036854775808": "-9223372036854775807 - 1"}


class GDScript(Language):
    name = "gdscript"
    reserved = "PI TAU INF NAN OK FAILED AABB RID OS IP JSON _"
    float_suffix = ""
    wide_integers = ("int64",)
    spellings = SPELLINGS
    native_types = (GODOT_SCRIPT,)

    def line(self, name: str, declaration: Declaration) -> str:
        head, items = f"const {name} = ", self.literals(declaration)
        return array_text(head + "[", items, "]") if declaration.is_array else head + items[0]
