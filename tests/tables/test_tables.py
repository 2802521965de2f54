"""Tables as people save them. Every helper here runs both lanes."""

import json
from unittest import mock

import pytest
from running import answer, in_both_lanes, refusal, rows_calculated_singly, run

from gmcalc.core import limits
from gmcalc.output.files import Destination
from gmcalc.tables.cells import CellReader

RESULTS = '{"value": 5}\n{"value": 2.5}'
SAVED = {
    "semicolons": "n;x;y\na;3;4\nb;1,5;2\n",
    "semicolons with points": "n;x;y\na;3;4\nb;1.5;2\n",
    "tabs with commas": "n\tx\ty\na\t3\t4\nb\t1,5\t2\n",
    "pipes": "n|x|y\na,z|3|4\nb|1.5|2\n",
    "Excel's sep line": "sep=;\r\nn,m;x;y\r\na;3;4\r\nb;1,5;2\r\n",
    "CR": "x,y\r3,4\r1.5,2\r",
    "doubled CR": "x,y\r\r\n3,4\r\r\n1.5,2\r\r\n",
    "no last line end": "x,y\n3,4\n1.5,2",
    "spaces": ' X ,  y\n 3 , "4" \n1.5 ,2\n',
    "all quoted": '"x","y"\n"3","4"\n"",""\n"1.5","2"\n',
    "titles": 'Wave 3, "hard\n\n,,\n# made by the build\nx,y\n3,4\n,\n1.5,2\n\n',
    "a comment that names the columns": "# x,y\nx,y\n3,4\n1.5,2\n",
    "commas in the names": "size (w,h,d);x;y\n1;3;4\n2;1,5;2\n",
    "trailing separators": "x,y\n3,4,,\n1.5,2, \n",
    "stray quotes": 'n,x,y\n5" nail,3,4\n6" nail,1.5,2\n',
    "a quoted line break in the header": '"a\nb",x,y\n1,3,4\n2,1.5,2\n',
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("table", SAVED.values(), ids=SAVED)
def test_the_same_results_as_a_clean_file(table, encoding):
    assert answer("distance 0,0 @x,@y --only --format jsonl", table.encode(encoding)) == RESULTS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"])
def test_bytes_are_kept_and_results_join_them(encoding):
    mark = "\ufeff" * encoding.startswith("utf-16")
    table = mark + 'Titel €\r\nNäme;Größe\r\n"Jä;ger";007\r\n\r\nß\r\n'
    expected = mark + 'Titel €\r\nNäme;Größe;text_left\r\n"Jä;ger";007;"Jä;"\r\n\r\nß;;ß\r\n'
    assert in_both_lanes("text-left @näme 3", table.encode(encoding)).data == expected.encode(
        encoding
    )


@pytest.mark.parametrize(
    "header",
    ["pos_x,pos_y", "pos.x,pos.y", "posX,posY", "Pos X,Pos Y", "x_pos,y_pos", "pos_x,pos_y,pos"],
)
def test_spellings_of_a_vectors_columns(header):
    assert answer("length @pos --format plain", f"{header}\n3,4\n") == "5"


def test_other_compound_columns():
    assert (
        answer("rgb @tint -f hex --only", "tint_r,tint_g,tint_b\n255,128,0\n1.0,0.5,0\n")
        == "rgb_hex\n#ff8000\n#ff8000"
    )
    table = "rot_pitch,rot_yaw,rot_roll\n-10,20,-30\n"
    assert answer("convert-rotation @rot unreal unity -f euler --format plain", table) == "10,20,30"
    assert "@x,@y" in refusal("angle 0,0 @p", "p_x,p_y,p_z\n1,2,3\n")


def test_exact_names_beat_loose_ones():
    assert answer("trunc @{3} --format plain", "a,3,b\n1,2,4\n") == "2"
    assert answer("trunc @2020 --format plain", "a,2020\n1,2\n") == "2"
    assert answer("trunc @HP --format plain", "hp,HP\n1,2\n") == "2"
    assert "@{hp} or @{HP}" in refusal("trunc @Hp", "hp,HP\n1,2\n")


@pytest.mark.parametrize(
    ("call", "table", "printed"),
    [
        ("length @1,@2", "3,4\n6,8\n", "3,4,5\n6,8,10"),
        ("length @1,@2", "Title\n\na,b\n3,4\n", "Title\n\na,b,length\n3,4,5"),
        ("trunc @2", "t,hp,on\n0.5,10,1|4\n", "t,hp,on,trunc\n0.5,10,1|4,10"),
        ("trunc @2", '0.5,10,"1;4;5"\n', '0.5,10,"1;4;5",10'),
        ("trunc @1", "Title;;\nx;y;z\n1,5;2;3\n", "Title;;\nx;y;z;trunc\n1,5;2;3;1"),
        ("trunc @1", "Wave 3, hard\nx;y\n1,5;2\n", "Wave 3, hard\nx;y;trunc\n1,5;2;1"),
        ("angle-diff", "# 3 runs\nfrom,to\n5,10\n", "# 3 runs\nfrom,to,angle_diff\n5,10,5"),
        ("angle-diff", "=== log\nfrom,to\n5,10\n", "=== log\nfrom,to,angle_diff\n5,10,5"),
        ("to-grid @p 32 --format plain", "p\n640 360\n320 240\n64 32\n", "20,11\n10,7\n2,1"),
        ("trunc @p --format plain", "p\n640 360\n950\n", "640360\n950"),
        ("trunc @p --format plain --decimal .", "p\n640 360\n", "640360"),
        ("length @1,@2", "# a note\n1,5;2\n", "# a note\n1,5;2;2,5"),
        ("text-left @1 1 --no-header", "ab\ncd\n", "ab,a\ncd,c"),
        ("length @x,@y --delimiter :", "x:y\n3:4\n", "x:y:length\n3:4:5"),
        ("trunc @x", "x,y\n", "x,y,trunc"),
        ("normalize @x:diff,1 --format make --default 0", "x\n1\n", "NORMALIZE := 0 0"),
        (
            "normalize @v",
            'v,n\n,a\n"3,4",b\n'.replace(",a", '"0,0",a'),
            'v,n,normalize_x,normalize_y\n"0,0",a,,\n"3,4",b,0.6,0.8',
        ),
        ("normalize @x,0 --default 0,1", "x\n0\n", "x,normalize_x,normalize_y\n0,0,1"),
        ("solve @a 0 -4", "a\n1\n-1\n", "a,solve_1,solve_2\n1,-2,2\n-1,,"),
        ("max", "value_1,value_2,value_3\n1,5,2\n", "value_1,value_2,value_3,max\n1,5,2,5"),
        ("distance", "a_x,a_y,b_x,b_y\n0,0,3,4\n", "a_x,a_y,b_x,b_y,distance\n0,0,3,4,5"),
        ("ease @curve 0.5", "curve\nlinear\nquad-in\n", "curve,ease\nlinear,0.5\nquad-in,0.25"),
        ("jump 2 0.5 --fps @f -f velocity --as v", "f,V\n50,\n", "f,V,v_2\n50,,8.16"),
        ("nan-to-zero @x", "x,y\n,1\nNaN,2\n", "x,y,nan_to_zero\n,1,0\nNaN,2,0"),
        ("trunc @x", "x,y\n1,2,,\n", "x,y,trunc\n1,2,1,,"),
        (
            "trunc @x --format tsv",
            'sep=;\nx;n\n1;"a;b"\n;\n2;"c\td"\n',
            'x\tn\ttrunc\n1\ta;b\t1\n\t\n2\t"c\td"\t2',
        ),
        ("ratio @x 0 10 --format csv", "x;n\n2,5;a\n", 'x,n,ratio\n"2,5",a,"0,25"'),
        ("time @t", "t;n\n1:01,5;a\n", "t;n;time\n1:01,5;a;00:01:01,5"),
        ("length @v", "v;n\n(1,5, 2,0);a\n", "v;n;length\n(1,5, 2,0);a;2,5"),
        ("length @v", 'v\n"3,4"\n', 'v,length\n"3,4",5'),
        ("ratio @x 0 10 --decimal ,", "x\n2,5\n", "x;ratio\n2,5;0,25"),
    ],
)
def test_whole_outputs(call, table, printed):
    assert answer(call, table) == printed


@pytest.mark.parametrize(
    ("table", "numbers"),
    [
        ("x;n\n1.234,5;a\n1.200;b\n1 234,5;c\n1\u202f000;d\n", "1234.5 1200 1234.5 1000"),
        ('x\n"1,234.5"\n"1,234"\n"1,000,000"\n', "1234.5 1234 1000000"),
        ('x\n1.200\n"1,200"\n', "1.2 1200"),
        ("x;n\n1.200;a\n0.5;b\n", "1.2 0.5"),
        ("x;n\n1,200;a\n0,125;b\n12,5%;c\n1,5E-3;d\n", "1.2 0.125 0.125 0.0015"),
        ("x\tn\n1.200\ta\n", "1.2"),
        ("x;n\n1'234.5;a\n", "1234.5"),
    ],
)
def test_decimal_marks_and_digit_groups(table, numbers):
    assert answer("lerp @x 0 0 --format plain", table).split() == numbers.split()


@pytest.mark.parametrize(
    "table",
    [
        'x\n"1,234"\n',
        'x\n"1,5"\n',
        'x\n2.5\n"1,2"\n',
        "x;n\n1.200;a\n",
        "x\tn\n1,234\ta\n",
        "x;n\n1,5;a\n2.5;b\n",
        'x\n"100,200,300"\n',
        "x\n640 360\n",
        'x\n"1,00,000"\n"12,34,567"\n',
        'x\n"(1,234.50)"\n',
        "x;n\n" + "1;a\n" * 20_000 + "1.200;b\n",
        "x;n\n" + "0,5;a\n" * 20_000 + "2.5;b\n",
    ],
    ids=range(12),
)
def test_what_can_be_read_two_ways_is_refused(table):
    done = run("lerp @x 0 0", table, chunk_rows=5000)
    assert done.status == 2
    assert "--decimal , or --decimal ." in done.err
    assert done == run("lerp @x 0 0", table)


def test_json_rows():
    table = 'id,id,,"a ""b""",x\n007,"é\n",\x1b,\\,2\n1\n'
    done = in_both_lanes("trunc @x --json", table)
    assert json.loads(done.out) == [
        {"row": {"id": "007", "id_2": "é\n", "3": "\x1b", 'a "b"': "\\", "x": "2"}, "value": 2},
        {"row": {"id": "1", "id_2": "", "3": "", 'a "b"': "", "x": ""}, "value": None},
    ]
    assert json.loads(answer("trunc @x --json", "x\n")) == []
    assert not in_both_lanes("trunc @x --json", "x\n1\nbad\n").out.rstrip().endswith("]")


def test_history_across_chunks_missing_cells_and_groups():
    rows = [
        ("a", "1700000000.1"),
        ("b", "5"),
        ('"a"', "1700000000.2"),
        ("b", ""),
        ("b", "7"),
        (" a", "bad"),
        ("a", "1"),
        ("b", "7.5"),
    ]
    table = "who,t\n" + "".join(f"{who},{t}\n" for who, t in rows)
    done = in_both_lanes("lerp @t:diff 0 0 --by who --on-error keep --format plain", table)
    assert done.out.split("\n") == ["", "", "0.1", "", "", "", "", "0.5", ""]


def test_each_type_of_warning_is_given_once_with_its_first_line_and_a_count():
    table = 'n,v,max\n"two\nlines",1,5\na,,5\nb,1,0\nc,NA,5\nd,1,-1\ne,1,0\n'
    done = in_both_lanes("ratio @v 0 @max --only", table)
    first, second, third = done.err.splitlines()
    assert done.status == 0
    assert ("line 4, column v" in first, first.endswith("(2 rows)")) == (True, True)
    assert ("line 5" in second, "empty" in second, second.endswith("(2 rows)")) == (True,) * 3
    assert ("line 7" in third, "inverted" in third, third.endswith("(1 row)")) == (True,) * 3
    assert "line 4" in refusal("ratio @v 0 @max --strict", table)


def test_a_row_that_is_too_long_never_lends_its_cell_to_the_result():
    done = in_both_lanes("trunc @x --on-error keep", "x,y\n1,2,3\n4,5\n")
    assert done.out == "x,y,trunc\n1,2,,3\n4,5,4\n"


def test_line_numbers_stay_true_deep_into_a_file():
    table = "Title\nn,x\n" + '"a\r\nb",1\n\n' * 30_000 + "c,oops\n"
    done = run("trunc @x --only", table, chunk_rows=7000)
    assert "line 90003, column x" in done.err
    assert done.out == "trunc\n" + "1\n" * 30_000


def test_ordinary_oddities_stay_in_the_column_lane():
    rows = ['"a;b";1,5', "c;", "d;1.000,5", "e;oops", "", "f"] + ["g;2,25"] * 994
    table = "n;x\r\n" + "\r\n".join(rows * 5) + "\r\n"
    with rows_calculated_singly() as singly:
        done = run("trunc @x --on-error keep", table, chunk_rows=10_000)
    assert "5 bad rows" in done.err
    assert not singly


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\0", "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Excel"),
        ("x\n1\n".encode("utf-16-le"), "UTF-16"),
        ("x\n1\n".encode("utf-16")[:-1], "cut off"),
        (b'x,n\n1,"open\n2,b\n', "line 2: a quote"),
        (b"\n\n", "empty"),
        (b"x" + b",c" * 20_000 + b"\n1\n", "20,000"),
        (b"junk\n" * 50 + b"x\n1\n", "no column"),
    ],
    ids=range(8),
)
def test_input_that_is_no_table(data, cause):
    assert cause in refusal("trunc @x --on-error keep", data)


