"""Face to face: two phones meet before their players can deal, where the scenario asks for it."""

from itertools import count

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Name
from roundkeeper.common.words import bare
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.seats.belongings import known_as, player_named
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import EVERYONE, Audience, for_seat
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.scenario import ScenarioKeys
from roundkeeper.kernel.table import Table

DIGITS = 5
CODE_MILLISECONDS = 2 * 60_000
MEETING_MILLISECONDS = 3 * 60_000


class MeetingKeys(ScenarioKeys):
    in_person: Flag = False


class InPerson(Record):
    """Says that an assist, a trade or a gift needs a meeting first."""

    kind = "in_person"

    id: str = "in_person"
    audience: Audience = EVERYONE


class MeetingCode(Record):
    """The `digits` that a player shows to another, until `ends_at`. Its id is the seat's."""

    kind = "meeting_code"
    reversible = False

    digits: str
    ends_at: int


class Meeting(Record):
    """The player `met`, of that `faction`, with whom a seat can deal until `ends_at`.

    Its id is the seat's, so a seat is in one meeting at a time.
    """

    kind = "face_to_face"
    reversible = False

    met: str
    name: str
    faction: str
    ends_at: int


def require_meeting(table: Table, *, seat: str | None = None, faction: str | None = None) -> None:
    """Refuses a player who has not just met this seat, or someone of this faction."""
    if table.actor.is_gm or not table.find(InPerson, "in_person"):
        return
    meeting = table.find(Meeting, table.actor.id)
    is_on = meeting and table.now < meeting.ends_at
    if not (meeting and is_on and (meeting.met == seat or meeting.faction == faction)):
        whom = known_as(table.get(Seat, seat)) if seat else table.get(Faction, faction or "").name
        raise Refusal(
            "not_met",
            tr("This is done face to face. Find {name}, and meet their phone.", name=whom),
        )


class _ByAPlayer(Command):
    senders = frozenset({"player"})
    final = True
    blind = True
    replaceable = True


class ShowMeetingCode(_ByAPlayer):
    """Gets a few digits, for another player to scan or type within two minutes."""

    type = "meeting.show"

    def apply(self, table: Table) -> Record:
        if not table.find(InPerson, "in_person"):
            raise Refusal("conflict", tr("In this game, deals need no meeting."))
        taken = {code.digits for code in table.open(MeetingCode)}
        throws = (str(table.chance.die(10**DIGITS) - 1).zfill(DIGITS) for _ in count())
        seat, digits = table.actor.id, next(each for each in throws if each not in taken)
        ends_at = table.now + CODE_MILLISECONDS
        return table.new(MeetingCode, for_seat(seat), id=seat, digits=digits, ends_at=ends_at)


class JoinMeeting(_ByAPlayer):
    """Meets the player who is showing these `digits`. For three minutes, the two can deal."""

    type = "meeting.join"

    digits: Name

    def apply(self, table: Table) -> None:
        code = next((c for c in table.open(MeetingCode) if c.digits == bare(self.digits)), None)
        if code is None or code.ends_at <= table.now:
            raise Refusal(
                "not_found", tr("Nobody is showing those digits. Ask for new ones."), field="digits"
            )
        if code.id == table.actor.id:
            raise Refusal(
                "conflict", tr("Those are your own digits. The other player enters them.")
            )
        table.remove(code)
        pair = (player_named(table, code.id), table.get(Seat, table.actor.id))
        for one, other in (pair, pair[::-1]):
            table.new(
                Meeting,
                for_seat(one.id),
                id=one.id,
                met=other.id,
                name=known_as(other),
                faction=other.faction or "",
                ends_at=table.now + MEETING_MILLISECONDS,
            )


def _set_up(table: Table) -> None:
    if MeetingKeys.of(table).in_person is True:
        table.put(InPerson())


MEETINGS = Feature(__name__, hooks=[SET_UP(_set_up)])
