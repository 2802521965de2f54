"""Checking a call of a command in an expression, such as `jump(3.2, 400ms).velocity`."""

from collections.abc import Mapping, Sequence

from gmcalc.commands.command import REPEATED, Field, Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import InputError, MissingWordError, Span, listed, quoted, suggestion
from gmcalc.language.binding import all_values, bind
from gmcalc.language.conditions import common_type
from gmcalc.language.context import Context, for_arithmetic
from gmcalc.language.leaves import read_as
from gmcalc.language.syntax import Call, Column, Name, Node, Quoted, Subscript
from gmcalc.language.typed import (
    DIRECTION,
    INSTANT,
    NUMERIC,
    UNKNOWN,
    VERDICT,
    Applied,
    Facts,
    FieldOf,
    ItemOf,
    Known,
    Looped,
    Typed,
    Wanted,
    items_of,
)
from gmcalc.language.units import in_own_unit, own_unit, require_degrees
from gmcalc.plan.builtins import OPERATORS, Units
from gmcalc.plan.conversions import FromField
from gmcalc.plan.lists import Positions, RootsAsList
from gmcalc.plan.loops import ANY_GAP
from gmcalc.plan.operations import RowNumber
from gmcalc.plan.plan import Adjust, Constant
from gmcalc.plan.row_operations import FillGaps
from gmcalc.types.annotations import ROW_NUMBER, SEED
from gmcalc.types.choices import ChoiceType
from gmcalc.types.colours import ColourType
from gmcalc.types.lists import RootsType
from gmcalc.types.numbers import NumberType
from gmcalc.types.rotations import RotationNumbersType, RotationType
from gmcalc.types.text import TextType
from gmcalc.types.truths import FlagType, TruthType
from gmcalc.types.type import DEGREES, Long, Meaning, Type
from gmcalc.types.vectors import NumberOrVectorType
from gmcalc.values.numeral import plain
from gmcalc.values.seeds import combined, new_seed
from gmcalc.values.space import space_of

TRUE_OR_FALSE = ChoiceType(choices=("true", "false"))


def check_command(
    context: Context,
    node: Call,
    formula: Formula,
    wanted: Wanted,
    field_name: Name | None,
    item: int | None = None,
) -> Typed:
    span, rules = node.span, context.rules
    formula = formula.in_space(space_of(rules.spelling.engine)).at_frame_rate(rules.spelling.fps)
    nodes = _nodes_by_parameter(node, formula)
    form = next(
        (value.span.text for name, value in node.options if name.text.rstrip("_") == "from"), ""
    )
    values = {
        parameter: [
            _check_operand(context, each, parameter, formula, wanted, form) for each in found
        ]
        for parameter, found in nodes.items()
    }
    given = {}
    for parameter, found in values.items():
        operands = [
            each
            if each.type is parameter.type and isinstance(each, Known)
            else context.converted(each, parameter.type, formula.rounds)
            for each in found
        ]
        given[parameter] = (
            all_values(formula, operands) if parameter.role == REPEATED else operands[0]
        )
    if formula.is_random:
        given = _with_own_draws(context, formula, given, span)
    call = bind(formula, given, rules.precision)
    field = field_named(call.formula, field_name)
    facts = _facts_of_field(context, formula, field, values, span)
    result = FieldOf(call, field.name, facts, span)
    type_ = field.type
    if isinstance(type_, RootsType) and item is None:
        if context.roots_are_lists and not result.is_list:
            return ItemOf(Applied(RootsAsList(), [result], facts, span), facts)
        facts = facts._replace(has_roots=True)
    if isinstance(type_, TextType) or not (
        rules.keeps_points or isinstance(type_, TruthType | RootsType) or field.optional
    ):
        return result
    is_choice = formula.chooses and rules.keeps_points
    candidates = [each for found in values.values() for each in found] if is_choice else []
    return Applied(FromField(field, item, span, rules), [result, *candidates], facts, span)


def _with_own_draws(
    context: Context, formula: Formula, given: Mapping[Parameter, Typed], span: Span
) -> dict[Parameter, Typed]:
    """Add a seed and a row's number, so that each call, row and item draws its own numbers.

    There is always a seed, since a total may work the call out again and must see the same draw.
    """
    seed, count = context.rules.seed, context.outermost.random_calls
    context.outermost.random_calls += 1
    if seed is None or count:
        seed = new_seed() if seed is None else int(combined(seed, count))
    row: Typed = Applied(RowNumber(), [], Facts(), span)
    lists = [each for each in items_of(list(given.values())) if each.is_list][:1]
    for item in *context.indexes, *lists:
        whole = item.operands[0] if item.index else Looped(item, span, ANY_GAP)
        position = ItemOf(Applied(Positions(), [whole], Facts(), span), Facts(), item.index)
        row = Applied(Adjust(combined), [row, position], Facts(), span)
    supplied = {SEED: Known(Constant(seed)), ROW_NUMBER: row}
    return {
        each: supplied[each.type] for each in formula.parameters if each.type in supplied
    } | dict(given)


