"""A crew's members, and the wounds and Trauma that they carry."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import Field, computed_field

from roundkeeper import kit
from roundkeeper.kit.words import listed, with_remark

from . import terms
from .crews import OfCrew, name_of, of_crew, own, require_change, require_ready, tell
from .i18n import marked, tr
from .names import ACTION_NAMES, actions_listed
from .purse import Renown
from .terms import ACTIONS, DEAD, MOST_TRAUMA, TRAUMAS, WOUNDS, CrewAction

Trauma = Annotated[int, Field(strict=True, ge=0, le=MOST_TRAUMA)]
Actions = Annotated[tuple[CrewAction, ...], Field(max_length=len(ACTIONS))]


class Member(OfCrew):
    """One of a crew, played from a `seat`. At `wound` 4 they are dead.

    An `uncanny` wound is the supernatural's doing. With 2 `trauma` they are `unstable`, in those
    actions. One who came from another game is `dealt` to a player, and may go to a later arrival,
    until someone chooses their seat.
    """

    kind = "member"
    no_such = marked("There is no such member.")

    order: int
    name: str
    species: terms.Species
    role: terms.Role
    seat: str | None
    dealt: bool = False
    reputation: terms.Reputation | None = None
    pastime: terms.Pastime | None = None
    motive: terms.Motive | None = None
    trusts: str | None = None
    wound: int = 0
    uncanny: bool = False
    trauma: int = 0
    unstable: tuple[CrewAction, ...] = ()

    @computed_field
    @property
    def fixed(self) -> tuple[str, ...]:
        """The fields that only a GM changes, once the crew is made."""
        return ("species", "role", "pastime") if self.pastime else ("species", "role")

    @property
    def is_open(self) -> bool:
        return self.wound < DEAD

    @property
    def window(self) -> str:
        return f"{self.kind} {self.faction}"

    @property
    def hurt(self) -> str:
        if not self.is_open:
            # Translators: This and the next are a member's {condition}.
            return tr("dead")
        if not self.wound:
            return tr("unhurt")
        return tr("{wound} (wound {level})", wound=WOUNDS[self.wound][0], level=self.wound)

    @property
    def mind(self) -> str:
        name, action = TRAUMAS[self.role]
        first = tr("{trauma} (−1 die to {action})", trauma=name, action=ACTION_NAMES[action])
        second = tr(
            "{trauma} and Unstable (−1 die to {actions})",
            trauma=first,
            actions=actions_listed(self.unstable),
        )
        return (tr("free of Trauma"), first, second)[self.trauma]

    @computed_field
    @property
    def can_take(self) -> dict[Literal["wound", "trauma"], int]:
        """How many more of each. The last wound kills, so the dead can take none."""
        return {"wound": DEAD - self.wound, "trauma": MOST_TRAUMA - self.trauma}


class Death(kit.Notice):
    """The news of a member's death, for the room. `who` is their name."""

    kind = "death"

    who: str
    faction: str


def members_of(table: kit.Table, faction: str) -> list[Member]:
    return sorted(of_crew(table, Member, faction), key=lambda member: member.order)


def living(table: kit.Table, ids: Iterable[str | None]) -> list[Member]:
    """Those who are left, since one may have died, or never have been after an undo."""
    found = (table.find(Member, each) for each in ids)
    return [member for member in found if member and member.is_open]


def living_member(table: kit.Table, member_id: str, faction: str | None = None) -> Member:
    member = own(table, Member, member_id)
    if faction not in (None, member.faction):
        raise kit.Refusal("conflict", tr("{member} is in another crew.", member=member.name))
    if not member.is_open:
        raise kit.Refusal(
            "conflict", tr("{member} is dead, and the dead stay so.", member=member.name)
        )
    return member


def set_wound(table: kit.Table, member: Member, wound: int, *, uncanny: bool = False) -> Member:
    member = table.change(member, wound=wound, uncanny=wound > 0 and (uncanny or member.uncanny))
    if not member.is_open:
        renown, crew = table.get(Renown, member.faction), name_of(table, member.faction)
        table.change(renown, fallen=renown.fallen + 1)
        table.say(kit.EVERYONE, tr("{member} of {crew} is dead.", member=member.name, crew=crew))
        table.new(Death, kit.EVERYONE, who=member.name, faction=member.faction)
        table.signal("member.died", renown, member.name)
    return member


def set_trauma(
    table: kit.Table, member: Member, trauma: int, unstable: Sequence[CrewAction] = ()
) -> Member:
    """Sets a member’s Trauma. Unstable is the second, and so the first to go."""
    named = [each for each in ACTIONS if each in (unstable or member.unstable)]
    if trauma == MOST_TRAUMA and not named:
        raise kit.Refusal(
            "malformed", tr("A second Trauma is Unstable. Name the rolls that it spoils.")
        )
    return table.change(member, trauma=trauma, unstable=named if trauma == MOST_TRAUMA else ())


class MarkMember(kit.Command):
    """Sets a member's `wound` (4 is death) or `trauma`, and what they are `unstable` in."""

    type = "member.mark"

    member: kit.Id
    wound: Annotated[int, Field(strict=True, ge=0, le=DEAD)] | None = None
    uncanny: kit.Flag | None = None
    trauma: Trauma | None = None
    unstable: Actions = ()
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        old = living_member(table, self.member)
        require_ready(table, old.faction)
        trauma = old.trauma if self.trauma is None else self.trauma
        member = set_trauma(table, old, trauma, self.unstable)
        if self.uncanny is not None:
            member = table.change(member, uncanny=self.uncanny)
        member = set_wound(table, member, old.wound if self.wound is None else self.wound)
        require_change(old, member, old.name)
        state = listed((member.hurt, member.mind)) if member.is_open else member.hurt
        crew = name_of(table, member.faction)
        now = tr(
            "{member} of {crew} is now {condition}", member=member.name, crew=crew, condition=state
        )
        tell(table, member.faction, with_remark(now, self.reason))
