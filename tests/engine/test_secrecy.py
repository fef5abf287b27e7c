"""Twin games, with and without secret commands, send the Voles and the room the same bytes."""

import json
from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from roundkeeper.engine import outbound, table
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.refusal import Refusal
from roundkeeper.rulesets.warrens import actions
from tests.support.evening import LoadedDice
from tests.support.random_play import WEIGHTS, RandomPlayer, random_game

OUTSIDERS = "voles"
SEEDS = range(200, 206)

ON_AN_ACTION = {
    *(f"action.{verb}" for verb in ("stakes", "spend", "ask", "assist", "unpledge", "roll")),
    *(f"action.{verb}" for verb in ("amend", "take_over", "settle", "withdraw", "decline")),
    *(f"flashback.{verb}" for verb in ("declare", "price", "accept")),
}
ON_THEIR_OWN = {
    *(f"project.{verb}" for verb in ("start", "cancel", "hold", "release", "extend", "finish")),
    *(f"seat.{verb}" for verb in ("join", "admit", "turn_away", "rename", "watch", "revoke")),
    *(f"{thing}.adjust" for thing in ("resource", "income", "allowance")),
    *(f"offer.{verb}" for verb in ("make", "accept", "drop")),
    *("action.propose", "note.add", "note.clear", "work.finish", "call.raise", "call.close"),
    *("nod.give", "nod.drop"),
}
BEHIND_THE_SCREEN = {"clock.add", "clock.tick", "site.edit", "entry.undo"}
SECRET_COMMANDS = sorted(ON_AN_ACTION | ON_THEIR_OWN | BEHIND_THE_SCREEN)
SUBJECTS = {"project", "seat", "offer", "note", "work", "call", "nod"}


class Secrets:
    """Says by the rules, and never by audiences, whether a command should go unnoticed."""

    def __init__(self, evening):
        self.evening = evening
        self.entries = []

    def allow(self, who, command, fields):
        record = self.evening.record
        sides = {self.evening.actor(who).faction, fields.get("faction"), fields.get("to")}
        if OUTSIDERS in sides or fields.get("public") or fields.get("name") == "Wall":
            return False
        match command:
            case "entry.undo":
                return fields["entry"] in [entry.id for entry in self.entries]
            case "clock.add":
                return fields.get("hidden")
            case "clock.tick" | "site.edit":
                kind = command.split(".")[0]
                hidden = record(kind, fields[kind])["hidden"] and fields.get("hidden", True)
                return hidden and fields[kind] != "blight"
            case "nod.give" if nod := record("nod", fields["nod"]):
                return self.allow(nod["seat"], nod["command"]["type"], nod["command"])
            case "call.close" if fields["call"] in outsiders(self.evening):
                return False  # The caller has since been moved to the outsiders.
            case "action.ask" if not fields.get("faction"):
                return False
            case "resource.adjust" | "action.settle" if self._outsiders_are_owed():
                return False
        if command in ON_AN_ACTION:
            return self._action_is_secret(command, record("action", fields["action"]))
        named = (record(kind, fields[kind]) for kind in fields if kind in SUBJECTS and fields[kind])
        return all(map(self._is_their_own, named))

    def _is_their_own(self, thing):
        if not thing or thing.get("public") or thing.get("faction") in (OUTSIDERS, None):
            return False
        if "flimsy" in thing:  # A work is as public as the roll that built it.
            return not self.evening.sees("screen", thing["id"])
        return thing.get("to") != OUTSIDERS

    def _action_is_secret(self, command, action):
        if not action:
            return False
        linked = (action["waiting_on"], action["flashback_of"])
        family = [action, *(self.evening.record("action", each) for each in linked if each)]
        if command in ("action.roll", "flashback.accept", "action.withdraw", "action.decline"):
            pays = [each["assist"]["pay"] for each in family if each["assist"]]
            if "contempt" in pays or any(each["price"] for each in family):
                return False
        return not any(map(self._is_known, family))

    def _is_known(self, action):
        sides = {action["faction"], *action["asked"], (action["assist"] or {}).get("faction")}
        return action["public"] or action["asked_all"] or OUTSIDERS in sides

    def _outsiders_are_owed(self):
        """A loss can take a pledge with it, from a roll or an offer that they can see."""
        staked = [each for each in self.evening.view("gm", "action") if each["stage"] == "staked"]
        pledged = [each for each in staked if each["pool"] > 1]
        offers = self.evening.view("gm", "offer")
        return any(map(self._is_known, pledged)) or any(o["to"] == OUTSIDERS for o in offers)


