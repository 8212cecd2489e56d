import base64
import json
import ssl
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import trustme
from standardwebhooks import Webhook

from benchmarks.rtsp import free_port
from ssf_reid import InputError, Site
from ssf_reid.storage import database, outbox
from ssf_reid.storage.batches import close_live
from tests.crowd import Crowd
from tests.footage import Walk, eventually
from tests.staging import LEFT_HALF, left_is_black

SECRET = "whsec_" + base64.b64encode(b"a canary of 24 bytes....").decode()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.events.append(Webhook(self.server.secret).verify(body, dict(self.headers)))
        self.server.headers = self.headers
        self.send_response(self.server.answer())
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def hook(monkeypatch):
    """A receiver that checks signatures with the specification's own library."""
    monkeypatch.setenv("HOOK_SECRET", SECRET)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.events, server.answer, server.secret = [], lambda: 204, SECRET
        server.host = f"127.0.0.1:{server.server_port}"
        server.sink = {"to": f"http://{server.host}/tür?token=canary", "secret_env": "HOOK_SECRET"}
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def told(hook):
    return [(e["type"], e.get("sighting", {}).get("sighting")) for e in hook.events]


def test_a_sighting_is_told_once_as_it_starts_and_once_as_it_ends(stage, sink, hook):
    stage.live(9)
    with sink(stage.site, **hook.sink):
        sighting, update = stage.live(1, open=True)
        stage.store("door", update)
        stage.live(1, update.start_s, open=True, revision=2)
        stage.recorded("archive", [Walk(2, 0, 1)], 1)
        with database.opened(stage.site.folder) as db:
            close_live(db, ["door"])
    assert told(hook) == [("sighting.started", sighting), ("sighting.ended", sighting)]
    assert hook.events[1].keys() == {"id", "type", "time", "camera", "sighting"}
    assert hook.events[1]["sighting"] == stage.site.sighting(sighting).as_json()


def test_a_site_without_sinks_keeps_no_events(stage):
    stage.live(1)
    with database.opened(stage.site.folder) as db:
        assert outbox.newest(db) == 0


def test_a_crop_and_a_descriptor_are_sent_when_asked_for_and_masks_apply(stage, sink, hook):
    stage.live(9)
    stage.site.footage.set_regions("door", masks=LEFT_HALF, ignore=[])
    with sink(stage.site, **hook.sink, include=("crop", "descriptor")):
        stage.live(1, open=True)
    (event,) = hook.events
    assert left_is_black(base64.b64decode(event["crop"]))
    assert sum(value**2 for value in event["descriptor"]["embedding"]) == pytest.approx(1, abs=0.01)


def test_an_alert_is_told_to_a_sink_that_wants_only_those(tmp_path, sink, hook):
    crowd = Crowd.calibrated(tmp_path / "site", 12)
    watch = crowd.site.watch(sightings=crowd.ids[2][:1], reason="lost child", expires="1h")
    with sink(crowd.site, **hook.sink, events=("watch",)):
        _, sighting = crowd.add((3, "door", 1000), (2, "door", 1020))
    assert told(hook) == [("watch.alert", sighting)]
    assert hook.events[0]["watch"] == watch.watch and hook.events[0]["sighting"]["confident"]


def test_events_wait_for_the_next_run_unless_their_people_are_erased(stage, sink, hook):
    with sink(stage.site, **hook.sink):
        first, _ = stage.live(1, open=True)
    erased, kept = (stage.live(person, open=True)[0] for person in (2, 3))
    stage.site.erase([erased])
    with sink(stage.site, **hook.sink):
        pass
    started = [("sighting.started", sighting) for sighting in (first, kept)]
    assert told(hook) == [*started, ("erasure.done", None)]
    assert hook.events[-1]["sightings"] == [erased]


@pytest.mark.parametrize(("status", "tries"), [(503, 3), (429, 3), (404, 1), (307, 1)])
def test_retries_are_bounded_and_no_redirect_is_followed(stage, sink, hook, caplog, status, tries):
    hook.answer = iter([status] * tries + [204]).__next__
    with sink(stage.site, **hook.sink, attempts=3):
        refused, taken = (stage.live(person, open=True)[0] for person in (1, 2))
        eventually(lambda: stage.site.status().sinks[0].sent)
    assert [sighting for _, sighting in told(hook)] == [refused] * tries + [taken]
    assert len({event["id"] for event in hook.events}) == 2
    assert f"status {status}" in caplog.text and "canary" not in caplog.text
    (state,) = stage.site.status().sinks
    assert (state.sent, state.failed, state.waiting, state.problem) == (1, 1, 0, None)


def test_a_hung_or_dead_receiver_holds_up_neither_storing_nor_another_sink(stage, sink, hook):
    released = threading.Event()
    hook.answer = lambda: released.wait(90) and 204
    dead = hook.sink | {"to": f"http://127.0.0.1:{free_port()}/canary", "attempts": 1}
    with sink(stage.site, "hung", **hook.sink), sink(stage.site, "dead", **dead):
        for person in range(3):
            stage.live(person, open=True)
        eventually(lambda: stage.site.status().sinks[0].failed == 3 and hook.events)
        status = stage.site.status()
        released.set()
    assert (status.sightings, status.sinks[1].waiting, len(hook.events)) == (3, 3, 3)
    assert "refused" in status.sinks[0].problem and "canary" not in json.dumps(status.as_json())


