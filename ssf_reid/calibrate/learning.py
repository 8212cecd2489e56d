"""Learn a calibration from evidence."""

import os

from ssf_reid.calibrate.calibration import Calibration
from ssf_reid.calibrate.evidence import Evidence
from ssf_reid.calibrate.normalising import COLOUR_WEIGHT
from ssf_reid.calibrate.odds import Odds
from ssf_reid.calibrate.space import Space
from ssf_reid.search.settings import ScoreSettings


def learn(evidence: Evidence, change: int, scoring: ScoreSettings, reduce: bool) -> Calibration:
    weight = COLOUR_WEIGHT if scoring.colour_weight is None else scoring.colour_weight
    space = Space.neutral(evidence.sightings, weight)
    vectors = space.place(evidence.sightings)
    cosines = (vectors @ vectors.T)[evidence.strangers]
    odds = Odds(float(cosines.mean()), float(cosines.std()), 3.0) if len(cosines) > 5 else None
    return Calibration(os.urandom(8).hex(), change, evidence.rows.ids, space, odds, (), {})
