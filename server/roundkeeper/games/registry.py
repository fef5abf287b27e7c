"""Every game on a server, and the codes that lead into them."""

import json
import logging
import math
import threading
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Value
from roundkeeper.features.characters.sheets import Sheet
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.props import Prop
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.standard import Scenario
from roundkeeper.games import caches, summaries
from roundkeeper.games.chance import RealChance
from roundkeeper.games.codes import new_code, read_code
from roundkeeper.games.errors import EvictedError, Reason, ShutError, because_of
from roundkeeper.games.live import Listener, LiveGame
from roundkeeper.games.senders import CardSeatId
from roundkeeper.games.summaries import Dormant, GameSummary, summary_of
from roundkeeper.i18n import tr
from roundkeeper.kernel.actor import ORGANISER, TIMEKEEPER
from roundkeeper.kernel.decide import decide
from roundkeeper.kernel.entries import FORMAT, Entry, Header
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play, SetUpGame
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.store import DELETED, Damage, Store, StoreDamagedError, StoreUnavailableError
from roundkeeper.threads import run_in_thread

POSTER = "poster:"
PROP = "prop:"
TAG = "tag:"
REISSUE = "#"
"""A seat's later cards are held under its id, this, and their number."""
RESCAN_SECONDS = 0.25
"""The least time between listings of the games, in a hub that follows many entries."""
IDLE_SECONDS = 10 * 60
"""An ended game goes dormant once nobody has played, watched or asked for it for this long."""
ABANDONED_SECONDS = 30 * 24 * 60 * 60
"""So does one that is paused or not begun, once its last entry is this old."""

log = logging.getLogger(__name__)


class Holder(NamedTuple):
    """What a code opens: a seat, by its id, a faction's poster, a prop or a sheet's tag."""

    live: LiveGame
    id: str

    @property
    def poster_of(self) -> str | None:
        return self.id.removeprefix(POSTER) if self.id.startswith(POSTER) else None

    @property
    def prop(self) -> str | None:
        return self.id.removeprefix(PROP) if self.id.startswith(PROP) else None

    @property
    def tag_of(self) -> str | None:
        return self.id.removeprefix(TAG) if self.id.startswith(TAG) else None


