"""`--want` runs a formula backwards."""

import json
import random
import re
import shlex

import mpmath
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from running import answer, in_both_lanes, refusal, run

from gmcalc.cli.tools import subcommand_named
from gmcalc.cli.words import request_of
from gmcalc.language.catalogue import every_command
from gmcalc.types.numerals import is_number


def places_of_numbers(formula):
    """Yield each number in each example, with the call that has `{}` in its place."""
    for example in formula.examples:
        words = shlex.split(re.sub(r" -f \S+", "", example))
        operands = request_of(subcommand_named(formula.name), words).operands
        for index, word in enumerate(operands):
            parts = word.split(",")
            for place, part in enumerate(parts):
                if is_number(part) and part.lstrip("-").replace(".", "").isdigit():
                    hole = ",".join([*parts[:place], "{}", *parts[place + 1 :]])
                    yield [formula.name, *words[:index], hole, *words[index + 1 :]], float(part)


PLACES = [
    place
    for formula in every_command()
    if not formula.is_random and not getattr(formula, "colour_form", None)
    for place in places_of_numbers(formula)
]


def filled(call, text):
    return [word.replace("{}", text) for word in call]


def numbers_of(call):
    """Return each number of the result, by the name that `--want` uses for it."""
    done = run([*call, "--json", "--full"])
    numbers = {}
    for name, value in (json.loads(done.out) if done.status == 0 else {}).items():
        if isinstance(value, list) and name not in ("roots", "multiplicities"):
            numbers |= {f"{name}.{axis}": part for axis, part in zip("xyzw", value, strict=False)}
        elif type(value) in (int, float):
            numbers[name] = value
    return numbers


def backwards(call, centre, draw):
    """Return what is wrong with the input found for the call's result, or None without one."""
    x = centre + draw.uniform(-0.4, 0.4) * max(abs(centre), 1)
    if not (results := numbers_of(filled(call, repr(x)))):
        return None
    name, goal = draw.choice(sorted(results.items()))
    ends = draw.sample([x - 10 ** draw.uniform(-1, 2), x + 10 ** draw.uniform(-1, 2)], 2)
    seek = [*filled(call, "{!r}..{!r}".format(*ends)), "--want", f"{name}=@goal"]
    for chunk_rows in None, 100:
        done = run([*seek, "--full", "--format", "plain"], f"goal\n{goal!r}\n", chunk_rows)
        if not done.out.strip():
            return f"{shlex.join(seek)} missed {x!r} for {goal!r}: {done.err}"
        reached = numbers_of(filled(call, done.out.strip())).get(name)
        is_same_way = reached is not None and abs(abs(reached - goal) - 360) < 1e-9
        if reached != pytest.approx(goal, rel=1e-7, abs=1e-7) and not is_same_way:
            return f"{shlex.join(seek)} gave {done.out!r}, which reaches {reached}, not {goal!r}"
    return ""


@given(st.integers(0, 2**32))
def test_a_result_leads_back_to_an_input_that_gives_it(seed):
    draw = random.Random(seed)
    fault = backwards(*draw.choice(PLACES), draw)
    assume(fault is not None)
    assert fault == ""


@pytest.mark.parametrize(
    ("expression", "span", "goal", "exact"),
    [
        ("100*x^49", "1..2", "1e6", mpmath.root(10_000, 49)),
        ("x*exp(x)", "-0.5..1e3", "5", mpmath.lambertw(5)),
        ("ln(x)", "-5..1e9", "-20", mpmath.exp(-20)),
        ("x^3 - 2*x", "1..1e12", "5", mpmath.findroot(lambda x: x**3 - 2 * x - 5, 2)),
    ],
)
def test_a_crossing_is_right_to_twelve_digits(expression, span, goal, exact):
    found = float(answer(["calc", expression, f"x={span}", "--want", goal, "--full"]))
    assert found == pytest.approx(float(exact), rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("call", "found"),
    [
        ("clamp -5..5 0 1 --want 1", "1"),
        ("clamp 5..-5 0 1 --want 0", "0"),
        ("clamp -5..5 0 1 --want 0", "-5"),
        ("calc floor(x) x=0..10 --want 3", "3"),
        ("ease quint-out 0..1 --want 1", "1"),
        ("calc x^2 x=-3..3 --want 0", "0"),
        ("calc (x-1.3)^2 x=-3..3 --want 0", "1.3"),
        ("calc x*1e9 x=0..1e6 --want 1e-3", "1e-12"),
        ("calc sqrt(x-2.5) x=0..9 --want 0", "2.5"),
        ("angle 0,0 1,-1..1 --want 0", "0"),
        ("angle 0,0 1,-1..1 --want 315", "-1"),
        ("angle 0,78..-31 0,10 --angles fusion --want 270 -p 6", "10.000000"),
        ("calc sin(x) x=0..1 --want 0.5 --rad -p 6", "0.523599"),
        ("lob 0,0 2.4,0 1..50 --gravity 10 --want velocity.y=3", "5"),
        ("lob 0,0 2.4,0 5 --gravity 1..20 --want time=0.6", "10"),
    ],
)
def test_plateaus_touches_edges_and_directions(call, found):
    assert answer(call) == found


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ("calc floor(x) x=0..10 --want 3.5", "between 0 and 10, but skips 3.5"),
        ("calc tan(x) x=45..135 --want 0", "skips 0"),
        ("calc fract(x) x=0..2 --want 1", "never reaches 1"),
        ("wrap 0..10 0 3 --want 3", "never reaches 3"),
        ("calc sqrt(x) x=-9..-1 --want 1", "nothing that was tried"),
    ],
)
def test_a_jump_a_pole_or_an_open_end_is_no_answer(call, reason):
    done = run(call)
    assert (done.status, done.out) == (1, "")
    assert reason in done.err


