"""Finding what `--sort` and `--x` name: a result, a range, or else a column."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from gmcalc.commands.command import Field
from gmcalc.core.errors import InputError, MissingWordError, listed, quoted
from gmcalc.language.keys import swept_output
from gmcalc.language.operands import ArgumentReader
from gmcalc.language.readings import reading_for
from gmcalc.language.scope import facts_of_column
from gmcalc.language.typed import TEXT, TIME, Wanted
from gmcalc.output.selection import OutputColumn, SortKey, output_column
from gmcalc.plan.arithmetic import Rules
from gmcalc.plan.column_words import taken_apart
from gmcalc.plan.plan import COLUMN, UNNAMED, Adjust, Argument, Output, Plan, result_of
from gmcalc.plan.samples import ColumnSample
from gmcalc.plan.whole_numbers import holds_int
from gmcalc.types.type import Parsing
from gmcalc.types.vector_spellings import split_outside_brackets
from gmcalc.values.numeral import plain
from gmcalc.values.steps import tidied
from gmcalc.values.vec import per_component

DIRECTIONS = {"asc": False, "desc": True}
# A missing cell is NaN, with no warning, and a cell may be a time such as 16ms.
CELLS = Wanted(TIME.with_parsing(Parsing(nan=True)), as_written=True)


class Names:
    def __init__(
        self,
        plan: Plan,
        printed: Sequence[OutputColumn],
        samples: Mapping[str, ColumnSample] | None,
    ) -> None:
        """Without `samples`, the rows are groups, so only their printed columns have names."""
        self._plan, self._printed, self._samples = plan, printed, samples
        self._reader = ArgumentReader(plan.spelling, None)
        self._found: list[Argument] = []

    def calculated_by(self, plan: Plan) -> Plan:
        """Return the plan with all that has been named, and the columns that it reads."""
        inputs = [*plan.inputs, *self._reader.inputs]
        return replace(plan, inputs=inputs, required=[*plan.required, *self._found])

    def across(self, name: str | None) -> OutputColumn | None:
        return None if name is None else self.column(name, "--x")

    def sort_keys(self, text: str | None) -> list[SortKey]:
        keys = []
        for word in split_outside_brackets(text, ",") if text else ():
            name, _, ending = word.strip().rpartition(":")
            if ending.lower() not in DIRECTIONS:
                name, ending = word.strip(), "asc"
            keys.append(SortKey(self.column(name, "--sort"), DIRECTIONS[ending.lower()]))
        return keys

    def column(self, name: str, flag: str) -> OutputColumn:
        output = self._named(name, flag)
        self._found.append(output.value)
        return output

    def _named(self, name: str, flag: str) -> OutputColumn:
        if not name:
            raise MissingWordError(f"{flag} needs a name")
        is_column = name.startswith("@") and self._samples is not None
        output = None if is_column else self._result(taken_apart(name)[0]) or self._range(name)
        if not output:
            return self._cells(name, flag)
        if output.field.is_list:
            raise InputError(f"{flag}: {output.key} is a list: use its total, or one item")
        if not output.type.is_numeric or not output.field.is_computed:
            return output
        # Results that are printed alike must count as equal.
        return output._replace(value=result_of(Adjust(_tidied), output.value))

    def _result(self, name: str) -> OutputColumn | None:
        hidden = [] if self._samples is None else map(output_column, self._plan.outputs)
        outputs = [*self._printed, *hidden]
        for key in str, str.casefold:
            for output in outputs:
                for stem in output.name, output.key:
                    if key(name) == key(stem):
                        return output
                    axes = output.type.axes[: max(output.type.sizes, default=0)]
                    for component, axis in enumerate(axes if output.component is None else ()):
                        if key(name) in (key(f"{stem}.{axis}"), key(f"{stem}_{axis}")):
                            return output._replace(component=component, name=name)
        return None

    def _range(self, name: str) -> OutputColumn | None:
        for each in self._plan.inputs:
            if each.origin != COLUMN and each.name == name:
                return output_column(swept_output(each))
        return None

    def _cells(self, name: str, flag: str) -> OutputColumn:
        origins = {each.origin for each in self._plan.inputs}
        if self._samples is None or not origins & {COLUMN, UNNAMED}:
            known = [each.name for each in self._printed] + [
                each.name for each in self._plan.inputs
            ]
            names = listed(filter(None, known), "and")
            raise InputError(f"{flag}: there is no column {quoted(name)}, only {names}")
        word = name if name.startswith("@") else f"@{name}"
        heading = taken_apart(word)[0]
        facts = facts_of_column(self._samples.get(heading, ColumnSample([])))
        # Names such as AK-47 and 1911 may share a column, which is sorted with its numbers first.
        is_text = facts.type is TEXT or (flag == "--sort" and facts.has_words)
        # Among numbers in ms, a cell such as 2s would count as 2. Converting would lose digits.
        is_bare = bool(facts.units - {"s", "deg"})
        type_ = TEXT if is_text else reading_for(CELLS._replace(is_bare=is_bare), Rules())
        value = result_of(Adjust(plain), self._reader.read([word], heading, type_))
        return output_column(Output(Field(heading, type_), value))


def _tidied(value: Any) -> Any:
    return value if holds_int(value) else per_component(tidied, value)
