"""Running a worksheet's lines."""

from __future__ import annotations

from gmcalc.cli.calculate import Result
from gmcalc.cli.commands import NAMES, Calculation, command_named
from gmcalc.cli.settings import settings_of
from gmcalc.cli.words import Request, no_such_option, shortcut, split
from gmcalc.cli.worksheets.names import Names
from gmcalc.cli.worksheets.words import shell_words
from gmcalc.core.errors import InputError, NoAnswer, listed, quoted, suggestion
from gmcalc.core.kinds import KINDS, Kind
from gmcalc.output.declarations import Declaration, Outcome, declare
from gmcalc.output.selection import Pick, Selection
from gmcalc.output.styles import number_text
from gmcalc.parsing.call import Call
from gmcalc.parsing.expressions import VALUE
from gmcalc.parsing.numbers import is_number
from gmcalc.parsing.values import Reader, Spelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gmcalc.core.settings import Settings

LINE_OPTIONS = ("field", "precision", "full", "rad", "type", "default", "strict", "no_endpoint")


class Worksheet:
    def __init__(self, settings: Settings, language: str) -> None:
        self.settings = settings
        self.language = language
        self.declarations: list[Declaration] = []
        self._names = Names()
        self._warnings: list[str] = []

    def run(self, line: str) -> list[str]:
        """Take one line. Returns its warnings."""
        if not line.strip() or line.lstrip().startswith("#"):
            return []
        name, equals, rest = (part.strip() for part in line.partition("="))
        if not equals or not name.isidentifier() or not (words := shell_words(rest)):
            raise InputError(f"expected NAME = VALUE or NAME = COMMAND …, but found {quoted(line)}")
        name, is_quoted = name.upper(), rest[0] in "'\""
        self._names.claim([name])
        self._warnings = []
        if not is_quoted and isinstance(command := command_named(words[0]), Calculation):
            declarations = self._calculate(name, _request(command, words[1:]))
        else:
            declarations = self._constant(name, words, is_quoted)
        self._names.claim(each.name for each in declarations if each.name != name)
        for declaration in declarations:
            if declaration.element not in ("text", "truth"):  # so that a misfit names its line
                declaration.numerals(typed=self.language in ("c", "csharp"))
        self.declarations += declarations
        return self._warnings

    def _constant(self, name: str, words: list[str], is_quoted: bool) -> list[Declaration]:
        """A number, a vector or a range goes through calc, so that it takes the same options."""
        request = _request(_calculation("calc"), words)
        text = " ".join(request.operands)
        # A vector may need its quotes, but a word or a number has them only to be text.
        is_text = is_quoted and (is_number(text) or (text[:1].isalpha() and "(" not in text))
        text = text if is_text else self._names.expand(text)
        if text in ("true", "false") and not is_quoted:
            declarations = [Declaration(name, "truth", [text == "true"], False, self.settings)]
        elif not is_text and _is_numeric(text):
            request.operands = ["value", f"value={text}"]
            declarations = self._calculate(name, request)
        elif is_quoted or words[0][:1] in "#@" or _reads_as(KINDS["Colour"], text):
            declarations = [Declaration(name, "text", [text], False, self.settings)]
        elif text == "identity":
            return self._calculate(name, _request(_calculation("quat"), words))
        elif _reads_as(KINDS["Duration"], text):
            in_seconds = _request(_calculation("time"), [*words, "--field=total"])
            return self._calculate(name, in_seconds)
        else:
            hint = suggestion(words[0], NAMES) or " Text needs quotes, and a sum needs calc."
            hint = " Leave out gmcalc." if words[0] == "gmcalc" else hint
            raise InputError(f"{quoted(' '.join(words))} is neither a value nor a command.{hint}")
        if name not in self._names.unreadable:
            self._names.define(name, [text])  # as typed, so that pi/2 is still an angle in radians
        return declarations

    def _calculate(self, name: str, request: Request) -> list[Declaration]:
        assert isinstance(request.command, Calculation)
        formula, settings = request.command.formula, self._settings_for(name, request)
        call = Call(formula, request.operands, request.options, settings, self._names.expand)
        if not call.has_operands or any(each.source != "range" for each in call.varying()):
            raise InputError(f"a worksheet has no rows to read. Usage: NAME = {formula.usage()}")
        selection = Selection(formula, settings.but(type=None))
        outcomes = (self._array if call.is_batch() else self._single)(name, call, selection)
        if self._warnings and settings.strict:
            raise InputError(self._warnings[0])
        return declare(selection.picks, outcomes, settings, call.is_batch())

    def _settings_for(self, name: str, request: Request) -> Settings:
        """The line's own, and for the rest those of `bake`."""
        for option in "precision", "count":
            if isinstance(value := request.options.get(option), str):
                request.options[option] = self._names.expand(value)
        own = settings_of(request, at_terminal=False)
        settings = self.settings.but(as_=name)
        if own.full or own.precision is not None:
            settings = settings.but(precision=None, full=False)
        return settings.but(**{key: value for key, value in vars(own).items() if value is not None})

    def _array(self, name: str, call: Call, selection: Selection) -> list[Outcome]:
        from gmcalc.batch import limits
        from gmcalc.batch.sweeps import Sweep
        from gmcalc.cli.batches import gather, outcomes_of

        for key in name, *(pick.name.upper() for pick in selection.picks):
            self._names.unreadable[key] = "holds a whole array, not one value"
        sweep = Sweep(call, limits.MOST_ROWS_IN_MEMORY)
        return outcomes_of(call, gather(call, sweep, selection, self._warnings.append))

    def _single(self, name: str, call: Call, selection: Selection) -> list[Outcome]:
        """Every field can be read back, whichever are declared."""
        everything = Selection(call.formula, call.settings.but(field="all", type=None))
        result = Result(call, everything, self._warnings.append)
        default = call.settings.default
        if result.values is None and default is None:
            raise NoAnswer(result.reason)
        values = dict(zip([p.key for p in everything.picks], result.values or (), strict=False))

        picks = {f"{name}_{pick.key}": pick for pick in everything.picks}
        for key, pick in (picks | {pick.name: pick for pick in selection.picks}).items():
            texts = _texts(pick, result.size, values[pick.field.name]) if values else [str(default)]
            axes = pick.kind.axes if pick.kind.width(result.size) else ""
            is_angle = pick.kind.unit == "degrees" and bool(values)
            unit = ("rad" if call.settings.rad else "deg") if is_angle else ""
            self._remember(name, key, texts, unit)
            for axis, text in zip(axes, texts, strict=False):
                self._remember(name, f"{key}_{axis}", [text], unit)
        if name not in self._names.texts:
            fields = listed(f"@{pick.name.upper()}" for pick in selection.picks)
            self._names.unreadable[name] = f"has several fields: say {fields}"
        return [(result.size, [values[p.field.name] for p in selection.picks] if values else None)]

    def _remember(self, line_name: str, key: str, parts: Sequence[str], unit: str) -> None:
        """A field or a component never hides a name that another line has declared."""
        if (key := key.upper()) == line_name or key not in self._names.declared:
            self._names.define(key, parts, unit)


