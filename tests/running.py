"""Ways for tests to run gmcalc: in this process, in a shell, and at a terminal."""

import contextlib
import csv
import io
import json
import os
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from gmcalc.blocks.rowsets import in_order
from gmcalc.cli.shortcut import main
from gmcalc.core import limits
from gmcalc.engine.calculating import Calculate

ROOT = Path(__file__).parent.parent
PATIENCE = 30  # seconds
NOT_ON_WINDOWS = "this test needs a Unix system: name it in tests/platforms.py"


class Run(NamedTuple):
    status: int
    data: bytes
    err: str

    @property
    def out(self):
        return self.data.decode()


def run(words, table=None, chunk_rows=None, few_rows=0, door=main):
    """Run in this process. With `chunk_rows`, in the column lane; else in the row lane."""
    words = shlex.split(words) if isinstance(words, str) else list(words)
    sizes = {"COLUMN_LANE_WORK": float("inf")}
    if chunk_rows:
        sizes = {"COLUMN_LANE_WORK": 0, "FEW_ROWS": few_rows, "CHUNK_ROWS": chunk_rows}
    out, err = io.TextIOWrapper(io.BytesIO()), io.StringIO()
    with tempfile.TemporaryFile() as stdin, mock.patch.multiple(limits, **sizes):
        stdin.write(table.encode() if isinstance(table, str) else table or b"")
        stdin.seek(0)
        with (
            mock.patch("sys.stdin", stdin),
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
        ):
            status = door(words)
    return Run(status, out.buffer.getvalue(), err.getvalue())


@contextlib.contextmanager
def rows_calculated_singly():
    """Gives a list, which gains each row that a calculation does in the row lane."""
    rows, by_rows = [], Calculate._by_rows

    def watched(stage, block, wanted):
        rows.extend(in_order(wanted))
        return by_rows(stage, block, wanted)

    with mock.patch.object(Calculate, "_by_rows", watched):
        yield rows


def in_both_lanes(words, table=None):
    """The run, which must be the same in both lanes."""
    by_rows = run(words, table)
    for chunk_rows in 2, 1000:
        assert run(words, table, chunk_rows) == by_rows
    return by_rows


def answer(words, table=None):
    """What a call that must succeed quietly prints, without the last line end."""
    done = in_both_lanes(words, table) if table else run(words)
    assert (done.status, done.err) == (0, "")
    return done.out.removesuffix("\n")


def refusal(words, table=None):
    """The one message of a call that must fail."""
    done = in_both_lanes(words, table) if table else run(words)
    assert done.status == 2
    assert done.err.count("gmcalc: ") == 1
    return done.err


def as_csv(**columns):
    """Return a table of these columns. A cell that is None is left blank."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([columns, *zip(*columns.values(), strict=True)])
    return text.getvalue()


def as_json_lines(**columns):
    rows = zip(*columns.values(), strict=True)
    return "".join(json.dumps(dict(zip(columns, row, strict=True))) + "\n" for row in rows)


def results(expression, table, *options):
    """Return what `calc` prints for each row of a table, in both lanes."""
    return answer(["calc", expression, "--format", "plain", *options], table).split("\n")


def read_soon(pipe):
    """The next bytes from a pipe, which must come. On Windows, `select` can't wait for a pipe."""
    pieces = []
    reader = threading.Thread(target=lambda: pieces.append(pipe.read(2**16)), daemon=True)
    reader.start()
    reader.join(PATIENCE)
    assert any(pieces)
    return pieces[0]


def needs(*programs):
    """Marks a test that drives other programs. Only in CI on Linux may none be missing."""
    may_skip = sys.platform != "linux" or not os.environ.get("CI")
    missing = [name for name in programs if may_skip and not shutil.which(name)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)}")


def shell(script, **options):
    assert sys.platform != "win32", NOT_ON_WINDOWS
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=300,
        check=False,
        **options,
    )
    return Run(done.returncode, done.stdout, done.stderr.decode(errors="replace"))


def at_terminal(script, columns=80, **environment):
    """All that a shell line shows in a terminal of this width."""
    assert sys.platform != "win32", NOT_ON_WINDOWS
    import fcntl  # Windows has none of these
    import pty
    import termios

    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, columns, 0, 0))
    env = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | environment
    shown = b""
    with subprocess.Popen(
        ["bash", "-c", script], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    ) as process:
        os.close(theirs)
        with contextlib.suppress(OSError):  # how Linux says that the other end has closed
            while data := os.read(ours, 65536):
                shown += data
    os.close(ours)
    return Run(process.returncode, shown.replace(b"\r\n", b"\n"), "")
