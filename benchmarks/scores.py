"""The table of results."""

import operator

BOUNDS = {"<": operator.lt, "≤": operator.le, "≥": operator.ge}


class Scores:
    """Prints rows of a Markdown table as they come, and remembers which targets were missed."""

    def __init__(self):
        self.missed = []
        print("| Work | Measured | Figure | Target |\n|---|---|---|---|")

    def add(self, work, measured, figure, unit, target=""):
        """Print a row. A target looks like `≤ 1.5`. One like `aim for 3.5` is only shown."""
        if target[:1] in BOUNDS:
            bound, limit = target.split()
            if not BOUNDS[bound](figure, float(limit)):
                self.missed.append(work)
                target += " **missed**"
        digits = 2 if figure < 10 else 0
        print(f"| {work} | {measured} | {figure:.{digits}f}{unit} | {target} |", flush=True)

    def time_ratio(self, work, ours, theirs, name, target=""):
        """With a target of `≥`, the figure is how many times as fast gmcalc is."""
        if not theirs or not theirs.times:
            print(f"| {work} | {name} is absent | | {target} |", flush=True)
            return
        our_time, their_time = map(duration, ours.beside(theirs))
        measured = f"{our_time}; {name} {their_time}"
        if target.startswith("≥"):
            self.add(work, measured, 1 / ours.over(theirs), "× as fast", target)
        else:
            self.add(work, measured, ours.over(theirs), "× its time", target)


def duration(seconds):
    return f"{seconds * 1000:.1f} ms" if seconds < 0.2 else f"{seconds:.2f} s"
