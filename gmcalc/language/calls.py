"""Checking a call in an expression, of a function or of a vector's constructor."""

from collections.abc import Sequence

from gmcalc.commands.formula import Formula
from gmcalc.core.errors import InputError, Span, UnknownNameError, listed, quoted, suggestion
from gmcalc.formulas import find_formula
from gmcalc.formulas._index import MODULE_OF
from gmcalc.language.command_calls import check_command, field_named
from gmcalc.language.conditions import check_alternatives, check_choice, common_type
from gmcalc.language.context import Context, for_arithmetic, for_parts
from gmcalc.language.functions import check_user_call
from gmcalc.language.lists import check_list, check_lookup, check_range, over_items, path_in
from gmcalc.language.operands import assembler_for
from gmcalc.language.syntax import (
    Attribute,
    Call,
    Column,
    Group,
    Literal,
    Name,
    Node,
    Subscript,
    walk,
)
from gmcalc.language.totals import check_total, statistic_of
from gmcalc.language.typed import (
    ANGLE,
    DIRECTION,
    NUMERIC,
    TEXT,
    UNKNOWN,
    VERDICT,
    Applied,
    Facts,
    Recalled,
    Typed,
    Wanted,
)
from gmcalc.language.units import in_own_unit, own_unit, require_degrees
from gmcalc.plan.arithmetic import AsDigits, points_of, with_points
from gmcalc.plan.builtins import FUNCTIONS, OPERATORS, Units
from gmcalc.plan.plan import Adjust
from gmcalc.plan.row_operations import FillGaps, Previous, RunningTotal
from gmcalc.plan.totals import STATISTICS, is_statistic
from gmcalc.plan.vectors import MakeVector
from gmcalc.types.annotations import TRUTH
from gmcalc.types.colours import VECTOR_OF_CHANNELS, ColourType
from gmcalc.types.lists import MOST_ROOTS, RootsType
from gmcalc.types.rotations import RotationType
from gmcalc.types.truths import TruthType
from gmcalc.types.type import Long, Meaning
from gmcalc.types.vector_spellings import size_of_type, vector_class
from gmcalc.values.vec import Vec

BASES = {"hex": ("0x", 16), "bin": ("0b", 2)}
FORMS = {"if": [3], "prev": [1, 2], "cumsum": [1], "hex": [1], "bin": [1], "lookup": [3]}
OTHER_FORMS = ("list", "range", "table")


def is_function(name: str) -> bool:
    """Return whether this is a built-in function of values, which can serve as a command too."""
    return name in FUNCTIONS or name in BASES or name in ("cumsum", "prev") or is_statistic(name)


def check_call(context: Context, node: Call, wanted: Wanted, field: Name | None = None) -> Typed:
    name, span = node.name, node.span
    if function := context.function(name):
        return check_user_call(context, node, function, wanted)
    if formula := _formula_of(context, node):
        return check_command(context, node, formula, wanted, field)
    if statistic_of(node):
        return check_total(context, node, wanted)
    if name == "range":
        return check_range(context, node, wanted)
    known = [*FUNCTIONS, *FORMS, *OTHER_FORMS]
    if name not in known and not size_of_type(name.lower()):
        known += *STATISTICS, *[each.replace("-", "_") for each in MODULE_OF]
        known += *context.functions, *context.scope.function_names()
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
        case "list":
            return check_list(context, node, wanted)
        case "lookup":
            return check_lookup(context, node, wanted)
        case "table":
            context.scope.open_table(path_in(node))
            raise InputError("a table is no value: choose a column, as in table(…).weight", span)
        case "hex" | "bin":
            number = context.number(node.operands[0], Wanted(NUMERIC), span)
            return context.applied(AsDigits(*BASES[name], span), [number], span, TEXT)
    return _check_function(context, node, wanted) if counts else check_vector(context, node, wanted)


