"""Give each take to Ray as one task, and gather the batches that the tasks send back."""

import logging
import pickle
from collections.abc import Callable, Generator, Sequence
from typing import Any

from ssf_reid.ingest.cluster import entry
from ssf_reid.ingest.cluster.job import Job, Report, trail_after

RETRIES = 3
_STRAYED = "it gave other sightings when Ray tried it again; run this again to pick up from there"
log = logging.getLogger(__name__)


def reports(
    ray: Any, jobs: Sequence[Job], failed: Callable[[Job, str], None]
) -> Generator[Report, None, None]:
    """Each job's reports in order. Ray reruns a lost task, and passes over those already sent."""
    if jobs and not ray.cluster_resources().get("CPU"):
        log.warning("the Ray cluster has no CPUs; waiting for a node that has")
    ray.cloudpickle.register_pickle_by_value(entry)
    task, release = ray.remote(num_cpus=1, max_retries=RETRIES)(entry.enter), entry.release()
    running = {task.remote(release, pickle.dumps(job)): (job, b"") for job in jobs}
    try:
        while running:
            for stream in ray.wait(list(running), timeout=1)[0]:
                job, trail = running[stream]
                report = _next(ray, stream)
                if isinstance(report, Report) and report.trail == trail_after(trail, report.batch):
                    running[stream] = job, report.trail
                    yield report
                    continue
                del running[stream]
                if report is not None:
                    ray.cancel(stream)
                    failed(job, report if isinstance(report, str) else _STRAYED)
    finally:
        for stream in running:
            ray.cancel(stream)


def _next(ray: Any, stream: Any) -> Report | str | None:
    """A report, the reason why there will be no more, or None at the end."""
    try:
        return ray.get(next(stream))
    except StopIteration:
        return None
    except ray.exceptions.RayTaskError as error:
        return f"its task failed: {error.cause!r}"
    except ray.exceptions.RayError as error:
        return f"Ray gave up on it ({type(error).__name__}); see Ray's logs, and run this again"
