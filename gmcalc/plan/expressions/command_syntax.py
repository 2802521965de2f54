"""Parsing a command that an expression calls: `distance(a, b, metric=manhattan)`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from gmcalc.commands.command import REPEATED, Field, Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import InputError, listed, suggestion
from gmcalc.plan.expressions.command_call import CommandCall
from gmcalc.plan.expressions.terms import Rules
from gmcalc.plan.expressions.tokens import Cursor, Place
from gmcalc.plan.expressions.vectors import is_swizzle
from gmcalc.types.annotations import LONGEST_LIST
from gmcalc.types.choices import ChoiceKind
from gmcalc.types.numerals import is_number
from gmcalc.types.type import SECONDS, Kind

TRUE_OR_FALSE = ChoiceKind(choices=("true", "false"))


def parse_command(
    tokens: Cursor, operand: Callable[[Kind], None], formula: Formula, place: Place, rules: Rules
) -> CommandCall:
    """From after the opening bracket to after the field. `operand` parses each of those."""
    formula = formula.in_space(rules.space).at_frame_rate(rules.fps)
    targets: list[Parameter] = []
    fixed: dict[Parameter, Any] = {}
    count = 0
    more = True
    while more:
        if tokens.peek(1).sort == "=":
            parameter = _option(tokens, formula, [*targets, *fixed])
        elif formula.repeated or count < len(formula.operands):
            parameter = formula.operands[min(count, len(formula.operands) - 1)]
            count += 1
        else:
            raise tokens.peek().place.error(f"too many operands for {formula.usage()}")
        if parameter.kind.is_text:
            raise place.error(f"{formula.name} works on text, and an expression on numbers")
        if _is_spelled_out(tokens, parameter):
            fixed[parameter] = _spelled_out(tokens, parameter, rules)
        else:
            operand(parameter.kind)
            targets.append(parameter)
        more = bool(tokens.take(","))
    tokens.expect(")", "an operator, a comma or )")
    if count < len(formula.single_operands):
        raise place.error(f"missing {formula.operands[count].label} of {formula.usage()}")
    try:
        formula.check_repeats(count - len(formula.single_operands))
    except InputError as error:
        raise place.error(str(error)) from None
    formula = formula.for_constants(fixed)
    field = _field(tokens, formula, place)
    item = _item(tokens) if field.kind.is_list and tokens.take("[") else None
    return CommandCall(place, formula, targets, fixed, (field, item), rules)


def _option(tokens: Cursor, formula: Formula, given: list[Parameter]) -> Parameter:
    name = tokens.expect("name", "an option's name")
    tokens.take("=")
    options = {option.name: option for option in formula.options}
    option = options.get(name.text.rstrip("_"))
    if option is None:
        hint = suggestion(name.text, options)
        raise name.place.error(f"{formula.name} has no option {name}.{hint}")
    if option in given:
        raise name.place.error(f"{name} is given twice")
    return option


def _is_spelled_out(tokens: Cursor, parameter: Parameter) -> bool:
    kind, token = parameter.kind, tokens.peek()
    if parameter.role == REPEATED:
        return False
    if kind.is_flag or kind.choices or token.text == "identity":
        return True
    is_duration = kind.unit == SECONDS and token.sort == "number" and not is_number(token.text)
    is_index_or_hex = kind.noun == "colour" and token.text.isdigit() and len(token.text) == 6
    is_alone = tokens.peek(1).sort in (",", ")")
    return is_alone and (token.sort == "quoted" or is_duration or is_index_or_hex)


def _spelled_out(tokens: Cursor, parameter: Parameter, rules: Rules) -> Any:
    """A value that is a word rather than a sum: `cubic-in`, `true`, `identity`, `'#ff8000'`."""
    place = tokens.peek().place
    text = ""
    while token := tokens.take("name", "quoted", "number", "-"):
        text += token.text.strip("'\"")
    is_flag = parameter.kind.is_flag
    if not text:
        wanted = (TRUE_OR_FALSE if is_flag else parameter.kind).describe()
        raise place.error(f"{parameter.label}: expected {wanted}, but found {tokens.peek()}")
    try:
        value = (TRUE_OR_FALSE if is_flag else parameter.kind).read(
            text, rules.spelling._replace(radians=False)
        )
    except InputError as error:
        raise place.error(f"{parameter.label}: {error}") from None
    return value == "true" if is_flag else value


def _field(tokens: Cursor, formula: Formula, place: Place) -> Field:
    fields = {field.name: field for field in formula.fields if not field.traced}
    field = next(field for field in fields.values() if field.main)
    name = tokens.peek(1)
    if tokens.peek().sort == "." and (name.text in fields or not is_swizzle(name.text)):
        if name.text not in fields:
            raise name.place.error(
                f"{formula.name} has no field {name}, only {listed(fields, 'and')}"
            )
        tokens.take(".")
        field = fields[tokens.expect("name", "a field").text]
    if field.kind.is_text:
        numeric = [name for name, other in fields.items() if not other.kind.is_text]
        hint = f": ask for {listed('.' + name for name in numeric)}" if numeric else ""
        raise place.error(f"{formula.name} gives text here, not a number{hint}")
    return field


def _item(tokens: Cursor) -> int:
    number = tokens.expect("number", f"1 to {LONGEST_LIST}")
    if number.text not in map(str, range(1, LONGEST_LIST + 1)):
        raise number.place.error(f"expected 1 to {LONGEST_LIST}, but found {number}")
    tokens.expect("]", "]")
    return int(number.text) - 1
