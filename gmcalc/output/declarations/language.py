"""What all the languages share, and the writer that uses them."""

import os
from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase

from gmcalc.core.errors import InputError
from gmcalc.core.settings import is_integer_type
from gmcalc.output.declarations.constants import WIDE_INTEGERS, Declaration, declare
from gmcalc.output.declarations.native import NativeTypes, grouped
from gmcalc.output.escaping import json_escaped
from gmcalc.output.numbers import whole_text
from gmcalc.output.writer import Collector, Printout, Writer

LINE_WIDTH = 100
INDENT = "    "


def _with_include_guard(lines: list[str], names: Sequence[str], path: str) -> list[str]:
    """Add an include guard. It names the first constant, as two files may share a name."""
    title = " ".join(["GMCALC", os.path.basename(path), *names[:1]])
    words = "".join(char if char.isascii() and char.isalnum() else " " for char in title).split()
    guard = "_".join(words).upper()
    while guard in names:
        guard += "_GUARD"
    return [f"#ifndef {guard}", f"#define {guard}", "", *lines, "", "#endif"]


class Language:
    """A language turns declarations into source text. `languages.py` lists them all."""

    name = ""
    reserved = ""  # These upper-case names are errors, or would change its behaviour.
    # Each engine's headers define these names. A * stands for any ending.
    engine_macros: Mapping[str, str] = {}
    is_typed = False  # A number must fit its type, even without --type.
    float_suffix: str | None = None  # Unless this is None, a float always has a point or exponent.
    double_suffix = ""
    integer_suffixes: Mapping[str, str] = {}
    wide_integers: tuple[str, ...] = WIDE_INTEGERS  # It has these integers of over 32 bits.
    spellings: Mapping[str, str] = {}  # These replace literals that it would not understand.
    constructor = "{}({})"
    native_types: tuple[NativeTypes, ...] = ()
    headers: tuple[str, ...] = ()  # Files with these extensions get an include guard.

    def line(self, name: str, declaration: Declaration) -> str:
        raise NotImplementedError

    def file(self, lines: list[str], declarations: Sequence[Declaration], path: str) -> list[str]:
        """Return the lines inside whatever the file needs around them."""
        return lines

    def is_reserved(self, name: str, path: str) -> bool:
        return name in self.reserved.split()

    def warnings(self, name: str, declaration: Declaration) -> list[str]:
        """Return any warnings about a declaration that is written all the same."""
        return []

    def types_for(self, engine: str | None) -> NativeTypes | None:
        return next((each for each in self.native_types if each.engine in (None, engine)), None)

    def in_native_type(self, declaration: Declaration) -> Declaration:
        types = self.types_for(declaration.engine)
        return types.applied(declaration) if types else declaration

    def quoted(self, text: str) -> str:
        return f'"{json_escaped(text)}"'

    def open_writer(self, printout: Printout) -> Writer:
        return DeclarationWriter(printout, self)

    def source_text(
        self, declarations: Sequence[Declaration], path: str, warn: Callable[[str], None]
    ) -> str:
        """Return the whole file. A reserved name gets a trailing `_`, and a warning."""
        named: dict[str, Declaration] = {}
        engines = {each.engine for each in declarations if each.engine in self.engine_macros}
        for declaration in declarations:
            name = declaration.name
            owners = [self.name] if self.is_reserved(name, path) else []
            owners += [str(each).title() for each in engines if self._is_macro(name, str(each))]
            if owners:
                warn(f"{name} is taken in {owners[0]}, so it is declared as {name}_")
                name += "_"
            for message in self.warnings(name, declaration):
                warn(message)
            if named.setdefault(name, declaration) is not declaration:
                raise InputError(f"{name} would be declared twice")
        lines = [self.line(name, declaration) for name, declaration in named.items()]
        lines = [*self._preamble(declarations), *self.file(lines, declarations, path)]
        if path.lower().endswith(self.headers):
            lines = _with_include_guard(lines, list(named), path)
        return "".join(line + "\n" for line in lines)

    def _is_macro(self, name: str, engine: str) -> bool:
        return any(fnmatchcase(name, macro) for macro in self.engine_macros[engine].split())

    def _preamble(self, declarations: Sequence[Declaration]) -> list[str]:
        engines = [each.engine for each in declarations if each.native_type]
        types = self.types_for(engines[0]) if engines else None
        return [types.preamble, ""] if types and types.preamble else []

    def literals(self, declaration: Declaration) -> list[str]:
        """Return a literal for each item of an array, or one for a single value."""
        items = [self.spellings.get(item, item) for item in self._scalars(declaration)]
        if not (name := declaration.native_type):
            return items
        values = grouped(items, declaration.width)
        return [self.constructor.format(name, ", ".join(parts)) for parts in values]

    def _scalars(self, declaration: Declaration) -> list[str]:
        element = declaration.element
        if element == "text":
            return list(map(self.quoted, declaration.values))
        if element == "truth":
            return ["true" if value else "false" for value in declaration.values]
        if element in WIDE_INTEGERS and element not in self.wide_integers:
            raise InputError(
                f"{declaration.name}: {self.name} has no integer type that holds "
                f"{whole_text(max(declaration.values, key=abs))}: split it into parts of 32 bits, "
                "or say --type double to round it"
            )
        is_typed = self.is_typed or bool(declaration.native_type)
        if self.float_suffix is not None:
            declaration.check_floats(is_typed)
        numerals = declaration.numerals(is_typed)
        if self.float_suffix is None or is_integer_type(element):
            return [numeral + self.integer_suffixes.get(element, "") for numeral in numerals]
        suffix = self.float_suffix if element == "float" else self.double_suffix
        return [text + (".0" if text.lstrip("-").isdigit() else "") + suffix for text in numerals]


class Variables(Language):
    """In these languages, every value is a string of words."""

    def quoted(self, text: str) -> str:
        return text

    def words(self, declaration: Declaration) -> str:
        text = " ".join(self.literals(declaration))
        if "\0" in text:
            raise InputError(f"{declaration.name} holds a NUL character, which no variable can")
        return text


class DeclarationWriter(Collector):
    def __init__(self, printout: Printout, language: Language) -> None:
        super().__init__(printout)
        self._language = language

    def finish(self) -> None:
        self.refuse_gaps()
        printout = self.printout
        makes_arrays = printout.form.is_batch and not printout.form.is_one_row
        columns = zip(self.output_columns, self.results, self.sizes, strict=True)
        plain = [declare(*each, self.settings, makes_arrays) for each in columns]
        declarations = [self._language.in_native_type(each) for each in plain]
        text = self._language.source_text(declarations, self.settings.output or "", printout.warn)
        printout.destination.write_text(text)


def array_text(head: str, items: list[str], tail: str, last_comma: bool = True) -> str:
    """Return the array on one line if it fits, or else wrapped over several."""
    if len(line := head + ", ".join(items) + tail) <= LINE_WIDTH:
        return line
    lines = [head, INDENT]
    for item in items:
        if len(lines[-1]) + len(item) >= LINE_WIDTH - len(INDENT) and lines[-1] != INDENT:
            lines.append(INDENT)
        lines[-1] += item + ", "
    if not last_comma:
        lines[-1] = lines[-1].removesuffix(", ")
    return "\n".join([*map(str.rstrip, lines), tail])
