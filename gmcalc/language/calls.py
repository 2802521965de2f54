"""Checking a call in an expression: of a function, a command, or a vector's constructor."""

from collections.abc import Mapping, Sequence

from gmcalc.commands.command import REPEATED, Field, Parameter
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import (
    InputError,
    MissingWordError,
    Span,
    UnknownNameError,
    listed,
    quoted,
    suggestion,
)
from gmcalc.formulas import find_formula
from gmcalc.formulas._index import MODULE_OF
from gmcalc.language.binding import bind, repeated
from gmcalc.language.conditions import check_alternatives, check_choice, common_type
from gmcalc.language.context import Context, for_arithmetic
from gmcalc.language.leaves import read_as
from gmcalc.language.operands import assembler_for
from gmcalc.language.syntax import Attribute, Call, Column, Group, Item, Name, Node, Quoted, walk
from gmcalc.language.typed import (
    ANGLE,
    DIRECTION,
    INSTANT,
    NUMERIC,
    TEXT,
    UNKNOWN,
    VERDICT,
    Applied,
    Facts,
    FieldOf,
    Known,
    Recalled,
    Typed,
    Wanted,
    reads_as_numbers,
)
from gmcalc.language.units import in_own_unit, own_unit, require_degrees
from gmcalc.plan.arithmetic import AsDigits, points_of, with_points
from gmcalc.plan.builtins import FUNCTIONS, OPERATORS, SIGNS, Units
from gmcalc.plan.conversions import FromField
from gmcalc.plan.plan import Adjust, Constant
from gmcalc.plan.row_operations import FillGaps, RunningTotal
from gmcalc.plan.vectors import MakeVector
from gmcalc.types.annotations import TRUTH
from gmcalc.types.choices import ChoiceType
from gmcalc.types.colours import VECTOR_OF_CHANNELS, ColourType
from gmcalc.types.lists import LONGEST_LIST, ListType
from gmcalc.types.numbers import NumberType
from gmcalc.types.rotations import RotationNumbersType, RotationType
from gmcalc.types.text import TextType
from gmcalc.types.truths import FlagType, TruthType
from gmcalc.types.type import DEGREES, Long, Meaning, Type
from gmcalc.types.vector_spellings import size_of_type, vector_class
from gmcalc.types.vectors import NumberOrVectorType
from gmcalc.values.numeral import plain
from gmcalc.values.space import space_of
from gmcalc.values.vec import Vec

BASES = {"hex": ("0x", 16), "bin": ("0b", 2)}
FORMS = {"if": [3], "prev": [1, 2], "cumsum": [1], "hex": [1], "bin": [1]}
TRUE_OR_FALSE = ChoiceType(choices=("true", "false"))


def check_call(context: Context, node: Call, wanted: Wanted, field: Name | None = None) -> Typed:
    name, span = node.name, node.span
    if formula := _formula_of(node):
        return _check_command(context, node, formula, wanted, field)
    if name not in FUNCTIONS and name not in FORMS and not size_of_type(name.lower()):
        known = [*FUNCTIONS, *FORMS, *[each.replace("-", "_") for each in MODULE_OF]]
        raise UnknownNameError(
            f"there is no function {quoted(name)}.{suggestion(name, known)}", span
        )
    if node.options:
        raise InputError(f"{name} has no options; to compare, write ==", node.options[0][0].span)
    counts = [each.arity for each in FUNCTIONS.get(name, ())] or FORMS.get(name)
    if counts and len(node.operands) not in counts:
        raise InputError(f"{name} takes {listed(counts)}, not {len(node.operands)} operands", span)
    match name:
        case "if":
            return check_choice(context, node.operands, wanted, span)
        case "prev":
            return _check_previous(context, node, wanted)
        case "cumsum":
            return _check_running_total(context, node, wanted)
        case "hex" | "bin":
            number = context.number(node.operands[0], Wanted(NUMERIC), span)
            return context.applied(AsDigits(*BASES[name], span), [number], span, TEXT)
    return _check_function(context, node, wanted) if counts else check_vector(context, node, wanted)


def _formula_of(node: Call) -> Formula | None:
    is_built_in = node.name in FUNCTIONS or node.name in FORMS
    return None if is_built_in else find_formula(node.name.replace("_", "-"))


