import codecs
import csv
import io
import json
import math
import random
import subprocess
from unittest import mock

import pytest
from running import answer, in_both_lanes, refusal, run

from gmcalc.core import limits
from gmcalc.tables.json_lines import parsing


def lines(*texts):
    return "".join(text + "\n" for text in texts)


def results(words, *texts):
    printed = answer(f"{words} --only", lines(*texts) * 3).splitlines()[: len(texts)]
    return [next(iter(json.loads(line).values())) for line in printed]


@pytest.mark.parametrize(
    "members",
    [
        '"pos": [3, 4]',
        '"pos": {"y": 4, "x": 3}',
        '"pos": {"X": 3, "Y": 4, "Z": 0, "magnitude": 9, "normalized": {"x": 1, "y": 0}}',
        '"pos": ["3", "8/2"]',
        '"pos": "(3, 4)"',
        '"pos": "X=3 Y=4 Z=0"',
        '"pos": "3\\u002c4"',
        '"Pos": [3e0, 0.4E+1]',
        '"p\\u006fs": [3, 4]',
        '"pos_x": 3, "pos_y": 4',
        '"pos": "label", "posX": 3, "posY": 4',
        '"other": {"pos": [1, 1]}, "text": "\\"pos\\": [2, 2]", "pos": [3, 4]',
    ],
)
def test_a_vector_has_many_spellings(members):
    assert results("length @pos", f"{{{members}}}") == [5]


@pytest.mark.parametrize(
    ("call", "members", "typed"),
    [
        ("quat {}", '"v": {"w": 0.8, "x": 0, "y": 0.6, "z": 0}', "0,0.6,0,0.8"),
        ("quat {} --engine blender", '"v": {"x": 0, "y": 0.6, "z": 0, "w": 0.8}', "0.8,0,0.6,0"),
        ("quat {} --engine blender", '"v": [0.8, 0, 0.6, 0]', "0.8,0,0.6,0"),
        ("quat {} --engine unreal", '"v": {"yaw": 9, "pitch": 5, "roll": 2}', "5,9,2"),
        ("quat {}", '"v_x": 10, "v_y": 20, "v_z": 30', "10,20,30"),
        ("rgb {}", '"v": {"r": 1.0, "g": 0.5, "b": 0.0, "a": 1.0}', "1.0,0.5,0.0,1.0"),
        ("rgb {}", '"v_red": 255, "v_green": 128, "v_blue": 0', "255,128,0"),
        ("rgb {}", '"v": "#ff8000"', "'#ff8000'"),
        ("time {}", '"v": "00:01.5"', "1.5"),
        ("trunc {}", '"v": "1,234.5"', "1234.5"),
    ],
)
def test_a_value_means_what_it_does_when_typed(call, members, typed):
    printed = answer(call.format("@v") + " --format plain", lines(f"{{{members}}}") * 3)
    assert printed.splitlines() == [answer(call.format(typed))] * 3


def test_nested_keys():
    texts = '{"a": {"b": {"x": 1}}}', '{"a": {"b": [2, 0]}}', '{"a": {"b.x": 3, "b": {"x": 0}}}'
    literal = '{"a": {"b": {"x": 0}}, "a.b.x": 4}'
    assert results("calc @{a.b.x}", *texts, literal) == [1, 2, 3, 4]
    assert results("calc @{hits.1.hp}", '{"hits": [{"hp": 5}, {"hp": 6}]}') == [6]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")],
)
def test_lines_come_out_byte_for_byte(mark, encoding):
    text = '\r\n { "é":1.50,"x":1.5%s } \r\n\t\n# lap 2\n{"x":2e0,"z":{}%s}\r{"x":-3.5%s}'
    added = tuple(f', "trunc": {number}' for number in (1, 2, -3))
    done = in_both_lanes("trunc @x", mark + (text % ("", "", "")).encode(encoding))
    assert done == (0, mark + (text % added).encode(encoding), "")


