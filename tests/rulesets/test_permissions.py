"""Who may send each game's own commands. Warrens' are with the kernel's tests."""

import pytest

from tests.rulesets.custom import random_play as custom
from tests.rulesets.custom.definitions import Author
from tests.rulesets.custom.treaty import Treaty, larger
from tests.rulesets.remuneration import random_play as remuneration
from tests.rulesets.underworld import random_play as underworld
from tests.rulesets.venators import random_play as venators
from tests.support.permissions import check_forbidden

# Written out, so that a command's own idea of its senders is put to the test.
CUSTOM = """
    order.choices order.place order.change order.go order.withdraw assist.ask assist.give
    assist.drop offer.make offer.accept offer.drop offer.means
"""
REMUNERATION = """
    character.write character.roll character.take character.fall vitals.check action.propose
    action.roll action.withdraw action.share panic.roll blow.take item.add item.drop item.equip
    item.give debt.transfer transfer.accept transfer.drop ware.buy character.bill
"""
UNDERWORLD = """
    crew.choose crew.take crew.finish member.add member.hire member.edit member.remove gear.add
    gear.edit gear.remove gear.run_down gear.recharge action.propose action.roll action.raise
    action.settle action.withdraw action.share job.pitch job.take job.plan job.finish job.drop
    downtime.work downtime.heal downtime.chill downtime.train project.start project.drop
    upgrade.star upgrade.note entanglement.choose crew.choices
"""
VENATORS = """
    hunter.write hunter.take hunter.advance skill.learn gear.add gear.remove edge.buy action.propose
    action.suggest action.withdraw action.prepare action.roll action.reroll action.keep action.share
    initiative.roll initiative.reroll fight.next fight.roll fight.edge hunter.taken
"""


def custom_game(seed):
    game = Treaty(**larger())
    game.author = Author(seed)
    return game


@pytest.mark.parametrize(
    ("new_game", "new_player", "someone", "for_players"),
    [
        (custom_game, custom.CustomPlayer, "Ulla", CUSTOM),
        (remuneration.random_game, remuneration.RemunerationPlayer, "Ada", REMUNERATION),
        (underworld.random_game, underworld.UnderworldPlayer, "rats", UNDERWORLD),
        (venators.random_game, venators.VenatorsPlayer, "Ada", VENATORS),
    ],
    ids=["custom", "remuneration", "underworld", "venators"],
)
def test_a_command_is_refused_to_every_role_that_may_not_send_it(
    new_game, new_player, someone, for_players
):
    player = new_player(new_game(0), 0)
    cast = {"player": someone, "screen": "screen", "organiser": "organiser"}
    queries = [name for name, kind in player.game.ruleset.command_types.items() if kind.only_asks]
    for command in (*player.own_types, *queries):
        allowed = {"player"} if command in for_players.split() else set()
        allowed |= {"organiser"} if command == "sheet.bring" else set()
        check_forbidden(player, cast, command, cast.keys() - allowed)
