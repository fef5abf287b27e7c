from contextlib import closing
from ipaddress import IPv4Address

import pytest

from roundkeeper.engine.refusal import Refusal
from roundkeeper.hub.addresses import Adapter, Addresses, read_address
from roundkeeper.store import open_store


@pytest.fixture
def machine(tmp_path, started):
    store = started(closing(open_store(None, tmp_path)))

    def having(adapters, host="0.0.0.0", public_url=None):
        found = [Adapter(name, IPv4Address(ip)) for name, ip in adapters.items()]
        return Addresses(store, host, 8642, public_url, lambda: found)

    return having


@pytest.mark.parametrize(
    "best_first",
    [
        {"wlp3s0": "10.0.0.7", "eth0": "192.168.1.2", "docker0": "172.17.0.1", "lo": "127.0.0.1"},
        {"en0": "172.20.10.2", "utun3": "10.8.0.2", "en5": "169.254.3.4", "lo0": "127.0.0.1"},
        {"Intel(R) Wi-Fi 6": "10.1.1.5", "Hyper-V Virtual Ethernet Adapter": "192.168.80.1"},
        {"Realtek PCIe GbE": "10.1.1.5", "VirtualBox Host-Only Adapter": "192.168.56.1"},
        {"eth0": "192.168.0.9", "eth1": "10.0.0.9", "tailscale0": "100.64.0.3"},
    ],
)
def test_the_halls_network_outranks_vpns_containers_and_loopback(machine, best_first):
    addresses = machine(dict(reversed(best_first.items())))
    assert list(addresses.choices().values()) == list(best_first)
    assert addresses.current() == f"http://{next(iter(best_first.values()))}:8642"
    assert addresses.warnings() == []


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


def test_printed_addresses_are_warned_of_until_all_cards_are_printed_again(machine):
    before, after = machine({"wlan0": "10.0.0.7"}), machine({"wlan0": "10.0.0.8"})
    before.note_printed("a", before.current(), replacing=True)
    assert before.moved_warning("a") is after.moved_warning("b") is None
    after.note_printed("a", after.current(), replacing=False)
    assert "printed for http://10.0.0.7:8642" in after.moved_warning("a")
    after.note_printed("a", after.current(), replacing=True)
    assert after.moved_warning("a") is None


@pytest.mark.parametrize(
    "typed", ["", "ftp://a", "a/b", "a b", "a:99999", "a:0", "a:٣", "me@a", "[::::]", "a" * 300]
)
def test_what_is_not_a_plain_address_is_refused(typed):
    with pytest.raises(Refusal, match="looks like"):
        read_address(typed)
