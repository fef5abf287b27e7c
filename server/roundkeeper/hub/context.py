"""What the routes and the socket handlers share."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from roundkeeper.backups.directory import BackupDirectory
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub.addresses import Addresses
from roundkeeper.hub.devices import Device, Devices, MemorySettings
from roundkeeper.hub.shutdown import Shutdown
from roundkeeper.hub.terminal_link import TerminalLink
from roundkeeper.hub.throttle import Throttle
from roundkeeper.printing.orders import Order, Printout
from roundkeeper.simulation.rehearsals import Rehearsals
from roundkeeper.store import Store


class Jobs(Protocol):
    """Runs jobs, in this process or through a queue. Whoever starts the hub chooses which."""

    def end_countdowns(self, live: LiveGame) -> None:
        """Has whatever is due ended, now or very soon."""

    def typeset(self, order: Order, *, proof_only: bool = False) -> Printout: ...

    def send_cues(self, store: Store, game: str, targets: list[str], *, here: bool = False) -> None:
        """Has these targets' waiting cues sent, and does not wait. With `here`, not by a worker."""

    def has_workers(self) -> bool: ...

    def has_backlog(self) -> bool: ...


@dataclass(frozen=True)
class Hub:
    """One server process."""

    registry: GameRegistry
    jobs: Jobs
    admin_key: str
    addresses: Addresses
    throttle: Throttle
    backups: BackupDirectory
    rehearsals: Rehearsals = field(default_factory=Rehearsals)
    shutdown: Shutdown = field(default_factory=Shutdown)
    metrics_key: str | None = None
    terminal_link: TerminalLink = field(default_factory=TerminalLink)
    has_a_window: bool = False
    """Whether the desktop app runs it."""
    stays_awake: bool = True

    @property
    def store(self) -> Store:
        return self.registry.store

    def organisers_link(self, code: str, page: str = "") -> str:
        return f"{self.addresses.on_this_machine()}/organiser{page}#link={code}"

    def devices(self) -> Devices:
        return Devices(self.store, self.admin_key)

    @cached_property
    def unstored_devices(self) -> Devices:
        """The organiser's own sign-ins that the store could not take. They end with the process."""
        return Devices(MemorySettings(self.store), self.admin_key)

    def signed_in(self) -> list[Device]:
        return self.devices().listed() + self.unstored_devices.listed()

    def revoke(self, device: Device) -> None:
        unstored = self.unstored_devices
        (unstored if device in unstored.listed() else self.devices()).revoke(device)