@pytest.mark.parametrize("members", ["", '"p": null', '"p": NaN', '"p": ""', '"p": [1, null]'])
def test_what_is_missing(members):
    done = in_both_lanes("normalize @p", lines('{"p": [0, 2]}', f"{{{members}}}") * 2)
    assert [json.loads(line)["normalize"] for line in done.out.splitlines()] == [[0, 1], None] * 2
    assert "line 2, column p: a value is missing" in done.err


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('{"x":', "ends too soon"),
        ('{"x": 01}', "not valid JSON from '1}'"),
        ('{"x": 1}{"x": 2}', "not valid JSON"),
        ('{"x": "\t"}', "not valid JSON"),
        ("[1, 2]", "expected a JSON object"),
        ('{"x": true}', "found 'true'"),
        ('{"x": -Infinity}', "found '-Infinity'"),
        ('{"x": 1e999}', "not finite"),
        ('{"x": ' + "9" * 5000 + "}", "not finite"),
        ('{"x": 1, "x": 2}', "the key 'x' more than once"),
        ('{"x": {"x": 1, "y": 2, "y": 3}}', "the key 'y' more than once"),
        ('{"x": {"a": 1}}', "an object without the keys x, y"),
        ('{"x": [1]}', "found 1 component"),
        ('{"x": [[1, 2], 3]}', "a component is an array"),
        ('{"x": ["1;5", 2]}', "a number for each component"),
        ('{"x": "1,5"}', "two ways"),
        ('{"x": "640 360"}', "a vector or one number"),
        ('{"x": 1, "y": ' + "[" * 100 + "]" * 100 + "}", "deeper than the limit of 100"),
        ('{"y": ' * 50_000, "deeper than the limit of 100"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_row_names_its_line(line, problem):
    message = refusal("trunc @x", lines('{"x": 1}', "", line, '{"x": 2}'))
    assert "line 3" in message
    assert problem in message


def test_nesting_up_to_the_limit_and_brackets_in_strings_are_fine():
    deep = '{"x": 1, "s": "' + "[" * 200 + '", "y": ' + '{"y": ' * 99 + "0" + "}" * 100
    assert results("trunc @x", deep) == [1]


def test_a_broken_line_is_kept_as_it_is():
    log = lines('x": 0}', '{"x": true}', '{"x": 1}')
    kept = in_both_lanes("trunc @x --on-error keep", log).out
    assert kept == lines('x": 0}', '{"x": true, "trunc": null}', '{"x": 1, "trunc": 1}')
    assert in_both_lanes("trunc @x --on-error skip", log).out == lines('{"x": 1, "trunc": 1}')
    array = json.loads(in_both_lanes("trunc @x --on-error keep --json", log).out)
    assert array == [None, {"x": True, "trunc": None}, {"x": 1, "trunc": 1}]


def test_differences_of_long_stamps_are_exact():
    stamps = [f'{{"t": {1700000000000000001 + 3 * row}}}' for row in range(4)]
    assert answer("calc @t:diff --format plain", lines(*stamps)).split() == ["3"] * 3


def test_a_result_never_repeats_a_key():
    assert answer("trunc @x", '{"x": 1, "trunc": 0}') == '{"x": 1, "trunc": 0, "trunc_2": 1}'
    log = lines('{"x": 1}') * 8000 + lines('{"x": 1, "trunc": 0}')
    done = run("trunc @x --on-error keep", log)
    assert done == run("trunc @x --on-error keep", log, 1000)
    assert done.out.endswith('{"x": 1, "trunc": 0}\n')
    assert "line 8001: the line has a key 'trunc' already" in done.err


def test_a_misspelt_key_gets_a_suggestion():
    log = lines('{"speed": 1, "ball": {"spin": 2}}')
    assert "no key 'sped'; did you mean 'speed'?" in refusal("trunc @sped", log)
    assert "did you mean 'ball.spin'" in refusal("trunc @{ball.spn}", log)
    assert "they have 'speed', 'ball' and" in refusal("calc @speed:diff --by who", log)


@pytest.mark.parametrize("chunk_rows", [None, 1000])
def test_only_the_end_tells_a_late_key_from_a_misspelt_one(chunk_rows, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_CHUNK", limits.SAMPLE_BYTES)
    log = lines('{"speed": 1, "text": "%s"}' % ("a" * 100)) * 2000 + lines('{"hit": [3, 4]}')
    late = run("length @hit", log, chunk_rows)
    assert late.status == 0
    assert late.out.endswith('{"hit": [3, 4], "length": 5}\n')
    slip = run("length @sped", log, chunk_rows)
    assert slip.status == 2
    assert slip.err.count("did you mean 'speed'?") == 2


LOG = lines(
    '{"who": "a", "pos": [3, 4]}',
    '{"who": "b", "pos": {"x": 0, "y": 0}}',
    '{"who": "\\u0061", "pos_x": 6, "pos_y": 8}',
)


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("length @pos --only --as far -p 1 --where 'value > 5'", '{"far": 10.0}'),
        ("length @pos:diff --by who --format plain", "\n\n5"),
        ("length @pos --until '@who == \"b\"' --format csv", "length\n5\n0"),
        (
            "normalize @pos --format csv --default 0",
            "normalize_x,normalize_y\n0.6,0.8\n0,0\n0.6,0.8",
        ),
        ("normalize @pos -f value.x --only --until 1", '{"normalize_x": 0.6}'),
        (
            "length @pos --by who --summary sum",
            '{"who": "a", "length_sum": 15}\n{"who": "b", "length_sum": 0}',
        ),
    ],
)
def test_batch_options(words, printed):
    assert answer(words, LOG) == printed