def test_long_rows_are_not_taken_for_a_broken_limit():
    assert "no column 'nope'" in run("trunc @nope", "x,n\n" + f"1,{'a' * 10**6}\n" * 20).err
    assert answer("trunc @x --format plain", f"x,n{'|' * 25_000}\n1,a\n") == "1"


def test_a_long_first_row_does_not_keep_the_rest_from_the_column_lane():
    table = f"x,n\n1,{'a' * 70_000}\n" + "2,b\n" * 50_000
    with (
        rows_calculated_singly() as singly,
        mock.patch.object(limits, "LARGEST_CHUNK", 80_000),
    ):
        done = run("trunc @x --only", table, chunk_rows=10_000, few_rows=limits.FEW_ROWS)
    assert done.out == "trunc\n1\n" + "2\n" * 50_000
    assert len(singly) < limits.FEW_ROWS


def test_a_result_name_is_in_the_tables_encoding():
    done = run("trunc @höhe --as Größe", "Höhe;y\n1;2\n".encode("cp1252"))
    assert done.data.decode("cp1252") == "Höhe;y;Größe\n1;2;1\n"


def test_the_limit_on_groups():
    with mock.patch.object(limits, "MOST_GROUPS", 3):
        assert "line 6" in refusal(
            "trunc @x:prev --by g", "g,x\n" + "".join(f"{g},1\n" for g in "abacd")
        )


