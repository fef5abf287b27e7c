"""Starts and stops a game's simulated players.

Two of the game's settings let any hub do so: one holds the token of the current run, and the other
that run's last report. A run whose token has been replaced ends itself.
"""

import json
import secrets
import threading
import time
from contextlib import closing, suppress
from functools import partial
from ipaddress import ip_address
from typing import Literal

from typing_extensions import TypedDict

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.i18n import InLanguage, tr
from roundkeeper.simulation.load import LoadFigures, judged
from roundkeeper.simulation.rehearsal_job import rehearse
from roundkeeper.simulation.rehearsal_plan import RehearsalOptions, plan_rehearsal
from roundkeeper.store import Store, StoreUnavailableError
from roundkeeper.subprocesses import StreamingJob

CURRENT_RUN, REPORTED = "rehearsal-1-wanted", "rehearsal-1-reported"
LONGEST_HOURS = 6
SILENCE_MS = 10_000
"""With no report for this long, the hub that ran the players is taken to have gone."""


class Progress(TypedDict):
    """Of the latest run."""

    status: Literal["playing", "stopped", "failed"]
    choices: RehearsalOptions | None
    figures: LoadFigures | None


class Rehearsals:
    """A hub runs one rehearsal at a time, and only ever against its own listening socket."""

    def __init__(self) -> None:
        self._address: str | None = None
        self._running: tuple[LiveGame, StreamingJob] | None = None

    def play_against(self, host: str, port: int) -> None:
        ip = ip_address(host)
        if ip.is_unspecified:
            ip = ip_address("::1" if ip.version == 6 else "127.0.0.1")
        self._address = f"[{ip}]:{port}" if ip.version == 6 else f"{ip}:{port}"

    def require_free(self, registry: GameRegistry, live: LiveGame | None) -> None:
        """Refuses if another game is being rehearsed. This game's players may start afresh."""
        other = self._running[0] if self._running else None
        if other is None or other is live or other.log.evicted:
            return
        if progress(registry.store, other.id)["status"] == "playing":
            raise Refusal("limit", tr("Another game is being rehearsed. Stop its players first."))

    def start(self, registry: GameRegistry, live: LiveGame, choices: RehearsalOptions) -> None:
        assert self._address, "the hub is not listening"
        self.require_free(registry, live)
        store, token = registry.store, secrets.token_hex(8)
        plan = plan_rehearsal(registry, live, choices).model_dump_json()
        report = {
            "run": token,
            "status": "playing",
            "choices": choices.model_dump(),
            "figures": None,
        }
        store.put_game_setting(live.id, CURRENT_RUN, token)
        _report(store, live.id, report)
        self.close()
        with InLanguage(live.game.language):
            job = StreamingJob(partial(rehearse, plan, self._address))
        self._running = (live, job)
        threading.Thread(target=_follow, args=(store, live, job, report), daemon=True).start()

    def close(self) -> None:
        if self._running:
            self._running[1].close()
            self._running = None


def stop(store: Store, game: str) -> None:
    store.put_game_setting(game, CURRENT_RUN, "")


def progress(store: Store, game: str) -> Progress:
    settings = store.game_settings(game)
    report = json.loads(settings.get(REPORTED, "{}"))
    status = report.get("status", "stopped")
    if status == "playing":
        silent = store.now() - report["at"] > SILENCE_MS
        status = "stopped" if silent or report["run"] != settings.get(CURRENT_RUN) else status
    figures = judged(report["figures"]) if report.get("figures") else None
    return {"status": status, "choices": report.get("choices"), "figures": figures}


def _follow(store: Store, live: LiveGame, job: StreamingJob, report: Json) -> None:
    give_up = time.monotonic() + LONGEST_HOURS * 3600
    with closing(job):
        while report["status"] == "playing" and time.monotonic() < give_up:
            line = job.line(timeout=1)
            if job.closed:
                return
            if line is not None:
                report |= json.loads(line) if line else {"status": "failed"}
            with suppress(StoreUnavailableError):
                if (
                    live.log.evicted
                    or store.game_settings(live.id).get(CURRENT_RUN) != report["run"]
                ):
                    return
                _report(store, live.id, report)


def _report(store: Store, game: str, report: Json) -> None:
    store.put_game_setting(game, REPORTED, json.dumps(report | {"at": store.now()}))
