"""An edge and a hub in one process, joined by a function in place of the network."""

import sqlite3
import time
from contextlib import ExitStack, closing
from dataclasses import replace

import msgpack
import numpy as np
import pytest

from benchmarks.rtsp import free_port
from ssf_reid import Site, SiteError
from ssf_reid.config.merging import as_regions
from ssf_reid.config.pipeline import Pipeline
from ssf_reid.descriptors import Descriptors
from ssf_reid.integrations.edge import roster
from ssf_reid.integrations.edge.hub import Hub
from ssf_reid.integrations.edge.uplink import Uplink
from ssf_reid.models.describer import load_describer
from ssf_reid.pictures import read_picture, to_jpeg
from ssf_reid.pipeline.live.health_board import HealthBoard
from ssf_reid.pipeline.spool import expire, put
from ssf_reid.pipeline.upkeep import begin_ingest
from ssf_reid.privacy import clock
from ssf_reid.records import Batch
from ssf_reid.storage import database, spool
from ssf_reid.storage.claims import claimed
from ssf_reid.storage.settings import pipeline_of, remember
from ssf_reid.storage.sightings import crop_jpegs, descriptors_of, path_of, still_jpeg
from ssf_reid.storage.splits import split_off
from ssf_reid.times import DAY_S
from ssf_reid.transport import wire
from ssf_reid.transport.amendments import amendment
from ssf_reid.transport.client import NoAnswer
from ssf_reid.transport.edge_messages import OK, REFUSED, CameraHealth, Dispatch
from ssf_reid.transport.keys import make_keys
from ssf_reid.transport.server import Request
from tests.footage import Walk, eventually, film
from tests.released.copies import copy_released
from tests.staging import LEFT_HALF, Stage, found_in

OTHER_MODEL = {"describe": {"blocks": {"count": 4}}}


class Edge:
    def __init__(self, network, name, tables, folder=None):
        self.network, self.name = network, name
        self.site = Site(folder or network.folder / name / "site")
        self.db = network.stack.enter_context(database.opened(self.site.folder, create=True))
        spool.note(self.db, hub="tcp://127.0.0.1:1", limit_bytes=10**6, problem=None)
        self.start(tables)

    def start(self, tables):
        keys = str(self.network.folder / "keys" / self.name)
        pipeline = begin_ingest(
            self.db, tables | {"edge": {"hub": "tcp://127.0.0.1:1", "keys": keys}}
        )
        self.stage = Stage(self.site.folder.parent, load_describer(pipeline.describe))
        self.uplink = Uplink(self.db, self.site.folder, pipeline)
        self.uplink._call = self.call

    def call(self, parts):
        self.network.heard.append(b"".join(map(bytes, parts)))
        reply = self.network.hub.answer(Request(self.name, [], [bytes(part) for part in parts]))
        self.network.meanwhile()
        return [bytes(part) for part in reply]

    def see(self, person, camera="door", update=None, **changes):
        update = replace(
            update or self.stage.update(Walk(person, 0, 2), time.time() - 60), **changes
        )
        put(self.db, Batch(camera, self.stage.model, (update,)))
        return update

    def run_cameras(self, *cameras):
        self.db.execute("DELETE FROM health")
        remember(self.db, {"cameras": {camera: {} for camera in cameras}})
        HealthBoard(cameras).save(self.db)

    def send(self):
        self.uplink.send(spool.oldest(self.db, 10**6))
        return self.site.status().edge


class Network:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.site = folder, stack, Site(folder / "hub")
        make_keys(folder / "keys", ["gate", "yard"])
        self.db = stack.enter_context(database.opened(self.site.folder, create=True))
        begin_ingest(self.db, {})
        self.meanwhile, self.heard = lambda: None, []
        self.start_hub()

    def start_hub(self):
        self.roster = roster.Roster(self.db, self.site.folder, self.folder / "keys/hub/edges")
        self.hub = Hub(self.db, self.site.folder, self.stack.enter_context(closing(self.roster)))

    def edge(self, name="gate", tables=None):
        return Edge(self, name, tables or {})


