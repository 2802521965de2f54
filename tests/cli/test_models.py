"""A worksheet as a model: replacing its values, `--with`, functions, tables and rules."""

import json
import shutil

import pytest
from running import ROOT, answer, in_both_lanes, needs, refusal, run, shell

LOOT = """item,weight,Max HP,bonus,pos_x,pos_y,t_ms,tint
rock,70,10,1,0,0,100,#ff0000
gem,25,20,,3,4,200,#00ff00
crown,5,30,3,6,8,500,#0000ff
"""
MODEL = """
RUN = 7.5
RISE = 400ms
TURN = 30deg
CAP = 4 --type int32
HARD = false
JUMP = jump RUN RISE
FALL = JUMP_GRAVITY * 1.8 -p 3
AIM = @RUN -1
FAR = distance 0,0 RUN,1
SIDE = AIM_X + sin(TURN)
LEVEL = 1..CAP
DOWN = CAP..2
XP = round(RUN * LEVEL^1.5) --type int32
TOTAL = sum(XP)
SWEPT = calc RUN*L+cumsum(RUN) L=1..3
SWEPT_SUM = calc sum(RUN*L) L=1..3
FADE = lerp 0 RUN 0..1:n=3
STOPS = 0..@RUN:n=3
SCALED = lerp 0 RUN LEVEL
let ROOTS = solve 'x^2 = RUN'
ROOT = max(ROOTS)
REACH = lob 0,0 5,0 RUN -f angle --default -1
BACK = fall RUN 0..100 --want 20
DAMAGE = HARD ? 20 : 10
soak(armour) = RUN / (RUN + ARMOUR)
SOAKED = soak(25)
"""


@pytest.fixture
def sheet(folder):
    def write(text):
        (folder / "t.gm").write_text(text, "utf-8")

    (folder / "loot.csv").write_text(LOOT)
    write(MODEL)
    return write


def baked(*words):
    return json.loads(answer(["bake", "t.gm", "--json", *words]))


def flat(value):
    return [each for part in value for each in flat(part)] if isinstance(value, list) else [value]


@pytest.mark.parametrize(
    ("name", "old", "values"),
    [
        ("RUN", "7.5", ["4", "9.5"]),
        ("RISE", "400ms", ["300ms", "1s"]),
        ("TURN", "30deg", ["10deg", "90deg"]),
        ("CAP", "4", ["1", "6"]),
        ("HARD", "false", ["true", "false"]),
    ],
)
def test_a_replaced_value_gives_what_editing_its_line_gives(name, old, values, sheet):
    edited = []
    for value in values:
        sheet(MODEL.replace(f"{name} = {old}", f"{name} = {value}"))
        edited.append(baked())
    sheet(MODEL)
    assert [baked(f"{name.lower()}={value}") for value in values] == edited

    everything = "; ".join(f"{key}_ = {key}" for key in edited[0])
    call = ["calc", everything, "--with", "t.gm", "--format", "jsonl", "--only"]
    swept = answer([*call, f"{name}={','.join(values)}:each"])
    assert answer([*call, f"{name}=@x"], "x\n" + "\n".join(values) + "\n") == swept
    for line, expected in zip(swept.splitlines(), edited, strict=True):
        for key, value in expected.items():
            assert flat(json.loads(line)[f"{key}_"]) == pytest.approx(flat(value), rel=1e-5), key


def test_bake_makes_arrays_of_what_a_range_changes(sheet):
    sheet("A = 1\nB = A * 2\nC = 5\nassert B < 7\n")
    assert baked("A=1..3") == {"A": [1, 2, 3], "B": [2, 4, 6], "C": 5}
    assert "row 4: assert B < 7 fails" in run("bake t.gm A=1..4").err
    assert baked("A=0..9", "--want", "B=5") == {"A": 2.5, "B": 5, "C": 5}


def test_a_replaced_value_keeps_its_type(sheet):
    sheet('LIVES = 3 --type uint8\nTITLE = "Cave"\nTINT = #ff8000\n')
    text = answer("bake t.gm LIVES=5 'TITLE=1..2 x' TINT=#00ff00 --format csharp --engine unity")
    assert "byte LIVES = 5;" in text
    assert 'TITLE = "1..2 x";' in text
    assert "Color TINT" in text


