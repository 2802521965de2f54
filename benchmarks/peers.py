"""The same jobs, written for other tools. Each prints the table with its results."""

import csv
import itertools
import math
import sys
from importlib.util import find_spec

SPEED = 30

MAWK = {
    "distance": """BEGIN { FS = "," } NR == 1 { print $0 ",distance"; next }
{ x = $6 - $3; y = $7 - $4; z = $8 - $5; printf "%s,%.15g\\n", $0, sqrt(x*x + y*y + z*z) }""",
    "intercept": f"""BEGIN {{ FS = "," }} NR == 1 {{ print $0 ",x,y,z,t"; next }}
{{ a = $6*$6 + $7*$7 + $8*$8 - {SPEED**2}; b = $3*$6 + $4*$7 + $5*$8; c = $3*$3 + $4*$4 + $5*$5
  d = b*b - a*c; if (d < 0 || sqrt(d) <= b) {{ print $0 ",,,,"; next }}
  t = c / (sqrt(d) - b)
  printf "%s,%.15g,%.15g,%.15g,%.15g\\n", $0, $3 + $6*t, $4 + $7*t, $5 + $8*t, t }}""",
}
MILLER = "$distance = sqrt(($vel_x - $pos_x)**2 + ($vel_y - $pos_y)**2 + ($vel_z - $pos_z)**2)"
POLARS_START = """import sys, polars as pl
pos, vel = ([pl.col(f"{name}_{axis}") for axis in "xyz"] for name in ("pos", "vel"))
dot = lambda u, v: u[0] * v[0] + u[1] * v[1] + u[2] * v[2]
table = pl.scan_csv(sys.argv[1])
"""
POLARS = {
    "distance": POLARS_START
    + """gap = [v - p for p, v in zip(pos, vel)]
table.with_columns(distance=dot(gap, gap).sqrt()).sink_csv(sys.stdout.buffer)""",
    "intercept": POLARS_START
    + f"""a, b, c = dot(vel, vel) - {SPEED**2}, dot(pos, vel), dot(pos, pos)
t = c / ((b * b - a * c).sqrt() - b)
table = table.with_columns(t=pl.when(t.is_finite() & (t > 0)).then(t))
point = {{axis: p + v * pl.col("t") for axis, p, v in zip("xyz", pos, vel)}}
table.select(pl.exclude("t"), **point, t="t").sink_csv(sys.stdout.buffer)""",
}
DUCKDB_QUERIES = {
    "distance": """SELECT *, sqrt((vel_x - pos_x)^2 + (vel_y - pos_y)^2 + (vel_z - pos_z)^2)
FROM rows""",
    "intercept": f"""SELECT * EXCLUDE (a, b, c, t),
  pos_x + vel_x*t, pos_y + vel_y*t, pos_z + vel_z*t, t
FROM (SELECT *, vel_x^2 + vel_y^2 + vel_z^2 - {SPEED**2} AS a,
  pos_x*vel_x + pos_y*vel_y + pos_z*vel_z AS b, pos_x^2 + pos_y^2 + pos_z^2 AS c,
  CASE WHEN b*b >= a*c AND (a < 0 OR b < 0) THEN c / (sqrt(b*b - a*c) - b) END AS t FROM rows)""",
}
DUCKDB = """import sys, duckdb
duckdb.sql("SET enable_progress_bar = false")
rows = duckdb.read_csv(sys.argv[1])
duckdb.sql(f"COPY ({sys.argv[2]}) TO '/dev/stdout' (FORMAT csv)")"""
NUMPY_ROOTS = """import sys, numpy as np
print(next(sys.stdin).strip() + ",r1,r2,r3,r4")
for line in sys.stdin:
    roots = np.roots([float(cell) for cell in line.split(",")])
    real = sorted(set(roots.real[roots.imag == 0].tolist()))
    print(line.strip(), *[f"{root:.15g}" for root in real], *[""] * (4 - len(real)), sep=",")"""


def peers(job, path):
    """Each peer's command line; None for a Python library that is not installed."""
    python = [sys.executable, "-c"]
    found = {
        "mawk": ["mawk", MAWK[job], path],
        "Polars": [*python, POLARS[job], path] if find_spec("polars") else None,
        "DuckDB": [*python, DUCKDB, path, DUCKDB_QUERIES[job]] if find_spec("duckdb") else None,
    }
    if job == "distance":
        found["Miller"] = ["mlr", "--csv", "put", MILLER, path]
    return found


def check_agreement(name, ours, theirs, results):
    """The last columns must agree in every row of the first stretch, and the rows in number."""
    with open(ours, newline="") as first, open(theirs, newline="") as second:
        pairs = zip(csv.reader(first), csv.reader(second), strict=True)
        for our_row, their_row in itertools.islice(pairs, 1, 100_001):
            for a, b in zip(our_row[-results:], their_row[-results:], strict=True):
                if a != b and not (
                    a and b and math.isclose(float(a), float(b), rel_tol=1e-7, abs_tol=1e-7)
                ):
                    sys.exit(f"{name} disagrees with gmcalc: {their_row} against {our_row}")
        if sum(1 for _ in first) != sum(1 for _ in second):
            sys.exit(f"{name} and gmcalc wrote different numbers of rows")