def _nodes_by_parameter(node: Call, formula: Formula) -> dict[Parameter, list[Node]]:
    singles, span = formula.single_operands, node.span
    nodes = {each: [operand] for each, operand in zip(singles, node.operands, strict=False)}
    if len(nodes) < len(singles):
        message = f"missing {singles[len(nodes)].label} of {formula.name}"
        raise MissingWordError(message, span, formula.call_usage())
    rest = list(node.operands[len(singles) :])
    if formula.repeated:
        formula.check_repeats(len(rest), span)
        nodes[formula.repeated] = rest
    elif rest:
        raise InputError(
            f"too many operands for {formula.name}", rest[0].span, formula.call_usage()
        )
    options = {option.name: option for option in formula.options}
    for name, value in node.options:
        if not (option := options.get(name.text.rstrip("_"))):
            hint = suggestion(name.text, options)
            raise InputError(f"{formula.name} has no option {quoted(name.text)}.{hint}", name.span)
        if option in nodes:
            raise InputError(f"{quoted(name.text)} is given twice", name.span)
        nodes[option] = [value]
    return nodes


def _check_operand(
    context: Context, node: Node, parameter: Parameter, formula: Formula, outer: Wanted, form: str
) -> Typed:
    """`form` is the call's `from` option, which may say that a colour is an index."""
    type_, rules, span = parameter.type, context.rules, node.span
    try:
        if word := _word_for(context, node, type_):
            if not isinstance(type_, FlagType):
                return read_as(context, word, type_, span)
            return Known(
                Constant(TRUE_OR_FALSE.read(word, rules.spelling) == "true"),
                Facts(type_, True),
                span,
            )
    except InputError as error:
        error.span = span
        raise error.within(parameter.label) from None
    if isinstance(type_, ColourType) and form in ("index", "int"):
        index = context.number(node, Wanted(NUMERIC), span)
        return context.converted(
            Applied(Adjust(plain), [index], index.facts._replace(has_hex_colour=False), span), type_
        )
    if type_.parsing.nan:
        return _check_or_nan(context, node, type_)
    if formula.chooses:  # Its result is one of its operands, so it is read as that result would be.
        return context.number(node, for_arithmetic(outer, OPERATORS["+"]), span)
    value = context.check(node, Wanted(type_, Long.REFUSE))
    if type_.unit == DEGREES:
        require_degrees(value, rules)
    return value if value.type is type_ else in_own_unit(value, type_, rules)


def _word_for(context: Context, node: Node, type_: Type) -> str:
    """Return the operand's text, if it is a word such as `cubic-in`, `identity` or `"1,2"`."""
    if isinstance(node, Name) and node.text in context.locals:
        node = context.unwrapped(node)
    if isinstance(node, Quoted):
        return "" if isinstance(type_, TextType) else node.text or " "
    text = node.span.text
    is_variable = isinstance(node, Column) or (isinstance(node, Name) and context.is_defined(text))
    if isinstance(type_, FlagType) or (
        type_.choices
        and (not (is_variable or isinstance(node, Call | Subscript)) or text in type_.choices)
    ):
        return text.replace(" ", "")
    return text if text == "identity" and not is_variable else ""


def _check_or_nan(context: Context, node: Node, type_: Type) -> Typed:
    """Check the operand of `nan_to_zero`, where what is undefined or missing becomes NaN."""
    rules, context.rules = context.rules, context.rules._replace(is_lenient=True)
    value = context.number(node, Wanted(type_), node.span)
    context.rules = rules
    return context.applied(FillGaps(), [value], node.span, units=Units.ALIKE)


def field_named(formula: Formula, name: Name | None) -> Field:
    fields = {field.name: field for field in formula.fields if not field.traced}
    if name is None:
        return next(field for field in fields.values() if field.main)
    if name.text not in fields:
        message = f"{formula.name} has no field {quoted(name.text)}, only {listed(fields, 'and')}"
        raise InputError(message, name.span)
    return fields[name.text]


def _facts_of_field(
    context: Context,
    formula: Formula,
    field: Field,
    values: Mapping[Parameter, Sequence[Typed]],
    span: Span,
) -> Facts:
    operands = [each for found in values.values() for each in found]
    # Operands of one type, such as a value and its limits, are compared or mixed.
    first = formula.operands[0].type
    alike = [
        each
        for parameter in formula.operands[:3]
        if parameter.type is first
        for each in values[parameter]
    ]
    rule = Units.COMPARED if first.or_number else Units.NONE
    if formula.chooses or first.parsing.nan or (formula.ends and first.or_number):
        rule = Units.ALIKE
    facts = context.facts_from(
        operands if rule is Units.NONE else alike, span, type_of_field(field.type), rule
    )
    if field.type.unit == DEGREES:
        facts = context.facts_from(operands, span, facts.type, Units.MAKES_ANGLE)
    if unit := own_unit(field.type, context.rules):
        facts = facts._replace(units=frozenset([unit]))
    if formula.chooses and (type_ := common_type(alike)) in (INSTANT, UNKNOWN):
        facts = facts._replace(type=type_)
    return facts._replace(
        is_constant=all(each.facts.is_constant for each in operands) and not formula.is_random,
        is_noisy=True,
        may_be_whole=field.type.whole
        or (facts.may_be_whole and (formula.chooses or formula.rounds)),
        has_hex_colour=False,
        is_total=context.facts_from(operands, span, NUMERIC, Units.NONE).is_total
        and not formula.is_random,
    )


def type_of_field(type_: Type) -> Type:
    """Return the type that a command's field has in an expression."""
    if isinstance(type_, TextType):
        return type_
    if isinstance(type_, TruthType):
        return VERDICT
    if type_.meaning is Meaning.CIRCULAR:
        return RotationNumbersType(type_) if isinstance(type_, RotationType) else DIRECTION
    if type_.meaning in (Meaning.CLOCK_PART, Meaning.PERCENTAGE):
        return NumberOrVectorType(NumberType(meaning=type_.meaning))
    return NUMERIC
