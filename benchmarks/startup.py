"""Single calls and small batches, where starting is all the work."""

import math
import shlex
import sys

from benchmarks import data
from benchmarks.timing import GMCALC, Program, printed, race
from gmcalc.language.catalogue import every_command

ROUNDS = 31
AIM = "aim for 3.5"
MINIMAL_TYPER = """import typer
app = typer.Typer()
@app.command()
def one(x: float): print(x)
@app.command()
def two(x: float): print(x)
app()"""


def python_alone():
    return Program([sys.executable, "-c", "pass"])


def _one_call(formula, rounds):
    words = [GMCALC, formula.name, *shlex.split(next(iter(formula.examples)))]
    race(pair := (Program(words), python_alone()), rounds)
    return pair


def single_calls(scores, _folder):
    rough = {formula: _one_call(formula, ROUNDS // 2) for formula in every_command()}
    for formula in sorted((each for each in rough if each.headline), key=lambda f: f.headline):
        pair = _one_call(formula, 4 * ROUNDS)
        scores.time_ratio(f"one `{formula.name}`", *pair, "`python -c pass`", AIM)
    # The highest of so many rough figures is too high, so the likeliest are timed afresh.
    suspects = sorted(rough, key=lambda formula: Program.over(*rough[formula]))[-10:]
    calls = {formula: _one_call(formula, 4 * ROUNDS) for formula in suspects}
    slowest = max(calls, key=lambda formula: Program.over(*calls[formula]))
    work = f"the slowest of all {len(rough)}, `{slowest.name}`"
    scores.time_ratio(work, *calls[slowest], "`python -c pass`", AIM)

    formula = "(5-0)*(200-100)/(10-0)+100"
    ours = Program([GMCALC, "remap", "5", "0", "10", "100", "200"])
    peers = {
        "qalc": Program(["qalc", "-t", formula]),
        "mawk": Program(["mawk", f"BEGIN {{ print {formula} }}"]),
        "bc": Program(["sh", "-c", f"echo '{formula}' | bc -l"], requires="bc"),
    }
    slowest_call = Program(calls[slowest][0].words)
    qalc = Program(["qalc", "-t", "2+2"])
    race([ours, slowest_call, qalc, *peers.values()], ROUNDS)
    for name, peer in peers.items():
        if peer.path and not math.isclose(float(printed(peer.words)), float(printed(ours.words))):
            sys.exit(f"{name} disagrees with gmcalc")
        scores.time_ratio("one `remap`", ours, peer, name)
    for name, call in ("remap", ours), (slowest.name, slowest_call):
        scores.time_ratio(f"one `{name}`", call, qalc, "`qalc -t 2+2`", "≥ 1")


def at_terminal(scores, _folder):
    ours = Program([GMCALC, "intercept", "0,0", "5", "0,8", "3,0"], at_terminal=True)
    typer = Program([sys.executable, "-c", MINIMAL_TYPER, "one", "5"], at_terminal=True)
    rich = Program([sys.executable, "-c", "import rich.console, rich.table, rich.panel"])
    qalc = Program(["qalc", "-t", "8 / sqrt(5^2 - 3^2)"], at_terminal=True)
    race([ours, typer, rich, qalc], ROUNDS)
    scores.time_ratio("one `intercept` at a terminal", ours, rich, "importing rich", "≤ 1.5")
    scores.time_ratio("one `intercept` at a terminal", ours, qalc, "qalc")
    scores.time_ratio("one `intercept` at a terminal", ours, typer, "a minimal Typer app")


def small_batches(scores, folder):
    table = data.write(folder / "small.csv", data.HEADER, data.telemetry(), 100)
    quartics = data.write(folder / "small-quartics.csv", list("abcde"), data.quartics(), 100)
    for call, path in [
        ("distance @pos @vel", table),
        ("intercept 0,0,0 30 @pos @vel", table),
        ("solve @a @b @c @d @e", quartics),
        ("slerp @pos @vel @time", table),  # rotations have the most arithmetic
    ]:
        race(pair := (Program([GMCALC, *call.split()], stdin=path), python_alone()), ROUNDS)
        scores.time_ratio(f"`{call.split()[0]}`, 100 rows", *pair, "`python -c pass`")


def baking(scores, folder):
    lines = ["HEIGHT = 3.5"]
    jobs = ["remap {} 0 60 0 @HEIGHT", "fall 9.81 {}", "calc @HEIGHT*{}/2", "lerp 0 @HEIGHT {}/50"]
    lines += [f"C{n} = {jobs[n % len(jobs)].format(n)}" for n in range(1, 50)]
    (sheet := folder / "tuning.gm").write_text("\n".join(lines) + "\n")
    loop = "".join(f"mawk 'BEGIN {{ print 3.5 * {n} / 60 }}'\n" for n in range(50))
    pair = Program([GMCALC, "bake", str(sheet)]), Program(["sh", "-c", loop], requires="mawk")
    race(pair, ROUNDS)
    scores.time_ratio("`bake`, 50 constants", *pair, "50 calls of mawk")
