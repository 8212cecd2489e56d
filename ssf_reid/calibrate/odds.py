"""From a cosine to the chance that it shows the same person, given how strangers score here.

A site supplies the scale. The constants are in its units, and were fitted once, for both embedders
together, on small sites made of CUHK03's validation people, with half of the probes absent.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

EVEN_AT = 1.15
"""So many spreads above the strangers, a match with a gallery's only person is as likely as not."""
SLOPE = 1.9
"""Log odds for each further spread."""
TRACK_SPREADS = 6.0
"""How far above the strangers two crops of one track usually lie."""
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
    def learn(cls, different: np.ndarray, same: np.ndarray, people: float) -> Self:
        """From cosines between people and within tracks.

        A few people may happen to look all alike or all unlike, so on a small site the spread
        leans on the distance to the tracks' own cosines.
        """
        different = _fisher(different)
        mean, spread = float(different.mean()), max(float(different.std()), 0.02)
        if len(same):
            usual = max(float(np.median(same)) - mean, 0.1) / TRACK_SPREADS
            spread *= (usual / spread) ** (10 / (10 + people))
        return cls(mean, spread)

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
