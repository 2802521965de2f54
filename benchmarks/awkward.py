"""Inputs that could miss the fast paths, each timed against a clean one."""

import random
from datetime import datetime, timedelta

from benchmarks import data
from benchmarks.json_lines import line_of
from benchmarks.timing import GMCALC, Program, peak_megabytes, race

ROWS = 500_000
ROUNDS = 5
WIDE = 20_000
LONG = 1_000_000
DISTANCE = ["distance", "@pos", "@vel"]
TIME_STEPS = ["calc", "@time:diff"]


def awkward_inputs(scores, folder):
    for name, (words, awkward, clean) in _cases(folder):
        pair = [
            Program([GMCALC, *words, str(path)], folder / "ours.out") for path in (awkward, clean)
        ]
        race(pair, ROUNDS)
        scores.time_ratio(name, *pair, "clean", "≤ 3")
        scores.add(name, "peak memory", peak_megabytes(pair[0].words), " MB", "< 200")


def _in_full(number):
    """Return the number as `numpy.savetxt` writes it."""
    return f"{float(number):.18e}"


def _log_time(row):
    """Return a quoted timestamp as Python's `logging` writes it."""
    moment = datetime(2026, 3, 1) + row * timedelta(milliseconds=17)
    return f'"{moment.isoformat(" ", "milliseconds").replace(".", ",")}"'


def _json_log(path, rows, length):
    """Write lines with two extra arrays, and call `length` for the length of each."""
    extras = (f'"bag": {[*range(length())]}, "hits": {[*range(length())]}, ' for _ in rows)
    lines = [[line_of(row, "[{}, {}, {}]", more)] for row, more in zip(rows, extras, strict=True)]
    return data.write(path, [], lines, ROWS)


def _cases(folder):
    """Yield each case's name with its words, file and clean file. Files are written as needed."""
    rows, header = data.telemetry(), data.HEADER
    clean, other = data.write(folder / "clean.csv", header, rows, ROWS), folder / "other.csv"
    tables = {
        "numbers like `+1.234`": [row[:2] + [f"{float(n):+.3f}" for n in row[2:]] for row in rows],
        "a column of `12.34%`": [[*row[:7], row[7] + "%"] for row in rows],
        "results like `1.23e-09`": [row[:2] + [n + "e-9" for n in row[2:]] for row in rows],
        "a used column that is all empty": [[*row[:7], ""] for row in rows],
        "every other line blank": [row if n % 2 else [] for n, row in enumerate(rows)],
    }
    for name, table in tables.items():
        yield name, ([*DISTANCE, "-i"], data.write(other, header, table, ROWS), clean)

    data.write(
        other, header, [[_in_full(row[0]), row[1], *map(_in_full, row[2:])] for row in rows], ROWS
    )
    for words in DISTANCE, TIME_STEPS, ["length", "@pos:diff"]:
        yield f"`{' '.join(words)}` on numbers written as `%.18e`", ([*words, "-i"], other, clean)

    data.write(other, header, [[_log_time(n), *row[1:]] for n, row in enumerate(rows)], ROWS)
    yield "timestamps with a comma before the fraction", ([*TIME_STEPS, "-i"], other, clean)

    draw = random.Random(7)
    varying = _json_log(folder / "varying.jsonl", rows, lambda: draw.randrange(12))
    fixed = _json_log(folder / "log.jsonl", rows, lambda: 3)
    yield "JSON lines whose arrays vary in length", ([*DISTANCE, "-i"], varying, fixed)

    mixed = [[f'{{"pos": [{", ".join(row[2 : draw.choice([4, 5])])}]}}'] for row in rows]
    alike = [[f'{{"pos": [{", ".join(row[2:5])}]}}'] for row in rows]
    files = data.write(varying, [], mixed, ROWS), data.write(fixed, [], alike, ROWS)
    yield "JSON lines that mix 2D and 3D vectors", (["length", "@pos", "-i"], *files)

    # Padding makes each short row as long as a full one, so the clean file has full ones.
    names = [f"c{n}" for n in range(WIDE)]
    full = data.write(folder / "full.csv", names, [["1"] + [""] * (WIDE - 1)], 20_000)
    short = data.write(other, names, [["1"]], 20_000)
    yield "short rows under 20,000 columns", (["trunc", "@c0", "-i"], short, full)

    semicolons = [[cell.replace(".", ",") for cell in row] for row in rows]
    clean = data.write(clean, header, semicolons, ROWS, ";")
    semicolons[0][2] = "1,5x" * (LONG // 40)
    words = [*DISTANCE, "--on-error", "keep", "-i"]
    yield (
        "cells of 100 kB of `1,5x`",
        (words, data.write(other, header, semicolons, ROWS, ";"), clean),
    )

    other.write_text(f'TEXT = "{"x" * LONG}"\n')
    clean.write_text("".join(f'TEXT_{n} = "{"x" * 1000}"\n' for n in range(LONG // 1000)))
    yield "a quoted worksheet value of 1 MB", (["bake"], other, clean)
