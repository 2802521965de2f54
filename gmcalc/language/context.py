"""What all the parts of the checker share: the scope, the rules, and ways to build typed nodes."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from gmcalc.core.errors import InputError, Span
from gmcalc.language.scope import Scope, UserFunction
from gmcalc.language.syntax import Column, Group, Leaf, Name, Node, Statement
from gmcalc.language.typed import (
    ANGLE,
    BITS,
    NUMERIC,
    TIME,
    Applied,
    Facts,
    Recalled,
    Typed,
    Variable,
    Wanted,
    reads_as_numbers,
)
from gmcalc.language.units import with_units
from gmcalc.plan.arithmetic import Apply, Rules
from gmcalc.plan.builtins import POWER, Builtin, Units, Whole
from gmcalc.plan.conversions import AsColour, AsOperand
from gmcalc.plan.plan import Adjust, Operation
from gmcalc.types.colours import ColourType
from gmcalc.types.dice import DiceType
from gmcalc.types.text import TextType
from gmcalc.types.type import DEGREES, SECONDS, Long, Type
from gmcalc.values.digits import without_noise

HEX_OR_INDEX = (
    "this number is made from a hex colour, but a number is an index, whose low byte is red. Say "
    "from=index for that, or take the channels apart: (c>>16 & 255, c>>8 & 255, c & 255)"
)


class Alias(NamedTuple):
    """A function's operand that is only a literal, a name or a column. Each use reads it anew."""

    node: Leaf
    context: "Context"


