"""Pipes, signals and files, with gmcalc as a process of its own."""

import os
import signal
import subprocess
import threading
import time

import pytest
from running import PATIENCE, answer, at_terminal, read_soon, refusal, run, shell

from gmcalc.cli.shortcut import main
from gmcalc.tables import stream


def start(*words):
    pipe = subprocess.PIPE
    return subprocess.Popen(["gmcalc", *words], stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0)


def read_until(process, ending):
    data = b""
    while not data.endswith(ending):
        data += read_soon(process.stdout)
    return data


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
def test_each_row_of_a_live_pipe_is_answered_before_the_next(ending):
    with start("lerp", "@x:diff", "0", "0") as process:
        process.stdin.write(b"x" + ending + b"1" + ending)
        read_until(process, b"1," + ending)
        for row, result in (b"3", b"2"), (b"10", b"7"):
            process.stdin.write(row + ending)
            assert read_until(process, ending) == row + b"," + result + ending


def test_a_pipe_that_turns_live_after_a_flood(folder):
    (folder / "flood").write_text("1\n" * 200_000 + "3\n")
    words = ["bash", "-c", "cat flood - | gmcalc ratio - 0 4"]
    with subprocess.Popen(
        words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:
        assert read_until(process, b"0.75\n").count(b"\n") == 200_001
        process.stdin.write(b"2\n")
        assert read_until(process, b"\n") == b"0.5\n"


def test_a_crlf_cut_in_two_is_one_line_end():
    with start("trunc", "-") as process:
        process.stdin.write(b"1\r\n2\r")
        read_until(process, b"1\n")
        assert process.communicate(b"\nx\r\n") == (
            b"2\n",
            b"gmcalc: error: line 3: expected a number or a vector, but found 'x'\n",
        )


@pytest.fixture
def pipe(monkeypatch):
    """The writing end of this process's standard input."""
    reader, writer = os.pipe()
    with open(reader, "rb") as stdin, open(writer, "wb", buffering=0) as writing:
        monkeypatch.setattr("sys.stdin", stdin)
        yield writing


@pytest.mark.parametrize(
    "table",
    [
        b"x;y\n1;2\n3;4\n1,5;2\n",
        b"x;y\n1;2\n3;4\n1.5;2\n",
        b"Exported today\nx y\nm m\n1 2\n1,5 2\n",
        b'{"x": 1}\n{"x": 2, "y": 1}\n{"x": 1.5, "y": 2}\n',
        b"x,y,name\n1,2,orc\n1,2,J\xe4ger\n",
    ],
)
def test_a_pipe_written_line_by_line_is_read_as_a_file_is(table, pipe, monkeypatch, capfdbinary):
    words = ["calc", "@x / 4 + @y"]
    from_file = run(words, table)
    lines, read = table.splitlines(keepends=True), stream.Stream._read

    # Each line is sent once the last has been read, so that nothing depends on timing.
    def read_and_send_more(self, most):
        data = read(self, most)
        if lines:
            pipe.write(lines.pop(0))
        else:
            pipe.close()
        return data

    monkeypatch.setattr(stream.Stream, "_read", read_and_send_more)
    pipe.write(lines.pop(0))
    assert (main(words), capfdbinary.readouterr().out) == (0, from_file.data)


def test_a_pipe_is_waited_on_until_it_sends_more_or_ends(pipe):
    pipe.write(b"1\n")
    rows = stream.Stream(None)
    for event in lambda: pipe.write(b"2\n"), pipe.close:
        assert not rows.is_ready()
        threading.Timer(0.05, event).start()
        assert rows.is_ready(PATIENCE)
        rows.grow()
    rows.close()
    assert (rows.pending, rows.ended) == (b"1\n2\n", True)


def test_results_and_messages_are_both_utf_8(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as Windows has for a file or a pipe
    with start("trunc", "@x") as process:
        out, err = process.communicate("name,x\nŁé,1\norc,Łé\n".encode())
    assert out == "name,x,trunc\nŁé,1,1\n".encode()
    assert err.endswith("'Łé'\n".encode())


def test_a_drawing_in_a_pipe_is_the_same_on_every_system():
    with start("lerp", "0", "1", "0.5", "--format", "table") as process:
        assert process.communicate()[0].decode().startswith("╭")


def test_constants_never_touch_standard_input():
    assert (
        shell("echo kept | { gmcalc trunc 1.5; gmcalc ratio 1 || true; cat; }").out == "1\nkept\n"
    )


def test_ctrl_c_exits_130_and_gives_the_warnings():
    with start("trunc", "-") as process:
        process.stdin.write(b"NaN\n1\n")
        read_until(process, b"1\n")
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        assert process.stderr.read().decode().startswith("gmcalc: warning: line 1")


@pytest.mark.parametrize("rows", [1, 100_000])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_run_that_is_ended_part_way_leaves_the_old_file_whole(folder, name, rows):
    ending = signal.Signals[name]
    (folder / "out.csv").write_text("old\n")
    with start("trunc", "@x", "-o", "out.csv") as process:
        process.stdin.write(b"x\n" + b"1.5\n" * rows)
        deadline = time.monotonic() + PATIENCE
        while not any(path.stat().st_size > 6 * rows for path in folder.glob(".*")):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        process.send_signal(ending)
        assert process.wait(PATIENCE) == (130 if ending == signal.SIGINT else -ending)
        assert process.stderr.read() == b""
    assert os.listdir(folder) == ["out.csv"]
    assert (folder / "out.csv").read_text() == "old\n"


def test_a_file_that_cannot_grow_is_left_as_it_was(folder):
    done = shell("echo old > t; ulimit -f 1; gmcalc trunc 1..9999 -o t || echo $?; cat t; ls -A")
    assert done.out == "2\nold\nt\n"
    assert "cannot write t" in done.err


def test_links_pipes_and_modes(folder):
    done = shell(
        "umask 027; gmcalc trunc 1.5 -o real; stat -c %a real; ln -s real link; chmod 604 real\n"
        "gmcalc trunc 2.5 -o link; readlink link; cat real; stat -c %a real\n"
        "mkfifo fifo; gmcalc trunc 3.5 -o fifo & cat fifo; gmcalc trunc 4.5 -o /dev/stdout\n"
        "gmcalc solve 1 0 1 -o real 2> /dev/null || cat real"
    )
    assert done.out.split() == ["640", "real", "2", "604", "3", "4", "2"]


def test_a_large_file_onto_itself(folder):
    done = shell(
        "{ echo x; seq 300000; } > t.csv; gmcalc parity @x -i t.csv -o t.csv\n"
        "wc -l < t.csv; tail -1 t.csv"
    )
    assert done.out == "300001\n300000,even\n"


def test_a_file_onto_itself_in_this_process(folder):
    (folder / "t.csv").write_bytes(b"x\n0.5\n" + b"1.5\n" * 59_999)
    answer("trunc @x -i t.csv -o t.csv")
    assert (folder / "t.csv").read_bytes() == b"x,trunc\n0.5,0\n" + b"1.5,1\n" * 59_999
    assert os.listdir(folder) == ["t.csv"]


@pytest.mark.parametrize("target", ["nodir/", f"nodir{os.sep}", "nodir/."])
def test_a_missing_folder_does_not_become_a_file(folder, target):
    assert f"cannot write {target}: " in refusal(["trunc", "1", "-o", target])
    assert os.listdir(folder) == []


@pytest.mark.parametrize("words", ["trunc - -i .", "trunc 1 -o ."])
def test_a_folder_is_no_file(words):
    assert "Is a directory" in refusal(words)


@pytest.mark.parametrize("call", ["trunc 1..9000000", "trunc 1..9000", "--help", "list", "trunc 1"])
def test_a_closed_pipe_is_silent_and_no_failure(call):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        ["gmcalc", *call.split()], stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("gmcalc trunc 1..99999 > /dev/full", "No space"),
        ("gmcalc --help > /dev/full", "No space"),
        ("gmcalc trunc 1 >&-", "closed"),
        ("gmcalc trunc - <&-", "closed"),
        ("gmcalc trunc - -i .", "directory"),
        ("gmcalc trunc 1 -o no/such/folder", "no/such/folder"),
    ],
)
def test_failed_io(folder, script, cause):
    done = shell(script)
    assert done.status == 2
    assert cause in done.err


@pytest.mark.parametrize(
    "endless",
    ["printf 'x\\n\"'; yes", "yes x | tr -d '\\n'", "printf 'x\\n1\\n'; yes '\"' | tr -d '\\n'"],
)
def test_an_endless_record_is_refused_under_a_cap_on_memory(endless):
    done = shell(
        "ulimit -v 600000\n"
        f"{{ {endless}; }} | gmcalc trunc @x > /dev/null || echo ${{PIPESTATUS[1]}}"
    )
    assert done.out == "2\n"
    assert "16 MiB" in done.err


def test_progress_shows_only_on_a_terminal_and_leaves_the_output_alone(folder):
    slow = "{ echo 1; sleep 2; echo 2; sleep 0.5; } | gmcalc trunc - > out"
    assert "2 rows" in at_terminal(slow).out
    assert (folder / "out").read_text() == "1\n2\n"
    assert shell(slow).err == ""
