"""Print what a search found: its matches, or its journey."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ssf_reid.cli import output

if TYPE_CHECKING:
    from ssf_reid import Match, Visit
    from ssf_reid.search.description import Description

POOR_FIT = 0.05


def print_matches(matches: Sequence["Match"]) -> None:
    if not matches:
        return print("No sightings to match.")
    if not any(match.confidence for match in matches):
        print("No confident match: the site may have seen too few people to tell. The nearest:")
    elif not any(match.confident for match in matches):
        print("No confident match. The nearest candidates:")
    rows = ([f"{m.score:.3f}", _confidence(m), *output.sighting_cells(m)] for m in matches)
    output.print_table(("score", "confidence", *output.SIGHTING_COLUMNS), rows)
    output.note_guesses(matches)


def print_fits(matches: Sequence["Match"]) -> None:
    """The matches of a description alone, which have a fit and no confidence."""
    if not matches:
        return print_matches(matches)
    if matches[0].score < POOR_FIT:
        print("Nobody fits all of the description well. The nearest:")
    rows = ([f"{match.score:.2f}", *output.sighting_cells(match)] for match in matches)
    output.print_table(("fit", *output.SIGHTING_COLUMNS), rows)
    output.note_guesses(matches)


def print_journey(visits: Sequence["Visit"]) -> None:
    if not any(visit.confident for visit in visits):
        print("No confident match. The likeliest visits:")
    rows = (
        [
            visit.camera,
            f"{'~' * visit.time_guessed}{visit.start:%Y-%m-%d %H:%M:%S}",
            f"{visit.end:%H:%M:%S}",
            _confidence(visit),
            ", ".join(str(match.sighting) for match in visit.matches),
        ]
        for visit in visits
    )
    output.print_table(("camera", "from", "until", "confidence", "sightings"), rows)
    output.note_guesses(visit.matches[0] for visit in visits)


def note_description(clothes: "Description", matches: Sequence["Match"]) -> None:
    """Say which words of a description were used, and which were not."""
    output.say(f"Looking for: {', '.join(clothes.used)}.")
    if clothes.unused:
        unused = ", ".join(clothes.unused)
        output.say(f"Not used: {unused}. Only garments with their colours, bags and hats count.")
    if clothes.has_colours and (grey := [str(match.sighting) for match in matches if match.grey]):
        output.say(f"Grey footage has no colours, so none were judged in: {', '.join(grey)}.")


def _confidence(found: "Match | Visit") -> str:
    return f"{found.confidence:4.0%}{' confident' * found.confident}"