@pytest.mark.parametrize(
    ("call", "table", "cause"),
    [
        ("ratio", "hp,min,max\n1,2,3\n", "gmcalc ratio @COLUMN @min @max"),
        ("lerp @p 0,0 @t", 'p,t\n"100,200",0.5\n', "may be a vector"),
        ("solve", "coefficient_0,coefficient_1,coefficient_2\n1,-3,2\n", "@coefficient_0"),
        ("min", "value_1,value_2,value_4\n5,6,1\n", "@value_4"),
        ("trunc 1..3 -i rows.csv", "1\n", "-i"),
        ("parity 9007199254740990..9007199254740995", "1\n", "2^53"),
        ("ratio", "1 2 x\n", "line 1"),
        ("distance", "1,5;2,5\n", "--decimal"),
        ("distance - -", "1,2\n", "2 words"),
        ("ratio @a - 1", "a\n1\n", "pipe one call into another"),
        ("distance 0,0 @p", "p_x,p_y,p_z\n1,2,3\n", "B (@p) has 3 components"),
        ("length @v", 'v\n"1,2"\n"3,4"\n"1,2,3"\n', "line 4"),
        ("quat @r:diff", "r\nidentity\n", ":prev"),
        ("trunc @x --no-header", "1\n", "@1"),
    ],
)
def test_refusals(call, table, cause):
    assert cause in refusal(call, table)


