"""GLSL, with no #version, since that belongs to the shader that takes the constants in."""

from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.language import array_text
from gmcalc.output.declarations.shader import Shader, vector_types

VECTORS = {"float": "vec", "double": "dvec", "int": "ivec", "uint": "uvec"}


class Glsl(Shader):
    name = "glsl"
    reserved = "VULKAN"
    double_suffix = "lf"
    headers = (".glsl",)
    native_types = (vector_types(VECTORS),)

    def line(self, name: str, declaration: Declaration) -> str:
        items, element = self.literals(declaration), self.type_name(declaration)
        if declaration.is_array:
            head = f"const {element} {name}[{len(items)}] = {element}[]("
            return array_text(head, items, ");", last_comma=False)
        return f"const {element} {name} = {items[0]};"

    def is_reserved(self, name: str, path: str) -> bool:
        return name.startswith("GL_") or super().is_reserved(name, path)
