"""Binding each input of a plan to a table's columns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from gmcalc.commands.command import Command
from gmcalc.core.errors import InputError, printable
from gmcalc.plan.plan import UNNAMED, Input, Plan
from gmcalc.tables.cells import LONGEST_HEADING, CellReader
from gmcalc.tables.delimited.header import Header, Wanted
from gmcalc.tables.reader import sizes_fit, sizes_for
from gmcalc.types.headings import declared_unit
from gmcalc.types.type import Type

# These are the ranks of an input's readers and, for several, the function that joins their values.
Parts: TypeAlias = tuple[Sequence[int], Callable[[Sequence[Any]], object] | None]


class Binding(NamedTuple):
    """The cell readers of a plan's inputs. Inputs that want a column as one type share a reader."""

    plan: Plan
    readers: Sequence[CellReader]
    parts: Mapping[Input, Parts]
    keys: Mapping[int, str]  # This maps each column of --by to its heading.

    @classmethod
    def of(cls, plan: Plan, header: Header) -> Binding:
        readers: dict[tuple[int, Type], CellReader] = {}

        def heading_of(index: int) -> str:
            return printable(header.names[index][:LONGEST_HEADING]) or str(index + 1)

        def rank_of(index: int, type_: Type) -> int:
            reader = CellReader(
                type_=type_,
                spelling=plan.spelling,
                index=index,
                heading=heading_of(index),
                rank=len(readers),
            )
            return readers.setdefault((index, type_), reader).rank

        def parts_of(wanted: Wanted) -> Parts:
            type_, (indexes, axes) = wanted.type, header.find(wanted)
            if len(indexes) == 1:
                return [rank_of(indexes[0], type_)], None
            ranks = [rank_of(index, type_.part(len(indexes))) for index in indexes]
            return ranks, type_.assembler(axes, is_listed=False)

        repeated = plan.command.repeated
        keys = {
            index: heading_of(index) for index in header.find_each(Wanted.for_group(plan.group))
        }
        parts: dict[Input, Parts] = {}
        for each in plan.inputs:
            if each.origin == UNNAMED and repeated and each.name == repeated.name:
                found = [parts_of(one) for one in _repeats(header, plan.command)]
                parts[each] = [rank for ranks, _ in found for rank in ranks], _gatherer(found)
            else:
                parts[each] = parts_of(Wanted.of(each))
        return cls(plan, readers=list(readers.values()), parts=parts, keys=keys)

    def for_table(self, headings: Sequence[str], units: Sequence[str], skips_hash: bool) -> Binding:
        """Return a binding whose readers use the units of the headings or the row of units."""
        readers = []
        for reader in self.readers:
            units_cell = units[reader.index] if reader.index < len(units) else ""
            unit = declared_unit(headings[reader.index], units_cell, reader.type.heading_units)
            converted = reader.in_unit(unit)
            converted.skips_hash = skips_hash and reader.index == 0 and not reader.reads_hash
            readers.append(converted)
        return self._replace(readers=readers)

    def examples(self) -> dict[Input, object]:
        cells = [reader.example() for reader in self.readers]
        return {
            wanted: build([cells[rank] for rank in ranks]) if build else cells[ranks[0]]
            for wanted, (ranks, build) in self.parts.items()
        }

    def output_sizes(self) -> list[int]:
        """Return the outputs' sizes. Raise if the columns' sizes don't fit the plan."""
        return sizes_for(self.plan, self.examples())

    def fits(self) -> bool:
        return sizes_fit(self.plan, self.examples())


def _repeats(header: Header, command: Command) -> list[Wanted]:
    """Return the columns `value_1`, `value_2` and so on. Raise if the numbering has a gap."""
    names = [command.repeat_name(number) for number in range(max(len(header.names), 10) + 1)]
    candidates = [Wanted(name, command.operands[-1].type) for name in dict.fromkeys(names)]
    found = list(filter(header.has, candidates))
    if found != candidates[1 : len(found) + 1] and not command.last_is_optional:
        form = " ".join(f"@{each.name}" for each in found)
        raise InputError(f"the columns are not numbered 1, 2, 3 …, so name them in order: {form}")
    command.check_repeats(len(found))
    return found


def _gatherer(repeats: Sequence[Parts]) -> Callable[[Sequence[Any]], object]:
    """Return a function that builds the tuple of repeated operands from all their cells."""
    if not any(build for _, build in repeats):
        return tuple

    def gathered(cells: Sequence[Any]) -> tuple[Any, ...]:
        rest = iter(cells)
        return tuple(
            build([next(rest) for _ in ranks]) if build else next(rest) for ranks, build in repeats
        )

    return gathered
