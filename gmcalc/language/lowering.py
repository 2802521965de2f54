"""Lowering: turning a typed tree into the calculations of a `Plan`."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import cast

from gmcalc.commands.command import Field, Parameter
from gmcalc.core import limits
from gmcalc.engine.stages import calculated_now
from gmcalc.language.checker import Program
from gmcalc.language.readings import reading_for, readings_for
from gmcalc.language.scope import Scope, Symbol
from gmcalc.language.typed import (
    IN_DEGREES,
    INSTANT,
    NUMERIC,
    UNKNOWN,
    Applied,
    BoundCall,
    FieldOf,
    ItemOf,
    Known,
    Looped,
    Recalled,
    Typed,
    Variable,
    Wanted,
    reads_as_numbers,
)
from gmcalc.language.units import NO_UNIT
from gmcalc.plan.arithmetic import Rules
from gmcalc.plan.conversions import finished_double, finished_number, finished_text, finished_truth
from gmcalc.plan.formula_call import formula_outputs
from gmcalc.plan.loops import Loop, loop_over_items, too_many_steps
from gmcalc.plan.plan import (
    RANGE,
    Adjust,
    Argument,
    Constant,
    Input,
    Item,
    Output,
    Plan,
    Result,
    result_of,
)
from gmcalc.plan.rewriting import leaves_under
from gmcalc.plan.row_operations import Remembering
from gmcalc.plan.totals import totals_under
from gmcalc.types.annotations import STEPS
from gmcalc.types.text import TextType
from gmcalc.types.truths import TruthType


def lower_call(
    call: BoundCall, radians: bool, traces: bool, typed: Mapping[Parameter, str] | None = None
) -> Plan:
    """Return the plan of a command line or a Python call, with an output for every field.

    `typed` has each operand as it was typed, for messages.
    """
    lowered = Lowering(Rules()).lower(call.arguments.values())
    arguments = dict(zip(call.arguments, lowered, strict=True))
    trace = None
    if traces:
        steps = next(parameter for parameter in arguments if parameter.type is STEPS)
        trace = Input(RANGE, steps.name, STEPS), arguments[steps]
        arguments[steps] = trace[0]
    return Plan(
        call.formula, formula_outputs(call.formula, arguments, radians, traces, typed), trace=trace
    )


def lower_program(program: Program, scope: Scope, plan: Plan) -> Plan:
    """Return the plan with an output for each of the program's results."""
    results, lowering = program.results, Lowering(program.rules)
    named, unused = lowering.read_variables(program, scope)
    has_names = "" not in results
    arguments = lowering.lower([*results.values(), *program.checks])
    # With a single result, a row that lacks a value has none, even if that value is unused.
    required = unused if list(results) == [""] and not totals_under(arguments) else []
    outputs = []
    for (name, value), argument in zip(results.items(), arguments, strict=False):
        is_shown = has_names or not name
        type_ = NUMERIC if value.type in (INSTANT, UNKNOWN) else value.type
        field = Field(
            name or "value", type_, is_shown, hidden=not is_shown, is_computed=value.facts.is_noisy
        )
        outputs.append(Output(field, result_of(_finisher(value), argument, *required)))
    facts = {name or "value": value.facts for name, value in results.items()}
    return replace(
        plan,
        outputs=outputs,
        checks=arguments[len(results) :],
        has_own_names=has_names,
        variables={
            name: value
            for name, value in named.items()
            if isinstance(value, Constant) and "@" not in name
        },
        angles=frozenset(name for name in facts if facts[name].angle == IN_DEGREES),
        pi_powers={
            name: int(each.angle == IN_DEGREES) if program.rules.radians else each.angle.pi
            for name, each in facts.items()
        },
        units={name: each.units for name, each in facts.items() if each.units - {NO_UNIT}},
        hex_colours=frozenset(name for name in facts if facts[name].has_hex_colour),
    )


def lower_condition(program: Program, scope: Scope) -> Argument:
    lowering = Lowering(program.rules)
    lowering.read_variables(program, scope)
    (condition,) = lowering.lower(program.results.values())
    return condition


