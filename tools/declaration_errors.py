"""Finding mistakes in a declaration that would otherwise show late, or not at all.

`make generate` and the tests look for them, so that no call has to.
"""

from collections.abc import Collection, Iterator

from gmcalc.commands.command import DeclarationError
from gmcalc.commands.docs import Docs
from gmcalc.commands.formula import Formula
from gmcalc.core.errors import listed
from gmcalc.types.truths import FlagType


def check_declaration(formula: Formula, taken_names: Collection[str]) -> None:
    """Raise if the formula is declared wrongly, or has one of the `taken_names`."""
    errors = [*_in_signature(formula), *_in_fields(formula), *_in_docs(formula)]
    if formula.name in taken_names:
        errors.append("gmcalc already uses that name for something else")
    if errors:
        raise DeclarationError(f"{formula.name}, in {formula.module}: {'; '.join(errors)}")


def _in_signature(formula: Formula) -> Iterator[str]:
    function = formula.function
    if function.__defaults__:
        yield "an operand can't have a default: put it after `*`, to make it an option"
    for option in formula.options:
        if option.keyword not in (function.__kwdefaults__ or {}):
            yield f"the option {option.keyword} needs a default"
        elif isinstance(option.type, FlagType) and option.default is not False:
            yield f"the flag {option.keyword} must default to False"
    for operand in formula.operands:
        if isinstance(operand.type, FlagType):
            yield f"the flag {operand.keyword} must come after `*`"
    names = [parameter.name for parameter in formula.parameters]
    for name in sorted({name for name in names if names.count(name) > 1}):
        yield f"two parameters are called {name}"
    named = [formula.colour_form, formula.ends_only_with, *(formula.ends or ())]
    for keyword in filter(None, named):
        if keyword not in [parameter.keyword for parameter in formula.parameters]:
            yield f"@formula names {keyword}, which is no parameter"


def _in_fields(formula: Formula) -> Iterator[str]:
    if not formula.record:
        return
    names = [field.name for field in formula.fields]
    if not formula.record.main_fields:
        yield f'its record needs main="…", with some of {listed(names, "and")}'
    for name in *formula.record.main_fields, *formula.record.traced_fields:
        if name not in names:
            yield f"its record has no field {name}, only {listed(names, 'and')}"
    if "all" in names:
        yield "no field can be called all, which -f takes for every field"


def _in_docs(formula: Formula) -> Iterator[str]:
    docs = Docs(formula)
    if not docs.topic:
        yield "its module needs a docstring, which names the topic"
    if not docs.summary:
        yield "it needs a docstring"
    for name in formula.differs.keys() - set(formula.also):
        yield f"{name} is in `differs`, but not in `also`"
    if not formula.examples:
        yield "it needs an example"
    for parameter in *formula.operands, *formula.options:
        if parameter.name not in docs.parameters:
            yield f"its docstring lacks {parameter.keyword} under `Args:`"
    for field in formula.fields if formula.record else ():
        if field.name not in docs.fields:
            yield f"its record's docstring lacks {field.name} under `Attributes:`"
