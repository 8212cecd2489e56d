import os
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
import trustme

from ssf_reid import InputError, UsageError
from ssf_reid.web import Address, serving
from tests.footage import COMMAND, eventually


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"host": "0.0.0.0"}, "in the clear"),
        ({"host": ""}, "in the clear"),
        ({"cert": "a.pem"}, "both --cert and --key"),
        ({"proxy": "http://cams.example"}, "such as https://"),
    ],
)
def test_nothing_is_served_to_a_network_in_the_clear(given, cause):
    with pytest.raises(UsageError, match=cause):
        Address(**given)


def test_a_taken_port_or_a_bad_certificate_is_one_clear_line(stage):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="in use"):
        serving(stage.site, taken.getsockname()[1]).__enter__()
    with pytest.raises(InputError, match="PEM"):
        serving(stage.site, 0, Address(cert=__file__, key=__file__)).__enter__()


@pytest.fixture
def certified(tmp_path):
    """A file with a key and a certificate for 127.0.0.1, and a client's context that trusts it."""
    authority, pair, trusting = trustme.CA(), tmp_path / "pair.pem", ssl.create_default_context()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pair)
    authority.configure_trust(trusting)
    return pair, trusting


class Forwarder(BaseHTTPRequestHandler):
    """A reverse proxy that says its client is 192.0.2.7."""

    def do_GET(self):
        backend = HTTPConnection("127.0.0.1", self.server.backend_port, timeout=90)
        headers = dict(self.headers) | {"X-Forwarded-For": "192.0.2.7"}
        with closing(backend):
            backend.request("GET", self.path, headers=headers)
            answer = backend.getresponse()
            self.send_response_only(answer.status)
            for header in answer.getheaders():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(answer.read())


def test_through_a_tls_proxy_a_link_signs_in_and_the_log_has_the_true_client(stage, certified):
    pair, trusting = certified
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(pair)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with HTTPServer(("127.0.0.1", 0), Forwarder) as proxy:
        proxy.socket = context.wrap_socket(proxy.socket, server_side=True)
        proxy.backend_port, url = port, f"https://127.0.0.1:{proxy.server_port}"
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        with (
            serving(stage.site, port, Address(proxy=url)) as console,
            httpx.Client(verify=trusting, timeout=90, trust_env=False) as client,
        ):
            assert console.link.startswith(url)
            assert "Secure" in client.get(console.link).headers["set-cookie"]
            assert client.get(f"{url}/api/me", headers={"Origin": url}).json()["name"] == "owner"
        proxy.shutdown()
    assert stage.site.audit.entries(action="sign-in")[0].via == "console 192.0.2.7"


def test_the_console_serves_tls_at_low_priority_and_stops_with_its_block(stage, certified):
    pair, trusting = certified
    with (
        serving(stage.site, 0, Address(cert=str(pair), key=str(pair))) as console,
        httpx.Client(verify=trusting, timeout=90, trust_env=False) as client,
    ):
        assert console.url.startswith("https://127.0.0.1:")
        client.get(console.link)
        assert client.get(f"{console.url}/api/me").json()["name"] == "owner"
        own, its = (os.getpriority(os.PRIO_PROCESS, pid) for pid in (0, console.process.pid))
        assert its == min(19, own + 10)
    assert console.process.poll() is not None


def test_the_console_does_not_outlive_a_killed_command(stage):
    arguments = [*COMMAND, "serve", "--port", "0", "--site", stage.site.folder]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        port = int(process.stdout.readline().rpartition(":")[2])
        process.kill()

    def refused():
        with socket.socket() as attempt:
            return attempt.connect_ex(("127.0.0.1", port))

    eventually(refused)


def test_other_commands_do_not_load_the_web_framework():
    code = "import sys, ssf_reid.cli.serve, ssf_reid.site.whole; sys.exit('fastapi' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
