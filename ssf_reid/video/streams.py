"""One connection to a live stream, and its faults in an installer's words."""

import errno
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import av

from ssf_reid.errors import InputError
from ssf_reid.video.decoding import Decoded, Decoder, video_stream

OPEN_TIMEOUT_S, READ_TIMEOUT_S = 5.0, 4.0
MOST_LAG_S = 2.0
LONGEST_HEALING_S = 20.0
"""Some cameras refresh the picture bit by bit and never send a keyframe."""
_FAULTS = {
    errno.ECONNREFUSED: "the connection was refused; check the address and the port",
    errno.EHOSTUNREACH: "the camera cannot be reached; check its address, cable and power",
    errno.ENETUNREACH: "this machine has no route to the camera's network",
    errno.ECONNRESET: "the camera dropped the connection; it may have too many viewers",
    errno.EIO: "the host name is unknown, or the connection failed",
}


class StreamError(InputError):
    """A stream cannot be read just now. Unlike FFmpeg's errors, it does not hold the address."""


class LoginError(StreamError):
    """The camera refused the user name or the password."""


def _explained(error: av.FFmpegError) -> StreamError:
    if isinstance(error, av.HTTPUnauthorizedError | av.HTTPForbiddenError):
        return LoginError("wrong password or user name")
    if isinstance(error, av.HTTPNotFoundError):
        return StreamError("the camera answers, but has no stream at that path")
    if isinstance(error, av.ExitError | TimeoutError):
        return StreamError("no answer in time; check the address, and that the camera is sending")
    if isinstance(error, av.InvalidDataError | av.EOFError):
        return StreamError("what answers there is not a video stream; check the port and the path")
    return StreamError(_FAULTS.get(abs(error.errno or 0), f"the stream failed: {error.strerror}"))


@contextmanager
def connection(url: str, transport: str) -> Iterator[tuple[av.VideoStream, Iterator[Decoded]]]:
    """A stream and its sound frames. They end only with a StreamError."""
    options = {
        "rtsp_transport": transport,
        "analyzeduration": "500000",
        "fpsprobesize": "0",
        "protocol_whitelist": "tcp,udp,rtp,tls,http,https",
    }
    try:
        with av.open(
            url,
            container_options=options,
            timeout=(OPEN_TIMEOUT_S, READ_TIMEOUT_S),
            metadata_errors="replace",
        ) as container:
            stream = video_stream(container)
            yield stream, sound_frames(Decoder(stream), _packets(container, stream))
    except av.FFmpegError as error:
        fault = _explained(error)
    else:
        return
    raise fault from None


def _packets(container: av.container.InputContainer, stream: av.VideoStream) -> Iterator[av.Packet]:
    waiting_s = time.monotonic()
    for packet in container.demux():
        if packet.stream.index == stream.index and packet.size:
            yield packet
            waiting_s = time.monotonic()
        elif time.monotonic() - waiting_s > READ_TIMEOUT_S:
            raise StreamError("the camera sends sound or data, but no video")
    raise StreamError("the camera closed the stream")


def sound_frames(decoder: Decoder, packets: Iterable[av.Packet]) -> Iterator[Decoded]:
    """Leave out the grey and smeared frames between a start or a loss and the next keyframe."""
    hurt_s: float | None = time.monotonic()
    damaged = 0
    for view in decoder(_kept_up(packets)):
        if view.frame.is_corrupt or (decoder.damaged > damaged and not view.frame.key_frame):
            hurt_s = hurt_s or time.monotonic()
        elif view.frame.key_frame or (hurt_s and time.monotonic() - hurt_s > LONGEST_HEALING_S):
            hurt_s = None
        damaged = decoder.damaged
        if hurt_s is None:
            yield view


def _kept_up(packets: Iterable[av.Packet]) -> Iterator[av.Packet]:
    """When decoding falls behind the camera, pass over packets up to a keyframe that is fresh."""
    least_delay_s, skipping_since_s = float("inf"), None
    asked_s = time.monotonic()
    for packet in packets:
        now_s, lag_s = time.monotonic(), 0.0
        if packet.pts is not None and packet.time_base:
            delay_s = now_s - float(packet.pts * packet.time_base)
            # A packet that had to be waited for is fresh, whatever its timestamp says.
            least_delay_s = delay_s if now_s - asked_s > 0.02 else min(least_delay_s, delay_s)
            lag_s = delay_s - least_delay_s
        if skipping_since_s is None:
            skipping_since_s = now_s if lag_s > MOST_LAG_S else None
        elif (packet.is_keyframe and lag_s < 1) or now_s - skipping_since_s > LONGEST_HEALING_S:
            least_delay_s, skipping_since_s = float("inf"), None
        if skipping_since_s is None:
            yield packet
        asked_s = time.monotonic()
