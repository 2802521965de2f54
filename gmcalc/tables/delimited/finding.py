"""Finding the line that heads a plan's table, and saying what is wrong if there is none."""

from collections.abc import Sequence

from gmcalc.blocks.cutting import SPACES
from gmcalc.blocks.records import decoded
from gmcalc.core.errors import InputError, MissingWordError, quoted
from gmcalc.core.settings import Settings
from gmcalc.plan.plan import COLUMN, UNNAMED, Plan
from gmcalc.tables.cells import is_missing
from gmcalc.tables.delimited.dialects import Dialect
from gmcalc.tables.delimited.header import Header, Wanted
from gmcalc.tables.delimited.not_data import is_value
from gmcalc.tables.delimited.sniffer import Sniffer
from gmcalc.tables.line_cells import line_reader
from gmcalc.tables.stream import Stream
from gmcalc.types.numbers import NUMBER
from gmcalc.types.type import Spelling


def find_table(plan: Plan, settings: Settings, stream: Stream) -> Dialect | None:
    """Return the table's first line, or None if the input is lines that hold the operands."""
    sniffer = Sniffer(stream, settings)
    if plan.inputs[0].origin == UNNAMED:
        return _for_operands(plan, sniffer)
    wanted, found = _named_columns(plan), None
    numbers = [one.number for each in wanted for one in each.instead or [each]]
    if all(numbers):
        columns = max(numbers)
        found = sniffer.numbered(columns, lambda dialect: _reads_as_values(plan, dialect))
        if found and not (found.has_header or settings.no_header or _is_all_numbers(found)):
            for each in wanted:
                Header(found.cells).check_number(each, ". If there is no header, say --no-header")
    elif settings.no_header:
        raise InputError("with --no-header, columns go by number: @1, @2 …")
    if not found and (found := sniffer.named(wanted)):
        _check_numeric_header(found, wanted, sniffer)
    if found:
        return found
    if not (likeliest := sniffer.likeliest(wanted)):
        problem = "has a quote that is never closed" if b'"' in stream.pending else "is empty"
        raise InputError(f"{stream.name or 'the input'} {problem}, so it has no columns")
    likeliest.check_width()
    header = likeliest.header
    lacking = next(each for each in wanted if not header.has(each))
    error = header.unknown(
        next((each for each in lacking.instead if not header.has(each)), lacking)
    )
    spaced = (line.header for lines in sniffer.lines(SPACES) for line in lines)
    if not settings.delimiter and any(all(map(each.has, wanted)) for each in spaced):
        error.message += " (if spaces separate its cells, say --delimiter space)"
    raise error


def _is_all_numbers(line: Dialect) -> bool:
    return all(is_value(cell, NUMBER, Spelling()) for cell in line.cells)


def _check_numeric_header(found: Dialect, wanted: Sequence[Wanted], sniffer: Sniffer) -> None:
    """Raise if the line that has these numbers as its cells is a row of data, not the header."""
    if not all(each.name.isdigit() for each in wanted):
        return
    for line in (line for lines in sniffer.lines(found.separator) for line in lines):
        is_title = line.is_comment or len(list(filter(None, line.cells))) < len(found.cells) - 1
        if line.line < found.line and len(line.cells) == len(found.cells) and not is_title:
            raise line.header.unknown(next(each for each in wanted if not line.header.has(each)))
    for each in wanted:
        if each.number > len(found.cells) and _is_all_numbers(found):
            raise InputError(
                f"the first row is all numbers, so it is data, and it has no column {each.number}. "
                f"If it is the header, write @{{{each.number}}}"
            )


def _named_columns(plan: Plan) -> list[Wanted]:
    columns = [Wanted.of(each) for each in plan.inputs if each.origin == COLUMN]
    return columns + Wanted.for_group(plan.group)


def _reads_as_values(plan: Plan, dialect: Dialect) -> bool:
    texts = [dialect.cells[Wanted.of(each).number - 1] for each in plan.inputs]
    for text, each in zip(texts, plan.inputs, strict=True):
        if not is_missing(text) and not is_value(text, each.type, plan.spelling):
            return False
    return not all(map(is_missing, texts)) or not any(cell[:1].isalpha() for cell in dialect.cells)


def _for_operands(plan: Plan, sniffer: Sniffer) -> Dialect | None:
    stream = sniffer.stream
    while not (first := next(sniffer.lines(), None)) and not stream.ended:
        if len(stream.pending.splitlines()) > 1 and not stream.pending.strip(b" \t\r\n"):
            return None
        stream.grow()
    widest = max(first or [], key=lambda dialect: len(dialect.cells), default=None)
    if not widest or sniffer.settings.no_header:
        return None
    try:
        line_reader(plan, sniffer.settings).read(widest.raw)
    except InputError:
        return _named_after_operands(plan, sniffer, widest)
    return None


def _named_after_operands(plan: Plan, sniffer: Sniffer, first: Dialect) -> Dialect | None:
    command = plan.command
    operands = [Wanted(operand.name, operand.type) for operand in command.single_operands]
    for number in range(1, command.repeats[0] + 1):
        operands.append(Wanted(command.repeat_name(number), command.operands[-1].type))
    wanted = operands + _named_columns(plan)
    if found := sniffer.named(wanted):
        return found
    has_names = any(cell.lstrip("#/ ")[:1].isalpha() for cell in first.cells)
    has_numbers = any(word[:1].isdigit() for word in " ".join(first.cells).split())
    if not has_names or (has_numbers and first.line == 0):
        return None  # This is a line of operands with a typo, and is reported as such.
    header = (sniffer.likeliest(wanted) or first).header
    absent = next(each.name for each in wanted if not header.has(each))
    form = " ".join(f"@{each.name}" if header.has(each) else "@COLUMN" for each in operands)
    raise MissingWordError(
        f"line {first.line + 1}, {quoted(decoded(first.raw))}, is neither operands nor a header "
        f"with a column {absent}. Name the columns: gmcalc {command.name} {form}"
    )
