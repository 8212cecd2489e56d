import os
import socket
import ssl
import subprocess
import sys

import httpx
import pytest
import trustme

from ssf_reid import InputError, UsageError
from ssf_reid.web import Address, serving
from tests.footage import COMMAND, eventually


@pytest.mark.parametrize(
    "given",
    [{"host": "0.0.0.0"}, {"host": ""}, {"cert": "a.pem"}, {"proxy": "http://cams.example"}],
)
def test_nothing_is_served_to_a_network_in_the_clear(given):
    with pytest.raises(UsageError):
        Address(**given)


def test_a_taken_port_or_a_bad_certificate_is_one_clear_line(stage):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="in use"):
        serving(stage.site, taken.getsockname()[1]).__enter__()
    with pytest.raises(InputError, match="PEM"):
        serving(stage.site, 0, Address(cert=__file__, key=__file__)).__enter__()


def test_the_console_serves_tls_at_low_priority_and_stops_with_its_block(stage):
    authority, pair, trusting = (
        trustme.CA(),
        stage.folder / "pair.pem",
        ssl.create_default_context(),
    )
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pair)
    authority.configure_trust(trusting)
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
    code = "import sys, ssf_reid.cli.app, ssf_reid.site; sys.exit('fastapi' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
