"""Parsing a `calc` expression into a program, by precedence climbing.

Python's `ast` can't read `@column`, `1.5f` or `007`, gives `^` the wrong precedence, and is slow to
import. Only what this parser has a step for can run.
"""

from __future__ import annotations

from gmcalc.core.errors import InputError, quoted, suggestion
from gmcalc.core.kinds import KINDS
from gmcalc.formulas import MODULE_OF, find
from gmcalc.formulas.expression import steps
from gmcalc.formulas.expression.program import Expression, Program, Step, popped
from gmcalc.parsing.numbers import CIRCLE_CONSTANTS, has_bare_pi, has_point
from gmcalc.parsing.terms import Term, grouped, term_of
from gmcalc.parsing.tokens import Token, tokens_of
from gmcalc.parsing.values import Reader, Spelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

LONGEST = 10_000
DEEPEST = 100
BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "^": 4}
SIGN_BINDING = 3  # so that -2^2 is -(2^2)
COMPONENTS = {axis: i for axes in ("xyzw", "rgba", "hsv") for i, axis in enumerate(axes)}
VALUE = KINDS["Either"].but(unit="any angle")


def expression_term(
    words: Sequence[str], spelling: Spelling, integers: bool, expand: Callable[[str], str]
) -> Term:
    """The term for an expression and the NAME=VALUE words after it."""
    values = assignments(words[1:])
    program, in_angles = parse(words[0], values, spelling)
    parts = []
    for index, (name, value) in enumerate(values.items()):
        reader = variable_reader(spelling, integers, index in in_angles)
        try:
            parts.append(term_of([expand(value)], name, reader))
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    return grouped(lambda *given: Expression(program, *given), parts)


