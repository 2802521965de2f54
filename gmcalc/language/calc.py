"""Expressions.

This is the `calc` command, with the scope that it has on the command line and in a worksheet.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from gmcalc.commands.command import OPERAND, OPTION, Command, Field, Parameter
from gmcalc.core.errors import ExtraWordError, InputError, quoted
from gmcalc.core.settings import Settings
from gmcalc.language.checker import check_expression
from gmcalc.language.definitions import Definitions
from gmcalc.language.lowering import lower_program
from gmcalc.language.operands import ArgumentReader, group_input, parts_of
from gmcalc.language.scope import (
    UNSEEN,
    Scope,
    Symbol,
    UserFunction,
    facts_of_column,
    facts_of_constant,
)
from gmcalc.language.typed import NUMERIC, Facts
from gmcalc.plan.arithmetic import Rules
from gmcalc.plan.column_words import taken_apart
from gmcalc.plan.plan import (
    COLUMN,
    LINE,
    LIST_ENDING,
    RANGE,
    UNNAMED,
    Argument,
    Output,
    Plan,
    origin_of,
)
from gmcalc.plan.samples import ColumnSample
from gmcalc.types.annotations import FLAG, USERS_TEXT
from gmcalc.types.numerals import CIRCLE_CONSTANTS
from gmcalc.types.type import Spelling, Type

DOCSTRING = """Calculate an expression, which can call any command.

    You can use arithmetic, bit operators, comparisons, logic (and, or, not) and c ? a : b. A value
    can be a number, pi, a vector such as (1,2,3), or a column such as @hp or @{Max HP}. The usual
    maths functions work, with angles in degrees. Every command is a function too, as in
    angle_diff(a, b) or jump(3.5, 0.4).velocity. 1..9 and list(2, 5) are lists. Totals such as sum
    and mean take a list, a column, or a formula with an index, as in sum(2^n, n=1..9). cumsum(x) is
    a running total, and prev(x, start) is the previous row's x. 'a=…; b=…' gives several results,
    'f(x) = …' defines a function, and 'assert …' checks a rule. The word calc may be left out:
    gmcalc '2+3*4'.

    Args:
        expression: The expression, in quotes. Define its variables after it, as in x=3. A variable
            can be a constant, a column, a range, or - for each line of input.
        int_: Use integer division, as Clickteam Fusion does: 3/2 is 1, but 3.0/2 is 1.5.
    """
VALUE = Field("value", NUMERIC)
CALC = Command(
    name="calc",
    parameters=[
        Parameter("expression", USERS_TEXT, OPERAND),
        Parameter("int_", FLAG, OPTION, False),
    ],
    fields=[VALUE],
    docstring=DOCSTRING,
    module=__name__,
    also=["expression", "evaluate", "Floats & Integers", "integer division"],
    examples={
        "'4/3*2' --int": "2",
        "'distance((0,0), p) * 2' p=3,4": "10",
        "'jump(3.5, 0.4).gravity / 2'": "21.875",
        "'sum(100 * L, L=1..4)'": "1000",
    },
    more_usage=" [NAME=VALUE...]",
    takes_expression=True,
)


class WordScope(Scope):
    """Each name stands for a word, as an operand of a command does."""

    def __init__(
        self, words: Mapping[str, str], reader: ArgumentReader, samples: Mapping[str, ColumnSample]
    ) -> None:
        """`samples` are by heading, with that of the lines under the empty one."""
        self.given = self._words = words
        self._reader = reader
        self._columns = {heading: facts_of_column(each) for heading, each in samples.items()}
        self._definitions = reader.definitions
        if self._definitions and not self._definitions.is_for_command_line:
            self.advice = " Define it first, as {0} = VALUE."

    def symbol(self, name: str) -> Symbol | None:
        if name in self._words:
            return self._symbol_of(self._words[name])
        if self._definitions and (definition := self._definitions.find(name)):
            other_unit = "deg" if self._reader.spelling.radians else "rad"
            if self._definitions.is_for_command_line and definition.angle_unit == other_unit:
                fix = "leave out --rad" if other_unit == "deg" else "say --rad"
                raise InputError(f"the worksheet's angle {name} is in {other_unit}: {fix}")
            return definition.symbol()
        has_columns = not self._definitions or self._definitions.is_for_command_line
        return self._symbol_of(name) if has_columns and name.startswith("@") else None

    def function(self, name: str) -> UserFunction | None:
        return self._definitions.functions.get(name.upper()) if self._definitions else None

    def function_names(self) -> Collection[str]:
        functions = self._definitions.functions.values() if self._definitions else ()
        return [each.syntax.name for each in functions]

    def column_of(self, table: str, heading: str) -> str | None:
        if not self._definitions or table in self._words:
            return None
        return self._definitions.column_of(table, heading)

    def open_table(self, path: str) -> str:
        return self._definitions.open_table(path) if self._definitions else super().open_table(path)

    def _symbol_of(self, word: str) -> Symbol:
        origin, parts = origin_of(word), parts_of(word) if "," in word else []
        definition = self._definitions and self._definitions.find(word)
        if definition and (origin == COLUMN or not definition.has_text):
            return definition.symbol()
        if origin == RANGE or any(origin_of(part) == LINE for part in parts):
            is_list = word.endswith(LIST_ENDING)
            facts = Facts(
                angle=facts_of_constant(word).angle, may_be_whole=is_list or ":" not in word
            )
            return Symbol(facts, is_read_once=True, is_range=not is_list)
        if origin == LINE:
            return Symbol(self._columns.get("", UNSEEN), is_read_once=True)
        if "@" in word and (parts or origin == COLUMN):
            return Symbol(Facts() if parts else self._column_facts(word), is_column=True)
        return Symbol(facts_of_constant(word))

    def _column_facts(self, word: str) -> Facts:
        heading, unit, modifier = taken_apart(word)
        facts = self._columns.get(heading, UNSEEN)
        if unit:
            return Facts(may_be_whole=False, units=frozenset(["s"]))
        return Facts(units=facts.units) if modifier == "diff" else facts

    def read(self, name: str, type_: Type) -> Argument:
        reader, definitions = self._reader, self._definitions
        try:
            if name not in self._words and definitions and definitions.find(name):
                return reader.read(definitions.named(name, type_, reader.spelling), name, type_)
            return reader.read(reader.resolved([self._words.get(name, name)], type_), name, type_)
        except InputError as error:
            raise error.within(name) from None

    def names(self) -> Collection[str]:
        return [*self._words, *(self._definitions.names() if self._definitions else ())]


def rules_of(settings: Settings) -> Rules:
    spelling = Spelling(radians=settings.rad, engine=settings.engine, fps=settings.fps)
    return Rules(spelling, settings.precision, seed=settings.seed)


def calc_plan(
    words: Sequence[str],
    integers: bool,
    settings: Settings,
    definitions: Definitions | None,
    samples: Mapping[str, ColumnSample],
) -> Plan:
    """Return the plan for an expression and the NAME=VALUE words after it."""
    rules = rules_of(settings)._replace(
        integers=integers, is_lenient=settings.default is not None, is_check=settings.quiet
    )
    reader = ArgumentReader(rules.spelling, definitions)
    plan = Plan(CALC, [], spelling=rules.spelling, group=group_input(settings.by), may_misfit=True)
    if words:
        reader.note_expression(words[0])
        scope = WordScope(assignments(words[1:]), reader, samples)
        plan = lower_program(check_expression(words[0], scope, rules), scope, plan)
    else:
        plan = replace(
            plan, outputs=[Output(VALUE, reader.new_input(UNNAMED, "expression", USERS_TEXT))]
        )
    return replace(plan, inputs=reader.inputs)


def assigned_name(word: str) -> str:
    """Return the name of a NAME=VALUE, or nothing for any other word."""
    name, equals, _ = word.partition("=")
    return name.strip() if equals and name.strip().isidentifier() else ""


def assignments(words: Sequence[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for word in words:
        if not (name := assigned_name(word)):
            raise ExtraWordError(
                f"expected NAME=VALUE after the expression, but found {quoted(word)}; "
                "an expression with spaces needs quotes"
            )
        if name in values or name.lower() in CIRCLE_CONSTANTS:
            raise InputError(f"{name} already has a value")
        values[name] = word.partition("=")[2].strip()
    return values
