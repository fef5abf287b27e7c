"""What a list of games says of each, which is all that a hub keeps of a dormant one."""

from collections.abc import Mapping

from roundkeeper.common.values import Value
from roundkeeper.features.seats.places import Seat
from roundkeeper.games import caches
from roundkeeper.games.live import LiveGame
from roundkeeper.kernel.play import PLAY, Play, Status
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.store import Store, StoreDamagedError
from roundkeeper.store.checksums import checksum

NAME = "summary"


class Summary(Value):
    id: str
    title: str
    ruleset: str
    status: Status
    players: int
    last_played: int
    rehearsal_of: str | None
    sheets_are: str | None
    simulated: bool
    entries: int
    last_entry: int
    """Its checksum."""


def summary_of(live: LiveGame) -> Summary:
    state, ruleset = live.game.state, Ruleset.of(live.game)
    return Summary.copied_from(
        state.get(Play, PLAY),
        id=live.id,
        players=sum(seat.role == "player" for seat in state.open(Seat)),
        last_played=state.wall,
        rehearsal_of=live.rehearsal_of,
        sheets_are=ruleset.sheets.noun if ruleset.sheets else None,
        simulated=ruleset.players is not None,
        entries=len(live.game.history),
        last_entry=checksum(live.last_text),
    )


def save(store: Store, live: LiveGame, summary: Summary) -> None:
    caches.put(store, live.id, NAME, live.game.ruleset, summary.model_dump_json().encode())


def saved(store: Store, game: str, rulesets: Mapping[str, Ruleset]) -> Summary | None:
    """That of a game which was left dormant, if its log still ends where it did."""
    if (content := caches.get(store, game, NAME, rulesets)) is None:
        return None
    try:
        summary = Summary.model_validate_json(content)
        tail = [checksum(text) for text in store.read(game, summary.entries - 1)]
    except (ValueError, StoreDamagedError):
        return None
    return summary if (summary.id, tail) == (game, [summary.last_entry]) else None