def test_https_needs_a_trusted_certificate(stage, sink, hook, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    hook.socket = context.wrap_socket(hook.socket, server_side=True)
    secure = hook.sink | {"to": f"https://{hook.host}", "attempts": 1}
    with sink(stage.site, **secure):
        stage.live(1, open=True)
    assert not hook.events and "certificate verify failed" in stage.site.status().sinks[0].problem
    with sink(stage.site, **secure, ca_file=str(tmp_path / "ca.pem")):
        stage.live(2, open=True)
    assert len(hook.events) == 1


@pytest.mark.parametrize(("secret", "cause"), [(None, "is not set"), ("canary", "shorter than 16")])
def test_run_does_not_start_without_a_good_secret(stage, tmp_path, monkeypatch, secret, cause):
    if secret:
        monkeypatch.setenv("HOOK_SECRET", secret)
    (tmp_path / "my.toml").write_text(
        f'sinks.alarm = {{to = "http://127.0.0.1:{free_port()}", secret_env = "HOOK_SECRET"}}'
    )
    with pytest.raises(InputError, match=f"the sink alarm: .*{cause}"):
        stage.site.run(pipeline=tmp_path / "my.toml")


def file_for(hook, folder, *lines):
    keys = [f"{key} = {json.dumps(value)}" for key, value in hook.sink.items()]
    (folder / "my.toml").write_text("\n".join(["[sinks.alarm]", *keys, *lines]))
    return Site(folder / "site"), folder / "my.toml"


def test_a_text_secret_is_given_in_the_form_that_the_receivers_library_takes(
    hook, tmp_path, monkeypatch
):
    monkeypatch.setenv("HOOK_SECRET", "a canary, in plain words")
    site, file = file_for(hook, tmp_path)
    (finding,) = site.doctor(pipeline=file).sinks
    assert not finding.problem and "sinks secret" in finding.note and not hook.events
    hook.secret = site.webhook_secret(file, "alarm")
    assert not site.test_sinks(file)[0].problem and told(hook) == [("watch.test", None)]


def test_doctor_fails_a_webhook_on_a_closed_port(hook, tmp_path):
    hook.sink["to"] = f"http://127.0.0.1:{free_port()}/canary"
    site, file = file_for(hook, tmp_path)
    found = site.doctor(pipeline=file)
    assert not found.all_well and "refused" in found.sinks[0].problem
    assert "canary" not in json.dumps(found.as_json())


def test_headers_are_sent_and_cannot_add_a_line_or_replace_the_signature(
    hook, tmp_path, monkeypatch
):
    monkeypatch.setenv("TOKEN", "Bearer canary")
    site, file = file_for(
        hook, tmp_path, 'headers.x-shop = "7"', 'headers_env.Authorization = "TOKEN"'
    )
    site.test_sinks(file)
    assert (hook.headers["X-Shop"], hook.headers["Authorization"]) == ("7", "Bearer canary")
    monkeypatch.setenv("TOKEN", "canary\r\nX-Other: 1")
    assert site.test_sinks(file)[0].problem == "the header Authorization must be one line of ASCII"
    with pytest.raises(InputError, match="signs the event"):
        site.test_sinks(file_for(hook, tmp_path, 'headers.Webhook-Id = "7"')[1])


def test_a_merge_and_a_split_of_people_are_told(stage, sink, hook):
    first, second = (stage.live(person, time.time() - 60 * person)[0] for person in (1, 2))
    with sink(stage.site, **hook.sink, events=("person",)):
        stage.site.mark(first, same=[second])
        joined = stage.site.sighting(second).person
        stage.site.mark(first, different=[second])
    merged, split = hook.events
    assert (merged["type"], merged["person"], len(merged["merged"])) == ("person.merged", joined, 1)
    people = {stage.site.sighting(sighting).person for sighting in (first, second)}
    assert (split["type"], {split["person"], split["into"]}) == ("person.split", people)


def test_nothing_is_told_of_what_is_not_a_person(stage, sink, hook):
    with sink(stage.site, **hook.sink, events=("sighting",)):
        pass
    rack, person = (stage.live(n, camera=camera, open=True)[0] for n, camera in enumerate("ab"))
    stage.site.mark_not_a_person([rack])
    with sink(stage.site, **hook.sink, events=("sighting",)):
        pass
    assert told(hook) == [("sighting.started", person)]


def test_a_sighting_that_was_told_of_is_withdrawn_and_restored(stage, sink, hook):
    rack, _ = stage.live(1)
    with sink(stage.site, **hook.sink):
        stage.site.mark_not_a_person([rack])
        stage.site.mark_a_person([rack])
    withdrawn, restored = hook.events
    assert (withdrawn["type"], withdrawn["sightings"]) == ("person.withdrawn", [rack])
    assert (restored["type"], restored["sighting"]["sighting"]) == ("sighting.ended", rack)
