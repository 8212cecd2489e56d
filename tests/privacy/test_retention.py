import time
from dataclasses import replace

import pytest

from ssf_reid import Case, InputError
from ssf_reid.pipeline.upkeep import tidy
from ssf_reid.privacy import clock
from ssf_reid.privacy.checks import check_site
from ssf_reid.storage import database
from ssf_reid.storage.watches import insert_watch
from ssf_reid.times import DAY_S
from tests.footage import Walk


class Machine:
    """Its clocks, and a site on it."""

    def __init__(self, stage):
        self.stage, self.now = stage, clock.ClockReading(time.time(), "first boot", 0.0)

    def wait(self, days):
        by_s = days * DAY_S
        self.now = replace(
            self.now, wall_s=self.now.wall_s + by_s, uptime_s=self.now.uptime_s + by_s
        )

    def jump(self, days, reboot=False):
        self.now = replace(self.now, wall_s=self.now.wall_s + days * DAY_S)
        if reboot:
            self.now = clock.ClockReading(self.now.wall_s, f"after {self.now.boot}", 0.0)

    def see(self):
        return self.stage.live(int(self.stage.random.integers(1, 5)), self.now.wall_s - 2)[0]

    def kept(self):
        tidy(self.stage.site.folder)
        return {sighting.sighting for sighting in self.stage.site.sightings()}


@pytest.fixture
def machine(stage, monkeypatch):
    machine = Machine(stage)
    monkeypatch.setattr(clock, "read_clocks", lambda: machine.now)
    machine.kept()
    return machine


def test_live_sightings_go_after_thirty_days_and_recorded_ones_stay(machine, stage):
    (recorded,), _ = stage.recorded("hall", [Walk(1, 0, 1)], 1, start="2001-01-01")
    old = machine.see()
    machine.wait(29)
    new = machine.see()
    assert machine.kept() == {recorded, old, new}
    machine.wait(1.1)
    assert machine.kept() == {recorded, new}
    assert stage.site.audit.entries(action="expire")[0].details == {"count": 1}


@pytest.mark.parametrize("reboot", [False, True])
@pytest.mark.parametrize("days", [3650, -3650])
def test_sightings_on_both_sides_of_a_jump_live_their_own_thirty_days(machine, days, reboot):
    before = machine.see()
    machine.wait(10)
    machine.kept()
    just_before = machine.see()
    machine.jump(days, reboot)
    after = machine.see()
    assert machine.kept() == {before, just_before, after}
    machine.wait(21)
    assert machine.kept() == {just_before, after}
    machine.wait(10)
    assert machine.kept() == set()


def test_both_parts_of_a_sighting_that_is_split_after_a_jump_age_as_it_did(machine, stage):
    update = stage.update(Walk(1, 0, 2), machine.now.wall_s - 2)
    early = replace(update.crops[0], time_s=update.start_s)
    (whole,) = stage.store("door", replace(update, crops=(*update.crops, early)))
    machine.kept()
    machine.jump(100)
    machine.kept()
    parts = {part.sighting for part in stage.site.split(whole, 0.5)}
    machine.wait(29)
    assert machine.kept() == parts and len(parts) == 2
    machine.wait(2)
    assert machine.kept() == set()


def test_a_clock_that_is_wrong_for_a_while_and_then_put_right_loses_nothing(machine):
    seen = {machine.see()}
    for days in (-9000, 9000):
        machine.jump(days)
        assert machine.kept() == seen
        machine.wait(1)
        seen.add(machine.see())
        machine.kept()


def test_a_long_break_counts_once_the_clock_is_trusted(machine, stage):
    seen = machine.see()
    machine.jump(40, reboot=True)
    assert machine.kept() == {seen}
    assert stage.site.retention.policy().doubted_days == 37
    assert "keeps 1 sighting past the period" in check_site(stage.site.folder)[0]
    stage.site.retention.trust_clock()
    assert stage.site.retention.sweep() == 1


def test_a_hold_outlasts_retention_erasure_and_a_jump_until_it_expires(machine, stage):
    held = machine.see()
    stage.site.holds.add([held], "case 7", "60d")
    machine.wait(45)
    machine.jump(3650)
    assert machine.kept() == {held}
    assert stage.site.erase([held]).held == [held]
    machine.wait(16)
    assert (machine.kept(), stage.site.holds.active()) == (set(), [])


def test_a_released_hold_keeps_nothing(stage):
    held, _ = stage.live(1)
    stage.site.holds.release(stage.site.holds.add([held], "case 7").hold)
    assert stage.site.erase([held]).sightings == [held]


