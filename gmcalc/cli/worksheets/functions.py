"""A worksheet's line that defines a function."""

from __future__ import annotations

from gmcalc.cli.worksheets.words import shell_words
from gmcalc.core.errors import InputError, LimitError, UnknownNameError
from gmcalc.language.calc import WordScope
from gmcalc.language.checker import check_expression
from gmcalc.language.definitions import Definitions
from gmcalc.language.functions import check_definition, refuse_hiding_parameter, takes_colours
from gmcalc.language.operands import ArgumentReader
from gmcalc.language.parser import parse
from gmcalc.language.scope import Scope, UserFunction
from gmcalc.language.syntax import Function
from gmcalc.plan.arithmetic import Rules
from gmcalc.types.type import Spelling
from gmcalc.values.checks import CheckContext


def define_worksheet_function(line: str, definitions: Definitions) -> None:
    text = " ".join(shell_words(line, keeps_quotes=True))
    match parse(text, lambda name: bool(definitions.find(name))):
        case [Function() as syntax]:
            check_definition(syntax, str.upper)
        case _:
            raise InputError("a function's line is NAME(a, b) = EXPRESSION, with no other part")
    if syntax.name.upper() in definitions.functions:
        raise InputError(f"the function {syntax.name} is already defined")
    above = definitions.copy()

    def scope_for(spelling: Spelling) -> Scope:
        return WordScope({}, ArgumentReader(spelling, above), {})

    scope = scope_for(Spelling())
    refuse_hiding_parameter(syntax, scope)
    function = UserFunction(syntax, {}, scope_for, takes_colours([syntax], scope))
    definitions.functions[syntax.name.upper()] = function
    _refuse_unknown_names(syntax, definitions)


def _refuse_unknown_names(syntax: Function, definitions: Definitions) -> None:
    """Try a call, so that a misspelt name is reported on this line. Other errors need operands."""
    operands = {f"operand_{place}": "1" for place in range(len(syntax.parameters))}
    scope = WordScope(operands, ArgumentReader(Spelling(), definitions), {})
    try:
        with CheckContext():
            check_expression(f"{syntax.name}({', '.join(operands)})", scope, Rules())
    except InputError as error:
        if isinstance(error, UnknownNameError | LimitError):
            raise
