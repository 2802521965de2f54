"""Seeded input files. Each repeats a stretch of random rows, which is quicker than making all."""

import random
import shlex

from gmcalc.cli.tools import subcommand_named
from gmcalc.cli.words import request_of
from gmcalc.plan.operand_words import share_out
from gmcalc.types.colours import ColourType
from gmcalc.types.numbers import WHOLE
from gmcalc.types.type import Spelling

DISTINCT_ROWS = 100_000
HEADER = ["time", "player", "pos_x", "pos_y", "pos_z", "vel_x", "vel_y", "vel_z"]


def write(path, header, rows, count, separator=",", ending="\n"):
    stretch = "".join(separator.join(row) + ending for row in rows[:count])
    with open(path, "w", newline="", encoding="utf-8") as file:
        file.write(separator.join(header) + ending if header else "")
        for _ in range(max(count // len(rows), 1)):
            file.write(stretch)
    return path


def telemetry():
    """Eight columns, as a game logs them."""
    draw = random.Random(1)
    return [
        [f"{row / 60:.3f}", f"p{draw.randrange(64)}"]
        + [f"{draw.uniform(-500, 500):.3f}" for _ in "xyz"]
        + [f"{draw.uniform(-20, 20):.3f}" for _ in "xyz"]
        for row in range(DISTINCT_ROWS)
    ]


def spoilt(rows, share, text):
    """With the text in this share of the cells that `distance` uses."""
    draw = random.Random(2)
    return [row[:2] + [text if draw.random() < share else cell for cell in row[2:]] for row in rows]


def quartics():
    """Half from lobbing at a moving target, half with random coefficients, to six digits."""
    draw = random.Random(3)

    def lob():
        offset = [draw.uniform(-60, 60), draw.uniform(-10, 10), draw.uniform(-60, 60)]
        velocity = [draw.uniform(-8, 8) for _ in "xyz"]
        return [
            9.81**2 / 4,
            9.81 * velocity[1],
            sum(v * v for v in velocity) + 9.81 * offset[1] - draw.uniform(20, 50) ** 2,
            2 * sum(r * v for r, v in zip(offset, velocity, strict=True)),
            sum(r * r for r in offset),
        ]

    rows = (
        lob() if row % 2 else [draw.uniform(-10, 10) for _ in range(5)]
        for row in range(DISTINCT_ROWS)
    )
    return [[f"{coefficient:.6g}" for coefficient in row] for row in rows]


def like_example(formula, rows):
    """A call, a header and rows whose cells scatter round the formula's first example.

    The operands' columns take the place of the last of the telemetry's eight.
    """
    draw = random.Random(4)
    example = shlex.split(next(iter(formula.examples)))
    count = len(request_of(subcommand_named(formula.name), example).operands)
    words, makers = [], {}
    shares = share_out(formula, example[:count])
    for operand, share in zip(formula.operands, shares, strict=True):
        for word in share:
            name = f"{operand.name}{len(words)}"
            columns = _makers(name, operand.type, word, draw, whole=formula.name == "random")
            makers |= columns
            words.append(f"@{name}" if columns else word)
    kept = max(len(HEADER) - len(makers), 0)
    table = [row[:kept] + [make() for make in makers.values()] for row in rows[:20_000]]
    return [formula.name, *words], HEADER[:kept] + list(makers), table


def _makers(name, type_, word, draw, whole):
    if type_.choices:
        return {}
    if type_.noun == "text":
        return {name: lambda: f"{word} {draw.randrange(10**6)}"}
    if isinstance(type_, ColourType):
        return {name: lambda: f"#{draw.randrange(2**24):06x}"}
    if type_.noun == "dice":
        return {name: lambda: f"{draw.randint(1, 4)}d{draw.choice([6, 8])}+{draw.randrange(9)}"}
    if type_.noun == "duration":
        return {name: lambda: f"{draw.uniform(0, 1e5):.3f}"}

    def near(value):
        if whole or WHOLE in type_.bounds:
            return lambda: str(int(value) + draw.randrange(4))
        centre = value if value == value else 0.0
        return lambda: f"{centre + draw.uniform(0, 0.9 if type_.allows(centre + 1) else 0.1):.3f}"

    value = type_.read("0,0,0" if word == "identity" else word, Spelling())
    if isinstance(value, tuple):
        return {f"{name}_{axis}": near(part) for axis, part in zip("xyzw", value, strict=False)}
    return {name: near(value)}
