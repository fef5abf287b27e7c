"""Twin games, with and without secret commands, send the Voles and the room the same bytes."""

from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.features import messages
from roundkeeper.features.seats import places
from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel import table, views
from roundkeeper.kernel.audience import MEMBERS_KEY, faction_key
from roundkeeper.kernel.serials import next_number
from roundkeeper.kit.testing.game import ScriptedDice
from roundkeeper.kit.testing.secrecy import patches, what_comes_of
from roundkeeper.rulesets.warrens import actions
from tests.rulesets.warrens.random_play import WarrensPlayer, has_crews, random_game
from tests.support.random_play import TO_A_FACTION
from tests.support.twins import all_they_can_fetch

BANNER = "voles"
OUTSIDERS = {BANNER, "voles-1"}
"""Where the Voles are split, their second crew keeps its secrets from the first."""
SEEDS = (200, 213, 219)
SPARE_SEEDS = range(201, 240)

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
    *("nod.give", "nod.drop", "message.send", "message.read", "vote.cast", "prop.open"),
    *(f"puzzle.{verb}" for verb in ("pose", "answer", "extend", "end")),
}
BEHIND_THE_SCREEN = {
    *("clock.add", "clock.tick", "site.edit", "site.place", "scene.play", "entry.undo"),
    *("ruling.write", "ruling.edit", "ruling.remove", "upload.keep", "upload.remove"),
}
ALWAYS_SECRET = {
    *("safety.raise", "safety.close", "news.plan", "news.drop", "desk.set"),
    *(f"request.{verb}" for verb in ("claim", "hand_over", "release")),
}
SECRET_COMMANDS = sorted(ON_AN_ACTION | ON_THEIR_OWN | BEHIND_THE_SCREEN | ALWAYS_SECRET)
SUBJECTS = {"project", "seat", "offer", "note", "work", "call", "nod", "puzzle"}


class Secrets:
    """Says by the rules, and never by audiences, whether a command should go unnoticed."""

    def __init__(self, game):
        self.game = game
        self.entries = []

    def allow(self, who, command, fields):
        record = self.game.record
        sides = {self.game.actor(who).faction, fields.get("faction"), fields.get("to")}
        if command in ALWAYS_SECRET:
            return True
        named = (record("blueprint", fields.get("blueprint")) or fields).get("name")
        if OUTSIDERS & sides or fields.get("public") or named == "Wall":
            return False
        if "voles-2" in sides and named == "Secret Still":
            return False  # It is the whole banner's.
        match command:
            case "entry.undo":
                return fields["entry"] in [entry.id for entry in self.entries]
            case "clock.add":
                return fields.get("hidden")
            case "ruling.write" | "ruling.edit" | "ruling.remove":
                earlier = record("ruling", fields.get("ruling")) or {}
                return not fields.get("published") and not earlier.get("published")
            case "upload.keep" | "upload.remove":
                return record("map", "map")["image"] != fields.get("upload", fields.get("name"))
            case "scene.play":
                return fields["scene"] == "mutter" and record("clock", "plot")["hidden"]
            case "prop.open":
                return fields["key"] in map(self.game.key, ("safe", "spring"))
            case "puzzle.pose":
                return fields["solution"] == "lock" and fields.get("faction")
            case "vote.cast":
                return self._changes_a_secret_ballot(who, fields)
            case "message.read" if message := record("message", fields["message"]):
                reader = message["thread"].partition(":")[2]
                return record("banner", reader) or reader not in {
                    *OUTSIDERS,
                    *outsiders(self.game),
                }
            case "clock.tick" | "site.edit" | "site.place":
                kind = command.split(".")[0]
                hidden = record(kind, fields[kind])["hidden"] and fields.get("hidden", True)
                return hidden and fields[kind] != "blight"
            case "nod.give" if nod := record("nod", fields["nod"]):
                return self.allow(nod["seat"], nod["command"]["type"], nod["command"])
            case "call.close" if fields["call"] in outsiders(self.game):
                return False  # The caller has since been moved to the outsiders.
            case "action.ask" if not fields.get("faction"):
                return False
            case "resource.adjust" | "action.settle" if self._outsiders_are_owed():
                return False
        if command in ON_AN_ACTION:
            return self._action_is_secret(command, record("action", fields["action"]))
        named = (record(kind, fields[kind]) for kind in fields if kind in SUBJECTS and fields[kind])
        return all(map(self._is_their_own, named))

    def _changes_a_secret_ballot(self, who, fields):
        """The room is told how many have voted, so only a change of mind goes unseen."""
        vote, actor = self.game.record("vote", fields["vote"]), self.game.actor(who)
        if not vote or not vote["secret"]:
            return False
        by_faction = vote["each"] == "faction"
        voter = (fields["faction"] or actor.faction) if by_faction else (fields["seat"] or actor.id)
        has_voted = self.game.record("ballot", f"{vote['id']} {voter}")
        return has_voted and voter not in outsiders(self.game)

    def _is_their_own(self, thing):
        if not thing or thing.get("public") or thing.get("faction") in (*OUTSIDERS, None):
            return False
        if "blueprint" in thing and thing["banner"]:
            return False
        if "flimsy" in thing:  # A work is as public as the roll that built it.
            return not self.game.sees("screen", thing["id"])
        return thing.get("to") not in OUTSIDERS

    def _action_is_secret(self, command, action):
        if not action:
            return False
        linked = (action["waiting_on"], action["flashback_of"])
        family = [action, *(self.game.record("action", each) for each in linked if each)]
        if command in ("action.roll", "flashback.accept", "action.withdraw", "action.decline"):
            pays = [each["assist"]["pay"] for each in family if each["assist"]]
            if "contempt" in pays or any(each["price"] for each in family):
                return False
        return not any(map(self._is_known, family))

    def _is_known(self, action):
        sides = {action["faction"], *action["asked"], (action["assist"] or {}).get("faction")}
        return action["public"] or action["asked_all"] or bool(OUTSIDERS & sides)

    def _outsiders_are_owed(self):
        """A loss can take a pledge with it, from a roll or an offer that they can see."""
        staked = [each for each in self.game.view("gm", "action") if each["stage"] == "staked"]
        pledged = [each for each in staked if each["pool"] > 1]
        offers = self.game.view("gm", "offer")
        return any(map(self._is_known, pledged)) or any(o["to"] in OUTSIDERS for o in offers)


