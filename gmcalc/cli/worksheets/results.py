"""Running one line as a plan. Its results are declared, and defined for the lines below."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gmcalc.cli.settings import settings_of
from gmcalc.cli.words import Request
from gmcalc.commands.command import Field
from gmcalc.core import limits
from gmcalc.core.errors import InputError, UsageError, listed
from gmcalc.core.settings import Settings
from gmcalc.engine.run import run
from gmcalc.language.catalogue import plan_of
from gmcalc.language.definitions import Definition, Definitions, Numbers
from gmcalc.output.declarations.constants import Declaration, Shape, declare, shape_of
from gmcalc.output.files import Destination
from gmcalc.output.rounding import within_ends
from gmcalc.output.selection import OutputColumn, for_output_columns, output_column, select
from gmcalc.output.writer import Collector, Printout
from gmcalc.plan.plan import RANGE, Plan
from gmcalc.tables.opening import open_reader
from gmcalc.types.text import TextType
from gmcalc.types.type import DEGREES
from gmcalc.values.checks import CheckContext

DEFAULTS = Settings()


def settings_for(request: Request, settings: Settings, definitions: Definitions) -> Settings:
    """Return the line's own settings, with those of `bake` as defaults."""
    if not request.options:
        return settings
    options = dict(request.options)
    for option in "precision", "count":
        if isinstance(value := options.get(option), str):
            options[option] = definitions.spelled_out(value)
    own = settings_of(request._replace(options=options), at_terminal=False)
    if own.full or own.precision is not None:
        settings = settings._replace(precision=None, full=False)
    changed = {name: getattr(own, name) for name in own._fields}
    return settings._replace(**{k: v for k, v in changed.items() if v != getattr(DEFAULTS, k)})


class LineRunner:
    def __init__(
        self,
        name: str,
        settings: Settings,
        definitions: Definitions,
        shapes: dict[Definition, Shape | None],
        warn: Callable[[str], None],
    ) -> None:
        """The settings are those of `bake`."""
        self.name = name
        self._settings = settings
        self._definitions = definitions
        self._shapes = shapes
        self.warn = warn

    def run(self, request: Request, axes: Sequence[str] = "") -> list[Declaration]:
        """`axes` names the components of a value that is a rotation, since calc can't tell."""
        self._axes = axes
        settings = settings_for(request, self._settings._replace(as_=self.name), self._definitions)
        with CheckContext() as context:
            declarations = self._run(request, settings)
        for message in context.warnings.values():
            if settings.strict:
                raise InputError(message)
            self.warn(message)
        # A line that only names a truth, such as `VERBOSE = DEBUG`, is a setting too.
        is_name = "".join(request.operands).lstrip("@").isidentifier()
        if is_name and request.subcommand.name == "calc":
            return [each._replace(is_check=False) for each in declarations]
        return declarations

    def _run(self, request: Request, settings: Settings) -> list[Declaration]:
        command = request.subcommand.command
        assert command
        plan = plan_of(command, request.operands, request.options, settings, self._definitions)
        if any(each.origin != RANGE for each in plan.inputs):
            raise UsageError(f"a worksheet has no rows to read. Usage: NAME = {command.usage()}")
        output_columns = select(plan, settings)
        if plan.inputs or settings.trace or settings.draws is not None:
            return self._array(plan, output_columns, settings)
        return self._single(plan, output_columns, settings)

    def _collected(
        self, plan: Plan, output_columns: Sequence[OutputColumn], settings: Settings
    ) -> Collector:
        # Later lines read results unrounded, so --type is left to the declarations.
        if any(output.ends for output in output_columns):
            output_columns = [within_ends(output, settings) for output in output_columns]
        plan = for_output_columns(plan, output_columns)
        reader = open_reader(plan, settings, limits.MOST_ROWS_IN_MEMORY)
        form = reader.form._replace(sizes=reader.output_sizes())
        collector = Collector(
            Printout(plan, output_columns, settings, form, Destination(None), self.warn)
        )
        run(plan, reader, collector, settings, self.warn)
        collector.refuse_gaps()
        return collector

    def _array(
        self, plan: Plan, output_columns: Sequence[OutputColumn], settings: Settings
    ) -> list[Declaration]:
        for key in self.name, *(output.name.upper() for output in output_columns):
            self._definitions.unreadable[key] = "holds a whole array, not one value"
        found = self._collected(plan, output_columns, settings)
        columns = zip(output_columns, found.results, found.sizes, strict=True)
        return [declare(*column, settings, is_batch=True) for column in columns]

    def _single(
        self, plan: Plan, output_columns: Sequence[OutputColumn], settings: Settings
    ) -> list[Declaration]:
        """Declare a single result. Later lines can read all its fields, declared or not."""
        all_fields = list(map(output_column, plan.outputs))
        found = self._collected(plan, all_fields, settings)
        fields = [output.field for output in all_fields]
        values = {field: rows[0] for field, rows in zip(fields, found.results, strict=True)}
        sizes = dict(zip(fields, found.sizes, strict=True))
        for key, output in self._names_of(all_fields, output_columns).items():
            whole = self._define_with_components(key, output, values, sizes, settings)
            whole.is_made_from_hex = output.field.name in plan.hex_colours
            if values[output.field] is not None:
                self._shapes[whole] = shape_of(output, sizes[output.field], settings)
        if self.name not in self._definitions.values:
            names = listed(f"@{output.name.upper()}" for output in output_columns)
            self._definitions.unreadable[self.name] = f"has several fields: say {names}"
        return [
            declare(output, [values[output.field]], sizes[output.field], settings, is_batch=False)
            for output in output_columns
        ]

    def _names_of(
        self, all_fields: Sequence[OutputColumn], declared: Sequence[OutputColumn]
    ) -> dict[str, OutputColumn]:
        """Each field is NAME_FIELD, and a declared one also goes by its declaration's name."""
        names = {f"{self.name}_{output.key}": output for output in all_fields}
        return names | {output.name: output for output in declared}

    def _define_with_components(
        self,
        key: str,
        output: OutputColumn,
        values: Mapping[Field, Any],
        sizes: Mapping[Field, int],
        settings: Settings,
    ) -> Definition:
        type_, value = output.type, values[output.field]
        if value is None:
            whole = Definition(str(settings.default))
            texts, size = str(settings.default).split(","), sizes[output.field]
            parts = list(map(Definition, texts)) if len(texts) == size else [whole] * size
        elif not type_.is_numeric:
            is_text = isinstance(type_, TextType)
            whole, parts = Definition(value if is_text else str(value).lower(), is_text), []
        else:
            unit = ("rad" if settings.rad else "deg") if type_.unit == DEGREES else ""
            numbers = output.parts(value)
            whole = Numbers(numbers, unit, type_)
            components = numbers if sizes[output.field] else []
            parts = [Numbers([number], unit, type_) for number in components]
        self._define(key, whole)
        axes = self._axes or type_.axes
        for axis, part in zip(axes if sizes[output.field] else "", parts, strict=False):
            self._define(f"{key}_{axis}", part)
        return whole

    def _define(self, key: str, definition: Definition) -> None:
        """A field or a component never hides a name that another line has declared."""
        if (key := key.upper()) == self.name or key not in self._definitions.declared:
            self._definitions.values[key] = definition