@pytest.mark.parametrize(
    ("words", "table", "expected"),
    [
        ("calc TOTAL LEVEL=1..2 RUN=100", None, "383"),
        ("calc 'SWEPT_SUM' RUN=1..99 --want 60", None, "10"),
        ("calc 'sum(FADE)' RUN=1..99 --want 60", None, "40"),
        ("calc 'n * RUN' n=1..2 RUN=10,20:each", None, "10\n20\n20\n40"),
        ("fall RUN RISE RISE=1s RUN=2", None, "1"),
        ("lerp 0 10 LEVEL", None, "10 20 30 40"),
        ("solve 'x^2 = RUN' RUN=4", None, "-2 2"),
        ("calc '@run * RUN' --only", "run\n2\n", "calc\n15"),
        ("distance 0,0 @run,CAP --only", "run\n3\n", "distance\n5"),
        ("calc @run --where '@run < RUN' --only", "run\n7\n8\n", "calc\n7"),
        ("calc 'mean(SOAKED)' RUN=@run", "run\n25\n75\n", "calc\n0.625"),
        ("calc RISE RISE=@t_ms --only", "t_ms\n250\n", "calc\n0.25"),
    ],
)
def test_with(words, table, expected, sheet):
    assert answer(f"{words} --with t.gm", table) == expected


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("calc FALL RUM=6 --with t.gm", "Did you mean RUN?"),
        ("fall RUN 1 RUM=6 --with t.gm", "Did you mean RUN?"),
        ("calc 'RUN = 6; FALL' --with t.gm", "RUN=VALUE"),
        ("calc TOTAL LEVEL=3 RUN=1..2 --with t.gm", "give it a list"),
        ("calc REACH --rad --with t.gm", "leave out --rad"),
        ("calc 'table(\"loot.csv\").weight' --with t.gm", "only a worksheet"),
        ("bake t.gm 'RUN=sum(table(\"loot.csv\").weight)'", "only a worksheet"),
        ("bake t.gm 'RUN=table(\"loot.csv\")'", "only a worksheet"),
        ("bake t.gm JUMP=3", "several fields"),
        ("bake t.gm JUMP_GRAVITY=3", "a part of a line's result"),
        ("bake t.gm RUN=6 run=7", "already has a value"),
        ("bake t.gm RUN=", "missing"),
        ("calc RUN --with t.gm -o t.gm --format plain", "replace the worksheet"),
    ],
)
def test_refusals(words, message, sheet):
    assert message in refusal(words)


def test_a_column_in_ms_is_not_taken_for_seconds(sheet):
    sheet("RISE = 0.4\nDROP = fall 10 RISE\n")
    assert "column is in ms" in refusal("calc DROP RISE=@t_ms --with t.gm", "t_ms\n400\n")


def test_a_tables_columns_are_lists_of_the_type_that_is_wanted(sheet):
    sheet(
        'LOOT = table("loot.csv")  # drops\n'
        "HP = LOOT.{Max HP} * 2\nFAR = length LOOT.pos\nDROP = fall(8, LOOT.t_ms)\n"
        "NAMES = LOOT.item\nRED = rgb(LOOT.tint).rgb.x\n"
        'GEM = sum(LOOT.item == "gem" ? LOOT.weight : 0)\n'
        'BONUS = lookup("crown", LOOT.item, LOOT.bonus)\nALL = sum(table("loot.csv").weight)\n'
    )
    assert baked() == {
        "HP": [20, 40, 60],
        "FAR": [0, 5, 10],
        "DROP": [0.04, 0.16, 1],
        "NAMES": ["rock", "gem", "crown"],
        "RED": [255, 0, 0],
        "GEM": 25,
        "BONUS": 3,
        "ALL": 100,
    }


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbfw;n\r\n1,5;a\r\n\r\n2;b\r\n",
        "w\tn\n1.5\ta\n2\tb".encode("utf-16"),
        b'{"w": 1.5, "n": "a"}\n{"w": 2, "n": "b"}\n',
    ],
)
def test_a_table_is_read_as_it_was_saved(saved, sheet, folder):
    (folder / "loot.csv").write_bytes(saved)
    sheet('T = table("loot.csv")\nA = lookup("a", T.n, T.w)\nS = sum(T.w)\n')
    assert baked() == {"A": 1.5, "S": 3.5}


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("X = sum(LOOT.bonus)", 0, "loot.csv, line 3, column bonus: the cell is missing"),
        ("X = LOOT.bonus", 1, "loot.csv, line 3, column bonus"),
        ("assert LOOT.bonus > 0", 1, "can't be checked"),
        ('X = lookup("gem", LOOT.item, LOOT.bonus)', 2, "the cell is missing"),
        ("X = sum(LOOT.item * 2)", 2, "loot.csv, line 2, column item"),
        ("X = LOOT.wieght", 2, "weight"),
        ("X = LOOT * 2", 2, "choose a column"),
        ('X = table("nowhere.csv")', 2, "nowhere.csv"),
        ('X = table(".")', 2, "not a regular file"),
        ("f(x) = x * RATE", 2, "'RATE' has no value"),
        ("F(x) = f(x)", 2, "itself"),
        ("X = assert 1 > 0", 2, "a line of its own"),
    ],
)
def test_a_problem_names_its_line(line, status, message, sheet):
    sheet(f'LOOT = table("loot.csv")\n{line}\n')
    done = in_both_lanes("bake t.gm")
    assert done.status == status
    assert "t.gm, line 2" in done.err
    assert message in done.err


