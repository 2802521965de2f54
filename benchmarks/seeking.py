"""Goal seek: one call, and a table beside SciPy's root finder in a loop."""

import random
import sys

from benchmarks import data
from benchmarks.peers import check_agreement
from benchmarks.startup import ROUNDS, python_alone
from benchmarks.timing import GMCALC, Program, race

ROWS = 100_000
# It is given a range in which every speed reaches the target, since it can't cross a gap.
BRENTQ = """import csv, sys, gmcalc
from scipy.optimize import brentq
print("distance,angle,speed")
for row in csv.DictReader(open(sys.argv[1])):
    distance, angle = float(row["distance"]), float(row["angle"])
    miss = lambda speed: gmcalc.lob((0, 0), (distance, 0), speed).angle - angle
    speed = brentq(miss, (9.81 * distance) ** 0.5 * 1.001, 100)
    print(row["distance"], row["angle"], speed, sep=",")"""


def goal_seek(scores, folder):
    call = Program([GMCALC, "lob", "0,0", "30,0", "1..100", "--want", "angle=30"])
    race(pair := (call, python_alone()), 3 * ROUNDS)
    scores.time_ratio("one `lob --want`", *pair, "`python -c pass`")

    draw = random.Random(5)
    rows = [[f"{draw.uniform(5, 60):.3f}", f"{draw.uniform(5, 40):.2f}"] for _ in range(ROWS)]
    path = str(data.write(folder / "other.csv", ["distance", "angle"], rows, ROWS))
    words = ["lob", "0,0", "@distance,0", "1..100", "--want", "angle=@angle", "-i", path]
    ours = Program([GMCALC, *words], folder / "ours.out")
    theirs = Program([sys.executable, "-c", BRENTQ, path], folder / "brentq.out")
    race([ours], 3)
    race([theirs], 1)  # it takes too long for more
    check_agreement("brentq", ours.output, theirs.output, 1)
    scores.time_ratio("`lob --want`, 100,000 rows", ours, theirs, "SciPy's `brentq`", "≥ 10")
