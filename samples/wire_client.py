"""A host in any language needs no more than this: docs/wire.md, ZeroMQ and msgpack.

    python wire_client.py ENDPOINT CAMERA FRAME.jpg...

The frames are taken to be a fifth of a second apart. For tcp://, KEYS names a folder of keys.
"""

import os
import sys
import time
from pathlib import Path
from typing import Any

import msgpack
import zmq


class Client:
    def __init__(self, endpoint: str, keys: str | None = None, timeout_s: float = 60) -> None:
        self.socket = zmq.Context.instance().socket(zmq.REQ)
        self.socket.linger = 0
        self.socket.rcvtimeo = self.socket.sndtimeo = int(1000 * timeout_s)
        self.socket.req_relaxed = self.socket.req_correlate = True  # May ask again after a timeout.
        if keys:
            self.socket.curve_secretkey = Path(keys, "secret.key").read_bytes().strip()
            self.socket.curve_publickey = Path(keys, "public.key").read_bytes().strip()
            self.socket.curve_serverkey = Path(keys, "hub.key").read_bytes().strip()
        self.socket.connect(endpoint)

    def ask(self, op: str, **fields: Any) -> dict[str, Any]:
        self.socket.send(msgpack.packb({"version": 1, "op": op, **fields}))
        reply = msgpack.unpackb(self.socket.recv())
        if not reply["ok"]:
            raise RuntimeError(reply["error"])
        return reply


def main(endpoint: str, camera: str, *frames: str) -> None:
    client, start_s = Client(endpoint, os.environ.get("KEYS")), time.time() - len(frames) / 5
    for n, frame in enumerate(frames):
        image = Path(frame).read_bytes()
        show(client.ask("frame", camera=camera, time=start_s + n / 5, image=image, matches=3))
    show(client.ask("end", camera=camera))


def show(reply: dict[str, Any]) -> None:
    for sighting in reply["sightings"]:
        if not sighting["open"]:
            print(sighting["sighting"], "is like", [m["sighting"] for m in sighting["matches"]])


if __name__ == "__main__":
    main(*sys.argv[1:])
