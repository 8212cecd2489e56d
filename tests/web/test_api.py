import base64
import hashlib
import io
import re
import threading
import time
import zipfile
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from ssf_reid import Site
from ssf_reid.cases import export
from ssf_reid.storage import database
from ssf_reid.web import Address
from ssf_reid.web.app import console_app
from ssf_reid.web.guard import MOST_BODY_BYTES
from tests.footage import Walk, eventually, film
from tests.staging import LEFT_HALF, PASSWORD, left_is_black

URL = "http://127.0.0.1:8000"
OPEN_TO_OPERATORS = {
    *("POST /api/detect", "POST /api/search", "POST /api/journey", "POST /api/marks"),
    *("POST /api/watches", "DELETE /api/watches/{watch}", "POST /api/export"),
    *("GET /api/holds", "POST /api/holds", "POST /api/review", "POST /api/unmark"),
    *("POST /api/picture.jpg", "POST /api/alerts/acknowledge", "POST /api/tasks/export"),
    *("POST /api/fixtures", "POST /api/fixtures/undo", "POST /api/sightings/{sighting}/split"),
    *(
        "POST /api/companions",
        "GET /api/tasks",
        "GET /api/tasks/{task}/file",
        "DELETE /api/tasks/{task}",
    ),
}
OPEN_TO_VIEWERS = re.compile(
    r"GET /api/(status|pulse|metrics|cameras(/picture.jpg)?|retention)"
    r"|GET /api/(sightings|people|places|wearing|fixtures|watches|alerts).*"
    r"|.* /api/(me(/.*)?|sign-out)"
)


@pytest.fixture
def client(stage):
    for person in (1, 2, 1):
        stage.live(person)
    return TestClient(console_app(stage.site), URL, follow_redirects=False)


def bearer(stage, role):
    stage.site.accounts.add(role, role, PASSWORD)
    return {"Authorization": f"Bearer {stage.site.credentials.new_token(role)}"}


@pytest.fixture
def admin(client, stage):
    client.headers.update(bearer(stage, "admin"))
    return client


def routes(client):
    paths = client.app.openapi()["paths"]
    return [f"{verb.upper()} {p}" for p in paths if p.startswith("/api") for verb in paths[p]]


def call(client, route, **options):
    verb, path = route.split()
    return client.request(verb, re.sub(r"\{\w+\}", "1", path), **options)


def test_every_route_is_closed_and_documented(client):
    every = [*routes(client), "GET /api/openapi.json"]
    assert len(every) > 30
    for headers in ({}, {"Authorization": "Bearer guess"}):
        for route in [*every, "GET /api/unknown"]:
            assert call(client, route, headers=headers).status_code == 401, route
    page = (Path(__file__).parents[2] / "docs" / "http-api.md").read_text()
    assert [route for route in every if f"`{route}`" not in page] == []


@pytest.mark.parametrize("role", ["viewer", "operator"])
def test_a_role_reaches_its_own_routes_and_no_others(client, stage, role):
    headers = bearer(stage, role)
    for route in routes(client):
        allowed = OPEN_TO_VIEWERS.fullmatch(route) or (
            role == "operator" and (route in OPEN_TO_OPERATORS or " /api/cases" in route)
        )
        assert (call(client, route, headers=headers).status_code != 403) == bool(allowed), route


def test_pages_may_load_nothing_from_elsewhere(client):
    assert [client.get(path).status_code for path in ("/", "/docs", "/redoc")] == [200, 404, 404]
    assert "default-src 'none'" in client.get("/").headers["content-security-policy"]


def test_a_link_signs_in_once_and_signing_out_ends_the_session(client, stage):
    link = f"/welcome?code={stage.site.credentials.first_code()}"
    cookie = client.get(link).headers["set-cookie"]
    assert "httponly" in cookie.lower()
    assert "samesite=strict" in cookie.lower()
    assert client.get("/api/me").json()["role"] == "admin"
    assert client.get(link).headers["location"] == "/#spent"
    client.post("/api/sign-out")
    assert client.get("/api/me", headers={"Cookie": cookie.split(";")[0]}).status_code == 401


