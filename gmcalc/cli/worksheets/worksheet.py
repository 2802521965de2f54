"""A worksheet: each line is parsed, run, and defined for the lines below it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from functools import cache
from typing import TypeAlias

from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.cli.worksheets.functions import define_worksheet_function
from gmcalc.cli.worksheets.lines import (
    CommandLine,
    Line,
    LineParser,
    TableLine,
    Text,
    Truth,
    Value,
    assertion_request,
)
from gmcalc.cli.worksheets.overrides import Overrides
from gmcalc.cli.worksheets.results import LineRunner
from gmcalc.cli.worksheets.statements import Sort, sheet_line
from gmcalc.cli.worksheets.values import has_angle_unit
from gmcalc.core.errors import (
    CheckError,
    InputError,
    NoAnswer,
    UnknownNameError,
    failures_within,
    quoted,
    suggestion,
)
from gmcalc.core.settings import Settings
from gmcalc.language.definition import Definition, Table
from gmcalc.language.definitions import Definitions
from gmcalc.language.scope import ONLY_WORKSHEETS
from gmcalc.output.declarations.constants import COLOUR_TEXT, Declaration, Shape
from gmcalc.values.seeds import new_seed, seed_for

Warn: TypeAlias = Callable[[str], None]
Declare: TypeAlias = Callable[[Declaration, Warn], None]


class Worksheet:
    def __init__(
        self, source: WorksheetFile, settings: Settings, overrides: Overrides, bakes: bool = False
    ) -> None:
        """Unless it `bakes`, it only defines names: nothing is declared, and no rule is checked."""
        self._source, self._settings, self._overrides = source, settings, overrides
        self._bakes = bakes
        self.definitions = Definitions()
        self.definitions.table_at = cache(lambda path: source.table("table(…)", path, Settings()))
        self.replaced: dict[str, Line] = {}
        # A line that only names a value takes that value's shape.
        self._shapes: dict[Definition, Shape | None] = {}
        self._warn: Warn = lambda message: None  # This is for the current line.

    def copy(self) -> Worksheet:
        """Return a worksheet on which more lines can be tried, without any change to this one."""
        other = copy(self)
        other.definitions, other._shapes = self.definitions.copy(), dict(self._shapes)
        return other

    def run(self, warn: Warn, declare: Declare = lambda *_: None) -> None:
        """Run every line. All the rules that fail are reported, unless an error stops the run."""
        failures: list[str] = []
        for number, text in enumerate(self._source.lines, 1):
            place, warnings = f"{self._source.name}, line {number}", list[str]()
            try:
                with failures_within(place):
                    for declaration in self.run_line(text, warnings.append):
                        declare(declaration, warnings.append)
            except CheckError as failure:
                failures.append(str(failure))
            except (InputError, NoAnswer):
                if failures:  # A failed rule is the likelier cause.
                    break
                raise
            for message in warnings:
                warn(f"{place}: {message}")
        if failures:
            raise CheckError("\n  ".join(failures))

    def refuse_unused(self, names: Iterable[str]) -> None:
        """Raise at a NAME=VALUE that has replaced no line."""
        for name in (name for name in names if name.upper() not in self.replaced):
            if self.definitions.find(name):
                raise InputError(
                    f"{name} is a part of a line's result: replace what that line uses"
                )
            hint = suggestion(name, self.definitions.names())
            raise UnknownNameError(
                f"{self._source.name} has no value {quoted(name)}.{hint}", name=name
            )

    def run_line(self, text: str, warn: Warn) -> list[Declaration]:
        """Run one more line, and return what it bakes."""
        line, self._warn = sheet_line(text), warn
        if not line:
            raise InputError(f"expected NAME = VALUE or NAME = COMMAND …, but found {quoted(text)}")
        match line.sort:
            case Sort.ASSERT if self._bakes:
                self._runner("", self.definitions, True).check(assertion_request(line.body))
            case Sort.FUNCTION:
                define_worksheet_function(line.body, self.definitions)
            case Sort.VALUE | Sort.LET:
                is_baked = self._bakes and line.sort is Sort.VALUE
                return self._define(line.name.upper(), line.body, is_baked)
        return []

    def _define(self, name: str, right_side: str, is_baked: bool) -> list[Declaration]:
        definitions = self.definitions
        definitions.claim([name])
        line = self._parsed(right_side, definitions)
        if name in self._overrides:
            declarations = self._replace(name, line, is_baked)
        else:
            declarations = self._declarations(self._runner(name, definitions, is_baked), line)
        definitions.claim(each.name for each in declarations if each.name != name)
        return declarations

    def _replace(self, name: str, old_line: Line, is_baked: bool) -> list[Declaration]:
        """Define the name by its NAME=VALUE. The old line is run apart, to learn its type."""
        self.replaced[name] = old_line
        overrides, definitions, apart = self._overrides, self.definitions, self.definitions.copy()
        self._declarations(self._runner(name, apart, is_baked=False), old_line)
        runner = self._runner(name, definitions, is_baked)
        # The new value comes from the command line, so it may not open a file.
        table_at, definitions.table_at = definitions.table_at, None
        try:
            if (old := apart.values.get(name)) is None or isinstance(old, Table):
                raise InputError(
                    f"{name} is a table or has several fields, so no value can replace it"
                )
            has_range = bool(definitions.inputs)
            if varying := overrides.varying(name, old, definitions, self._settings):
                if has_range and self._bakes:  # The arrays above it would be shorter.
                    raise InputError("bake takes one range. For several, use calc with --with")
                definitions.values[name] = varying
                new_side = overrides.with_old_options(f"@{name}", old_line)
            elif (text := overrides.text_for(name, old, old_line)) is not None:
                return self._declarations(runner, Text(text))
            else:
                new_side = overrides.with_old_options(overrides.value_of(name), old_line)
            declarations = self._declarations(runner, self._parsed(new_side, definitions))
            if varying:  # Running the line has replaced it with a copy that lacks its units.
                definitions.values[name] = varying
            return declarations
        except InputError as error:
            raise error.within(overrides.as_typed(name)) from None
        finally:
            definitions.table_at = table_at

    def _parsed(self, right_side: str, definitions: Definitions) -> Line:
        return LineParser(self._settings, definitions, self._shapes).parse(right_side)

    def _runner(self, name: str, definitions: Definitions, is_baked: bool) -> LineRunner:
        seed = seed_for(self._settings.seed, name)
        settings = self._settings._replace(
            as_=name, seed=new_seed() if seed is None and definitions.inputs else seed
        )
        examples, warn = self._overrides.examples, self._warn
        return LineRunner(name, settings, definitions, self._shapes, examples, is_baked, warn)

    def _declarations(self, runner: LineRunner, line: Line) -> list[Declaration]:
        name, values = runner.name, runner.definitions.values
        match line:
            case CommandLine():
                return runner.run(line.request)
            case Value():
                return self._value(runner, line)
            case Truth():
                values[name] = Definition(line.text)
                return runner.declared("truth", line.text == "true")
            case Text():
                values[name] = Definition(line.text, is_text=True)
                declarations = runner.declared("text", line.text)
                if not line.is_colour:
                    return declarations
                self._shapes[values[name]] = shape = Shape(sort=COLOUR_TEXT)
                return [each._replace(engine=line.engine, shape=shape) for each in declarations]
            case TableLine():
                if not runner.definitions.table_at:
                    raise InputError(ONLY_WORKSHEETS)
                values[name] = self._source.table(name, line.path, line.settings)
                return []

    def _value(self, runner: LineRunner, line: Value) -> list[Declaration]:
        declarations = runner.run(line.request, line.shape.axes if line.shape else "")
        values = runner.definitions.values
        if not values[runner.name].has_text:
            if has_angle_unit(line.text):
                values[runner.name].written_unit = runner.settings.angle_unit
            return declarations
        # Later lines read the written text, so that `pi/2` stays an angle.
        definition = values[runner.name] = Definition(line.text)
        definition.is_made_from_hex = bool(line.copy_of and line.copy_of.is_made_from_hex)
        if line.copy_of and line.copy_of.column_units:
            definition.keep_units(line.copy_of.facts.units)
        if not (shape := line.shape):
            return declarations
        self._shapes[definition] = shape
        return [
            each._replace(shape=shape)
            if shape.sort == COLOUR_TEXT or len(each.values) == shape.size
            else each
            for each in declarations
        ]
