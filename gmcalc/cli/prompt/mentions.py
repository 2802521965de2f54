"""Where a worksheet's line uses other names, so that lines can be ordered and names replaced."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from gmcalc.cli.options import Subcommand, calculator_named
from gmcalc.cli.worksheets.lines import starts_with_command
from gmcalc.cli.worksheets.statements import Sort, sheet_line
from gmcalc.cli.worksheets.words import comment_in
from gmcalc.core.errors import Span
from gmcalc.language.definitions import BARE_NAME, Definitions
from gmcalc.language.tokenizer import tokenize

AT_NAME = re.compile(r"(?<=@)\w+|(?<=@\{)\w+")
WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|\S)+""")
TAKE_NO_NAMES = ("-f", "--field", "--type", "--engine")


class Mention(NamedTuple):
    span: Span
    is_call: bool = False

    @property
    def key(self) -> str:
        return key_of(self.span.text, self.is_call)


def key_of(name: str, is_function: bool) -> str:
    """A function and a value may have the same name."""
    return name.upper() + "()" * is_function


def mentions(text: str, definitions: Definitions) -> list[Mention]:
    """Return the names that the line may use, in order. Most are the user's, but not all."""
    line = sheet_line(text)
    if not line or line.sort is Sort.BLANK:
        return []
    start = text.rindex(line.body)
    end = start + len(line.body) - len(comment_in(line.body))
    words = list(WORD.finditer(text, start, end))
    is_command = line.sort in (Sort.VALUE, Sort.LET) and starts_with_command(
        [word[0] for word in words], definitions
    )
    subcommand = calculator_named(words[0][0]) if is_command else None
    code = _code(words[1:] if is_command else words, subcommand, is_command)
    command = subcommand and subcommand.command
    if command and not (command.takes_expression or command.takes_equation):
        found = [Mention(Span(text, *name.span())) for name in re.finditer(BARE_NAME, code)]
    else:
        found = list(_in_expression(code, line.sort is Sort.FUNCTION))
    found += [Mention(Span(text, *name.span())) for name in AT_NAME.finditer(text, start, end)]
    return sorted(found, key=lambda each: each.span.start)


def _code(words: Sequence[re.Match[str]], subcommand: Subcommand | None, is_command: bool) -> str:
    """Return the line with spaces in place of all that can't be a bare name."""
    code, before = "", ""
    for word in words:
        text, option = word[0], subcommand and subcommand.by_flag.get(before)
        is_flag = text.startswith("--") or text in ("-f", "-p")
        if not (is_flag or before in TAKE_NO_NAMES or (option and option.choices)):
            # A command's quotes are those of a shell, while an expression's mark text.
            is_quoted = is_command and text[0] in "'\"" and text[0] == text[-1]
            code = code.ljust(word.start()) + (f" {text[1:-1]} " if is_quoted else text)
        before = text
    return re.sub(r"@(\{[^}]*\}|\w*)", lambda name: "0" * len(name[0]), code)


def _in_expression(code: str, is_function: bool) -> Iterator[Mention]:
    tokens = tokenize(code)
    own = {name.text for name, after in pairwise(tokens) if after.kind == "="}
    if is_function:
        equals = [each.kind for each in tokens].index("=")
        own |= {each.text for each in tokens[1:equals]}
        tokens = tokens[equals:]
    for before, token, after in zip([tokens[-1], *tokens], tokens, tokens[1:], strict=False):
        if token.kind == "name" and before.kind != "." and token.text not in own:
            yield Mention(token.span, after.kind == "(")


def renamed(text: str, found: Sequence[Mention], names: Mapping[str, str]) -> str:
    """Return the line with a new name for each mention whose key is in `names`."""
    for mention in reversed(found):
        if name := names.get(mention.key):
            text = text[: mention.span.start] + name + text[mention.span.end :]
    return text