def outsiders(evening):
    seats = evening.game.state.every(Seat)
    return [seat.id for seat in seats if seat.faction == OUTSIDERS or seat.role == "screen"]


def patches(evening, entry):
    history = evening.game.history
    keys = (evening.actor(seat).keys for seat in outsiders(evening))
    return [outbound.patch(entry, evening.shifts, history, each) for each in keys]


def answer(ask, *arguments, **fields):
    try:
        return ask(*arguments, **fields)
    except Refusal as refusal:
        return [refusal.code, refusal.message, refusal.details]


def all_they_can_fetch(evening, entries):
    fetched = []
    for seat in outsiders(evening)[:3]:
        keys = evening.actor(seat).keys
        starts = (None, *(entry.id for entry in entries[:2]))
        fetched.append(evening.view(seat))
        fetched += [answer(outbound.story_page, evening.game.history, keys, s) for s in starts]
    return json.dumps([evening.now, fetched])


def what_comes_of(evening, who, command, fields):
    seen = answer(evening.preview, who, command, **fields)
    sent = answer(evening.send, who, command, **fields)
    reply = sent if isinstance(sent, list) else [sent.id, sent.created, patches(evening, sent)]
    return json.dumps([seen, reply])


def secret_move(player, secrets, command):
    """Makes up to a few tries at a move that is both secret and accepted."""
    for _ in range(4):
        who, fields = player.move(command)
        if command == "action.settle":
            fields |= {"reward": [{"type": "gain"}], "consequences": [{"type": "lose"}]}
        if command == "action.ask":
            fields["faction"] = player.one("faction")
        if command == "entry.undo" and secrets.entries:
            fields["entry"] = player.pick(*secrets.entries).id
        if secrets.allow(who, command, fields):
            with suppress(Refusal):
                return player.evening.send(who, command, **fields)
    return None


def do_in_secret(player):
    secrets, weights = Secrets(player.evening), [WEIGHTS.get(c, 1) ** 0.5 for c in SECRET_COMMANDS]
    for command in player.random.choices(SECRET_COMMANDS, weights, k=150):
        if entry := secret_move(player, secrets, command):
            secrets.entries.append(entry)
            assert not any(patches(player.evening, entry)), command
    return secrets.entries


def compare_twins(evening, seed):
    plain, twin = evening.twin(), evening.twin()
    twin.chance = LoadedDice(f"secret {seed}")
    player = RandomPlayer(twin, seed)
    secrets = do_in_secret(player)
    assert all_they_can_fetch(twin, secrets) == all_they_can_fetch(plain, secrets)
    # The outsiders pick their moves from the secret twin's table, as though they had guessed ids.
    plain.chance, twin.chance = LoadedDice(f"after {seed}"), LoadedDice(f"after {seed}")
    commands = evening.game.ruleset.command_types
    theirs = [name for name in player.types if "player" in commands[name].senders]
    for command in ["offer.accept"] * 3 + player.random.sample(theirs * 3, k=len(theirs) * 3):
        who, fields = player.pick(*outsiders(twin)), player.move(command)[1]
        if "faction" in fields and command != "action.ask":
            del fields["faction"]
        seen = what_comes_of(twin, who, command, fields)
        assert seen == what_comes_of(plain, who, command, fields), command
    assert all_they_can_fetch(twin, secrets) == all_they_can_fetch(plain, secrets)
    return secrets


def check_secrecy(seed):
    evening, kept = random_game(seed), Counter()
    player = RandomPlayer(evening, seed)
    for fork in range(5):
        list(player.play(150))
        kept.update(entry.type for entry in compare_twins(evening, f"{seed} {fork}"))
    return kept


secrets_kept = cache(check_secrecy)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_command_with_no_public_effect_changes_nothing_that_others_receive(seed):
    assert secrets_kept(seed).total() > 30


def test_every_command_that_can_be_secret_was_tried_in_secret():
    assert {command for seed in SEEDS for command in secrets_kept(seed)} == set(SECRET_COMMANDS)


@pytest.mark.parametrize(
    ("module", "name", "leak"),
    [
        (table, "sees", lambda keys, audience: True),
        (actions, "_audience", lambda action: ("gm", "members")),
        (outbound, "_heard", lambda lines, keys: [line.text for line in lines]),
    ],
    ids=["in a refusal", "in a record", "in the story"],
)
def test_the_twins_notice_a_leak(monkeypatch, module, name, leak):
    monkeypatch.setattr(module, name, leak)
    with pytest.raises(AssertionError):
        check_secrecy(SEEDS[0])
