"""Runs a rehearsal's bots, each at a simulated phone and at a human pace."""

import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextvars import copy_context
from random import Random

import gevent

from roundkeeper.common.values import Json
from roundkeeper.features.phases.rounds import FINALE, Phase
from roundkeeper.i18n import translated
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kit.bots import Bot, Mood
from roundkeeper.rulesets import installed
from roundkeeper.simulation import default_behaviour
from roundkeeper.simulation.load import LoadMonitor, Measurements
from roundkeeper.simulation.phone import Phone
from roundkeeper.simulation.playthrough import players_of
from roundkeeper.simulation.rehearsal_plan import RehearsalPlan

ARRIVALS_A_SECOND = 20
BRISK_PHASE = 45_000
THINKING_SECONDS = {"real": 5, "brisk": 2}
WAKING_SECONDS = 60
"""A phone that is taken out of a pocket asks for a fresh view. This is the mean wait between."""


class RehearsalBots:
    def __init__(self, plan: RehearsalPlan, address: str) -> None:
        ruleset = installed()[plan.scenario["ruleset"]]
        self._players, self._plan = players_of(ruleset), plan
        self._scenario = ruleset.scenario_type.model_validate(plan.scenario)
        self._random, self._load = Random(), LoadMonitor()
        brisk = plan.choices.pace == "brisk"
        self._mood = Mood(plan.choices.room, self._random, BRISK_PHASE if brisk else None)
        self._thinking = THINKING_SECONDS[plan.choices.pace]
        self._phones = {
            each.seat: Phone(address, each.code, ruleset.kinds, self._load) for each in plan.cards
        }
        self._began = time.monotonic()
        self._greenlets: list[gevent.Greenlet[..., None]] = []

    def begin(self) -> None:
        crews: defaultdict[str, list[Phone]] = defaultdict(list)
        guest = self._plan.guest
        seats = [card.seat for card in (*self._plan.cards, guest) if card and card.faction]
        for place, card in enumerate(self._plan.cards):
            phone = self._phones[card.seat]
            self._spawn(phone.stay_connected, after=place / ARRIVALS_A_SECOND)
            if card.faction is None:
                self._spawn(self._run_the_game, phone)
                continue
            voter = default_behaviour.Voter(self._mood, speaker=not crews[card.faction])
            crews[card.faction].append(phone)
            bots = [voter, default_behaviour.Teammate(self._mood, card.seat)]
            self._spawn(self._play, card.faction, [phone], bots, 3 * self._thinking)
            self._spawn(self._wake_now_and_then, phone)
            if self._players.player:
                player = self._players.player(self._mood, card.seat, seats)
                self._spawn(self._play, card.faction, [phone], [player], self._thinking)
        for faction, phones in crews.items():
            own_guest = guest.seat if guest and guest.faction == faction else None
            if self._players.crew:
                crew = self._players.crew(self._mood, faction, own_guest)
                self._spawn(self._play, faction, phones, [crew], self._thinking)

    def _spawn(self, work: Callable[..., None], *arguments: object, after: float = 0) -> None:
        context = copy_context()  # It holds the game's language.
        self._greenlets.append(gevent.spawn_later(after, context.run, work, *arguments))

    def report(self) -> Measurements:
        """The load figures so far. Raises any error that has stopped a bot."""
        for each in self._greenlets:
            if each.exception:
                raise each.exception
        phones = [self._phones[card.seat] for card in self._plan.cards if card.faction]
        phones = [phone for phone in phones if not phone.revoked]
        connected = sum(phone.connected for phone in phones)
        return self._load.measurements(len(phones), connected, time.monotonic() - self._began)

    @property
    def is_over(self) -> bool:
        phones = [phone for phone in self._phones.values() if not phone.revoked]
        return not phones or any(_status(phone) == "ended" for phone in phones)

    def _pause(self, seconds: float) -> None:
        time.sleep(seconds * self._random.uniform(0.5, 1.5))

    def _play(self, faction: str, phones: list[Phone], bots: list[Bot], pause: float) -> None:
        while True:
            self._pause(pause)
            if able := [phone for phone in phones if phone.can_play_for(faction)]:
                _move(self._random.choice(able), bots)

    def _wake_now_and_then(self, phone: Phone) -> None:
        while True:
            # A small room wakes more often, so that it too has replies enough to judge by.
            time.sleep(self._random.uniform(0, 2 * min(WAKING_SECONDS, len(self._phones) / 3)))
            if phone.connected:
                phone.ask("sync", {})

    def _run_the_game(self, console: Phone) -> None:
        """Plays the GM. It starts or resumes the game only once: a later pause is a person's."""
        while not console.connected:
            time.sleep(0.1)
        if opening := {"lobby": "game.start", "paused": "game.resume"}.get(_status(console)):
            _send(console, {"type": opening})
        bots = [
            self._players.gm(self._mood),
            default_behaviour.DefaultGm(self._mood, self._scenario.scenes),
        ]
        while True:
            self._pause(self._thinking / self._scenario.gms)
            if not console.connected or console.paused or _move(console, bots):
                continue
            if any(phase.phase == FINALE for phase in console.open(Phase)):
                fate = self._players.fate(self._scenario, console)
                ending = (
                    {"ending": fate.ending} if fate.ending else {"title": translated(fate.words)}
                )
                _send(console, {"type": "game.end", **ending})


def _move(phone: Phone, bots: Sequence[Bot]) -> bool:
    move = next(filter(None, (bot.move(phone) for bot in bots)), None)
    if move:
        _send(phone, move)
    return move is not None


def _send(phone: Phone, move: Json) -> None:
    phone.ask("command", {"id": secrets.token_hex(12), **move})


def _status(phone: Phone) -> str:
    play = phone.find(Play, PLAY)
    return play.status if play else ""
