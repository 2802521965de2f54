"""Large tables: against the peers, in other dialects, for every command, and their memory."""

import csv
import itertools
import math
import shlex
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np

import gmcalc
from benchmarks import data
from benchmarks.peers import NUMPY_ROOTS, SPEED, check_agreement, peers
from benchmarks.scores import duration
from benchmarks.timing import GMCALC, Program, baseline_of, peak_megabytes, race
from gmcalc.language.catalogue import every_command

ROWS = 2_000_000
ROUNDS = 7
DISTANCE = ["distance", "@pos", "@vel"]
INTERCEPT = ["intercept", "0,0,0", str(SPEED), "@pos", "@vel", "-f", "point,time"]
HARD_POLYNOMIALS = Path(__file__).parent.parent / "tests" / "data" / "solve.csv"


def _ours(words, path, folder):
    return Program([GMCALC, *words, "-i", str(path)], folder / "ours.out")


def against_peers(scores, folder):
    path = data.write(folder / "clean.csv", data.HEADER, data.telemetry(), ROWS)
    for words, results in (DISTANCE, 1), (INTERCEPT, 4):
        job, ours = words[0], _ours(words, path, folder)
        others = {
            name: command and Program(command, folder / f"{name}.out")
            for name, command in peers(job, str(path)).items()
        }
        baseline = baseline_of(ours)
        race([ours, baseline, *others.values()], ROUNDS)
        scores.time_ratio(f"`{job}`, 2,000,000 rows", ours, baseline, "ab7a0b4", "≤ 1.15")
        for name, other in others.items():
            if other and other.times:
                check_agreement(name, ours.output, other.output, results)
                other.output.unlink()
            scores.time_ratio(f"`{job}`, 2,000,000 rows", ours, other, name)


def middle_sizes(scores, folder):
    """Round the change of lanes. The sizes between the four that are shown must not stand out."""
    rows, pairs = data.telemetry(), {}
    for count in 1_000, 3_000, 5_000, 7_000, 9_000, 12_000, 15_000, 20_000:
        path = data.write(folder / f"{count}.csv", data.HEADER, rows, count)
        miller = Program(peers("distance", str(path))["Miller"], folder / "Miller.out")
        pairs[count] = _ours(DISTANCE, path, folder), miller
    race([program for pair in pairs.values() for program in pair], 3 * ROUNDS)
    for count in 1_000, 5_000, 9_000, 20_000:
        scores.time_ratio(f"`distance`, {count:,} rows", *pairs[count], "Miller", "≤ 3")
    ratios = {(a, b): pairs[a][0].over(pairs[b][0]) for a, b in itertools.combinations(pairs, 2)}
    smaller, larger = max(ratios, key=ratios.get)
    work, measured = "`distance`, the worst size", f"{smaller:,} rows against {larger:,}"
    scores.add(work, measured, ratios[smaller, larger], "× its time", "≤ 1.15")


def solving(scores, folder):
    path = data.write(folder / "quartics.csv", list("abcde"), data.quartics(), 1_000_000)
    ours = _ours(["solve", "@a", "@b", "@c", "@d", "@e"], path, folder)
    loop = Program([sys.executable, "-c", NUMPY_ROOTS], folder / "roots.out", stdin=path)
    race([ours], ROUNDS)
    race([loop], 1)
    check_agreement("numpy.roots", ours.output, loop.output, 4)
    scores.time_ratio("`solve`, 1,000,000 quartics", ours, loop, "a `numpy.roots` loop", "≥ 10")

    with open(HARD_POLYNOMIALS, newline="") as file:
        rows = list(csv.DictReader(file))
    table = np.array([[float(row[name]) for name in "abcde"] for row in rows])
    exact = [[float(row[f"root{n}"]) for n in "1234" if row[f"root{n}"]] for row in rows]
    found = {
        "`solve`": [roots[~np.isnan(roots)] for roots in gmcalc.solve(*table.T).roots],
        "`numpy.roots`": [np.unique(z.real[z.imag == 0]) for z in map(np.roots, table)],
    }
    for name, answers in found.items():
        right = sum(map(_is_right, answers, exact))
        work = f"{name} on {len(rows):,} hard polynomials"
        target = "≥ 100" if name == "`solve`" else ""
        scores.add(work, f"{right:,} right to 1e-12", 100 * right / len(rows), "%", target)


def _is_right(found, exact):
    close = (math.isclose(a, b, rel_tol=1e-12) for a, b in zip(found, exact, strict=False))
    return len(found) == len(exact) and all(close)