@pytest.mark.parametrize("days", [0, -1, float("nan"), 1e9])
def test_a_senseless_period_is_refused(stage, days):
    with pytest.raises(InputError, match="retention_days"):
        stage.site.retention.set_days(days)
    assert stage.site.retention.policy().days == 30


@pytest.mark.parametrize(("before", "after"), [(True, True), (True, False), (False, True)])
def test_a_long_break_counts_once_a_time_server_confirms_both_ends(machine, before, after):
    machine.now = replace(machine.now, synchronised=before)
    seen = machine.see()
    machine.kept()
    machine.jump(40, reboot=True)
    assert machine.kept() == {seen}
    machine.wait(0.001)
    machine.now = replace(machine.now, synchronised=after)
    assert machine.kept() == (set() if before and after else {seen})


def test_frames_from_the_past_are_no_jump_of_the_clock(stage):
    stage.live(1, time.time() - 20 * DAY_S)
    tidy(stage.site.folder)
    assert stage.site.retention.policy().doubted_days == 0
    assert stage.site.retention.preview(19).sightings == 1


def test_an_overdue_sighting_is_gone_before_anything_can_read_it(machine, stage):
    site, old = stage.site, [stage.live(n)[0] for n in range(4)]
    readers = (
        lambda n: site.search(sightings=[n]),
        lambda n: site.export(stage.folder / "case.zip", Case([n], clips=False)),
        site.footage.crop,
        site.sighting,
    )
    holds = [site.holds.add([n], "case 7", f"{40 + 2 * i}d") for i, n in enumerate(old)]
    machine.wait(39)
    for read, hold in zip(readers, holds, strict=True):
        machine.wait(2)
        with pytest.raises(InputError, match="no sighting"):
            read(hold.sightings[0])
    assert sum(e.details["count"] for e in site.audit.entries(action="expire")) == 4


def test_a_shorter_period_says_what_it_would_remove(machine, stage):
    held, old = (stage.live(n)[0] for n in range(2))
    stage.site.holds.add([held], "case 7")
    machine.wait(10)
    new = machine.see()
    preview = stage.site.retention.preview(7)
    assert (preview.sightings, preview.held, preview.last) == (1, 1, stage.site.sighting(old).end)
    assert machine.kept() == {held, old, new}
    stage.site.retention.set_days(7)
    assert machine.kept() == {held, new}


@pytest.mark.parametrize(
    ("silent_s", "age_s", "kept"), [(1, 1, 1), (99, 99, 0), (1, 31 * DAY_S, 0)]
)
def test_a_last_frame_outlives_neither_a_killed_run_nor_retention(stage, silent_s, age_s, kept):
    _, update = stage.live(1)
    with database.opened(stage.site.folder) as db:
        health = (time.time() - silent_s, f'{{"frame_time_s": {time.time() - age_s}}}')
        db.execute("INSERT INTO health VALUES ('door', ?, ?)", health)
        sql = "INSERT INTO latest_pictures (camera, boxes, jpeg) VALUES ('door', '[]', ?)"
        db.execute(sql, (update.still,))
        stage.site.retention.policy()
        assert db.execute("SELECT count(*) FROM latest_pictures").fetchone()[0] == kept


def test_an_expired_hold_keeps_neither_a_case_nor_a_forgotten_recording(machine, stage):
    site, (ids, _) = stage.site, stage.recorded("hall", [Walk(1, 0, 2)], 3)
    case = site.cases.open("theft", sightings=ids).case
    site.holds.add(ids, "court", "1d")
    machine.wait(2)
    assert not site.cases.get(case).held
    assert site.forget("hall").sightings == ids


def test_an_expired_watch_loses_its_photo_on_a_site_that_is_not_running(machine, stage):
    with database.opened(stage.site.folder) as db:
        insert_watch(db, "lost", (0, time.time() - 1), [], [], [(b"the photo", 100)])
        stage.site.sightings()
        assert not db.execute("SELECT 1 FROM watched_photos").fetchall()


def test_a_restore_says_what_retention_takes_again_and_logs_that_after_it(machine, stage):
    site = stage.site
    machine.see(), machine.see()
    machine.wait(29)
    new = machine.see()
    site.backup(stage.folder / "b")
    machine.wait(2)
    assert machine.kept() == {new}
    assert "Retention has removed 2 of them" in site.restore(stage.folder / "b").notes[-1]
    log = [(entry.action, entry.details.get("count")) for entry in site.audit.entries(limit=3)]
    assert log == [("expire", 2), ("restore", 3), ("expire", 2)]
