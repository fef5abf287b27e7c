"""Screens offer what records and queries say is possible. In random games, the commands agree."""

from typing import NamedTuple

import pytest

from roundkeeper.kit.testing.game import answer
from tests.rulesets.custom import random_play as custom
from tests.rulesets.remuneration import random_play as remuneration
from tests.rulesets.underworld import random_play as underworld
from tests.rulesets.venators import random_play as venators
from tests.rulesets.warrens import random_play as warrens


class Offer(NamedTuple):
    """If it is not `made`, the command is refused. If it is, then never with the code `against`."""

    made: object
    who: str
    command: str
    fields: dict
    against: str = "conflict"


def players(game):
    """One for each faction."""
    seats = game.view("gm", "seat")
    return {
        each["faction"]: each["id"]
        for each in seats
        if each["faction"] and each["status"] == "playing"
    }


def is_running(game):
    return game.record("game", "game")["status"] == "running"


def ask(game, who, query, **fields):
    return game.preview(who, query, **fields)["records"]


def warrens_offers(game):
    commands = {
        "accept": ("flashback.accept", {}),
        "spend": ("action.spend", {}),
        "ask": ("action.ask", {}),
        "flash_back": ("flashback.declare", {"text": "Earlier"}),
        "settle": ("action.settle", {}),
    }
    for action in game.view("gm", "action")[-4:]:
        which = {"action": action["id"]}
        for move, (command, fields) in commands.items():
            yield move, Offer(move in action["moves"], "gm", command, which | fields)
        for other in players(game) if "ask" in action["moves"] else ():
            outsider = other not in (action["faction"], *action["kin"])
            if other != action["faction"]:
                yield "kin", Offer(outsider, "gm", "action.ask", which | {"faction": other})
    projects = [
        each for each in game.view("gm", "project") if each["status"] in ("running", "held")
    ]
    moves = next((phase["moves"] for phase in game.view("gm", "phase")), ())
    for faction, seat in players(game).items() if is_running(game) else ():
        (choices,) = ask(game, seat, "faction.choices")
        private = {"activity": "free", "text": "Hush", "private": True}
        yield (
            "in_private",
            Offer(choices["in_private"], seat, "action.propose", private, "unaffordable"),
        )
        yield "propose", Offer("propose" in moves, seat, "action.propose", private, "out_of_phase")
        idea = {"name": "An idea", "own": True}
        yield "project", Offer("project" in moves, seat, "project.start", idea, "out_of_phase")
        for each in projects:
            hurry = {"activity": "hurry", "project": each["id"], "faction": faction}
            yield (
                "projects",
                Offer(each["id"] in choices["projects"], "gm", "action.propose", hurry),
            )
        for name in (each["id"] for each in game.view("gm", "blueprint")):
            start, known = {"blueprint": name}, name in choices["blueprints"]
            yield "blueprints", Offer(known, seat, "project.start", start, "not_found")
            if all(each["blueprint"] != name for each in projects):
                yield "built", Offer(name not in choices["built"], seat, "project.start", start)


def underworld_offers(game):
    for faction, seat in players(game).items():
        (choices,) = ask(game, seat, "crew.choices")
        members, gear, upgrades, actions = (
            [each for each in game.view("gm", kind) if each["faction"] == faction]
            for kind in ("member", "gear", "upgrade", "action")
        )
        for each in (*members, *gear):
            kind, may = each["kind"], each["id"] in choices["changeable"]
            yield kind, Offer(may, seat, f"{kind}.remove", {kind: each["id"]}, "forbidden")
        for member, left in choices["time_left"].items():
            heal = {"member": member}
            yield "time_left", Offer(left, "gm", "downtime.heal", heal, "unaffordable")
        for each in (upgrade for upgrade in upgrades if upgrade["stars_in"]):
            fewest = min(each["stars_in"], key=game.record("crew", faction)["stars"].get)
            star = {"upgrade": each["id"], "using": fewest}
            yield "to_claim", Offer(each["id"] in choices["to_claim"], "gm", "upgrade.star", star)
        for each in (action for action in actions if action["stage"] == "rolled"):
            yield (
                "raises_to",
                Offer(each["raises_to"], "gm", "action.raise", {"action": each["id"]}),
            )


