"""`ssf-reid run` as a user starts it, and what else such tests need of the machine."""

import io
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from ssf_reid import Site, SiteError
from tests.footage import COMMAND, eventually


class Terminal(io.StringIO):
    def isatty(self):
        return True


def lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return found or lacking(f"{name} is not on the PATH")


@contextmanager
def cabled(addresses):
    """Two network namespaces joined by a link named `cable`. Gives each one's command prefix."""
    ip, names = program("ip"), {host: f"ssf-reid-{os.getpid()}-{host}" for host in addresses}
    with ExitStack() as stack:
        for name in names.values():
            if subprocess.run([ip, "netns", "add", name], capture_output=True).returncode:
                lacking("making network namespaces needs root")
            stack.callback(subprocess.run, [ip, "netns", "delete", name])
        first, second = names.values()
        steps = [f"{first} link add cable type veth peer cable netns {second}"]
        for host, name in names.items():
            steps += [
                f"{name} address add {addresses[host]}/24 dev cable",
                f"{name} link set cable up",
            ]
        for step in steps:
            subprocess.run([ip, "-netns", *step.split()], check=True)
        yield {host: (ip, "netns", "exec", name) for host, name in names.items()}


class Run:
    """`ssf-reid run` in a process of its own."""

    def __init__(self, folder, arguments, within=(), **options):
        self.site, self.log = Site(folder / "site"), folder / "run.log"
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*within, *COMMAND, "run", "--site", self.site.folder, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **options,
            )

    def camera(self, name, state):
        """Waits until the camera is in the state."""

        def found():
            assert self.process.poll() is None, self.log.read_text()
            try:
                cameras = self.site.status().cameras
            except SiteError:
                return None
            return next((c for c in cameras if (c.camera, c.state) == (name, state)), None)

        return eventually(found)

    def children(self, role=None):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if role is None or role in child.cmdline()]

    def end(self):
        if self.process.poll() is None:
            children = self.children()
            self.process.terminate()
            self.process.wait(60)
            psutil.wait_procs(children, 30)
        return self.process.returncode


@pytest.fixture
def run(tmp_path):
    runs = []

    def run(*arguments, folder=tmp_path, **options):
        runs.append(Run(folder, arguments, **options))
        return runs[-1]

    yield run
    for started in runs:
        started.end()
