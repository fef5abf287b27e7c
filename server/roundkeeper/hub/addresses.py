"""Works out, and lets the organiser choose, the address that goes on the cards."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import tr
from roundkeeper.store import Store

# Linux and macOS give an interface's short name, and Windows its driver's description.
_VIRTUAL = re.compile(
    r"^(br-|veth|virbr|tun|tap|utun|wg|zt|ppp|lxc|lxd|cni|incus|cali|flannel|mpqemu|waydroid"
    r"|bridge\d{3}|feth|awdl|llw|anpi|ap\d|p2p|vnic|vmenet|ipsec|ham\d|nebula|gpd|bnep|dummy)"
    r"|virtual|docker|podman|vmnet|vmware|vbox|parallels|hyper-v|wsl|loopback|bluetooth"
    r"|wi-?fi direct|hosted network|vpn|wireguard|tunnel|tailscale|zerotier|hamachi|nordlynx"
    r"|cloudflare|anyconnect|fortinet|pangp|juniper",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_MOBILE = re.compile(r"^(ww|usb\d|rndis)|remote ndis|apple mobile|mobile broadband", re.IGNORECASE)
_IPHONES = IPv4Network("172.20.10.0/28")
_HOME_ROUTERS = IPv4Network("192.168.0.0/16")
_EVERY_ADAPTER = ("0.0.0.0", "::", "")
_URL = re.compile(r"https?://([a-z0-9.-]{1,200}|\[[0-9a-f:]{2,40}\])(:[0-9]{1,5})?")


class Adapter(NamedTuple):
    name: str
    ip: IPv4Address

    @property
    def is_wireless(self) -> bool:
        return bool(_WIRELESS.search(self.name))

    def doubts(self) -> tuple[bool, ...]:
        """Each reason why phones in a hall would not reach it, the strongest first."""
        return (
            self.ip.is_loopback,
            self.ip.is_link_local,
            bool(_VIRTUAL.search(self.name)),
            # A phone on a USB cable, or a modem.
            bool(_MOBILE.search(self.name)) or (self.ip in _IPHONES and not self.is_wireless),
        )

    def rank(self) -> tuple[bool, ...]:
        """Lowest is likeliest to be the hall's network. It needs no route to the internet.

        A cable comes first: a laptop joins any Wi-Fi it knows, but is plugged in on purpose.
        """
        at_home = self.ip in _HOME_ROUTERS
        return (*self.doubts(), not self.ip.is_private, self.is_wireless, not at_home)


def machine_adapters() -> list[Adapter]:
    return [
        Adapter(adapter.nice_name, IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]


def read_address(typed: str) -> str:
    address = typed.strip().lower().rstrip("/")
    address = address if "://" in address else f"http://{address}"
    with suppress(ValueError):
        if _URL.fullmatch(address) and urlsplit(address).port != 0:
            return address
    raise Refusal("malformed", tr("An address looks like http://192.168.1.20:8642, with no path."))


def reaches_only_this_machine(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def note_printed(store: Store, address: str) -> None:
    """Makes this the default address for as long as the computer has it."""
    store.put_setting("address-printed", address)


@dataclass
class Addresses:
    store: Store
    host: str
    port: int
    public_url: str | None
    adapters: Callable[[], Iterable[Adapter]] = machine_adapters
    platform_url: str | None = None

    def choices(self) -> dict[str, str]:
        """Each address on which the hub listens, with its adapter's name, best first."""
        if self.platform_url:
            return {self.platform_url: tr("set by the host")}
        if self.host not in _EVERY_ADAPTER:
            return {self.on_this_machine(): tr("set with --host")}
        found = {url: adapter.name for url, adapter in self._ranked().items()}
        return found or {f"http://127.0.0.1:{self.port}": tr("no network")}

    def undecided(self) -> dict[str, Adapter]:
        """The networks between which the organiser must choose before printing, if any."""
        if self.public_url or self.chosen() or self._printed_for():
            return {}
        plausible = self._plausible()
        return plausible if len(plausible) > 1 else {}

    def _ranked(self) -> dict[str, Adapter]:
        ranked = sorted(self.adapters(), key=Adapter.rank)
        return {f"http://{adapter.ip}:{self.port}": adapter for adapter in ranked}

    def _plausible(self) -> dict[str, Adapter]:
        if self.platform_url or self.host not in _EVERY_ADAPTER:
            return {}
        return {url: each for url, each in self._ranked().items() if not any(each.doubts())}

    def _printed_for(self) -> str | None:
        address = self.store.setting("address-printed")
        return address if address and address in self._plausible() else None

    def on_this_machine(self) -> str:
        """The address for a browser on the hub's own computer, which needs no network."""
        host = "localhost" if self.host in _EVERY_ADAPTER else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def is_this_machine(self, sender: str) -> bool:
        """Whether a connection from this IP address is one to `on_this_machine`."""
        try:
            ip = ip_address(sender.removeprefix("::ffff:"))
        except ValueError:
            return False
        if ip.is_loopback or self.host in _EVERY_ADAPTER:
            return ip.is_loopback
        return str(ip) == self.host or any(ip == own.ip for own in self.adapters())

    def chosen(self) -> str | None:
        return self.store.setting("address") or None

    def choose(self, address: str | None) -> None:
        if self.public_url:
            raise Refusal(
                "conflict",
                tr("The address was set with --public-url or PUBLIC_URL. Change it there."),
            )
        self.store.put_setting("address", read_address(address) if address else "")
        if not address:
            note_printed(self.store, "")

    def current(self) -> str:
        settled = self.public_url or self.chosen() or self._printed_for()
        return settled or next(iter(self.choices()))

    def warnings(self) -> list[str]:
        address = self.current()
        if reaches_only_this_machine(address):
            return [
                tr(
                    "Phones cannot reach {address}: it means “this computer”. Join the venue's"
                    " Wi-Fi, or set another address, before you print.",
                    address=address,
                )
            ]
        is_numeric = re.fullmatch(r"http://[\d.]+(:\d+)?", address)
        if is_numeric and not self.public_url and address not in self.choices():
            return [
                tr(
                    "You chose {address}, but this computer does not have that address now.",
                    address=address,
                )
            ]
        port = urlsplit(address).port or 80
        if address.startswith("http:") and not self.public_url and port != self.port:
            return [
                tr(
                    "{address} leads to port {port}, but the server is on {own}."
                    " Unless a proxy passes it on, end the address with :{own}.",
                    address=address,
                    port=str(port),
                    own=str(self.port),
                )
            ]
        return []
