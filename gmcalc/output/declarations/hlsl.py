"""HLSL. Without `static`, a global would be a uniform, which ignores its value."""

from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.engines import UNITY_SHADER_MACROS
from gmcalc.output.declarations.language import array_text
from gmcalc.output.declarations.shader import SCALARS, Shader, vector_types

ENGINE_MACROS = {"unity": UNITY_SHADER_MACROS}


class Hlsl(Shader):
    name = "hlsl"
    # Four keywords are the same in any letter case, and the types are left from DirectX 8.
    reserved = (
        "NULL ASM DECL PASS TECHNIQUE "
        "DWORD FLOAT VECTOR MATRIX STRING TEXTURE PIXELSHADER VERTEXSHADER"
    )
    engine_macros = ENGINE_MACROS
    double_suffix = "L"
    headers = (".hlsl", ".hlsli", ".fxh", ".cginc", ".ush")
    native_types = (vector_types({scalar: scalar for scalar in SCALARS.values()}),)

    def line(self, name: str, declaration: Declaration) -> str:
        items, head = self.literals(declaration), f"static const {self.type_name(declaration)}"
        if declaration.is_array:
            return array_text(f"{head} {name}[{len(items)}] = {{", items, "};")
        return f"{head} {name} = {items[0]};"
