from collections import Counter

import pytest

from benchmarks.soak import footprint_rows, longest_gap_s, unexpected_errors


@pytest.mark.parametrize(
    ("sightings", "gap_s"),
    [([], 10), ([(0, 30)], 0), ([(0, 13), (11, 12), (16, 25)], 3), ([(5, 14), (40, 50)], 6)],
)
def test_the_longest_gap_is_found_within_a_span(sightings, gap_s):
    assert longest_gap_s(sightings, (10, 20)) == gap_s


@pytest.mark.parametrize(("rising_minutes", "check"), [(60, "passed"), (120, "FAILED")])
def test_memory_passes_only_if_it_has_stopped_rising(rising_minutes, check):
    footprints = {n: Counter(MB=500 + min(n, rising_minutes)) for n in range(120)}
    assert next(footprint_rows(footprints))["check"] == check


RESTART = "the worker for camera0 will be started again: it was killed\n"


@pytest.mark.parametrize(
    ("log", "errors"),
    [(RESTART, 0), (2 * RESTART, 1), (f"{RESTART}Traceback", 1), ("Traceback", 2)],
)
def test_a_kill_excuses_one_restart_and_no_traceback(log, errors):
    assert unexpected_errors(log, kills=1) == errors
