"""Declarations in the syntax of C, C#, GDScript, make, the shell and JSON."""

from __future__ import annotations

import os

from gmcalc.core.errors import InputError
from gmcalc.output.styles import json_escaped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gmcalc.output.declarations import Declaration

LINE_WIDTH = 100
INDENT = "    "
CSHARP_TYPES = {
    "int8": "sbyte",
    "uint8": "byte",
    "int16": "short",
    "uint16": "ushort",
    "int32": "int",
    "uint32": "uint",
    "text": "string",
    "truth": "bool",
}
# Upper-case names that a target refuses, or that would change how it behaves.
RESERVED = {
    "c": "NULL EOF NAN INFINITY FILE SIZE_MAX INT_MAX INT_MIN RAND_MAX BUFSIZ I",
    "gdscript": "PI TAU INF NAN OK FAILED AABB RID OS IP JSON _",
    "make": "SHELL MAKE MAKEFLAGS MAKELEVEL MAKEFILES MAKECMDGOALS MFLAGS VPATH CURDIR PATH",
    "env": "PATH IFS HOME PWD ENV PS1 PS2 PS4 OPTIND LINENO RANDOM SECONDS PPID UID EUID GROUPS "
    "BASHOPTS BASHPID SHELLOPTS _",
}
EMPTY_IN_MAKE = "$(if ,,)"


def source_text(
    declarations: Sequence[Declaration],
    language: str,
    path: str | None,
    warn: Callable[[str], None],
) -> str:
    """The whole file. A reserved name gets a trailing `_`, and a warning."""
    holder = _class_name(path) if language == "csharp" else ""
    named: dict[str, Declaration] = {}
    for declaration in declarations:
        name = declaration.name
        if name == holder or _is_reserved(name, language):
            warn(f"{name} is taken in {language}, so it is declared as {name}_")
            name += "_"
        if named.setdefault(name, declaration) is not declaration:
            raise InputError(f"{name} would be declared twice")
    lines = [WRITERS[language](name, declaration) for name, declaration in named.items()]
    if language == "c" and any("int" in each.element and each.is_array for each in declarations):
        lines.insert(0, "#include <stdint.h>\n")
    if language == "csharp":
        members = [INDENT + line.replace("\n", "\n" + INDENT) for line in lines]
        lines = [f"public static class {holder}", "{", *members, "}"]
    if language in ("json", "jsonl"):
        lines = ["{" + ", ".join(lines) + "}"]
    return "".join(line + "\n" for line in lines)


def _is_reserved(name: str, language: str) -> bool:
    from_stdint = name.lstrip("U").startswith("INT") and name.endswith(("_MAX", "_MIN", "_C"))
    in_c = language == "c" and (from_stdint or name.startswith("__"))
    return in_c or name in RESERVED.get(language, "").split()


def _class_name(path: str | None) -> str:
    stem = os.path.basename(path).partition(".")[0] if path and path.lower().endswith(".cs") else ""
    name = "".join(char if char.isascii() and char.isalnum() else "_" for char in stem) or "Baked"
    # Every keyword is all in lower case, and @ makes any word a name.
    return "_" + name if name[0].isdigit() else "@" * (name.isalpha() and name.islower()) + name


def _literals(
    declaration: Declaration, quote: Callable[[str], str], typed: bool, suffix: str | None
) -> list[str]:
    """With a `suffix`, even an empty one, a float is written so that it is no integer."""
    if declaration.element == "text":
        return [quote(value) for value in declaration.values]
    if declaration.element == "truth":
        return ["true" if value else "false" for value in declaration.values]
    numerals = declaration.numerals(typed)
    if suffix is None or "int" in declaration.element:
        return [numeral + "u" * (typed and declaration.element == "uint32") for numeral in numerals]
    suffix = suffix if declaration.element == "float" else ""
    return [numeral + ".0" * numeral.lstrip("-").isdigit() + suffix for numeral in numerals]


def _array(head: str, items: list[str], tail: str) -> str:
    """On one line if that fits, else filled over several."""
    if len(line := head + ", ".join(items) + tail) <= LINE_WIDTH:
        return line
    lines = [head, INDENT]
    for item in items:
        if len(lines[-1]) + len(item) >= LINE_WIDTH - len(INDENT) and lines[-1] != INDENT:
            lines.append(INDENT)
        lines[-1] += item + ", "
    return "\n".join([*map(str.rstrip, lines), tail])


def _c(name: str, declaration: Declaration) -> str:
    spelled = {"true": "1", "false": "0", "-2147483648": "-2147483647 - 1"}
    items = [spelled.get(item, item) for item in _literals(declaration, _c_string, True, "f")]
    element = declaration.element
    if declaration.is_array:
        types = {"text": "char *const", "truth": "int", "float": "float", "double": "double"}
        head = f"static const {types.get(element, element + '_t')} {name}[{len(items)}] = {{"
        return _array(head, items, "};")
    return f"#define {name} ({items[0]})" if items[0][0] == "-" else f"#define {name} {items[0]}"


def _c_string(text: str) -> str:
    """In octal, which no following digit can extend. A `?` is escaped because of trigraphs."""
    characters = (
        "\\" * (byte in b'"\\?') + chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}"
        for byte in text.encode(errors="surrogateescape")
    )
    return '"' + "".join(characters) + '"'


def _json_string(text: str) -> str:
    """C# and GDScript share JSON's escapes."""
    return f'"{json_escaped(text)}"'


def _csharp(name: str, declaration: Declaration) -> str:
    items = _literals(declaration, _json_string, True, "f")
    element = CSHARP_TYPES.get(declaration.element, declaration.element)
    if declaration.is_array:
        return _array(f"public static readonly {element}[] {name} = {{", items, "};")
    return f"public const {element} {name} = {items[0]};"


def _gdscript(name: str, declaration: Declaration) -> str:
    items = _literals(declaration, _json_string, False, "")
    head = f"const {name} = "
    return _array(head + "[", items, "]") if declaration.is_array else head + items[0]


def _json(name: str, declaration: Declaration) -> str:
    items = ", ".join(_literals(declaration, _json_string, False, None))
    return f'"{name}": [{items}]' if declaration.is_array else f'"{name}": {items}'


def _words(declaration: Declaration) -> str:
    text = " ".join(_literals(declaration, str, False, None))
    if "\0" in text:
        raise InputError(f"{declaration.name} holds a NUL character, which no variable can")
    return text


def _make(name: str, declaration: Declaration) -> str:
    # An expansion to nothing keeps make from reading a backslash or a space as its own.
    text = _words(declaration).replace("$", "$$").replace("\\", "\\" + EMPTY_IN_MAKE)
    text = text.replace("\r", "\r" + EMPTY_IN_MAKE)
    if "\n" in text:
        body = "".join(f"{EMPTY_IN_MAKE}{line}\n" for line in text.split("\n"))
        return f"define {name} :=\n{body}endef"
    return f"{name} := " + EMPTY_IN_MAKE * text[:1].isspace() + text.replace("#", "\\#")


def _env(name: str, declaration: Declaration) -> str:
    text = _words(declaration)
    if declaration.is_array or declaration.element == "text":
        text = "'" + text.replace("'", "'\\''") + "'"
    return f"{name}={text}"


WRITERS = {
    "c": _c,
    "csharp": _csharp,
    "gdscript": _gdscript,
    "make": _make,
    "env": _env,
    "json": _json,
    "jsonl": _json,
}
