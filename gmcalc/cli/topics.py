"""The pages of the manual that `gmcalc help TOPIC` shows."""

import os
from typing import NamedTuple


class Topic(NamedTuple):
    page: str
    summary: str
    also: str = ""  # These words lead to it too.


TOPICS = {
    "recipes": Topic("recipes", "Everyday jobs, each in one command.", "examples"),
    "values": Topic("values", "How to write numbers, angles, vectors, colours and times.", "units"),
    "expressions": Topic(
        "expressions",
        "Operators, conditions, your own functions and checks.",
        "language syntax operators assert variables",
    ),
    "lists": Topic("lists", "Lists, sums and other totals.", "totals summary statistics"),
    "types": Topic("types", "Text, true and false, blank cells and dates.", "dates"),
    "batches": Topic(
        "batches", "Tables, ranges, filters and sorting.", "tables csv columns sort where fill"
    ),
    "json": Topic("json-lines", "JSON Lines and JSON documents.", "jsonl rows"),
    "output": Topic("output", "Formats, digits, plots and files.", "plot svg histogram format"),
    "goal-seek": Topic("goal-seek", "Running a formula backwards.", "want seek equations"),
    "prompt": Topic("prompt", "The interactive prompt.", "repl interactive ans save"),
    "models": Topic("models", "A tutorial: a game's numbers in one file.", "tutorial with"),
    "worksheets": Topic("baking", "Worksheets, and constants for your code.", "baking constants"),
    "engines": Topic("engines", "Unity's, Godot's, Unreal's and Blender's axes."),
    "library": Topic("library", "Calling gmcalc from Python.", "python"),
    "shells": Topic("shells", "Quoting in PowerShell and cmd.", "quoting powershell"),
}
PACKAGE = os.path.dirname(os.path.dirname(__file__))


def topic_named(word: str) -> Topic | None:
    words = {word.lower(), f"{word.lower()}s"}
    found = (each for name, each in TOPICS.items() if words & {name, each.page, *each.also.split()})
    return next(found, None)


def markdown_of(topic: Topic) -> str:
    """A wheel has a copy of the manual, and a checkout has only its own."""
    folder = os.path.join(PACKAGE, "manual")
    if not os.path.isdir(folder):
        folder = os.path.join(os.path.dirname(PACKAGE), "docs")
    with open(os.path.join(folder, f"{topic.page}.md"), encoding="utf-8") as file:
        return file.read()
