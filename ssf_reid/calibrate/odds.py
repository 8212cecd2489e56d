"""From a cosine to the chance that it shows the same person, given how strangers score here.

A site supplies the scale. The constants are in its units, and were fitted once, for both embedders
together, on PETS, Venice-2 and small sites made of CUHK03's validation people, with about half of
the probes absent.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

EVEN_AT = 0.9
"""So many spreads above the strangers, a match with a gallery's only person is as likely as not."""
SLOPE = 1.65
"""Log odds for each further spread."""
LEAST_SPREAD = 0.08
"""Chance alone gives nearly this much in 256 dimensions."""
FEWEST_PEOPLE = 3
SUREST = 0.99
"""Two people can wear the same clothes."""
POOR_SHARE = 0.6
"""A crop counts for less when its quality is under this share of the site's median."""


def _fisher(cosines: np.ndarray) -> np.ndarray:
    return np.arctanh(np.clip(cosines, -0.999, 0.999))


@dataclass(frozen=True)
class Strangers:
    """How two different people score, after Fisher's transformation of the cosine."""

    mean: float
    spread: float

    @classmethod
    def learn(cls, *samples: np.ndarray) -> Self:
        """From samples of cosines between people, going by the one that gives most doubt."""
        usable = [_fisher(cosines) for cosines in samples if len(cosines)]
        spread = max(LEAST_SPREAD, *(float(sample.std()) for sample in usable))
        return cls(max(float(sample.mean()) for sample in usable), spread)

    def spreads_above(self, cosines: np.ndarray) -> np.ndarray:
        return (_fisher(cosines) - self.mean) / self.spread


@dataclass(frozen=True)
class Odds:
    colour: Strangers | None
    grey: Strangers | None
    """Grey sightings are judged against each other only by how grey strangers score."""
    people_share: float
    """Different people for each sighting."""
    usual_quality: float

    def judge(
        self, cosines: np.ndarray, both_grey: np.ndarray, quality: np.ndarray, sightings: int
    ) -> np.ndarray:
        """The chance that each is the probe, when the best were picked from so many sightings."""
        spreads = np.full(len(cosines), -np.inf)
        for strangers, chosen in ((self.colour, ~both_grey), (self.grey, both_grey)):
            if strangers:
                spreads[chosen] = strangers.spreads_above(cosines[chosen])
        trust = (quality / (POOR_SHARE * self.usual_quality)).clip(0.01, 1)
        people = max(FEWEST_PEOPLE, sightings * self.people_share)
        logits = SLOPE * (spreads - EVEN_AT) + np.log(trust) - math.log(people)
        return (1 / (1 + np.exp(-logits.clip(-30, 30)))).clip(max=SUREST)
