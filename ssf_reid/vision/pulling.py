"""Fetch a published model. Nothing is kept unless every file has its published checksum."""

import hashlib
import http.client
import urllib.request
from collections.abc import Callable
from pathlib import Path

from ssf_reid.errors import InputError
from ssf_reid.vision.catalogue import installing, models_folder
from ssf_reid.vision.intel import Published, Release

TIMEOUT_S = 30.0
_PIECE_BYTES = 1 << 16


def is_pulled(release: Release) -> bool:
    """Whether the model is here, and undamaged."""
    folder = models_folder() / release.name
    return all(_holds(folder / file.name, file) for file in release.files)


def download(release: Release, on_bytes: Callable[[int], None] = lambda count: None) -> None:
    with installing(release.name) as folder:
        for file in release.files:
            address = f"{release.address}/{file.name}"
            content = _fetched(address, file.size_bytes, on_bytes)
            if not _matches(content, file):
                raise InputError(
                    f"{address} did not arrive with Intel's checksum, so nothing was kept; "
                    "try again, and check for a proxy that alters downloads"
                )
            (folder / file.name).write_bytes(content)


def copy_from(release: Release, source: Path) -> None:
    """Take the files from anywhere under a folder, which may hold other versions too."""
    if not source.is_dir():
        raise InputError(f"{source} is not a folder; name the one that holds Intel's files")
    with installing(release.name) as folder:
        for file in release.files:
            namesakes = sorted(source.rglob(file.name))
            genuine = next((path for path in namesakes if _holds(path, file)), None)
            if genuine is None:
                fault = (
                    f"{namesakes[0]} does not have Intel's checksum"
                    if namesakes
                    else f"{source} holds no {file.name}"
                )
                raise InputError(f"{fault}; get it from {release.address}/{file.name}")
            (folder / file.name).write_bytes(genuine.read_bytes())


def _fetched(address: str, most_bytes: int, on_bytes: Callable[[int], None]) -> bytes:
    content = bytearray()
    try:
        with urllib.request.urlopen(address, timeout=TIMEOUT_S) as reply:
            while len(content) <= most_bytes and (piece := reply.read(_PIECE_BYTES)):
                content += piece
                on_bytes(len(piece))
    except (OSError, http.client.HTTPException) as error:
        raise InputError(
            f"cannot download {address}: {getattr(error, 'reason', error)}; "
            "without internet, use `ssf-reid models pull --from FOLDER`"
        ) from None
    return bytes(content)


def _holds(path: Path, file: Published) -> bool:
    try:
        return path.stat().st_size == file.size_bytes and _matches(path.read_bytes(), file)
    except OSError:
        return False


def _matches(content: bytes, file: Published) -> bool:
    return hashlib.sha384(content).hexdigest() == file.sha384
