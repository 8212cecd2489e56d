"""The pipeline file's tables for the vote and score stages."""

from dataclasses import dataclass, field
from typing import Literal

from ssf_reid.errors import InputError
from ssf_reid.index.voting import VotingSettings


@dataclass(frozen=True)
class VoteSettings:
    on: Literal["embedding", "colour"] = "embedding"
    """What the lists are made of: slices of the embedding, or the blocks' colour features."""
    slices: int = 4
    scored: int = 16_000
    """How many of the sightings with the most votes are scored exactly."""
    shortlist: int = 400
    """How many of those with the best scores are re-ranked."""
    exact_below: int = 20_000
    """A gallery smaller than this is scanned exactly."""
    lists: VotingSettings = field(default_factory=VotingSettings)

    def __post_init__(self) -> None:
        if self.slices < 1 or not 1 <= self.shortlist <= 5000:
            raise InputError("use 1 or more slices, and a shortlist of 1 to 5000")
        if self.scored < 1:
            raise InputError(f"scored is {self.scored}: use 1 or more")


@dataclass(frozen=True)
class ScoreSettings:
    colour_weight: float | None = None
    """The colour features' share of a score; the rest is the embedding's. By default, learned."""

    def __post_init__(self) -> None:
        if not 0 <= (self.colour_weight or 0) <= 1:
            raise InputError(f"colour_weight is {self.colour_weight}: use 0 to 1")
