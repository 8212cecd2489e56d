"""The `ssf-reid` command. Each command imports what it needs when it runs, to start quickly."""

import atexit
import gc
import io
import json
import os
import re
import sys

from ssf_reid.threads import default_to_one_thread

_ARGUMENTS = "SSF_REID_ARGUMENTS"
_OBJECTS_AT_START = 150_000
"""More than a search makes that the garbage collector tracks."""
_STREAM = re.compile(r"\b(rtsps?|https?)([:;/]/+).+", re.IGNORECASE | re.DOTALL)


def main() -> None:
    default_to_one_thread()
    # Else pydantic, which checks the arguments, reads every installed package's entry points.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    if _ARGUMENTS in os.environ:
        arguments = [os.fsdecode(bytes.fromhex(a)) for a in json.loads(os.environ.pop(_ARGUMENTS))]
    else:
        arguments = sys.argv[1:]
        _start_again_if_need_be(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding != "utf-8":
        sys.stdout.reconfigure(errors="backslashreplace")
    _skip_idle_collections()
    from ssf_reid.cli.app import run

    sys.exit(run(arguments))


def _skip_idle_collections() -> None:
    """Spare a short command the garbage collections at its start and its exit, which free nothing.

    The first collection waits until the imports are done, and the rest come as usual.
    """
    usual = gc.get_threshold()

    def resume(*_: object) -> None:
        gc.set_threshold(*usual)
        gc.callbacks.remove(resume)

    if usual[0] < _OBJECTS_AT_START:
        gc.set_threshold(_OBJECTS_AT_START)
        gc.callbacks.append(resume)
        atexit.register(gc.freeze)


def _start_again_if_need_be(arguments: list[str]) -> None:
    """Replace this process, to change the two things that are fixed when Python starts.

    Every user can read its command line, and a stream's address may hold a password, so addresses
    move to the environment. And in an ASCII locale, a name such as Zoë needs UTF-8 mode.
    """
    public = [_STREAM.sub(r"\1\2...", argument) for argument in arguments]
    ascii_only = sys.getfilesystemencoding() == "ascii"
    first = len(sys.orig_argv) - len(arguments)
    if (public != arguments or ascii_only) and sys.orig_argv[first:] == arguments:
        changes = {_ARGUMENTS: json.dumps([os.fsencode(a).hex() for a in arguments])}
        changes |= {"PYTHONUTF8": "1"} if ascii_only else {}
        command = [sys.executable, *sys.orig_argv[1:first], *public]
        os.execve(sys.executable, command, os.environ | changes)
