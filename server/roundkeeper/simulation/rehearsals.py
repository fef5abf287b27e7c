"""Starting and stopping a game's simulated players.

Two of the game's settings let any hub do so: one holds the token of the run that is wanted, and
the other what that run last reported. A run that is no longer the wanted one ends itself.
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
from roundkeeper.simulation.load import LoadFigures
from roundkeeper.simulation.rehearsal_job import rehearse
from roundkeeper.simulation.rehearsal_plan import RehearsalOptions, plan_rehearsal
from roundkeeper.store import Store, StoreUnavailableError
from roundkeeper.subprocesses import StreamingJob

WANTED, REPORTED = "rehearsal-1-wanted", "rehearsal-1-reported"
LONGEST_HOURS = 6
SILENCE_MS = 10_000
"""After which the hub that ran the players is taken to have gone."""


class Progress(TypedDict):
    """Of the latest run."""

    status: Literal["playing", "stopped", "failed"]
    choices: RehearsalOptions | None
    figures: LoadFigures | None


class Rehearsals:
    """One hub runs one troupe at a time, and only ever against its own listening socket."""

    def __init__(self) -> None:
        self._address: str | None = None
        self._running: tuple[LiveGame, StreamingJob] | None = None

    def play_against(self, host: str, port: int) -> None:
        ip = ip_address(host)
        if ip.is_unspecified:
            ip = ip_address("::1" if ip.version == 6 else "127.0.0.1")
        self._address = f"[{ip}]:{port}" if ip.version == 6 else f"{ip}:{port}"

    def require_free(self, registry: GameRegistry, live: LiveGame | None) -> None:
        """For this game's players, who may start afresh."""
        other = self._running[0] if self._running else None
        if other is None or other is live or other.evicted:
            return
        if progress(registry.store, other.id)["status"] == "playing":
            raise Refusal("limit", "Another game is being rehearsed. Stop its players first.")

    def start(self, registry: GameRegistry, live: LiveGame, choices: RehearsalOptions) -> None:
        assert self._address, "the hub is not listening"
        self.require_free(registry, live)
        store, token = registry.store, secrets.token_hex(8)
        plan = plan_rehearsal(registry, live, choices).model_dump_json()
        news = {"run": token, "status": "playing", "choices": choices.model_dump(), "figures": None}
        store.put_game_setting(live.id, WANTED, token)
        _report(store, live.id, news)
        self.close()
        job = StreamingJob(partial(rehearse, plan, self._address))
        self._running = (live, job)
        threading.Thread(target=_follow, args=(store, live, job, news), daemon=True).start()

    def close(self) -> None:
        if self._running:
            self._running[1].close()
            self._running = None


def stop(store: Store, game: str) -> None:
    store.put_game_setting(game, WANTED, "")


def progress(store: Store, game: str) -> Progress:
    settings = store.game_settings(game)
    news = json.loads(settings.get(REPORTED, "{}"))
    status = news.get("status", "stopped")
    if status == "playing":
        silent = store.now() - news["at"] > SILENCE_MS
        status = "stopped" if silent or news["run"] != settings.get(WANTED) else status
    return {"status": status, "choices": news.get("choices"), "figures": news.get("figures")}


def _follow(store: Store, live: LiveGame, job: StreamingJob, news: Json) -> None:
    give_up = time.monotonic() + LONGEST_HOURS * 3600
    with closing(job):
        while news["status"] == "playing" and time.monotonic() < give_up:
            line = job.line(timeout=1)
            if job.closed:
                return
            if line is not None:
                news |= json.loads(line) if line else {"status": "failed"}
            with suppress(StoreUnavailableError):
                if live.evicted or store.game_settings(live.id).get(WANTED) != news["run"]:
                    return
                _report(store, live.id, news)


def _report(store: Store, game: str, news: Json) -> None:
    store.put_game_setting(game, REPORTED, json.dumps(news | {"at": store.now()}))
