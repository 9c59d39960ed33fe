"""Refusals are shown on our own listeners, or by asking the guard about a name, which connects to nothing."""

import asyncio

import pytest

from claw.network.client import Client
from claw.network.guard import Guard, Refused
from tests.stand_in_web import StandInWeb, page, redirect


@pytest.fixture
def site():
    with StandInWeb() as web:
        yield web


def resolving(*addresses):
    async def resolve(host, port):
        return list(addresses)

    return resolve


def get(guard, url):
    async def fetch():
        client = Client(guard)
        try:
            return await client.get(url)
        finally:
            await client.close()

    return asyncio.run(fetch())


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "0.0.0.0",
        "10.1.2.3",
        "172.16.0.9",
        "192.168.1.1",
        "169.254.7.7",
        "100.64.0.1",
        "192.0.0.192",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "fe80::1",
        "fd00::1",
        "fec0::1",
        "ff02::1",
        "::ffff:10.1.2.3",
        "::10.1.2.3",
        "64:ff9b::a01:203",
        "2002:a01:203::1",
    ],
)
def test_a_name_with_one_private_address_among_its_others_is_refused(address):
    with pytest.raises(Refused):
        asyncio.run(Guard(resolve=resolving("93.184.215.14", address)).addresses("shop.example", 443))


@pytest.mark.parametrize("address", ["93.184.215.14", "2606:2800:21f::1", "64:ff9b::5db8:d70e"])
def test_a_public_address_passes(address):
    assert asyncio.run(Guard(resolve=resolving(address)).addresses("shop.example", 443)) == [address]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "127.1", "a.example@127.0.0.1"])
def test_a_private_host_is_refused_however_it_is_spelled(site, host):
    with pytest.raises(Refused):
        get(Guard(), f"http://{host}:{site.port}/tides")
    assert not site.requests


@pytest.mark.parametrize("entry", ["wiki.test", "WIKI.test:{port}", "127.0.0.1:{port}", "127.0.0.0/8"])
def test_a_host_that_the_user_names_is_reached(site, entry):
    guard = Guard([entry.format(port=site.port)], resolving("127.0.0.1"))
    assert b"06:40" in get(guard, f"http://wiki.test:{site.port}/tides").body


def test_a_redirect_is_checked_like_the_first_address(site):
    with StandInWeb() as other:
        site.pages |= {"/near": redirect("/tides"), "/far": redirect(f"{other.url}/tides")}
        assert get(Guard([site.host]), f"{site.url}/near").url == f"{site.url}/tides"
        with pytest.raises(Refused):
            get(Guard([site.host]), f"{site.url}/far")
        assert not other.requests


def test_a_name_that_changes_its_address_after_the_check_is_refused(site):
    answers = iter([["127.0.0.2"], ["127.0.0.1"]])

    async def resolve(host, port):
        return next(answers)

    with pytest.raises(Refused):
        get(Guard(["127.0.0.2"], resolve), f"http://fickle.test:{site.port}/tides")
    assert not site.requests


def test_only_http_is_fetched_and_neither_redirects_nor_bodies_go_on_for_ever(site, tmp_path, monkeypatch):
    monkeypatch.setattr("claw.network.client.MAX_BODY_BYTES", 2**20)
    site.pages |= {"/file": redirect(tmp_path.as_uri()), "/loop": redirect("/loop"), "/big": page(b"x" * (2**20 + 1))}
    for path, problem in [("/file", "only a full http"), ("/loop", "more than 10 times"), ("/big", "over 1 MB")]:
        with pytest.raises(OSError, match=problem):
            get(Guard([site.host]), site.url + path)


def test_a_bare_connection_has_the_same_guard(site):
    async def first_line(guard):
        reader, writer = await guard.connect("127.0.0.1", site.port)
        writer.write(b"GET /tides HTTP/1.0\r\n\r\n")
        reply = await reader.read()
        writer.close()
        return reply.splitlines()[0]

    assert asyncio.run(first_line(Guard([site.host]))) == b"HTTP/1.0 200 OK"
    with pytest.raises(Refused):
        asyncio.run(first_line(Guard([f"127.0.0.1:{site.port - 1}"])))
