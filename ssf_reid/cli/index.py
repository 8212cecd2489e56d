"""`index`, and the commands that list and correct what it stored."""

from typing import Annotated

import typer

from ssf_reid.cli import output
from ssf_reid.cli.models import offer_intel
from ssf_reid.cli.options import (
    DEFAULT_SITE,
    AsJson,
    PipelineFile,
    Reason,
    SiteFolder,
    Yes,
    split_pipeline,
)
from ssf_reid.texts import counted

_TIME_SOURCES = {
    "given": "given",
    "name": "its name",
    "metadata": "its metadata",
    "guess": "a guess",
}
_STATES = {"new": "indexed", "resumed": "picked up", "known": "already indexed"}


def index(
    sources: Annotated[
        list[str] | None,
        typer.Argument(metavar="SOURCE", help="NAME=FILE, NAME=FOLDER, or a bare path."),
    ] = None,
    start: Annotated[
        list[str] | None,
        typer.Option(metavar="[NAME=]TIME", help="When a camera's recording began. Repeatable."),
    ] = None,
    source_fps: Annotated[
        float | None,
        typer.Option(metavar="N", help="Frames filmed a second, whatever timestamps say."),
    ] = None,
    every_frame: Annotated[
        bool, typer.Option("--every-frame", help="Decode even the stretches where nothing happens.")
    ] = False,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Spread the work over this Ray cluster.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", help="Pieces to analyse at once. By default, one for each core."),
    ] = None,
    redo: Annotated[
        bool, typer.Option("--redo", help="Index files afresh, under these names and settings.")
    ] = False,
    reason: Reason = None,
    pipeline: PipelineFile = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """Index recordings at full speed."""
    from ssf_reid.site.recordings import RecordingMethods

    starts = {name or None: time for name, _, time in (s.rpartition("=") for s in start or ())}
    sources, pipeline = split_pipeline(sources, pipeline)
    if not as_json:
        offer_intel(site)
    with output.progress_bars() as progress:
        report = RecordingMethods(site).index(
            sources,
            start=starts,
            source_fps=source_fps,
            every_frame=every_frame,
            ray=ray,
            pipeline=pipeline,
            progress=progress,
            redo=redo,
            reason=reason,
            workers=workers,
        )
    if as_json:
        output.print_json(report)
    else:
        output.print_table(
            ("camera", "file", "state", "length", "skipped", "start", "start from", "sightings"),
            (
                (
                    *(file.camera, file.path, _STATES[file.state], output.clock(file.duration_s)),
                    output.clock(file.skipped_s),
                    *(f"{file.start:%Y-%m-%d %H:%M:%S}", _TIME_SOURCES[file.time_source]),
                    file.sightings,
                )
                for file in report.files
            ),
        )
    for file in report.files:
        for note in file.notes:
            output.say(f"{file.path}: {note}")
    for warning in report.warnings:
        output.say(f"warning: {warning}")
    output.fail_with(report.failures)


def recordings(
    camera: Annotated[str | None, typer.Option(metavar="NAME", help="Only this camera.")] = None,
    site: SiteFolder = DEFAULT_SITE,
    as_json: AsJson = False,
) -> None:
    """List the recordings that the site knows."""
    from ssf_reid.site.recordings import RecordingMethods

    known = RecordingMethods(site).recordings(camera)
    if as_json:
        return output.print_json_list("recordings", known)
    output.print_table(
        ("camera", "file", "state", "length", "start", "start from", "sightings"),
        (
            (
                *(stored.camera, stored.path, stored.state, output.clock(stored.duration_s)),
                *(f"{stored.start:%Y-%m-%d %H:%M:%S}", _TIME_SOURCES[stored.time_source]),
                stored.sightings,
            )
            for stored in known
        ),
    )


def forget(
    camera: Annotated[str, typer.Argument(metavar="CAMERA")],
    file: Annotated[str | None, typer.Option(metavar="NAME", help="Only this recording.")] = None,
    lift_erasures: Annotated[
        bool,
        typer.Option("--lift-erasures", help="Let erased people be indexed again. Needs --reason."),
    ] = False,
    yes: Yes = False,
    reason: Reason = None,
    site: SiteFolder = DEFAULT_SITE,
) -> None:
    """Take recordings that were indexed by mistake out of the site. Their files stay."""
    from ssf_reid.site.recordings import RecordingMethods

    if not yes:
        what = f"{file} of {camera}" if file else f"every recording of {camera}"
        loss = f"{what}, with its sightings, their marks, and their places in cases and watches"
        output.ask(f"Forget {loss}?", f"this did not forget {loss}")
    done = RecordingMethods(site).forget(
        camera, file=file, lift_erasures=lift_erasures, reason=reason
    )
    files = counted(len(done.recordings), "recording")
    print(f"Forgot {files} of {camera}, and {counted(len(done.sightings), 'sighting')}.")
    if done.kept:
        print(f"Kept {counted(len(done.kept), 'sighting')} on hold.")
    for watch in done.watches:
        print(f"Watch {watch} has ended, with nobody left to look for.")
    for case in done.cases:
        print(f"Case {case} has lost a confirmed sighting.")


def retime(
    camera: Annotated[str, typer.Argument(metavar="CAMERA")],
    start: Annotated[
        str | None, typer.Option(metavar="TIME", help="When its first recording truly began.")
    ] = None,
    file: Annotated[
        str | None, typer.Option(metavar="NAME", help="With --start: move this recording alone.")
    ] = None,
    offset: Annotated[
        str | None,
        typer.Option(metavar="SPAN", help="What to add to its clock from now on: 90s, -1h."),
    ] = None,
    reason: Reason = None,
    site: SiteFolder = DEFAULT_SITE,
) -> None:
    """Correct the times of a camera's recordings, without indexing them again."""
    from ssf_reid.site.recordings import RecordingMethods

    moved = RecordingMethods(site).retime(
        camera, start=start, file=file, offset=offset, reason=reason
    )
    print(f"Moved {counted(moved, 'recording')} of {camera}.")
