"""An engine's or a shader's own types must compile, and read back as the right values."""

import itertools
import re
import shlex

import pytest
from gdtoolkit.parser import parser as gdscript
from running import answer, needs, refusal, run, shell

WORKSHEET = """
FLAT = 1,2
SPAWN = 1,-2,3
WIDE = 1,2,3,4
CELL = to-grid -5,70 32
VOXEL = 1,2,3 --type int32
CORNERS = 1,2,3,4 --type int32
SMALL = 1,2 --type int8
THIRD = 1/3,0,0 --type double
LIGHT = 1,2,3 --type float
PATH = lerp 0,0 100,200 0..1:n=101
ROOTS = solve 1 -3 2
TURN = Quaternion(0, 0.6, 0, 0.8)
AIM = quat 10,20,30 -f euler -p 9
SAME_AIM = @AIM -p 9
TINT = #ff003380
BYTES = rgb ff0033 -f rgb
FLOATS = rgb ff0033 -f float
GLOW = rgb 0.5,0.25,1.0 --from linear -f linear
RAMP = mix ff0000 0000ff 0..1:n=2
NEAR_ENOUGH = approx 1 1
LEAST = calc -2^31 --type int32
FADE = lerp 0 255 0..1:n=256 --type uint8
"""


def bake(text, options):
    return answer(f"bake - {options}", text)


def write_baked(folder, name, options=""):
    (folder / "t.gm").write_text(WORKSHEET)
    assert answer(f"bake t.gm -o {name} {options}") == ""


def csharp_struct(name, element, fields):
    parameters = ", ".join(f"{element} {field}" for field in fields)
    members = "".join(f"public {element} {field};" for field in fields)
    body = "".join(f"this.{field} = {field};" for field in fields)
    return f"public struct {name} {{ {members} public {name}({parameters}) {{ {body} }} }}"


CSHARP_FLOATS = {
    "Vector2": "xy",
    "Vector3": "xyz",
    "Vector4": "xyzw",
    "Quaternion": "xyzw",
    "Color": "rgba",
}
CSHARP_ENGINES = {
    "unity": (
        "UnityEngine",
        [("Vector2Int", "int", "xy"), ("Vector3Int", "int", "xyz"), ("Color32", "byte", "rgba")],
        "Is<Vector2Int>(CELL).x == -1 && Is<Vector3Int>(VOXEL).z == 3 && CORNERS[3] == 4"
        " && Is<Color32>(BYTES).b == 51 && BYTES.a == 255",
    ),
    "godot": (
        "Godot",
        [("Vector2I", "int", "xy"), ("Vector3I", "int", "xyz"), ("Vector4I", "int", "xyzw")],
        "Is<Vector2I>(CELL).x == -1 && Is<Vector3I>(VOXEL).z == 3 && Is<Vector4I>(CORNERS).w == 4"
        " && Is<Color>(BYTES).b == 0.2f && BYTES.a == 1",
    ),
}


@needs("mcs", "mono")
@pytest.mark.parametrize("engine", CSHARP_ENGINES)
def test_csharp(folder, engine):
    namespace, own_types, own_checks = CSHARP_ENGINES[engine]
    types = [*own_types, *((name, "float", fields) for name, fields in CSHARP_FLOATS.items())]
    write_baked(folder, "Tuning.cs", f"--engine {engine}")
    (folder / "m.cs").write_text(f"""
        using {namespace};
        using static Tuning;
        namespace {namespace} {{ {"".join(csharp_struct(*each) for each in types)} }}
        class M {{
            static T Is<T>(T value) {{ return value; }}
            static int Main() {{
                return {own_checks} && Is<Vector2>(FLAT).y == 2 && Is<Vector3>(SPAWN).y == -2
                    && Is<Vector4>(WIDE).w == 4 && Is<sbyte[]>(SMALL)[1] == 2 && THIRD[0] == 1.0/3
                    && Is<Vector2[]>(PATH).Length == 101 && PATH[50].y == 100 && ROOTS[1] == 2
                    && Is<Quaternion>(TURN).w == 0.8f && Is<Vector3>(AIM).z == 30
                    && Is<Color>(TINT).b == 0.2f && TINT.a == 128 / 255f
                    && Is<Color>(FLOATS).b == 0.2f && Is<Vector3>(GLOW).y == 0.25f
                    && Is<Color[]>(RAMP)[1].b == 1 ? 0 : 1;
            }}
        }}
    """)
    assert shell("mcs -warnaserror m.cs Tuning.cs -out:m.exe && mono m.exe") == (0, b"", "")


