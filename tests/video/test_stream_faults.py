"""Cameras that refuse in each way that real ones do, played by a mock on loopback."""

import base64
import hashlib
import socketserver
import ssl
import threading
import time
from contextlib import ExitStack, suppress
from datetime import UTC, datetime

import pytest
import trustme

from ssf_reid import InputError
from ssf_reid.config.addresses import StreamAddress
from ssf_reid.config.pipeline import CameraSettings
from ssf_reid.video import streams
from ssf_reid.video.stream_faults import LoginError

SDP = "v=0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:track\r\n"
PLAYLIST = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\npart.ts\n#EXT-X-ENDLIST\n"


def reply(status, *headers, body=""):
    return status, [*headers, f"Content-Length: {len(body)}"], body


class Handler(socketserver.BaseRequestHandler):
    def handle(self):
        camera = self.server
        with suppress(OSError), ExitStack() as stack:
            link = camera.tls.wrap_socket(self.request, True) if camera.tls else self.request
            stack.enter_context(link)
            while request := link.recv(8192).decode():
                camera.heard += request
                status, headers, body = camera.answer(request)
                headers += [line for line in request.split("\r\n") if line.startswith("CSeq")]
                protocol = request.split("\r\n")[0].split()[-1]
                link.sendall("\r\n".join([f"{protocol} {status} X", *headers, "", body]).encode())


@pytest.fixture
def camera():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads, server.tls, server.heard = True, None, ""
        server.answer = lambda _: reply(401, 'WWW-Authenticate: Basic realm="x"')
        server.host = f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def fault(camera, scheme="rtsp", login="admin:canary@", path="/live", **settings):
    url = f"{scheme}://{login}{camera.host}{path}"
    with pytest.raises(InputError) as caught, streams.connection(url, CameraSettings(**settings)):
        pass
    assert "canary" not in str(caught.value)
    return str(caught.value)


def got_password(camera, login=b"admin:canary"):
    return base64.b64encode(login).decode() in camera.heard


def secure(camera, name="IPCamera", **options):
    authority = trustme.CA()
    certificate = authority.issue_cert(name, **options)
    camera.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certificate.configure_cert(camera.tls)
    der = ssl.PEM_cert_to_DER_cert(certificate.cert_chain_pems[0].bytes().decode())
    return authority, hashlib.sha256(der).hexdigest()


@pytest.mark.parametrize(
    ("status", "words"), [(453, "too many viewers"), (461, 'transport = "udp"'), (503, "too busy")]
)
def test_a_refusal_to_send_is_named(camera, status, words):
    answers = {"OPTIONS": reply(200), "DESCRIBE": reply(200, body=SDP)}
    camera.answer = lambda request: answers.get(request.split()[0], reply(status))
    assert words in fault(camera)


@pytest.mark.parametrize("scheme", ["rtsp", "http"])
@pytest.mark.parametrize(
    ("algorithm", "words"), [("SHA-256", "SHA-256 digest"), ("MD5", "wrong password")]
)
def test_a_digest_that_cannot_be_given_is_not_called_a_wrong_password(
    camera, scheme, algorithm, words
):
    challenge = f'WWW-Authenticate: Digest realm="x", nonce="y", algorithm="{algorithm}"'
    camera.answer = lambda _: reply(401, challenge)
    assert words in fault(camera, scheme)


def test_a_camera_is_sent_the_password_as_it_was_set(camera, monkeypatch):
    """Against a mock, since MediaMTX cannot take a colon."""
    password = "p@ss:w/o?r#d%41"
    monkeypatch.setenv("SECRET", password)
    url = StreamAddress.parse(f"rtsp://{camera.host}/live").secret_url("admin", "SECRET")
    with pytest.raises(LoginError) as caught, streams.connection(url, CameraSettings()):
        pass
    heard = camera.heard.encode().splitlines()
    assert b"Authorization: Basic " + base64.b64encode(f"admin:{password}".encode()) in heard
    assert caught.value.__context__ is None


