"""What follows every command."""

from roundkeeper import kit
from roundkeeper.kit.characters import follow_seats, has_left, seats_may_have_changed

from .actions import Action, report, with_onlookers
from .edge import Fortune
from .fight_rolls import close_past_rolls
from .hunters import Hunter
from .i18n import marked
from .initiative import FIGHT, Combatant, Fight, take_out
from .judging import drop_spent_thresholds, follow_edge, judge_again


def after_command(table: kit.Table) -> None:
    follow_seats(table, Hunter, Fortune)
    if seats_may_have_changed(table):
        for fortune in table.open(Fortune):
            if fortune.away != has_left(table, fortune.seat):
                table.change(fortune, away=not fortune.away)
        for action in table.open(Action):
            _keep_up_with_its_hunters(table, action)
        if fight := table.find(Fight, FIGHT):
            _keep_up_with_its_combatants(table, fight)
    follow_edge(table)
    drop_spent_thresholds(table)
    close_past_rolls(table)


def _keep_up_with_its_hunters(table: kit.Table, action: Action) -> None:
    """A test goes to a new band with its hunter, and waits for nobody who has left the game."""
    tester, defender = action.tester, action.defender
    unmanned = defender is not None and has_left(table, defender.seat)
    if defender and unmanned:
        action = action.with_side(1, defender.but(seat=None))
    action = with_onlookers(table, action)
    if action != table.get(Action, action.id):
        table.put(action)
    gone = has_left(table, tester.seat)
    if gone and tester.dice is None:
        table.change(action, stage="withdrawn")
        report(table, action, marked("{hunter} has left, so {test} is off."))
    elif unmanned or (gone and tester.can_reroll):
        judge_again(table, action)


def _keep_up_with_its_combatants(table: kit.Table, fight: Fight) -> None:
    combatants = [_in_their_band(table, each) for each in fight.combatants]
    fight = table.change(fight, combatants=combatants)
    gone = [each for each in combatants if has_left(table, each.seat)]
    # An undo can give the turn back to someone who is out of the order by now.
    if gone or (fight.up and fight.up not in fight.rolled):
        take_out(table, fight, gone)


def _in_their_band(table: kit.Table, combatant: Combatant) -> Combatant:
    seat = table.find(kit.Seat, combatant.seat)
    return combatant.but(faction=seat.faction) if seat else combatant
