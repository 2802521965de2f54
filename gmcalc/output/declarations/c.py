"""C and C++: a #define for a value, and a static array for several."""

from collections.abc import Sequence

from gmcalc.core.settings import is_integer_type
from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.engines import UNREAL, UNREAL_MACROS
from gmcalc.output.declarations.language import Language, array_text

TYPES = {"text": "char *const", "truth": "int", "float": "float", "double": "double"}
SPELLINGS = {
    "true": "1",
    "false": "0",
    "-2147483648": "-2147483647 - 1",
    "-9223372036854775808LL": "-9223372036854775807LL - 1",
}
INTEGER_SUFFIXES = {"uint32": "u", "int64": "LL", "uint64": "ULL"}
# Headers that many games include define these names, which a constant could also have.
SYSTEM_NAMES = {
    "windows.h": "ABSOLUTE ALTERNATE BITMAP BOOL BYTE CALLBACK CHAR CONST DELETE DIFFERENCE DOUBLE "
    "DWORD ERROR FALSE FAR FLOAT HANDLE IGNORE IN INFINITE INPUT INT LONG MAXBYTE MAXCHAR MAXLONG "
    "MAXSHORT MAXWORD MAX_PATH MSG NEAR NO_ERROR OPAQUE OPTIONAL OUT PATTERN POINT POINTS RECT "
    "RELATIVE RGB SHORT SIZE STRICT TRANSPARENT TRUE UINT VOID WAIT_TIMEOUT WHEEL_DELTA WINDING "
    "WORD",
    "sys/param.h": "DEV_BSIZE HZ MAX MAXHOSTNAMELEN MAXPATHLEN MAX_INPUT MIN NAME_MAX NBBY "
    "NGROUPS NODEV NOFILE PATH_MAX",
}
ENGINE_MACROS = {"unreal": UNREAL_MACROS}


class C(Language):
    name = "c"
    reserved = "NULL EOF NAN INFINITY FILE SIZE_MAX INT_MAX INT_MIN RAND_MAX BUFSIZ I"
    engine_macros = ENGINE_MACROS
    is_typed = True
    float_suffix = "f"
    integer_suffixes = INTEGER_SUFFIXES
    wide_integers = ("int64", "uint64")
    spellings = SPELLINGS
    native_types = (UNREAL,)
    headers = (".h", ".hpp", ".hh", ".hxx")

    def line(self, name: str, declaration: Declaration) -> str:
        items = self.literals(declaration)
        native = declaration.native_type
        if declaration.is_array:
            element = native or TYPES.get(declaration.element, declaration.element + "_t")
            return array_text(f"static const {element} {name}[{len(items)}] = {{", items, "};")
        if native:
            return f"static const {native} {name} = {items[0]};"
        value = f"({items[0]})" if items[0].startswith("-") else items[0]
        return f"#define {name} {value}"

    def file(self, lines: list[str], declarations: Sequence[Declaration], path: str) -> list[str]:
        arrays = [each for each in declarations if each.is_array and not each.native_type]
        if any(is_integer_type(each.element) for each in arrays):
            return ["#include <stdint.h>", "", *lines]
        return lines

    def is_reserved(self, name: str, path: str) -> bool:
        from_stdint = name.lstrip("U").startswith("INT") and name.endswith(("_MAX", "_MIN", "_C"))
        return from_stdint or name.startswith("__") or super().is_reserved(name, path)

    def warnings(self, name: str, declaration: Declaration) -> list[str]:
        headers = [header for header, names in SYSTEM_NAMES.items() if name in names.split()]
        clash = f"{name} is also defined by {' and '.join(headers)}; choose another name"
        return [clash] if headers else []

    def quoted(self, text: str) -> str:
        return '"' + "".join(map(_character, text.encode(errors="surrogateescape"))) + '"'


def _character(byte: int) -> str:
    if byte in b'"\\?':  # A ? could start a trigraph.
        return "\\" + chr(byte)
    # A following digit can't extend a three-digit octal escape.
    return chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}"
