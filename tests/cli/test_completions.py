"""Each real shell is given a line, and must offer the right words."""

import contextlib
import os
import pty
import re
import select
import shutil
import subprocess
import sys
import zipapp
from unittest import mock

import pytest
from powershell import powershell
from running import ROOT, answer, needs, run

from gmcalc.cli.tools import SHELLS

SCRIPTS = ROOT / "completions"
HEADER = '\ufeffExport\r\nhp;"pos_x";pos_y;$(touch bad)\r\n1;2;3;4\r\n'
AWKWARD_NAMES = ["a $(touch bad)", "b's `x` $HOME!", "c\u2019; touch bad", "d\\ *&{1}"]
SETUP = {
    "bash": (
        ["bash", "--norc", "--noprofile", "-i"],
        f"source {SCRIPTS}/gmcalc.bash; bind 'set show-all-if-ambiguous on'; "
        "bind 'set page-completions off'; bind 'set completion-query-items -1'",
    ),
    "zsh": (
        ["zsh", "-f", "-i"],
        f"fpath=({SCRIPTS} $fpath); autoload -U compinit; compinit -u -d $ZSH_COMPDUMP; "
        "unsetopt listambiguous; LISTMAX=999",
    ),
}
# As near to the bash 3.2 of macOS as a later one gets.
SETUP["bash-without-compopt"] = (
    SETUP["bash"][0],
    f"enable -n compopt; shopt -s compat32; {SETUP['bash'][1]}",
)


@pytest.fixture(scope="module", autouse=True)
def zsh_dump(tmp_path_factory):
    """Share zsh's index of its completion functions, which takes half a second to build."""
    with mock.patch.dict(os.environ, ZSH_COMPDUMP=str(tmp_path_factory.mktemp("zsh") / "dump")):
        yield


def read_past(terminal, marker):
    data = b""
    while marker not in data:
        assert select.select([terminal], [], [], 30)[0], data
        data += os.read(terminal, 65536)
    return data.decode(errors="replace")


def screen_after_tab(shell, line):
    """All that is shown after Tab and Enter, where gmcalc prints each of its words as <word>."""
    words, setup = SETUP[shell]
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm", "COLUMNS": "200", "LINES": "200", "HISTFILE": os.devnull}
    with subprocess.Popen(
        words, stdin=theirs, stdout=theirs, stderr=theirs, env=env, start_new_session=True
    ) as process:
        os.close(theirs)
        try:
            stand_in = """gmcalc() { echo; printf '<%s>' "$@"; echo; }"""
            os.write(ours, f"{setup}; {stand_in}; PS1=READY$((1+1))\n".encode())
            read_past(ours, b"READY2")
            os.write(ours, f"{line}\t\necho DONE$((1+1))\n".encode())
            screen = read_past(ours, b"DONE2")
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            os.close(ours)
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", " ", screen)


def in_powershell(script):
    """The lines that a script prints, once the completions are loaded."""
    done = powershell(f"Set-StrictMode -Version Latest; . {SCRIPTS}/gmcalc.ps1\n{script}")
    assert (done.status, done.err) == (0, "")
    return done.out.splitlines()


def completed_in_powershell(line):
    """Statements that give the line as each of Tab's choices leaves it."""
    return (
        f"$line = @'\n{line}\n'@\n"
        "try { $tab = TabExpansion2 $line $line.Length } catch { $tab = $null }\n"
        "if ($tab) { $tab.CompletionMatches | ForEach-Object {\n"
        "    $line.Remove($tab.ReplacementIndex, $tab.ReplacementLength) + $_.CompletionText\n"
        "} }\n"
    )


def offered(shell, line):
    """The words on the screen after Tab: the choices, or the line as it was completed."""
    if shell == "powershell":
        shown = " ".join(in_powershell(completed_in_powershell(line))).replace("./", "")
        shown = shown.replace(os.environ["HOME"], "~")
    elif shell == "fish":
        script = f"source {SCRIPTS}/gmcalc.fish; complete -C $argv[1]"
        lines = subprocess.check_output(["fish", "--no-config", "-c", script, line], text=True)
        shown = re.sub("\t.*", "", lines)
    else:
        shown = screen_after_tab(shell, line)
    return set(re.split(r"[\s@,:='<>\x07]+", shown))


def shells(*names):
    programs = {"bash-without-compopt": "bash", "powershell": "pwsh"}
    return pytest.mark.parametrize(
        "shell", [pytest.param(name, marks=needs(programs.get(name, name))) for name in names]
    )


