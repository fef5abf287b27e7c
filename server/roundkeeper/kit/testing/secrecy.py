"""The twin-game check: games with and without secret commands send outsiders the same bytes."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.views import patch
from roundkeeper.kit import Json, Panel, Seat, sees

from .game import InMemoryGame, ScriptedDice, answer
from .player import RandomPlayer

TRIES = 60
"""At secrets, and then at finding them out."""


class Attempt(NamedTuple):
    """An `entry` that the `game` is about to take, and may keep from the seats `outsiders`."""

    game: InMemoryGame
    fields: Json
    entry: Entry
    outsiders: Sequence[str]

    @property
    def unseen(self) -> bool:
        """Whether its story lines and records, panels apart, reach no outsider."""
        audiences = [line.audience for line in self.entry.lines]
        for change in (each for each in self.entry.changes if each.kind != Panel.kind):
            versions = (self.game.record(*change.ref), change.after)
            audiences += [each.get("audience", ()) for each in versions if each]
        keys = frozenset[str]().union(*(self.game.actor(seat).keys for seat in self.outsiders))
        return not any(sees(keys, audience) for audience in audiences)


def check_twins(
    player: RandomPlayer,
    is_secret: Callable[[Attempt], bool],
    side: str | None,
    note: Callable[[str, str, Json], None],
) -> Iterator[str]:
    """Yields each secret's type of command. `note` is told each move before it is tried."""
    plain, twin = player.game.twin(), player.game.twin()
    player, kept = type(player)(twin, player.random.random()), set()
    drawn = (twin.actor(player.one("seat", role="player")) for _ in count())
    someone = next(each for each in drawn if each.faction)
    side = side or player.pick(someone.id, someone.faction)
    seats = twin.state.open(Seat)
    outsiders = [s.id for s in seats if side in (s.id, s.faction) or s.role == "screen"]
    twin.chance = ScriptedDice(f"secret {len(twin.log)}")
    for command in player.commands(player.own_types, TRIES):
        who, fields = player.move(command)
        note(who, command, fields)
        entry = who not in outsiders and answer(twin.decide, who, command, **fields)
        if isinstance(entry, Entry) and is_secret(Attempt(twin, fields, entry, outsiders)):
            twin.append(entry)
            if sent := [*filter(None, patches(twin, entry, outsiders)), *entry.happenings]:
                raise AssertionError(f"it counts as a secret, but outsiders get {sent[0]}")
            kept.add(command)
            yield command
    # Outsiders pick their moves from the secret twin, as though they had guessed its ids.
    plain.chance, twin.chance = (ScriptedDice(f"after {len(twin.log)}") for _ in range(2))
    known = twin.ruleset.command_types
    theirs = [c for c in player.own_types if "player" in known[c].senders and not known[c].blind]
    for command in player.commands(theirs, TRIES):
        actor, fields = twin.actor(player.pick(*outsiders)), player.move(command)[1]
        own = {"faction": actor.faction, "seat": actor.id}
        fields |= {name: own[name] for name in own if name in fields and not player.maybe(True)}
        note(actor.id, command, fields)
        got, due = (what_comes_of(g, actor.id, command, fields, outsiders) for g in (twin, plain))
        if got != due:
            raise AssertionError(f"after the secrets {sorted(kept)}, they get {got}, not {due}")


def patches(game: InMemoryGame, entry: Entry, seats: Sequence[str]) -> list[Json | None]:
    """What each seat is sent of the latest entry."""
    return [patch(entry, game.deltas, game.game.history, game.actor(s).keys) for s in seats]


def what_comes_of(
    game: InMemoryGame, who: str, command: str, fields: Json, seats: Sequence[str]
) -> str:
    seen, sent = (answer(ask, who, command, **fields) for ask in (game.preview, game.send))
    if isinstance(sent, Entry):
        sent = [sent.id, sent.created, patches(game, sent, seats)]
    return json.dumps([seen, sent], ensure_ascii=False)