def test_too_many_attempts_say_when_to_come_back(client):
    answers = [client.post("/sign-in", json={"name": "x", "password": "y"}) for _ in range(6)]
    assert [answer.status_code for answer in answers] == [401] * 5 + [429]
    assert 0 < int(answers[-1].headers["retry-after"]) <= 300


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": URL, "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "localhost:9000"}, 200),
        ({"Host": "rebound.example:8000"}, 400),
        ({"Host": "127.0.0.1.example"}, 400),
        ({"Origin": "http://127.0.0.1:8001"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_hosts_and_origins_are_checked(admin, headers, status):
    assert admin.get("/api/sightings", headers=headers).status_code == status


def test_behind_a_proxy_its_name_is_accepted_and_cookies_need_tls(stage):
    stage.site.accounts.add("ada", password=PASSWORD)
    app = console_app(stage.site, Address(proxy="https://cams.example"))
    proxied = TestClient(app, "http://cams.example", headers={"Origin": "https://cams.example"})
    answer = proxied.post("/sign-in", json={"name": "ada", "password": PASSWORD})
    assert "secure" in answer.headers["set-cookie"].lower()


def test_large_bodies_are_refused_whether_or_not_they_say_so(admin):
    stated = {"Content-Length": str(MOST_BODY_BYTES + 1)}
    assert admin.post("/api/search", headers=stated).status_code == 413
    chunks = (b" " * 2**20 for _ in range(21))
    assert admin.post("/api/search", content=chunks).status_code == 413
    assert admin.post("/sign-in", content=b" " * 5000).status_code == 413


@pytest.mark.parametrize(
    ("route", "body", "status", "words"),
    [
        ("GET /api/sightings?limit=201", None, 400, "1 to 200"),
        ("GET /api/sightings?after=x", None, 400, "`next`"),
        ("GET /api/sightings?camera=';--", None, 400, "no camera"),
        ("GET /api/sightings?since=soon", None, 400, "not a time"),
        ("GET /api/sightings/99/crop.jpg", None, 404, "no sighting 99"),
        (f"GET /api/sightings/{2**70}", None, 400, "less than"),
        ("GET /api/sightings/1/clip.mp4", None, 404, "keeps no video"),
        ("POST /api/search", {}, 400, "give a picture"),
        ("POST /api/search", {"sightings": [1], "top": 201}, 400, "top"),
        ("POST /api/search", {"pictures": ["/etc/hostname"]}, 400, "pictures"),
        (
            "POST /api/detect",
            {"picture": base64.b64encode(b"text").decode()},
            400,
            "not a readable",
        ),
        ("POST /api/search", {"sightings": [1], "reason": "x" * 501}, 400, "limit is 500"),
        ("POST /api/erase", {"dry_run": False}, 400, "choose what"),
        ("POST /api/erase", {"cameras": ["door"], "until": "now"}, 400, "cameras"),
        ("POST /api/holds", {"sightings": [1]}, 400, "a reason"),
        ("POST /api/cases", {"sightings": [1], "reason": "  "}, 400, "a reason"),
        ("POST /api/cases/7/notes", {"text": "x"}, 404, "no case 7"),
        ("POST /api/alerts/acknowledge", {"alerts": [7]}, 404, "no alert 7"),
        ("POST /api/tasks/backup", {"path": "here.backup"}, 400, "whole path"),
        ("POST /api/users", {"name": "a/b"}, 400, "name"),
        ("PUT /api/cameras/regions", {"camera": "door", "masks": [[]], "ignore": []}, 400, "three"),
    ],
)
def test_bad_input_gets_one_clear_line(admin, route, body, status, words):
    answer = call(admin, route, json=body)
    assert (answer.status_code, words in answer.json()["error"]) == (status, True), answer.text


def test_a_case_from_search_to_erasure_is_in_the_audit_log(admin):
    asked = {"sightings": [1], "reason": "case 7"}
    assert admin.post("/api/search", json=asked).json()["matches"][0]["sighting"] == 3
    admin.post("/api/marks", json={"sighting": 1, "same": [3], "reason": "case 7"})
    assert admin.get("/api/sightings/3").json()["confirmed"] == [1, 3]
    admin.post("/api/watches", json=asked | {"expires": "1h"})
    regions = {"camera": "door", "masks": LEFT_HALF, "ignore": [], "reason": "case 7"}
    admin.put("/api/cameras/regions", json=regions)
    assert left_is_black(admin.get("/api/sightings/1/still.jpg").content)
    zipped = admin.post("/api/export", json={"confirmed": [1, 3], "reason": "case 7"})
    assert "stills/3.jpg" in zipfile.ZipFile(io.BytesIO(zipped.content)).namelist()
    admin.post("/api/erase", json=asked)
    assert admin.get("/api/sightings/1/crop.jpg").headers["cache-control"] == "no-store"
    admin.post("/api/erase", json=asked | {"dry_run": False})
    assert admin.get("/api/sightings/1/crop.jpg").status_code == 404

    entries = admin.get("/api/audit", params={"user": "admin"}).json()["entries"][::-1]
    actions = ["search", "mark", "watch", "regions changed", "export", "erase", "watch ended"]
    assert [(e["action"], e["reason"]) for e in entries] == [(a, "case 7") for a in actions]


def test_every_reply_has_a_type_that_names_the_fields_it_comes_with(admin):
    described = admin.get("/api/openapi.json").json()
    schemas = described["components"]["schemas"]

    def check(value, schema, place):
        schema = schemas[schema["$ref"].split("/")[-1]] if "$ref" in schema else schema
        if isinstance(value, dict) and "properties" in schema:
            assert set(value) == set(schema["properties"]), place
            for key, inner in value.items():
                check(inner, schema["properties"][key], f"{place} {key}")
        elif isinstance(value, list) and value and "items" in schema:
            check(value[0], schema["items"], place)

    asked = {"sightings": [1], "reason": "case 7"}
    bodies = {f"POST /api/{name}": asked for name in ("search", "journey", "review", "erase")}
    bodies |= {f"POST /api/{name}": asked for name in ("cases", "holds")}
    bodies["POST /api/watches"] = asked | {"expires": "1h"}
    checked = 0
    for route in sorted(routes(admin), key=lambda route: route not in bodies):
        verb, path = route.split()
        success = next(iter(described["paths"][path][verb.lower()]["responses"].values()))
        if typed := success.get("content", {}).get("application/json"):
            assert "$ref" in typed["schema"], route
            if verb == "GET" or route in bodies:
                answer = call(admin, route, json=bodies.get(route))
                if answer.is_success:
                    check(answer.json(), typed["schema"], route)
                    checked += 1
    assert checked > 20


def ended(client, started):
    def state():
        (task,) = (t for t in client.get("/api/tasks").json()["tasks"] if t["task"] == number)
        return task["state"] not in ("running", "stopping") and task

    number = started.json()["task"]
    return eventually(state)


def test_a_cancelled_export_stops_and_is_not_logged(admin, stage, monkeypatch):
    cancelled, real = threading.Event(), export.SightingScene
    monkeypatch.setattr(export, "SightingScene", lambda *given: cancelled.wait() and real(*given))
    started = admin.post("/api/tasks/export", json={"confirmed": [1, 3], "blur": False})
    admin.delete(f"/api/tasks/{started.json()['task']}")
    cancelled.set()
    assert ended(admin, started)["state"] == "stopped"
    assert stage.site.audit.entries(action="export") == []


@pytest.mark.parametrize("erased", [1, 2], ids=["of its subject", "of a bystander"])
def test_a_finished_export_is_its_users_alone_and_goes_with_an_erasure(admin, stage, erased):
    task = ended(admin, admin.post("/api/tasks/export", json={"confirmed": [1], "blur": False}))
    path = f"/api/tasks/{task['task']}/file"
    assert hashlib.sha256(admin.get(path).content).hexdigest() == task["result"]["sha256"]
    assert admin.get(path, headers=bearer(stage, "operator")).status_code == 404
    stage.site.erase([erased])
    (listed,) = admin.get("/api/tasks").json()["tasks"]
    assert listed["state"] == "failed" and "withdrawn" in listed["error"]
    assert admin.get(path).status_code == 404


def test_a_backup_is_made_previewed_and_restored(admin, stage):
    file = {"path": str(stage.folder / "site.backup"), "reason": "a drill"}
    assert ended(admin, admin.post("/api/tasks/backup", json=file))["result"]["sightings"] == 3
    newer, _ = stage.live(4)
    assert admin.post("/api/restore/preview", json=file).json()["dropped"] == [newer]
    assert ended(admin, admin.post("/api/tasks/restore", json=file))["state"] == "done"
    assert len(admin.get("/api/sightings").json()["sightings"]) == 3


def test_a_recording_is_indexed_and_forgotten(tmp_path):
    with database.opened(tmp_path / "site", create=True):
        site = Site(tmp_path / "site")
    site.accounts.add("ada", "admin")
    headers = {"Authorization": f"Bearer {site.credentials.new_token('ada')}"}
    admin = TestClient(console_app(site), URL, headers=headers)
    asked = {"camera": "door", "path": str(film(tmp_path / "a.mp4", [Walk(1, 0, 2.5)], 3))}
    task = ended(admin, admin.post("/api/tasks/index", json=asked))
    assert [file["sightings"] for file in task["result"]["files"]] == [1], task
    assert admin.post("/api/recordings/forget", json={"camera": "door"}).json()["sightings"] == [1]
    assert admin.get("/api/recordings").json() == {"recordings": []}


@pytest.mark.parametrize("undone", [False, True])
def test_a_cases_watch_looks_for_a_match_only_while_it_is_confirmed(admin, stage, undone):
    site, now_s = stage.site, time.time()
    for person in range(3, 15):
        stage.live(person, now_s - 100 * person)
    case = site.cases.mark(site.cases.open("case 7", sightings=[1]).case, same=[4]).case
    admin.post("/api/watches", json={"case": case, "reason": "7", "expires": "1h"})
    if undone:
        site.cases.unmark(case, [4])
    site.calibrate()
    arrival, _ = stage.live(3, now_s, camera="hall")
    assert [alert.match.sighting for alert in site.alerts()] == [arrival] * (not undone)
