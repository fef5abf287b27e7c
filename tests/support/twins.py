"""Twin games, with and without secret commands, must send outsiders the same bytes."""

import json
from collections import Counter
from contextlib import suppress

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.clocks.reasons import reasons
from roundkeeper.features.clocks.ticking import Clock
from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel.decide import decide
from roundkeeper.kernel.views import patch, story_page
from roundkeeper.kit.testing.game import ScriptedDice


def patches(game, entry, outsiders):
    history = game.game.history
    keys = (game.actor(seat).keys for seat in outsiders)
    return [patch(entry, game.deltas, history, each) for each in keys]


def answer(ask, *arguments, **fields):
    try:
        return ask(*arguments, **fields)
    except Refusal as refusal:
        return [refusal.code, refusal.message, refusal.details]


def all_they_can_fetch(game, entries, outsiders):
    fetched = []
    for seat in outsiders[:3]:
        keys = game.actor(seat).keys
        starts = (None, *(entry.id for entry in entries[:2]))
        fetched.append(game.view(seat))
        clocks = [each for each in game.state.open(Clock) if not each.hidden]
        fetched += [reasons(game.game.history, clock, keys) for clock in clocks]
        fetched += [answer(story_page, game.game.history, keys, s) for s in starts]
    return json.dumps([game.now, fetched])


def what_comes_of(game, who, command, fields, outsiders):
    seen = answer(game.preview, who, command, **fields)
    sent = answer(game.send, who, command, **fields)
    if not isinstance(sent, list):
        sent = [sent.id, sent.created, patches(game, sent, outsiders)]
    return json.dumps([seen, sent])


def check_twins(player, side, commands, is_secret, tries=150):
    """Plays `commands` in secret from the faction `side` and the projector. Counts those played.

    `is_secret(game, body, entry)` judges by the rules, and never by audiences, whether an entry
    that is about to be made should go unnoticed.
    """
    plain, twin = player.game.twin(), player.game.twin()
    seats = twin.state.open(Seat)
    outsiders = [seat.id for seat in seats if seat.faction == side or seat.role == "screen"]
    twin.chance, secrets = ScriptedDice("secret"), []
    player = type(player)(twin, player.random.random())
    weights = [player.weights.get(command, 1) for command in commands]
    for command in player.random.choices(commands, weights, k=tries):
        who, fields = player.move(command)
        body = {"id": f"secret {len(secrets)}", "type": command, **fields}
        with suppress(Refusal):
            entry = decide(twin.game, twin.actor(who), body, twin.wall, twin.chance)
            if twin.actor(who).id not in outsiders and is_secret(twin, body, entry):
                secrets.append(twin.append(entry))
                assert not any(patches(twin, entry, outsiders)), command
                assert not entry.happenings, command

    def fetched(game):
        return all_they_can_fetch(game, secrets, outsiders)

    assert fetched(twin) == fetched(plain)
    # The outsiders pick their moves from the secret twin's table, as though they had guessed ids.
    plain.chance, twin.chance = ScriptedDice("after"), ScriptedDice("after")
    theirs = [c for c in commands if "player" in twin.ruleset.command_types[c].senders]
    for command in player.random.sample(theirs * 2, k=len(theirs) * 2):
        who, fields = player.pick(*outsiders), player.move(command)[1]
        fields.pop("faction", None)
        seen = what_comes_of(twin, who, command, fields, outsiders)
        assert seen == what_comes_of(plain, who, command, fields, outsiders), command
    assert fetched(twin) == fetched(plain)
    return Counter(entry.type for entry in secrets)