@pytest.fixture
def network(tmp_path, monkeypatch):
    monkeypatch.setattr("ssf_reid.integrations.edge.hub.SETTINGS_S", 0)
    with ExitStack() as stack:
        yield Network(tmp_path, stack)


def test_a_lost_answer_doubles_nothing_and_a_revision_meanwhile_is_not_lost(network):
    def lose_answer():
        raise NoAnswer("the connection was lost")

    edge = network.edge()
    update = edge.see(1, open=True)
    network.meanwhile = lose_answer
    assert (edge.send().waiting, len(network.site.sightings())) == (1, 1)
    network.meanwhile = lambda: edge.see(1, update=update, revision=9, open=False)
    assert edge.send().waiting == 1
    network.meanwhile = lambda: None
    assert edge.send().waiting == 0
    assert [s.open for s in network.site.sightings()] == [False]
    assert network.site.audit.entries(action="feed")[0].user == "gate"


def revisions(edge):
    """One sighting as it grows: its crops come, change places and go, and its still changes."""
    start_s = time.time() - 60
    a, b, c = (edge.stage.update(Walk(1, 0, end_s), start_s) for end_s in (2, 3, 4))
    steps = [(a,), (a, b), (a, b), (b, c, a), (b, c)]
    return [
        replace(c, revision=n, open=n < 4, path=c.path[: 4 + 3 * n], crops=crops, still=shown.still)
        for n, (shown, *_) in enumerate(steps)
        for crops in [tuple(one.crops[0] for one in steps[n])]
    ]


def assert_holds(network, update):
    (number,) = (found.sighting for found in network.site.sightings())
    assert crop_jpegs(network.db, number) == [crop.jpeg for crop in update.crops]
    assert np.array_equal(path_of(network.db, number), update.path)
    assert still_jpeg(network.db, number) == update.still
    places = network.db.execute("SELECT after_s, x0, y0, x1, y1 FROM crops ORDER BY rank")
    wanted = [(crop.time_s - update.start_s, *crop.box_xyxy) for crop in update.crops]
    assert np.allclose(places.fetchall(), wanted) and described_by_the_hub(network) == [True]


@pytest.mark.parametrize("tables", [{}, OTHER_MODEL])
def test_each_picture_crosses_once_and_the_hub_holds_each_revision_whole(network, tables):
    edge = network.edge(tables=tables)
    for update in (updates := revisions(edge)):
        edge.see(1, update=update)
        assert edge.send().waiting == 0
        assert_holds(network, update)
    pictures = {one for u in updates for one in (u.still, *(crop.jpeg for crop in u.crops))}
    assert [b"".join(network.heard).count(one) for one in pictures] == [1] * 5


@pytest.mark.parametrize(
    "fault", ["lost answer", "edge restarts", "hub restarts", "hub is emptied", "hub goes back"]
)
def test_a_sighting_arrives_whole_whatever_happens_between_its_revisions(network, fault):
    def lose_answer():
        network.meanwhile = lambda: None
        raise NoAnswer("the connection was lost")

    edge, backups = network.edge(), []
    *earlier, last = revisions(edge)
    for update in earlier:
        network.db.backup(backup := sqlite3.connect(":memory:"))
        backups.append(network.stack.enter_context(closing(backup)))
        if fault == "lost answer" and update is earlier[-1]:
            network.meanwhile = lose_answer
        edge.see(1, update=update)
        edge.send()
    if fault == "edge restarts":
        edge.start({})
    if fault.startswith("hub"):
        network.roster.close()
        if fault != "hub restarts":
            backups[0 if fault == "hub is emptied" else 2].backup(network.db)
        network.start_hub()
    edge.see(1, update=last)
    status = edge.send()
    assert (status.waiting, status.lost, status.problem) == (0, 0, None)
    assert_holds(network, last)


