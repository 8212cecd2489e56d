"""`Site`'s methods for cases, their footage and their export."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from ssf_reid.cases.casebook import Casebook, MarkedPerson
from ssf_reid.cases.export import Case, Exported, ExportProgress, export
from ssf_reid.cases.footage import Footage
from ssf_reid.errors import UsageError
from ssf_reid.pictures import Picture
from ssf_reid.search.journeys import Visit
from ssf_reid.search.matches import Match
from ssf_reid.site.base import FilePath
from ssf_reid.site.search import SearchMethods


class CaseMethods(SearchMethods):
    """Work on cases, and hand them over."""

    @property
    def cases(self) -> Casebook:
        return Casebook(self.folder, self.audit.actor)

    @property
    def footage(self) -> Footage:
        return Footage(self.folder, self.audit.actor)

    def search_case(
        self, case: int, photos: Sequence[Picture] = (), **options: Any
    ) -> tuple[list[Match], list[Visit]]:
        """Search with a case's probe and marks, under its reason, as `search_with_journey` does.

        `photos` are cut to the person. They join the probe for this search and are not stored.
        """
        saved = self.cases.get(case)
        pictures = [*self.cases.photos(case).values(), *photos]
        if not (pictures or saved.confirmed or saved.wearing):
            raise UsageError(f"case {case} has nobody to look for; add a photo or a sighting")
        found = self.search_marked(saved, pictures, saved.wearing, reason=saved.reason, **options)
        self.audit.record("search", case=case)
        return found

    def search_marked(
        self, said: MarkedPerson, photos: Sequence[Picture], wearing: str, **options: Any
    ) -> tuple[list[Match], list[Visit]]:
        """Search with photos, marked sightings and a description, as `search_with_journey` does."""
        options |= {"crop": True, "different": said.rejected}
        options |= {"wearing": self.description(wearing) if wearing else None}
        return self.search_with_journey(
            photos, sightings=said.confirmed, same=said.confirmed, **options
        )

    def gathered(self, asked: Case, *, case: int | None = None, hold: int | None = None) -> Case:
        """Add a saved case, or a hold's sightings, to what is to be exported.

        Of a hold's sightings, the largest group that marks or a case join counts as confirmed.
        """
        if case is not None:
            saved = self.cases.get(case)
            asked = replace(
                asked,
                confirmed=[*saved.confirmed, *asked.confirmed],
                title=asked.title or saved.title,
                reason=asked.reason or saved.reason,
                probes=saved.probes,
                photos=[*self.cases.photos(case).values(), *asked.photos],
                wearing=saved.wearing,
                notes=saved.notes,
                number=case,
            )
        if hold is None:
            return asked
        found = self.holds.get(hold)
        return replace(
            asked,
            candidates=[*found.sightings, *asked.candidates],
            confirmed=asked.confirmed or self._largest_group(set(found.sightings)),
            reason=asked.reason or found.reason,
        )

    def _largest_group(self, sightings: set[int]) -> list[int]:
        groups = [sightings.intersection(saved.confirmed) for saved in self.cases.all()]
        waiting = set(sightings)
        while waiting:
            group = sightings.intersection(self.confirmed(waiting.pop()))
            waiting -= group
            if len(group) > 1:
                groups.append(group)
        largest: set[int] = max(groups, key=len, default=set())
        return sorted(largest)

    def export(
        self, target: FilePath | IO[bytes], case: Case, progress: ExportProgress | None = None
    ) -> Exported:
        """Write a case as a zip: report, table, stills, clips and checksums."""
        named = isinstance(target, str | os.PathLike)
        return export(self.audit, case, Path(target) if named else target, progress)  # type: ignore[arg-type]
