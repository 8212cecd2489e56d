"""`Site`'s methods for finding a person: searches, journeys and marks."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ssf_reid.cases.verdicts import take_back
from ssf_reid.config.stages import DetectSettings
from ssf_reid.detection.loading import load_detector
from ssf_reid.errors import UsageError
from ssf_reid.identity.calibration_file import state
from ssf_reid.pictures import Picture, read_picture
from ssf_reid.search import marks
from ssf_reid.search.description import Description, parse_description
from ssf_reid.search.journeys import CANDIDATES, Visit, journey_of
from ssf_reid.search.marks import Marks
from ssf_reid.search.matches import Match, find_matches
from ssf_reid.search.probe import PERSON_SCORE, Box, Probe, boxed, people_in, person_in
from ssf_reid.search.sheet import contact_sheet, timeline
from ssf_reid.search.wearing import RERANKED, find_wearing, reordered
from ssf_reid.site.base import FilePath, filter_of
from ssf_reid.site.questions import QuestionMethods
from ssf_reid.site.search_request import SearchRequest, taking_fields_of
from ssf_reid.storage import database
from ssf_reid.storage.marks import confirmed_with
from ssf_reid.storage.settings import pipeline_of

if TYPE_CHECKING:
    from ssf_reid.identity.report import CalibrationReport


@dataclass(frozen=True)
class Person:
    """Someone whom `detect` found in a picture."""

    box: Box
    score: float


def detect(picture: Picture, min_score: float = PERSON_SCORE) -> list[Person]:
    """The people in a still picture, left to right."""
    if not 0 <= min_score <= 1:
        raise UsageError(f"a score of {min_score} is not from 0 to 1")
    pixels = read_picture(picture)
    found = people_in(pixels, load_detector(DetectSettings()), max(min_score, 0.01))
    boxes, scores = found.boxes_xyxy.astype(float).round(1).tolist(), found.scores.tolist()
    return [Person(tuple(box), round(score, 4)) for box, score in zip(boxes, scores, strict=True)]


class SearchMethods(QuestionMethods):
    """Find a person among what is stored."""

    def probe(
        self,
        picture: Picture,
        *,
        crop: bool = False,
        person: int | None = None,
        box: Box | None = None,
    ) -> np.ndarray:
        """The part of a picture that `search` would look for."""
        if box:
            return boxed(picture, box)
        if crop:
            return read_picture(picture)
        return person_in(picture, load_detector(DetectSettings()), person)

    def description(self, text: str) -> Description:
        """What `search` makes of a description: what it would use, and the words it would not."""
        return parse_description(text)

    @taking_fields_of(SearchRequest)
    def search(self, asked: SearchRequest) -> list[Match]:
        """The sightings most like one person, shown in pictures or stored sightings, best first.

        `same` and `different` refine a search: earlier matches that are, or are not, the person.
        `wearing` describes their clothes, with or without a picture. If it is text, words that are
        not used raise a warning. The search is logged, with its `reason`.
        """
        return self._searched(asked, _described(asked.wearing))[0]

    @taking_fields_of(SearchRequest)
    def journey(self, asked: SearchRequest) -> list[Visit]:
        """One person's likeliest visits, earliest first. It takes `search`'s arguments."""
        return self._searched(asked, _described(asked.wearing), route=True, action="journey")[1]

    @taking_fields_of(SearchRequest)
    def search_with_journey(self, asked: SearchRequest) -> tuple[list[Match], list[Visit]]:
        """What `search` and `journey` give, for the cost of one search.

        A description alone gives no visits, since it does not tell one person from another.
        """
        return self._searched(asked, _described(asked.wearing), route=True)

    def _searched(
        self,
        asked: SearchRequest,
        clothes: Description | None,
        route: bool = False,
        action: str = "search",
    ) -> tuple[list[Match], list[Visit]]:
        """The matches, and for a journey the visits. Neither is given out unless it was logged."""
        crops = self._crops(asked.pictures, asked.crop, asked.person, asked.box)
        sightings, same, top = asked.sightings, asked.same, asked.top
        if route:  # It passes through the sightings that it was asked with.
            same, top = [*sightings, *same], max(CANDIDATES, top + len(sightings))
        # The matches of a description alone become the probe once they are marked same.
        known = same if clothes and not (crops or sightings) else sightings
        probe = (
            None if clothes and not (crops or known) else Probe(crops, known, same, asked.different)
        )
        with self._opened() as db:
            self._catch_up(db)
            pipeline = pipeline_of(db)
            chosen = filter_of(db, pipeline, asked.camera, asked.since, asked.until)
            searched = db, self.folder, pipeline
            if probe is None:
                assert clothes
                matches = find_wearing(*searched, clothes, chosen, asked.different, top)
            elif clothes:
                matches = find_matches(*searched, probe, chosen, max(top, RERANKED))
                matches = reordered(db, pipeline, clothes, matches)[:top]
            else:
                matches = find_matches(*searched, probe, chosen, top)
            visits = journey_of(db, matches) if probe and route else []
            whom = logged_probe(crops, sightings, same, asked.different)
            period = {"camera": chosen.cameras, "since": asked.since, "until": asked.until}
            self.audit.log(
                db, action, asked.reason, **whom, wearing=clothes and clothes.used, **period
            )
        asked_with = {*sightings} - {*asked.same}
        return [match for match in matches if match.sighting not in asked_with][: asked.top], visits

    def timeline(self, visits: Sequence[Visit]) -> np.ndarray:
        """A BGR picture of a journey."""
        return timeline(visits, [self.crops(visit.matches[0].sighting)[0] for visit in visits])

    def sheet(self, probes_bgr: Sequence[np.ndarray], matches: Sequence[Match]) -> np.ndarray:
        """A BGR picture of the probe's crops beside its matches."""
        crops = [self.crops(match.sighting)[0] for match in matches]
        return contact_sheet(probes_bgr, matches, crops)

    def calibrate(self, file: FilePath | None = None) -> "CalibrationReport":
        """Learn the calibration afresh and write its report. A file's statements are kept."""
        from ssf_reid.search.refresh import calibrate

        with self._opened() as db:
            if file:
                with database.transaction(db):
                    state(db, Path(file))
                    self.audit.log(db, "setting", None, calibration_file=file)
            self._catch_up(db)
            return calibrate(db, self.folder)

    def mark(
        self,
        sighting: int,
        *,
        same: Sequence[int] = (),
        different: Sequence[int] = (),
        reason: str | None = None,
    ) -> None:
        """Say which sightings show this one's person, and which do not. People follow it."""
        with self._opened() as db, database.transaction(db):
            marks.mark(db, sighting, same, different)
            said = {"same": list(same), "different": list(different)}
            self.audit.log(db, "mark", reason, sighting=int(sighting), **said)

    def unmark(self, sighting: int, others: Sequence[int], *, reason: str | None = None) -> None:
        """Take back the marks between this sighting and some others."""
        with self._opened() as db, database.transaction(db):
            if take_back(db, sighting, others):
                said = {"sighting": int(sighting), "undone": list(others)}
                self.audit.log(db, "mark undone", reason, **said)

    def marks(self, sighting: int) -> Marks:
        """The sightings that are marked as this one's person, and as someone else."""
        with self._opened() as db:
            return marks.marks_of(db, sighting)

    def confirmed(self, sighting: int) -> list[int]:
        """A sighting, and all that are marked as the same person."""
        with self._opened() as db:
            return confirmed_with(db, sighting)

    def _crops(
        self,
        pictures: Picture | Sequence[Picture],
        crop: bool,
        person: int | None,
        box: Box | None,
    ) -> list[np.ndarray]:
        several: Sequence[Any] = pictures if isinstance(pictures, list | tuple) else [pictures]
        return [self.probe(picture, crop=crop, person=person, box=box) for picture in several]


def _described(wearing: str | Description | None) -> Description | None:
    if not isinstance(wearing, str):
        return wearing
    if (description := parse_description(wearing)).unused:
        warnings.warn(f"not used in the search: {', '.join(description.unused)}", stacklevel=4)
    return description


def logged_probe(
    crops_bgr: Sequence[np.ndarray],
    sightings: Sequence[int],
    same: Sequence[int] = (),
    different: Sequence[int] = (),
) -> dict[str, object]:
    """A probe as the audit log has it: of pictures, only their number."""
    return {
        "pictures": len(crops_bgr) or None,
        "sightings": list(sightings),
        "same": [n for n in same if n not in sightings],
        "different": list(different),
    }
