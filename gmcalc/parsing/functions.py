"""Parsing a command that an expression calls: `distance(a, b, metric=manhattan)`."""

from __future__ import annotations

from gmcalc.core.errors import InputError, listed, suggestion
from gmcalc.core.kinds import LONGEST_LIST
from gmcalc.formulas.expression.commands import Command
from gmcalc.parsing.values import Reader, Spelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gmcalc.core.formula import Field, Formula, Parameter
    from gmcalc.formulas.expression.program import Place
    from gmcalc.parsing.expressions import Parser


def command_step(parser: Parser, formula: Formula, place: Place) -> Command:
    """Parse from after the opening bracket to after the field, if one is named."""
    targets: list[Parameter] = []
    fixed: dict[Parameter, Any] = {}
    count = 0
    more = True
    while more:
        if parser.peek(1).sort == "=":
            parameter = _option(parser, formula, [*targets, *fixed])
        elif formula.repeated or count < len(formula.operands):
            parameter = formula.operands[0 if formula.repeated else count]
            count += 1
        else:
            raise parser.peek().place.error(f"too many operands for {formula.usage()}")
        if parameter.kind.form == "text":
            raise place.error(f"{formula.name} works on text, and an expression on numbers")
        if _is_spelled_out(parser, parameter):
            fixed[parameter] = _spelled_out(parser, parameter)
        else:
            parser.expression()
            targets.append(parameter)
        more = bool(parser.take(","))
    parser.expect(")", "an operator, a comma or )")
    try:
        formula.check_repeats(count)
    except InputError as error:
        raise place.error(str(error)) from None
    if count < len(formula.operands):
        raise place.error(f"missing {formula.operands[count].label} of {formula.usage()}")
    field = _field(parser, formula, place)
    item = _item(parser) if field.kind.form == "list" and parser.take("[") else None
    return Command(place, formula, targets, fixed, field, item)


def _option(parser: Parser, formula: Formula, given: list[Parameter]) -> Parameter:
    name = parser.expect("name", "an option's name")
    parser.take("=")
    options = {option.name: option for option in formula.options}
    option = options.get(name.text.rstrip("_"))
    if option is None:
        hint = suggestion(name.text, options)
        raise name.place.error(f"{formula.name} has no option {name}.{hint}")
    if option in given:
        raise name.place.error(f"{name} is given twice")
    return option


def _is_spelled_out(parser: Parser, parameter: Parameter) -> bool:
    form, token = parameter.kind.form, parser.peek()
    return form in ("flag", "choice") or token.sort == "quoted" or token.text == "identity"


def _spelled_out(parser: Parser, parameter: Parameter) -> Any:
    """A value that is a word rather than a sum: `cubic-in`, `true`, `identity`, `'#ff8000'`."""
    place = parser.peek().place
    text = ""
    while token := parser.take("name", "quoted", "-"):
        text += token.text.strip("'\"")
    kind = parameter.kind
    is_flag = kind.form == "flag"
    if is_flag:
        kind = kind.but(form="choice", choices=("true", "false"))
    try:
        value = Reader(kind, Spelling())(text)
    except InputError as error:
        raise place.error(f"{parameter.label}: {error}") from None
    return value == "true" if is_flag else value


def _field(parser: Parser, formula: Formula, place: Place) -> Field:
    fields = {field.name: field for field in formula.fields()}
    field = next(field for field in fields.values() if field.main)
    name = parser.peek(1)
    if parser.peek().sort == "." and len(name.text) > 1:
        if name.text not in fields:
            raise name.place.error(
                f"{formula.name} has no field {name}, only {listed(fields, 'and')}"
            )
        parser.take(".")
        field = fields[parser.expect("name", "a field").text]
    if field.kind.form == "text":
        numeric = [name for name, other in fields.items() if other.kind.form != "text"]
        hint = f": ask for {listed('.' + name for name in numeric)}" if numeric else ""
        raise place.error(f"{formula.name} gives text here, not a number{hint}")
    return field


def _item(parser: Parser) -> int:
    number = parser.expect("number", f"1 to {LONGEST_LIST}")
    if number.text not in map(str, range(1, LONGEST_LIST + 1)):
        raise number.place.error(f"expected 1 to {LONGEST_LIST}, but found {number}")
    parser.expect("]", "]")
    return int(number.text) - 1
