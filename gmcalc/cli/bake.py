"""`gmcalc bake`, which writes a worksheet's results as declarations."""

from collections.abc import Callable

from gmcalc.cli.settings import frame_rate_of, settings_of, warner
from gmcalc.cli.tools import BAKE_FORMATS
from gmcalc.cli.words import Request
from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.cli.worksheets.model import with_answer
from gmcalc.cli.worksheets.overrides import Overrides
from gmcalc.cli.worksheets.worksheet import Worksheet
from gmcalc.core.errors import (
    ANSWERED,
    NO_ANSWER,
    InputError,
    UsageError,
    listed,
)
from gmcalc.language.calc import assigned_name, assignments
from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.language import Language
from gmcalc.output.declarations.languages import LANGUAGES
from gmcalc.output.files import Destination
from gmcalc.values.seeds import new_seed


def run(request: Request) -> int:
    if not request.operands:
        raise UsageError(f"expected one FILE. Usage: gmcalc {request.subcommand.usage}")
    path, *words = request.operands
    if not all(map(assigned_name, words)):
        raise UsageError(f"expected one FILE. Usage: gmcalc {request.subcommand.usage}")
    settings = settings_of(request, at_terminal=False)
    language, target = _language(settings.format or "make"), settings.output
    source, warn = WorksheetFile.read(path, target), warner(settings)
    line_settings = settings._replace(format=None, want=None, fps=frame_rate_of(request))
    overrides = assignments(words)
    if settings.want is not None:
        if settings.seed is None:  # The answer holds only for the draws that the search saw.
            line_settings = line_settings._replace(seed=new_seed())
        overrides = with_answer(source, overrides, settings.want, line_settings, warn)
    declarations: list[Declaration] = []
    file_types = FileTypes(language, settings.engine)

    def add(plain: Declaration, warn: Callable[[str], None]) -> None:
        declaration = file_types.applied(plain, warn)
        language.literals(declaration)  # This is done now, so that an error names its line.
        declarations.append(declaration)

    worksheet = Worksheet(source, line_settings, Overrides(overrides), bakes=True)
    worksheet.run(warn, add)
    worksheet.refuse_unused(overrides)
    text = language.source_text(declarations, target or "", warn)
    # A file that was written in spite of a failed check would look up to date to make.
    if settings.quiet and not all(all(each.values) for each in declarations if each.is_check):
        return NO_ANSWER
    with Destination(target, settings.quiet) as destination:
        destination.write_text(text)
    return ANSWERED


class FileTypes:
    """This keeps a file to one engine's types, since no project has two engines."""

    def __init__(self, language: Language, engine: str | None) -> None:
        self._language = language
        self._types = language.types_for(engine)

    def applied(self, plain: Declaration, warn: Callable[[str], None]) -> Declaration:
        declaration = self._language.in_native_type(plain)
        if not declaration.native_type:
            return plain
        types = self._language.types_for(plain.engine)
        if self._types and self._types is not types:
            warn(f"this file has {self._types.engine}'s types, so {plain.name} keeps a plain one")
            return plain
        self._types = types
        return declaration


def _language(name: str) -> Language:
    name = "json" if name == "jsonl" else name
    if name not in BAKE_FORMATS:
        raise InputError(f"bake writes {listed(BAKE_FORMATS)}, not {name}")
    return LANGUAGES[name]
