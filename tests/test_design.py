import ast
import graphlib
import os
import re
import shlex
import subprocess
import sys

import pytest
from running import ROOT, at_terminal

from gmcalc.language.catalogue import every_command
from tools.generate import generated_files

LAYERS = [
    *["core", "values", "types", "commands", "formulas", "plan", "blocks", "output", "tables"],
    *["engine", "fast", "language", "cli", "library", "launch", "__main__"],
]
HEAVY = {"typer", "rich", "prompt_toolkit", "numpy", "pyarrow"}
NEEDED_ON_WINDOWS = {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}
# A module stays loaded, so one process can check many calls. It names the first that fails.
EACH_CALL = f"""
import shlex
from gmcalc.cli.shortcut import main
for call in sys.argv[1:]:
    if main(shlex.split(call)) or {HEAVY} & sys.modules.keys():
        sys.exit(call)
"""

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "gmcalc").rglob("*.py")
}


def imported_by(name):
    """gmcalc's own modules that this one imports: at its top, in a function, or only for types."""
    text, found = SOURCES[name].read_text("utf-8"), set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom):
            members = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {member if member in SOURCES else node.module for member in members}
        elif isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
    # The package itself imports the library only when a program asks it for a function.
    return found & SOURCES.keys() - {"gmcalc"}


def loaded_by(code, *words, stdin=""):
    """The modules that some code loads. Without `site`, nothing else has loaded any."""
    script = f"import sys\n{code}\nprint(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-S", "-c", script, *words],
        input=stdin,
        env={"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])} | NEEDED_ON_WINDOWS,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return set(done.stderr.split())


def loaded_by_call(words, stdin=""):
    code = "from gmcalc.cli.shortcut import main; assert main(sys.argv[1:]) == 0"
    return loaded_by(code, *shlex.split(words), stdin=stdin)


def test_imports_only_point_down():
    for name in SOURCES.keys() - {"gmcalc"}:
        # Each lower layer hands a large input to the column lane, which it imports only then.
        layers = {other.split(".")[1] for other in imported_by(name)} - {"fast"}
        assert all(LAYERS.index(each) <= LAYERS.index(name.split(".")[1]) for each in layers), name


def test_few_imports_stand_inside_functions():
    deferred = {
        (name, node.lineno)
        for name, path in SOURCES.items()
        for function in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("gmcalc")
    }
    assert len(deferred) <= 40, sorted(deferred)


def test_imports_never_go_in_a_circle():
    order = graphlib.TopologicalSorter({name: imported_by(name) for name in SOURCES}).static_order()
    assert set(order) == set(SOURCES)


def test_nothing_asks_what_sort_its_reader_or_writer_is():
    asks = re.compile(r"(isinstance|type)\((self\.)?_?(reader[,)]|(writer|stage)\b)")
    assert not [name for name, path in SOURCES.items() if asks.search(path.read_text("utf-8"))]


def test_no_plain_piped_call_loads_anything_heavy():
    calls = [f"{each.name} {next(iter(each.examples))}" for each in every_command()]
    assert not HEAVY & loaded_by(EACH_CALL, *calls)


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        ("distance 0,0 @x,@y", "x;y\n" + '1,5;"2"\n' * 100),
        ("time - --json", "1:30\n" * 100),
        ("ease quad-in 0..1:n=100 --format c", ""),
        ("", "a = 1\nsqrt a\n"),
        ("bake -", "A = 1\nB = calc '@A * 2'\n"),
    ],
)
def test_nor_does_a_small_batch_or_a_worksheet(words, stdin):
    assert not HEAVY & loaded_by_call(words, stdin)


def test_a_call_at_a_terminal_loads_rich_but_not_typer(folder):
    shown = at_terminal("PYTHONVERBOSE=1 gmcalc lerp 0 10 0.5 2>imports.txt; cat imports.txt")
    assert "import 'rich.console'" in shown.out
    assert "import 'typer'" not in shown.out


@pytest.mark.parametrize(
    ("call", "rows", "by_columns"),
    [
        ("distance @x,0 0,0", 9_000, False),
        ("distance @x,0 0,0", 30_000, True),
        ("slerp @x,0,0 0,90,0 0.3", 9_000, True),
        ("slerp @x,0,0 0,90,0 0.3", 500, False),
    ],
)
def test_the_lane_follows_from_the_rows_and_their_work(call, rows, by_columns, folder):
    (folder / "t.csv").write_text("x\n" + "1.5\n" * rows)
    assert ("numpy" in loaded_by_call(f"{call} -i t.csv")) == by_columns


def test_a_large_pipe_takes_the_column_lane():
    assert {"numpy", "pyarrow"} <= loaded_by_call("trunc -", "1.5\n" * 500_000)


def test_the_library_loads_no_front_end_and_no_numpy():
    modules = loaded_by("import gmcalc; gmcalc.solve(1, -3, 2); gmcalc.quat((1, 2, 3))")
    assert not {"typer", "rich", "numpy"} & modules


def test_generated_files_are_up_to_date():
    stale = [name for name, text in generated_files() if (ROOT / name).read_text("utf-8") != text]
    assert not stale, "run `make generate`"
