"""Whose address a forwarded request counts under, and who may read the metrics."""

import socket

import pytest
from starlette.requests import HTTPConnection

from idoubtit.server.proxies import may_read_metrics
from idoubtit.server.settings import Settings
from tests.devices import Device, room, web
from tests.serving import Server

ONE_TABLE = {"table_rate": [1, 1e-9]}
VISITORS = ("192.0.2.1", "192.0.2.2")
SITE = "https://cheat.example.org"


def open_table(server, headers):
    return web.post(f"{server.url}/api/tables", json={"kind": "local"}, headers=headers).status_code


@pytest.mark.parametrize(
    ("host", "trusted", "second"),
    [
        ("127.0.0.1", None, 429),
        ("127.0.0.1", "127.0.0.1", 201),
        ("::", "127.0.0.1", 201),
        ("::", "::1, 127.0.0.0/8", 201),
        ("::", "127.0.0.2", 429),
    ],
)
def test_forwarded_addresses_are_believed_only_when_asked(tmp_path, host, trusted, second):
    if host == "::" and not socket.has_dualstack_ipv6():
        pytest.skip("this machine has no IPv6")
    with Server(tmp_path, host=host, trusted_proxies=trusted, limits=ONE_TABLE) as server:
        statuses = [open_table(server, {"X-Forwarded-For": who}) for who in VISITORS]
    assert statuses == [201, second]
    warnings = server.log.read_text().count("Forwarded headers from 127.0.0.1 are ignored")
    assert warnings == (1 if second == 429 else 0)


@pytest.mark.parametrize(("trusted", "second"), [("127.0.0.1", 201), ("127.0.0.2", 429)])
def test_a_trusted_proxy_may_give_the_address_in_a_header_of_its_own(tmp_path, trusted, second):
    settings = {"trusted_proxies": trusted, "client_ip_header": "Fly-Client-IP"}
    with Server(tmp_path, limits=ONE_TABLE, **settings) as server:
        statuses = [
            open_table(server, {"fly-client-ip": who, "X-Forwarded-For": f"{who}, 203.0.113.9"})
            for who in (*VISITORS, VISITORS[0])
        ]
    assert statuses == [201, second, 429]


def test_sockets_count_under_the_named_header_and_its_absence_is_logged_once(tmp_path):
    settings = {"trusted_proxies": "127.0.0.1", "client_ip_header": "X-Client"}
    with Server(tmp_path, limits={"sockets_per_address": 1}, **settings) as server:
        (ann,) = room(server, "Ann")
        tabs = [Device(server, ann.code, ann.token) for _ in VISITORS]
        for tab, who in zip(tabs, VISITORS, strict=True):
            tab.connect(additional_headers={"X-Client": who, "X-Forwarded-Proto": "https"})
            assert tab.welcome["invite"]["url"].startswith("https://")
        assert server.log.read_text() == ""
        for who in VISITORS:
            open_table(server, {"X-Forwarded-For": who})
    assert server.log.read_text().count("sent no X-Client header") == 1


@pytest.mark.parametrize(
    ("peer", "headers", "settings", "allowed"),
    [
        ("127.0.0.1", {}, {}, True),
        ("::ffff:127.0.0.1", {}, {}, True),
        ("::1", {"host": "[::1]:8452"}, {"public_url": SITE, "trusted_proxies": "::1"}, True),
        ("192.168.1.5", {}, {}, False),
        ("127.0.0.1", {"x-forwarded-for": "127.0.0.1"}, {"trusted_proxies": "127.0.0.1"}, False),
        ("127.0.0.1", {"x-client": "192.0.2.1"}, {"client_ip_header": "X-Client"}, False),
        ("127.0.0.1", {"host": "cheat.example.org"}, {}, False),
        ("127.0.0.1", {}, {"public_url": SITE}, False),
        ("10.0.0.7", {"host": "cheat:8452"}, {"metrics_readers": "::1,10.0.0.0/8"}, True),
        ("10.0.0.7", {"forwarded": "for=192.0.2.1"}, {"metrics_readers": "10.0.0.0/8"}, False),
        ("192.0.2.1", {}, {"metrics_readers": "10.0.0.0/8"}, False),
    ],
)
def test_who_may_read_the_metrics(peer, headers, settings, allowed):
    sent = [(k.encode(), v.encode()) for k, v in ({"host": "localhost"} | headers).items()]
    request = HTTPConnection({"type": "http", "path": "/", "client": (peer, 1), "headers": sent})
    assert may_read_metrics(request, Settings("", **settings)) == allowed


def test_the_metrics_are_not_found_through_a_proxy(tmp_path):
    with Server(tmp_path, trusted_proxies="127.0.0.1") as server:
        assert web.get(f"{server.url}/metrics").status_code == 200
        refused = web.get(f"{server.url}/metrics", headers={"X-Forwarded-For": VISITORS[0]})
    assert (refused.status_code, "idoubtit_" in refused.text) == (404, False)
