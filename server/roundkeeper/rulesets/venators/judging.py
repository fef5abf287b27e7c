"""Works a test out: its pools and odds, then its outcome and whom it waits for.

Nothing in an `Action` is worked out from a secret threshold. That all goes into its `Threshold`.
"""

from roundkeeper import kit
from roundkeeper.kit.actions import Origin, as_text

from . import odds
from .actions import Action, Side, Threshold, hits_needed
from .dice import DICE_FOR_A_HIT, DIFFICULTIES, MOST_DICE, Outcome, glitch_in
from .edge import Fortune, edge_of
from .i18n import tr, trn
from .scenario import rules_of


def edge_dice(table: kit.Table, side: Side) -> int:
    """What Edge would add, if it were spent before the roll."""
    return edge_of(table, side.seat) - (not rules_of(table).count_edge_before_paying)


def judge(table: kit.Table, action: Action, needed: int | None) -> Action:
    """Puts the test on the table. `needed` is its threshold, secret or not."""
    sides = [
        _counted(side) if side.dice is not None else _lined_up(table, action, side)
        for side in action.sides
    ]
    known = None if action.secret else needed
    action = action.but(sides=sides, threshold=known)
    if action.secret and needed:
        true_odds, outcome = _odds(action, needed), outcome_of(action, needed)
        table.new(Threshold, kit.GMS, id=action.id, hits=needed, odds=true_odds, outcome=outcome)
    action = action.but(
        pool=action.tester.pool,
        odds=_odds(action, known),
        dice=[die.face for die in action.tester.dice or ()],
        outcome=outcome_of(action, known),
    )
    return table.put(_waiting(table, action) if action.stage == "rolled" else action)


def judge_again(table: kit.Table, action: Action) -> Action:
    return judge(table, action, hits_needed(table, action))


def _lined_up(table: kit.Table, action: Action, side: Side) -> Side:
    can_buy = max(0, side.own_dice) // DICE_FOR_A_HIT if action.may_buy else 0
    side = side.but(can_buy=can_buy, bought=min(side.bought, can_buy), edge_dice=0)
    extra = edge_dice(table, side)
    # Edge is paid as the dice fall, and may have been spent or piled up since it was chosen.
    if side.edge and edge_of(table, side.seat) and side.own_dice + extra <= MOST_DICE:
        side = side.but(edge_dice=extra)
    else:
        side = side.but(edge=None)
    origins = list(side.base)
    if side.edge:
        origins.append(Origin(words=tr("Edge, and sixes roll again"), dice=side.edge_dice))
    if side.bought:
        words = trn("Traded for {count} sure hit", "Traded for {count} sure hits", side.bought)
        origins.append(Origin(words=words, dice=-DICE_FOR_A_HIT * side.bought))
    reach = [str(odds.at_least(side.hand, hits + 1)) for hits in range(len(DIFFICULTIES))]
    return side.but(origins=origins, pool=side.hand.dice, reach=reach)


def _counted(side: Side) -> Side:
    dice = side.dice or ()
    hits = side.bought + sum(die.hit for die in dice)
    return side.but(hits=hits, glitch=glitch_in([die.face for die in dice], side.bought))


def _odds(action: Action, needed: int | None) -> dict[str, str]:
    hand, defender = action.tester.hand, action.defender
    if defender:
        target = defender.hand if defender.dice is None else defender.hits + 1
        return as_text(odds.odds_against(hand, target))
    if needed is None:
        return as_text(odds.glitch_odds(hand))
    return as_text(odds.odds_against(hand, needed - action.so_far))


def outcome_of(action: Action, needed: int | None) -> Outcome | None:
    tester = action.tester
    if action.stage != "rolled":
        return None
    if tester.glitch:
        return tester.glitch
    if action.defender:
        return "success" if tester.hits > action.defender.hits else "failure"
    if needed is None:
        return None
    if action.so_far + tester.hits >= needed:
        return "success"
    return "progress" if action.effort and tester.own_dice > 1 else "failure"


def _waiting(table: kit.Table, action: Action) -> Action:
    """Sets whom a rolled test waits for: anyone who could use Edge, then a GM unless routine."""
    sides = []
    for place, side in enumerate(action.sides):
        missed = any(not die.hit for die in side.dice or ())
        can_reroll = missed and not (side.edge or side.kept) and edge_of(table, side.seat) > 0
        winning = (action.outcome == "success") != bool(place) and side.glitch != "critical_glitch"
        sides.append(side.but(can_reroll=can_reroll, held=can_reroll and not winning))
    action = action.but(sides=sides)
    routine = not (action.secret or action.calls_for_a_ruling or action.is_held)
    soon = table.now + kit.milliseconds(seconds=rules_of(table).settle_seconds)
    # What an undo brings back must not settle by itself.
    settles_at = (action.settles_at or soon) if routine and not table.undoes else None
    return action.but(routine=settles_at is not None, settles_at=settles_at)


def follow_edge(table: kit.Table) -> None:
    """Edge that comes or goes changes the pools that count on it, and the rolls held for it."""
    for action in table.open(Action) if table.touched(Fortune) else ():
        if any(_edge_moved(table, side) for side in action.sides if _hangs_on_edge(action, side)):
            judge_again(table, action)


def _hangs_on_edge(action: Action, side: Side) -> bool:
    if action.stage == "rolled":
        return not (side.edge or side.kept)
    return side.dice is None and side.edge is not None


def _edge_moved(table: kit.Table, side: Side) -> bool:
    if (Fortune.kind, side.seat) not in table.drafts:
        return False
    if side.dice is None:
        return not edge_of(table, side.seat) or side.edge_dice != edge_dice(table, side)
    missed = any(not die.hit for die in side.dice)
    return side.can_reroll != (missed and edge_of(table, side.seat) > 0)


def drop_spent_thresholds(table: kit.Table) -> None:
    for threshold in table.open(Threshold) if table.touched(Action) else ():
        action = table.find(Action, threshold.id)
        if not (action and action.is_open and action.secret):
            table.remove(threshold)