def remuneration_offers(game):
    for badge in game.view("gm", "badge"):
        yield "is_up", Offer(badge["is_up"], "gm", "calm.rest", {"seat": badge["id"]})
    for panic in game.view("gm", "panic"):
        yield "is_request", Offer(panic["is_request"], "gm", "panic.settle", {"panic": panic["id"]})


def venators_offers(game):
    edge = {each["id"]: each["spendable"] for each in game.view("gm", "fortune")}
    for action in game.view("gm", "action")[-4:]:
        for place, side in enumerate(action["sides"]):
            own = {"action": action["id"], "defender": bool(place)}
            command = "action.roll" if action["stage"] == "staked" else "action.reroll"
            # A GM may spend Edge for someone who has kept their dice, though nothing offers it.
            if action["stage"] in ("staked", "rolled") and not side["kept"]:
                yield "to_move", Offer(place in action["to_move"], "gm", command, own)
            has_edge, first = edge.get(side["seat"]), own | {"edge": True}
            yield "spendable", Offer(has_edge, "gm", "action.prepare", first, "unaffordable")
    for fight in game.view("gm", "fight"):
        for name in (each["id"] for each in fight["combatants"]):
            held, reroll = name in fight["open_to_edge"], {"combatant": name}
            yield "open_to_edge", Offer(held, "gm", "initiative.reroll", reroll)


def custom_offers(game):
    seats = players(game)
    holders = {each["id"]: each["holder"] for each in game.view("gm", "counter_type")}
    for faction, seat in seats.items():
        for other in list(seats.keys() - {faction})[:1]:
            for means in ask(game, seat, "offer.means"):
                to = other if holders[means["id"]] == "faction" else seats[other]
                for amount in (means["free"], means["free"] + 1):
                    gift, enough = (
                        {"to": to, "give": {means["id"]: amount}},
                        amount <= means["free"],
                    )
                    yield "means", Offer(enough, seat, "offer.make", gift, "unaffordable")
    (standing,) = ask(game, "gm", "turn.standing")
    if standing["takes_orders"]:
        yield "open", Offer(standing["open"], "gm", "turn.close", {})


GAMES = {
    "warrens": (
        warrens.random_game,
        warrens.WarrensPlayer,
        warrens_offers,
        "accept spend ask flash_back settle kin in_private propose project projects blueprints"
        " built",
    ),
    "underworld": (
        underworld.random_game,
        underworld.UnderworldPlayer,
        underworld_offers,
        "member gear time_left to_claim raises_to",
    ),
    "remuneration": (
        remuneration.random_game,
        remuneration.RemunerationPlayer,
        remuneration_offers,
        "is_up is_request",
    ),
    "venators": (
        venators.random_game,
        venators.VenatorsPlayer,
        venators_offers,
        "to_move spendable open_to_edge",
    ),
    "custom": (custom.random_game, custom.CustomPlayer, custom_offers, "means open"),
}


def verdicts(game, offers):
    """Each offer that the command bore out, with whether it was made."""
    for name, (made, who, command, fields, against) in offers(game):
        result = answer(game.preview, who, command, **fields)
        code = result[0] if isinstance(result, list) else None
        assert code != against if made else code, (name, made, command, fields, result)
        if code in (None, against):
            yield name, bool(made)


@pytest.mark.parametrize(("new_game", "new_player", "offers", "names"), GAMES.values(), ids=GAMES)
def test_what_is_offered_is_what_the_server_takes(new_game, new_player, offers, names):
    unseen = {(name, made) for name in names.split() for made in (True, False)}
    for seed in range(1, 60):
        game = new_game(seed)
        for count, _ in enumerate(new_player(game, seed).play(800)):
            if count % 4 == 0:
                unseen -= set(verdicts(game, offers))
        if not unseen:
            break
    assert not unseen
