"""C#: a static class, named after the file."""

import os
from collections.abc import Sequence

from gmcalc.core.errors import InputError
from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.engines import GODOT_CSHARP, UNITY
from gmcalc.output.declarations.language import INDENT, Language, array_text

TYPES = {
    "int8": "sbyte",
    "uint8": "byte",
    "int16": "short",
    "uint16": "ushort",
    "int32": "int",
    "uint32": "uint",
    "int64": "long",
    "uint64": "ulong",
    "text": "string",
    "truth": "bool",
}
INTEGER_SUFFIXES = {"uint32": "u", "int64": "L", "uint64": "UL"}


class CSharp(Language):
    name = "csharp"
    is_typed = True
    float_suffix = "f"
    integer_suffixes = INTEGER_SUFFIXES
    wide_integers = ("int64", "uint64")
    constructor = "new {}({})"
    native_types = (UNITY, GODOT_CSHARP)

    def line(self, name: str, declaration: Declaration) -> str:
        items = self.literals(declaration)
        element = declaration.native_type or TYPES.get(declaration.element, declaration.element)
        if declaration.is_array:
            return array_text(f"public static readonly {element}[] {name} = {{", items, "};")
        if declaration.native_type:  # A struct can't be const.
            return f"public static readonly {element} {name} = {items[0]};"
        return f"public const {element} {name} = {items[0]};"

    def file(self, lines: list[str], declarations: Sequence[Declaration], path: str) -> list[str]:
        used = {each.native_type for each in declarations if each.native_type}
        if used and (name := _class_name(path)) in {*used, "UnityEngine", "Godot"}:
            raise InputError(f"a class {name} would hide the engine's: give the file another name")
        members = [INDENT + line.replace("\n", "\n" + INDENT) for line in lines]
        return [f"public static class {_class_name(path)}", "{", *members, "}"]

    def is_reserved(self, name: str, path: str) -> bool:
        return name == _class_name(path)


def _class_name(path: str) -> str:
    stem = os.path.basename(path).partition(".")[0] if path.lower().endswith(".cs") else ""
    name = "".join(char if char.isascii() and char.isalnum() else "_" for char in stem) or "Baked"
    if name[0].isdigit():
        return "_" + name
    # Every keyword is all in lower case, and @ makes any word a name.
    return "@" + name if name.isalpha() and name.islower() else name
