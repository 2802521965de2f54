"""Running one line as a plan. Its results are declared, and defined for the lines below."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from gmcalc.cli.settings import settings_of
from gmcalc.cli.words import Request
from gmcalc.cli.worksheets.defining import (
    are_totals,
    constant,
    constant_list,
    keep_origins,
    varying,
    with_ranges_as_lists,
)
from gmcalc.cli.worksheets.values import refuse_hiding
from gmcalc.core import limits
from gmcalc.core.errors import InputError, UsageError, listed
from gmcalc.core.settings import Settings
from gmcalc.engine.run import run
from gmcalc.language.catalogue import plan_of
from gmcalc.language.definition import Definition
from gmcalc.language.definitions import Definitions
from gmcalc.output.declarations.constants import Declaration, Shape, declare, shape_of
from gmcalc.output.files import Destination
from gmcalc.output.rounding import within_ends
from gmcalc.output.selection import OutputColumn, for_output_columns, output_column, select
from gmcalc.output.writer import Collector, Printout
from gmcalc.plan.plan import RANGE, Input, Plan, calculations_under
from gmcalc.plan.rewriting import depends_on
from gmcalc.tables.opening import open_reader
from gmcalc.values.checks import CheckContext

DEFAULTS = Settings()


def settings_for(request: Request, settings: Settings, definitions: Definitions) -> Settings:
    """Return the line's own settings, with those of `bake` as defaults."""
    if not request.options:
        return settings
    options = dict(request.options)
    for option in "precision", "count", "seed":
        is_setting = option != "seed" or request.subcommand.name == "calc"
        if is_setting and isinstance(value := options.get(option), str):
            options[option] = definitions.spelled_out(value)
    own = settings_of(request._replace(options=options), at_terminal=False)
    if own.full or own.precision is not None:
        settings = settings._replace(precision=None, full=False)
    changed = {name: getattr(own, name) for name in own._fields}
    return settings._replace(**{k: v for k, v in changed.items() if v != getattr(DEFAULTS, k)})


def collected(
    plan: Plan,
    output_columns: Sequence[OutputColumn],
    settings: Settings,
    warn: Callable[[str], None],
) -> Collector:
    plan = for_output_columns(plan, output_columns)
    reader = open_reader(plan, settings, limits.MOST_ROWS_IN_MEMORY)
    form = reader.form._replace(sizes=reader.output_sizes())
    collector = Collector(Printout(plan, output_columns, settings, form, Destination(None), warn))
    run(plan, reader, collector, settings, warn)
    collector.refuse_gaps()
    return collector


