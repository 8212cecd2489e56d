"""What every part of the benchmark is given."""

from dataclasses import dataclass
from pathlib import Path

from benchmarks.clips import Clip
from benchmarks.contenders import Contender


@dataclass(frozen=True)
class Setting:
    data: Path
    models: Path
    contenders: list[Contender]
    clips: dict[str, Clip]
    scratch: Path
    write: bool