def test_a_later_revision_does_not_undo_a_split_at_the_hub(network):
    edge = network.edge()
    *_, update, last = revisions(edge)
    edge.see(1, update=update)
    edge.send()
    with database.transaction(network.db):
        parts = update.path[:6], update.path[6:]
        split_off(network.db, 1, parts, [1], Pipeline().describe.blocks.shape)
    before = network.site.sightings()
    edge.see(1, update=last)
    status = edge.send()
    assert (status.waiting, status.lost, network.site.sightings()) == (0, 0, before)


def test_a_malformed_amendment_is_left_out_and_changes_nothing(network):
    edge = network.edge()
    first, second, *_ = revisions(edge)
    edge.see(1, update=first)
    edge.send()
    good = amendment(first, second)
    news = [replace(good.news, **one) for one in ({"path": None}, {"crops": 3}, {"crops": ("x",)})]
    changes = [{"news": one} for one in (None, *news)]
    changes += [{"ranks": (5,)}, {"ranks": (None, None)}, {"ranks": 1}, {"kept_boxes": "all"}]
    changes += [{"base": np.zeros(3)}]
    batches = tuple(Batch("door", "", (replace(good, **change),)) for change in changes)
    reply = edge.call(wire.encode(Dispatch(edge.stage.model, "", time.time(), (), batches)))
    assert len(wire.decode(reply[1:]).rejected) == len(changes)
    assert_holds(network, first)


def test_what_a_dead_worker_left_open_is_closed_but_not_its_successors(network):
    edge = network.edge()
    edge.see(1, open=True)
    spool.close_cameras(edge.db, ["door"])
    edge.see(2, open=True)
    edge.send()
    assert [s.open for s in network.site.sightings()] == [False, True]


def described_by_the_hub(network):
    """For each sighting, whether its descriptors are the hub's own of its one or more crops."""
    describe = Pipeline().describe
    found = []
    for one in network.site.sightings():
        own = load_describer(describe)([*map(read_picture, crop_jpegs(network.db, one.sighting))])
        stored = descriptors_of(network.db, one.sighting, describe.blocks.shape)
        found.append((stored.embedding @ own.mean().embedding.T).item() > 0.99)
    return found


def test_the_hub_describes_again_what_an_edge_with_other_features_sends(network):
    edge = network.edge(tables=OTHER_MODEL)
    edge.see(1)
    assert (edge.send().problem, described_by_the_hub(network)) == (None, [True])


def test_the_hub_loses_nothing_from_a_released_edge(network, tmp_path):
    """The batches are the release's own bytes, and the dispatch is spelt as it spells one."""
    released = copy_released(tmp_path)
    with closing(sqlite3.connect(released.edge / "site.db")) as db:
        rows = [msgpack.unpackb(row[0]) for row in db.execute("SELECT batch FROM spool")]
    for header, *arrays in rows * 2:
        _, batch = msgpack.unpackb(header)
        sent = {"$": "Dispatch", "model": "379645946e9f6199", "model_name": "built-in"}
        sent |= {"time_s": time.time(), "cameras": [], "batches": [batch]}
        status, receipt = network.hub.answer(
            Request("gate", [], [msgpack.packb([1, sent]), *arrays])
        )
        known = {"$": "Receipt", "rejected": [], "retention_days": 30, "regions": []}
        assert (status, msgpack.unpackb(receipt)) == (OK, [1, known])
    assert described_by_the_hub(network) == [True] * len(released.reported["spool"])


def test_an_upgraded_edge_delivers_the_spool_that_the_release_left(network, tmp_path):
    released = copy_released(tmp_path)
    status = Edge(network, "gate", {}, released.edge).send()
    assert (status.waiting, status.lost, status.problem) == (0, 0, None)
    assert described_by_the_hub(network) == [True] * len(released.reported["spool"])


def test_another_wire_version_or_a_wrong_clock_is_refused_in_plain_words(network):
    edge = network.edge()
    dispatch = Dispatch(edge.stage.model, "built-in", time.time() + 3600, (), ())
    assert b"60 minutes ahead" in edge.call(wire.encode(dispatch))[1]
    status, cause = edge.call(wire.encode(dispatch, 3))
    assert status == REFUSED and b"wire version 3, and not 2" in cause


