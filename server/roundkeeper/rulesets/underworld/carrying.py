"""A crew as it is taken into another game. Its jobs and its troubles stay behind."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.scenarios import Problem, numbered, unknown

from . import terms
from .building import name_is_taken, open_for_business, rename, write_in
from .crew_setups import CrewChoices, MemberSetup, crew_problems
from .crews import Crew, Faction, Stars, new, of_crew, tell
from .gear import MOST_GEAR, add_gear, gear_of
from .i18n import tr, trn
from .members import Actions, Trauma, members_of
from .names import type_name
from .projects import MOST_PROJECTS, Project
from .purse import Purse, Renown, add_coin
from .rivals import Tie, add_rival, attitude_of, rival_called, set_tie
from .scenario import MOST_RIVALS
from .terms import MOST_MEMBERS, MOST_TRAUMA
from .upgrades import STARS_GIVEN, UPGRADES, Upgrade

Segments = Annotated[int, Field(strict=True, ge=0, le=20)]


class Veteran(MemberSetup):
    wound: Annotated[int, Field(strict=True, ge=0, lt=terms.DEAD)] = 0
    uncanny: kit.Flag = False
    trauma: Trauma = 0
    unstable: Actions = ()


class CarriedGear(kit.Input):
    name: kit.Name
    carrier: kit.Name | None = None
    boosts: terms.Boost | None = None
    run_down: kit.Flag = False


class CarriedUpgrade(kit.Input):
    filled: Segments = 0
    stars_left: Annotated[int, Field(strict=True, ge=0, le=STARS_GIVEN)] = 0
    note: kit.Remark = ""
    agreed: kit.Flag = False


class CarriedProject(kit.Input):
    name: kit.Name
    feature: terms.Feature | None = None
    segments: Segments
    filled: Segments = 0


class CarriedTie(kit.Input):
    """`with_crew` is whether it was with another of the players' crews, if the file says."""

    name: kit.Name
    attitude: terms.Attitude
    with_crew: kit.Flag | None = None


class CarriedCrew(CrewChoices):
    name: kit.Name
    stars: dict[terms.CrewAction, Stars]
    features: Annotated[tuple[terms.Feature, ...], Field(max_length=7)]
    slots: Annotated[int, Field(strict=True, ge=1, le=MOST_MEMBERS)]
    members: Annotated[tuple[Veteran, ...], Field(max_length=MOST_MEMBERS)]
    gear: Annotated[tuple[CarriedGear, ...], Field(max_length=MOST_GEAR)] = ()
    coin: Annotated[int, Field(strict=True, ge=0, le=2**40)] = 0
    rep: Annotated[int, Field(strict=True, ge=0, lt=terms.REP_TO_TRADE)] = 0
    traded: kit.Count = 0
    jobs: kit.Count = 0
    fallen: kit.Count = 0
    upgrades: dict[terms.UpgradeName, CarriedUpgrade] = Field(default_factory=dict)
    projects: Annotated[tuple[CarriedProject, ...], Field(max_length=MOST_PROJECTS)] = ()
    ties: Annotated[tuple[CarriedTie, ...], Field(max_length=3 * MOST_RIVALS)] = ()

    def problems(self) -> Iterator[Problem]:
        yield from crew_problems("", self, self.features, self.members)
        names = [member.name for member in self.members]
        if len(self.stars) < len(terms.ACTIONS):
            yield "stars", tr("should have all nine actions.")
        if len(names) > self.slots:
            yield "slots", tr("is fewer than its members.")
        for key, member in numbered("members", self.members):
            yield from unknown(f"{key}.trusts", member.trusts, tr("member"), names)
            if bool(member.unstable) != (member.trauma == MOST_TRAUMA):
                yield f"{key}.unstable", tr("should name actions if, and only if, “trauma” is 2.")
        for key, gear in numbered("gear", self.gear):
            yield from unknown(f"{key}.carrier", gear.carrier, tr("member"), names)
        for name, upgrade in self.upgrades.items():
            if UPGRADES[name].crew != self.type:
                yield (
                    f"upgrades.{name}",
                    tr("is not an upgrade for {type}.", type=type_name(self.type)),
                )
            elif upgrade.filled > UPGRADES[name].segments:
                yield f"upgrades.{name}.filled", tr("is past its clock’s last segment.")
        for key, project in numbered("projects", self.projects):
            if project.filled >= max(1, project.segments):
                yield f"{key}.filled", tr("should be less than its segments.")


