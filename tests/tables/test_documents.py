"""JSON documents: their rows are read as JSON Lines are, and every other byte is kept."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import answer, in_both_lanes, refusal, run

from gmcalc.core import limits

SPACES = st.sampled_from(["", " ", "\n", "\r\n", "\t", "\n    ", "\r\n\t\t", " \t ", "\r"])
TEXTS = st.text('ab"\\{}[],:\t\n é#', max_size=5).map(
    lambda text: json.dumps(text, ensure_ascii=False)
)
SCALARS = TEXTS | st.sampled_from(["1.10", "-0", "1E3", "true", "null", "12345678901234567890123"])
HERE = "\0"  # This stands for the value that is to change.


@st.composite
def bracketed(draw, brackets, items):
    inside = ",".join(draw(SPACES) + item + draw(SPACES) for item in items)
    return brackets[0] + (inside or draw(SPACES)) + brackets[1]


@st.composite
def objects(draw, members):
    pairs = [f'"{key}"{draw(SPACES)}:{draw(SPACES)}{value}' for key, value in members.items()]
    return draw(bracketed("{}", draw(st.permutations(pairs))))


VALUES = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=2).flatmap(lambda items: bracketed("[]", items))
        | st.dictionaries(st.sampled_from(["hp", "k"]), inner).flatmap(objects)
    ),
    max_leaves=4,
)


@st.composite
def documents(draw):
    """A document with HERE for each row's hp, and the options that find its rows."""
    others = st.dictionaries(st.sampled_from(["a", "b b", "é"]), VALUES, max_size=2)
    rows = [draw(objects(draw(others) | {"hp": HERE})) for _ in range(draw(st.integers(1, 4)))]
    text, path = draw(bracketed("[]", rows)), []
    for key in draw(st.sampled_from([[], ["foes"], ["foes", "level"]])):
        text, path = draw(objects(draw(others) | {key: text})), [key, *path]
    return draw(SPACES) + text + draw(SPACES), path


def filled(text, factor):
    numbers = iter(range(1, 9))
    return re.sub(HERE, lambda _: str(factor * next(numbers)), text)


