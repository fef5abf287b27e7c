"""Every command of every installed ruleset, from every card that may not send it.

Who may is taken from the command itself. Each ruleset's own tests hold that to a written list.
"""

from contextlib import closing, suppress
from random import Random
from typing import get_args
from uuid import uuid4

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel.actor import ORGANISER, TIMEKEEPER, Standing, walk_in
from roundkeeper.rulesets import bundled, installed
from roundkeeper.store import open_store
from tests.games.stored import as_gm, gm_of, registry_on
from tests.support.nonsense import Inventor


def order(command, **fields):
    return {"id": uuid4().hex, "type": command, **fields}


def senders_of(registry, live):
    """A sender of each standing, and one whose card has been replaced."""

    def card_for(seat):
        return registry.holder(registry.codes(live, [seat])[seat]).id

    poster = walk_in(live.game.state.open(Faction)[0].id)
    senders = {"organiser": ORGANISER, "timekeeper": TIMEKEEPER, "walk_in": poster}
    senders |= {s.role: card_for(s.id) for s in live.game.state.open(Seat) if s.role != "player"}
    changes = {"watcher": "seat.watch", "revoked": "seat.revoke", "replaced": "seat.reissue"}
    for who in ("player", "waiting", *changes):
        seat = live.submit(poster, order("seat.join", name=f"The {who}")).created
        senders[who] = card_for(seat)
        if who != "waiting":
            as_gm(live, "seat.admit", seat=seat)
        if who in changes:
            live.submit(ORGANISER, order(changes[who], seat=seat))
    return senders


@pytest.mark.parametrize("ruleset", installed())
def test_nobody_else_changes_a_game_by_any_command(ruleset, tmp_path, started):
    registry = registry_on(started(closing(open_store(None, tmp_path))))
    live, elsewhere = (registry.create(bundled()[ruleset]) for _ in range(2))
    for game in (live, elsewhere):
        as_gm(game, "game.start")
    senders = senders_of(registry, live)
    assert senders.keys() == {*get_args(Standing), "replaced"}
    stranger = registry.holder(registry.all_codes(elsewhere)[gm_of(elsewhere)])
    log, inventor = (
        registry.store.read(live.id, 0),
        Inventor(Random(1), live.view(senders["gm"])["records"]),
    )
    senders["stranger"] = stranger.id
    for name, command in installed()[ruleset].command_types.items():
        fields = inventor.fields(command)
        for who in senders.keys() - command.senders:
            for attempt in (live.preview, live.submit):
                with pytest.raises(Refusal) as refusal:
                    attempt(senders[who], order(name, **fields))
                has_no_seat = who in ("revoked", "replaced", "stranger")
                assert refusal.value.code == ("unauthorised" if has_no_seat else "forbidden"), name
        # As a hub would send it: to the card's own game, though it names this one's records.
        with suppress(Refusal):
            stranger.live.submit(stranger.id, order(name, **fields))
    assert registry.store.read(live.id, 0) == log
