"""The values of a definition, as the prompt shows them."""

from contextlib import suppress

from gmcalc.cli.prompt.literals import literal_of
from gmcalc.cli.prompt.sheet import Entry, Sheet
from gmcalc.cli.worksheets.statements import Sort, sheet_line
from gmcalc.core.errors import InputError
from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.formats import DIGITS_AT_A_TERMINAL
from gmcalc.values.decimals import DEFAULT_DIGITS


def shown_values(entry: Entry, sheet: Sheet, at_terminal: bool = False) -> dict[str, str]:
    """Return each value's text by its name, in the letter case that the user has typed."""
    line, values = sheet_line(entry.text), sheet.definitions.values
    assert line
    if line.sort is Sort.LET and entry.key in values:
        with suppress(InputError):
            return {line.name: literal_of(values[entry.key])}
    digits = DIGITS_AT_A_TERMINAL if at_terminal else DEFAULT_DIGITS
    found = {}
    for each in entry.declarations:
        ending = each.name.removeprefix(entry.key)
        name = line.name + (ending if line.name.isupper() else ending.lower())
        found[name] = _text(each, digits)
    return found


def changed_entries(old: Sheet, new: Sheet) -> list[Entry]:
    """Return the lines that give other values than they did, and the rules that fail anew."""
    kept = {id(each) for each in old.entries}
    fresh = [each for each in new.entries if id(each) not in kept and not each.is_fixed_value]
    texts = {each.text for each in fresh}
    before = {e.text: (shown_values(e, old), e.failure) for e in old.entries if e.text in texts}
    return [e for e in fresh if before.get(e.text) != (shown_values(e, new), e.failure)]


def _text(declaration: Declaration, digits: int) -> str:
    match declaration.element:
        case "text":
            texts = declaration.values
        case "truth":
            texts = [str(each).lower() for each in declaration.values]
        case _:
            texts = declaration.numerals(typed=False, digits=digits)
    return " ".join(",".join(row) for row in declaration.in_rows(texts))
