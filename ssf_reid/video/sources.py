"""Make sense of what users give as sources: `NAME=PATH`, `NAME=rtsp://...`, or either one bare."""

import glob
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ssf_reid.errors import InputError, UsageError
from ssf_reid.video.addresses import Address, is_url
from ssf_reid.video.recordings import FrameFolder, Recording, VideoFile

LONGEST_NAME = 100
_MISTYPED = re.compile(r"://|^(rtsps?|https?)[:;/]/", re.IGNORECASE)
_FRAME_SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff", ".ppm", ".pgm"}
_SIDECAR_SUFFIXES = {
    *(".txt", ".json", ".xml", ".ini", ".db", ".idx", ".srt", ".log", ".csv", ".md", ".pdf"),
    *(".m3u8", ".exe", ".dll", ".inf", ".html", ".toml", ".sha256", ".md5"),
}
Sources = Iterable[str | os.PathLike[str]] | Mapping[str, str | os.PathLike[str]]


@dataclass(frozen=True)
class Source:
    camera: str
    location: str = field(repr=False)
    """A path, or a URL, which may hold a password."""

    @property
    def live(self) -> bool:
        return is_url(self.location)


def printable(name: str | os.PathLike[str]) -> str:
    """A file name as text that can be stored and shown, whatever bytes it is made of."""
    text = os.fsencode(name).decode(errors="replace")
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "\N{REPLACEMENT CHARACTER}", text)


def camera_name(name: str) -> str:
    if not name.strip() or len(name) > LONGEST_NAME:
        raise UsageError(f"a camera's name must have 1 to {LONGEST_NAME} characters")
    return printable(name.strip())


def parse_sources(sources: Sources) -> list[Source]:
    if isinstance(sources, Mapping):
        parsed = [Source(camera_name(name), os.fspath(at)) for name, at in sources.items()]
    else:
        given = [sources] if isinstance(sources, str | os.PathLike) else sources
        parsed = [_parse(os.fspath(text)) for text in given]
    seen = set()
    for source in parsed:
        if source.camera in seen:
            raise UsageError(
                f"two sources would both be named {source.camera!r}; give each camera its own "
                "NAME=, and one camera's files as a folder or a pattern, such as door='door*.mp4'"
            )
        if not source.location:
            raise UsageError(f"{source.camera}= needs a file, a folder or a URL after it")
        if _MISTYPED.search(source.location) and not source.live:
            # It may hold a password, so it must not be shown as a missing file.
            raise UsageError("a source looks like a mistyped stream; write NAME=rtsp://HOST/PATH")
        seen.add(source.camera)
    return parsed


def _parse(text: str) -> Source:
    if is_url(text):
        return Source(camera_name(Address.parse(text).host), text)
    name, named, location = text.partition("=")
    if named and "/" not in name and not os.path.lexists(text):
        return Source(camera_name(name), os.path.expanduser(location))  # noqa: PTH111
    path = Path(os.path.abspath(text))  # noqa: PTH100
    stem = path.name if os.path.isdir(path) else path.stem  # noqa: PTH112
    return Source(camera_name(stem[:LONGEST_NAME]), text)


def natural_order(path: Path) -> list[str | int]:
    return [int(part) if n % 2 else part for n, part in enumerate(re.split(r"(\d+)", str(path)))]


def recordings_in(path: Path, source_fps: float | None) -> list[Recording]:
    """A file; or the videos in a folder or a pattern; or failing those, its pictures as frames."""
    if path.is_file():
        return [VideoFile(path, source_fps)]
    if path.is_dir():
        found = [f for f in path.rglob("*") if "/." not in f"/{f.relative_to(path).as_posix()}"]
    elif path.exists():
        raise InputError("it is a pipe or a device, not a file")
    elif not (found := list(map(Path, glob.glob(str(path))))):  # noqa: PTH207
        raise InputError("there is no such file or folder")
    wanted = (f for f in found if f.is_file() and f.suffix.lower() not in _SIDECAR_SUFFIXES)
    files = sorted(wanted, key=natural_order)
    if videos := [file for file in files if file.suffix.lower() not in _FRAME_SUFFIXES]:
        return [VideoFile(file, source_fps) for file in videos]
    if not files:
        raise InputError("the folder holds no videos and no frames")
    folders: dict[Path, list[Path]] = {}
    for file in files:
        folders.setdefault(file.parent, []).append(file)
    return [FrameFolder(folder, frames, source_fps) for folder, frames in folders.items()]
