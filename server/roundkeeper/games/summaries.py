"""What a list of games says of each, which is all that a hub keeps of a dormant one."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from roundkeeper.common.values import Value, pick
from roundkeeper.features.seats.places import Seat
from roundkeeper.games import caches
from roundkeeper.games.live import LiveGame
from roundkeeper.kernel.play import PLAY, Play, Status
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.store import Store, StoreDamagedError
from roundkeeper.store.checksums import checksum

NAME = "summary"


class GameSummary(TypedDict):
    id: str
    title: str
    ruleset: str
    language: str
    status: Status
    players: int
    last_played: int
    rehearsal_of: str | None
    sheets_are: str | None
    simulated: bool


class Dormant(Value):
    """A game's summary, and where its log ended when that was made."""

    summary: GameSummary
    entries: int
    last_entry: int
    """Its checksum."""


def summary_of(live: LiveGame) -> GameSummary:
    state, ruleset = live.game.state, Ruleset.of(live.game)
    return pick(
        GameSummary,
        state.get(Play, PLAY),
        id=live.id,
        language=live.game.language,
        players=sum(seat.role == "player" for seat in state.open(Seat)),
        last_played=state.wall,
        rehearsal_of=live.rehearsal_of,
        sheets_are=ruleset.sheets.noun if ruleset.sheets else None,
        simulated=ruleset.players is not None,
    )


def as_dormant(live: LiveGame) -> Dormant:
    entries, last_entry = len(live.game.history), checksum(live.log.last_text.decode())
    return Dormant(summary=summary_of(live), entries=entries, last_entry=last_entry)


def save(store: Store, live: LiveGame, dormant: Dormant) -> None:
    caches.put(store, live.id, NAME, live.game.ruleset, dormant.model_dump_json().encode())


def saved(store: Store, game: str, rulesets: Mapping[str, Ruleset]) -> Dormant | None:
    """That of a game which was left dormant, if its log still ends where it did."""
    if (content := caches.get(store, game, NAME, rulesets)) is None:
        return None
    try:
        dormant = Dormant.model_validate_json(content)
        tail = [checksum(text) for text in store.read(game, dormant.entries - 1)]
    except (ValueError, StoreDamagedError):
        return None
    return dormant if (dormant.summary["id"], tail) == (game, [dormant.last_entry]) else None
