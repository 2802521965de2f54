"""JSON Lines beside Miller: vectors as objects and as arrays, and a log of several events."""

import itertools
import json
import math
import random
import sys

from benchmarks import data
from benchmarks.timing import GMCALC, Program, peak_megabytes, race

LINES = 500_000
ROUNDS = 3
DISTANCE = ["distance", "@pos", "@vel"]


def line_of(row, vector, more=""):
    time, player, *numbers = row
    pos, vel = vector.format(*numbers[:3]), vector.format(*numbers[3:])
    return f'{{"time": {time}, "player": "{player}", {more}"pos": {pos}, "vel": {vel}}}'


def _logs():
    """Each log's lines, and how Miller names the components."""
    rows, draw = data.telemetry(), random.Random(6)
    as_object, by_key = '{{"x": {}, "y": {}, "z": {}}}', ['"x"', '"y"', '"z"']
    events = ["", '"hit": {"by": "p1", "hp": 12}, ', '"say": "go, \\"now\\"", ', '"bag": [1, 2], ']
    return {
        "objects": ([line_of(row, as_object) for row in rows], by_key),
        "arrays": ([line_of(row, "[{}, {}, {}]") for row in rows], [1, 2, 3]),
        "four sorts of event": (
            [line_of(row, as_object, draw.choice(events)) for row in rows],
            by_key,
        ),
    }


def against_miller(scores, folder):
    for name, (lines, parts) in _logs().items():
        path = str(data.write(folder / "log.jsonl", [], [[line] for line in lines], LINES))
        squares = " + ".join(f"($vel[{part}] - $pos[{part}])**2" for part in parts)
        ours = Program([GMCALC, *DISTANCE, "-i", path], folder / "ours.out")
        miller = Program(
            ["mlr", "--jsonl", "put", f"$distance = sqrt({squares})", path], folder / "Miller.out"
        )
        race([ours, miller], ROUNDS)
        if miller.times:
            _check_agreement(ours.output, miller.output)
        work = f"`distance`, 500,000 JSON lines, {name}"
        scores.time_ratio(work, ours, miller, "Miller", "≥ 1")
        scores.add(work, "peak memory", peak_megabytes(ours.words), " MB", "< 200")


def _check_agreement(ours, theirs):
    with open(ours, "rb") as first, open(theirs, "rb") as second:
        for lines in itertools.islice(zip(first, second, strict=True), 0, None, 50):
            if not math.isclose(*[json.loads(line)["distance"] for line in lines]):
                sys.exit(f"Miller disagrees with gmcalc: {lines}")
