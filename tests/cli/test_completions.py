"""Each real shell is given a line, and must offer the right words."""

import contextlib
import os
import pty
import re
import select
import subprocess

import pytest
from running import ROOT, needs

SCRIPTS = ROOT / "completions"
HEADER = '\ufeffExport\r\nhp;"pos_x";pos_y;$(touch bad)\r\n1;2;3;4\r\n'
SETUP = {
    "bash": (
        ["bash", "--norc", "--noprofile", "-i"],
        f"source {SCRIPTS}/gmcalc.bash; bind 'set show-all-if-ambiguous on'; "
        "bind 'set page-completions off'; bind 'set completion-query-items -1'",
    ),
    "zsh": (
        ["zsh", "-f", "-i"],
        f"fpath=({SCRIPTS} $fpath); autoload -U compinit; compinit -uD; "
        "unsetopt listambiguous; LISTMAX=999",
    ),
}


def read_past(terminal, marker):
    data = b""
    while marker not in data:
        assert select.select([terminal], [], [], 30)[0], data
        data += os.read(terminal, 65536)
    return data.decode(errors="replace")


def offered(shell, line):
    """The words on the screen after Tab: the choices, or the line as it was completed."""
    if shell == "fish":
        script = f"source {SCRIPTS}/gmcalc.fish; complete -C $argv[1]"
        lines = subprocess.check_output(["fish", "--no-config", "-c", script, line], text=True)
        return {re.split("[@,=]", each.split("\t")[0])[-1] for each in lines.splitlines()}
    words, setup = SETUP[shell]
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm", "COLUMNS": "200", "LINES": "200", "HISTFILE": os.devnull}
    with subprocess.Popen(
        words, stdin=theirs, stdout=theirs, stderr=theirs, env=env, start_new_session=True
    ) as process:
        os.close(theirs)
        try:
            os.write(
                ours, f'{setup}; gmcalc() {{ echo; echo "$@"; }}; PS1=READY$((1+1))\n'.encode()
            )
            read_past(ours, b"READY2")
            os.write(ours, f"{line}\t\necho DONE$((1+1))\n".encode())
            screen = read_past(ours, b"DONE2")
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            os.close(ours)
    return set(re.split(r"[\s@,=\x07]+", re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", " ", screen)))


@pytest.mark.parametrize(
    "shell", [pytest.param(name, marks=needs(name)) for name in ("bash", "zsh", "fish")]
)
@pytest.mark.parametrize(
    ("line", "wanted", "unwanted"),
    [
        ("gmcalc angle-d", {"angle-diff"}, {"remap"}),
        ("gmcalc ra", {"ratio", "random-in-zone"}, {"remap"}),
        ("gmcalc remap --", {"--clamp", "--allow-inverted", "--format"}, {"--metric"}),
        ("gmcalc bake --", {"--format"}, {"--by"}),
        ("gmcalc distance -1,2 --metric ", {"manhattan", "chebyshev"}, {"unity"}),
        ("gmcalc distance --format=js", {"json", "jsonl"}, {"csv"}),
        ("gmcalc ease -p 2 bounce-", {"bounce-in", "bounce-in-out"}, {"linear"}),
        ("gmcalc convert-point -1,2,3 unity ", {"godot", "unreal"}, set()),
        ("gmcalc intercept -f point,d", {"direction", "distance"}, {"time"}),
        ("gmcalc trunc -i ", {"table.csv"}, set()),
        ("gmcalc trunc -i ~/tab", {"~/table.csv"}, set()),
        ("gmcalc bake tab", {"table.csv"}, set()),
        ("gmcalc distance -i table.csv 0,0 @", {"hp", "pos", "pos_x", "pos_y"}, {"Export"}),
        ("gmcalc distance -i table.csv @hp,@pos_", {"pos_x", "pos_y"}, set()),
        ("gmcalc motion --input table.csv --by h", {"hp"}, {"pos_x"}),
        ("gmcalc completions z", {"zsh"}, {"fish"}),
    ],
)
def test_tab(folder, monkeypatch, shell, line, wanted, unwanted):
    monkeypatch.setenv("HOME", str(folder))
    (folder / "table.csv").write_text(HEADER, "utf-8")
    words = offered(shell, line)
    assert wanted <= words
    assert not unwanted & words
    assert not (folder / "bad").exists()