def dialects(scores, folder):
    rows, header = data.telemetry(), data.HEADER
    clean = data.write(folder / "clean.csv", header, rows, ROWS)
    other = folder / "other.csv"
    commas = [[cell.replace(".", ",") for cell in row] for row in rows]
    quoted = [[row[0], f'"{row[1]}, blue"', *row[2:]] for row in rows]
    lines = [[",".join(row[2:5]), ",".join(row[5:])] for row in rows]
    aligned = [[cell.rjust(10) for cell in row] for row in [header, *rows]]
    commented = [row if n % 1000 else [f"# lap {n}"] for n, row in enumerate(rows)]
    piped = ["sh", "-c", f"cat {shlex.quote(str(clean))} | {shlex.join([GMCALC, *DISTANCE])}"]
    variants = {
        "semicolons and decimal commas": (DISTANCE, (header, commas, ROWS, ";")),
        "CRLF and quoted text": (DISTANCE, (header, quoted, ROWS, ",", "\r\n")),
        "single spaces": (DISTANCE, (["#", *header], rows, ROWS, " ")),
        "columns aligned by spaces": (DISTANCE, (aligned[0], aligned[1:], ROWS, " ")),
        "0.1% comments": (DISTANCE, (header, commented, ROWS)),
        "1% missing cells": (DISTANCE, (header, data.spoilt(rows, 0.01, ""), ROWS)),
        "0.1% bad rows, `--on-error keep`": (
            [*DISTANCE, "--on-error", "keep"],
            (header, data.spoilt(rows, 0.001 / 6, "oops"), ROWS),
        ),
        "`-p 3`": ([*DISTANCE, "-p", "3"], None),
        "`:diff` and `--by`": (["distance", "@pos:diff", "@vel", "--by", "player"], None),
        "input from a pipe": (None, None),
        "`-` lines": (["distance", "-", "-"], (None, lines, ROWS, " ")),
    }
    for name, (words, table) in variants.items():
        path = data.write(other, *table) if table else clean
        ours = _ours(words, path, folder) if words else Program(piped, folder / "ours.out")
        race(pair := (ours, _ours(DISTANCE, clean, folder)), ROUNDS)
        scores.time_ratio(f"`distance` with {name}", *pair, "clean", "≤ 2")
    start, step = datetime(2026, 3, 1, tzinfo=UTC), timedelta(microseconds=16_667)
    times = {
        "times of 19 digits": lambda n: str(1_700_000_000_123_456_789 + 16_666_667 * n),
        "ISO times": lambda n: (start + n * step).isoformat(timespec="microseconds"),
    }
    for name, time_of in times.items():
        timed = [[time_of(n), *row[1:]] for n, row in enumerate(rows)]
        ours = _ours(["calc", "@time:diff"], data.write(other, header, timed, ROWS), folder)
        race(pair := (ours, _ours(DISTANCE, clean, folder)), ROUNDS)
        scores.time_ratio(f"`:diff` on {name}", *pair, "clean", "≤ 2")


def all_commands(scores, folder):
    rows, count = data.telemetry(), 1_000_000
    clean = data.write(folder / "clean.csv", data.HEADER, rows, count)
    clocks = [
        [*row[:7], f"{n % 24}:{n % 59:02}:{n % 6000 / 100:05.2f}"] for n, row in enumerate(rows)
    ]
    jobs = {
        "calc": (["calc", "sqrt(@pos_x^2 + @pos_y^2) * 2 + @vel_x / 3"], data.HEADER, rows),
        "time -f total": (["time", "@vel_z", "-f", "total"], data.HEADER, clocks),
        "fit": (["fit", "@pos_x,@pos_y"], data.HEADER, rows),
    }
    formulas = [each for each in every_command() if each.name not in (*jobs, "solve", "distance")]
    figures = {}
    for name, job in [*jobs.items(), *((each.name, each) for each in formulas)]:
        words, header, table = job if name in jobs else data.like_example(job, rows)
        path = data.write(folder / "other.csv", header, table, count)
        ours, distance = _ours(words, path, folder), _ours(DISTANCE, clean, folder)
        distance.output = folder / "distance.out"
        race([ours, distance], 3)
        our_bytes = path.stat().st_size + ours.output.stat().st_size
        its_bytes = clean.stat().st_size + distance.output.stat().st_size
        figures[name] = ours.over(distance) * its_bytes / our_bytes, ours.seconds
    ranked = sorted(figures, key=figures.get, reverse=True)
    shown = {name: f"`{name}`" for name in ("rgb", "time", *jobs)}
    shown |= {name: f"`{name}`, among the three slowest" for name in ranked[:3]}
    shown[ranked[len(ranked) // 2]] = f"the median of all {len(ranked)}"
    for name, label in shown.items():
        figure, seconds = figures[name]
        scores.add(
            f"1,000,000 rows: {label}", duration(seconds), figure, "× `distance` a byte", "≤ 3"
        )


def memory(scores, folder):
    rows = data.telemetry()
    for words in DISTANCE, INTERCEPT:
        peaks = {}
        for count in 500_000, ROWS, 5_000_000:
            path = data.write(folder / "other.csv", data.HEADER, rows, count)
            peaks[count] = peak_megabytes([GMCALC, *words, "-i", str(path)])
        measured = "; ".join(f"{peak:.0f} MB at {count:,} rows" for count, peak in peaks.items())
        scores.add(f"`{words[0]}`, peak memory", measured, max(peaks.values()), " MB", "< 200")
        growth = peaks[5_000_000] / peaks[500_000]
        scores.add(
            f"`{words[0]}`, memory growth", "from 500,000 to 5,000,000 rows", growth, "×", "≤ 1.3"
        )
