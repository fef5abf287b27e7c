"""The address that goes on the cards."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from roundkeeper.engine.refusal import Refusal
from roundkeeper.store import Store

_VIRTUAL = re.compile(
    r"^(br-|veth|virbr|tun|tap|utun|wg|zt|ppp|lxc|lxd|cni)"
    r"|docker|podman|vmnet|vmware|vbox|virtualbox|hyper-v|wsl|tailscale|vpn|wireguard|tunnel",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan", re.IGNORECASE)
_HOME_ROUTERS = IPv4Network("192.168.0.0/16")
_EVERY_ADAPTER = ("0.0.0.0", "::", "")
_URL = re.compile(r"https?://([a-z0-9.-]{1,200}|\[[0-9a-f:]{2,40}\])(:[0-9]{1,5})?")


class Adapter(NamedTuple):
    name: str
    ip: IPv4Address

    def rank(self) -> tuple[bool, ...]:
        """Lowest is likeliest to be the hall's Wi-Fi. It needs no route to the internet."""
        return (
            self.ip.is_loopback,
            self.ip.is_link_local,
            bool(_VIRTUAL.search(self.name)),
            not self.ip.is_private,
            not _WIRELESS.search(self.name),
            self.ip not in _HOME_ROUTERS,
        )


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
    raise Refusal("malformed", "An address looks like http://192.168.1.20:8642, with no path.")


def reaches_only_this_machine(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


class Addresses:
    def __init__(
        self,
        store: Store,
        host: str,
        port: int,
        public_url: str | None,
        adapters: Callable[[], Iterable[Adapter]] = machine_adapters,
        platform_url: str | None = None,
    ) -> None:
        self.public_url = public_url
        self._store = store
        self._host = host
        self._port = port
        self._adapters = adapters
        self._platform_url = platform_url

    def choices(self) -> dict[str, str]:
        """Each address on which the hub listens, with its adapter's name, best first."""
        if self._platform_url:
            return {self._platform_url: "set by the host"}
        if self._host not in _EVERY_ADAPTER:
            return {self.on_this_machine(): "set with --host"}
        ranked = sorted(self._adapters(), key=Adapter.rank)
        found = {f"http://{adapter.ip}:{self._port}": adapter.name for adapter in ranked}
        return found or {f"http://127.0.0.1:{self._port}": "no network"}

    def on_this_machine(self) -> str:
        """The address for a browser on the hub's own computer, which needs no network."""
        host = "localhost" if self._host in _EVERY_ADAPTER else self._host
        return f"http://[{host}]:{self._port}" if ":" in host else f"http://{host}:{self._port}"

    def is_this_machine(self, sender: str) -> bool:
        """Whether a connection from this IP address is one to `on_this_machine`."""
        try:
            ip = ip_address(sender.removeprefix("::ffff:"))
        except ValueError:
            return False
        if ip.is_loopback or self._host in _EVERY_ADAPTER:
            return ip.is_loopback
        return str(ip) == self._host or any(ip == own.ip for own in self._adapters())

    def chosen(self) -> str | None:
        return self._store.setting("address") or None

    def choose(self, address: str | None) -> None:
        if self.public_url:
            raise Refusal(
                "conflict", "The address was set with --public-url or PUBLIC_URL. Change it there."
            )
        self._store.put_setting("address", read_address(address) if address else "")

    def current(self) -> str:
        return self.public_url or self.chosen() or next(iter(self.choices()))

    def printed(self, game: str) -> list[str]:
        return self._store.game_settings(game).get("printed", "").split()

    def note_printed(self, game: str, address: str, *, replacing: bool) -> None:
        earlier = [] if replacing else self.printed(game)
        self._store.put_game_setting(game, "printed", " ".join(sorted({*earlier, address})))

    def note_props_printed(self, game: str, address: str) -> None:
        """Apart from the cards' address, since new cards do not mend the props already hidden."""
        self._store.put_game_setting(game, "props-printed", address)

    def warnings(self) -> list[str]:
        address = self.current()
        if reaches_only_this_machine(address):
            return [
                f"Phones cannot reach {address}: it means “this computer”."
                " Join the venue's Wi-Fi, or set another address, before you print."
            ]
        is_numeric = re.fullmatch(r"http://[\d.]+(:\d+)?", address)
        if is_numeric and not self.public_url and address not in self.choices():
            return [f"You chose {address}, but this computer does not have that address now."]
        port = urlsplit(address).port or 80
        if address.startswith("http:") and not self.public_url and port != self._port:
            return [
                f"{address} leads to port {port}, but the server is on {self._port}."
                f" Unless a proxy passes it on, end the address with :{self._port}."
            ]
        return []

    def moved_warning(self, game: str) -> str | None:
        current = self.current()
        warnings = (self._cards_moved(game, current), self._props_moved(game, current))
        return " ".join(filter(None, warnings)) or None

    def _props_moved(self, game: str, current: str) -> str | None:
        printed = self._store.game_settings(game).get("props-printed")
        if not printed or printed == current:
            return None
        return (
            f"Props were printed for {printed}, but the address is now {current}."
            " Print them again: until then, players must type their codes at the new address."
        )

    def _cards_moved(self, game: str, current: str) -> str | None:
        stale = [address for address in self.printed(game) if address != current]
        if not stale:
            return None
        return (
            f"Cards were printed for {' and '.join(stale)}, but the address is now {current}."
            " Put up the new-address poster: the codes on the old cards still work there."
        )
