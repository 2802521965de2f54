"""Deciding whether each line of a worksheet is a command, a value, an expression or text."""

from collections.abc import Callable, Sequence

from gmcalc.cli.options import Subcommand, calculator_named
from gmcalc.cli.tools import NAMES
from gmcalc.cli.words import Request, no_such_option, split, well_formed_request
from gmcalc.cli.worksheets.results import LineRunner
from gmcalc.cli.worksheets.values import (
    check_duration,
    expression_error,
    is_broken_expression,
    refuse_date,
    refuse_digit_groups,
    written_rotation,
)
from gmcalc.cli.worksheets.words import shell_words
from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.core.settings import Settings
from gmcalc.language.definitions import Definition, Definitions
from gmcalc.output.declarations.constants import COLOUR_TEXT, Declaration, Shape
from gmcalc.plan.arithmetic import Rules
from gmcalc.types.colours import COLOUR
from gmcalc.types.durations import DURATION
from gmcalc.types.numbers import NumberType
from gmcalc.types.numerals import is_number
from gmcalc.types.type import ANY_ANGLE, Long, Parsing, Spelling
from gmcalc.types.vectors import NumberOrVectorType

ANY_VALUE = NumberOrVectorType(NumberType(unit=ANY_ANGLE, parsing=Parsing(long=Long.KEEP)))

LINE_OPTIONS = (
    "field",
    "want",
    "precision",
    "full",
    "rad",
    "engine",
    "type",
    "default",
    "strict",
    "no_endpoint",
)
# No command takes one of these first, so after a name such as `time` they make an expression.
OPERATOR_WORDS = "+ - * / % ^ < > <= >= == != ? and or && ||".split()  # noqa: SIM905