def _finisher(value: Typed) -> Adjust:
    if value.is_text:
        return Adjust(finished_text)
    if isinstance(value.type, TruthType):
        return Adjust(finished_truth)
    return Adjust(finished_double if value.facts.is_power else finished_number)


class Lowering:
    def __init__(self, rules: Rules) -> None:
        self._steps = 0  # The loops that have been worked out already took this many.
        self._rules = rules
        self._arguments: dict[Typed, Argument] = {}

    def read_variables(
        self, program: Program, own_scope: Scope
    ) -> tuple[dict[str, Argument], list[Argument]]:
        """Read each name once for each way in which it is used.

        Return the names that have a plain reading, and the values of those that are unused.
        """
        roots = [*program.results.values(), *program.checks]
        found = [node for node in _operands_first(roots) if isinstance(node, Variable)]
        # The order matters: the first range varies slowest, and the first `-` is the first word.
        uses: dict[tuple[Scope, str], list[Variable]] = {
            (own_scope, name): [] for name in own_scope.given
        }
        for variable in sorted(found, key=lambda each: each.span.start if each.span else 0):
            uses.setdefault((program.scopes[variable], variable.name), []).append(variable)
        named, unused = {}, []
        for (scope, name), variables in uses.items():
            symbol = scope.symbol(name) or Symbol()
            if not variables:
                natural = symbol.facts.type if isinstance(symbol.facts.type, TextType) else NUMERIC
                named[name] = scope.read(name, reading_for(Wanted(natural), self._rules))
                unused.append(named[name])
            types = readings_for(variables, symbol, self._rules)
            arguments = {type_: scope.read(name, type_) for type_ in dict.fromkeys(types)}
            for variable, type_ in zip(variables, types, strict=True):
                self._arguments[variable] = arguments[type_]
                is_plain = isinstance(type_, TextType) or reads_as_numbers(type_)
                if is_plain and not variable.is_split and scope is own_scope:
                    named[name] = arguments[type_]
        return named, unused

    def lower(self, roots: Iterable[Typed]) -> list[Argument]:
        roots = list(roots)
        for node in _operands_first(roots):
            if node not in self._arguments:
                self._arguments[node] = self._argument(node)
        return [self._arguments[root] for root in roots]

    def _argument(self, node: Typed) -> Argument:
        operands = [self._arguments[operand] for operand in node.operands]
        match node:
            case Known():
                return node.argument
            case Applied():
                return result_of(node.operation, *operands)
            case ItemOf():
                return Item(self._folded(operands[0], node.operands[0]), node.index)
            case Looped():
                index = cast(Item, operands[1]) if operands[1:] else None
                return self._folded(
                    loop_over_items(operands[0], node.tolerated, node.span, index), node
                )
            case FieldOf():
                arguments = dict(zip(node.call.arguments, operands, strict=True))
                outputs = formula_outputs(
                    node.call.formula, arguments, self._rules.radians, False, span=node.span
                )
                return next(each.value for each in outputs if each.field.name == node.name)
        assert isinstance(node, Recalled)
        return Result(Remembering(lambda: self._arguments[node.remembered]))

    def _folded(self, value: Argument, node: Typed) -> Argument:
        """Work out a constant list or total now, rather than again for each row."""
        if not (node.facts.is_constant and isinstance(value, Result)) or value.items:
            return value
        if leaves_under([value], lambda _: False):  # Such as 1,RUN, where a worksheet's RUN varies.
            return value
        if isinstance(loop := value.calculation.operation, Loop):
            self._steps += loop.known_steps
            if self._steps > limits.MOST_STEPS:
                raise too_many_steps(node.span)
        return calculated_now(value)


def _operands_first(roots: Iterable[Typed]) -> list[Typed]:
    """Return every node after its operands. A long sum is too deep for recursion."""
    ordered: dict[Typed, None] = {}
    waiting = deque(roots)
    while waiting:
        node = waiting[0]
        if missing := [each for each in node.operands if each not in ordered]:
            waiting.extendleft(reversed(missing))
            continue
        waiting.popleft()
        if isinstance(node, Recalled) and node not in ordered:
            waiting.append(node.remembered)
        ordered[node] = None
    return list(ordered)