def test_a_parameter_is_not_taken_for_a_value_in_another_case(sheet):
    sheet("DAMAGE = 2\nhit(damage) = damage * DAMAGE\nX = hit(3)\n")
    assert "rename damage" in refusal("bake t.gm")


def test_a_vector_of_ranges_is_still_a_value(sheet):
    sheet("N = 3\nA = 1..@N,2\n")
    assert baked()["A"] == [1, 2, 2, 2, 3, 2]


def test_a_name_for_a_column_keeps_its_unit(sheet):
    lines = 'L = table("loot.csv")\nlet T = L.t_ms\nlet U = max(T)\nlet V = @U\n'
    sheet(lines + "A = fall(8, T)\nB = fall(8, V)\nC = fall(8, U / 1000)\n")
    assert baked() == {"A": [0.04, 0.16, 1], "B": 1, "C": 1}
    sheet(lines + "A = fall 8 U\n")
    assert "U is in ms" in refusal("bake t.gm")


@pytest.mark.parametrize(
    ("value", "words"),
    [("90deg..180deg:n=2", []), ("list(90deg, 180deg)", []), ("0deg", ["A=90deg,0.5turn:each"])],
)
def test_angles_keep_their_unit_under_rad(value, words, sheet):
    sheet(f"let A = {value}\nB = rotate 1,0 A --rad\nS = sin(A) --rad\nD = sin(A)\n")
    assert baked("-p", "9", *words) == {"B": [0, 1, -1, 0], "S": [1, 0], "D": [1, 0]}


def test_a_swept_angle_is_converted_once(sheet):
    sheet("A = 0deg\n")
    assert answer("rotate 1,0 A A=90deg..180deg:n=2 --with t.gm --rad -p 0") == "0,1\n-1,0"


def test_what_is_baked_reaches_the_goal(sheet):
    sheet("A = 2\nR = random 1 100\nB = R + A\nN = 2 --type int32\nHP = N * 100\n")
    assert baked("A=0..200", "--want", "B=150")["B"] == 150
    assert run("bake t.gm N=0..9 --want HP=250").status == 1


def test_an_index_does_not_change_the_values_above(sheet):
    sheet("DMG = 10\nHIT = DMG * 2\nS = sum(HIT, DMG=1..3)\n")
    assert "function" in refusal("bake t.gm")


def test_a_row_of_units_never_puts_columns_out_of_step(sheet, folder):
    (folder / "loot.csv").write_text("name,time\n-,ms\na,1\nb,2\n")
    sheet('T = table("loot.csv")\nA = lookup("a", T.name, T.time)\n')
    assert "line 2: this is a row for only one" in refusal("bake t.gm")


def test_a_table_is_never_overwritten(sheet, folder):
    sheet('LOOT = table("loot.csv")\nX = 1\n')
    assert "replace the table" in refusal("bake t.gm -o loot.csv --format make")
    assert (folder / "loot.csv").read_text() == LOOT


def test_keywords_are_still_names(sheet):
    sheet(
        "let = 1\nassert = 2\nsum = 3\ntable = 4\nlet list = 5\n"
        "X = let + assert + sum(1..sum) + list\nassert assert == 2\n"
    )
    assert baked() == {"LET": 1, "ASSERT": 2, "SUM": 3, "TABLE": 4, "X": 14}


