"""`--replace`: which column each result is written over, and in which unit."""

import math
from collections.abc import Sequence
from typing import Any

from gmcalc.blocks import RowForm
from gmcalc.cli.in_place import keeps_format
from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.core.values.vec import per_component
from gmcalc.inputs.delimited.header import Header, Wanted
from gmcalc.kinds.kind import DEGREES, RADIANS, SECONDS
from gmcalc.kinds.numeric import NUMBER
from gmcalc.output import Printout
from gmcalc.output.number_types import in_type
from gmcalc.output.selection import Pick
from gmcalc.output.text.units import converted, units_in
from gmcalc.parsing.headings import ANGLE_UNITS, TIME_UNITS, declared_unit
from gmcalc.plan import Adjust, Output, result_of
from gmcalc.plan.quantities import ANGLE, TIME, Quantity


def for_replacing(printout: Printout) -> Printout:
    """Return the printout with a pick for each column that is written over, in its unit."""
    settings, form = printout.settings, printout.form
    if not (form.table or form.json):
        raise InputError("--replace needs a table: give an operand a @column")
    if settings.only or not keeps_format(form, settings):
        raise InputError(
            "--replace prints the table as it came, so it takes no other format or --only"
        )
    if form.json:  # each line has its own places for the results
        picks = list(printout.picks)
        labels = [(form.json.key_for(pick.name, pick.kind), "") for pick in picks]
    else:
        picks, form = _by_column(printout.picks, form)
        units = dict(enumerate(form.units))
        labels = [(form.headings[index], units.get(index, "")) for index in form.replaced]
    picks = [
        in_type(_in_unit_of_column(pick, heading, units_cell, printout), settings)
        for pick, (heading, units_cell) in zip(picks, labels, strict=True)
    ]
    outputs = [Output(pick.field, value) for pick in picks for value in (pick.value, pick.exact)]
    return printout.but(plan=printout.plan.but(outputs=outputs), picks=picks, form=form)


def _by_column(picks: Sequence[Pick], form: RowForm) -> tuple[list[Pick], RowForm]:
    header, parts, sizes, indexes = Header(form.headings), [], [], []
    for pick, size in zip(picks, form.sizes or (), strict=True):
        components = pick.components(size)
        indexes += _columns_of(pick, size, header, form)
        parts += [pick.but(component=component) for component in components]
        sizes += [size] * len(components)
    if len(set(indexes)) < len(indexes):
        raise InputError("--replace: two results have the name of one column")
    return parts, form.but(sizes=sizes, replaced=indexes)


def _columns_of(pick: Pick, size: int, header: Header, form: RowForm) -> list[int]:
    names = pick.column_names(size)
    # A result's name is a heading if there is one, and only otherwise a column's number.
    are_headings = [name.isdigit() and name in map(str.strip, header.names) for name in names]
    by_name = [
        Wanted(f"{{{name}}}" if is_heading else name, NUMBER)
        for name, is_heading in zip(names, are_headings, strict=True)
    ]
    as_vector = Wanted(pick.name, pick.kind.but(takes_number=False, sizes=(len(names), 2, 3, 4)))
    if all(map(header.has, by_name)):
        found = [header.find(each)[0][0] for each in by_name]
    elif len(names) > 1 and header.has(as_vector):
        found = header.find(as_vector)[0]
    else:
        lacking = next(each for each in by_name if not header.has(each))
        advice = "--as NAME gives a result any column's name"
        raise InputError(f"--replace: {header.unknown(lacking)} ({advice})")
    if len(found) == 1 and found[0] in form.vector_columns:
        raise InputError(
            f"--replace: the column {quoted(header.names[found[0]])} holds whole vectors"
        )
    if len(found) != len(names):
        columns = listed([quoted(header.names[index]) for index in found], "and")
        raise InputError(
            f"--replace: {pick.name} has {len(names)} components, but the table has only {columns}"
        )
    return found


def _in_unit_of_column(pick: Pick, heading: str, units_cell: str, printout: Printout) -> Pick:
    plan, quantity = printout.plan, _quantity_of(pick, printout)
    if not quantity.dimension:
        return pick
    if quantity.dimension == TIME:
        column = Header([heading])
        named = [each.time_unit for each in plan.inputs if column.has(Wanted(each.text, NUMBER))]
        own, unit = "s", next(filter(None, named), "")
        unit = unit or declared_unit(heading, units_cell, TIME_UNITS)
    else:
        own = "rad" if printout.settings.rad or pick.kind.unit == RADIANS else "deg"
        unit = declared_unit(heading, units_cell, ANGLE_UNITS)
    pick, fps = pick.but(unit="" if quantity.is_unclear else own), plan.spelling.fps
    if unit in ("", own):
        return pick
    conversion = units_in(own, unit, fps)
    if math.isclose(quantity.factor, conversion) and not quantity.is_unclear:
        return pick.but(unit="")  # the expression has converted it already
    # A factor that is nearer to the conversion than to 1 may have been meant as the conversion.
    may_be_converted = math.log(quantity.factor) / math.log(conversion) > 0.5
    if quantity.is_unclear or may_be_converted:
        raise InputError(
            f"--replace: the column {quoted(heading)} is in {unit}, but it is not clear whether "
            f"{pick.key} is in {own} or in {unit}. Work from the numbers as they are written, or "
            f"multiply a whole {quantity.dimension} by just {conversion:.15g}"
        )

    def in_unit(value: Any) -> Any:
        return per_component(lambda number: converted(number, own, unit, fps), value)

    return pick.but(value=result_of(Adjust(in_unit), pick.value), column_unit=unit)


def _quantity_of(pick: Pick, printout: Printout) -> Quantity:
    if not pick.kind.is_numeric:
        return Quantity()
    if pick.kind.unit in (SECONDS, DEGREES, RADIANS):
        return Quantity(TIME if pick.kind.unit == SECONDS else ANGLE)
    return printout.plan.quantity_of(pick.value)
