"""What a crew's sheet shows that follows from the rules, since the screens hold none."""

from roundkeeper import kit

from .checklist import Todo, todos
from .crews import Crew, OfCrew, new
from .downtime import free_activities
from .members import members_of
from .players import players_of, share_for, size_for
from .pool import lacking
from .rivals import is_at_war
from .terms import ACTIONS, MOST_MEMBERS, SLOT_COIN, CrewAction


class Overview(OfCrew):
    """Worked out from a crew's other records. Its id is the faction's.

    Until it is made: what is left `to_do`, its `size`, and each player's `share` of members. Then:
    the actions `lacking` a specialist, each member's free `activities`, and the Coin to `hire`
    one more, or null if it is full. Those `lacking_with_bonus` have one star, so that the
    missing specialist costs a die only once there is a second.
    """

    kind = "overview"
    reversible = False

    to_do: tuple[Todo, ...]
    size: int
    share: int
    lacking: tuple[CrewAction, ...]
    lacking_with_bonus: tuple[CrewAction, ...] = ()
    at_war: bool
    activities: int
    hire: int | None


def refresh_overview(table: kit.Table, faction: str) -> None:
    crew, members = table.get(Crew, faction), members_of(table, faction)
    players = 0 if crew.ready else len(players_of(table, crew))
    unskilled = [action for action in ACTIONS if lacking(members, action)]
    hire = SLOT_COIN if len(members) >= crew.slots else 0
    new(
        table,
        Overview,
        faction,
        id=faction,
        to_do=() if crew.ready else todos(table, crew),
        size=crew.slots if crew.ready else size_for(players),
        share=0 if crew.ready else share_for(players),
        lacking=[action for action in unskilled if crew.stars[action] > 1],
        lacking_with_bonus=[action for action in unskilled if crew.stars[action] == 1],
        at_war=is_at_war(table, faction),
        activities=free_activities(table, faction),
        hire=hire if len(members) < MOST_MEMBERS else None,
    )
