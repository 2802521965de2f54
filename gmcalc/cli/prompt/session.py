"""Answering the prompt's lines, whether they are typed or piped."""

import os
import re
import sys
from collections.abc import Callable, Sequence

from gmcalc.cli.calculate import Caller, run_for
from gmcalc.cli.guesses.hints import HEX_COLOUR, no_such_command
from gmcalc.cli.guesses.rewriting import (
    as_equation,
    expression_and_values,
    is_function,
    is_operator,
    understood,
    with_command,
)
from gmcalc.cli.options import calculator_named
from gmcalc.cli.planning import WithModel
from gmcalc.cli.prompt.files import save
from gmcalc.cli.prompt.literals import literal_of
from gmcalc.cli.prompt.recorder import Recorder
from gmcalc.cli.prompt.sheet import ANS, Entry, Sheet
from gmcalc.cli.prompt.showing import changed_entries, shown_values
from gmcalc.cli.settings import settings_of
from gmcalc.cli.tools import TOOLS
from gmcalc.cli.words import (
    Request,
    checked_request,
    is_assignment,
)
from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.cli.worksheets.lines import starts_with_command
from gmcalc.cli.worksheets.model import Model
from gmcalc.cli.worksheets.statements import Sort, sheet_line
from gmcalc.cli.worksheets.words import shell_words
from gmcalc.core.errors import ANSWERED, NO_ANSWER, CheckError, InputError, UsageError, printable
from gmcalc.core.settings import Settings
from gmcalc.core.streams import is_terminal
from gmcalc.language.definition import Definition
from gmcalc.language.definitions import Definitions
from gmcalc.output.files import Destination
from gmcalc.output.messages import say
from gmcalc.output.writer import Printout, Writer
from gmcalc.types.numerals import is_number
from gmcalc.values.seeds import seed_for

OWN_COMMANDS = {
    "save": ("save FILE", "Write the definitions as a worksheet."),
    "show": ("show", "Print the definitions."),
    "help": ("help [TOPIC]", "Explain the prompt, a command or a topic."),
    "list": ("list [WORD]", "Find a command or a function."),
    "quit": ("quit", "Leave, as Ctrl-D does."),
}


