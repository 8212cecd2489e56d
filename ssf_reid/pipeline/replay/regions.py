"""Keep privacy masks and ignored zones on footage that is indexed under a new camera name."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from ssf_reid.config.toml_files import Tables
from ssf_reid.pipeline.replay.cautions import REGIONS
from ssf_reid.pipeline.replay.plan import SourceFiles
from ssf_reid.privacy.actors import Actor
from ssf_reid.privacy.settings import change_settings
from ssf_reid.storage import recordings
from ssf_reid.storage.database import Database
from ssf_reid.storage.settings import pipeline_of


def inherit_regions(
    db: Database, tables: Tables, found: Sequence[SourceFiles], redo: bool
) -> list[str]:
    """Give cameras the masks and ignored zones of the name that their footage had, with warnings.

    That name is the camera from which a redo moves the footage, or that of a source which is
    divided into cameras. A camera for which the pipeline file states its own is left as it is.
    """
    warnings, cameras = [], {group.camera for group in found}
    for group, key in product(found, REGIONS):
        if key in tables.get("cameras", {}).get(camera := group.camera, {}):
            continue
        stated, is_new = pipeline_of(db, tables), not recordings.has_footage(db, camera)
        stored = (file.stored for file in group.own_starts if file.stored)
        moved = {known.camera for known in stored if redo or known.forgotten} - {camera}
        for name in sorted(moved | {group.source.camera} - cameras):
            own, theirs = (getattr(pipeline_of(db).camera(each), key) for each in (camera, name))
            # What a camera was given before, and has had taken off, is not given again.
            passed_on = own if is_new or name in moved else (*own, *theirs)
            if not (added := [p for p in getattr(stated.camera(name), key) if p not in passed_on]):
                continue
            if name in moved and not is_new:
                warnings.append(
                    f"the {REGIONS[key]} of {name} do not apply to its footage as {camera}"
                )
                continue
            actor = replace(Actor.local(), via="index")
            change_settings(db, actor, {"cameras": {camera: {key: [*own, *added]}}}, None)
            warnings.append(
                f"{camera} takes over the {REGIONS[key]} of {name}; if its view is another, "
                f"set its own `{key}` and use `index --redo`"
            )
    return warnings
