"""The formats csv and tsv."""

from gmcalc.output.text.delimited_writer import DelimitedWriter
from gmcalc.output.text.replacing import ReplacingWriter
from gmcalc.output.writer import Printout, Writer


def open_writer(printout: Printout) -> Writer:
    if not printout.form.replaced:
        return DelimitedWriter(printout)

    return ReplacingWriter(printout)