class Session:
    def __init__(
        self, sheet: Sheet, has_seed: bool, run_tool: Callable[[Sequence[str]], int]
    ) -> None:
        """Unless the user has given the sheet's seed, each command draws new random numbers."""
        self.sheet, self._has_seed, self._run_tool = sheet, has_seed, run_tool
        self.may_overwrite: Callable[[str], bool] = _refuse_to_overwrite
        self.has_ended = False
        self._ans: Definition | None = None
        self._line_count = 0

    def answer(self, text: str) -> int:
        """Return the line's exit status."""
        self._line_count += 1
        text = text.strip()
        if re.fullmatch(HEX_COLOUR, text):
            text = f"rgb {text}"
        if _is_for_sheet(text):
            return self._define(text)
        is_as_in_a_shell = text.split()[0] == "gmcalc" and bool(text.split()[1:])
        text = text.removeprefix("gmcalc ").strip()
        name, *rest = text.split(maxsplit=1)
        is_own_name = name.upper() in self.sheet.definitions.values and not (
            name == "save" and rest
        )
        if name in (*OWN_COMMANDS, *TOOLS, "exit", "--help") and not is_own_name:
            return self._run_own(name, "".join(rest))
        return self._calculate(self._request(text, is_as_in_a_shell))

    def _run_own(self, name: str, rest: str) -> int:
        lines = [entry.text for entry in self.sheet.entries]
        match name:
            case "quit" | "exit":
                self.has_ended = True
            case "show":
                Destination(None).write_text("".join(f"{printable(line)}\n" for line in lines))
            case "save":
                self._save(lines, os.path.expanduser(rest.strip("'\"")))
            case "help" | "--help":
                return self._run_tool(["help", rest or "prompt"])
            case _ if name == "prompt" or "-" in shell_words(rest):
                raise InputError("the prompt is already reading standard input")
            case _:
                return self._run_tool([name, *shell_words(rest)])
        return ANSWERED

    def _save(self, lines: Sequence[str], path: str) -> None:
        if not path:
            raise UsageError("expected a file. Usage: save FILE")
        if not any(entry.key for entry in self.sheet.entries):
            raise InputError("there is nothing to save: define a name first, as in run = 7")
        if os.path.isfile(path) and not self.may_overwrite(path):
            return
        save(lines, path, self.sheet.settings)
        if is_terminal(sys.stdout):
            Destination(None).write_text(f"Saved {printable(path)}.\n")

    def _define(self, text: str) -> int:
        old = self.sheet
        sheet, entry = old.with_line(text, self._ans)
        if entry.failure:
            raise CheckError(entry.failure)
        is_redefined = entry.key and any(each.key == entry.key for each in old.entries)
        followers = changed_entries(old, sheet) if is_redefined else []
        self.sheet = sheet
        if values := shown_values(entry, sheet):
            self._ans = sheet.definitions.values.get(next(iter(values)).upper())
        self._show(entry, [each for each in followers if each is not entry])
        return NO_ANSWER if any(each.failure for each in followers) else ANSWERED

    def _show(self, entry: Entry, followers: Sequence[Entry]) -> None:
        """A pipe gets one answer for each line, so there the values that follow go to stderr."""
        at_terminal = is_terminal(sys.stdout)
        for each in entry, *followers:
            values = shown_values(each, self.sheet, at_terminal)
            lines = [f"{name} = {value}" for name, value in values.items()]
            if each is entry and not at_terminal:
                lines = [" ".join(values.values())] if values else []
            for line in lines:
                if each is entry or at_terminal:
                    Destination(None).write_text(f"{printable(line)}\n")
                else:
                    say("note", printable(line))
            for warning in each.warnings:
                say("warning", warning)
            if each.failure:
                say("", each.failure)

    def _request(self, text: str, is_as_in_a_shell: bool) -> Request:
        words, definitions = shell_words(text), self.sheet.definitions
        if is_as_in_a_shell:
            words = list(with_command(words))
            if not calculator_named(words[0]):
                raise no_such_command(words)
        elif text[0] not in "'\"" and starts_with_command(words, definitions):
            words = words if calculator_named(words[0]) else ["calc", *words]
        else:
            return self._expression_request(text)
        return understood(_request_of(words[0], words[1:]))

    def _expression_request(self, text: str) -> Request:
        """An expression needs no quotes here, so those inside it mark text."""
        request = _request_of("calc", shell_words(text, keeps_quotes=True))
        options = _request_of("calc", shell_words(text)).options
        if not request.operands:
            raise UsageError("expected a command or an expression before the options")
        words, values = expression_and_values(request.operands)
        values = [each for word in values for each in shell_words(word)]
        is_word = re.fullmatch(r"[a-zA-Z][-\w]*", words[0]) and words[0] not in ("not", "new")
        has_operand = words[1:] and words[1][0].isalnum() and not is_operator(words[1])
        if is_word and has_operand and not self._names().find(words[0]):
            raise no_such_command(words)
        expression = " ".join(words)
        if len(words) == 1 and expression.startswith("'"):  # These quotes are a shell's habit.
            expression = shell_words(expression)[0]
        return as_equation(Request(request.subcommand, [expression, *values], options))

    def _names(self) -> Definitions:
        definitions = self.sheet.definitions.copy()
        if self._ans and ANS not in definitions.values:
            definitions.values[ANS] = self._ans
            if roots := self._ans.as_list:
                definitions.values[self._ans.roots] = roots
        return definitions

    def _calculate(self, request: Request) -> int:
        if "help" in request.options:
            return self._run_tool(["help", request.subcommand.name])
        settings, recorders = self._settings_for(request), list[Recorder]()

        def open_recorder(printout: Printout) -> Writer:
            recorders.append(Recorder(printout))
            return recorders[-1]

        caller = Caller(self._model(request, settings), open_recorder, is_shell=False)
        status = run_for(caller, request, settings)
        if recorders[-1].output_columns:
            self._ans = recorders[-1].result()
        return status

    def _settings_for(self, request: Request) -> Settings:
        own, shared = settings_of(request, is_terminal(sys.stdout)), self.sheet.settings
        if own.with_:
            raise InputError("to use a worksheet here, start with gmcalc --with FILE")
        if own.precision is None and not own.full:
            own = own._replace(precision=shared.precision, full=shared.full)
        if own.seed is None and self._has_seed:
            own = own._replace(seed=seed_for(shared.seed, str(self._line_count)))
        return own._replace(engine=own.engine or shared.engine, fps=shared.fps, at_prompt=True)

    def _model(self, request: Request, settings: Settings) -> WithModel:
        """A table or a NAME=VALUE may change the sheet's values, as under --with."""
        names = self._names()
        given = [word.partition("=")[0] for word in request.operands if is_assignment(word)]
        if not any(map(self.sheet.definitions.find, given)):
            definitions = names.for_command_line() if settings.input else names
            return lambda request, samples: (request.operands, definitions)
        lines = [entry.text for entry in self.sheet.entries]
        uses_ans = re.search(r"(?i)\bans\b", " ".join(request.operands))
        if uses_ans and self._ans and ANS not in self.sheet.definitions.values:
            lines.append(f"let ans = {literal_of(self._ans)}")
        source = WorksheetFile("the sheet", lines, target=settings.output)
        return Model(source, self.sheet.settings, settings).for_call


def _is_for_sheet(text: str) -> bool:
    """`a == 1` is a comparison, and `sin(x) = 0.5` is an equation."""
    line = sheet_line(text)
    if not line or line.sort in (Sort.BLANK, Sort.ASSERT):
        return bool(line)
    is_comparison = text.partition("=")[2].startswith("=")
    has_numbers = line.sort is Sort.FUNCTION and re.search(r"[(,]\s*\d", text.partition("=")[0])
    is_equation = line.sort is Sort.FUNCTION and is_number(text.partition("=")[2].strip())
    return not (is_comparison or has_numbers or (is_equation and is_function(line.name)))


def _request_of(command: str, words: Sequence[str]) -> Request:
    subcommand = calculator_named(command)
    assert subcommand
    return checked_request(subcommand, words)


def _refuse_to_overwrite(path: str) -> bool:
    raise InputError(f"{printable(path)} exists, and only a terminal can ask whether to replace it")
