"""python -m tools.generate"""

import sys
from pathlib import Path

import gmcalc.formulas
from gmcalc.cli.tools import NAMES, TOOLS
from gmcalc.commands.command import DeclarationError
from gmcalc.language.catalogue import command_names
from tools.index import index, modules_by_command

ROOT = Path(__file__).parent.parent
COMPLETIONS = {
    "bash": "gmcalc.bash",
    "zsh": "_gmcalc",
    "fish": "gmcalc.fish",
    "powershell": "gmcalc.ps1",
}


def generated_files():
    """Each file's path, and what it should hold."""
    # The others read the index, which may be out of date on disk.
    modules = modules_by_command()
    gmcalc.formulas.MODULE_OF.clear()
    gmcalc.formulas.MODULE_OF.update(modules)
    NAMES[:] = [*command_names(), *TOOLS]
    from gmcalc.cli.completions import script
    from tools import manual, picture, stubs

    yield "gmcalc/formulas/_index.py", index(modules)
    yield "gmcalc/__init__.pyi", stubs.stub()
    yield "docs/commands.md", manual.reference()
    yield "docs/gmcalc.1", manual.man_page()
    yield "docs/terminal.svg", picture.svg()
    for shell, name in COMPLETIONS.items():
        yield f"completions/{name}", script(shell)


if __name__ == "__main__":
    try:
        for name, text in generated_files():
            (ROOT / name).write_text(text, "utf-8")
    except DeclarationError as error:
        sys.exit(f"a command is declared wrongly: {error}")