def cpp_struct(name, element, fields):
    parameters = ", ".join(f"{element} In{field}" for field in fields)
    values = ", ".join(f"{field}(In{field})" for field in fields)
    return (
        f"struct {name} {{ {element} {', '.join(fields)}; {name}({parameters}) : {values} {{}} }};"
    )


UNREAL_TYPES = [
    ("FVector2D", "double", "XY"),
    ("FVector", "double", "XYZ"),
    ("FVector4", "double", "XYZW"),
    ("FVector3f", "float", "XYZ"),
    ("FIntPoint", "int", "XY"),
    ("FIntVector", "int", "XYZ"),
    ("FIntVector4", "int", "XYZW"),
    ("FQuat", "double", "XYZW"),
    ("FRotator", "double", ("Pitch", "Yaw", "Roll")),
    ("FColor", "unsigned char", "RGBA"),
    ("FLinearColor", "float", "RGBA"),
]


@needs("g++")
def test_unreal(folder):
    write_baked(folder, "t.h", "--engine unreal")
    (folder / "CoreMinimal.h").write_text("".join(cpp_struct(*each) for each in UNREAL_TYPES))
    (folder / "m.cpp").write_text("""
        #include "t.h"
        #include "t.h"
        template <class T> T Is(T value) { return value; }
        int main() {
            return !(Is<FVector2D>(FLAT).Y == 2 && Is<FVector>(SPAWN).Y == -2
                && Is<FVector4>(WIDE).W == 4 && Is<FIntPoint>(CELL).X == -1
                && Is<FIntVector>(VOXEL).Z == 3 && Is<FIntVector4>(CORNERS).W == 4
                && SMALL[1] == 2 && THIRD.X == 1.0/3 && Is<FVector3f>(LIGHT).Z == 3
                && PATH[50].Y == 100 && ROOTS[1] == 2 && Is<FQuat>(TURN).W == 0.8
                && AIM.Pitch == 10 && AIM.Yaw == 20 && SAME_AIM.Roll == 30
                && Is<FColor>(TINT).B == 51 && TINT.A == 128 && Is<FColor>(BYTES).B == 51
                && Is<FColor>(FLOATS).B == 51 && Is<FLinearColor>(GLOW).G == 0.25f && GLOW.A == 1
                && RAMP[1].B == 255);
        }
    """)
    assert shell("g++ -pedantic -Wall -Wextra -Wconversion -Werror m.cpp && ./a.out") == (
        0,
        b"",
        "",
    )


def test_gdscript(folder):
    write_baked(folder, "t.gd", "--engine godot")
    source = (folder / "t.gd").read_text()
    assert len(list(gdscript.parse(source).find_data("const_stmt"))) == WORKSHEET.count(" = ")
    assert "const CELL = Vector2i(-1, 2)\n" in source
    assert "const TURN = Quaternion(0.0, 0.6, 0.0, 0.8)\n" in source


@needs("godot3-server")
def test_godot_reads_vectors_and_colours(folder):
    names = ("SPAWN", "PATH", "TINT", "BYTES", "FLOATS", "RAMP")  # Godot 3 has only these.
    lines = [line for line in WORKSHEET.splitlines() if line.startswith(names)]
    constants = bake("\n".join(lines), "--engine godot --format gdscript")
    (folder / "m.gd").write_text(
        f"extends SceneTree\n{constants}\nfunc _init():\n"
        "    prints('read', SPAWN == Vector3(1, -2, 3), PATH[50].y, TINT.a8, TINT.to_html(false),\n"
        "        BYTES.to_html(false), FLOATS.to_html(false), RAMP[1] == Color.blue)\n"
        "    quit()\n"
    )
    done = shell("HOME=$PWD timeout 60 godot3-server -s m.gd")
    assert "read True 100 128 ff0033 ff0033 ff0033 True\n" in done.out


