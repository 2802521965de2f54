"""`--replace`: which column each result is written over, and in which unit."""

import math
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from gmcalc.blocks.row_form import RowForm
from gmcalc.cli.in_place import keeps_format
from gmcalc.core.errors import InputError, listed, quoted
from gmcalc.output.rounding import in_type
from gmcalc.output.selection import OutputColumn
from gmcalc.output.text.respelling import converted, units_in
from gmcalc.output.writer import Printout
from gmcalc.plan.plan import Adjust, Output, result_of
from gmcalc.plan.quantities import ANGLE, TIME, Quantity
from gmcalc.tables.delimited.header import Header, Wanted
from gmcalc.types.headings import ANGLE_UNITS, TIME_UNITS, declared_unit
from gmcalc.types.lists import RootsType
from gmcalc.types.numbers import NUMBER
from gmcalc.types.type import DEGREES, RADIANS, SECONDS, Type
from gmcalc.values.vec import per_component


def for_replacing(printout: Printout) -> Printout:
    """Return the printout with a result for each column that is written over, in its unit."""
    settings, form = printout.settings, printout.form
    if not (form.table or form.json):
        raise InputError("--replace needs a table: give an operand a @column")
    if form.swept:
        raise InputError(
            "--replace keeps the table's rows, but a range or a list would repeat them"
        )
    if any(output.field.is_list for output in printout.output_columns):
        raise InputError("--replace writes one value in a cell, but this is a list")
    if settings.only or not keeps_format(form, settings):
        raise InputError(
            "--replace prints the table as it came, so it takes no other format or --only"
        )
    if form.json:  # Each line has its own places for the results.
        output_columns = list(printout.output_columns)
        labels = [(form.json.key_for(output.name, output.type), "") for output in output_columns]
    else:
        output_columns, form = _by_column(printout.output_columns, form)
        units = dict(enumerate(form.units))
        labels = [(form.headings[index], units.get(index, "")) for index in form.replaced]
    output_columns = [
        in_type(_in_unit_of_column(output, heading, units_cell, printout), settings)
        for output, (heading, units_cell) in zip(output_columns, labels, strict=True)
    ]
    outputs = [
        Output(output.field, value)
        for output in output_columns
        for value in (output.value, output.exact)
    ]
    return printout._replace(
        plan=replace(printout.plan, outputs=outputs), output_columns=output_columns, form=form
    )


def _by_column(
    output_columns: Sequence[OutputColumn], form: RowForm
) -> tuple[list[OutputColumn], RowForm]:
    header, parts, sizes, indexes = Header(form.headings), [], [], []
    for output, size in zip(output_columns, form.sizes or (), strict=True):
        components = output.components(size)
        found = _columns_of(output, size, header, form)
        components = components if len(found) == len(components) else [None]
        indexes += found
        parts += [output._replace(component=component) for component in components]
        sizes += [size] * len(components)
    if len(set(indexes)) < len(indexes):
        raise InputError("--replace: two results have the name of one column")
    return parts, form._replace(sizes=sizes, replaced=indexes)


def _columns_of(output: OutputColumn, size: int, header: Header, form: RowForm) -> list[int]:
    names = output.column_names(size)
    # A result's name is a heading if there is one, and only otherwise a column's number.
    are_headings = [name.isdigit() and name in map(str.strip, header.names) for name in names]
    by_name = [
        Wanted(f"{{{name}}}" if is_heading else name, NUMBER)
        for name, is_heading in zip(names, are_headings, strict=True)
    ]
    as_vector = Wanted(output.name, _as_vector(output.type, len(names)))
    if all(map(header.has, by_name)):
        found = [header.find(each)[0][0] for each in by_name]
    elif len(names) > 1 and header.has(as_vector):
        found = header.find(as_vector)[0]
    else:
        lacking = next(each for each in by_name if not header.has(each))
        error = header.unknown(lacking)
        error.message += " (--as NAME gives a result any column's name)"
        raise error.within("--replace")
    if len(found) == 1 and found[0] in form.vector_columns:
        if len(names) > 1 and not isinstance(output.type, RootsType):
            return found
        raise InputError(
            f"--replace: the column {quoted(header.names[found[0]])} holds whole vectors, but "
            f"{output.name} is not one"
        )
    if len(found) != len(names):
        columns = listed([quoted(header.names[index]) for index in found], "and")
        raise InputError(
            f"--replace: {output.name} has {len(names)} components, but the table has only "
            f"{columns}"
        )
    return found


def _in_unit_of_column(
    output: OutputColumn, heading: str, units_cell: str, printout: Printout
) -> OutputColumn:
    plan, quantity = printout.plan, _quantity_of(output, printout)
    if not quantity.dimension:
        return output
    if quantity.dimension == TIME:
        column = Header([heading])
        named = [each.time_unit for each in plan.inputs if column.has(Wanted(each.text, NUMBER))]
        own, unit = "s", next(filter(None, named), "")
        unit = unit or declared_unit(heading, units_cell, TIME_UNITS)
    else:
        own = "rad" if printout.settings.rad or output.type.unit == RADIANS else "deg"
        unit = declared_unit(heading, units_cell, ANGLE_UNITS)
    output, fps = output._replace(unit="" if quantity.is_unclear else own), plan.spelling.fps
    if unit in ("", own):
        return output
    conversion = units_in(own, unit, fps)
    if math.isclose(quantity.factor, conversion) and not quantity.is_unclear:
        return output._replace(unit="")  # The expression has converted it already.
    # A factor that is nearer to the conversion than to 1 may have been meant as the conversion.
    may_be_converted = math.log(quantity.factor) / math.log(conversion) > 0.5
    if quantity.is_unclear or may_be_converted:
        raise InputError(
            f"--replace: the column {quoted(heading)} is in {unit}, but it is not clear whether "
            f"{output.key} is in {own} or in {unit}. Work from the numbers as they are written, or "
            f"multiply a whole {quantity.dimension} by just {conversion:.15g}"
        )

    def in_unit(value: Any) -> Any:
        return per_component(lambda number: converted(number, own, unit, fps), value)

    return output._replace(value=result_of(Adjust(in_unit), output.value), column_unit=unit)


def _quantity_of(output: OutputColumn, printout: Printout) -> Quantity:
    if not output.type.is_numeric:
        return Quantity()
    if output.type.unit in (SECONDS, DEGREES, RADIANS):
        return Quantity(TIME if output.type.unit == SECONDS else ANGLE)
    return printout.plan.quantity_of(output.value)


def _as_vector(type_: Type, size: int) -> Type:
    """Return a type that finds a column for each component, however many the table has."""
    vector = copy(type_)
    vector.takes_number, vector.sizes = False, (size, 2, 3, 4)
    return vector
