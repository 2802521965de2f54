"""The syntax tree. It is plain data, and each node knows its place in the text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from gmcalc.core.errors import Span

Node: TypeAlias = (
    "Literal | Date | Quoted | Name | Column | Group | Unary | Chain | Comparison | Conditional"
    " | Call | Attribute | Subscript"
)


class Literal(NamedTuple):
    """A value such as `1.5`, `400ms`, `#fff` or `16:9`. It stays text until its use is known."""

    span: Span
    text: str


class Date(NamedTuple):
    """An ISO date without quotes, such as `2026-10-15`."""

    span: Span
    text: str


class Quoted(NamedTuple):
    span: Span
    text: str  # The quotes are not a part of it.


class Name(NamedTuple):
    span: Span
    text: str


class Column(NamedTuple):
    span: Span
    text: str  # It has the @, and any ending such as :diff.


Leaf: TypeAlias = Literal | Date | Quoted | Name | Column


class Group(NamedTuple):
    """Brackets. With several items, they make a vector."""

    span: Span
    items: Sequence[Node]


class Operator(NamedTuple):
    span: Span
    symbol: str  # It is the same for all spellings: `**` is `^`, and `&&` is `and`.


class Unary(NamedTuple):
    span: Span
    operator: Operator
    operand: Node


class Chain(NamedTuple):
    """Operators of one precedence, such as `a + b - c`. It is flat, so a long sum is not deep."""

    span: Span
    operands: Sequence[Node]
    operators: Sequence[Operator]


class Comparison(NamedTuple):
    """One comparison, or several in a row, such as `0 < x < 1`."""

    span: Span
    operands: Sequence[Node]
    operators: Sequence[Operator]


class Conditional(NamedTuple):
    span: Span
    operator: Operator
    condition: Node
    if_true: Node
    if_false: Node


class Call(NamedTuple):
    """A call of a function or a command, such as `distance(a, b, metric=manhattan)`."""

    span: Span
    name: str
    operands: Sequence[Node]
    options: Sequence[tuple[Name, Node]] = ()


class Attribute(NamedTuple):
    """A field, a component or a table's column, such as `v.x` or `LOOT.{Max HP}`."""

    span: Span
    value: Node
    name: Name


class Subscript(NamedTuple):
    """An item of a list, such as `solve(1, -3, 2)[2]`."""

    span: Span
    value: Node
    number: Node


class Statement(NamedTuple):
    """One part of an expression, with its name if it has one."""

    span: Span
    name: str
    value: Node


class Function(NamedTuple):
    """The definition of a function, such as `soak(armour) = 100 / (100 + armour)`."""

    span: Span
    name: str
    parameters: Sequence[Name]
    value: Node


class Assertion(NamedTuple):
    span: Span
    value: Node


Part: TypeAlias = Statement | Function | Assertion


def walk(root: Node) -> Iterator[Node]:
    """Yield a node and all the nodes under it."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        match node:
            case Group():
                waiting += node.items
            case Unary():
                waiting.append(node.operand)
            case Chain() | Comparison():
                waiting += node.operands
            case Conditional():
                waiting += node.condition, node.if_true, node.if_false
            case Call():
                waiting += *node.operands, *[value for _, value in node.options]
            case Attribute():
                waiting.append(node.value)
            case Subscript():
                waiting += node.value, node.number
