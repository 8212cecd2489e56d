"""What the supervisor tells a process. It goes by pipe, since arguments are public."""

from dataclasses import dataclass, field
from typing import Literal

from ssf_reid.tables import Tables


@dataclass(frozen=True)
class Job:
    role: Literal["gallery", "worker", "upkeep"]
    folder: str
    endpoint: str
    tables: Tables = field(default_factory=dict, repr=False)
    sources: dict[str, str] = field(default_factory=dict, repr=False)
    """Each camera's path, or its URL with the password."""
