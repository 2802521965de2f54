"""A designer's jobs, beside Miller: adding a key to a JSON document, and sorting a table."""

import itertools
import json
import sys

from benchmarks import data
from benchmarks.peers import check_agreement
from benchmarks.timing import GMCALC, Program, race

OBJECTS, ROWS, ROUNDS = 100_000, 1_000_000, 5


def against_miller(scores, folder):
    rows = itertools.islice(itertools.cycle(data.telemetry()), OBJECTS)
    objects = [
        {
            name: cell if name == "player" else float(cell)
            for name, cell in zip(data.HEADER, row, strict=True)
        }
        for row in rows
    ]
    (path := folder / "document.json").write_text(json.dumps(objects, indent=2))
    ours, miller = _race(folder, path, [], ["--json", "put", "$hit = $pos_x * $vel_x"])
    if miller.times:
        pairs = zip(*[json.loads(each.output.read_text()) for each in (ours, miller)], strict=True)
        if any(abs(a["hit"] - b["hit"]) > 1e-6 for a, b in pairs):
            sys.exit("Miller disagrees with gmcalc about the document")
    scores.time_ratio(
        "adding a key to a JSON array of 100,000 objects", ours, miller, "Miller", "≤ 1"
    )

    path = data.write(folder / "clean.csv", data.HEADER, data.telemetry(), ROWS)
    sorting = ["--csv", "put", "$hit = $pos_x * $vel_x", "then", "sort", "-nr", "hit"]
    ours, miller = _race(folder, path, ["--sort", "hit:desc"], sorting)
    if miller.times:
        check_agreement("Miller", ours.output, miller.output, 1)
    scores.time_ratio("sorting 1,000,000 rows by a result", ours, miller, "Miller", "≤ 1")


def _race(folder, path, our_options, millers_words):
    words = [GMCALC, "calc", "hit = @pos_x * @vel_x", *our_options, "-i", str(path)]
    ours = Program(words, folder / "ours.out")
    miller = Program(["mlr", *millers_words, str(path)], folder / "miller.out")
    race([ours, miller], ROUNDS)
    return ours, miller
