"""Loading and saving the prompt's worksheet, and watching its tables."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from gmcalc.cli.prompt.mentions import key_of
from gmcalc.cli.prompt.sheet import Entry, Sheet, with_options
from gmcalc.cli.prompt.showing import shown_values
from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.cli.worksheets.lines import TABLE_CALL
from gmcalc.cli.worksheets.statements import Sort, sheet_line
from gmcalc.core.errors import InputError, NoAnswer
from gmcalc.language.catalogue import every_command
from gmcalc.output.files import Destination
from gmcalc.values.seeds import seed_for

FRAME_RATE_NOTE = "# Bake this with --fps"


def loaded(path: str) -> WorksheetFile:
    """Return the worksheet, with the paths of its tables made relative to the current folder."""
    if path == "-":
        raise InputError("--with needs a file, since standard input is for the prompt's lines")
    source = WorksheetFile.read(path, None)
    return WorksheetFile(source.name, [_moved(each, source.folder, "") for each in source.lines])


def save(sheet: Sheet, path: str) -> None:
    lines = [_moved(each, "", os.path.dirname(path)) for each in _standing_alone(sheet)]
    # No line can have this option, and frames are refused without it.
    if fps := sheet.settings.fps:
        lines = [each for each in lines if not each.startswith(FRAME_RATE_NOTE)]
        lines.insert(0, f"{FRAME_RATE_NOTE} {fps:g}.")
    with Destination(path) as destination:
        destination.write_text("".join(f"{line}\n" for line in lines))


def _standing_alone(sheet: Sheet) -> Iterator[str]:
    """Yield each line with the --seed and the --engine that it needs to bake what was shown."""
    settings, plain = sheet.settings, Sheet(sheet.settings._replace(engine=None))
    random = {key_of(each.identifier, True) for each in every_command() if each.is_random}
    for entry in sheet.entries:
        text, line = entry.text, sheet_line(entry.text)
        assert line
        command = key_of("".join(line.body.split()[:1]).replace("-", "_"), is_function=True)
        is_random = command in random or bool(entry.uses & random)
        if is_random and line.sort is Sort.FUNCTION:
            random.add(entry.key)
        elif is_random and not entry.is_loaded and "--seed" not in text:
            text = with_options(text, [f"--seed {seed_for(settings.seed, entry.key)}"])
        if settings.engine:
            if not _gives_the_same(plain, entry, sheet):
                text = with_options(text, [f"--engine {settings.engine}"])
            plain.run(Entry(text))
        yield text


def _gives_the_same(plain: Sheet, entry: Entry, sheet: Sheet) -> bool:
    with suppress(InputError, NoAnswer):
        trial, tried = plain.with_line(entry.text, None)
        values = shown_values(tried, trial), tried.failure
        return values == (shown_values(entry, sheet), entry.failure)
    return False


def table_stamps(sheet: Sheet) -> dict[str, tuple[int, int]]:
    """Return each table's size and time, which change when someone saves it."""
    stamps = {}
    for call in re.finditer(TABLE_CALL, "\n".join(each.text for each in sheet.entries)):
        with suppress(OSError, ValueError):
            status = os.stat(call["path"])
            stamps[call["path"]] = status.st_size, status.st_mtime_ns
    return stamps


def _moved(line: str, old_folder: str, new_folder: str) -> str:
    """A table's path is relative to its worksheet, so it changes when that moves."""
    old, new = os.path.realpath(old_folder), os.path.realpath(new_folder)

    def with_new_path(call: re.Match[str]) -> str:
        if old == new or os.path.isabs(call["path"]):
            return call[0]
        path = os.path.join(old, call["path"])
        if os.path.splitdrive(old)[0] == os.path.splitdrive(new)[0]:
            path = os.path.relpath(path, new)
        return f"table({call['quote']}{path.replace(os.sep, '/')}{call['quote']})"

    return re.sub(rf"(?<![\w.]){TABLE_CALL}", with_new_path, line)
