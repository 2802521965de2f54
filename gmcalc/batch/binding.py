"""Finding the line that heads a call's table, and saying what is wrong if there is none."""

from __future__ import annotations

from gmcalc.batch.dialects import Dialect, Sniffer
from gmcalc.batch.headers import Header, Reference, group_reference
from gmcalc.batch.marks import Marks
from gmcalc.batch.readings import is_missing
from gmcalc.batch.records import decoded
from gmcalc.core.errors import InputError, quoted
from gmcalc.parsing.terms import Group, Term, Varying
from gmcalc.parsing.values import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.batch.stream import Stream
    from gmcalc.core.formula import Parameter
    from gmcalc.parsing.call import Call


def dialect_for_columns(call: Call, stream: Stream) -> Dialect:
    """The table that has the call's `@columns`."""
    sniffer, references = Sniffer(stream, call.settings), _references(call)
    found = None
    if all(reference.number for reference in references):
        columns = max(reference.number for reference in references)
        found = sniffer.numbered(columns, lambda way: _reads_as_values(call, way))
    elif call.settings.no_header:
        raise InputError("with --no-header, columns go by number: @1, @2 …")
    if found := found or sniffer.named(references):
        return found
    if not (likeliest := sniffer.likeliest(references)):
        problem = "has a quote that is never closed" if b'"' in stream.pending else "is empty"
        raise InputError(f"{stream.name or 'the input'} {problem}, so it has no columns")
    likeliest.check_width()
    raise likeliest.header.unknown(next(r for r in references if not likeliest.header.has(r)))


def _reads_as_values(call: Call, way: Dialect) -> bool:
    texts = []
    for varying in call.varying():
        text = way.cells[Reference(varying.text, varying.reader.kind).number - 1]
        texts.append(text)
        if not is_missing(text) and not _is_value(text, varying.reader):
            return False
    return not all(map(is_missing, texts)) or not any(cell[:1].isalpha() for cell in way.cells)


def _is_value(text: str, reader: Reader) -> bool:
    for mark in None, ".", ",":
        try:
            reader(Marks(" ", mark).plain(text) if mark else text)
        except InputError:
            continue
        return True
    # A first row with a value out of range is still no header.
    is_numeral = bool(text.strip("e")) and not text.strip("+-0123456789.,e() ")
    return is_numeral and reader.kind.form != "choice"


def dialect_for_operands(call: Call, stream: Stream) -> Dialect | None:
    """The table whose columns are named after the operands, or None if lines hold them."""
    from gmcalc.batch.lines import Operands, line_marks

    sniffer = Sniffer(stream, call.settings)
    while not (first := next(sniffer.lines(), None)) and not stream.ended:
        if len(stream.pending.splitlines()) > 1 and not stream.pending.strip(b" \t\r\n"):
            return None
        stream.grow()
    way = max(first or [], key=lambda way: len(way.cells), default=None)
    if not way or call.settings.no_header:
        return None
    try:
        Operands(call, line_marks(call)).read(way.record.raw)
    except InputError:
        return _named_after_operands(call, sniffer, way)
    return None


def _named_after_operands(call: Call, sniffer: Sniffer, first: Dialect) -> Dialect | None:
    formula = call.formula
    readers = [Reader(operand.kind, call.spelling) for operand in formula.operands]
    names = [operand.name for operand in formula.operands]
    if formula.repeated:
        names = [f"{names[0]}_{number}" for number in range(1, formula.repeats[0] + 1)]
        readers *= len(names)
    wanted = [Reference(name, reader.kind) for name, reader in zip(names, readers, strict=True)]
    wanted += _references(call)
    if not (found := sniffer.named(wanted)):
        has_names = any(cell.lstrip("#/ ")[:1].isalpha() for cell in first.cells)
        has_numbers = any(word[:1].isdigit() for word in " ".join(first.cells).split())
        if not has_names or (has_numbers and first.line == 0):
            return None  # a line of operands with a slip in it, which is reported as that
        header = (sniffer.likeliest(wanted) or first).header
        absent = next(reference.name for reference in wanted if not header.has(reference))
        form = " ".join(
            f"@{name}" if name != absent and header.has(r) else "@COLUMN"
            for name, r in zip(names, wanted, strict=False)
        )
        text = quoted(decoded(first.record.raw))
        raise InputError(
            f"line {first.line + 1}, {text}, is neither operands nor a header with a column "
            f"{absent}. Name the columns: gmcalc {formula.name} {form}"
        )
    if formula.repeated:
        names = _numbered_names(found.header, formula.operands[0])
        formula.check_repeats(len(names))
        readers = readers[:1] * len(names)
    terms: list[Term] = [
        Varying("column", f"@{name}", name, reader)
        for name, reader in zip(names, readers, strict=True)
    ]
    call.terms[:0] = [Group(lambda *values: values, terms)] if formula.repeated else terms
    return found


def _numbered_names(header: Header, operand: Parameter) -> list[str]:
    """`value_1`, `value_2` and so on. One outside that run must not be passed over."""
    numbers = [
        number
        for number in range(max(len(header.names), 10) + 1)
        if header.has(Reference(f"{operand.name}_{number}", operand.kind))
    ]
    if numbers != list(range(1, len(numbers) + 1)):
        form = " ".join(f"@{operand.name}_{number}" for number in numbers)
        raise InputError(f"the columns are not numbered 1, 2, 3 …, so name them in order: {form}")
    return [f"{operand.name}_{number}" for number in numbers]


def _references(call: Call) -> list[Reference]:
    references = [Reference(varying.text, varying.reader.kind) for varying in call.varying()]
    return [*references, group_reference(call.settings.by)] if call.settings.by else references
