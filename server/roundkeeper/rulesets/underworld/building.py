"""Making a crew, step by step or from a ready-made one. recruiting.py and gear.py do two steps."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import listed, translated

from .checklist import todos
from .crew_setups import CrewChoices, MemberSetup
from .crews import Crew, Faction, ForCrew, starting_stars, tell_move
from .gear import add_gear, starting_gear
from .i18n import marked, tr, trn
from .lore import FEATURES
from .members import members_of
from .names import CONTACT_NAMES, FEATURE_NAMES, type_name
from .players import deal_members, players_of, seats_of, size_for
from .recruiting import enlist
from .rivals import Tie
from .scenario import Scenario
from .terms import DOWNTIME, STARTING_FEATURES, Contact, CrewType, Feature
from .upgrades import Upgrade, lay_out_upgrades


class ReadyCrew(kit.Record):
    """A ready-made crew, which any number of factions can take."""

    kind = "ready_crew"
    no_such = marked("There is no such ready crew.")

    order: int
    name: str
    text: str
    type: CrewType


def write_in(
    table: kit.Table,
    crew: Crew,
    choices: CrewChoices,
    members: Sequence[MemberSetup],
    **more: object,
) -> dict[str, str]:
    """Replaces all that has been chosen so far. Returns the members’ ids by their names."""
    for record in (*members_of(table, crew.id), *starting_gear(table, crew.id)):
        table.remove(record)
    crew = table.change(crew, **choices.model_dump(include=set(CrewChoices.model_fields)), **more)
    enlisted = [
        enlist(table, crew.id, seat=None, **member.model_dump(exclude={"trusts"}))
        for member in members
    ]
    ids = {member.name: member.id for member in enlisted}
    for member, setup in zip(enlisted, members, strict=True):
        table.change(member, trusts=ids.get(setup.trusts or ""))
    deal_members(table, crew)
    return ids


def open_for_business(table: kit.Table, crew: Crew, slots: int) -> list[Upgrade]:
    crew, phase = table.change(crew, ready=True, slots=slots), kit.present_phase(table)
    mode = "downtime" if phase and phase.phase == DOWNTIME else "free"
    faction = table.change(table.get(Faction, crew.id), type=crew.type, mode=mode)
    table.say(
        kit.EVERYONE,
        tr(
            "{crew} are open for business, as {type}.", crew=faction.name, type=type_name(crew.type)
        ),
    )
    return lay_out_upgrades(table, crew)


def name_is_taken(table: kit.Table, faction: str, name: str) -> bool:
    others = (each for each in table.open(Faction) if each.id != faction)
    return any(other.name.casefold() == name.casefold() for other in others)


def rename(table: kit.Table, faction: Faction, name: str) -> None:
    if name_is_taken(table, faction.id, name):
        raise kit.Refusal("conflict", tr("Another crew is called {name}.", name=name))
    if name != faction.name:
        table.change(faction, name=name)
        for tie in table.open(Tie):
            if tie.other == faction.id:
                table.change(tie, name=name)
        table.say(kit.EVERYONE, tr("{crew} now go by {name}.", crew=faction.name, name=name))


def _require_unmade(crew: Crew) -> Crew:
    if crew.ready:
        raise kit.Refusal("conflict", tr("The crew is made. Only a GM can change it now."))
    return crew


class ChooseForCrew(ForCrew):
    """Sets some of a new crew's choices. A GM can later change all but its `crew_type`.

    Its players can always change its `name`.
    `sitting_out` lists the seats that get no member, and so do not count as players.
    """

    type = "crew.choose"
    while_stopped = True

    name: kit.Name | None = None
    crew_type: CrewType | None = None
    patron: kit.Name | None = None
    friend: Contact | None = None
    enemy: Contact | None = None
    headquarters: kit.Name | None = None
    features: Annotated[tuple[Feature, ...], Field(max_length=len(FEATURES))] | None = None
    sitting_out: Annotated[tuple[kit.Id, ...], Field(max_length=kit.limits.SEATS)] | None = None

    def apply(self, table: kit.Table) -> None:
        old = self.crew(table)
        only_renames = self.model_dump(exclude={"faction"}, exclude_none=True).keys() == {"name"}
        if not (table.actor.is_gm or only_renames):
            _require_unmade(old)
        crew = self._chosen(table, old)
        if news := list(_news(table, old, table.put(crew))):
            tell_move(table, crew.id, marked("{player} chooses {choices}."), choices=listed(news))
        if crew.sitting_out != old.sitting_out and not crew.ready:
            deal_members(table, crew)
        faction = table.get(Faction, crew.id)
        if not news and self.name in (None, faction.name):
            raise kit.Refusal("conflict", tr("The crew has chosen that already."))
        rename(table, faction, self.name or faction.name)

    def _chosen(self, table: kit.Table, old: Crew) -> Crew:
        given = {"patron", "friend", "enemy", "headquarters"}
        crew = old.but(**self.model_dump(include=given, exclude_none=True))
        if self.crew_type not in (None, old.type):
            if old.ready:
                raise kit.Refusal("conflict", tr("A crew that is made keeps its type."))
            stars = starting_stars(self.crew_type)
            crew = crew.but(type=self.crew_type, stars=stars, patron=self.patron)
        if crew.patron and not crew.has_a_patron:
            raise kit.Refusal("conflict", tr("Only Allies have a patron."))
        if crew.friend and crew.friend == crew.enemy:
            raise kit.Refusal(
                "conflict",
                tr(
                    "A crew has one friend and one enemy, and {contact} cannot be both.",
                    contact=CONTACT_NAMES[crew.friend],
                ),
            )
        if self.features is not None:
            crew = crew.but(features=[each for each in FEATURES if each in self.features])
            if len(crew.features) > STARTING_FEATURES and not crew.ready:
                raise kit.Refusal(
                    "conflict",
                    tr(
                        "A headquarters starts with two features besides Defensible."
                        " Drop one first."
                    ),
                )
        if self.sitting_out is not None:
            seats = [seat.id for seat in seats_of(table, crew.id)]
            crew = crew.but(sitting_out=[seat for seat in seats if seat in self.sitting_out])
            if seats and len(crew.sitting_out) == len(seats):
                raise kit.Refusal("conflict", tr("A crew needs at least one player."))
        return crew


def _news(table: kit.Table, old: Crew, crew: Crew) -> Iterator[str]:
    if crew.type != old.type:
        # Translators: This and the next are listed in "{player} chooses {choices}."
        yield tr("to be {type}", type=type_name(crew.type))
    if crew.patron != old.patron:
        yield tr("{name} as patron", name=crew.patron) if crew.patron else tr("nobody as patron")
    if crew.friend and crew.friend != old.friend:
        yield tr("{contact} as friend", contact=CONTACT_NAMES[crew.friend])
    if crew.enemy and crew.enemy != old.enemy:
        yield tr("{contact} as enemy", contact=CONTACT_NAMES[crew.enemy])
    if crew.headquarters != old.headquarters:
        yield tr("“{place}” as headquarters", place=crew.headquarters)
    if crew.features != old.features:
        features = listed(translated(FEATURE_NAMES[each]) for each in crew.features)
        yield tr("{features} for the headquarters", features=features)
    if crew.sitting_out != old.sitting_out:
        yield trn(
            "a table of {count} player", "a table of {count} players", len(players_of(table, crew))
        )


class TakeReadyCrew(ForCrew):
    """Fills in the seven steps from a ready-made crew, in place of what has been chosen so far."""

    type = "crew.take"
    while_stopped = True

    ready_crew: kit.Id

    def apply(self, table: kit.Table) -> None:
        crew, ready = _require_unmade(self.crew(table)), table.named(ReadyCrew, self.ready_crew)
        setup = next(each for each in Scenario.of(table).ready_crews if each.id == ready.id)
        members = setup.members[: size_for(len(players_of(table, crew)))]
        stars = starting_stars(setup.type)
        ids = write_in(table, crew, setup, members, features=setup.features, stars=stars)
        for gear in setup.gear:
            fields = gear.model_dump() | {"carrier": ids[gear.carrier]}
            add_gear(table, crew.id, found=False, **fields)
        tell_move(
            table, crew.id, marked("{player} starts from {ready_crew}."), ready_crew=ready.name
        )


class FinishCrew(ForCrew):
    """Makes the crew, once all seven steps are done."""

    type = "crew.finish"
    while_stopped = True

    def apply(self, table: kit.Table) -> None:
        crew = _require_unmade(self.crew(table))
        if wanting := [
            tr("Step {number}: {text}", number=todo.step, text=todo.text)
            for todo in todos(table, crew)
        ]:
            raise kit.Refusal("conflict", wanting[0], tuple(wanting))
        deal_members(table, crew)
        open_for_business(table, crew, len(members_of(table, crew.id)))