def test_an_edge_keeps_its_spool_from_an_earlier_hub_and_says_to_upgrade_it(network):
    def released_hub(parts):
        version = msgpack.unpackb(parts[0])[0]
        assert version != 1
        return [REFUSED, b"a message is in wire version %d, and not 1" % version]

    edge = network.edge()
    edge.see(1)
    edge.uplink._call = released_hub
    status = edge.send()
    assert status.waiting == 1 and "upgrade ssf-reid on the hub" in status.problem
    edge.uplink._call = edge.call
    assert (edge.send().waiting, len(network.site.sightings())) == (0, 1)


def test_the_hubs_erasures_reach_what_is_still_spooled(network):
    edge = network.edge()
    edge.run_cameras("door", "hall")
    update = edge.see(1, open=True)
    edge.send()
    edge.see(1, update=update, revision=9)
    edge.see(2, "hall")
    network.site.erase([network.site.sightings()[0].sighting])
    network.site.erase(camera="hall", since="1h")
    assert edge.send().waiting == 0 and not network.site.sightings()


def test_an_edge_sends_its_users_to_the_hub(network):
    with pytest.raises(SiteError, match="on the hub at tcp"):
        network.edge().site.sightings()


@pytest.mark.server
def test_doctor_tells_whether_the_hub_lets_an_edge_in(run, tmp_path):
    make_keys(tmp_path / "keys", ["gate"])
    address, clip = f"tcp://127.0.0.1:{free_port()}", film(tmp_path / "a.mp4", [], 1)
    (tmp_path / "hub.toml").write_text(f'hub = {{edges = "{address}", keys = "keys/hub"}}')
    (tmp_path / "edge.toml").write_text(f'edge = {{hub = "{address}", keys = "keys/gate"}}')

    def problem():
        return Site(tmp_path / "edge").doctor([clip], pipeline=tmp_path / "edge.toml").hub_problem

    assert "cannot be reached" in problem()
    run(tmp_path / "hub.toml")
    eventually(lambda: problem() is None)


def test_the_hubs_regions_and_retention_reach_the_edge(network, monkeypatch):
    edge = network.edge()
    edge.run_cameras("door")
    edge.send()
    network.site.footage.set_regions("door", masks=LEFT_HALF, ignore=[])
    network.site.retention.set_days(2)
    edge.send()
    assert database.setting(edge.db, "hub regions")["door"]["masks"] == LEFT_HALF

    jpeg, now = edge.see(1).crops[0].jpeg, clock.read_clocks()
    assert found_in(edge.site.folder, [jpeg[-200:]])
    for wall_days, true_days, waiting in [(1, 1, 1), (400, 1, 1), (402, 3, 0)]:
        later = clock.ClockReading(
            now.wall_s + wall_days * DAY_S, now.boot, now.uptime_s + true_days * DAY_S
        )
        monkeypatch.setattr(clock, "read_clocks", lambda later=later: later)
        expire(edge.db)
        assert spool.waiting(edge.db) == waiting
    assert edge.site.status().edge.lost == 1
    assert not found_in(edge.site.folder, [jpeg[-200:]])


def test_a_camera_belongs_to_one_edge_until_it_is_given_up(network):
    gate, yard = network.edge(), network.edge("yard")
    gate.run_cameras("door")
    gate.send()
    yard.see(1)
    assert "gate already has a camera named door" in yard.send().problem
    network.roster.close()
    network.start_hub()
    assert "gate already has a camera named door" in yard.send().problem
    gate.run_cameras("hall")
    with claimed(network.site.folder, "camera", "hall"):
        assert "the hub itself has a camera named hall" in gate.send().problem
    gate.send()
    assert yard.send().waiting == 0
    assert {c.camera: c.edge for c in network.site.status().cameras} == {
        "door": "yard",
        "hall": "gate",
    }