def outsiders(game):
    seats = game.state.every(Seat)
    return [seat.id for seat in seats if seat.faction in OUTSIDERS or seat.role == "screen"]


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
                return player.game.send(who, command, **fields)
    return None


def do_in_secret(player):
    secrets, weights = (
        Secrets(player.game),
        [player.weights.get(c, 1) ** 0.5 for c in SECRET_COMMANDS],
    )
    for command in player.random.choices(SECRET_COMMANDS, weights, k=200):
        if entry := secret_move(player, secrets, command):
            secrets.entries.append(entry)
            assert not any(patches(player.game, entry, outsiders(player.game))), command
            # A scene may be there only to work the lights.
            assert {each.name for each in entry.happenings} <= {"scene.played"}, command
    return secrets.entries


def compare_twins(game, seed):
    plain, twin = game.twin(), game.twin()
    twin.chance = ScriptedDice(f"secret {seed}")
    player = WarrensPlayer(twin, seed)
    secrets = do_in_secret(player)
    assert all_they_can_fetch(twin, secrets, outsiders(twin)) == all_they_can_fetch(
        plain, secrets, outsiders(plain)
    )
    # The outsiders pick their moves from the secret twin's table, as though they had guessed ids.
    plain.chance, twin.chance = ScriptedDice(f"after {seed}"), ScriptedDice(f"after {seed}")
    commands = game.ruleset.command_types
    theirs = [name for name in player.types if "player" in commands[name].senders]
    for command in ["offer.accept"] * 3 + player.random.sample(theirs * 3, k=len(theirs) * 3):
        who, fields = player.pick(*outsiders(twin)), player.move(command)[1]
        if "faction" in fields and command not in TO_A_FACTION:
            del fields["faction"]
        if command == "vote.cast":
            del fields["seat"]
        if fields.get("key") == twin.key("horn"):
            continue  # Its scene is meant to show what has been uploaded in secret.
        seen = what_comes_of(twin, who, command, fields, outsiders(twin))
        assert seen == what_comes_of(plain, who, command, fields, outsiders(plain)), command
    assert all_they_can_fetch(twin, secrets, outsiders(twin)) == all_they_can_fetch(
        plain, secrets, outsiders(plain)
    )
    return secrets


def hold_a_secret_vote(game, fork):
    with suppress(Refusal):
        each = ("player", "faction")[fork % 2]
        vote = game.gm("vote.open", question="Well?", options=["A", "B"], secret=True, each=each)
        for seat in game.view("gm", "seat"):
            if (seat["role"], seat["status"]) == ("player", "playing"):
                voter = {"seat": seat["id"], "faction": seat["faction"]}
                game.gm("vote.cast", vote=vote.created, option=0, **voter)


def build_a_flimsy_work(game):
    with suppress(Refusal):
        game.gm("resource.adjust", faction="moles", resource="tools", by=2)
        action = game.gm("action.propose", faction="moles", activity="build", text="A hut").created
        game.gm("action.stakes", action=action, effect="limited")
        game.gm("action.roll", action=action, dice=[4])
        game.settle(action)


def check_secrecy(seed):
    game, kept = random_game(seed), Counter()
    player = WarrensPlayer(game, seed)
    for fork in range(5):
        list(player.play(200))
        hold_a_secret_vote(game, fork)
        build_a_flimsy_work(game)
        kept.update(entry.type for entry in compare_twins(game, f"{seed} {fork}"))
    return kept


secrets_kept = cache(check_secrecy)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_command_with_no_public_effect_changes_nothing_that_others_receive(seed):
    assert secrets_kept(seed).total() > 30


def test_every_command_that_can_be_secret_was_tried_in_secret():
    assert set(map(has_crews, SEEDS)) == {False, True}
    missing = set(SECRET_COMMANDS)
    # Any change to the rules deals the games afresh, so more are played until luck has no say.
    for seed in (*SEEDS, *SPARE_SEEDS):
        missing -= secrets_kept(seed).keys() if missing else set()
    assert not missing


def keys_of_every_crew(crew, banner):
    sides = (banner, f"{banner}-1", f"{banner}-2") if banner else (crew,)
    return {MEMBERS_KEY, *map(faction_key, sides)}


@pytest.mark.parametrize(
    ("module", "name", "leak"),
    [
        (table, "sees", lambda keys, audience: True),
        (actions, "_audience", lambda action: ("gm", "members")),
        (views, "lines_for", lambda lines, keys: [line.text for line in lines]),
        (table, "PUBLIC", frozenset({"gm"})),
        (messages, "next_number", lambda on, thread: next_number(on, "every thread")),
        (places, "member_keys", keys_of_every_crew),
    ],
    ids=[
        "in a refusal",
        "in a record",
        "in the story",
        "in a happening",
        "in a count",
        "by a crew",
    ],
)
def test_the_twins_notice_a_leak(monkeypatch, module, name, leak):
    monkeypatch.setattr(module, name, leak)
    with pytest.raises(AssertionError):
        check_secrecy(SEEDS[-1])