SHADER_CHECKS = (
    "SPAWN.y == -2.0 && WIDE.w == 4.0 && CELL.x == -1 && SMALL.y == 2 && PATH[50].y == 100.0"
    " && ROOTS[1] == 2.0 && TURN.w == 0.8 && TINT.b == 0.2 && BYTES.b == 51 && GLOW.g == 0.25"
    " && RAMP[1].b == 1.0 && NEAR_ENOUGH && LEAST + 1 == -2147483647 && FADE[255] == 255u"
    " && THIRD.x * 3.0 == 1.0"
)
SHADERS = {
    "t.hlsli": ("-D -e main", "{}\nint main() : SV_Target {{ return int({}) + 4320; }}"),
    "t.glsl": ("--aml", "#version 450\n{}\nout int n; void main() {{ n = int({}) + 4320; }}"),
}


@needs("glslangValidator")
@pytest.mark.parametrize("name", SHADERS)
def test_shaders(folder, name):
    write_baked(folder, name)
    options, source = SHADERS[name]

    def holds(condition):
        """The compiler works the sum out, and shows it in its listing."""
        (folder / "m.frag").write_text(source.format((folder / name).read_text() * 2, condition))
        done = shell(f"glslangValidator -V -H {options} m.frag")
        assert (done.status, "WARNING" in done.out) == (0, False)
        return "Constant 4321\n" in done.out

    assert holds(SHADER_CHECKS)
    assert not holds("SPAWN.y == 2.0")


@needs("glslangValidator")
def test_glsl_suits_opengl_es(folder):
    constants = bake(WORKSHEET.replace("--type double", ""), "--format glsl")
    (folder / "m.vert").write_text(f"#version 300 es\n{constants}\nvoid main() {{}}\n")
    assert shell("glslangValidator m.vert").status == 0


@pytest.mark.parametrize(
    ("line", "options", "printed"),
    [
        ("'#ff0000'", "--engine godot --format gdscript", 'const A = "#ff0000"'),
        ("#f00", "--engine unity --format gdscript", 'const A = "#f00"'),
        ("#f00 --engine godot", "--format gdscript", "const A = Color(1.0, 0.0, 0.0, 1.0)"),
        ("Color(1, 0.5, 0, 0.5)", "--format glsl", "const vec4 A = vec4(1.0, 0.5, 0.0, 0.5);"),
        ("FLinearColor(0.5,0,0)", "--engine unreal --format c", "FLinearColor(0.5f, 0.0f, 0.0f, 1"),
        ("FLinearColor(0.5,0,0)", "--engine godot --format gdscript", "Color(0.7353569830"),
        ("P=1 Y=2 R=3", "--engine unreal --format c", "FRotator(1.0, 2.0, 3.0)"),
        ("quat 0,pi/2,0 -f euler --rad", "--engine unreal --format c", "float A[3]"),
        ("calc 'quat((0,90,0)).euler' -p 0", "--engine unreal --format c", "FRotator(0.0, 90.0"),
        ("convert-rotation 1,2,3 unity unreal -f euler", "--engine unreal --format c", "FRotator"),
        (
            "convert-rotation 1,2,3 unreal unity -f euler",
            "--engine unreal --format c",
            "float A[3]",
        ),
        ("convert-rotation identity unity blender -f quaternion", "--format glsl", "0.0, 1.0);"),
        ("identity", "--engine blender --format glsl", "vec4(0.0, 0.0, 0.0, 1.0)"),
        ("Quaternion(1,0,0,0)", "--engine blender --format glsl", "vec4(0.0, 0.0, 0.0, 1.0)"),
        ("identity", "--engine blender --format gdscript", "[1.0, 0.0, 0.0, 0.0]"),
        ("normalize 0,0 --default 0", "--engine godot --format gdscript", "Vector2(0.0, 0.0)"),
        ("normalize 0,0 --default no", "--engine godot --format gdscript", 'const A = "no"'),
        ("normalize 3,4 -f x", "--engine godot --format gdscript", "const A = 0.6"),
    ],
)
def test_a_value_keeps_its_meaning(line, options, printed):
    assert printed in bake(f"A = {line}", options)


def test_a_line_that_names_a_value_has_its_type():
    text = "A = #00f\nB = @A\nC = @B\nD = '#00f'\nE = @D\n"
    lines = bake(text, "--engine godot --format gdscript").splitlines()
    assert (lines[2], lines[4]) == ("const C = Color(0.0, 0.0, 1.0, 1.0)", 'const E = "#00f"')
    assert bake("A = P=1 Y=2 R=3\nB = @A_YAW", "--engine unreal") == "A := 1 2 3\nB := 2"


