"""What the Company posts about each of its staff, for the whole room to see."""

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.characters import in_the_open, is_big_room
from roundkeeper.kit.words import listed

from .characters import Account, Character, Health
from .i18n import tr, trn
from .scenario import rules_of
from .terms import UP, Condition, in_credits


class Badge(kit.Record):
    """A character as the room knows them. Its id is the seat's.

    `ready_character` is the scenario's that they were taken from, if any. `calm` is sent as null
    unless `calm_posted`: with over 40 players, one Panic would change every badge on every phone.
    """

    kind = "badge"
    reversible = False

    file: str
    faction: str
    name: str
    job: str
    calm: int | None
    debt: int
    insolvent: bool
    insolvent_at: int | None
    hindrances: int
    condition: Condition
    ready_character: str | None = None
    calm_posted: bool = True

    def sent(self) -> kit.Json:
        return super().sent() | ({} if self.calm_posted else {"calm": None})

    @computed_field
    @property
    def is_up(self) -> bool:
        return self.condition in UP


class ScreenCalm(kit.Record):
    """For the projector, the Calm that a `badge` of the same id does not post."""

    kind = "screen_calm"
    reversible = False

    calm: int


def refresh_badge(table: kit.Table, seat: str) -> Badge | None:
    character, old = table.find(Character, seat), table.find(Badge, seat)
    if shown := table.find(ScreenCalm, seat):
        table.remove(shown)
    if character is None or not table.get(kit.Seat, seat).is_open:
        if old:
            table.remove(old)
        return None
    account, health = table.get(Account, seat), table.get(Health, seat)
    if big_room := is_big_room(table):
        table.new(ScreenCalm, in_the_open(table, kit.GMS), id=seat, calm=account.calm)
    insolvent = account.debt > rules_of(table).insolvent
    since = old.insolvent_at if old and old.insolvent and old.file == account.file else table.now
    return table.put(
        Badge.copied_from(
            character,
            account,
            audience=kit.EVERYONE,
            calm_posted=not big_room,
            job=character.sheet.job or "",
            insolvent=insolvent,
            insolvent_at=since if insolvent else None,
            hindrances=len(health.hindrances),
            condition=health.condition,
        )
    )


def announce(table: kit.Table, happening: str, character: Character, value: int = 0) -> None:
    if badge := refresh_badge(table, character.id):
        table.signal(happening, badge, character.name, value)


def final_account(table: kit.Table) -> tuple[str, ...]:
    badges = table.open(Badge)
    if not badges:
        return ()
    up = [each for each in badges if each.is_up]
    owed = in_credits(sum(each.debt for each in badges))
    lines = [
        trn(
            "{up} of {count} employee clocked off. Still owing: {credits}.",
            "{up} of {count} employees clocked off. Still owing: {credits}.",
            len(badges),
            up=len(up),
            credits=owed,
        )
    ]
    if unchecked := [each.name for each in badges if each.condition == "sealed"]:
        lines.append(tr("Nobody went back for {characters}.", characters=listed(unchecked)))
    return tuple(lines)