def assignments(words: Sequence[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for word in words:
        name, equals, value = (part.strip() for part in word.partition("="))
        if not equals or not name.isidentifier():
            raise InputError(
                f"expected NAME=VALUE after the expression, but found {quoted(word)}; "
                "an expression with spaces needs quotes"
            )
        if name in values or name.lower() in CIRCLE_CONSTANTS:
            raise InputError(f"{name} already has a value")
        values[name] = value
    return values


def variable_reader(spelling: Spelling, integers: bool, used_as_degrees: bool) -> Reader:
    return Reader(VALUE.but(keeps_point=integers, refuses_pi=used_as_degrees), spelling)


def parse(text: str, values: dict[str, str], spelling: Spelling) -> tuple[Program, set[int]]:
    """The program, and which variables it uses as degrees. Columns are added to `values`."""
    if len(text) > LONGEST:
        raise InputError(f"the expression is longer than {LONGEST:,} characters")
    parser = Parser(text, values, spelling)
    parser.expression()
    parser.expect("end", "an operator")
    return Program(parser.steps), set() if spelling.radians else _used_as_degrees(parser.steps)


class Parser:
    def __init__(self, text: str, values: dict[str, str], spelling: Spelling) -> None:
        self.steps: list[Step] = []
        self._tokens = tokens_of(text)[::-1]
        self._values = values
        self._read_number = Reader(VALUE, spelling).part()
        self._depth = -1

    def peek(self, ahead: int = 0) -> Token:
        return self._tokens[max(-1 - ahead, -len(self._tokens))]

    def take(self, *sorts: str) -> Token | None:
        return self._tokens.pop() if self.peek().sort in sorts else None

    def expect(self, sort: str, wanted: str) -> Token:
        if token := self.take(sort):
            return token
        raise self.peek().place.error(f"expected {wanted}, but found {self.peek()}")

    def expression(self, tighter_than: int = 0) -> None:
        nests = tighter_than in (0, SIGN_BINDING)
        self._depth += nests
        if self._depth > DEEPEST:
            raise self.peek().place.error(f"the expression is nested more than {DEEPEST} deep")
        if sign := self.take("+", "-"):
            self.expression(SIGN_BINDING)
            self.steps += [steps.Apply(sign.place, steps.NEGATE)] * (sign.sort == "-")
        else:
            self._operand()
        while BINDING.get(self.peek().sort, 0) > tighter_than:
            operator = self._tokens.pop()
            # ^ groups to the right, the others to the left.
            self.expression(BINDING[operator.sort] - (operator.sort == "^"))
            self.steps.append(steps.Apply(operator.place, steps.OPERATORS[operator.sort]))
        self._depth -= nests

    def _operand(self) -> None:
        if bracket := self.take("("):
            if (count := self._list()) > 1:
                self.steps.append(steps.MakeVector(bracket.place, count))
        elif token := self.take("number"):
            self._number(token)
        elif token := self.take("column"):
            self._values.setdefault(token.text, token.text)
            self._variable(token)
        else:
            name = self.expect("name", "a number, a name or (")
            (self._call if self.take("(") else self._variable)(name)
        while self.take("."):
            axis = self.expect("name", "a component, such as x")
            if axis.text not in COMPONENTS:
                raise axis.place.error(f"expected a component, such as x, but found {axis}")
            self.steps.append(steps.Component(axis.place, COMPONENTS[axis.text]))

    def _list(self) -> int:
        count = 0
        while not count or self.take(","):
            self.expression()
            count += 1
        self.expect(")", "an operator, a comma or )")
        return count

    def _number(self, token: Token) -> None:
        text = token.text
        if self.peek().sort == "%" and self._is_percent(token):
            text += self._tokens.pop().text
        is_multiple = has_bare_pi(text) and text.lower() not in CIRCLE_CONSTANTS
        if is_multiple and self.peek().sort == "^":
            raise token.place.error(f"{token} before ^ can be read two ways: add brackets or a *")
        try:
            value = self._read_number(text)
        except InputError as error:
            raise token.place.error(str(error)) from None
        self.steps.append(steps.Literal(token.place, value, not has_point(text), has_bare_pi(text)))

    def _is_percent(self, number: Token) -> bool:
        """Whether the % after a number means per cent, rather than the remainder."""
        mark, after, then = self.peek(), self.peek(1), self.peek(2)
        if after.sort not in ("+", "-"):
            return after.sort in ("*", "/", "^", ")", ",", "end")
        if not number.touches(mark):
            return False
        if after.sort == "+" or not after.touches(then) or self.peek(3).sort == "%":
            return True
        if mark.touches(after) and then.sort == "number":
            return False
        raise mark.place.error("this may be per cent or a remainder: write 5% - x or 5 % -x")

    def _variable(self, token: Token) -> None:
        if token.text in self._values:
            self.steps.append(steps.Variable(token.place, list(self._values).index(token.text)))
        elif token.text.lower() in CIRCLE_CONSTANTS:
            self._number(token)
        else:
            name = token.text[:40]
            hint = (
                suggestion(name, self._values) or f" Give it one as {name}=VALUE, or write @{name}."
            )
            raise token.place.error(f"{token} has no value.{hint}")

    def _call(self, name: Token) -> None:
        if operation := steps.FUNCTIONS.get(name.text):
            if (count := self._list()) != operation.arity:
                raise name.place.error(f"{name.text} takes {operation.arity}, not {count} operands")
            self.steps.append(steps.Apply(name.place, operation))
        elif name.text != "calc" and (formula := find(name.text.replace("_", "-"))):
            from gmcalc.parsing.functions import command_step

            step = command_step(self, formula, name.place)
            self.steps.append(step)
        else:
            known = [*steps.FUNCTIONS, *[command.replace("-", "_") for command in MODULE_OF]]
            raise name.place.error(f"there is no function {name}.{suggestion(name.text, known)}")


def _used_as_degrees(program: list[Step]) -> set[int]:
    """The variables that flow into an angle. Raises if pi or tau does."""
    found: set[int] = set()
    stack: list[set[Step]] = []
    for step in program:
        operands = popped(stack, step.arity)
        for index in step.angle_operands():
            for origin in sorted(operands[index], key=lambda origin: origin.place.position):
                if not isinstance(origin, steps.Variable):
                    raise origin.place.error(
                        "this is in radians, but is used as degrees: say --rad"
                    )
                found.add(origin.index)
        tracked = isinstance(step, steps.Variable) or getattr(step, "has_pi", False)
        origins = {step} if tracked else set().union(*operands)
        stack.append(set() if step.makes_angle() else origins)
    return found