@given(documents(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_replacing_changes_only_the_values_that_were_asked_for(document, encoding):
    text, path = document
    words = ["calc", "hp = @hp * 10", "--replace", *(["--rows", ".".join(path)] if path else [])]
    done = in_both_lanes(words, filled(text, 1).encode(encoding))
    assert done == (0, filled(text, 10).encode(encoding), "")


@given(documents())
def test_adding_a_key_only_inserts_it(document):
    text, path = document
    old = filled(text, 1)
    done = in_both_lanes(["calc", "new = @hp * 10", "--rows", ".".join(path) or "."], old)
    assert re.sub(r',\s*"new"\s*:\s*\d+', "", done.out) == old
    rows = json.loads(done.out)
    for key in path:
        rows = rows[key]
    assert [row["new"] for row in rows] == [10 * row["hp"] for row in rows]


@pytest.mark.parametrize(
    "layout", [{"indent": 2}, {"indent": "\t"}, {}, {"separators": (",", ":")}]
)
def test_a_new_key_is_laid_out_as_the_others_are(layout):
    def document(*rows):
        return json.dumps({"version": 1, "foes": list(rows)}, **layout)

    old = document({"hp": 2, "at": {"x": 1}}, {"hp": 1}, {"hp": 3})
    new = document({"hp": 3, "a": 6, "b": True}, {"hp": 2, "at": {"x": 1}, "a": 4, "b": True})
    assert answer("calc 'a = @hp * 2; b = a > 2' --where b --sort a:desc", old) == new


@pytest.mark.parametrize(
    ("words", "document", "expected"),
    [
        ("x=@a*2", '{"foes": [{"a": 1}], "a": 5}', '{"foes": [{"a": 1}], "a": 5, "x": 10}'),
        ("x=@a*2", '{"foes": [{"a": 1}], "none": []}', '{"foes": [{"a": 1, "x": 2}], "none": []}'),
        ("x=@a*2", '{\n "a": 1\n}', '{\n "a": 1,\n "x": 2\n}'),
        ("x=@a*2", '{"foes": [\n{"a": 1}]}', '{"foes": [\n{"a": 1, "x": 2}]}'),
        ("x=@a*2", "[ ]", "[ ]"),
        ("x=@a*2 --where 'x > 9'", '[\n {"a": 1}\n]', "[\n]"),
        ("x=@a*2 --sort x:desc", '[null,{"a":1},{"a":2}]', '[null,{"a":2,"x":4},{"a":1,"x":2}]'),
        ("x=@a*k k=1..2", '[{"a": 3}]', '[{"a": 3, "k": 1, "x": 3},{"a": 3, "k": 2, "x": 6}]'),
        ("x=@a --fill 7", '[{"a":1},{"b":1}]', '[{"a":1,"x":1},{"b":1,"x":7}]'),
        ("x=@a --fill a=down --format plain", '[{"a":1},{"a":null},{}]', "1\n1\n1"),
        ("'x=@a/sum(@a)' --format jsonl", '[{\n  "a": 2\n}]', '{ "a": 2, "x": 1 }'),
        ("'x=sum(@a)' --by k", '[{"a":1,"k":"é"},{"a":2,"k":"é"}]', '[\n{"k": "é", "x": 3}\n]'),
        ("p=@p*1.5 --replace", '[{"p":"(1, 2)"},{"p":[1,2]}]', '[{"p":"(1.5, 3)"},{"p":[1.5,3]}]'),
    ],
)
def test_documents(words, document, expected):
    assert answer(f"calc {words}", document) == expected


@pytest.mark.parametrize(
    ("words", "document", "message"),
    [
        ("", '[{"a": 1},\n{"a": 2},\n]', "line 3: the document is not valid JSON"),
        ("", '[\r\n// foes\r\n{"a": 1}]', "line 2: the document is not valid JSON"),
        ("", '{"foes": [\n{"a": 1}\n{"a": 2}]}', "line 3: the document is not valid JSON"),
        ("", '{\n"foes": [{"a": 1}]\n} x', "line 3"),
        ("", '[{"a": 1},\n{"a": 2}', "line 2: the document ends too soon"),
        ("", '[\n{"a": 1},\n{\n"a": "many"}]', "line 3, column a"),
        ("", '[{"a": 1}, {"a": "many"}]', "line 1, item 2, column a"),
        ("", '{"x": [{"a": 1}], "y y": [{"a": 1}]}', "--rows x or --rows 'y y'"),
        ("--rows z", '{"x": [{"a": 1}]}', "say --rows x"),
        ("", '{\n"x": [{"a": 1}], "x": [{"a": 2}]}', "more than once"),
        ("", '[{"b": ' + "[" * 5000 + "]" * 5000 + "}]", "nested too deeply"),
        ("--fill a=down --sort a", '[{"a": 2}, {}]', "--only"),
        ("--where '@a > 5'", '{\n"a": 1}', "one object"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_document_is_left_alone(words, document, message, folder):
    (folder / "d.json").write_bytes(document.encode())
    output = "other.json" if "--where" in words else "d.json"
    assert message in refusal(f"calc x=@a -i d.json -o {output} {words}")
    assert (folder / "d.json").read_bytes() == document.encode()
    assert run(f"calc x=@a -i d.json {words}").out == ""


def test_a_document_is_sorted_in_place(folder):
    (folder / "d.json").write_bytes('[\r\n\t{"a": 2},\r\n\t{"a": 1}\r\n]'.encode("utf-16"))
    answer("calc a=@a --replace --sort a -i d.json -o d.json")
    assert (folder / "d.json").read_bytes() == '[\r\n\t{"a": 1},\r\n\t{"a": 2}\r\n]'.encode(
        "utf-16"
    )


def test_only_a_document_has_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_DOCUMENT", 10**6)
    row = '{"a": 1, "b": "%s"}' % ("x" * 1000)
    assert "may be 1 MB" in run("calc @a", "[" + ",\n".join([row] * 1001) + "]").err
    assert run("calc 'sum(@a)' --format plain", f"{row}\n" * 1001).out == "1001\n"


def test_a_path_may_lead_through_an_array():
    text = '{"layers":[{"objects":[{"x":1}],"x":0},{"objects":[{"x":64}],"x":0}]}'
    done = run("calc x=@x*2 --replace --rows layers.1.objects", text)
    assert done.out == text.replace("64", "128")


def test_comments_and_dictionaries_are_named():
    assert (
        "line 1: the document is not valid JSON from '// hi'"
        in run("calc @a", '// hi\n[{"a":1}]').err
    )
    assert "in an array" in run("calc @hp", '{\n"imp": {"hp": 1},\n"orc": {"hp": 3}\n}').err


def test_a_change_of_colours_is_refused_before_any_row():
    assert ":prev" in refusal("calc 'rgb(@c:diff)' --on-error skip", '[{"c": 1}, {"c": 3}]')


def test_the_first_item_may_stand_on_the_first_line():
    document = '{"foes":[{"hp":3},\n{"hp":4},\n{"hp":5}\n]}\n'
    assert answer("calc 'sum(@hp)' --format plain", document) == "12"
