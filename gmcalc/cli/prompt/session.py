"""Answering the prompt's lines, whether they are typed or piped."""

import os
import re
import sys
from collections.abc import Callable, Sequence

from gmcalc.cli.calculate import Caller, run_for
from gmcalc.cli.planning import WithModel
from gmcalc.cli.prompt.files import save, table_stamps
from gmcalc.cli.prompt.lines import in_full, is_for_sheet, refuse_signed_operand, request_for
from gmcalc.cli.prompt.literals import literal_of
from gmcalc.cli.prompt.recorder import Recorder
from gmcalc.cli.prompt.sheet import ANS, Entry, Sheet
from gmcalc.cli.prompt.showing import changed_entries, shown_values
from gmcalc.cli.settings import settings_of
from gmcalc.cli.tools import TOOLS
from gmcalc.cli.words import Request
from gmcalc.cli.worksheets.files import WorksheetFile
from gmcalc.cli.worksheets.model import Model
from gmcalc.cli.worksheets.words import shell_words
from gmcalc.core.errors import (
    ANSWERED,
    NO_ANSWER,
    CheckError,
    InputError,
    UsageError,
    failures_within,
    printable,
)
from gmcalc.core.settings import Settings
from gmcalc.core.streams import is_terminal
from gmcalc.language.calc import assigned_name
from gmcalc.language.definition import Definition
from gmcalc.language.definitions import Definitions
from gmcalc.output.files import Destination
from gmcalc.output.messages import say
from gmcalc.output.writer import Printout, Writer
from gmcalc.values.seeds import seed_for

OWN_COMMANDS = {
    "save": ("save FILE", "Write the definitions as a worksheet."),
    "delete": ("delete NAME", "Remove a definition."),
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
        self.path = ""  # `save` alone writes to the file that was last loaded or saved.
        self._saved, self._stamps = self._lines(), table_stamps(sheet)
        self._ans: Definition | None = None
        self._line_count = 0

    def answer(self, text: str) -> int:
        """Return the line's exit status."""
        self._line_count += 1
        text = in_full(text.strip())
        name, *rest = text.removeprefix("gmcalc ").split(maxsplit=1) or [""]
        is_users = name.upper() in self.sheet.definitions.values and not (name == "save" and rest)
        is_own = name in (*OWN_COMMANDS, *TOOLS, "exit", "del", "--help") and not is_users
        is_definition = is_for_sheet(text, self.sheet.definitions)
        if is_own and not is_definition:
            return self._run_own(name, "".join(rest))
        status = self._follow_tables()
        refuse_signed_operand(text, self.sheet.definitions)
        if is_definition:
            return max(status, self._define(text))
        return max(status, self._calculate(request_for(text, self._names())))

    @property
    def has_unsaved_changes(self) -> bool:
        return self._lines() != self._saved

    def _lines(self) -> list[str]:
        return [entry.text for entry in self.sheet.entries]

    def _run_own(self, name: str, rest: str) -> int:
        match name:
            case "quit" | "exit":
                self.has_ended = True
            case "show":
                Destination(None).write_text("".join(f"{printable(e)}\n" for e in self._lines()))
            case "delete" | "del":
                return self._change_to(self.sheet.without(rest))
            case "save":
                self._save(os.path.expanduser(rest.strip("'\"")) or self.path)
            case "help" | "--help":
                return self._run_tool(["help", rest or "prompt"])
            case _ if name == "prompt" or "-" in shell_words(rest):
                raise InputError("the prompt is already reading standard input")
            case _:
                return self._run_tool([name, *shell_words(rest)])
        return ANSWERED

    def _save(self, path: str) -> None:
        if not path:
            raise UsageError("expected a file. Usage: save FILE")
        if not any(entry.key for entry in self.sheet.entries):
            raise InputError("there is nothing to save: define a name first, as in run = 7")
        if os.path.isfile(path) and not self.may_overwrite(path):
            return
        save(self.sheet, path)
        self.path, self._saved = path, self._lines()
        if is_terminal(sys.stdout):
            Destination(None).write_text(f"Saved {printable(path)}.\n")

    def _follow_tables(self) -> int:
        """Work the sheet out again if a table was saved, so that old and new cells never mix."""
        if table_stamps(self.sheet) == self._stamps:
            return ANSWERED
        with failures_within("a table has changed"):
            sheet = self.sheet.refreshed()
        say("note", "a table has changed, so the definitions were worked out again")
        return self._change_to(sheet)

    def _define(self, text: str) -> int:
        sheet, entry = self.sheet.with_line(text, self._ans)
        if entry.failure:
            raise CheckError(entry.failure)
        if values := shown_values(entry, sheet):
            self._ans = sheet.definitions.values.get(next(iter(values)).upper())
        return self._change_to(sheet, entry)

    def _change_to(self, sheet: Sheet, typed: Entry | None = None) -> int:
        """Show the line that was typed, and then the others whose values have changed."""
        others = [each for each in changed_entries(self.sheet, sheet) if each is not typed]
        self.sheet, self._stamps = sheet, table_stamps(sheet)
        for entry in [typed, *others] if typed else others:
            self._show(entry, is_answer=entry is typed)
        return NO_ANSWER if any(each.failure for each in others) else ANSWERED

    def _show(self, entry: Entry, is_answer: bool) -> None:
        """A pipe gets one answer for each line, so there the values that follow go to stderr."""
        at_terminal = is_terminal(sys.stdout)
        values = shown_values(entry, self.sheet, at_terminal)
        lines = [printable(f"{name} = {value}") for name, value in values.items()]
        if at_terminal:
            Destination(None).write_text("".join(f"{line}\n" for line in lines))
        elif is_answer and values:
            Destination(None).write_text(printable(" ".join(values.values())) + "\n")
        else:
            for line in lines:
                say("note", line)
        for warning in entry.warnings:
            say("warning", warning)
        if entry.failure:
            say("", entry.failure)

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
        target = own.output or ""
        if os.path.isfile(target) and any(os.path.samefile(target, each) for each in self._stamps):
            raise InputError(f"-o would replace the table {printable(target)}")
        if own.precision is None and not own.full:
            own = own._replace(precision=shared.precision, full=shared.full)
        if own.seed is None and self._has_seed:
            own = own._replace(seed=seed_for(shared.seed, str(self._line_count)))
        return own._replace(engine=own.engine or shared.engine, fps=shared.fps, at_prompt=True)

    def _model(self, request: Request, settings: Settings) -> WithModel:
        """A table or a NAME=VALUE may change the sheet's values, as under --with."""
        names = self._names()
        given = filter(None, map(assigned_name, request.operands))
        if not any(map(self.sheet.definitions.find, given)):
            definitions = names.for_command_line() if settings.input else names
            return lambda request, samples: (request.operands, definitions)
        lines = self._lines()
        uses_ans = re.search(r"(?i)\bans\b", " ".join(request.operands))
        if uses_ans and self._ans and ANS not in self.sheet.definitions.values:
            lines.append(f"let ans = {literal_of(self._ans)}")
        source = WorksheetFile("the sheet", lines, target=settings.output)
        return Model(source, self.sheet.settings, settings).for_call


def _refuse_to_overwrite(path: str) -> bool:
    raise InputError(f"{printable(path)} exists, and only a terminal can ask whether to replace it")
