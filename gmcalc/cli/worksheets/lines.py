"""Parsing the right side of a worksheet's line into a calculation, a value or text."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmcalc.cli.options import Subcommand, calculator_named
from gmcalc.cli.tools import NAMES
from gmcalc.cli.words import Request, no_such_option, split, well_formed_request
from gmcalc.cli.worksheets.results import settings_for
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
from gmcalc.output.declarations.constants import Shape
from gmcalc.plan.arithmetic import Rules
from gmcalc.types.colours import COLOUR
from gmcalc.types.durations import DURATION
from gmcalc.types.numbers import NumberType
from gmcalc.types.numerals import is_number
from gmcalc.types.type import ANY_ANGLE, Long, Parsing, Spelling
from gmcalc.types.vectors import NumberOrVectorType

EXACT_NUMBERS = NumberOrVectorType(NumberType(unit=ANY_ANGLE, parsing=Parsing(long=Long.KEEP)))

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


class Calculation(NamedTuple):
    """A command or an expression. A duration and `identity` are calls of a command too."""

    request: Request


class Truth(NamedTuple):
    text: str


class Value(NamedTuple):
    """A number, a vector, a rotation or a range. Its request gives it the options of any line."""

    request: Request
    text: str  # Later lines read this, so `pi/2` is still an angle to them.
    shape: Shape | None
    copy_of: Definition | None


class Text(NamedTuple):
    text: str
    is_colour: bool = False
    engine: str | None = None


Line = Calculation | Truth | Value | Text


class LineParser:
    """A line is a command if it can be, or else a value, or else an expression."""

    def __init__(
        self,
        settings: Settings,
        definitions: Definitions,
        shapes: Mapping[Definition, Shape | None],
    ) -> None:
        self._settings, self._definitions, self._shapes = settings, definitions, shapes

    def parse(self, written: str) -> Line:
        words, is_quoted = shell_words(written), written[0] in "'\""
        has_operands = len(words) > 1 and words[1] not in OPERATOR_WORDS
        is_own_name = words[0].upper() in self._definitions.values and not has_operands
        if not is_quoted and calculator_named(words[0]) and not is_own_name:
            return Calculation(_request(words[0], words[1:]))

        request = _request("calc", words)
        alias = self._definitions.find(words[0]) if len(request.operands) == 1 else None
        if alias and alias.facts.has_hex_colour and not is_quoted:  # It must keep its spelling.
            request = request._replace(operands=["@" + words[0].removeprefix("@")])
        typed = " ".join(request.operands)
        # A vector may need its quotes, but a word or a number has them only to be text.
        if is_quoted and (is_number(typed) or (typed[:1].isalpha() and "(" not in typed)):
            return Text(typed)
        settings = settings_for(request, self._settings, self._definitions)
        spelling = Spelling(engine=settings.engine, fps=settings.fps)
        try:
            value = self._definitions.spelled_out(typed)
        except InputError:  # It does more with an @NAME than a value can.
            expression = _as_expression(request, written)
            if (
                is_quoted
                or self._definitions.names_text(typed)
                or self._error_in(expression, spelling)
            ):
                raise
            return Calculation(expression)
        return self._value(request, value, is_quoted, spelling, words) or self._expression(
            _as_expression(request, written), typed, value, spelling, words
        )

    def _value(
        self, request: Request, text: str, is_quoted: bool, spelling: Spelling, words: Sequence[str]
    ) -> Line | None:
        """`text` has the values of any names in place of those names."""
        typed, engine = " ".join(request.operands), spelling.engine
        if text in ("true", "false") and not is_quoted:
            return Truth(text)
        copy_of = self._definitions.find(typed) if typed.startswith("@") else None
        numbers, shape = written_rotation(text, engine) or (
            text,
            self._shapes.get(copy_of) if copy_of else None,
        )
        is_range = is_number(text.partition("..")[0]) or (text.endswith(":each") and not is_quoted)
        if is_range or EXACT_NUMBERS.reads(numbers, Spelling(engine=engine)):
            return Value(
                request._replace(operands=["value", f"value={numbers}"]), text, shape, copy_of
            )

        is_text = is_quoted or self._definitions.names_text(typed)
        if not is_text:
            refuse_digit_groups(text)
        if not is_quoted and COLOUR.reads(text, Spelling()) and (shape or not is_text):
            return Text(text, is_colour=True, engine=engine)
        if is_quoted or (is_text and (typed[:1] in "#@" or COLOUR.reads(text, Spelling()))):
            return Text(text)
        if text == "identity":
            return Calculation(_request("quat", words))
        if typed[:1] not in "#@" and DURATION.reads(text, Spelling()):
            check_duration(text, spelling.fps)
            return Calculation(_request("time", [*words, "--field=total"]))
        return None

    def _expression(
        self, request: Request, typed: str, text: str, spelling: Spelling, words: Sequence[str]
    ) -> Line:
        """Words after a name, as in `@G metres`, are text rather than a broken expression."""
        refuse_date(typed)
        if not (error := self._error_in(request, spelling)):
            return Calculation(request)
        if typed[:1] not in "#@":
            raise _neither(words, error)
        if is_broken_expression(typed) or self._definitions.is_condition(typed):
            raise InputError(f"if this is text, it needs quotes. As an expression, {error}")
        return Text(text)

    def _error_in(self, request: Request, spelling: Spelling) -> InputError | None:
        return expression_error(request.operands[0], self._definitions, Rules(spelling))


def _as_expression(request: Request, written: str) -> Request:
    """An expression is one operand, and keeps the quotes round its text."""
    operands = _request("calc", shell_words(written, keeps_quotes=True)).operands
    return request._replace(operands=[" ".join(operands)])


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
