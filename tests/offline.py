"""The main job, as a script for a network namespace of its own. It prints what was tried.

Every address is made local there, so any attempt to connect or look up a name meets a closed port,
and the kernel counts it, whichever library or child process made it.
"""

import json
import socket
import subprocess
import sys
from http.cookiejar import CookieJar
from pathlib import Path
from urllib import request


def attempts():
    lines = [line.split() for line in Path("/proc/net/snmp").read_text().splitlines()]
    counts = {}
    for names, values in zip(lines[::2], lines[1::2], strict=True):
        counts |= {names[0] + n: int(v) for n, v in zip(names[1:], values[1:], strict=True)}
    if (six := Path("/proc/net/snmp6")).exists():
        counts |= {name: int(value) for name, value in map(str.split, six.read_text().splitlines())}
    kinds = ("Tcp:AttemptFails", "Udp:NoPorts", "Ip:OutNoRoutes", "Ip6OutNoRoutes")
    return sum(counts.get(kind, 0) for kind in kinds)


def main(python, recording):
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    subprocess.run(["ip", "route", "add", "local", "default", "dev", "lo"], check=True)
    command = [python, "-m", "ssf_reid"]

    def result(*arguments):
        return json.loads(subprocess.check_output([*command, *arguments, "--json"]))

    probe = result("demo")["probe"]
    report = {"sightings": result("index", recording)["files"][0]["sightings"]}
    report["matches"] = len(result("search", probe)["matches"])
    with subprocess.Popen([*command, "serve", "--port", "0"], stdout=subprocess.PIPE) as serve:
        try:
            words = (word for line in serve.stdout for word in line.decode().split())
            links = (word for word in words if word.startswith("http://"))
            url, link = next(links), next(links)
            browser = request.build_opener(request.HTTPCookieProcessor(CookieJar()))
            report["page"] = browser.open(link).read().decode()
            report["listed"] = len(json.load(browser.open(f"{url}/api/sightings"))["sightings"])
        finally:
            serve.terminate()
    report["attempts"] = attempts()
    with socket.socket() as control:
        control.connect_ex(("127.0.0.1", 9))
    print(json.dumps(report | {"with one made on purpose": attempts()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
