"""Loading and saving the prompt's worksheet."""

import os
import re
from collections.abc import Sequence

from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.core.errors import InputError
from gmcalc.core.settings import Settings
from gmcalc.output.files import Destination

TABLE_PATH = r"""(?<![\w.])(table\(\s*)(["'])(.*?)\2"""


def loaded(path: str) -> WorksheetFile:
    """Return the worksheet, with the paths of its tables made relative to the current folder."""
    if path == "-":
        raise InputError("--with needs a file, since standard input is for the prompt's lines")
    source = WorksheetFile.read(path, None)
    return WorksheetFile(source.name, [_moved(each, source.folder, "") for each in source.lines])


def save(lines: Sequence[str], path: str, settings: Settings) -> None:
    lines = [_moved(each, "", os.path.dirname(path)) for each in lines]
    options = f" --engine {settings.engine}" * bool(settings.engine)
    options += f" --fps {settings.fps:g}" if settings.fps else ""
    if options and (reminder := f"# Bake this with{options}.") not in lines:
        lines.insert(0, reminder)
    with Destination(path) as destination:
        destination.write_text("".join(f"{line}\n" for line in lines))


def _moved(line: str, old_folder: str, new_folder: str) -> str:
    """A table's path is relative to its worksheet, so it changes when that moves."""
    old, new = os.path.realpath(old_folder), os.path.realpath(new_folder)

    def with_new_path(found: re.Match[str]) -> str:
        start, quote, path = found.groups()
        if old != new and not os.path.isabs(path):
            path = os.path.join(old, path)
            if os.path.splitdrive(old)[0] == os.path.splitdrive(new)[0]:
                path = os.path.relpath(path, new)
            path = path.replace(os.sep, "/")
        return f"{start}{quote}{path}{quote}"

    return re.sub(TABLE_PATH, with_new_path, line)