class Context:
    def __init__(
        self, scope: Scope, rules: Rules, check: Callable[["Context", Node, Wanted], Typed]
    ) -> None:
        """`check` is the checker's own function, which each part calls for its operands."""
        self.scope = scope
        self.rules = rules
        self._check = check
        self.statements: dict[str, Statement] = {}  # These are all of the named results.
        self.results: dict[str, Typed] = {}  # These are the ones that have been checked so far.
        self.foreseen: Mapping[str, Typed] = {}  # These are all of them, from an earlier pass.
        # These wait for later results.
        self.postponed: list[tuple[Recalled, Context, Node, Wanted]] = []
        self.functions: Mapping[str, UserFunction] = {}
        self.scopes: dict[Variable, Scope] = {}  # Each variable is read from its own.
        self.compared: dict[Span, Typed] = {}  # An `assert` shows the sides of its comparisons.

        # A copy of the context changes these for a function's body, or for a total's operand.
        self.locals: Mapping[str, Typed | Alias] = {}
        self.indexes: tuple[Typed, ...] = ()
        self.call_depth = 0
        self.roots_are_lists = False

        # Only the outermost context counts these.
        self.outermost = self
        self.expanded_nodes = 0
        self.random_calls = 0

    def check(self, node: Node, wanted: Wanted) -> Typed:
        return self._check(self, node, wanted)

    def number(self, node: Node, wanted: Wanted, span: Span) -> Typed:
        """Check an operand of arithmetic. An error points at the span of its operator."""
        value = self.check(node, wanted)
        if value.is_text:
            raise InputError("this needs numbers, but is given text", span)
        return value

    def is_defined(self, name: str) -> bool:
        return name in self.locals or name in self.statements or bool(self.scope.symbol(name))

    def function(self, name: str) -> UserFunction | None:
        return self.functions.get(name) or self.scope.function(name)

    def is_pending(self, name: str) -> bool:
        """Return whether the name is that of a result that has not been checked yet."""
        if isinstance(local := self.locals.get(name), Alias):
            return isinstance(local.node, Name) and local.context.is_pending(local.node.text)
        return not local and name in self.statements and name not in self.results

    def unwrapped(self, node: Node) -> Node:
        """Look through brackets, and through a result that is only another name for a leaf."""
        while isinstance(node, Group) and len(node.items) == 1:
            node = node.items[0]
        if isinstance(node, Name) and (local := self.locals.get(node.text)):
            is_literal = isinstance(local, Alias) and not isinstance(local.node, Name | Column)
            return local.node if isinstance(local, Alias) and is_literal else node
        if isinstance(node, Name) and node.text in self.results:
            value = self.outermost.unwrapped(self.statements[node.text].value)
            if isinstance(value, Leaf) and value.text not in self.locals:
                return value
        return node

    def applied(
        self,
        operation: Operation,
        operands: Sequence[Typed],
        span: Span,
        type_: Type = NUMERIC,
        units: Units = Units.NONE,
    ) -> Applied:
        """Return the node of an operation that only passes on, or rearranges, its operands."""
        return Applied(operation, operands, self.facts_from(operands, span, type_, units), span)

    def facts_from(self, operands: Sequence[Typed], span: Span, type_: Type, units: Units) -> Facts:
        facts = Facts(
            type_,
            is_constant=all(each.facts.is_constant for each in operands),
            is_noisy=any(each.facts.is_noisy for each in operands),
            may_be_whole=all(each.facts.may_be_whole for each in operands),
            is_power=bool(operands) and all(each.facts.is_power for each in operands),
            has_roots=any(each.facts.has_roots for each in operands),
            is_total=any(each.facts.is_total for each in operands)
            and all(each.facts.is_total or each.facts.is_constant for each in operands),
            has_hex_colour=any(each.facts.has_hex_colour for each in operands),
        )
        return with_units(facts, units, operands, span, self.rules)

    def calculated(
        self, builtin: Builtin, operands: Sequence[Typed], span: Span, type_: Type = NUMERIC
    ) -> Applied:
        """Return the node of an operator or a function."""
        facts = self.facts_from(
            operands, span, BITS if builtin.is_bitwise else type_, builtin.units
        )
        noisy = [each.facts.is_noisy for each in operands]
        operation = Apply(builtin, span, self.rules, noisy, facts.may_be_whole)
        facts = facts._replace(
            is_noisy=facts.is_noisy or not builtin.is_noiseless,
            may_be_whole=builtin.whole is Whole.ALWAYS
            or (builtin.whole is Whole.KEPT and facts.may_be_whole),
            is_power=builtin.exact is POWER.exact or (facts.is_power and builtin.arity == 1),
        )
        return Applied(operation, operands, facts, span)

    def converted(self, value: Typed, type_: Type, rounds: bool = False) -> Typed:
        """Return a number or a vector as a command's operand of this type."""
        span, rules = value.span, self.rules
        if value.type is type_ and not reads_as_numbers(type_):  # It was read as that type.
            if rounds and value.facts.is_noisy:
                return Applied(Adjust(without_noise), [value], value.facts, span)
            return value
        if isinstance(type_, TextType | DiceType) and value.is_text:
            return value
        if isinstance(type_, TextType) or type_.choices:
            raise InputError(f"this needs {type_.describe()}", span)
        if value.is_text:
            raise InputError("this needs numbers, but is given text", span)
        facts = value.facts._replace(type=type_)
        if isinstance(type_, ColourType):
            if facts.has_hex_colour:
                raise InputError(HEX_OR_INDEX, span)
            return Applied(AsColour(span), [value], facts, span)
        is_changed = rounds or rules.keeps_points or (rules.radians and type_.unit == DEGREES)
        if is_changed or not reads_as_numbers(type_):
            return Applied(AsOperand(type_, rules, rounds, facts.is_noisy), [value], facts, span)
        return value


def for_arithmetic(wanted: Wanted, builtin: Builtin) -> Wanted:
    """Return what an operator or a function wants of its operands, given what is wanted of it.

    Arithmetic sees a column's numbers as they are written. Inside a time, `400ms` is a number too.
    """
    if builtin.is_noiseless:
        return for_parts(wanted)
    type_ = _number_type(wanted)
    is_exact = builtin.exact or builtin.whole is Whole.ALWAYS
    return Wanted(type_, Long.KEEP if is_exact else Long.ROUND, as_written=type_ is not NUMERIC)


def for_parts(wanted: Wanted) -> Wanted:
    """Return what is wanted of a value that only gets a sign, or enters or leaves a vector."""
    return Wanted(_number_type(wanted), wanted.long, as_written=wanted.as_written)


def _number_type(wanted: Wanted) -> Type:
    return {SECONDS: TIME, DEGREES: ANGLE}.get(wanted.type.unit if wanted.type else "", NUMERIC)