def test_a_view_and_a_plot():
    assert '{"who": "a", "pos": [3, 4]}' in answer("length @pos --format table", LOG)
    assert run("length @pos --plot", LOG).status == 0


def test_a_file_gains_the_same_keys_in_place(folder):
    (folder / "log.jsonl").write_text(LOG)
    assert run("motion @pos 2 -i log.jsonl -o log.jsonl --default 0").status == 0
    assert (folder / "log.jsonl").read_text() == run("motion @pos 2 --default 0", LOG).out


def test_replace_changes_only_the_values():
    log = '{"p":[ 1.0,2 ],"n":{"hp":1}}\r\n\n{"p":{"y":2,"x":1}, "n": {"hp": null}}\n'
    done = in_both_lanes("calc p=2*@p --replace", log + '{"p_x":1,"p_y":2}\n{"p":null}')
    assert done.out == (
        '{"p":[ 2,4 ],"n":{"hp":1}}\r\n\n{"p":{"y":4,"x":2}, "n": {"hp": null}}\n'
        '{"p_x":2,"p_y":4}\n{"p":null}'
    )
    assert answer("length @p --replace --as n.hp -p 1", log) + "\n" == (
        log.replace('"hp":1', '"hp":2.2').replace("null", "2.2")
    )


def test_replace_puts_a_rotation_under_its_own_labels():
    words, line = (
        "quat @r --replace --as r -p 1 --engine",
        '{"r": {"x": 0, "y": 3, "z": 0, "w": 4}}',
    )
    assert json.loads(run(f"{words} blender", line).out)["r"] == {
        "x": 0,
        "y": 0.6,
        "z": 0,
        "w": 0.8,
    }
    assert "are x,y,z" in refusal(f"{words} unreal -f euler", '{"r": {"x": 0, "y": 3, "z": 0}}')


def test_keys_of_groups_have_one_unicode_form():
    texts = '{"k": "caf\\u00e9", "x": 1}', '{"k": "cafe\u0301", "x": 4}'
    assert results("calc @x:diff --by k", *texts) == [None, 3]


