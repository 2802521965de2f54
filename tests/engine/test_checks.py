"""With -q, the status is 0 only if every check is known to hold."""

import pytest
from running import in_both_lanes, run


@pytest.mark.parametrize(
    ("call", "rows", "status", "message"),
    [
        ("approx @x 1", "1,a\n1,a\n", 0, ""),
        ("approx @x 1", "1,a\n2,a\n1,a\n", 1, ""),
        ("approx @x 1", "", 0, ""),
        ("approx @x 1", "1,a\nNA,a\n", 1, "line 3"),
        ("calc 'contains((0,0), 5, (@x,0))'", "1,a\n,a\n", 1, "line 3"),
        ("calc '@x:diff > 0' --by k", "1,a\n5,b\n2,a\n", 0, ""),
        ("calc '@x > prev(@x)'", "1,a\n2,a\n", 0, ""),
        ("calc '@x:diff > 0'", ",a\n", 1, "line 2"),
        ("calc '@x:prev > 0'", "1,a\n,a\n2,a\n", 1, "line 3"),
        ("""calc '@x:diff > 0' --where '@k == "a"'""", "1,a\n,b\n2,a\n", 1, "line 4"),
        ("""calc '@x > 0' --where '@k == "a"'""", "1,a\n,b\n", 0, ""),
        ("""calc '@k == "b" or @x > 0'""", "1,a\n,b\n", 0, ""),
        ("calc '@x > 0' --on-error keep", "1,a\noops,a\n", 1, "line 3"),
        ("calc 'normalize((@x,0)).x > 0'", "1,a\n0,a\n", 1, "line 3: there is no answer"),
        ("calc 'normalize((@x,0)).x > 0' --default true", "1,a\n0,a\n", 0, ""),
        ("trunc @x", "1,a\n,a\n", 0, "line 3"),
    ],
)
def test_a_batch(call, rows, status, message):
    done = in_both_lanes(f"{call} -q", "x,k\n" + rows)
    assert (done.status, done.out, bool(done.err)) == (status, "", bool(message))
    assert message in done.err


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("OK = G > 3", 0),
        ("OK = G > 5", 1),
        ("OK = not true", 1),
        ("OK = contains 0,0 1 @G,0", 1),
        ("OK = contains((0,0), 1, (G,0))", 1),
        ("OK = approx 3..5 @G", 1),
        ("OK = calc 'a = G; b = G < 0'", 1),
        ("OK = calc 'low = G < 0; low ? 1 : 2'", 0),
        ("ZERO = G - 4", 0),
        ("VERBOSE = @DEBUG", 0),
        ("VERBOSE = DEBUG", 0),
    ],
)
def test_a_worksheet(line, status, folder):
    sheet = f"G = 4\nDEBUG = false\n{line}\n"
    assert run("bake - -q -o t.mk", sheet) == (status, b"", "")
    assert (folder / "t.mk").exists() == (status == 0)
    assert run("bake -", sheet).status == 0


def test_a_row_fails_if_its_filter_lacks_a_cell():
    assert run("calc @t>0 -q --where @u<5", "t,u\n1,1\n2,\n").status == 1
    assert run("calc @t>0 -q --where @u<5", "t,u\n1,1\n0,9\n").status == 0