class Worksheet:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._definitions = Definitions()
        # A line that only names a value takes that value's shape.
        self._shapes: dict[Definition, Shape | None] = {}

    def run(self, line: str, warn: Callable[[str], None]) -> list[Declaration]:
        if not line.strip() or line.lstrip().startswith("#"):
            return []
        name, equals, rest = (part.strip() for part in line.partition("="))
        if not equals or not name.isidentifier() or not (words := shell_words(rest)):
            raise InputError(f"expected NAME = VALUE or NAME = COMMAND …, but found {quoted(line)}")
        name, is_quoted = name.upper(), rest[0] in "'\""
        self._definitions.claim([name])
        runner = LineRunner(name, self._settings, self._definitions, self._shapes, warn)
        has_operands = len(words) > 1 and words[1] not in OPERATOR_WORDS
        is_own_name = words[0].upper() in self._definitions.values and not has_operands
        if not is_quoted and calculator_named(words[0]) and not is_own_name:
            declarations = runner.run(_request(words[0], words[1:]))
        else:
            declarations = self._value(runner, rest, is_quoted)
        self._definitions.claim(each.name for each in declarations if each.name != name)
        return declarations

    def _value(self, runner: LineRunner, written: str, is_quoted: bool) -> list[Declaration]:
        """Declare the right side as a value if it is one, or else as an expression or as text."""
        words = shell_words(written)
        request = _request("calc", words)
        typed = " ".join(request.operands)
        expression = (
            " ".join(_request("calc", shell_words(written, keeps_quotes=True)).operands)
            if "'" in written or '"' in written
            else typed
        )
        # A vector may need its quotes, but a word or a number has them only to be text.
        if is_quoted and (is_number(typed) or (typed[:1].isalpha() and "(" not in typed)):
            return self._text(runner, typed)
        engine = runner.engine_for(request)
        rules = Rules(Spelling(engine=engine, fps=self._settings.fps))
        is_text = is_quoted or self._definitions.names_text(typed)
        try:
            text = self._definitions.spelled_out(typed)
        except InputError:
            if is_text or expression_error(expression, self._definitions, rules):
                raise
            return runner.run(request._replace(operands=[expression]))
        if text in ("true", "false") and not is_quoted:
            self._definitions.values[runner.name] = Definition(text)
            return [Declaration.of(runner.name, "truth", [text == "true"], False, self._settings)]
        numbers, shape = written_rotation(text, engine) or (text, self._named_shape(typed))
        if (
            ANY_VALUE.reads(numbers, Spelling(engine=engine))
            or is_number(text.partition("..")[0])
            or (text.endswith(":each") and not is_quoted)
        ):
            runner.axes = shape.axes if shape else ""
            declarations = self._numbers(runner, request, text, numbers)
            return [self._shaped(each, shape) for each in declarations]

        if not is_text:
            refuse_digit_groups(text)
        may_be_text = typed[:1] in "#@"
        is_colour = COLOUR.reads(text, Spelling())
        if is_quoted or is_colour or (may_be_text and is_text):
            (declaration,) = self._text(runner, text)
            if is_quoted or not is_colour or (is_text and not shape):
                return [declaration]
            return [self._shaped(declaration._replace(engine=engine), Shape(sort=COLOUR_TEXT))]
        if text == "identity":
            return runner.run(_request("quat", words))
        if not may_be_text and DURATION.reads(text, Spelling()):
            check_duration(text, self._settings.fps)
            return runner.run(_request("time", [*words, "--field=total"]))
        refuse_date(typed)
        if not (error := expression_error(expression, self._definitions, rules)):
            return runner.run(request._replace(operands=[expression]))
        if not may_be_text:
            raise _neither(words, error)
        if is_broken_expression(typed) or self._definitions.is_condition(typed):
            raise InputError(f"if this is text, it needs quotes. As an expression, {error}")
        return self._text(runner, text)

    def _numbers(
        self, runner: LineRunner, request: Request, text: str, numbers: str
    ) -> list[Declaration]:
        """Run a number, a vector or a range through calc, so that it takes the same options."""
        declarations = runner.run(request._replace(operands=["value", f"value={numbers}"]))
        if runner.name not in self._definitions.unreadable:
            self._definitions.values[runner.name] = Definition(text)
        return declarations

    def _named_shape(self, typed: str) -> Shape | None:
        """Return the shape of an earlier value, if the line is just its `@NAME`."""
        name = typed[1:].strip("{}").upper() if typed.startswith("@") else ""
        definition = self._definitions.values.get(name)
        return self._shapes.get(definition) if definition else None

    def _shaped(self, declaration: Declaration, shape: Shape | None) -> Declaration:
        if not shape or declaration.is_batch:
            return declaration
        if definition := self._definitions.values.get(declaration.name):
            self._shapes[definition] = shape
        is_whole = shape.sort == COLOUR_TEXT or len(declaration.values) == shape.size
        return declaration._replace(shape=shape) if is_whole else declaration

    def _text(self, runner: LineRunner, text: str) -> list[Declaration]:
        self._definitions.values[runner.name] = Definition(text, is_text=True)
        return [Declaration.of(runner.name, "text", [text], False, self._settings)]


def _neither(words: Sequence[str], error: InputError) -> InputError:
    hint = suggestion(words[0], NAMES) or " Text needs quotes."
    if words[0] == "gmcalc":
        hint = " Leave out gmcalc."
    elif not words[0].replace("-", "").isalpha():
        hint = f" Text needs quotes. As a sum, {error}"
    return InputError(f"{quoted(' '.join(words))} is neither a value nor a command.{hint}")


def _request(command: str, words: Sequence[str]) -> Request:
    subcommand = calculator_named(command)
    assert subcommand
    _check_options(subcommand, words)
    if not (request := well_formed_request(subcommand, words)):
        raise InputError(f"a flag was given a value in {quoted(' '.join(words))}")
    return request


def _check_options(subcommand: Subcommand, words: Sequence[str]) -> None:
    for flag in split(subcommand, words)[0]:
        if flag not in subcommand.by_flag:
            raise no_such_option(subcommand, flag)
        option = subcommand.by_flag[flag]
        if option.name not in LINE_OPTIONS and option not in subcommand.own:
            raise InputError(f"{flag} can't be used in a worksheet's line")