def test_times_and_their_units():
    texts = '{"t": "2026-02-28T23:59:59.75Z"}', '{"t": "2026-03-01 01:00:00.0000001+01:00"}'
    assert results("calc @t:diff", *texts) == [None, 0.2500001]
    assert results("fall 10 @t:ms", '{"t": 2000}') == [20]
    assert results("fall 10 @time_ms", '{"time_ms": 2000}') == [20]


def test_a_number_after_many_absent_ones_is_read_from_its_own_cell():
    log = lines(*['{"y": 0}'] * 20, *[f'{{"x": {number}}}' for number in range(10, 30)])
    assert in_both_lanes("trunc @x --format plain", log).out.split()[:2] == ["10", "11"]


def test_sizes_may_vary_unless_rows_meet(monkeypatch):
    texts = '{"p": [3, 4]}', '{"p": [3, 4]}', '{"p": [2, 3, 6]}'
    assert results("length @p", *texts) == [5, 5, 7]
    assert "line 3, column p" in refusal("length @p:diff", lines(*texts))
    log = lines('{"text": "%s"}' % ("a" * 100)) * 2000 + lines(*texts[:2])
    assert run("length @p:diff", log).out.endswith('"length": 0}\n')
    monkeypatch.setattr(limits, "LARGEST_CHUNK", limits.SAMPLE_BYTES)
    assert "taken to have 3 components" in run("length @p:diff", log).err


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("length @pos --replace --as whom", "no key 'whom'. Did you mean who?"),
        ("length @pos --replace --as pos", "doesn't fit the key 'pos'"),
        ("calc 'pos=(1,2,3)*length(@pos)' --replace", "it has 2 components"),
        ("calc pos=@pos --replace --format csv", "no other format"),
    ],
)
def test_replace_refuses_what_has_no_place(words, problem):
    assert problem in refusal(words, LOG)


def test_only_strings_follow_the_decimal_option():
    texts = '{"x": 1.200}', '{"x": "1.200"}', '{"x": "1,5"}'
    assert results("calc @x --decimal ,", *texts) == [1.2, 1200, 1.5]


def test_tables_and_lines_with_json_in_them_are_read_as_before():
    assert answer("length -", '{"x": 3, "y": 4}\n') == "5"
    assert answer("trunc @x", '{"x": "m"}\nx\n1.5\n') == '{"x": "m"}\nx,trunc\n1.5,1'
    assert answer("length @p --only", 'id;p\n1;{"x": 3, "y": 4}\n') == "length\n5"


@pytest.mark.parametrize("text", ['[{"x": 1}]', '[\n{"x": 1},\n{"x": 2}\n]', '{\n "x": 1\n}'])
def test_one_json_document_is_not_read_as_lines(text):
    assert answer("trunc @x --format plain", text).split()[0] == "1"


def test_a_live_pipe_is_answered_as_it_comes():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["gmcalc", "trunc", "@x"], bufsize=0, **pipes) as process:
        for line, result in (b'{"y": 1}\n', None), (b'{"x": 2.5}\n', 2):
            process.stdin.write(line)
            assert json.loads(process.stdout.readline())["trunc"] == result
    assert process.returncode == 0


def test_the_column_lane_parses_few_lines_and_agrees_with_the_json_module():
    draw = random.Random(1)
    rows = [
        {"say": draw.choice(["", 'a, "b"', "é\\"]), "p": [draw.gauss(0, 1e3), draw.randrange(9)]}
        for _ in range(2000)
    ]
    with mock.patch.object(parsing, "_parsed", wraps=parsing._parsed) as parsed:
        done = run("length @p --format csv --full", lines(*map(json.dumps, rows)) * 5, 32_000)
    assert parsed.call_count < len(rows)
    lengths = [float(row["length"]) for row in csv.DictReader(io.StringIO(done.out))]
    assert lengths == pytest.approx([math.hypot(*row["p"]) for row in rows] * 5, rel=1e-15)