@pytest.mark.parametrize(("length", "sent_whole"), [(121, True), (122, False)])
def test_a_password_is_called_too_long_just_when_it_is_cut_short(camera, length, sent_whole):
    login = "admin:" + "x" * length
    assert ("too long" not in fault(camera, login=f"{login}@")) == sent_whole
    assert got_password(camera, login.encode()) == sent_whole


def test_an_address_with_no_path_is_told_the_usual_ones(camera):
    camera.answer = lambda _: reply(404)
    assert "/Streaming/Channels/102" in fault(camera, path="")
    assert "Channels" not in fault(camera)


def test_a_camera_that_never_answers_is_not_called_something_else(camera, monkeypatch):
    monkeypatch.setattr(streams, "OPEN_TIMEOUT_S", 0.2)
    camera.answer = lambda _: time.sleep(1) or reply(200)
    assert "no answer in time" in fault(camera)


@pytest.mark.parametrize("scheme", ["rtsps", "https"])
def test_the_password_goes_only_to_a_trusted_certificate(camera, scheme):
    _, fingerprint = secure(camera)
    assert fault(camera, scheme).endswith(f'certificate_sha256 = "{fingerprint}"')
    assert "not the one that you trusted" in fault(camera, scheme, certificate_sha256="0" * 64)
    assert not camera.heard
    assert "wrong password" in fault(camera, scheme, certificate_sha256=fingerprint.upper())
    assert got_password(camera)


@pytest.mark.parametrize(("name", "trusted"), [("127.0.0.1", True), ("other.example", False)])
def test_an_authority_vouches_only_for_the_host_that_it_names(camera, tmp_path, name, trusted):
    secure(camera, name)[0].cert_pem.write_to_path(tmp_path / "ca.pem")
    fault(camera, "rtsps", ca_file=str(tmp_path / "ca.pem"))
    assert got_password(camera) == trusted


def test_an_expired_certificate_is_named_and_no_useless_line_is_offered(camera):
    secure(camera, not_after=datetime(2020, 1, 1, tzinfo=UTC))
    problem = fault(camera, "rtsps")
    assert "expired" in problem and "certificate_sha256" not in problem


def test_a_playlists_unchecked_parts_are_not_sent_the_password(camera):
    camera.answer = lambda _: reply(200, body=PLAYLIST)
    problem = fault(camera, "https", path="/a.m3u8", certificate_sha256=secure(camera)[1])
    assert "playlist" in problem and "part.ts" not in camera.heard


@pytest.mark.parametrize("scheme", ["http", "https", "rtsps"])
def test_a_proxy_in_the_environment_is_not_used(camera, monkeypatch, scheme):
    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as proxy:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.server_address[1]}")
        monkeypatch.setenv("no_proxy", "")
        fault(camera, scheme, certificate_sha256=secure(camera)[1] if scheme != "http" else None)
    assert got_password(camera)


@pytest.mark.parametrize(
    ("typed", "host", "password"),
    [
        ("admin:123/abc@192.0.2.1/live", "192.0.2.1", "123/abc"),
        ("jo.bloggs:1/@192.0.2.1:554/live", "192.0.2.1", "1/"),
        ("admin:80/a@b@cam.example", "cam.example", "80/a@b"),
        ("192.0.2.1:554/live@site.example/1", "192.0.2.1", None),
        ("cam:554/live@1", "cam", None),
        ("cam:80/video?user=jo@site.example", "cam", None),
    ],
)
def test_a_password_that_starts_like_a_port_is_told_from_a_path(typed, host, password):
    address = StreamAddress.parse(f"rtsp://{typed}")
    assert (address.host, address.password) == (host, password)


def test_an_address_that_reads_both_ways_is_refused():
    with pytest.raises(InputError, match="%2F"):
        StreamAddress.parse("rtsp://admin:123/abc@camera/live")
