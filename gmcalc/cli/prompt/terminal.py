"""The prompt at a terminal. This is the only module that imports prompt_toolkit."""

import os
from collections.abc import Iterator
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from gmcalc import __version__
from gmcalc.cli.outcomes import exit_status
from gmcalc.cli.prompt.assistance import completions, hint
from gmcalc.cli.prompt.session import Session
from gmcalc.core.errors import ANSWERED, INTERRUPTED, printable
from gmcalc.output.files import Destination
from gmcalc.output.messages import say

HISTORY = "~/.gmcalc_history"
GREETING = (
    f"gmcalc {__version__}. Try 2 + 2, run = 7 or jump 3 400ms. Or type help. Ctrl-D leaves.\n"
)


class Names(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed, found = completions(document.text_before_cursor, self._session.sheet)
        for word, summary in found.items():
            yield Completion(word, -len(typed), display_meta=summary)


def converse(session: Session) -> int:
    prompt: PromptSession[str] = PromptSession(
        "> ",
        history=_history(),
        completer=Names(session),
        complete_while_typing=False,
        bottom_toolbar=partial(_toolbar, session),
        reserve_space_for_menu=4,
    )
    session.may_overwrite = _ask_to_overwrite
    Destination(None).write_text(GREETING)
    while not session.has_ended:
        try:
            for line in prompt.prompt().splitlines():  # Several lines may be pasted at once.
                if line.strip() and exit_status(partial(session.answer, line), "") == INTERRUPTED:
                    Destination(None).write_text("\nCancelled.\n")
                    break
        except KeyboardInterrupt:
            continue
        except EOFError:
            break
    if session.has_unsaved_changes:
        say("note", f"your definitions were not saved, but their lines are in {HISTORY}")
    return ANSWERED


def _toolbar(session: Session) -> StyleAndTextTuples:
    before, current, after = hint(
        get_app().current_buffer.document.text_before_cursor, session.sheet
    )
    return [("", f" {before}"), ("bold underline", current), ("", after)]


def _history() -> History:
    path = os.path.expanduser(HISTORY)
    is_writable = os.access(path if os.path.exists(path) else os.path.dirname(path), os.W_OK)
    return FileHistory(path) if is_writable else InMemoryHistory()


def _ask_to_overwrite(path: str) -> bool:
    try:
        reply = PromptSession[str]().prompt(f"{printable(path)} exists. Replace it? [y/N] ")
    except EOFError:
        return False
    return reply.strip().lower() in ("y", "yes")
