"""The formats json and jsonl: an object for each row."""

from gmcalc.blocks.json_lines import JsonForm
from gmcalc.core.errors import InputError
from gmcalc.output.escaping import distinct
from gmcalc.output.formats import format_of
from gmcalc.output.text.json_documents import DocumentAsLines, DocumentWriter, NewMembers
from gmcalc.output.text.json_members import InsideObject, MemberArray, MemberLines
from gmcalc.output.text.json_replacing import ReplacingLines
from gmcalc.output.text.json_writer import JsonArrayWriter, JsonWriter
from gmcalc.output.text.margins import Margins
from gmcalc.output.text.passthrough import JsonRow
from gmcalc.output.writer import Printout, Writer

# The comma goes before each object, since the last one is not known in advance.
BEFORE_ITEM = b",\n"


def open_writer(printout: Printout) -> Writer:
    if form := printout.form.json:
        printout = _as_columns(printout)
        if not printout.settings.only:
            return _into_lines(printout, form)
    if (
        printout.form.is_batch
        and format_of(printout.settings, printout.form.own_format).name == "json"
    ):
        return JsonArrayWriter(printout, _margins(printout, BEFORE_ITEM + b"{", b"}"))
    return JsonWriter(printout, _margins(printout, b"{", b"}\n"))


def _margins(printout: Printout, before: bytes, after: bytes) -> Margins:
    if not printout.form.table or printout.settings.only or printout.form.is_summary:
        return Margins(before, after)

    if any(output.key == "row" for output in printout.output_columns):
        raise InputError('in JSON, "row" holds the input: rename that result, or say --only')
    return JsonRow(printout.form.headings, before, after)


def _as_columns(printout: Printout) -> Printout:
    """Select and name the results for JSON Lines in the same way as a table's new columns."""
    output_columns = [
        output for output in printout.output_columns if output.field.main or printout.settings.field
    ]
    return printout._replace(
        output_columns=[output._replace(key=output.name) for output in output_columns]
    )


def _into_lines(printout: Printout, form: JsonForm) -> Writer:
    if printout.settings.replace:
        writer = ReplacingLines(printout, Margins())
        return DocumentWriter(writer, form) if form.document else writer
    swept = [each.name for each in printout.form.swept]
    names = distinct([output.name for output in printout.output_columns], [*form.keys, *swept])
    output_columns = [
        output._replace(key=name)
        for output, name in zip(printout.output_columns, names, strict=True)
    ]
    printout, names = printout._replace(output_columns=output_columns), [*swept, *names]
    if form.document and printout.settings.format == "jsonl":
        return DocumentAsLines(printout, InsideObject(names))
    if form.document:
        return DocumentWriter(NewMembers(printout, InsideObject(names)), form)
    if printout.settings.format == "json":
        return MemberArray(printout, InsideObject(names, BEFORE_ITEM))
    return MemberLines(printout, InsideObject(names))
