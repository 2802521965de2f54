"""What HLSL and GLSL share."""

from collections.abc import Mapping

from gmcalc.core.errors import InputError
from gmcalc.output.declarations.constants import COLOUR_TEXT, Declaration
from gmcalc.output.declarations.language import Language
from gmcalc.output.declarations.native import NativeTypes

# A shader has no integers narrower than 32 bits.
SCALARS = {
    "float": "float",
    "double": "double",
    "int8": "int",
    "int16": "int",
    "int32": "int",
    "uint8": "uint",
    "uint16": "uint",
    "uint32": "uint",
}
SPELLINGS = {"-2147483648": "-2147483647 - 1"}


class Shader(Language):
    is_typed = True
    float_suffix = ""
    integer_suffixes = dict.fromkeys(("uint8", "uint16", "uint32"), "u")
    wide_integers = ()
    spellings = SPELLINGS

    def type_name(self, declaration: Declaration) -> str:
        return declaration.native_type or SCALARS.get(declaration.element, "bool")

    def literals(self, declaration: Declaration) -> list[str]:
        if declaration.element == "text":
            raise InputError(f"{declaration.name} is text, which {self.name} can't hold")
        return super().literals(declaration)

    def is_reserved(self, name: str, path: str) -> bool:
        return name.startswith("__") or super().is_reserved(name, path)


def vector_types(stems: Mapping[str, str]) -> NativeTypes:
    """Return a shader's vector types. `stems` maps a scalar type to its vectors' name prefix."""
    names: dict[str | int, dict[str, str]] = {
        size: {element: f"{stems[scalar]}{size}" for element, scalar in SCALARS.items()}
        for size in (2, 3, 4)
    }
    names[COLOUR_TEXT] = {"float": names[4]["float"]}
    return NativeTypes(None, "", names)
