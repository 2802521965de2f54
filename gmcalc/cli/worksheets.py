"""A worksheet's lines, format version 1. What is valid must stay valid, and mean the same."""

from __future__ import annotations

from gmcalc.cli.calculate import Result
from gmcalc.cli.commands import NAMES, Calculation, command_named
from gmcalc.cli.settings import settings_of
from gmcalc.cli.words import Request, no_such_option, shortcut, split
from gmcalc.core.errors import InputError, NoAnswer, listed, quoted, suggestion
from gmcalc.output.declarations import Declaration, declare
from gmcalc.output.selection import Pick, Selection
from gmcalc.output.styles import number_text
from gmcalc.parsing.call import Call
from gmcalc.parsing.numbers import is_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gmcalc.core.settings import Settings

LINE_OPTIONS = ("field", "precision", "full", "rad", "type", "default", "strict", "no_endpoint")
# A name is replaced only where a whole value stands, so that its text can't join its neighbours'.
BEFORE_A_NAME, AFTER_A_NAME = ",.=([{< ", ",.:)]}> "


class Worksheet:
    def __init__(self, settings: Settings, language: str) -> None:
        self.settings = settings
        self.language = language
        self.declarations: list[Declaration] = []
        self._names: set[str] = set()
        self._texts: dict[str, str] = {}  # what each @NAME stands for
        self._unreadable: dict[str, str] = {}  # and why some stand for nothing

    def run(self, line: str) -> list[str]:
        """Take one line. Returns its warnings."""
        if not line.strip() or line.lstrip().startswith("#"):
            return []
        name, equals, rest = (part.strip() for part in line.partition("="))
        if not equals or not name.isidentifier() or not (words := shell_words(rest)):
            raise InputError(f"expected NAME = VALUE or NAME = COMMAND …, but found {quoted(line)}")
        name = name.upper()
        self._claim([name])
        warnings: list[str] = []
        first = len(self.declarations)
        command = command_named(words[0]) if rest[0] not in "'\"" else None
        if isinstance(command, Calculation):
            self._calculate(name, self._request(command, words[1:]), warnings)
        else:
            self._constant(name, words, rest[0] in "'\"", warnings)
        self._claim([each.name for each in self.declarations[first:] if each.name != name])
        for declaration in self.declarations[first:]:
            if declaration.element not in ("text", "truth"):  # so that a misfit names its line
                declaration.numerals(typed=self.language in ("c", "csharp"))
        return warnings

    def _claim(self, names: Sequence[str]) -> None:
        for name in names:
            if name in self._names:
                raise InputError(f"{name} is already defined")
            self._names.add(name)

    def _request(self, command: Calculation, words: Sequence[str]) -> Request:
        allowed = {*LINE_OPTIONS, *(option.name for option in command.own)}
        for flag in split(command, words)[0]:
            if flag not in command.by_flag:
                raise no_such_option(command, flag)
            if command.by_flag[flag].name not in allowed:
                raise InputError(f"{flag} can't be used in a worksheet's line")
        if not (request := shortcut(command, words)):
            raise InputError(f"a flag was given a value in {quoted(' '.join(words))}")
        return request

    def _constant(self, name: str, words: list[str], is_quoted: bool, warnings: list[str]) -> None:
        """A number, a vector or a range goes through calc, so that it takes the same options."""
        calc = command_named("calc")
        assert isinstance(calc, Calculation)
        request = self._request(calc, words)
        text = self._expand(" ".join(request.operands))
        if text in ("true", "false") and not is_quoted:
            self.declarations.append(
                Declaration(name, "truth", [text == "true"], False, self.settings)
            )
        elif _is_numeric(text) and not (is_quoted and text[:1].isalpha() and "(" not in text):
            request.operands = ["value", f"value={text}"]
            self._calculate(name, request, warnings)
        elif is_quoted or words[0][:1] in "#@":
            self.declarations.append(Declaration(name, "text", [text], False, self.settings))
        else:
            hint = suggestion(words[0], NAMES) or " Text needs quotes, and a sum needs calc."
            raise InputError(f"{quoted(' '.join(words))} is neither a value nor a command.{hint}")
        if name not in self._unreadable:
            self._texts[name] = text  # as typed, so that pi/2 is still an angle in radians

    def _calculate(self, name: str, request: Request, warnings: list[str]) -> None:
        assert isinstance(request.command, Calculation)
        formula = request.command.formula
        for option in "precision", "count":
            if isinstance(value := request.options.get(option), str):
                request.options[option] = self._expand(value)
        own = settings_of(request, at_terminal=False)
        inherited = (
            {"precision": None, "full": False} if own.full or own.precision is not None else {}
        )
        settings = self.settings.but(
            **inherited | {k: v for k, v in vars(own).items() if v is not None}, as_=name
        )
        call = Call(formula, request.operands, request.options, settings, self._expand)
        if not call.has_operands or any(each.source != "range" for each in call.varying()):
            raise InputError(f"a worksheet has no rows to read. Usage: NAME = {formula.usage()}")
        selection = Selection(formula, settings.but(type=None))
        if call.is_batch():
            rows = _rows(call, selection, warnings)
            unreadable = "holds a whole array, not one value"
            self._unreadable |= dict.fromkeys(
                [name, *(p.name for p in selection.picks)], unreadable
            )
        else:
            rows = [self._single(name, call, selection, warnings)]
        if warnings and settings.strict:
            raise InputError(warnings[0])
        self.declarations += declare(selection.picks, rows, settings, call.is_batch())

    def _single(
        self, name: str, call: Call, selection: Selection, warnings: list[str]
    ) -> tuple[int, Sequence[Any] | None]:
        everything = Selection(call.formula, call.settings.but(field="all", type=None))
        result = Result(call, everything, warnings.append)
        default = call.settings.default
        if result.values is None and default is None:
            raise NoAnswer(result.reason)
        values = dict(
            zip((pick.key for pick in everything.picks), result.values or (), strict=False)
        )
        named = {f"{name}_{pick.key}": pick for pick in everything.picks}
        for key, pick in (named | {pick.name: pick for pick in selection.picks}).items():
            texts = _texts(pick, result.size, values[pick.field.name]) if values else [default]
            parts = (
                dict(zip(pick.kind.axes, texts, strict=False))
                if pick.kind.width(result.size)
                else {}
            )
            for ending, text in {
                "": ",".join(map(str, texts)),
                **{f"_{k}": v for k, v in parts.items()},
            }.items():
                if (full := (key + ending).upper()) not in self._names or full == name:
                    self._texts[full] = str(text)
        if name not in self._texts:
            fields = listed(f"@{pick.name.upper()}" for pick in selection.picks)
            self._unreadable[name] = f"has several fields: say {fields}"
        return result.size, [
            values[pick.field.name] for pick in selection.picks
        ] if values else None

    def _expand(self, word: str) -> str:
        if "@" not in word or word.startswith("@@"):
            return word
        text, *references = word.split("@")
        for reference in references:
            braced = reference.startswith("{") and "}" in reference
            length = next(
                (i for i, c in enumerate(reference) if not (c.isalnum() or c == "_")),
                len(reference),
            )
            name, _, rest = (
                reference[1:].partition("}")
                if braced
                else (reference[:length], "", reference[length:])
            )
            if (
                text[-1:] not in BEFORE_A_NAME
                or rest[:1] not in AFTER_A_NAME
                or (rest[:1] == "." != rest[1:2])
            ):
                raise InputError(f"{quoted(word)} does more than name a value; for a sum, use calc")
            text += self._text_of(name.upper()) + rest
        return "@" * text.startswith("@") + text

    def _text_of(self, name: str) -> str:
        if name in self._texts:
            return self._texts[name]
        problem = self._unreadable.get(
            name, f"is not defined above.{suggestion(name, self._texts)}"
        )
        raise InputError(f"{quoted('@' + name)} {problem}")