def every(table: kit.Table) -> Iterator[kit.Sheet]:
    for faction in sorted(table.open(Faction), key=lambda each: each.order):
        crew, jobs = table.get(Crew, faction.id), table.get(Renown, faction.id).jobs
        about = (
            trn(
                "{type}, {count} job done",
                "{type}, {count} jobs done",
                jobs,
                type=type_name(crew.type),
            )
            if crew.ready
            else ""
        )
        yield kit.Sheet(faction.id, faction.name, about, faction.id, crew.audience, crew.ready)


def pack(table: kit.Table, faction: str) -> CarriedCrew:
    crew, members = table.get(Crew, faction), members_of(table, faction)
    names: dict[str | None, str] = {member.id: member.name for member in members}
    gear, upgrades = gear_of(table, faction), of_crew(table, Upgrade, faction)
    return CarriedCrew.copied_from(
        crew,
        table.get(Purse, faction),
        table.get(Renown, faction),
        name=table.get(Faction, faction).name,
        slots=max(len(members), crew.slots),
        members=[Veteran.copied_from(each, trusts=names.get(each.trusts)) for each in members],
        gear=[CarriedGear.copied_from(each, carrier=names.get(each.carrier)) for each in gear],
        upgrades={each.upgrade: CarriedUpgrade.copied_from(each) for each in upgrades},
        projects=[CarriedProject.copied_from(each) for each in of_crew(table, Project, faction)],
        ties=[
            CarriedTie.copied_from(tie, with_crew=bool(table.find(Faction, tie.other)))
            for tie in of_crew(table, Tie, faction)
        ],
    )


def unpack(table: kit.Table, faction: str, carried: CarriedCrew) -> None:
    for key, words in carried.problems():
        raise kit.Refusal(
            "malformed", tr("In that file, “{key}” {problem}", key=key, problem=words)
        )
    if not name_is_taken(table, faction, carried.name):
        rename(table, table.get(Faction, faction), carried.name)
    tell(
        table,
        faction,
        trn(
            "{crew} arrive, with {count} job behind them.",
            "{crew} arrive, with {count} jobs behind them.",
            carried.jobs,
            crew=carried.name,
        ),
    )
    crew = table.get(Crew, faction)
    ids = write_in(
        table,
        crew,
        carried,
        carried.members,
        features=carried.features,
        stars=carried.stars,
        ready=True,
    )
    for gear in carried.gear:
        carrier = ids.get(gear.carrier or "")
        add_gear(table, faction, found=True, **gear.model_dump() | {"carrier": carrier})
    add_coin(table, faction, carried.coin - table.get(Purse, faction).coin)
    standing = carried.model_dump(include={"rep", "traded", "jobs", "fallen"})
    table.change(table.get(Renown, faction), **standing)
    for upgrade in open_for_business(table, crew, carried.slots):
        if progress := carried.upgrades.get(upgrade.upgrade):
            table.change(upgrade, **progress.model_dump())
    for project in carried.projects:
        status = "running" if project.segments else "unsized"
        new(table, Project, faction, status=status, **project.model_dump())
    for tie in carried.ties:
        _bring_tie(table, faction, tie)


def _bring_tie(table: kit.Table, faction: str, tie: CarriedTie) -> None:
    """Old friends and enemies follow the crew, as rivals if nobody here has their name."""
    crews = (each for each in table.open(Faction) if each.name == tie.name and each.id != faction)
    crew, rival = next(crews, None), rival_called(table, tie.name)
    # A crew here that happens to have a rival's name inherits none of that rival's quarrels.
    other = {True: crew or rival, False: rival, None: rival or crew}[tie.with_crew]
    if other is None and tie.attitude != "neutral":
        other = add_rival(table, tie.name)
    if other and attitude_of(table, faction, other) != tie.attitude:
        set_tie(table, faction, other, tie.attitude)
