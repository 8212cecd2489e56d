"""Slow work that a browser starts and then follows: it has progress, and can be stopped."""

import itertools
import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO, Any, Literal

from ssf_reid.errors import MissingError, ReidError, SiteError

MOST_RUNNING = 4
KEPT_S = 900.0
"""A task that has ended is forgotten after this long, and its file with it."""
log = logging.getLogger(__name__)


class TaskStopped(Exception):
    """Raised inside a task's work, at its next report of progress."""


@dataclass
class TaskState:
    """A task as its user sees it."""

    task: int
    kind: str
    state: Literal["running", "stopping", "stopped", "done", "failed"] = "running"
    done: float | None = None
    """From 0 to 1, for work that reports its progress."""
    error: str | None = None
    result: dict[str, Any] | None = None


@dataclass
class Download:
    """A file with no name. `check` raises if it may no longer be given out."""

    file: IO[bytes]
    name: str
    check: Callable[[], object]


@dataclass
class BackgroundTask:
    """A task as its work sees it."""

    user: str
    status: TaskState
    stop: threading.Event = field(default_factory=threading.Event)
    download: Download | None = None
    ended_s: float = float("inf")

    def advance(self, done: float) -> None:
        """Report progress, from 0 to 1. This raises TaskStopped if the user has cancelled."""
        if self.stop.is_set():
            raise TaskStopped
        self.status.done = round(done, 3)

    def review_download(self) -> None:
        """Drop its file, and fail, if that may no longer be given out."""
        try:
            if download := self.download:
                download.check()
        except MissingError as error:
            self.download = None
            self.status.state, self.status.error, self.status.result = "failed", str(error), None


Work = Callable[[BackgroundTask], dict[str, Any]]


class Tasks:
    """The tasks of this process. Each user sees their own."""

    def __init__(self) -> None:
        self._tasks: dict[int, BackgroundTask] = {}
        self._numbers, self._lock = itertools.count(time.time_ns() // 10**6), threading.Lock()

    def start(self, user: str, kind: str, work: Work) -> TaskState:
        with self._lock:
            if sum(task.ended_s == float("inf") for task in self._tasks.values()) >= MOST_RUNNING:
                raise SiteError(f"{MOST_RUNNING} slow tasks are running; try again when one ends")
            task = BackgroundTask(user, TaskState(next(self._numbers), kind))
            self._tasks[task.status.task] = task
        threading.Thread(target=_run, args=(task, work), daemon=True).start()
        return task.status

    def of(self, user: str) -> list[BackgroundTask]:
        self.forget_old()
        with self._lock:
            return [task for task in self._tasks.values() if task.user == user]

    def get(self, user: str, number: int) -> BackgroundTask:
        for task in self.of(user):
            if task.status.task == number:
                return task
        raise MissingError(f"you have no task {number}; one that has ended is kept for 15 minutes")

    def dismiss(self, user: str, number: int) -> None:
        """Stop a task that is running, or forget one that has ended."""
        task = self.get(user, number)
        with self._lock:
            if task.status.state in ("running", "stopping"):
                task.status.state = "stopping"
                task.stop.set()
            else:
                task.ended_s = -KEPT_S

    def forget_old(self) -> None:
        """Drop old tasks and withdrawn files. A file closes once no download is reading it."""
        with self._lock:
            before_s = time.monotonic() - KEPT_S
            self._tasks = {n: task for n, task in self._tasks.items() if task.ended_s > before_s}
            ended = [task for task in self._tasks.values() if task.status.state == "done"]
        for task in ended:
            task.review_download()


def _run(task: BackgroundTask, work: Work) -> None:
    status = task.status
    try:
        status.result = work(task)
        status.state = "done"
    except (TaskStopped, ReidError, OSError) as error:
        if task.stop.is_set():  # A pipeline reports being stopped as a failure of its stage.
            status.state = "stopped"
        else:
            status.error, status.state = str(error), "failed"
    except Exception:
        log.exception("the %s failed", status.kind)
        status.error, status.state = "it failed unexpectedly; see the server's log", "failed"
    finally:
        task.ended_s = time.monotonic()
