"""The completions and the hint for a line that is being typed."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from gmcalc.cli.function_index import FUNCTION_PAGES
from gmcalc.cli.listing import commands
from gmcalc.cli.options import Subcommand, calculator_named
from gmcalc.cli.prompt.mentions import key_of
from gmcalc.cli.prompt.session import OWN_COMMANDS
from gmcalc.cli.prompt.sheet import Sheet
from gmcalc.cli.prompt.showing import shown_values
from gmcalc.cli.topics import TOPICS
from gmcalc.cli.words import split
from gmcalc.cli.worksheets.statements import sheet_line
from gmcalc.commands.docs import Docs
from gmcalc.core.errors import InputError, printable

NAME_AND_EQUALS = r"^\s*(gmcalc\s+|(let\s+)?\w+\s*=(?!=)\s*)?"
USUAL_HINT = "Tab completes. ans is the last result. save FILE keeps the definitions."
LONGEST_SUMMARY = 50


@cache
def _summaries() -> dict[str, str]:
    return {entry.name: entry.summary for entry in commands() if calculator_named(entry.name)}


def completions(text: str, sheet: Sheet) -> tuple[str, Mapping[str, str]]:
    """Return the word that is being typed, and the words that it may become, with summaries."""
    text = re.sub(NAME_AND_EQUALS, "", text)
    *words, last = text.split(" ")
    subcommand = calculator_named(words[0]) if words else None
    if not words and re.fullmatch(r"[a-z][-\w]*|", last):
        own = {name: summary for name, (_, summary) in OWN_COMMANDS.items()}
        typed, known = last, _names(sheet) | _functions() | _summaries() | own
    elif words == ["help"]:
        typed, known = last, {name: each.summary for name, each in TOPICS.items()} | _summaries()
    elif last.startswith("--"):
        options = (subcommand or calculator_named("calc") or Subcommand("", [])).options
        typed, known = last, {option.flags[-1]: option.summary for option in options}
    elif subcommand and (choices := _choices(subcommand, words[1:])):
        typed, known = last, dict.fromkeys(choices, "")
    else:
        typed, known = re.split(r"\W", last)[-1], _names(sheet)
        if not subcommand:
            called = {name.replace("-", "_"): summary for name, summary in _summaries().items()}
            known |= _functions() | called
    return typed, {
        word: summary[:LONGEST_SUMMARY]
        for word, summary in known.items()
        if word.lower().startswith(typed.lower())
    }


def _names(sheet: Sheet) -> dict[str, str]:
    names: dict[str, str] = {}
    for entry in sheet.entries:
        if (line := sheet_line(entry.text)) and line.name and not entry.is_fixed_value:
            names |= {line.name: ""} | shown_values(entry, sheet, at_terminal=True)
    return {name: printable(value) for name, value in names.items()} | {"ans": "The last result."}


def _functions() -> dict[str, str]:
    return {name: page.summary for name, page in FUNCTION_PAGES.items()}


def _choices(subcommand: Subcommand, words: Sequence[str]) -> Sequence[str]:
    assert subcommand.command
    if words and (option := subcommand.by_flag.get(words[-1])) and option.value:
        is_field = option.name == "field"
        return [each.name for each in subcommand.command.fields] if is_field else option.choices
    operands = subcommand.command.operands[_operand_count(subcommand, words) :]
    return operands[0].type.choices if operands else ()


def _operand_count(subcommand: Subcommand, words: Sequence[str]) -> int:
    try:
        return len(split(subcommand, list(filter(None, words)))[1])
    except InputError:  # An option is unfinished.
        return len(words)


def hint(text: str, sheet: Sheet) -> tuple[str, str, str]:
    """Return the usage of what is being typed, cut before and after the current operand."""
    text = re.sub(NAME_AND_EQUALS, "", text)
    name, *words = text.split(" ")
    called, place = _open_call(text) or (name, None)
    for entry in sheet.entries:
        if entry.key == key_of(called, is_function=True):
            return printable(entry.text), "", ""
    subcommand = calculator_named(called.replace("_", "-"))
    if not (subcommand and subcommand.command):
        if name in OWN_COMMANDS and place is None:
            return "  ".join(OWN_COMMANDS[name]), "", ""
        page = FUNCTION_PAGES.get(called)
        return f"{page.usage}  {page.summary}" if page else USUAL_HINT, "", ""
    command, docs = subcommand.command, Docs(subcommand.command)
    if place is None and not words:
        return f"{subcommand.usage}  {docs.summary}", "", ""
    if place is None:
        place = _operand_count(subcommand, words[:-1])
    if place >= len(command.operands) and not command.repeated:
        return f"{subcommand.usage}  {' '.join(each.label for each in command.options)}", "", ""
    place = min(place, len(command.operands) - 1)
    labels = subcommand.usage.split()
    meaning = docs.parameters[command.operands[place].name]
    after = " ".join(["", *labels[place + 2 :]])
    return " ".join([*labels[: place + 1], ""]), labels[place + 1], f"{after}  {meaning}"


def _open_call(text: str) -> tuple[str, int] | None:
    """Return the name of the innermost call that is still open, and its current argument."""
    calls: list[tuple[str, int]] = []
    for mark in re.finditer(r"(\w*)\(|[),]", text):
        if mark[0].endswith("("):
            calls.append((mark[1], 0))
        elif calls:
            name, place = calls.pop()
            calls += [(name, place + 1)] if mark[0] == "," else []
    return next((call for call in reversed(calls) if call[0]), None)
