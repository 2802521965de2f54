import json
import shutil

import pytest
from running import ROOT, answer, needs, refusal, run, shell

STORED = ROOT / "tests" / "data" / "worksheet-1.gm"


def bake(text, *options):
    return run(["bake", "-", *options], text)


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_version_1_worksheet_still_means_the_same(encoding, ending):
    done = bake(STORED.read_text("utf-8").replace("\n", ending).encode(encoding), "--json")
    assert json.loads(done.out) == {
        "HEIGHT": 3.5,
        "JUMP_GRAVITY": 43.75,
        "JUMP_VELOCITY": 17.5,
        "THIRD": 0.33,
        "WHOLE": 1,
        "QUARTER": 1.571,
        "STEP": [0, 2],
        "SPAWN": [0, 8],
        "HIT": [6, 8],
        "LATER": 8,
        "TINT": "#ff8000",
        "TINT_RED": 255,
        "TITLE": "Größe #1",
        "SHORT": "Grö",
        "DEBUG": False,
        "FRAMES": 3,
        "RAMP": [0, 2, 4],
        "FALLBACK": -1,
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("B", "NAME = VALUE"),
        ("2B = 1", "NAME = VALUE"),
        ("a = 2", "already defined"),
        ("J_GRAVITY = 2", "already defined"),
        ("B = jmup 1 2", "Did you mean jump"),
        ("B = 1+", "As an expression, expected"),
        ("B = trunc @AA", "Did you mean A"),
        ("B = trunc @A*2", "use calc"),
        ("B = trunc @J", "@J_GRAVITY or @J_VELOCITY"),
        ("B = distance 0,0 Vector2(@R,1)", "is a list"),
        ("B = trunc 'open", "never closed"),
        ("B = trunc -", "no rows"),
        ("B = trunc", "no rows"),
        ("B = trunc 1 -o other", "--output"),
        ("B = trunc 1 --tpye int8", "--type"),
        ("B = 300 --type uint8", "uint8"),
        ("B = ratio 1 1 1 --strict", "empty"),
        ("B = bake t.gm", "neither"),
    ],
)
def test_an_error_names_its_line_and_prints_nothing(line, cause):
    done = bake(f"A = 1\nJ = jump 1 1\nR = 1..3\n\n{line}\n")
    assert (done.status, done.out) == (2, "")
    assert "line 5: " in done.err
    assert cause in done.err


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("A = angle 0,0 0,1 --rad\nB = move 0,0 @A 1", [0, 1]),
        ("A = quat 0,90,0 -f euler\nB = rotate 1,0,0 @A --rad", [0, 0, -1]),
        ("A = angle 0,0 0,1\nB = lerp 0 @A 0.5", 45),
        ("A = rgb --from hex #ff0000\nB = rgb @A_FLOAT -f hex", "#ff0000"),
        ('B = "1.10"', "1.10"),
        ("B = 'me@example.com'", "me@example.com"),
    ],
)
def test_values_keep_their_meaning(text, value):
    done = bake(text, "--json")
    assert (json.loads(done.out)["B"], done.err) == (value, "")


def test_no_answer_and_warnings_name_their_line():
    done = bake("A = 1\nB = solve 1 0 1\n")
    assert (done.status, done.out, "line 2: no real root" in done.err) == (1, "", True)
    done = bake("A = ratio 1 1 1\n")
    assert (done.status, done.out, "line 1: " in done.err) == (0, "A := 0\n", True)
    assert bake("A = ratio 1 1 1\n", "--strict")[:2] == (2, b"")


@needs("cc")
def test_the_example_project_builds_and_a_bad_line_leaves_its_header(folder):
    shutil.copytree(ROOT / "examples" / "baked", "game", ignore=shutil.ignore_patterns("build"))
    built = shell("make -s -C game run")
    assert built.out == "gravity 43.75, take-off 17.8646\nfade 0 128 255\nsine 0 32767 0 -32767\n"
    header = (folder / "game" / "build" / "tuning.h").read_text()

    failed = shell(
        "cd game; touch -d yesterday build/*; echo 'OOPS = jump 1 0' >> tuning.gm; make -s"
    )

    assert failed.status == 2
    assert "tuning.gm, line" in failed.err
    assert (folder / "game" / "build" / "tuning.h").read_text() == header


def test_vectors_of_different_sizes_name_their_line():
    assert "line 2: B (1,2,3) has 3 components" in refusal(
        "bake -", "V = 1,2,3\nW = lerp 0,0 @V 1\n"
    )


def test_a_default_that_is_a_vector_has_components():
    assert answer("bake -", "A = normalize 0,0 --default 1,2\nB = @A_Y\n") == "A := 1 2\nB := 2"