@pytest.mark.parametrize(
    ("cell", "printed"), [("+{}.25", "{}.25"), ("{}25%", "{}.25"), ("", '""'), ("{}.25\n", "{}.25")]
)
def test_signs_per_cents_and_gaps_are_read_in_bulk(cell, printed):
    numbers = range(1, 2001)
    table = "n,x\n" + "".join(f"a,{cell.format(n)}\n" for n in numbers)
    with (
        rows_calculated_singly() as singly,
        mock.patch.object(CellReader, "read", autospec=True, side_effect=CellReader.read) as read,
    ):
        done = run("calc @x --only", table, chunk_rows=10_000, few_rows=limits.FEW_ROWS)
    assert done.out.split() == ["calc", *map(printed.format, numbers)]
    assert len(singly) + read.call_count < 20


def test_short_rows_under_a_wide_header_come_in_small_chunks():
    table = ",".join(f"c{n}" for n in range(20_000)) + "\n" + "1.5\n" * 1000
    with mock.patch.object(Destination, "write", autospec=True) as write:
        assert run("trunc @c0", table, chunk_rows=limits.CHUNK_ROWS).status == 0
    written = [bytes(call.args[1]) for call in write.call_args_list]
    assert b"".join(written).splitlines()[1:] == [b"1.5" + b"," * 20_000 + b"1"] * 1000
    assert max(map(len, written)) < 2 * limits.MOST_CHUNK_CELLS


def test_a_cell_of_endless_numerals_is_a_bad_cell():
    assert "expected a number or a vector" in refusal("trunc @x", f"n;x\na;{'1,5x' * 200_000}\n")


@pytest.mark.parametrize("operand", ["b=1..2", "b=-"])
def test_a_part_with_no_answer_does_not_hide_a_misfit(operand):
    assert "no such component" in refusal(
        f"calc 'solve(1, 0, b)[1] + (b, b).z' {operand}", "1\n2\n"
    )


def test_an_empty_key_does_not_warn_in_a_row_that_is_left_out():
    table = "p,x\n" + ",1\n" * 8 + "a,5\n,7\n"
    done = in_both_lanes("calc @x --by p --where '@x > 1' --summary sum", table)
    assert done.out == "p,calc_sum\na,5\n,7\n"
    assert done.err.startswith("gmcalc: warning: line 11, column p: the cell for --by is empty")
    assert done.err.endswith("(1 row)\n")
