"""python -m benchmarks [PART...]: exits 1 if a target is missed.

Set GMCALC_BASELINE to the `gmcalc` program of the release ab7a0b4 to compare with it.
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from benchmarks import awkward, jobs, json_lines, seeking, sheets, startup, tables
from benchmarks.scores import Scores

PARTS = {
    "single": startup.single_calls,
    "terminal": startup.at_terminal,
    "small": startup.small_batches,
    "bake": startup.baking,
    "middle": tables.middle_sizes,
    "peers": tables.against_peers,
    "jobs": jobs.several_steps,
    "seek": seeking.goal_seek,
    "solve": tables.solving,
    "dialects": tables.dialects,
    "json": json_lines.against_miller,
    "sheets": sheets.against_miller,
    "awkward": awkward.awkward_inputs,
    "commands": tables.all_commands,
    "memory": tables.memory,
}
PROGRAMS = {"mawk": "-Wversion", "mlr": "--version", "qalc": "--version", "bc": "--version"}


def versions():
    found = [f"Python {platform.python_version()}"]
    installed = {each.name.lower(): each.version for each in metadata.distributions()}
    for name in "numpy", "pyarrow", "typer", "polars", "duckdb":
        found.append(f"{name} {installed.get(name, 'absent')}")
    for name, flag in PROGRAMS.items():
        version = "absent"
        if shutil.which(name):
            line = subprocess.run([name, flag], capture_output=True, text=True, check=False).stdout
            version = line.partition("\n")[0].removeprefix(name).strip()
        found.append(f"{name} {version}")
    return ", ".join(found)


def main(names):
    if unknown := set(names) - set(PARTS):
        sys.exit(f"there is no part {', '.join(unknown)}, only {', '.join(PARTS)}")
    print(f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores; {versions()}.\n")
    scores = Scores()
    with tempfile.TemporaryDirectory() as folder:
        for name in names or PARTS:
            PARTS[name](scores, Path(folder))
    if scores.missed:
        sys.exit(f"missed: {'; '.join(scores.missed)}")


main(sys.argv[1:])
