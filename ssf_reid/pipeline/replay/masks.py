"""Keep privacy masks on footage that is indexed under a new camera name."""

from collections.abc import Sequence
from dataclasses import replace

from ssf_reid.config.merging import merged_regions
from ssf_reid.config.toml_files import Tables
from ssf_reid.pipeline.replay.plan import SourceFiles
from ssf_reid.privacy.actors import Actor
from ssf_reid.privacy.settings import change_settings
from ssf_reid.storage import recordings
from ssf_reid.storage.database import Database
from ssf_reid.storage.settings import pipeline_of


def inherit_masks(
    db: Database, tables: Tables, found: Sequence[SourceFiles], redo: bool
) -> list[str]:
    """Give each new camera the masks of the name that its footage had. Gives a warning for each.

    That name is the camera from which a redo moves the footage, or that of a source which was
    divided into cameras. A camera that has masks or footage of its own is left as it is.
    """
    warnings, cameras = [], {group.camera for group in found}
    for group in found:
        pipeline, camera = pipeline_of(db, tables), group.camera
        if pipeline.camera(camera).masks or "masks" in tables.get("cameras", {}).get(camera, {}):
            continue
        stored = (file.stored for file in group.own_starts if file.stored)
        names = {known.camera for known in stored if redo or known.forgotten}
        if new := not recordings.has_footage(db, camera):
            names |= {group.source.camera} - cameras
        masks = pipeline.camera(camera).masks
        for name in sorted(name for name in names if pipeline.camera(name).masks):
            masks = merged_regions((), masks, pipeline.camera(name).masks)
            warnings.append(
                f"{camera} takes over the masks of {name}; if its view is another, "
                f"set its own `masks` and use `index --redo`"
                if new
                else f"the masks of {name} do not apply to its footage as {camera}, which has none"
            )
        if new and masks:
            actor = replace(Actor.local(), via="index")
            change_settings(db, actor, {"cameras": {camera: {"masks": masks}}}, None)
    return warnings
