"""Markdown tables, and their places in the docs."""

import platform
import re
from importlib.metadata import version
from pathlib import Path

from benchmarks.usage import CHECKOUT
from ssf_reid.models.runtime import CORES

DOCS = CHECKOUT / "docs"
Row = dict[str, str]
"""One line of a table, by column."""


def table(rows: list[Row]) -> str:
    """A Markdown table whose columns are the rows' keys, in the order met."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    cells = [names, ["---"] * len(names), *([row.get(name, "") for name in names] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in cells)


def hardware() -> str:
    """The sentence that says what a timing was measured on."""
    about = Path("/proc/cpuinfo").read_text()
    named = re.search(r"model name\s*: (.+)", about)
    vnni = "with" if "vnni" in about else "without"
    return (
        f"Measured on {CORES} cores of {named[1] if named else platform.machine()} {vnni} VNNI; "
        f"Python {platform.python_version()}, OpenVINO {version('openvino')}, PyAV {version('av')}."
    )


def timed_table(rows: list[Row]) -> str:
    """A table of timings, and what they were measured on."""
    return f"{table(rows)}\n\n{hardware()}"


def publish(page: Path, part: str, figures: str, write: bool) -> None:
    """Print figures and, with `write`, put them in their part of a page."""
    print(figures, end="\n\n", flush=True)
    if write:
        page.write_text(with_figures(page.read_text(), part, figures))


def with_figures(page: str, part: str, figures: str) -> str:
    """The page with what lies between `<!-- part -->` and `<!-- /part -->` replaced."""
    opening, closing = f"<!-- {part} -->", f"<!-- /{part} -->"
    return f"{page[: page.index(opening)]}{opening}\n{figures}\n{page[page.index(closing) :]}"