def shell_words(text: str) -> list[str]:
    """Words as a shell splits them. A `#` at a word's start begins a comment, or a colour."""
    words: list[str] = []
    quote, escaped, in_word = "", False, False
    for at, char in enumerate(text):
        if not (quote or escaped) and char.isspace():
            in_word = False
            continue
        if not in_word:
            if char == "#" and not (_is_hex_colour(text[at:]) and words in ([], ["rgb"])):
                break
            words.append("")
            in_word = True
        if escaped:
            words[-1] += char if not quote or char in '"\\$`' else "\\" + char
            escaped = False
        elif char == "\\" and quote != "'":
            escaped = True
        elif char in (quote or "'\""):
            quote = "" if quote else char
        else:
            words[-1] += char
    if quote or escaped:
        raise InputError("a quote is never closed" if quote else "the line ends with a backslash")
    return words


def _is_hex_colour(text: str) -> bool:
    digits = text.split()[0][1:]
    return len(digits) in (3, 4, 6, 8) and not digits.strip("0123456789abcdefABCDEF")


def _is_numeric(text: str) -> bool:
    from gmcalc.parsing.expressions import VALUE
    from gmcalc.parsing.values import Reader, Spelling

    try:
        Reader(VALUE, Spelling())(text)
    except InputError:
        return is_number(text.partition("..")[0])
    return True


def _texts(pick: Pick, size: int, value: Any) -> list[str | None]:
    parts = [value if part is None else value[part] for part in pick.components(size)]
    if pick.kind.form in ("text", "truth"):
        return [str(value).lower() if pick.kind.form == "truth" else value]
    return [number_text(part, full=True) for part in parts if part == part]


def _rows(call: Call, selection: Selection, warnings: list[str]) -> list[tuple[int, Any]]:
    from gmcalc.batch import limits
    from gmcalc.batch.sweeps import Sweep
    from gmcalc.cli.batches import gather, require_answers

    answers = gather(call, Sweep(call, limits.MOST_ROWS_IN_MEMORY), selection, warnings.append)
    require_answers(call, answers)
    return [(answer.size, answer.values) for answer in answers]
