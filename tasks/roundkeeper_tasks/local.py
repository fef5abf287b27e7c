"""Runs jobs in the hub's own process, as on a laptop."""

from roundkeeper.games.live import LiveGame
from roundkeeper.i18n import current_language
from roundkeeper.printing.orders import Order, Printout
from roundkeeper.store import Store
from roundkeeper_tasks import delivery, printing


class LocalJobs:
    def end_countdowns(self, live: LiveGame) -> None:
        live.end_countdowns()

    def typeset(self, order: Order, *, proof_only: bool = False) -> Printout:
        printed = printing.typeset(order.model_dump_json(), proof_only, current_language())
        return Printout.model_validate_json(printed)

    def send_cues(self, store: Store, game: str, targets: list[str], *, here: bool = False) -> None:
        delivery.start_jobs(store, game, targets)

    def has_workers(self) -> bool:
        return True

    def has_backlog(self) -> bool:
        return False
