"""Parsing the right side of a worksheet's line into a calculation, a value or text."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmcalc.cli.guesses.rewriting import is_operator, understood
from gmcalc.cli.options import calculator_named
from gmcalc.cli.settings import settings_of
from gmcalc.cli.tools import NAMES
from gmcalc.cli.words import Request, calculation_request
from gmcalc.cli.worksheets.results import settings_for
from gmcalc.cli.worksheets.values import (
    check_duration,
    expression_error,
    expression_for_value,
    is_broken_expression,
    refuse_date,
    refuse_digit_groups,
    written_rotation,
)
from gmcalc.cli.worksheets.words import shell_words
from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.core.settings import Settings
from gmcalc.language.calls import is_function
from gmcalc.language.definition import Definition
from gmcalc.language.definitions import Definitions
from gmcalc.language.readings import reading_for
from gmcalc.language.typed import NUMERIC, Wanted
from gmcalc.output.declarations.constants import Shape
from gmcalc.plan.arithmetic import Rules
from gmcalc.plan.range_ends import RangeEnds
from gmcalc.types.colour_names import is_colour_name
from gmcalc.types.colours import COLOUR
from gmcalc.types.durations import DURATION
from gmcalc.types.numbers import NumberType
from gmcalc.types.numerals import is_number
from gmcalc.types.type import ANY_ANGLE, Long, Parsing, Spelling
from gmcalc.types.vectors import NumberOrVectorType
from gmcalc.values.checks import CheckContext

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
TABLE_OPTIONS = ("delimiter", "decimal", "no_header", "commented_rows", "rows", "fill")
TABLE_CALL = r"""table\(\s*(?P<quote>["'])(?P<path>(?:(?!(?P=quote)).)*)(?P=quote)\s*\)"""


class CommandLine(NamedTuple):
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


class TableLine(NamedTuple):
    path: str
    settings: Settings


Line = CommandLine | Truth | Value | Text | TableLine


class RightSide(NamedTuple):
    """The right side of a line that does not start with a command."""

    written: str
    words: Sequence[str]
    request: Request  # It parts the words into operands and options, as for calc.
    is_quoted: bool
    spelling: Spelling

    @property
    def text(self) -> str:
        """The side without its options, quotes and comment."""
        return " ".join(self.request.operands)

    @property
    def may_be_text(self) -> bool:
        return self.text[:1] in "#@"

    def as_expression(self) -> Request:
        """An expression is one operand, and keeps the quotes round its text."""
        operands = _request("calc", shell_words(self.written, keeps_quotes=True)).operands
        return self.request._replace(operands=[" ".join(operands)])


class LineParser:
    """A right side is the first of these that fits.

    1. A command, or a function that is used as one.
    2. A table, or a call of the user's own function.
    3. A word or a number in quotes, which is text.
    4. Once each @NAME is replaced: a boolean, numbers or a range, then a colour, text or a time.
    5. An expression.
    6. Text that starts with @ or #.
    """

    def __init__(
        self,
        settings: Settings,
        definitions: Definitions,
        shapes: Mapping[Definition, Shape | None],
    ) -> None:
        self._settings, self._definitions, self._shapes = settings, definitions, shapes

    def parse(self, written: str) -> Line:
        words, is_quoted = shell_words(written), written[0] in "'\""
        if not is_quoted and starts_with_command(words, self._definitions):
            return CommandLine(_command_request(words))
        called = re.match(r"(\w+)\(", written)
        is_users = called and called[1].upper() in self._definitions.functions
        if not is_users and (table := _table_line(written)):
            return table
        side = self._right_side(written, words, is_quoted)
        if is_users:
            return CommandLine(side.as_expression())
        # A vector may need its quotes, but a word or a number has them only to be text.
        if is_quoted and (
            is_number(side.text) or (side.text[:1].isalpha() and "(" not in side.text)
        ):
            return Text(side.text)
        try:
            substituted = self._definitions.spelled_out(side.text, with_examples=True)
        except InputError as error:  # It does more with an @NAME than a value can.
            return self._expression_or_raise(side, error)
        line = (
            self._numbers_or_truth(side, substituted)
            or self._text_or_duration(side, substituted)
            or self._expression(side, substituted)
        )
        if isinstance(line, CommandLine):
            return line
        marked = self._with_at_signs(side.text) if isinstance(line, Value) else side.text
        if not any(each.varies for each in self._definitions.named_in(marked)):
            return line
        return CommandLine(
            side.request._replace(operands=[expression_for_value(marked, isinstance(line, Value))])
        )

    def _with_at_signs(self, text: str) -> str:
        return self._definitions.with_at_signs(text, EXACT_NUMBERS, Spelling())

    def _is_range(self, text: str) -> bool:
        """Return whether this is a range of values and names. `1..N-1` is an expression."""
        first, dots, _ = text.partition("..")
        if not dots:
            return is_number(text)
        try:
            spelled = self._definitions.spelled_out(self._with_at_signs(text), with_examples=True)
            with CheckContext():
                RangeEnds(spelled, reading_for(Wanted(NUMERIC), Rules()), Spelling())
        except InputError:
            # It is a vector of ranges, or else its error as a range says what is wrong.
            return is_number(first) and bool(expression_error(text, self._definitions, Rules()))
        return True

    def _right_side(self, written: str, words: Sequence[str], is_quoted: bool) -> RightSide:
        request = _request("calc", words)
        alias = self._definitions.find(words[0]) if len(request.operands) == 1 else None
        if alias and alias.facts.has_hex_colour and not is_quoted:  # It must keep its spelling.
            request = request._replace(operands=["@" + words[0].removeprefix("@")])
        settings = settings_for(request, self._settings, self._definitions)
        spelling = Spelling(engine=settings.engine, fps=settings.fps)
        return RightSide(written, words, request, is_quoted, spelling)

    def _numbers_or_truth(self, side: RightSide, substituted: str) -> Line | None:
        """`substituted` is the side's text, with the value of each @NAME in place of the name."""
        if substituted in ("true", "false") and not side.is_quoted:
            return Truth(substituted)
        engine, copy_of = side.spelling.engine, self._copied(side)
        copied_shape = self._shapes.get(copy_of) if copy_of else None
        numbers, shape = written_rotation(substituted, engine) or (substituted, copied_shape)
        is_list = substituted.endswith(":each") and not side.is_quoted
        is_range = is_list or self._is_range(substituted)
        if not (is_range or EXACT_NUMBERS.reads(numbers, Spelling(engine=engine))):
            return None
        # A literal runs as `calc value value=…`, so that the line's options apply to it.
        request = side.request._replace(operands=["value", f"value={numbers}"])
        return Value(request, substituted, shape, copy_of)

    def _text_or_duration(self, side: RightSide, substituted: str) -> Line | None:
        is_text = side.is_quoted or self._definitions.names_text(side.text)
        if not is_text:
            refuse_digit_groups(substituted)
        # Nothing asks for a colour here, so `gold` is a name or text.
        is_colour = COLOUR.reads(substituted, Spelling()) and not is_colour_name(substituted)
        copy_of = self._copied(side)
        copies_colour = copy_of and self._shapes.get(copy_of)
        if is_colour and not side.is_quoted and (copies_colour or not is_text):
            return Text(substituted, is_colour=True, engine=side.spelling.engine)
        if side.is_quoted or (is_text and (side.may_be_text or is_colour)):
            return Text(substituted)
        if substituted == "identity":
            return CommandLine(_request("quat", side.words))
        if not side.may_be_text and DURATION.reads(substituted, Spelling()):
            check_duration(substituted, side.spelling.fps)
            return CommandLine(_request("time", [*side.words, "--field=total"]))
        return None

    def _copied(self, side: RightSide) -> Definition | None:
        """Return the value that the side names, if it is only an @NAME."""
        return self._definitions.find(side.text) if side.text.startswith("@") else None

    def _expression(self, side: RightSide, substituted: str) -> Line:
        """Words after a name, as in `@G metres`, are text rather than a broken expression."""
        refuse_date(side.text)
        request = side.as_expression()
        if not (error := self._error_in(request, side.spelling)):
            return CommandLine(request)
        if not side.may_be_text:
            raise _neither(side.words, error)
        if is_broken_expression(side.text) or self._definitions.is_condition(side.text):
            raise InputError(f"if this is text, it needs quotes. As an expression, {error}")
        return Text(substituted)

    def _expression_or_raise(self, side: RightSide, as_value: InputError) -> Line:
        """`as_value` says why the side is no value, which is the likelier mistake."""
        request = side.as_expression()
        is_text = side.is_quoted or self._definitions.names_text(side.text)
        if is_text or self._error_in(request, side.spelling):
            raise as_value
        return CommandLine(request)

    def _error_in(self, request: Request, spelling: Spelling) -> InputError | None:
        return expression_error(request.operands[0], self._definitions, Rules(spelling))


def starts_with_command(words: Sequence[str], definitions: Definitions) -> bool:
    """A name such as `time` is the user's own if it stands alone, or before an operator."""
    name, has_operands = words[0], len(words) > 1 and not is_operator(words[1])
    if name.upper() in definitions.values:
        return has_operands and bool(calculator_named(name))
    is_built_in = is_function(name) and name.upper() not in definitions.functions
    return bool(calculator_named(name)) or (
        is_built_in and has_operands and not words[1].startswith("(")
    )


def _command_request(words: Sequence[str]) -> Request:
    is_command = calculator_named(words[0])
    request = understood(_request(words[0], words[1:]) if is_command else _request("calc", words))
    # A function names its result after itself, but here the line gives the name.
    return request._replace(options={k: v for k, v in request.options.items() if k != "as"})


def assertion_request(condition: str) -> Request:
    request = _request("calc", shell_words(condition, keeps_quotes=True))
    return request._replace(operands=[f"assert {' '.join(request.operands)}"])


def _table_line(written: str) -> TableLine | None:
    """Parse `table("loot.csv")`, which may have the options that say how to read it."""
    if not (call := re.match(rf"{TABLE_CALL}(?=\s*(#|--|$))", written)):
        return None
    request = _request("calc", shell_words(written[call.end() :]), TABLE_OPTIONS)
    if request.operands:
        raise InputError(f"a table's line can't have {quoted(request.operands[0])}")
    return TableLine(call["path"], settings_of(request, at_terminal=False))


def _neither(words: Sequence[str], error: InputError) -> InputError:
    hint = suggestion(words[0], NAMES) or " Text needs quotes."
    if words[0] == "gmcalc":
        hint = " Leave out gmcalc."
    elif not words[0].replace("-", "").isalpha() or any(map(is_operator, words)):
        hint = f" Text needs quotes. As an expression, {error}"
    return InputError(f"{quoted(' '.join(words))} is neither a value nor a command.{hint}")


def _request(command: str, words: Sequence[str], allowed: Sequence[str] = LINE_OPTIONS) -> Request:
    request = calculation_request(command, words)
    subcommand = request.subcommand
    for option in subcommand.options:
        if option.name in request.options and not (
            option.name in allowed or option in subcommand.own
        ):
            raise InputError(f"{option.flags[-1]} can't be used in a worksheet's line")
    return request
