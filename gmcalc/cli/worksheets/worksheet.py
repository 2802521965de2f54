"""A worksheet: each line is parsed, run, and defined for the lines below it."""

from collections.abc import Callable

from gmcalc.cli.worksheets.lines import Calculation, LineParser, Text, Truth, Value
from gmcalc.cli.worksheets.results import LineRunner
from gmcalc.cli.worksheets.words import shell_words
from gmcalc.core.errors import InputError, quoted
from gmcalc.core.settings import Settings
from gmcalc.language.definitions import Definition, Definitions
from gmcalc.output.declarations.constants import COLOUR_TEXT, Declaration, Shape


class Worksheet:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._definitions = Definitions()
        # A line that only names a value takes that value's shape.
        self._shapes: dict[Definition, Shape | None] = {}
        self._parser = LineParser(settings, self._definitions, self._shapes)

    def run(self, text: str, warn: Callable[[str], None]) -> list[Declaration]:
        if not text.strip() or text.lstrip().startswith("#"):
            return []
        name, equals, rest = (part.strip() for part in text.partition("="))
        if not equals or not name.isidentifier() or not shell_words(rest):
            raise InputError(f"expected NAME = VALUE or NAME = COMMAND …, but found {quoted(text)}")
        name = name.upper()
        self._definitions.claim([name])
        runner = LineRunner(name, self._settings, self._definitions, self._shapes, warn)
        match line := self._parser.parse(rest):
            case Calculation():
                declarations = runner.run(line.request)
            case Value():
                declarations = self._value(runner, line)
            case Truth():
                self._definitions.values[name] = Definition(line.text)
                declarations = [
                    Declaration.of(name, "truth", [line.text == "true"], False, self._settings)
                ]
            case Text():
                declarations = [self._text(name, line)]
        self._definitions.claim(each.name for each in declarations if each.name != name)
        return declarations

    def _value(self, runner: LineRunner, line: Value) -> list[Declaration]:
        declarations = runner.run(line.request, line.shape.axes if line.shape else "")
        if runner.name not in self._definitions.unreadable:
            # Later lines read the written text, so that `pi/2` stays an angle.
            definition = self._definitions.values[runner.name] = Definition(line.text)
            if line.copy_of and line.copy_of.is_made_from_hex:
                definition.is_made_from_hex = True
        return [self._shaped(each, line.shape) for each in declarations]

    def _text(self, name: str, line: Text) -> Declaration:
        self._definitions.values[name] = Definition(line.text, is_text=True)
        declaration = Declaration.of(name, "text", [line.text], False, self._settings)
        if not line.is_colour:
            return declaration
        return self._shaped(declaration._replace(engine=line.engine), Shape(sort=COLOUR_TEXT))

    def _shaped(self, declaration: Declaration, shape: Shape | None) -> Declaration:
        if not shape or declaration.is_batch:
            return declaration
        if definition := self._definitions.values.get(declaration.name):
            self._shapes[definition] = shape
        is_whole = shape.sort == COLOUR_TEXT or len(declaration.values) == shape.size
        return declaration._replace(shape=shape) if is_whole else declaration
