"""`gmcalc bake`: a worksheet's results, as declarations."""

from __future__ import annotations

import os

from gmcalc.batch.records import decoded
from gmcalc.batch.stream import Stream
from gmcalc.cli.calculate import warner
from gmcalc.cli.commands import BAKE_FORMATS
from gmcalc.cli.settings import settings_of
from gmcalc.cli.worksheets.sheet import Worksheet
from gmcalc.core.errors import InputError, NoAnswer, listed
from gmcalc.output.files import Destination
from gmcalc.output.languages import source_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gmcalc.cli.words import Request


def run(request: Request) -> int:
    settings = settings_of(request, at_terminal=False)
    language = settings.format or "make"
    if language not in (*BAKE_FORMATS, "jsonl"):
        raise InputError(f"bake writes {listed(BAKE_FORMATS)}, not {language}")
    name, lines = _read(request.operands[0])
    source, target = request.operands[0], settings.output
    if target and source != "-" and os.path.exists(target) and os.path.samefile(source, target):
        raise InputError(f"-o would replace the worksheet {name} itself")
    warn = warner(settings)
    worksheet = Worksheet(settings.but(format=None), language)
    for number, line in enumerate(lines, 1):
        place = f"{name}, line {number}"
        try:
            warnings = worksheet.run(line)
        except (InputError, NoAnswer) as error:
            raise type(error)(f"{place}: {error}") from None
        for message in warnings:
            warn(f"{place}: {message}")
    with Destination(settings.output, settings.quiet) as destination:
        destination.write_text(source_text(worksheet.declarations, language, settings.output, warn))
    return 0


def _read(path: str) -> tuple[str, list[str]]:
    stream = Stream(path)
    try:
        while not stream.ended:
            stream.grow()
    finally:
        stream.close()
    return stream.name or "the worksheet", [decoded(line) for line in stream.pending.splitlines()]