@shells("bash", "bash-without-compopt", "zsh", "fish", "powershell")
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
        ("gmcalc distance --input=table.csv '@h", {"hp"}, {"pos_x"}),
        ("gmcalc motion -i table.csv --by pos_x,h", {"hp"}, {"pos_y"}),
        ("gmcalc length -i spaced.txt @", {"t", "speed", "height"}, {"run", "[m]", "red"}),
        ("gmcalc length @pos:", {"prev", "diff", "ms", "us", "ns"}, set()),
        ("gmcalc length @x:diff,@y:p", {"prev"}, {"ms"}),
        ("gmcalc length '@t:ms:d", {"diff"}, {"prev"}),
        ("gmcalc length 0..1:", set(), {"prev"}),
        ("gmcalc length --summary ", {"count", "stddev", "p99"}, {"table.csv"}),
        ("gmcalc length --summary sum,", {"count", "stddev"}, set()),
        ("gmcalc length --summary=sum,length:me", {"mean", "median"}, {"max"}),
        ("gmcalc lob --want ", {"angle", "time"}, {"all"}),
        ("gmcalc lob -f a", {"angle", "all"}, {"time"}),
        ("gmcalc completions z", {"zsh"}, {"fish"}),
    ],
)
def test_tab(folder, monkeypatch, shell, line, wanted, unwanted):
    monkeypatch.setenv("HOME", str(folder))
    (folder / "table.csv").write_text(HEADER, "utf-8")
    (folder / "spaced.txt").write_text("# run 7\n# t  speed  height [m]\n red 1 2\n", "utf-8")
    words = offered(shell, line)
    assert wanted <= words
    assert not unwanted & words
    assert not (folder / "bad").exists()


@shells("bash", "bash-without-compopt", "zsh")
@pytest.mark.parametrize("quote", ["", "'", '"'])
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_completed_name_stays_text(folder, shell, quote, name):
    (folder / "t.csv").write_text("\t".join(AWKWARD_NAMES) + "\n", "utf-8")
    assert f"<@{name}>" in screen_after_tab(shell, f"gmcalc trunc -i t.csv {quote}@{name[0]}")
    assert not (folder / "bad").exists()


@shells("bash", "bash-without-compopt", "zsh")
@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("gmcalc bake my", "my sheet.gm"),
        ("gmcalc bake fol", "folder"),
        (r"gmcalc trunc @Max\ HP:d", "@Max HP:diff"),
        ("gmcalc lob --want ang", "angle="),
    ],
)
def test_the_word_that_tab_leaves(folder, shell, line, word):
    (folder / "my sheet.gm").touch()
    (folder / "folder").mkdir()
    assert f"<{word}>" in screen_after_tab(shell, line).replace("/>", ">")


@needs("pwsh")
def test_powershell_inserts_columns_with_their_quotes(folder):
    names = [*AWKWARD_NAMES, "e"]
    (folder / "t.csv").write_text("\t".join(names) + "\n", "utf-16")
    for start in "@", "'@", "0,@", '"@':
        lines = completed_in_powershell(f"gmcalc trunc -i t.csv {start}")
        words = in_powershell(
            f"$lines = . {{ {lines} }}; function gmcalc {{ $args[-1] }}; $lines | Invoke-Expression"
        )
        assert words == [start.lstrip("'\"") + name for name in names]
    assert not (folder / "bad").exists()


@needs("pwsh")
def test_powershell_completes_other_commands_as_before():
    lines = ["Get-ChildItem @spla", "gmcalc 1 | Write-Output @spla", "$spla", "Get-ChildIt"]
    loaded_again = f". {SCRIPTS}/gmcalc.ps1; $splatted = 1\n"
    assert in_powershell(loaded_again + "".join(map(completed_in_powershell, lines))) == [
        "Get-ChildItem @splatted",
        "gmcalc 1 | Write-Output @splatted",
        "$splatted",
        "Get-ChildItem",
    ]


def test_the_powershell_script_reads_alike_in_any_code_page():
    assert answer("completions powershell").isascii()


@pytest.mark.parametrize("shell", SHELLS)
def test_from_a_zipapp(folder, shell):
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "gmcalc", "app/gmcalc", ignore=ignored)
    zipapp.create_archive("app", "gmcalc.pyz", main="gmcalc.launch:start")
    printed = subprocess.check_output([sys.executable, "-S", "gmcalc.pyz", "completions", shell])
    assert printed == run(["completions", shell]).data
