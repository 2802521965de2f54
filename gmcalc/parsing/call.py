"""A `Call`: a formula, a term for each of its parameters, and the shared settings."""

from __future__ import annotations

from gmcalc.core.errors import InputError, printable
from gmcalc.core.evaluation import check_bound
from gmcalc.parsing.operands import share_out
from gmcalc.parsing.terms import NO_ROW, Constant, Row, Term, Varying, grouped, term_of
from gmcalc.parsing.values import Reader, Spelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from gmcalc.core.formula import Formula, Parameter
    from gmcalc.core.settings import Settings


class Call:
    """Everything that a command line asks for, with its constants read and checked."""

    def __init__(
        self,
        formula: Formula,
        words: Sequence[str],
        options: Mapping[str, str | bool],
        settings: Settings,
        expand: Callable[[str, bool], str] = lambda word, _: word,
    ) -> None:
        """`options` are the formula's own, by name.

        `expand` sees each word before it is read, and whether it is to be an angle.
        """
        self.formula = formula
        self.settings = settings
        self.expand = expand
        self.has_operands = bool(words)
        self.texts: dict[str, str] = {}  # of each argument, as it was typed
        self._options = options
        colour_form = str(options.get("from", "")).lower() or None
        self.spelling = Spelling(settings.rad, colour_form)
        shares = zip(formula.operands, share_out(formula, words), strict=True) if words else ()
        self.terms = [self._term(operand, share) for operand, share in shares]
        self.terms += [self._option(each) for each in formula.parameters[len(formula.operands) :]]

    def varying(self) -> list[Varying]:
        return [varying for term in self.terms for varying in term.varying()]

    def is_batch(self) -> bool:
        repeats = self.settings.trace or self.settings.count is not None
        return repeats or not self.has_operands or bool(self.varying())

    def refuse_input(self) -> None:
        """For a call that reads no rows."""
        if self.settings.input is not None:
            raise InputError("no operand reads the file of -i: write @name for a column, or -")

    def arguments(self, row: Row = NO_ROW) -> list[Any]:
        return [term.value(row) for term in self.terms]

    def _option(self, parameter: Parameter) -> Term:
        if parameter.kind.name == "RowNumber":
            return Term(lambda row: row.number)
        if parameter.kind.name == "Precision":
            return Constant(self.settings.precision)
        given = self._options.get(parameter.name, parameter.default)
        typed = parameter.name in self._options and isinstance(given, str)
        return self._term(parameter, [str(given)]) if typed else Constant(given)

    def _term(self, parameter: Parameter, words: Sequence[str]) -> Term:
        if parameter.kind.form == "expression":
            from gmcalc.parsing.expressions import expression_term

            integers = bool(self._options.get("int"))
            return expression_term(words, self.spelling, integers, lambda w: self.expand(w, False))
        reader = Reader(parameter.kind, self.spelling)
        if parameter.kind.form != "text" or words[0].startswith("@"):
            words = [self.expand(word, parameter.kind.unit == "degrees") for word in words]
        self.texts[parameter.name] = printable(",".join(words))
        try:
            if parameter.role == "repeated":
                named = [(word, f"{parameter.name}_{i}") for i, word in enumerate(words, 1)]
                parts = [term_of([word], name, reader) for word, name in named]
                return grouped(lambda *values: values, parts)
            term = term_of(words, parameter.name, reader)
        except InputError as error:
            raise InputError(f"{parameter.label}: {error}") from None
        if type(term) is Constant:
            check_bound(parameter, term.value(NO_ROW))
        return term