def test_an_array_is_no_known_value_of_an_equation(sheet):
    sheet("X = 1..2\nR = solve 'x^2 = 4'\n")
    assert baked()["R"] == [-2, 2]


def test_a_whole_value_counts_down_but_an_expression_does_not(sheet):
    sheet("N = 1\nA = 3..N\nB = sum(1..N-1)\n")
    assert baked() == {"N": 1, "A": [3, 2, 1], "B": 0}


def test_each_line_has_its_own_seed_whatever_comes_before(sheet):
    lines = "A = random 1 1e9\nB = random 1 1e9\nC = random(1, 1e9)\n"
    sheet(lines)
    first = baked("--seed", "3")
    sheet("Z = random 1 9\n" + lines)
    assert len(set(first.values())) == 3
    assert first.items() <= baked("--seed", "3").items()
    assert not first.items() & baked("--seed", "4").items()


@needs("mcs")
def test_the_example_games_c_sharp_compiles(folder):
    shutil.copytree(ROOT / "examples" / "cave", "cave", ignore=shutil.ignore_patterns("build"))
    done = shell("make -s -C cave && mcs -warnaserror -target:library cave/build/Balance.cs")
    assert (done.status, done.err) == (0, "")


@pytest.mark.parametrize("words", [[], ["X=1,1:each"]])
@pytest.mark.parametrize(
    "lines",
    [
        "A = atan2(X, 0)\nV = rotate 1,0 A --rad",
        "A = atan2(X, 0) --rad\nV = rotate 1,0 A",
        "A = vector_angle((1, 0), (0, X))\nV = rotate 1,0 A --rad",
        "B = angle 0,0 X,1\nA = B + 45\nV = rotate 1,0 A --rad",
        "B = angle 0,0 X,1\nA = B + 45 --rad\nV = rotate 1,0 A",
        "B = angle 0,0 0,X --rad\nA = B\nV = rotate 1,0 A",
    ],
)
def test_a_right_angle_stays_one_between_lines_in_other_units(lines, words, sheet):
    sheet(f"X = 1\n{lines}\n")
    assert flat(baked(*words)["V"])[-2:] == pytest.approx([0, 1], abs=1e-12)


@pytest.mark.parametrize("words", ["", "X=0..1"])
@pytest.mark.parametrize("angle", ["asin(X)", "angle 0,0 1,X"])
@pytest.mark.parametrize("use", ["sin(A)", "sin(A + 1)"])
def test_an_expression_refuses_an_angle_in_the_other_unit(angle, words, use, sheet):
    sheet(f"X = 1\nA = {angle}\nS = {use} --rad\n")
    assert "leave out --rad" in refusal(f"bake t.gm {words}")


def test_a_time_is_in_seconds_beside_other_times(sheet):
    sheet("RISE = 380ms\nALL = RISE + 20ms\nassert 0.3s < ALL < 500ms\n")
    assert baked()["ALL"] == 0.4
    assert answer("calc 'fall(2, ALL + @t_ms)' --with t.gm --only", "t_ms\n600\n") == "calc\n1"
    assert "20ms" in refusal("calc '2 + 20ms'")


def test_a_vector_is_not_replaced_by_numbers_that_vary(sheet):
    sheet("V = 3,4\nL = length V\n")
    assert "is a vector" in refusal("bake t.gm V=1..2")
    assert baked("V=(0,1),(6,8):each")["L"] == [1, 10]
    assert "2D vector" in refusal("calc L V=@v --with t.gm", "v\n1\n")
    assert answer("calc L V=@v --with t.gm --only", 'v\n"(6, 8)"\n') == "calc\n10"


def test_one_vector_is_no_list_even_beside_a_range(sheet):
    assert "one vector" in refusal("calc 'k + sum((1, 2))' k=1..2")


def test_bake_refuses_two_ranges(sheet):
    assert "one range" in refusal("bake t.gm RUN=1..2 CAP=3..4")


def test_a_parameter_does_not_change_the_values_above(sheet):
    assert "don't follow it" in refusal("calc 'f(RUN) = FALL; f(6)' --with t.gm")
    assert answer("calc 'f(RUN) = RUN * CAP; f(6)' --with t.gm") == "24"


def test_an_angle_that_a_line_converts_is_not_converted_again(sheet):
    sheet("A = asin(1)\nB = A * 0.0174533\nS = sin(A * pi / 180) + sin(B) --rad\n")
    assert baked()["S"] == pytest.approx(2)
