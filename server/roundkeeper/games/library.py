"""Every game on a server, and the codes that lead into them."""

import json
import logging
import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from roundkeeper.engine.actor import TIMEKEEPER
from roundkeeper.engine.decide import decide
from roundkeeper.engine.entries import FORMAT, Header
from roundkeeper.engine.game import Game
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.parts.setting_up import SetUpGame
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.scenario import Scenario
from roundkeeper.games.chance import RealChance
from roundkeeper.games.codes import new_code, read_code
from roundkeeper.games.live import Listener, LiveGame, ShutError
from roundkeeper.store import Store, StoreUnavailableError

POSTER = "poster:"
PROP = "prop:"

log = logging.getLogger(__name__)


class Holder(NamedTuple):
    """What a code opens: a seat, by its id, a faction's poster or a prop."""

    live: LiveGame
    id: str

    @property
    def poster_of(self) -> str | None:
        return self.id.removeprefix(POSTER) if self.id.startswith(POSTER) else None

    @property
    def prop(self) -> str | None:
        return self.id.removeprefix(PROP) if self.id.startswith(PROP) else None


class Library:
    def __init__(self, store: Store, rulesets: Mapping[str, Ruleset]) -> None:
        self.store = store
        self.rulesets = rulesets
        self.listeners: list[Listener] = []
        self._unopened: dict[str, str] = {}
        self._after_outage = False
        self._games: dict[str, LiveGame] = {}
        self._opening = threading.RLock()

    def create(self, scenario: Scenario, title: object = None) -> LiveGame:
        chance, now = RealChance(), self.store.pulse().now
        header = Header(
            format=FORMAT,
            id=chance.token(),
            ruleset=scenario.ruleset,
            created=now,
            scenario=scenario.as_played().model_dump(mode="json"),
        )
        order = {"id": chance.token(), "type": SetUpGame.type, "title": title}
        first = decide(self._blank_game(header), TIMEKEEPER, order, now, chance)
        self.store.create_game(header.id, header.model_dump_json(), first.model_dump_json())
        return self.get(header.id)

    def get(self, game_id: str) -> LiveGame:
        if game_id not in self._games:
            with self._opening:
                if game_id not in self._games and game_id not in self._unopened:
                    self._open(game_id)
        if game_id in self._unopened:
            raise Refusal("conflict", self._unopened[game_id])
        return self._games[game_id]

    def opened(self) -> list[LiveGame]:
        return list(self._games.values())

    def playable(self) -> list[LiveGame]:
        return [live for live in self.opened() if not live.shut_because]

    def unreadable(self) -> list[str]:
        """A sentence for each game that is stored but cannot be played."""
        shut = [live.alarm for live in self.opened() if live.shut_because and live.alarm]
        return [*self._unopened.values(), *shut]

    def open_all(self) -> list[LiveGame]:
        """Oldest first. One game that cannot be read keeps none of the others closed."""
        games = []
        for game_id in self.store.game_ids():
            with suppress(Refusal):
                games.append(self.get(game_id))
        return [live for live in games if not live.shut_because]

    def follow(self, seconds: float) -> None:
        """Waits this long at most for what other processes write, and takes it in."""
        try:
            if self._after_outage:
                # A store can come back with less than it had, which is news that nobody sends.
                self._catch_up(live.id for live in self.playable())
                self._after_outage = False
            lengths = {live.id: len(live.game.history) for live in self.open_all()}
            self._catch_up(self.store.wait_for_news(lengths, seconds))
        except StoreUnavailableError:
            self._after_outage = True
            raise

    def codes(self, live: LiveGame, holders: Iterable[str]) -> dict[str, str]:
        """A code is made when it is first asked for, so no crash leaves a seat without one."""
        return self.store.issue_codes(live.id, {holder: new_code() for holder in holders})

    def holder(self, typed: str) -> Holder:
        code = read_code(typed)
        found = self.store.holder_of(code) if code else None
        if found is None:
            raise Refusal("unauthorised", "That code is not known here. Check it against the card.")
        holder = Holder(self.get(found[0]), found[1])
        is_seat = not holder.poster_of and not holder.prop
        if is_seat and holder.live.game.state.find(Seat, holder.id) is None:
            holder.live.catch_up()  # Another hub has only just made this seat.
        return holder

    def _catch_up(self, game_ids: Iterable[str]) -> None:
        for game_id in game_ids:
            with suppress(Refusal):
                self.get(game_id).catch_up()

    def _open(self, game_id: str) -> None:
        stored = self.store.header(game_id) if game_id.isalnum() else None
        if stored is None:
            raise Refusal("not_found", "There is no such game.")
        try:
            if json.loads(stored)["format"] > FORMAT:
                raise ValueError("it was made by a newer Roundkeeper, so upgrade")
            game = self._blank_game(Header.model_validate_json(stored))
            self._games[game_id] = LiveGame(game_id, game, self.store, self.listeners)
        except ShutError as error:
            self._unopened[game_id] = error.message
        except (ValueError, LookupError, TypeError) as error:
            self._unopened[game_id] = ShutError(game_id, error).message
            log.error("%s Its data has been left as it is.", self._unopened[game_id])

    def _blank_game(self, header: Header) -> Game:
        if header.ruleset not in self.rulesets:
            raise ValueError(f"install the ruleset “{header.ruleset}” first")
        ruleset = self.rulesets[header.ruleset]
        return Game(ruleset, ruleset.scenario.model_validate(header.scenario))