def _check_function(context: Context, node: Call, wanted: Wanted) -> Typed:
    span, rules = node.span, context.rules
    builtin = next(each for each in FUNCTIONS[node.name] if each.arity == len(node.operands))
    if builtin.units is Units.TAKES_ANGLE:
        angle = context.number(node.operands[0], Wanted(ANGLE, Long.REFUSE), span)
        require_degrees(angle, rules)
        return context.calculated(builtin, [in_own_unit(angle, ANGLE, rules)], span)
    each = for_arithmetic(wanted if builtin.units is Units.ALIKE else Wanted(), builtin)
    operands = [context.number(operand, each, span) for operand in node.operands]
    result = context.calculated(
        builtin, operands, span, DIRECTION if node.name == "atan2" else NUMERIC
    )
    if builtin.units is Units.TO_RADIANS:
        require_degrees(operands[0], rules)
        result.facts = result.facts._replace(pi_sources=frozenset([result]))
    return result


def check_vector(context: Context, node: Group | Call, wanted: Wanted) -> Typed:
    """Check `(1, 2, 3)` or `Vector3(1, 2, 3)`."""
    type_, span = wanted.type, node.span
    items = node.items if isinstance(node, Group) else node.operands
    each = for_arithmetic(wanted, SIGNS["-"])._replace(takes_blank=wanted.takes_blank)
    if (
        type_ and isinstance(type_, RotationType) and len(items) == 4
    ):  # A quaternion's parts are no angles.
        each = each._replace(type=NUMERIC)
    parts = [context.number(item, each, span) for item in items]
    if isinstance(node, Call):
        operation = MakeVector(vector_class(node.name).of, span, size_of_type(node.name.lower()))
    elif type_ and type_.named_axes and len(items) in type_.sizes:
        # As on the command line, `(@qw, @qx, @qy, @qz)` goes by the names of its columns.
        leaves = map(context.unwrapped, items)
        words = [leaf.text if isinstance(leaf, Column) else "" for leaf in leaves]
        operation = MakeVector(
            assembler_for(VECTOR_OF_CHANNELS if isinstance(type_, ColourType) else type_, words),
            span,
        )
    else:
        operation = MakeVector(Vec.of, span)
    if type_ and own_unit(type_, context.rules) and not wanted.as_written:
        parts = [in_own_unit(part, each.type or NUMERIC, context.rules) for part in parts]
    facts = context.facts_from(parts, span, NUMERIC, Units.NONE)._replace(has_hex_colour=False)
    return Applied(operation, parts, facts, span)


def _check_running_total(context: Context, node: Call, wanted: Wanted) -> Typed:
    span = node.span
    term = context.number(node.operands[0], for_arithmetic(wanted, OPERATORS["+"]), span)
    if term.type.meaning is Meaning.CLOCK_PART:
        raise InputError("a clock's part has no sum: add up the field total instead", span)
    facts = context.facts_from([term], span, NUMERIC, Units.ALIKE)
    facts = facts._replace(is_constant=False, is_noisy=True, is_power=False)
    total = Applied(RunningTotal(term.facts.is_noisy), [term], facts, span)
    if not context.rules.keeps_points:
        return total
    # A total is whole for as long as all of its terms are, so their points are added up too.
    points = Applied(RunningTotal(), [Applied(Adjust(points_of), [term], facts, span)], facts, span)
    return Applied(Adjust(with_points), [total, points], facts, span)


def _check_previous(context: Context, node: Call, wanted: Wanted) -> Typed:
    """What `prev` remembers may use results that are defined later, so it may have to wait."""
    span, (remembered, *start) = node.span, node.operands
    wanted = wanted._replace(takes_blank=False)
    names = {each.text for each in walk(remembered) if isinstance(each, Name)}
    if names & context.statements.keys() - context.results.keys():
        starts = check_alternatives(context, start, wanted)
        foreseen = context.foreseen.get(remembered.text) if isinstance(remembered, Name) else None
        is_converted = (
            wanted.type
            and not reads_as_numbers(wanted.type)
            and not isinstance(wanted.type, TextType)
        )
        like = foreseen.facts if foreseen else starts[0].facts if starts else Facts(UNKNOWN)
        recalled = Recalled(
            _recalled(like._replace(type=wanted.type) if wanted.type and is_converted else like),
            span,
        )
        context.postponed.append((recalled, remembered, wanted))
    else:
        value, *starts = check_alternatives(context, node.operands, wanted)
        recalled = Recalled(_recalled(value.facts), span)
        recalled.remembered = value
    if not starts:
        return recalled
    if (
        isinstance(recalled.type, TextType) != isinstance(starts[0].type, TextType)
        and recalled.type is not UNKNOWN
    ):
        raise InputError("one operand of prev is text, and the other is not", span)
    type_ = (
        starts[0].type
        if isinstance(starts[0].type, TruthType)
        else common_type([recalled, *starts])
    )
    facts = recalled.facts._replace(
        type=type_, may_be_whole=recalled.facts.may_be_whole and starts[0].facts.may_be_whole
    )
    return Applied(FillGaps(), [recalled, *starts], facts, span)


