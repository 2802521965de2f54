"""Shell transcripts, as in tests/cases/ and in the manual's `console` blocks.

`$ ` starts a command and `> ` continues it. Other lines are its output, with `<empty>` for an empty
one and `= ` before one that looks like a comment. `! ` gives text that stderr must hold, `[exit N]`
the status, and `[within E]` a tolerance.
"""

import re

import pytest
from running import shell

NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")
# This matches a case that is one call, with nothing outside its quotes that needs a shell.
ONE_CALL = re.compile(r"gmcalc( |[-\w.,:=@+/%]|'[^'\n]*')*$(?!\n> )", re.MULTILINE)


def blocks(page, language):
    """The fenced blocks of a Markdown page."""
    pattern = rf"^```{language}\n(.*?)^```"
    return re.findall(pattern, page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def cases_in(text, comment_marks=("# ",)):
    """Each case's text, without comments and blank lines."""
    kept = [line for line in text.splitlines() if line and not line.startswith(comment_marks)]
    return re.split(r"^\$ ", "\n".join(kept), flags=re.MULTILINE)[1:]


def cases_on(page):
    """The manual's examples, which show blank lines and messages as a terminal would."""
    text = re.sub(
        r"^gmcalc: .*\n(  .*\n)*",
        lambda message: "".join(f"! {line}\n" for line in message[0].splitlines()),
        "".join(blocks(page, "console")),
        flags=re.MULTILINE,
    )
    return cases_in(text.replace("\n\n", "\n<empty>\n"), comment_marks=())


def check(case, shell=shell, **options):
    first, *lines = case.splitlines()
    script = "\n".join([first] + [line[2:] for line in lines if line.startswith("> ")])
    notes = dict(re.findall(r"^\[(exit|within) (\S+)\]$", case, re.MULTILINE))
    messages = [line[2:] for line in lines if line.startswith("! ")]
    output = [line for line in lines if not re.match(r"> |! |\[(exit|within) ", line)]
    expected = "".join(line.removeprefix("= ").replace("<empty>", "") + "\n" for line in output)

    done = shell(script, **options)

    assert done.status == int(notes.get("exit", 0)), done.err
    assert bool(done.err) == bool(messages), done.err
    assert "Traceback" not in done.err
    for message in messages:
        assert message.lower() in done.err.lower()
    if "within" not in notes:
        assert done.out == expected
        return
    tolerance = float(notes["within"])
    assert NUMBER.sub("#", done.out) == NUMBER.sub("#", expected)
    assert "-0" not in NUMBER.findall(done.out)
    assert numbers_in(done.out) == pytest.approx(numbers_in(expected), rel=tolerance, abs=tolerance)


def numbers_in(text):
    return [float(number) for number in NUMBER.findall(text)]