@dataclass
class LineRunner:
    name: str
    settings: Settings  # These are those of `bake`, and then the line's own too.
    definitions: Definitions
    shapes: dict[Definition, Shape | None]
    examples: Mapping[Input, object]  # These are of the inputs that replace values.
    is_baked: bool
    warn: Callable[[str], None]
    axes: Sequence[str] = ""

    def declared(self, element: str, value: object) -> list[Declaration]:
        """Return the declaration of a value that needs no plan."""
        if not self.is_baked:
            return []
        return [Declaration.of(self.name, element, [value], False, self.settings)]

    def check(self, request: Request) -> None:
        with self._planned(request) as plan:
            collected(self._with_rows(plan), [], self.settings, self.warn)

    def run(self, request: Request, axes: Sequence[str] = "") -> list[Declaration]:
        """`axes` names the components of a value that is a rotation, since calc can't tell."""
        self.axes = axes
        with self._planned(request) as plan:
            declarations = self._run(plan)
        # A line that only names a truth, such as `VERBOSE = DEBUG`, is a setting too.
        is_name = "".join(request.operands).lstrip("@").isidentifier()
        if is_name and request.subcommand.name == "calc":
            return [each._replace(is_check=False) for each in declarations]
        return declarations

    @contextmanager
    def _planned(self, request: Request) -> Iterator[Plan]:
        """Give the line's plan, and then report the warnings about its constants."""
        command, words = request.command, request.operands
        settings = self.settings = settings_for(request, self.settings, self.definitions)
        with CheckContext() as context:
            plan = plan_of(command, words, request.options, settings, self.definitions)
            if any(each.origin != RANGE for each in plan.inputs):
                raise UsageError(
                    f"a worksheet has no rows to read. Usage: NAME = {command.usage()}"
                )
            if command.takes_expression:
                refuse_hiding(words, self.definitions)
            yield plan
        for message in context.warnings.values():
            if settings.strict:
                raise InputError(message)
            self.warn(message)

    def _varies(self, plan: Plan) -> bool:
        return depends_on(plan.roots(), self.definitions.inputs)

    def _with_rows(self, plan: Plan) -> Plan:
        return replace(plan, inputs=self.definitions.inputs) if self._varies(plan) else plan

    def _refuse_other_rows(self, plan: Plan) -> None:
        """Each value of a range or a column must give what `bake` would give for it alone."""
        own = calculations_under(plan.roots(), self.definitions.calculated().__contains__)
        if any(each.operation.by_group for each in own):
            raise InputError(
                "this total, cumsum or prev is of one value that varies: give it a list"
            )

    def _run(self, plan: Plan) -> list[Declaration]:
        if not plan.outputs:
            raise InputError(f"{self.name} has no value: an assert is a line of its own")
        has_draws = self.settings.trace or self.settings.draws is not None
        if has_draws and self._varies(plan):
            raise InputError("a line with --count or --trace can't use a value that varies")
        if plan.inputs and (self._varies(plan) or are_totals(plan, self.definitions)):
            plan = with_ranges_as_lists(plan, self.settings, self.definitions)
        declared = select(plan, self.settings)
        if self._varies(plan):
            self._refuse_other_rows(plan)
            declarations = self._varying(plan, declared)
        elif plan.inputs or has_draws:
            declarations = self._array(plan, declared)
        else:
            declarations = self._single(plan, declared)
        for output in declared:
            definition = self.definitions.values.get(output.name.upper())
            if definition and (units := plan.units.get(output.field.name)):
                definition.keep_units(units)
            if definition and definition.is_list and output.field.name in plan.angles:
                definition.written_unit = self.settings.angle_unit
        if self.name not in self.definitions.values:
            names = listed(f"@{output.name.upper()}" for output in declared)
            self.definitions.unreadable[self.name] = f"has several fields: say {names}"
        return declarations

    def _within_ends(self, output_columns: Sequence[OutputColumn]) -> list[OutputColumn]:
        # Later lines read results unrounded, so --type is left to the declarations.
        return [within_ends(output, self.settings) for output in output_columns]

    def _collected(self, plan: Plan, output_columns: Sequence[OutputColumn]) -> Collector:
        return collected(plan, self._within_ends(output_columns), self.settings, self.warn)

    def _declared_rows(
        self, declared: Sequence[OutputColumn], found: Collector
    ) -> list[Declaration]:
        columns = zip(declared, found.results, found.sizes, strict=True)
        return [declare(*each, self.settings, is_batch=True) for each in columns if self.is_baked]

    def _array(self, plan: Plan, declared: Sequence[OutputColumn]) -> list[Declaration]:
        found = self._collected(plan, declared)
        for output, rows in zip(declared, found.results, strict=True):
            self._define(output.name, constant_list(output, rows, self.settings))
        return self._declared_rows(declared, found)

    def _varying(self, plan: Plan, declared: Sequence[OutputColumn]) -> list[Declaration]:
        """Define the results as calculations, which become a part of any plan that uses them."""
        examples = plan.examples(self.examples)
        for key, output in self._names_of(list(map(output_column, plan.outputs)), declared).items():
            (printed,) = self._within_ends([output])
            whole, parts = varying(printed, examples[output.value], self.settings)
            self._define_all(key, output, whole, parts)
        if not self.is_baked:
            return []
        return self._declared_rows(declared, self._collected(self._with_rows(plan), declared))

    def _single(self, plan: Plan, declared: Sequence[OutputColumn]) -> list[Declaration]:
        """Declare a single result. Later lines can read all its fields, declared or not."""
        all_fields = list(map(output_column, plan.outputs))
        found, settings = self._collected(plan, all_fields), self.settings
        fields = [output.field for output in all_fields]
        values = {field: rows[0] for field, rows in zip(fields, found.results, strict=True)}
        sizes = dict(zip(fields, found.sizes, strict=True))
        for key, output in self._names_of(all_fields, declared).items():
            value, size = values[output.field], sizes[output.field]
            whole, parts = constant(output, value, size, settings)
            keep_origins(whole, plan, output.field.name)
            self._define_all(key, output, whole, parts)
            if value is not None:
                self.shapes[whole] = shape_of(output, size, settings)
        return [
            declare(output, [values[output.field]], sizes[output.field], settings, is_batch=False)
            for output in declared
            if self.is_baked
        ]

    def _names_of(
        self, all_fields: Sequence[OutputColumn], declared: Sequence[OutputColumn]
    ) -> dict[str, OutputColumn]:
        """Each field is NAME_FIELD, and a declared one also goes by its declaration's name."""
        names = {f"{self.name}_{output.key}": output for output in all_fields}
        return names | {output.name: output for output in declared}

    def _define_all(
        self, key: str, output: OutputColumn, whole: Definition, parts: Sequence[Definition]
    ) -> None:
        self._define(key, whole)
        for axis, part in zip(self.axes or output.type.axes, parts, strict=False):
            self._define(f"{key}_{axis}", part)
        if whole.as_list:
            whole.roots = f"{key} roots"  # No user can write this name.
            self._define(whole.roots, whole.as_list)

    def _define(self, key: str, definition: Definition) -> None:
        """A field or a component never hides a name that another line has declared."""
        if (key := key.upper()) == self.name or key not in self.definitions.declared:
            self.definitions.values[key] = definition