def test_a_quiet_edges_cameras_are_down(network, monkeypatch):
    edge = network.edge()
    edge.run_cameras("$")
    edge.send()
    monkeypatch.setattr(roster, "AWAY_S", 0)
    monkeypatch.setattr(roster, "RESAVE_S", 0)
    network.roster.notice_absences()
    (camera,) = network.site.status().cameras
    assert (camera.state, camera.problem) == ("down", "its edge, gate, is out of reach")


def test_nothing_malformed_is_stored_or_holds_up_the_rest(network):
    edge = network.edge()
    good = edge.stage.update(Walk(1, 0, 2), time.time() - 60)
    (crop,) = good.crops
    crops = [
        *(
            {"jpeg": junk}
            for junk in (crop.jpeg[:900], "text", to_jpeg(np.zeros((9, 2000, 3), "u1")))
        ),
        *({"quality": np.nan}, {"box_xyxy": (1, 2)}, {"time_s": "noon"}, {"descriptors": None}),
        {"descriptors": Descriptors(crop.descriptors.embedding[:, :7], crop.descriptors.colour)},
        {"descriptors": Descriptors(crop.descriptors.embedding * np.nan, crop.descriptors.colour)},
    ]
    changes = [
        *({"crops": (replace(crop, **change),)} for change in crops),
        *({"crops": ()}, {"crops": 3}, {"key": 5}, {"revision": 2**64 - 1}, {"still": b"junk"}),
        *({"path": good.path[:0]}, {"path": good.path[::-1]}, {"path": None}, {"start_s": 1e11}),
    ]
    updates = [*(replace(good, **change) for change in changes), "junk", good]
    sound = Dispatch(edge.stage.model, "", time.time(), (), ())
    batches = tuple(Batch("door", "", (update,)) for update in updates)
    receipt = wire.decode(edge.call(wire.encode(replace(sound, batches=batches)))[1:])
    assert len(receipt.rejected) == len(updates) - 1 and len(network.site.sightings()) == 1

    for junk in (
        *(None, good, replace(sound, time_s=None), replace(sound, cameras=(1,))),
        replace(sound, batches=(Batch("a\nb", ""),)),
        replace(sound, batches=(Batch(7, ""),)),
        replace(sound, batches=(Batch("door", "", {"a": 1}),)),
        replace(sound, cameras=(CameraHealth("door", fps=np.nan),)),
        replace(sound, cameras={"door": 1}),
        replace(sound, cameras=(CameraHealth("door"),), masks=(("door", (((0, 0), (9, 9)),)),)),
        replace(sound, masks=(("door", 1),)),
    ):
        assert edge.call(wire.encode(junk))[0] == REFUSED


def test_a_mask_in_an_edges_file_hides_what_the_hub_already_has(network, caplog):
    edge, whole = network.edge(), [[[0, 0], [1, 0], [1, 1], [0, 1]]]
    edge.run_cameras("door")
    edge.see(1)
    edge.send()
    (seen,) = network.site.sightings()
    assert not network.site.footage.under_masks("door").wholly
    for _ in range(2):
        edge.start({"cameras": {"door": {"masks": whole}}})
        edge.send()
        network.start_hub()
    assert network.site.footage.under_masks("door").wholly == [seen.sighting]
    assert "erase --masked" in caplog.text
    (entry,) = network.site.audit.entries(action="regions changed")
    assert (entry.user, entry.details["masks"]) == ("gate", whole)


def test_an_edge_takes_back_its_own_masks_and_never_the_hubs(network):
    edge, top = network.edge(), [[0, 0], [1, 0], [1, 0.2]]
    edge.run_cameras("door")
    edge.send()
    network.site.footage.set_regions("door", masks=LEFT_HALF, ignore=[])
    for filed, expected in (([top, *LEFT_HALF], [*LEFT_HALF, top]), ([], LEFT_HALF)):
        edge.start({"cameras": {"door": {"masks": filed}}})
        edge.send()
        assert pipeline_of(network.db).camera("door").masks == as_regions(expected)
        assert database.setting(edge.db, "hub regions")["door"]["masks"] == expected
