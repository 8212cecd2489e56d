import base64
import io
import re
import zipfile
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from ssf_reid.web import Address
from ssf_reid.web.app import console_app
from ssf_reid.web.guard import MOST_BODY_BYTES
from tests.staging import LEFT_HALF, PASSWORD, left_is_black

URL = "http://127.0.0.1:8000"
OPEN_TO_OPERATORS = {
    *("POST /api/detect", "POST /api/search", "POST /api/journey", "POST /api/marks"),
    *("POST /api/watches", "DELETE /api/watches/{watch}", "POST /api/export"),
    *("GET /api/holds", "POST /api/holds"),
}
OPEN_TO_VIEWERS = re.compile(
    r"GET /api/(status|metrics|cameras|sightings|watches|alerts|retention).*"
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
            role == "operator" and route in OPEN_TO_OPERATORS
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
    actions = ["search", "mark", "watch", "regions changed", "export", "erase"]
    assert [(e["action"], e["reason"]) for e in entries] == [(a, "case 7") for a in actions]