def _request(command: Calculation, words: Sequence[str]) -> Request:
    allowed = {*LINE_OPTIONS, *(option.name for option in command.own)}
    for flag in split(command, words)[0]:
        if flag not in command.by_flag:
            raise no_such_option(command, flag)
        if command.by_flag[flag].name not in allowed:
            raise InputError(f"{flag} can't be used in a worksheet's line")
    if not (request := shortcut(command, words)):
        raise InputError(f"a flag was given a value in {quoted(' '.join(words))}")
    return request


def _calculation(name: str) -> Calculation:
    command = command_named(name)
    assert isinstance(command, Calculation)
    return command


def _reads_as(kind: Kind, text: str) -> bool:
    try:
        Reader(kind, Spelling())(text)
    except InputError:
        return False
    return True


def _is_numeric(text: str) -> bool:
    return _reads_as(VALUE, text) or is_number(text.partition("..")[0])


def _texts(pick: Pick, size: int, value: Any) -> list[str]:
    if pick.kind.form in ("text", "truth"):
        return [str(value).lower() if pick.kind.form == "truth" else value]
    if pick.kind.name == "Channels":  # without its point, 1.0 would read back as a byte
        return [repr(part) for part in pick.parts(value, size)]
    return [number_text(part, full=True) for part in pick.parts(value, size)]
