"""Jobs of several steps, beside the same jobs written for Polars, DuckDB and Miller."""

import statistics
import sys
from importlib.util import find_spec

from benchmarks import data
from benchmarks.peers import DUCKDB, POLARS_START, check_agreement
from benchmarks.scores import duration
from benchmarks.timing import GMCALC, Program, baseline_of, peak_megabytes, race

ROWS = 2_000_000
ROUNDS = 7
PLAYERS = 20

TOTALS = {
    "gmcalc": [
        *["calc", "step=length(@pos:diff); speed=step/@time:diff"],
        *["--by", "player", "--summary", "step:sum,speed:max"],
    ],
    "Polars": """gap = [p.diff().over("player") for p in pos]
table = table.with_columns(step=dot(gap, gap).sqrt(), dt=pl.col("time").diff().over("player"))
table.group_by("player", maintain_order=True).agg(
    pl.col("step").sum(), speed=(pl.col("step") / pl.col("dt")).max()
).sink_csv(sys.stdout.buffer)""",
    "DuckDB": """SELECT player, sum(step), max(step / dt) FROM (
  SELECT player, n, time - lag(time) OVER w AS dt, sqrt((pos_x - lag(pos_x) OVER w)^2
    + (pos_y - lag(pos_y) OVER w)^2 + (pos_z - lag(pos_z) OVER w)^2) AS step
  FROM (SELECT *, row_number() OVER () AS n FROM rows) WINDOW w AS (PARTITION BY player ORDER BY n))
GROUP BY player ORDER BY min(n)""",
    "Miller": [
        *["step", "-a", "shift_lag", "-f", "time,pos_x,pos_y,pos_z", "-g", "player"],
        *["then", "put", "-q"],
        """if (!haskey(@top, $player)) { @run[$player] = 0; @top[$player] = 0 } else {
  step = sqrt(($pos_x - $pos_x_shift_lag)**2 + ($pos_y - $pos_y_shift_lag)**2
    + ($pos_z - $pos_z_shift_lag)**2);
  @run[$player] += step; @top[$player] = max(@top[$player], step / ($time - $time_shift_lag)) }
begin { @run = {}; @top = {} } end { emit (@run, @top), "player" }""",
    ],
}
DERIVED = {
    "gmcalc": ["calc", "speed=length(@vel); gap=length(@pos); eta=gap/speed"],
    "Polars": """table = table.with_columns(speed=dot(vel, vel).sqrt(), gap=dot(pos, pos).sqrt())
table.with_columns(eta=pl.col("gap") / pl.col("speed")).sink_csv(sys.stdout.buffer)""",
    "DuckDB": """SELECT *, sqrt(vel_x^2 + vel_y^2 + vel_z^2) AS speed,
  sqrt(pos_x^2 + pos_y^2 + pos_z^2) AS gap, gap / speed AS eta FROM rows""",
    "Miller": [
        "put",
        "$speed = sqrt($vel_x**2 + $vel_y**2 + $vel_z**2);"
        "$gap = sqrt($pos_x**2 + $pos_y**2 + $pos_z**2); $eta = $gap / $speed",
    ],
}
SHARE = {
    "gmcalc": ["calc", "share = @time / sum(@time)", "--by", "player"],
    "Polars": """share = pl.col("time") / pl.col("time").sum().over("player")
table.with_columns(share=share).sink_csv(sys.stdout.buffer)""",
    "DuckDB": """SELECT * EXCLUDE (n), time / sum(time) OVER (PARTITION BY player)
FROM (SELECT *, row_number() OVER () AS n FROM rows) ORDER BY n""",
    "Miller": ["fraction", "-f", "time", "-g", "player"],
}
PERCENTILES = ["length", "@vel", "--summary", "median,p99"]
RECURRENCES = {
    "smoothing a column for each player": [
        *["calc", "smooth=lerp(prev(smooth, @vel_x), @vel_x, 0.1)", "--by", "player"]
    ],
    "a damped fall in 2D": [
        *["calc", "v=(prev(v, (9,9)) + (0,-9.81)*dt) * 0.999; p=prev(p, (0,0)) + v*dt"],
        *["dt=0.01", "i=1..500000"],
    ],
}


def several_steps(scores, folder):
    rows = [[row[0], f"p{int(row[1][1:]) % PLAYERS}", *row[2:]] for row in data.telemetry()]
    path = str(data.write(folder / "clean.csv", data.HEADER, rows, ROWS))
    totals = "distance run and top speed for each player"
    _race(scores, folder, path, totals, TOTALS, {"ab7a0b4": "≥ 1.3"})
    _race(scores, folder, path, "three derived columns", DERIVED, {"Polars": "≤ 1.1"})
    share = "each row's share of its player's total"
    _race(scores, folder, path, share, SHARE, {"Polars": "≤ 1.5"})

    large = str(data.write(folder / "other.csv", data.HEADER, rows, 10 * ROWS))
    jobs = {
        totals: TOTALS["gmcalc"],
        "three derived columns": DERIVED["gmcalc"],
        share: SHARE["gmcalc"],
    }
    for work, words in jobs.items():
        peak, later = (peak_megabytes([GMCALC, *words, "-i", each]) for each in (path, large))
        scores.add(f"{work}, peak memory", "at 2,000,000 rows", peak, " MB", "< 200")
        measured = f"{later:.0f} MB at 20,000,000 rows"
        scores.add(f"{work}, memory growth", measured, later / peak, "×", "≤ 1.3")
    # A peak varies by some 10 MB with how the threads overlap, which is half a byte a value.
    peak, later = (
        statistics.median(peak_megabytes([GMCALC, *PERCENTILES, "-i", each]) for _ in range(5))
        for each in (path, large)
    )
    measured = f"{peak:.0f} MB at 2,000,000 rows; {later:.0f} MB at 20,000,000"
    scores.add("percentiles", measured, (later - peak) * 1e6 / (9 * ROWS), " bytes a value", "≤ 9")

    path = str(data.write(folder / "other.csv", data.HEADER, rows, 500_000))
    for work, words in RECURRENCES.items():
        source = ["-i", path] if "--by" in words else []
        race([ours := Program([GMCALC, *words, *source], folder / "ours.out")], 3)
        measured = f"{duration(ours.seconds)} for 500,000 rows"
        speed = 500_000 / ours.seconds
        scores.add(f"a recurrence: {work}", measured, speed, " rows a second", "≥ 100000")


def _race(scores, folder, path, work, job, targets):
    python = [sys.executable, "-c"]
    commands = {
        "Polars": find_spec("polars") and [*python, POLARS_START + job["Polars"], path],
        "DuckDB": find_spec("duckdb") and [*python, DUCKDB, path, job["DuckDB"]],
        "Miller": ["mlr", "--csv", *job["Miller"], path],
    }
    ours = Program([GMCALC, *job["gmcalc"], "-i", path], folder / "ours.out")
    others = {
        name: words and Program(words, folder / f"{name}.out") for name, words in commands.items()
    }
    if job is not SHARE:  # That release can't do it.
        others["ab7a0b4"] = baseline_of(ours)
    race([ours, others.get("ab7a0b4"), others["Polars"], others["DuckDB"]], ROUNDS)
    race([others["Miller"]], 1)  # it takes too long for more
    for name, other in others.items():
        if other and other.times:
            check_agreement(name, ours.output, other.output, 2)
            other.output.unlink()
        scores.time_ratio(work, ours, other, name, targets.get(name, ""))