def _recalled(facts: Facts) -> Facts:
    """A calculated truth is remembered as 1 or 0."""
    type_ = NUMERIC if facts.type in (TRUTH, VERDICT) and facts.is_noisy else facts.type
    return Facts(type_, is_noisy=True, may_be_whole=facts.may_be_whole, units=facts.units)


def has_field(node: Call, name: str, is_swizzle: bool) -> bool:
    """Return whether `.name` after the call asks for a field, rather than for components."""
    formula = _formula_of(node)
    return formula is not None and (
        not is_swizzle or any(each.name == name for each in formula.fields)
    )


def check_item(context: Context, node: Item) -> Typed:
    """Check `solve(1, -3, 2)[2]`. Items count from 1."""
    value = node.value
    call, field = (value.value, value.name) if isinstance(value, Attribute) else (value, None)
    span, number = node.number
    if not (
        isinstance(call, Call)
        and (formula := _formula_of(call))
        and isinstance(_field(formula, field).type, ListType)
    ):
        raise InputError("only a list has items, such as the roots of solve", span)
    if number not in map(str, range(1, LONGEST_LIST + 1)):
        raise InputError(f"expected 1 to {LONGEST_LIST}, but found {quoted(number)}", span)
    return _check_command(context, call, formula, Wanted(), field, int(number) - 1)


def _check_command(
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
        given[parameter] = repeated(operands) if parameter.role == REPEATED else operands[0]
    call = bind(formula, given, rules.precision)
    field = _field(call.formula, field_name)
    facts = _facts_of_field(context, formula, field, values, span)
    result = FieldOf(call, field.name, facts, span)
    type_ = field.type
    if isinstance(type_, TextType) or not (
        rules.keeps_points or isinstance(type_, TruthType | ListType) or field.optional
    ):
        return result
    is_choice = formula.chooses and rules.keeps_points
    candidates = [each for found in values.values() for each in found] if is_choice else []
    return Applied(FromField(field, item, span, rules), [result, *candidates], facts, span)


def _nodes_by_parameter(node: Call, formula: Formula) -> dict[Parameter, list[Node]]:
    singles, span = formula.single_operands, node.span
    nodes = {each: [operand] for each, operand in zip(singles, node.operands, strict=False)}
    if len(nodes) < len(singles):
        raise MissingWordError(f"missing {singles[len(nodes)].label} of {formula.usage()}", span)
    rest = list(node.operands[len(singles) :])
    if formula.repeated:
        formula.check_repeats(len(rest), span)
        nodes[formula.repeated] = rest
    elif rest:
        raise InputError(f"too many operands for {formula.usage()}", rest[0].span)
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
    if isinstance(node, Quoted):
        return "" if isinstance(type_, TextType) else node.text or " "
    text = node.span.text
    is_variable = isinstance(node, Column) or (isinstance(node, Name) and context.is_defined(text))
    if isinstance(type_, FlagType) or (
        type_.choices and (not is_variable or text in type_.choices)
    ):
        return text.replace(" ", "")
    return text if text == "identity" and not is_variable else ""


def _check_or_nan(context: Context, node: Node, type_: Type) -> Typed:
    """Check the operand of `nan_to_zero`, where what is undefined or missing becomes NaN."""
    rules, context.rules = context.rules, context.rules._replace(is_lenient=True)
    value = context.number(node, Wanted(type_), node.span)
    context.rules = rules
    return context.applied(FillGaps(), [value], node.span, units=Units.ALIKE)


def _field(formula: Formula, name: Name | None) -> Field:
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
    if formula.chooses or (formula.ends and first.or_number):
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
