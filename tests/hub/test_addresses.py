from contextlib import closing
from ipaddress import IPv4Address

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.hub.addresses import Adapter, Addresses, note_printed, read_address
from roundkeeper.store import open_store
from tests.support.refusals import refused


@pytest.fixture
def store(tmp_path, started):
    return started(closing(open_store(None, tmp_path)))


@pytest.fixture
def machine(store):
    def having(adapters, host="0.0.0.0", public_url=None):
        found = [Adapter(name, IPv4Address(ip)) for name, ip in adapters.items()]
        return Addresses(store, host, 8642, public_url, lambda: found)

    return having


@pytest.mark.parametrize(
    "best_first",
    [
        {"eth0": "192.168.1.2", "wlp3s0": "10.0.0.7", "docker0": "172.17.0.1", "lo": "127.0.0.1"},
        {"en0": "172.20.10.2", "utun3": "10.8.0.2", "en5": "169.254.3.4", "lo0": "127.0.0.1"},
        {"Intel(R) Wi-Fi 6": "10.1.1.5", "Hyper-V Virtual Ethernet Adapter": "192.168.80.1"},
        {"Realtek PCIe GbE": "10.1.1.5", "VirtualBox Host-Only Adapter": "192.168.56.1"},
        {"eth0": "192.168.0.9", "eth1": "10.0.0.9", "tailscale0": "100.64.0.3"},
        {"en7": "10.0.0.2", "en0": "192.168.1.9"},
        {"Realtek USB GbE": "192.168.0.2", "Intel(R) Wi-Fi 6": "192.168.1.9"},
        {"wlan0": "10.0.0.7", "eth0": "169.254.1.1"},
    ],
)
def test_the_halls_network_outranks_vpns_containers_and_loopback(machine, best_first):
    addresses = machine(dict(reversed(best_first.items())))
    assert list(addresses.choices().values()) == list(best_first)
    assert addresses.current() == f"http://{next(iter(best_first.values()))}:8642"
    assert addresses.warnings() == []


@pytest.mark.parametrize(
    ("name", "ip"),
    [
        ("ZeroTier Virtual Port", "192.168.191.4"),
        ("ZeroTier One", "10.147.17.4"),
        ("ztabcdefgh", "192.168.191.4"),
        ("feth2931", "192.168.191.4"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
        ("Microsoft Hosted Network Virtual Adapter", "192.168.173.1"),
        ("p2p-wlan0-0", "192.168.49.1"),
        ("bridge100", "192.168.64.1"),
        ("vnic0", "10.211.55.2"),
        ("LogMeIn Hamachi Virtual Ethernet Adapter", "25.1.2.3"),
        ("TAP-Windows Adapter V9", "10.8.0.6"),
        ("nordlynx", "10.5.0.2"),
        ("Bluetooth Device (Personal Area Network)", "192.168.44.2"),
        ("Remote NDIS based Internet Sharing Device", "192.168.42.9"),
        ("en8", "172.20.10.3"),
    ],
)
def test_what_is_no_halls_network_neither_wins_nor_raises_a_question(machine, name, ip):
    for real in ("wlan0", "en0", "Intel(R) Ethernet Connection"):
        addresses = machine({name: ip, real: "10.0.0.7"})
        assert (addresses.current(), addresses.undecided()) == ("http://10.0.0.7:8642", {})


def test_two_plausible_networks_are_asked_about_until_one_is_chosen(machine):
    adapters = {"wlan0": "10.0.0.7", "eth0": "192.168.0.2", "docker0": "172.17.0.1"}
    addresses = machine(adapters)
    assert list(addresses.undecided()) == ["http://192.168.0.2:8642", "http://10.0.0.7:8642"]
    assert not machine(adapters, host="10.0.0.7").undecided()
    assert not machine(adapters, public_url="https://game.test").undecided()
    addresses.choose("10.0.0.7:8642")
    assert not addresses.undecided()


@pytest.mark.parametrize(
    ("host", "link", "local"),
    [
        ("0.0.0.0", "http://localhost:8642", {"127.0.0.1", "::1", "::ffff:127.0.0.1"}),
        ("10.0.0.7", "http://10.0.0.7:8642", {"127.0.0.1", "::1", "::ffff:127.0.0.1", "10.0.0.7"}),
    ],
)
def test_the_terminals_link_stays_on_this_machine(machine, host, link, local):
    addresses = machine({"wlan0": "10.0.0.7"}, host=host, public_url="http://hall.test")
    senders = local | {"10.0.0.7", "10.0.0.8", "::ffff:10.0.0.8", ""}
    assert addresses.on_this_machine() == link
    assert set(filter(addresses.is_this_machine, senders)) == local


def test_an_address_that_phones_cannot_reach_draws_a_warning(machine):
    wifi = {"wlan0": "10.0.0.7"}
    hosts = [machine(wifi, host=host) for host in ("127.0.0.1", "::1", "localhost")]
    for addresses in (*hosts, machine({}), machine(wifi, public_url="http://0.0.0.0:1")):
        assert "Phones cannot reach" in addresses.warnings()[0]


def test_a_chosen_address_is_kept_and_doubted_once_the_machine_loses_it(machine):
    machine({"wlan0": "10.0.0.7", "eth0": "10.0.1.2"}).choose("10.0.1.2:8642/")
    later = machine({"wlan0": "10.0.0.7"})
    assert later.current() == "http://10.0.1.2:8642"
    assert "does not have that address" in later.warnings()[0]
    later.choose(None)
    assert later.current() == "http://10.0.0.7:8642"


def test_a_public_url_cannot_be_overridden(machine):
    addresses = machine({}, public_url="https://game.test")
    with pytest.raises(Refusal, match="--public-url"):
        addresses.choose("10.0.0.7")
    assert (addresses.current(), addresses.warnings()) == ("https://game.test", [])


def test_plugging_in_a_cable_does_not_move_an_address_that_is_on_paper(machine, store):
    note_printed(store, machine({"wlan0": "10.0.0.7"}).current())
    plugged = machine({"wlan0": "10.0.0.7", "eth0": "192.168.0.2"})
    assert (plugged.current(), plugged.undecided()) == ("http://10.0.0.7:8642", {})
    assert machine({"eth0": "192.168.0.2"}).current() == "http://192.168.0.2:8642"
    note_printed(store, "http://127.0.0.1:8642")
    assert machine({"lo": "127.0.0.1", "wlan0": "10.0.0.7"}).current() == "http://10.0.0.7:8642"


@pytest.mark.parametrize(
    "typed", ["", "ftp://a", "a/b", "a b", "a:99999", "a:0", "a:٣", "me@a", "[::::]", "a" * 300]
)
def test_what_is_not_a_plain_address_is_refused(typed):
    with refused("malformed"):
        read_address(typed)