ODD_SCALARS = [
    *["null", "true", "NaN", "-Infinity", "-0", "1e999", "1E-3", "01", "1.", "+1", "[]", "{}"],
    *["1700000000000000001", "0.12345678901234567890", '""', '"NA"', '"null"', '" 2 "', '"!"'],
    *['"1,5"', '"1,234.5"', '"100,200,300"', '"1 200"', '"50%"', '"0:01.5"', '"#f80"', '"(1, 2)"'],
    *['"1,5f"', '"a\\"b"', '"\\ud800"', '"\\u0031"', '"é"', '"\\x"', '"x\\":[1,"', '"\udcff"'],
]
CALLS = [
    "length @p",
    "calc a=@p*2;b=@{o.n}+@n",
    "calc @p:diff --by k",
    "calc s=prev(s,0)/2+@n",
    "calc cumsum(@p)",
    "calc @n:diff --by k,o.n --json",
    "calc @n --by k --summary count,max",
    "calc @p --summary sum",
    "calc @n --where '@k == \"a\"'",
    "calc p=@p*2;n=1/@n --replace --default 0",
    "normalize @p --format csv",
    "trunc @n --decimal , --only",
    "quat @p -p 6",
    "rgb @p",
    "time @n",
]


def random_log(draw):
    oddness = draw.choice([0, 0.03, 0.3])

    def scalar(*usual):
        if draw.random() < oddness:
            return draw.choice(ODD_SCALARS)
        return draw.choice(usual or [f"{draw.uniform(-9, 99):.{draw.randrange(4)}f}"])

    vectors = [
        *['"p": [%s, %s]', '"p":[%s,%s,%s]', '"p": {"y": %s, "x": %s}', '"p_x": %s, "p_y": %s'],
        *['"p": { "r":%s , "g":%s , "b":%s }', '"p": %s', '"p": "(%s, %s)"', '"é,": [[], %s, {}]'],
    ]
    members = ['"n": %s', '"o": {"n": %s, "e": []}', '"k": KEY', '"P": 1']
    forms = []
    for _ in range(draw.randrange(1, 5)):
        chosen = [draw.choice(vectors), *draw.sample(members, draw.randrange(2, 5))]
        chosen += draw.sample(chosen, draw.random() < oddness)
        draw.shuffle(chosen)
        forms.append("{" + draw.choice([",", ", "]).join(chosen) + draw.choice(["}", " } "]))
    log = '{"p": [1, 2], "n": 1, "k": "a", "o": {"n": 1}}\n'
    for form in draw.choices(forms, k=40):
        line = form % tuple(scalar() for _ in range(form.count("%s")))
        line = line.replace("KEY", scalar('"a"', '"b, c"', "7"))
        if draw.random() < oddness / 2:
            line = draw.choice(["", "{}", "# note", line[: draw.randrange(len(line))]])
        log += line + draw.choice(["\n", "\n", "\r\n"])
    return log.encode(errors="surrogateescape")


@pytest.mark.parametrize("call", CALLS)
def test_both_lanes_agree_on_random_lines(call):
    draw = random.Random(call)
    for _ in range(8):
        policy = draw.choice(["keep", "keep", "skip", "stop"])
        done = in_both_lanes(f"{call} --on-error {policy}", random_log(draw))
        assert "a fault in gmcalc" not in done.err


def test_joined_logs_may_each_have_a_byte_order_mark():
    log = '\ufeff{"x": 1.5}\n{"x": 2.5}\n'
    assert answer("trunc @x --summary sum", log * 3) == '{"trunc_sum": 9}'
    assert [row["trunc"] for row in json.loads(answer("trunc @x --json", log * 3))] == [1, 2] * 3


def test_a_plot_tells_of_rows_that_it_cannot_draw():
    assert "changes its size" in run("clamp @a 0 9 --plot", '{"a": [1, 2]}\n{"a": 3}\n').err