class GameRegistry:
    def __init__(self, store: Store, rulesets: Mapping[str, Ruleset]) -> None:
        self.store = store
        self.rulesets = rulesets
        self.listeners: list[Listener] = []
        self.repairing = threading.RLock()
        self._unopened: dict[str, ShutError] = {}
        self._generations: dict[str, str] = {}
        self._after_outage = False
        self._rescan_at = 0.0
        self._games: dict[str, LiveGame] = {}
        self._opening = threading.RLock()
        self.dormant: dict[str, Dormant] = {}
        """Games that are out of memory until someone asks for them."""
        self._wanted_at: dict[str, float] = {}
        caches.source_digest("roundkeeper")

    def create(
        self, scenario: Scenario, title: object = None, rehearsal_of: str | None = None
    ) -> LiveGame:
        self._ready(scenario.ruleset)  # Here, since a model is built under a lock that play needs.
        now = self.store.now()
        header, first = run_in_thread(self._set_up, scenario, title, now)
        header = header.but(rehearsal_of=rehearsal_of)
        self.store.create_game(header.id, header.model_dump_json(), first.model_dump_json())
        return self.get(header.id)

    def _set_up(self, scenario: Scenario, title: object, now: int) -> tuple[Header, Entry]:
        chance = RealChance()
        header = Header(
            format=FORMAT,
            id=chance.token(),
            ruleset=scenario.ruleset,
            created=now,
            scenario=scenario.as_played().model_dump(mode="json"),
        )
        command = {"id": chance.token(), "type": SetUpGame.type, "title": title}
        return header, decide(self.blank_game(header), TIMEKEEPER, command, now, chance)

    def get(self, game_id: str) -> LiveGame:
        live = self._opened(game_id)
        self._wanted_at[game_id] = time.monotonic()
        return live

    def _opened(self, game_id: str) -> LiveGame:
        if game_id in self._games and self._games[game_id].log.evicted:
            del self._games[game_id]
        if game_id not in self._games:
            with self._opening:
                if game_id not in self._games and game_id not in self._unopened:
                    self._open(game_id)
                    self.dormant.pop(game_id, None)
        if game_id in self._unopened:
            raise self._unopened[game_id].again()
        return self._games[game_id]

    def opened(self) -> list[LiveGame]:
        return [live for live in self._games.values() if not live.log.evicted]

    def in_memory(self, game_id: str) -> LiveGame | None:
        live = self._games.get(game_id)
        return live if live and not live.log.evicted else None

    def playable(self) -> list[LiveGame]:
        return [live for live in self.opened() if not live.log.shut_error]

    def unreadable(self) -> dict[str, str]:
        """By id, a sentence for each game that is stored but cannot be played."""
        return {game: error.again().message for game, error in self._shut_errors().items()}

    def damage(self) -> list[Damage]:
        """What the store knows of, and whatever has shut a game. It reads only memory."""
        found = self.store.damage()
        named = {each.game for each in found}
        shut = self._shut_errors().items()
        return found + [d for game, error in shut if game not in named for d in error.damage[:1]]

    def _shut_errors(self) -> dict[str, ShutError]:
        return self._unopened | {g.id: g.log.shut_error for g in self.opened() if g.log.shut_error}

    def drop_outdated(self) -> None:
        """Evicts every game that has been restored or deleted, by this process or another."""
        with self._opening:
            generations = self.store.generations()
            for game_id, generation in generations.items() - self._generations.items():
                self._unopened.pop(game_id, None)
                if self.dormant.pop(game_id, None) and generation == DELETED:
                    for listener in self.listeners:
                        listener.dormant_game_deleted()
                if live := self._games.get(game_id):
                    live.log.evict_if_outdated(generation)
                    if live.log.evicted:
                        self._games.pop(game_id, None)
            self._generations = generations

    def open_all(self) -> list[LiveGame]:
        """All but the dormant, oldest first. One that cannot be read keeps no other closed."""
        games = []
        for game_id in self.store.game_ids():
            with suppress(Refusal):
                if not self._stays_dormant(game_id):
                    games.append(self._opened(game_id))
        return [live for live in games if not live.log.shut_error]

    def summaries(self) -> list[GameSummary]:
        """Of every game that can be played, oldest first."""
        opened = {live.id: summary_of(live) for live in self.open_all()}
        found = {game: each.summary for game, each in self.dormant.items()} | opened
        return [found[game] for game in self.store.game_ids() if game in found]

    def wake_all(self) -> None:
        for game_id in list(self.dormant):
            with suppress(Refusal, StoreUnavailableError):
                self.get(game_id)

    def release_idle(self) -> None:
        """Lets idle games go dormant. Each leaves a summary, so that no start has to open it."""
        now = self.store.now()
        for live in self.playable():
            if self._is_idle(live, now):
                with suppress(Refusal), live.current():
                    self._release(live, now)

    def _release(self, live: LiveGame, now: int) -> None:
        dormant = summaries.as_dormant(live)
        if self._is_idle(live, now):  # It has caught up since.
            with suppress(StoreUnavailableError):
                summaries.save(self.store, live, dormant)
        if self._is_idle(live, now):  # Someone may have asked for it meanwhile.
            live.evict()
            self._games.pop(live.id, None)
            self.dormant[live.id] = dormant

    def _is_idle(self, live: LiveGame, now: int) -> bool:
        if any(listener.needs(live) for listener in self.listeners):
            self._wanted_at[live.id] = time.monotonic()
            return False
        state = live.game.state
        play = state.find(Play, PLAY)
        # A rehearsal is looked for among the games that are open.
        if play is None or play.status == "running" or live.rehearsal_of or live.alarm:
            return False
        unplayed = IDLE_SECONDS if play.status == "ended" else ABANDONED_SECONDS
        unwanted = time.monotonic() - self._wanted_at.get(live.id, -math.inf)
        return now - state.wall >= unplayed * 1000 and unwanted >= IDLE_SECONDS

    def _stays_dormant(self, game_id: str) -> bool:
        def is_new() -> bool:
            return not any(game_id in each for each in (self._games, self.dormant, self._unopened))

        if is_new() and (saved := summaries.saved(self.store, game_id, self.rulesets)) and is_new():
            self.dormant[game_id] = saved
        return game_id in self.dormant

    def follow(self, seconds: float) -> None:
        """Waits up to `seconds` for what other processes write, and applies it."""
        try:
            if self._after_outage:
                # A store can come back with fewer entries, and nothing announces that.
                for live in self.playable():
                    with suppress(Refusal):
                        live.catch_up()
                self._after_outage = False
            lengths: dict[str, int] = {}
            if time.monotonic() >= self._rescan_at:
                self._rescan_at = time.monotonic() + RESCAN_SECONDS
                self.drop_outdated()
                self.open_all()
                lengths = {game: each.entries for game, each in self.dormant.items()}
            lengths |= {live.id: len(live.game.history) for live in self.playable()}
            for game_id in self.store.wait_for_news(lengths, seconds):
                with suppress(Refusal):
                    live = self.get(game_id)
                    live.catch_up(unless_past=lengths.get(game_id))
                    if len(live.game.history) > lengths.get(game_id, math.inf):
                        continue
                self._rescan_at = 0  # It was not an entry, but a game made or replaced.
        except StoreUnavailableError:
            self._after_outage, self._rescan_at = True, 0
            raise

    def codes(self, live: LiveGame, holders: Iterable[str]) -> dict[str, str]:
        """By holder. A code is made on first use, so no crash leaves a seat without one."""
        seats = {holder: live.game.state.find(Seat, holder) for holder in holders}
        cards = {holder: card_of(seat) if seat else holder for holder, seat in seats.items()}
        if len(cards) == 1:  # As when a card is scanned, which must not read the whole room's.
            (card,) = cards.values()
            codes = {card: code} if (code := self.store.code_of(live.id, card)) else {}
        else:
            codes = self.store.codes_of(live.id)
        if fresh := {card: new_code() for card in cards.values() if card not in codes}:
            # A repair may be about to put the printed ones back. Waiting for it could deadlock.
            if not self.repairing.acquire(blocking=False):
                raise StoreUnavailableError("The store is being repaired.")
            self.repairing.release()
            codes |= self.store.issue_codes(live.id, fresh)
        return {holder: codes[card] for holder, card in cards.items()}

    def all_codes(self, live: LiveGame) -> dict[str, str]:
        """By holder: each seat's, each faction's poster's, each prop's and each tag's."""
        with live.current() as game:
            holders = [seat.id for seat in game.state.open(Seat)]
            holders += [POSTER + faction.id for faction in game.state.open(Faction)]
            holders += [PROP + prop.id for prop in game.state.open(Prop)]
        holders += [TAG + sheet.id for sheet in tagged(live)]
        return self.codes(live, holders)

    def holder(self, typed: str) -> Holder:
        code = read_code(typed)
        found = self.store.holder_of(code) if code else None
        if found is None:
            raise Refusal(
                "unauthorised", tr("That code is not known here. Check it against the card.")
            )
        game_id, card = found
        live = self.get(game_id)
        if card.startswith((POSTER, PROP, TAG)):
            return Holder(live, card)
        seat, _, number = card.partition(REISSUE)
        bearer, known = CardSeatId(seat, int(number or 0)), live.game.state.find(Seat, seat)
        if known is None or known.reissued < bearer.reissued:
            live.catch_up()  # Another hub has only just made this card.
        return Holder(live, bearer)

    def blank_game(self, header: Header) -> Game:
        ruleset = self._ready(header.ruleset)
        return Game(ruleset, ruleset.scenario_type.model_validate(header.scenario))

    def _ready(self, name: str) -> Ruleset:
        ruleset = self.rulesets[name]
        caches.version(ruleset)
        models: list[type[Value]] = [Entry, *ruleset.kinds.values()]
        models += ruleset.command_types.values()
        for model in models:
            model.model_rebuild()  # Now, so that no move waits for a model to be built.
        return ruleset

    def _open(self, game_id: str) -> None:
        # Read first, so that it is never newer than the log.
        generation = self.store.generations().get(game_id, "")
        try:
            stored = self.store.header(game_id) if game_id.isalnum() else None
            if stored is None:
                raise Refusal("not_found", tr("There is no such game."))
            if json.loads(stored)["format"] > FORMAT:
                return self._keep_shut(
                    game_id, lambda: tr("it was made by a newer Roundkeeper, so upgrade")
                )
            header = Header.model_validate_json(stored).but(id=game_id)
            if (name := header.ruleset) not in self.rulesets:
                return self._keep_shut(
                    game_id, lambda: tr("install the ruleset “{ruleset}” first", ruleset=name)
                )
            game = self.blank_game(header)
            self._games[game_id] = LiveGame(header, generation, game, self.store, self.listeners)
        except EvictedError:
            raise
        except ShutError as error:
            self._unopened[game_id] = error
        except StoreDamagedError as error:
            self._unopened[game_id] = ShutError(game_id, because_of(error), error.damage)
        except (ValueError, LookupError, TypeError) as error:
            first_line = str(error).partition("\n")[0]
            self._keep_shut(game_id, lambda: first_line)

    def _keep_shut(self, game_id: str, reason: Reason) -> None:
        self._unopened[game_id] = error = ShutError(game_id, reason)
        log.error("%s Its data has been left as it is.", error.in_english())


def tagged(live: LiveGame) -> list[Sheet]:
    """The sheets that have a tag, which can be printed before they are filled in."""
    sheets = Ruleset.of(live.game).sheets
    if sheets is None or not sheets.on_tag:
        return []
    with live.read_by(ORGANISER) as table:
        return [sheet for sheet in sheets.every(table) if sheet.in_play]


def card_of(seat: Seat) -> str:
    return f"{seat.id}{REISSUE}{seat.reissued}" if seat.reissued else seat.id
