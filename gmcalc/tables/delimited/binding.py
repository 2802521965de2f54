"""Which of a table's columns each input of a plan is read from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from gmcalc.commands.command import Command
from gmcalc.core.errors import InputError, printable
from gmcalc.core.record import Immutable
from gmcalc.plan.plan import UNNAMED, Input, Plan
from gmcalc.tables.cells import LONGEST_HEADING, CellReader
from gmcalc.tables.delimited.header import Header, Wanted
from gmcalc.tables.reader import sizes_fit, sizes_for
from gmcalc.types.headings import declared_unit
from gmcalc.types.type import Kind

# The ranks of an input's readers, and what makes one value of theirs if it has several.
Parts: TypeAlias = "tuple[Sequence[int], Callable[[Sequence[Any]], Any] | None]"


class Binding(Immutable):
    """A column that several inputs want as one kind has one reader."""

    readers: Sequence[CellReader] = ()
    parts: Mapping[Input, Parts] = {}
    keys: Mapping[int, str] = {}  # the columns of --by, with their headings

    def __init__(self, plan: Plan, **rest: object) -> None:
        super().__init__(**rest)
        self.plan = plan

    @classmethod
    def of(cls, plan: Plan, header: Header) -> Binding:
        readers: dict[tuple[int, Kind], CellReader] = {}

        def heading_of(index: int) -> str:
            return printable(header.names[index][:LONGEST_HEADING]) or str(index + 1)

        def rank_of(index: int, kind: Kind) -> int:
            reader = CellReader(
                kind=kind,
                spelling=plan.spelling,
                index=index,
                heading=heading_of(index),
                rank=len(readers),
            )
            return readers.setdefault((index, kind), reader).rank

        def parts_of(wanted: Wanted) -> Parts:
            kind, (indexes, axes) = wanted.kind, header.find(wanted)
            if len(indexes) == 1:
                return [rank_of(indexes[0], kind)], None
            ranks = [rank_of(index, kind.part(len(indexes))) for index in indexes]
            return ranks, kind.assembler(axes, is_listed=False)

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
        """Return it with each reader in the unit that the heading or the row of units gives."""
        readers = []
        for reader in self.readers:
            units_cell = units[reader.index] if reader.index < len(units) else ""
            unit = declared_unit(headings[reader.index], units_cell, reader.kind.heading_units)
            has_hash = skips_hash and reader.index == 0 and not reader.reads_hash
            readers.append(reader.in_unit(unit).but(skips_hash=has_hash))
        return self.but(readers=readers)

    def examples(self) -> dict[Input, Any]:
        cells = [reader.example() for reader in self.readers]
        return {
            wanted: build([cells[rank] for rank in ranks]) if build else cells[ranks[0]]
            for wanted, (ranks, build) in self.parts.items()
        }

    def output_sizes(self) -> list[int]:
        """Raises if the sizes of the columns don't fit the plan."""
        return sizes_for(self.plan, self.examples())

    def fits(self) -> bool:
        return sizes_fit(self.plan, self.examples())


def _repeats(header: Header, command: Command) -> list[Wanted]:
    """`value_1`, `value_2` and so on. One outside that run must not be passed over."""
    names = [command.repeat_name(number) for number in range(max(len(header.names), 10) + 1)]
    candidates = [Wanted(name, command.operands[-1].kind) for name in dict.fromkeys(names)]
    found = list(filter(header.has, candidates))
    if found != candidates[1 : len(found) + 1] and not command.last_is_optional:
        form = " ".join(f"@{each.name}" for each in found)
        raise InputError(f"the columns are not numbered 1, 2, 3 …, so name them in order: {form}")
    command.check_repeats(len(found))
    return found


def _gatherer(repeats: Sequence[Parts]) -> Callable[[Sequence[Any]], Any]:
    """What makes the tuple of the repeats' values from all of their cells."""
    if not any(build for _, build in repeats):
        return tuple

    def gathered(cells: Sequence[Any]) -> tuple[Any, ...]:
        rest = iter(cells)
        return tuple(
            build([next(rest) for _ in ranks]) if build else next(rest) for ranks, build in repeats
        )

    return gathered