def test_other_answers_are_named():
    done = run("calc sin(x) x=720..0 --want 0.5")
    assert done.out == "510\n"
    assert "390, 150 and 30 too" in done.err


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("calc x&3 x=0..10 --want 2", "must be whole"),
        ("remap 0..10 0 10 0 100 --int --want 33", "must be whole"),
        ("odds 0.1 20 --at-least 1..10 --want 0.5", "must be whole"),
        ("random 0..1 5 --want 3", "only with a seed"),
        ("fall 10 2 --want 3", "needs an unknown"),
        ("jump 2 1..2 --want 3", "say which field"),
        ("jump 2 1..2 --want gravty=3", "Did you mean gravity"),
        ("lob 0,0 9,0 1..50 --want velocity=3", "velocity.x or velocity.y"),
        ("calc cumsum(x) x=0..9 --want 3", "prev or cumsum"),
    ],
)
def test_refusals(call, cause):
    assert cause in refusal(call)


def test_each_row_has_its_own_search():
    table = "g,drop\n10,5\n2,9\n,4\n10,1e9\n"
    done = in_both_lanes("fall @g 0..10 --want @drop", table)
    assert done.out == "g,drop,time\n10,5,1\n2,9,3\n,4,\n10,1e9,\n"
    assert "line 4, column g: a value is missing" in done.err


def test_the_fields_at_the_answer_are_there():
    shown = json.loads(answer("remap 0..10 0 10 0 100 --want 25 --json"))
    assert shown == {"input_value": 2.5, "value": 25}


def test_the_unknown_may_be_a_channel():
    assert answer("rgb 0..120,1,1 --from hsv --want float.g=0.5") == "30"
    assert answer("rgb 0..1,0,0 --want hsv.v=0.5") == "0.5"
    assert "must be whole" in refusal("rgb 0..255,0,0 --want hsv.v=0.5")


def test_of_hsv_only_the_hue_goes_round():
    assert answer("mix '#f00' '#ff0' 0..1 --want hsv.h=390") == "0.5"
    assert run("mix '#000' '#fff' 0..1 --want hsv.v=360.5").status == 1


NEAR_A_SINGULARITY = {
    "9.81/k*(2-(1-exp(-2*k))/k)": lambda k: 9.81 / k * (2 - (1 - mpmath.exp(-2 * k)) / k),
    "500*k/(1-(1+k)^-10)": lambda k: 500 * k / (1 - (1 + k) ** -10),
    "((1+k)^12-1)/k": lambda k: ((1 + k) ** 12 - 1) / k,
    "(exp(k)-1-k)/k^2": lambda k: (mpmath.exp(k) - 1 - k) / k**2,
    "ln(1+k)/k": lambda k: mpmath.log(1 + k) / k,
    "(sqrt(1+k)-1)/k": lambda k: (mpmath.sqrt(1 + k) - 1) / k,
}


@pytest.mark.parametrize(("formula", "exact"), NEAR_A_SINGULARITY.items())
@pytest.mark.parametrize("lane", [None, 100])
def test_rounding_noise_beside_a_singularity_is_no_answer(formula, exact, lane):
    with mpmath.workdps(100):
        limit, half = exact(mpmath.mpf(10) ** -30), exact(mpmath.mpf(0.5))
        roots = [0.01, 0.4, 1.7]
        reachable = [float(exact(mpmath.mpf(root))) for root in roots]
        beyond = [float(limit + (limit - half) * share) for share in (1e-4, 0.003, 0.02, 0.3)]
    table = "goal\n" + "".join(f"{goal!r}\n" for goal in [*reachable, *beyond])
    done = run(["calc", formula, "k=0..2", "--want=@goal", "--format=plain"], table, lane)
    found = done.out.splitlines()
    assert (done.status, done.err, found[len(roots) :]) == (0, "", [""] * len(beyond))
    assert list(map(float, found[: len(roots)])) == pytest.approx(roots, rel=1e-8)


@pytest.mark.parametrize(
    ("call", "root"),
    [
        ("exp(x)-1 x=0..5 --want 0", 0),
        ("x*x-4 x=2..5 --want 0", 2),
        ("sqrt(x*x-4) x=0..5 --want 0", 2),
        ("floor(x*10) x=0..1 --want 3", 0.3),
        ("max(0,1-x*0.1) x=0..50 --want 0", 10),
        ("1/(x*x-1) x=1..2 --want 1e9", 1.0000000005),
        ("(x^10-1)/(x-1) x=1..2 --want 1023", 2),
    ],
)
def test_an_answer_that_only_looks_like_noise(call, root):
    assert float(answer(f"calc {call}")) == pytest.approx(root, rel=1e-12)


def test_a_goal_beside_a_summary_names_its_field():
    call = "calc 100*L^k L=2,10:each k=0..9 --summary max"
    assert "--want value=400" in refusal(f"{call} --want 400")
    assert answer(f"{call} --want value=400") == "2"
    assert answer("fall 10 0..9 --want @d --summary max", "d\n5\n20\n") == "time_max\n2"


def test_a_difference_that_cancels_to_0_beside_a_singularity_is_no_root():
    assert run("calc (1-exp(-k^2))/k^2 k=0..5 --want 0").status == 1
    found = answer("calc (1-cos(x))/x^2 x=0..7 --want 0 --rad")
    assert float(found) == pytest.approx(2 * mpmath.pi, rel=1e-7)