def _formula_of(context: Context, node: Call) -> Formula | None:
    is_built_in = node.name in FUNCTIONS or node.name in FORMS or statistic_of(node)
    if is_built_in or context.function(node.name):
        return None
    return find_formula(node.name.replace("_", "-"))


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
    each = for_parts(wanted)._replace(takes_blank=wanted.takes_blank)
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
    is_constant = facts.is_constant and term.is_list
    facts = facts._replace(is_constant=is_constant, is_total=False, is_noisy=True, is_power=False)
    total = Applied(RunningTotal(term.facts.is_noisy), [term], facts, span)
    if not context.rules.keeps_points:
        return over_items(total, "cumsum", span)
    # A total is whole for as long as all of its terms are, so their points are added up too.
    points = Applied(RunningTotal(), [Applied(Adjust(points_of), [term], facts, span)], facts, span)
    return over_items(Applied(Adjust(with_points), [total, points], facts, span), "cumsum", span)


def _check_previous(context: Context, node: Call, wanted: Wanted) -> Typed:
    """In `dry = prev(dry, 0) + 1`, the remembered value can't be checked until `dry` has been."""
    span, (remembered, *start) = node.span, node.operands
    wanted = wanted._replace(takes_blank=False)
    names = {each.text for each in walk(remembered) if isinstance(each, Name)}
    if any(map(context.is_pending, names)):
        starts = check_alternatives(context, start, wanted)
        recalled = Recalled(_recalled(_foreseen(context, remembered, starts, wanted)), span)
        context.postponed.append((recalled, context, remembered, wanted))
    else:
        value, *starts = check_alternatives(context, node.operands, wanted)
        recalled = Recalled(_recalled(value.facts), span)
        recalled.remembered = value
        if value.items:
            facts = recalled.facts._replace(is_constant=value.facts.is_constant)
            previous = Applied(Previous(skips_empty=True), [value], facts, span)
            return _or_start(over_items(previous, "prev", span), starts, span)
    return _or_start(recalled, starts, span)


def _or_start(recalled: Typed, starts: Sequence[Typed], span: Span) -> Typed:
    if not starts:
        return recalled
    if recalled.is_text != starts[0].is_text and recalled.type is not UNKNOWN:
        raise InputError("one operand of prev is text, and the other is not", span)
    type_ = (
        starts[0].type
        if isinstance(starts[0].type, TruthType)
        else common_type([recalled, *starts])
    )
    facts = recalled.facts._replace(
        type=type_,
        is_constant=recalled.facts.is_constant and starts[0].facts.is_constant,
        may_be_whole=recalled.facts.may_be_whole and starts[0].facts.may_be_whole,
    )
    return Applied(FillGaps(), [recalled, *starts], facts, span)


def _foreseen(context: Context, node: Node, starts: Sequence[Typed], wanted: Wanted) -> Facts:
    """Return what can be known about a value that has not been checked yet."""
    if wanted.own_type:
        return Facts(wanted.own_type)
    if isinstance(node, Name) and node.text in context.foreseen:
        return context.foreseen[node.text].facts
    return starts[0].facts if starts else Facts(UNKNOWN)


def _recalled(facts: Facts) -> Facts:
    """A calculated truth is remembered as 1 or 0."""
    type_ = NUMERIC if facts.type in (TRUTH, VERDICT) and facts.is_noisy else facts.type
    return Facts(type_, is_noisy=True, may_be_whole=facts.may_be_whole, units=facts.units)


def has_field(context: Context, node: Call, name: str, is_swizzle: bool) -> bool:
    """Return whether `.name` after the call asks for a field, rather than for components."""
    formula = _formula_of(context, node)
    return formula is not None and (
        not is_swizzle or any(each.name == name for each in formula.fields)
    )


def check_root(context: Context, node: Subscript) -> Typed | None:
    """Check `solve(1, -3, 2)[2]`, which has no answer if there are fewer roots."""
    value = node.value
    call, field = (value.value, value.name) if isinstance(value, Attribute) else (value, None)
    if not (
        isinstance(node.number, Literal)
        and isinstance(call, Call)
        and (formula := _formula_of(context, call))
        and isinstance(field_named(formula, field).type, RootsType)
    ):
        return None
    span, number = node.number
    if number not in map(str, range(1, MOST_ROOTS + 1)):
        raise InputError(f"expected 1 to {MOST_ROOTS}, but found {quoted(number)}", span)
    return check_command(context, call, formula, Wanted(), field, int(number) - 1)
