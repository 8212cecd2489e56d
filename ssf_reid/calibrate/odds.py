"""From a cosine to the chance that it shows the same person, given how strangers score here."""

import math
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Odds:
    """Strangers' and true matches' cosines, as two bell curves of one width."""

    mean: float
    spread: float
    separation: float
    """How many spreads above the strangers a true match lies."""

    def judge(self, cosines: np.ndarray, quality: np.ndarray, people: float) -> np.ndarray:
        """The chance that each is the probe, who is taken to be one of `people`, or absent."""
        z = (cosines - self.mean) / self.spread
        logits = self.separation * (z - self.separation / 2) - math.log(2 * people)
        return 1 / (1 + np.exp(-logits.clip(-30, 30)))
