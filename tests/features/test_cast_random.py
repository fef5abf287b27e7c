"""Random games with a cast hold to the replay, patch, secrecy, undo and preview properties."""

from collections import Counter

import pytest

from roundkeeper.features.groups.membership import Group
from roundkeeper.features.items.holding import HeldItem
from roundkeeper.features.meetings import MeetingCode
from roundkeeper.features.seats import belongings
from roundkeeper.kernel.audience import EVERY_FACTION
from roundkeeper.kit.testing import PropertyError, check_random_games
from tests.support.coverage import CAST, part_of, play_until_covered
from tests.support.harbour import TEXT, Harbour
from tests.support.random_play import StandardPlayer

COMMANDS = sorted(name for what, name in part_of(CAST) if what == "command")
ALONGSIDE = ["message.send", "message.read", "vote.call", "vote.cast", "vote.close"]
AROUND = [
    *("entry.undo", "phase.next", "round.add", "scene.play", "prop.open", "roster.import"),
    *("seat.add", "seat.move", "seat.revoke", "seat.rename", "seat.reissue"),
]
GROUPS = ["envoys", "elders", "ring", "ring", "sleepers", "herald"]


class CastPlayer(StandardPlayer):
    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.own_types = [*COMMANDS, *ALONGSIDE]
        self.types = [*self.own_types, *AROUND]

    def player(self):
        return self.one("seat", role="player")

    def options(self):
        return super().options() | {"group": GROUPS, "was": [None]}

    def sensible(self, command):
        match command.split("."):
            case ["group", _]:
                return {"seat": self.player()}
            case ["room", _]:
                return {"seat": self.one("seat", role="screen")}
            case ["item", "give" | "show"]:
                return {"item": self.one("held_item"), "to": self.player()}
            case ["item", "use" | "take"]:
                return {"item": self.one("held_item")}
            case ["item", "grant"]:
                return {"to": self.player()}
            case ["article", "publish" | "decline"]:
                return {"article": self.one("press_article")}
            case ["meeting", "join"]:
                codes = self.game.state.open(MeetingCode)
                return {"digits": self.pick("00000", *(code.digits for code in codes))}
        return super().sensible(command)

    def sender(self, command, fields):
        item = self.game.record("held_item", fields.get("item"))
        if item and command != "item.take" and not self.maybe(True):
            return item["seat"]
        return super().sender(command, fields)

    def _thread(self, who):
        thread = self.pick({"group": self.pick(*GROUPS)}, {"to": self.player()})
        return dict.fromkeys(("faction", "seat", "group", "to")) | thread


def is_secret(attempt):
    """Judged by the rules of the cast, and never by audiences."""
    game, fields, outsiders = attempt.game, attempt.fields, set(attempt.outsiders)

    def unknown_to_them(name):
        group = game.state.get(Group, name)
        return outsiders.isdisjoint(member.seat for member in group.members)

    item = game.state.find(HeldItem, fields.get("item") or fields.get("item_type"))
    if outsiders & {fields.get("seat"), fields.get("to"), item and item.seat}:
        return False
    match attempt.entry.type:
        case "group.add" | "group.remove":
            name = fields["group"]
            return name == "sleepers" or (name == "ring" and unknown_to_them(name))
        case "message.send":
            return not fields["group"] or unknown_to_them(fields["group"])
        case "vote.call":
            return fields["planned_vote"] == "sell" and unknown_to_them("ring")
        case "vote.cast":
            vote = game.record("vote", fields["vote"])
            return vote["question"] == "Sell the chart?" and unknown_to_them("ring")
        case "article.submit":
            return not fields.get("publish")
        case "article.decline":
            return game.record("press_article", fields["article"])["seat"] not in outsiders
        case "meeting.join":
            (code,) = (c for c in game.state.open(MeetingCode) if c.digits == fields["digits"])
            return code.id not in outsiders
    return attempt.entry.type in {
        "meeting.show",
        "item.give",
        "item.show",
        "item.take",
        "item.grant",
    }


def invariants(game, entry):
    held = Counter(item.item_type for item in game.state.open(HeldItem))
    assert held["seal"] <= 1
    for group in game.state.open(Group):
        seats = [member.seat for member in group.members]
        assert len(seats) == len(set(seats))
        assert not group.secret or not game.view("screen", "player_group")[group.order :]


def played(seed):
    (checked,) = check_random_games(
        lambda seed: Harbour(TEXT, seed, in_person=seed % 2 == 1),
        seeds=[seed],
        moves=400,
        player=CastPlayer,
        invariants=invariants,
        is_secret=is_secret,
    )
    return checked


def test_the_properties_hold_in_games_that_reach_all_of_the_cast():
    at_first = Harbour(in_person=True).state
    laid_out = {("record", name) for name, kind in at_first.kinds.items() if at_first.every(kind)}
    play_until_covered(played, part_of(CAST) - laid_out, secrets=13)


def test_the_twins_notice_an_item_that_teammates_can_see(monkeypatch):
    monkeypatch.setattr(belongings, "for_seat", lambda seat: EVERY_FACTION)
    with pytest.raises(PropertyError) as error:
        list(map(played, range(10)))
    assert error.value.broken == "secrecy"
