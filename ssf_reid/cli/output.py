"""Results go to standard output; progress and complaints go to standard error."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ssf_reid import Sighting

SIGHTING_COLUMNS = ("sighting", "camera", "start", "seconds", "source", "at")
GUESS_NOTE = "~ marks a time guessed from a file's date; `ssf-reid retime` corrects it."


def print_json(document: object) -> None:
    print(json.dumps(document))


def say(text: str) -> None:
    print(text, file=sys.stderr)


def complain(text: str) -> None:
    for line in text.splitlines():
        say(f"ssf-reid: {line}")


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned, never wrapped or cut, and with no markup read in the cells."""
    from rich.cells import cell_len

    lines = [list(columns), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (c + " " * (width - cell_len(c)) for c, width in zip(line, widths, strict=True))
        print("  ".join(cells).rstrip())


def clock(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds, 1), 60)
    hours, minutes = divmod(int(minutes), 60)
    return f"{hours}:{minutes:02}:{seconds:04.1f}" if hours else f"{minutes}:{seconds:04.1f}"


def sighting_cells(sighting: "Sighting") -> list[object]:
    guessed = "~" if sighting.time_source == "guess" else ""
    seconds = sighting.end.timestamp() - sighting.start.timestamp()
    return [
        sighting.sighting,
        sighting.camera,
        f"{guessed}{sighting.start:%Y-%m-%d %H:%M:%S}",
        f"{seconds:.1f}{'+' if sighting.open else ''}",
        sighting.source,
        "live" if sighting.offset_s is None else clock(sighting.offset_s),
    ]


def note_guesses(sightings: Iterable["Sighting"]) -> None:
    if any(sighting.time_source == "guess" for sighting in sightings):
        say(GUESS_NOTE)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, float, float], None]]:
    """A function that moves the named bar to so much of a total. Bars show on a terminal only."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bars:
        waiting = bars.add_task("starting", total=None)
        tasks: dict[str, progress.TaskID] = {}

        def advance(name: str, done: float, total: float) -> None:
            if name not in tasks:
                bars.update(waiting, visible=False)
                tasks[name] = bars.add_task(name)
            bars.update(tasks[name], completed=done, total=total)

        yield advance
