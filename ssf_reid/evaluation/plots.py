"""Draw CMC curves."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ssf_reid.errors import InputError
from ssf_reid.evaluation.metrics import Result

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def blank_figure(path: Path, columns: int = 1, rows: int = 1) -> "Figure":
    """A figure that can be saved to `path`. Call it before a long run, to fail early."""
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise InputError("plots need matplotlib: pip install 'ssf-reid[plots]'") from None
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"cannot draw {path}: end its name with .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    return Figure((5.5 * columns, 4 * rows), layout="constrained")


def plot_cmc(panels: Mapping[str, Mapping[str, Result]], path: Path, last_rank: int = 150) -> None:
    """One panel for each title, two to a row, with a curve for each named result."""
    columns, rows = min(2, len(panels)), (len(panels) + 1) // 2
    figure = blank_figure(path, columns, rows)
    for place, (title, results) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(rows, columns, place)
        for name, result in results.items():
            cmc = result.cmc[:last_rank]
            axes.plot(np.arange(1, len(cmc) + 1), cmc, label=f"{name} (nAUC {result.nauc:.1f})")
        axes.set(title=title, xlabel="rank", ylabel="probes matched (%)", ylim=(0, 100))
        axes.grid(alpha=0.3)
        axes.legend(loc="lower right", fontsize="small")
    try:
        figure.savefig(path, dpi=90)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
