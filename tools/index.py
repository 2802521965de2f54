"""The table that finds a command's module without importing the others."""

import importlib
import pkgutil

import gmcalc.formulas
from gmcalc.cli.options import calculator
from gmcalc.cli.tools import TOOLS
from gmcalc.commands.formula import DECLARED
from tools.declaration_errors import check_declaration

TAKEN_NAMES = [*TOOLS, "calc", "help", "options"]


def modules_by_command():
    for module in pkgutil.iter_modules(gmcalc.formulas.__path__):
        importlib.import_module(f"gmcalc.formulas.{module.name}")
    functions = {}
    for name, make in DECLARED.items():
        formula = make()
        check_declaration(formula, TAKEN_NAMES)
        calculator(formula)  # which refuses an option that gmcalc already has
        functions[name] = formula.function
    places = sorted(
        (function.__module__.rpartition(".")[2], function.__code__.co_firstlineno, name)
        for name, function in functions.items()
    )
    return {name: module for module, _, name in places}


def index(modules):
    entries = "".join(f'    "{name}": "{module}",\n' for name, module in modules.items())
    return f'"""Written by `make generate`."""\n\nMODULE_OF = {{\n{entries}}}\n'