def test_a_table_makes_an_array():
    printed = answer("normalize @v --as A --engine godot --format gdscript", "v_x,v_y\n3,4\n0,2\n")
    assert printed == "const A = [Vector2(0.6, 0.8), Vector2(0.0, 1.0)]"


def test_a_line_overrides_the_engine():
    text = "A = direction identity\nB = direction identity --engine godot\nC = direction identity"
    assert bake(text, "--engine unreal") == "A := 1 0 0\nB := 0 0 -1\nC := 1 0 0"


def test_a_file_has_the_types_of_one_engine():
    done = run("bake - --engine unity --format csharp", "A = 1,2 --engine godot\nB = 1,2")
    assert "line 1: this file has unity's types" in done.err
    assert done.out.startswith("using UnityEngine;\n\npublic")
    assert "float[] A" in done.out


@pytest.mark.parametrize(
    ("line", "options", "cause"),
    [
        ("'#ff0000'", "--format hlsl", "line 1: A is text, which hlsl can't hold"),
        ("parity 1..2", "--format glsl", "line 1: A is text, which glsl can't hold"),
        ("Color(2, 0, 0)", "--format glsl", "line 1: A can't be declared as a colour"),
        ("to-grid 3e9,0 1", "--engine godot --format gdscript", "does not fit int32"),
        ("#f00", "--engine unity -o Color.cs", "another name"),
    ],
)
def test_refusals(folder, line, options, cause):
    assert cause in refusal(f"bake - {options}", f"A = {line}")


@pytest.mark.parametrize(
    ("name", "language"), [("PASS", "hlsl"), ("GL_ES", "glsl"), ("__LINE__", "glsl")]
)
def test_a_reserved_name_is_changed(name, language):
    done = run(f"fall 1 2 --as {name} --format {language}")
    assert (f" {name}_ = " in done.out, "is taken" in done.err) == (True, True)


@needs("gcc")
def test_headers_of_one_name_do_not_hide_each_other(folder):
    (folder / "m.c").write_text(
        '#include "a/3d é.h"\n#include "b/3d é.h"\n#include "a/3d é.h"\n'
        "int main(void) { return A[0] + B[0] != 4; }\n"
    )
    script = (
        "mkdir a b; gmcalc trunc 1,2 --as A -o 'a/3d é.h'; gmcalc trunc 3,4 --as B -o 'b/3d é.h'"
    )
    assert shell(f"{script}; gcc -Wall -Werror m.c && ./a.out") == (0, b"", "")


@pytest.mark.parametrize(
    "target",
    [
        *["csharp --engine unity", "csharp --engine godot", "gdscript --engine godot"],
        *["c --engine unreal", "hlsl --engine unity", "glsl --engine unity"],
    ],
)
def test_every_declared_type_reads_back(target):
    engine, literals = target.partition(" ")[2], set()
    calls = [("calc v v={}", each) for each in ("1,2", "1,2,3", "1,2,3,4")]
    calls += [("quat {} -f euler", "10,20,30"), ("quat {}", "0,0,1,0")]
    calls += [("rgb {} -f hex", "255,128,0")] if "sl" not in target else []
    for (call, value), element in itertools.product(calls, ["float", "double", "int32", "uint32"]):
        declared = answer(f"{call.format(value)} --as A --format {target} --type {element}")
        if literal := re.search(r"= ((new )?\w+\(.*\));?$", declared, re.MULTILINE):
            literals.add(literal[1])
            read_back = answer(f"{call.format(shlex.quote(literal[1]))} {engine}")
            assert read_back == answer(f"{call.format(value)} {engine}"), literal[1]
    assert len(literals) >= 8


@pytest.mark.parametrize(
    ("name", "target", "is_taken"),
    [
        ("DELTA", "c --engine unreal", True),
        ("UE_PI", "c --engine unreal", True),
        ("THRESH_POINTS_ARE_NEAR", "c --engine unreal", True),
        ("DELTA", "c", False),
        ("DELTA", "make --engine unreal", False),
        ("HALF_PI", "hlsl --engine unity", True),
        ("HALF_PI", "csharp --engine unity", False),
    ],
)
def test_a_name_that_the_engine_defines(name, target, is_taken):
    done = run(f"bake - --format {target}", f"{name} = 0.5\n")
    assert (f"{name}_ " in done.out, f"{name}_" in done.err) == (is_taken, is_taken)
