"""Where the column lane can't start, the same rows come out of the row lane."""

import pytest
from running import at_terminal, shell

CALL = "gmcalc random 1 @x --seed 1 -i rows.csv | cksum"
ROWS = "x\n" + "".join(f"{n}\n" for n in range(10_000, 25_000))
NO_THREADS = """
import threading
def refuse(*_): raise RuntimeError("can't start new thread")
threading.Thread.start = refuse
"""
WRONG_PYARROW = """
import pyarrow._compute
del pyarrow._compute.call_function
pyarrow._compute.call_function = lambda *_: None
"""


@pytest.fixture(autouse=True)
def table(folder):
    (folder / "rows.csv").write_text(ROWS)


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    folder = tmp_path_factory.mktemp("expected")
    (folder / "rows.csv").write_text(ROWS)
    return shell(CALL, cwd=folder)


def test_without_the_fast_extra_only_a_terminal_is_told(folder, expected):
    for name in "numpy", "pyarrow":
        (folder / f"{name}.py").write_text(f"raise ModuleNotFoundError(name={name!r})")
    assert shell(f"export PYTHONPATH=.; {CALL}") == expected
    assert at_terminal(f"export PYTHONPATH=.; {CALL}").out.count("`fast` extra") == 1


@pytest.mark.parametrize(
    ("limit", "file", "text", "cause"),
    [
        ("-v 200000", "nothing.py", "", "ulimit -v is below 716800"),
        ("-d 100000", "nothing.py", "", "ulimit -d is below 409600"),
        ("", "pyarrow.py", "raise ImportError('libarrow.so is missing')", "libarrow.so is missing"),
        ("", "pyarrow.py", "raise AttributeError('_ARRAY_API')", "_ARRAY_API"),
        ("", "sitecustomize.py", NO_THREADS, "can't start new thread"),
        ("", "sitecustomize.py", WRONG_PYARROW, "NoneType"),
    ],
)
def test_any_other_failure_is_told_once(folder, expected, limit, file, text, cause):
    (folder / file).write_text(text)
    done = shell(f"ulimit {limit} >/dev/null; export PYTHONPATH=.; {CALL}")
    assert (done.status, done.out) == (0, expected.out)
    assert done.err.count("\n") == done.err.count("going row by row") == 1
    assert cause in done.err
