"""A row after the first 64 KiB that is unlike those before it is read correctly, or is an error."""

import pytest
from running import run

PLAIN = b"k,x\n" + b"abcdefghijklmnopqrstuvwxyz,1\n" * 3000
LATE_CP1252 = PLAIN + b"caf\xe9,2\n"
TICKS = b"".join(b'{"t":%d,"pad":"%s"}\n' % (t, b"x" * 900) for t in range(3000))
LANES = pytest.mark.parametrize("chunk_rows", [None, 1000])


@LANES
@pytest.mark.parametrize(
    ("call", "last_row"),
    [
        ("""calc @x --where '@k == "café"' """, b"caf\xe9,2,2"),
        ("""calc '@k == "café" ? "thé" : "no"' """, b"caf\xe9,2,th\xe9"),
        ("""text-right @k 2 --where 'value == "fé"' """, b"caf\xe9,2,f\xe9"),
        ("text-right @k 2 --as k --replace", b"f\xe9,2"),
    ],
)
def test_a_late_accent_in_windows_1252(call, last_row, chunk_rows):
    done = run(call, LATE_CP1252, chunk_rows)
    assert (done.status, done.err, done.data.splitlines()[-1]) == (0, "", last_row)


@LANES
def test_results_never_leave_a_table_in_two_encodings(chunk_rows, folder):
    done = run("calc @x --as größe -o out.csv", LATE_CP1252, chunk_rows)
    assert done.status == 2
    assert "save the table as UTF-8" in done.err
    assert not (folder / "out.csv").exists()


@LANES
def test_a_key_in_either_encoding_is_one_group(chunk_rows):
    table = LATE_CP1252 + "café,3\n".encode()
    done = run("calc @x --by k --summary sum", table, chunk_rows)
    assert done.out.splitlines()[2:] == ["café,5"]


@LANES
def test_until_still_reports_a_key_that_no_line_has(chunk_rows):
    done = run("calc @boss --until '@t > 5'", TICKS, chunk_rows)
    assert done.status == 2
    assert "no key 'boss'" in done.err


@LANES
def test_until_allows_a_key_that_first_comes_after_it(chunk_rows):
    done = run("calc @boss --until '@t > 5'", TICKS + b'{"boss":1}\n', chunk_rows)
    assert (done.status, len(done.out.splitlines())) == (0, 7)
