"""Who may call the server. Every request goes to 127.0.0.1, whatever its headers say."""

import asyncio
import json
import subprocess
import sys

import pytest

from tests.examples.web.site import PATIENCE, SCRIPT

# isort: split
import ifaddr
from websockets.exceptions import InvalidStatus

from hosts import origins_for_friends
from routes import make_app

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


@pytest.mark.parametrize(
    "host",
    ["localhost", "LocalHost.:80", "192.0.2.7:8000", "[::1]:8000", "EXAMPLE.test", "second.test:1"],
)
def test_an_ip_address_localhost_and_an_allowed_name_are_let_in(site, host):
    assert site.post({}, Host=host, Origin=f"http://{host}")[0] == 201


@pytest.mark.parametrize(
    ("host", "name"),
    [
        ("other.test:8000", "other.test"),
        ("www.example.test", "www.example.test"),
        ("127.0.0.1.other.test", "127.0.0.1.other.test"),
        ("localhost.other.test", "localhost.other.test"),
        ("other.test@localhost", "NAME"),
        ("localhost:80.other.test", "NAME"),
        ("<b>", "NAME"),
        ("", "NAME"),
    ],
)
def test_any_other_host_is_refused_and_told_the_flag(site, host, name):
    headers = {"Host": host, "Origin": f"http://{host}"}
    for method, path in ("GET", "/"), ("GET", "/static/game.js"), ("POST", "/games"):
        response, text = site.request(method, path, **headers)
        assert (response.status, f"--allow-host {name} " in text) == (403, True)


def test_a_socket_is_opened_only_for_an_allowed_host(site):
    address = site.new_game()
    for host, status in ("example.test", 101), ("other.test", 403):
        assert site.request("GET", address, Host=host, **HANDSHAKE)[0].status == status


def test_the_flag_takes_a_name_and_not_an_address():
    command = [sys.executable, SCRIPT, "--allow-host", "https://example.test/"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, "give a name alone" in done.stderr) == (2, True)


def test_another_origin_is_refused(site):
    address = site.new_game()
    for origin in ["http://127.0.0.1:1", site.url.replace("http", "https"), site.url + "0", "null"]:
        with pytest.raises(InvalidStatus, match="403"), site.connect(address, origin=origin):
            pass
        assert site.post({}, Origin=origin)[0] == 403
    with site.join(address, origin=site.url) as ann:
        assert ann.first_state["status"] == "ready"


@pytest.mark.parametrize(
    ("host", "scheme", "origin", "status"),
    [
        ("example.test:443", "https", "https://example.test", 201),
        ("example.test:443", "http", "https://example.test", 201),
        ("Example.test:80", "http", "http://example.test", 201),
        ("[::1]:443", "https", "https://[::1]", 201),
        ("example.test:443", "https", "http://example.test", 403),
        ("example.test:80", "https", "http://example.test", 403),
        ("example.test:8443", "https", "https://example.test", 403),
        ("example.test:443", "https", "https://other.test", 403),
    ],
)
def test_a_default_port_in_the_host_header_is_the_same_origin(site, host, scheme, origin, status):
    assert site.post({}, Host=host, Origin=origin, **{"X-Forwarded-Proto": scheme})[0] == status


@pytest.mark.parametrize(
    ("listens_at", "origins"),
    [
        ("127.0.0.1", []),
        ("::1", []),
        ("192.0.2.9", ["http://192.0.2.9:80"]),
        ("0.0.0.0", ["http://192.0.2.7:80"]),
        ("::", ["http://[2001:db8::7]:80"]),
    ],
)
def test_friends_get_the_addresses_that_other_machines_reach(monkeypatch, listens_at, origins):
    own = "127.0.0.1", ("fe80::1", 0, 2), "192.0.2.7", ("2001:db8::7", 0, 0)
    adapter = ifaddr.Adapter("net", "net", [ifaddr.IP(address, 24, "net") for address in own])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert origins_for_friends(listens_at, 80) == origins


def test_a_server_for_this_machine_alone_has_no_address_for_friends(site):
    assert json.loads(site.request("GET", "/origins")[1]) == []


@pytest.mark.parametrize(
    ("client", "host", "is_told"),
    [
        ("127.0.0.1", "localhost:8000", True),
        ("127.0.0.1", "0.0.0.0:8000", True),
        ("::1", "[::1]:8000", True),
        ("127.0.0.1", "example.test", False),  # through a proxy
        ("127.0.0.1", "192.0.2.7", False),
        ("192.0.2.9", "localhost", False),
    ],
)
def test_only_a_page_on_this_machine_is_told_its_addresses(store, client, host, is_told):
    app, sent = make_app(store, ["example.test"], ["http://own"]), asyncio.Queue()
    scope = {"type": "http", "method": "GET", "path": "/origins", "client": (client, 1)}
    asyncio.run(app(scope | {"headers": [(b"host", host.encode())]}, None, sent.put))
    assert sent.get_nowait()["status"] == 200
    assert json.loads(sent.get_nowait()["body"]) == (["http://own"] if is_told else [])
