"""Timing whole processes, in turn, so that a busy moment costs each of them alike."""

import itertools
import os
import pty
import random
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

GMCALC = str(Path(sys.executable).with_name("gmcalc"))
# This names the `gmcalc` program of the release ab7a0b4, to which some targets refer.
BASELINE = os.environ.get("GMCALC_BASELINE")
MEDDLING = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "PYTHONPATH")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in MEDDLING}
# A child's peak memory starts at its parent's, so a small process has to be the parent.
MEMORY_PROBE = (
    "import os, sys; pid = os.spawnvp(os.P_NOWAIT, sys.argv[1], sys.argv[1:]);"
    "_, status, usage = os.wait4(pid, 0); print(usage.ru_maxrss, file=sys.stderr); sys.exit(status)"
)


@dataclass
class Program:
    words: list[str]
    output: Path | None = None
    stdin: Path | None = None
    at_terminal: bool = False
    requires: str = ""  # a program that its shell line calls
    times: list[float] = field(default_factory=list)

    def __post_init__(self):
        self.path = shutil.which(self.requires or self.words[0]) and shutil.which(self.words[0])

    @property
    def seconds(self):
        return statistics.median(self.times)

    def beside(self, other):
        """The two times of the round with the median ratio. A busy moment slows both alike."""
        pairs = zip(self.times, itertools.cycle(other.times))
        return sorted(pairs, key=lambda pair: pair[0] / pair[1])[len(self.times) // 2]

    def over(self, other):
        ours, theirs = self.beside(other)
        return ours / theirs

    def run(self):
        if self.output:
            self.output.unlink(missing_ok=True)
        with open(self.stdin or os.devnull, "rb") as stdin:
            if self.at_terminal:
                reader, stdout = pty.openpty()
            elif self.output:
                reader, stdout = None, os.open(self.output, os.O_WRONLY | os.O_CREAT)
            else:
                reader, stdout = os.pipe()
            start = time.perf_counter()
            done = subprocess.run(
                [self.path, *self.words[1:]],
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.PIPE,
                env=ENVIRONMENT,
                check=False,
            )
            self.times.append(time.perf_counter() - start)
        for descriptor in stdout, reader:
            if descriptor:
                os.close(descriptor)
        if done.returncode:
            sys.exit(f"{' '.join(self.words)} failed: {done.stderr.decode()[-500:]}")


def baseline_of(ours):
    """Return the same call for the earlier release, or None if GMCALC_BASELINE is not set."""
    if not BASELINE:
        return None
    return Program([BASELINE, *ours.words[1:]], ours.output.with_name("baseline.out"))


def race(programs, rounds):
    """Run each program once a round. One that is not installed is left without times."""
    order = random.Random(0)  # a fixed order can fall into step with the machine's own rhythms
    for _ in range(rounds):
        for program in order.sample(programs, len(programs)):
            if program and program.path:
                program.run()


def printed(words):
    return subprocess.run(words, capture_output=True, text=True, check=True, input="").stdout


def peak_megabytes(words):
    done = subprocess.run(
        [sys.executable, "-c", MEMORY_PROBE, *words],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
        check=True,
    )
    return int(done.stderr.split()[-1]) * (1 if sys.platform == "darwin" else 1024) / 1e6
