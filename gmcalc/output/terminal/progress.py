"""The progress bar of a long batch, on standard error."""

from __future__ import annotations

import sys

from gmcalc.output.files import obeys_escape_codes


def open_progress() -> ProgressBar | ProgressLine:
    return ProgressBar() if obeys_escape_codes(sys.stderr) else ProgressLine()


class ProgressBar:
    def __init__(self) -> None:
        from rich import progress
        from rich.console import Console

        self._progress = progress.Progress(
            progress.TextColumn("{task.description}"),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeRemainingColumn(),
            # rich would judge a Windows console by standard output, which may be a file.
            console=Console(stderr=True, legacy_windows=False),
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._task = self._progress.add_task("", total=None)
        self._progress.start()
        # A signal may end the process with no chance to bring a hidden cursor back.
        self._progress.console.show_cursor(True)

    def show(self, rows: int, share: float | None) -> None:
        """Update the bar. The share is None if the input's length is unknown."""
        total = None if share is None else 1.0
        self._progress.update(
            self._task, description=f"{rows:,} rows", total=total, completed=share
        )

    def close(self) -> None:
        self._progress.stop()


class ProgressLine:
    """This plain line overwrites itself, for a console without escape codes."""

    def __init__(self) -> None:
        self._shown = ""

    def show(self, rows: int, share: float | None) -> None:
        self._write(f"{rows:,} rows" if share is None else f"{rows:,} rows {share:.0%}")

    def close(self) -> None:
        self._write("")

    def _write(self, text: str) -> None:
        sys.stderr.write(text.ljust(len(self._shown)) + "\r")
        sys.stderr.flush()
        self._shown = text
