"""A worksheet as a model: `--with` gives a call its names, and `bake --want` runs it backwards."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence

from gmcalc.cli.settings import warner
from gmcalc.cli.words import Request
from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.cli.worksheets.lines import CommandLine, Value
from gmcalc.cli.worksheets.overrides import Overrides
from gmcalc.cli.worksheets.results import collected
from gmcalc.cli.worksheets.worksheet import Worksheet
from gmcalc.core.errors import InputError, NoAnswer, printable
from gmcalc.core.settings import Settings, is_integer_type
from gmcalc.language.calc import CALC, assigned_name, assignments
from gmcalc.language.catalogue import plan_of
from gmcalc.language.definitions import Definitions
from gmcalc.language.equations import is_equation
from gmcalc.language.parser import parse
from gmcalc.language.syntax import Column, Name, Statement, walk
from gmcalc.output.selection import output_column
from gmcalc.plan.samples import ColumnSample
from gmcalc.types.annotations import VECTOR
from gmcalc.types.type import DEGREES, SECONDS, Spelling
from gmcalc.values.checks import shown


class Model:
    def __init__(self, source: WorksheetFile, settings: Settings, call_settings: Settings) -> None:
        self._source, self._settings, self._call_settings = source, settings, call_settings
        self._warn = warner(call_settings)

    @classmethod
    def of_call(cls, settings: Settings) -> Model:
        """Return the model of --with. Its lines ignore how the call's own results are printed."""
        if settings.with_ == "-":
            raise InputError("--with needs a file, since standard input is for rows")
        source = WorksheetFile.read(str(settings.with_), settings.output)
        own = Settings(engine=settings.engine, seed=settings.seed, strict=settings.strict)
        return cls(source, own, settings)

    def for_call(
        self, request: Request, samples: Mapping[str, ColumnSample]
    ) -> tuple[Sequence[str], Definitions]:
        """Return the call's own words, without those that replace a value, and the names."""
        command = request.command
        has_expression = command.takes_expression or is_equation(command, request.operands)
        first = request.operands[:has_expression]
        rest = request.operands[has_expression:]
        # Unreal's vector X=1,Y=2 is an operand.
        words = [
            each for each in rest if assigned_name(each) and not VECTOR.reads(each, Spelling())
        ]
        values = assignments(words)
        worksheet = Worksheet(self._source, self._settings, Overrides(values, samples))
        worksheet.run(self._warn)
        self._warn = lambda message: None  # A call with a table is planned twice.
        used = self._names_in([*first]) if has_expression else set()
        own = {name for name in values if name in used and name.upper() not in worksheet.replaced}
        worksheet.refuse_unused([name for name in values if name not in own])
        if command.takes_expression and first:
            _refuse_result_as_input(first[0], worksheet.definitions)
        kept = [each for each in rest if each not in words or assigned_name(each) in own]
        return [*first, *kept], worksheet.definitions.for_command_line(list(values))

    def _names_in(self, texts: Sequence[str]) -> set[str]:
        settings = self._call_settings
        texts = [*texts, settings.where or "", settings.until or "", *settings.by]
        return {name for text in texts for name in re.findall(r"[^\W\d]\w*", text)}


def _refuse_result_as_input(expression: str, definitions: Definitions) -> None:
    """In `RUN = 6; GAP`, the user expects GAP to follow, but RUN is only a result."""
    for part in parse(expression, lambda name: bool(definitions.find(name))):
        is_typed = not any(isinstance(node, Name | Column) for node in walk(part.value))
        if isinstance(part, Statement) and is_typed and definitions.find(part.name):
            raise InputError(
                f"this would not change the worksheet's {part.name}: put {part.name}=VALUE after "
                "the expression, or choose another name",
                part.span,
            )


def with_answer(
    source: WorksheetFile,
    values: Mapping[str, str],
    want: str,
    settings: Settings,
    warn: Callable[[str], None],
) -> dict[str, str]:
    """Return the values of `bake`, with the unknown's range replaced by the answer to --want."""
    name, equals, goal = want.partition("=")
    if not equals:
        raise InputError(f"--want: say which value, as in GAP={printable(want)}")
    worksheet = Worksheet(source, settings, Overrides(values))
    worksheet.run(lambda message: None)  # Its warnings are given when it is baked.
    worksheet.refuse_unused(values)
    definitions = worksheet.definitions.for_command_line(list(values))
    plan = plan_of(CALC, [name], {}, settings._replace(want=goal), definitions)
    if plan.inputs or plan.outputs[0].field.is_list:
        raise InputError("--want finds one value here, so give no other range, and want no list")
    ((answer,),) = collected(plan, [output_column(plan.outputs[0])], settings, warn).results
    (unknown,) = definitions.inputs
    if unknown.name not in values:
        raise InputError("--want finds a whole value here, and not one component")
    old_line = worksheet.replaced[unknown.name.upper()]
    options = old_line.request.options if isinstance(old_line, CommandLine | Value) else {}
    if answer % 1 and is_integer_type(str(options.get("type", settings.type))):
        raise NoAnswer(f"no answer: {unknown.name} must be whole, but would be {shown(answer)}")
    unit = {SECONDS: "s", DEGREES: "deg"}.get(
        worksheet.definitions.values[unknown.name.upper()].unit, ""
    )
    return {**values, unknown.name: f"{answer!r}{unit}"}
