"""Underworld on paper: the crew's sheet, the tables, and what GMs need with no server."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.paper import Blank, Block, Cell, Grid, Para, Section, labelled, para
from roundkeeper.kit.words import counted, listed
from roundkeeper.kit.world import Fuse

from . import lore, terms
from .crews import Crew, Faction, of_crew
from .entanglements import ways_out
from .gear import gear_of
from .jobs import Lead
from .members import Member, living, members_of
from .plans import job_of, omens_for, omens_in_words
from .pool import LEVELS_HEALED, SEGMENTS_WON, TRAUMA_SHED, lacking
from .projects import Project
from .purse import Purse, Renown, price
from .rivals import Rival, Tie
from .scenario import rules_of
from .terms import OUTCOMES, title
from .upgrades import Upgrade

_ROLLS = ("1 to 3", "4 or 5", "6", "Two sixes")


def crew_sheet(table: kit.Table, faction: str) -> Iterator[Section]:
    crew, members = table.get(Crew, faction), members_of(table, faction)
    yield kit.section("Stars", [_stars(crew, members)], wide=True)
    columns = {"Member": 2.3, "About": 3.4, "Wound": 1.1, "Trauma": 2.2}
    rows = (_member_row(table, member) for member in members)
    wounds = (f"{level} {name}, {does}" for level, (name, does) in terms.WOUNDS.items())
    key = para("", labelled("Wounds", [*wounds, f"{terms.DEAD} dead"]))
    yield kit.section(
        "Members", [kit.grid(columns, rows, crew.slots - len(members)), key], wide=True
    )
    yield kit.section("Coin and Rep", _standing(table, faction))
    yield kit.section("Gear", _gear(table, faction))
    features = (para(title(each), lore.FEATURES[each]) for each in crew.features)
    defensible = para("Defensible", "+1 die in a fight there")
    yield kit.section("Headquarters", [crew.headquarters or "", defensible, *features])
    yield kit.section("Friends and enemies", _people(table, crew))
    upgrades: list[list[Cell]] = [
        [para(each.name, each.text, each.note), kit.Boxes(filled=each.filled, of=each.segments)]
        for each in of_crew(table, Upgrade, faction)
    ]
    yield kit.section("Upgrades", [kit.grid({"Train once a downtime": 1.7, "Clock": 1}, upgrades)])
    projects: list[list[Cell]] = [
        [each.name, kit.Boxes(filled=each.filled, of=each.segments) if each.segments else "Unsized"]
        for each in of_crew(table, Project, faction)
    ]
    yield kit.section("Projects", [kit.grid({"Project": 1.2, "Clock": 1}, projects, spare=2)])


def _stars(crew: Crew, members: list[Member]) -> Grid:
    def cell(action: terms.CrewAction) -> kit.Boxes:
        short = ""
        if lacking(members, action):
            when = "" if crew.stars[action] > 1 else " with any bonus"
            short = f" (−1{when}: no {title(terms.SPECIALISTS[action])} member)"
        return kit.Boxes(
            filled=crew.stars[action], of=terms.MOST_STARS, label=title(action) + short
        )

    groups = dict.fromkeys((group for group, _ in lore.ACTIONS.values()), 1.0)
    return kit.grid(
        groups, ([cell(action) for action in terms.ACTIONS[row::3]] for row in range(3))
    )


def _member_row(table: kit.Table, member: Member) -> list[Cell]:
    seat = table.find(kit.Seat, member.seat)
    trauma, spoils = terms.TRAUMAS[member.role]
    about = (
        member.reputation and title(member.reputation),
        member.motive and f"In it for {member.motive}",
        member.pastime and lore.PASTIMES[member.pastime],
        *(f"Trusts {other.name}" for other in living(table, [member.trusts])),
        f"Played by {seat.name}" if seat else None,
    )
    unstable = f"; Unstable: {listed(map(title, member.unstable))}" if member.unstable else ""
    return [
        Para(lead=member.name, text=f"{lore.SPECIES[member.species].name}, {title(member.role)}"),
        para("", *about),
        kit.Boxes(filled=member.wound, of=terms.DEAD),
        kit.Boxes(filled=member.trauma, of=2, label=f"{trauma}: {title(spoils)}{unstable}"),
    ]


def _standing(table: kit.Table, faction: str) -> Iterator[Block]:
    renown = table.get(Renown, faction)
    coin = Blank(now=str(table.get(Purse, faction).coin))
    yield kit.grid({"Coin": 1, "Jobs done": 1}, [[coin, Blank(now=str(renown.jobs))]])
    yield kit.Boxes(filled=renown.rep, of=terms.REP_TO_TRADE, label="Rep")
    if renown.traded:
        yield para("", f"Every job pays {renown.traded} more Coin")


def _gear(table: kit.Table, faction: str) -> Iterator[Para]:
    for gear in gear_of(table, faction):
        carried = (f"Carried by {each.name}" for each in living(table, [gear.carrier]))
        yield para(gear.name, gear.boosts and gear.effect, *carried, "Run down" * gear.run_down)


def _people(table: kit.Table, crew: Crew) -> Iterator[Para]:
    if crew.patron:
        yield para("Patron", crew.patron)
    for side, contact in (("Friend", crew.friend), ("Enemy", crew.enemy)):
        if contact:
            yield para(f"{side}: {title(contact)}", lore.CONTACTS[contact])
    for tie in of_crew(table, Tie, crew.id):
        yield para(tie.name, "At war" if tie.attitude == "war" else title(tie.attitude))


def _downtime() -> Section:
    rows = (
        [
            roll,
            counted(SEGMENTS_WON[each], "segment"),
            counted(LEVELS_HEALED[each], "level"),
            f"{TRAUMA_SHED[each]} Trauma{', and trouble' * (each == 'critical')}",
        ]
        for roll, each in zip(_ROLLS, OUTCOMES, strict=True)
    )
    columns = {"Roll": 1, "Project": 1.2, "Heal Up": 1, "Chill Out": 1.3}
    return kit.section("Downtime rolls", [kit.grid(columns, rows)])


def _for_gms(table: kit.Table) -> Iterator[Section]:
    rules = rules_of(table)
    yield kit.section(
        "A roll",
        [
            "Crews line up and roll their own dice. A partial or a bad outcome comes to your queue:"
            " tap a complication, roll for one, or let them pick. A critical wants an advantage.",
            "Smash, Invoke, Sneak and Tinker lose a die, but never their last, without a Fighting,"
            " Magic, Sneaking or Gear member.",
        ],
    )
    complications = (f"{face}. {name}" for face, name in enumerate(lore.COMPLICATIONS.values(), 1))
    yield kit.section("Complications (d8)", complications)
    rows = (
        [roll, *(omens_in_words(omens_for(each, planner=planner)) for planner in (False, True))]
        for roll, each in zip(_ROLLS, OUTCOMES, strict=True)
    )
    yield kit.section(
        "The plan roll",
        [
            "One die, one more with over one star in Study, and one more with a Planning member."
            f" Extra-bad is {counted(rules.extra_bad, 'complication')}.",
            kit.grid({"Roll": 0.8, "No planner": 2, "With a planner": 2}, rows),
        ],
    )
    yield _downtime()
    yield kit.section(
        "Entanglements (d4)",
        (
            para(
                f"{face}. {title(trouble)}",
                *(way.words + way.cost for way in ways_out(trouble, rules)),
            )
            for face, trouble in enumerate(lore.ENTANGLEMENTS, 1)
        ),
    )
    yield kit.section(
        "Trauma",
        (
            f"{title(role)}: {name}, −1 die to {title(action)}"
            for role, (name, action) in terms.TRAUMAS.items()
        ),
    )


def _ledger(table: kit.Table) -> Iterator[Section]:
    rows: list[list[Cell]] = []
    for faction in sorted(table.open(Faction), key=lambda each: each.order):
        job = job_of(table, faction.id)
        doing = f"On “{job.name}”, for {price(job.coin, job.rep)}" if job else title(faction.mode)
        hurt = (
            f"{m.name}: {m.hurt}, {m.mind}"
            for m in members_of(table, faction.id)
            if m.wound or m.trauma
        )
        rows.append(
            [
                para(faction.name, doing, *(job.effects if job else ()), *hurt),
                Blank(now=str(table.get(Purse, faction.id).coin)),
                Blank(now=str(table.get(Renown, faction.id).rep)),
            ]
        )
    ledger = kit.grid({"Crew": 3, "Coin": 1, "Rep": 1}, rows)
    yield kit.section("Crews", [ledger, "Print their sheets too, for the rest."], wide=True)
    yield kit.section(
        "Countdowns",
        (
            para(fuse.name, crew.name if crew else None, fuse.standing(table.now).capitalize())
            for fuse in table.open(Fuse)
            for crew in [table.find(Faction, fuse.faction)]
        ),
    )


def _reference(table: kit.Table) -> Iterator[Section]:
    yield kit.section(
        "Jobs",
        (
            para(
                lead.name,
                lead.client and f"For {lead.client}",
                f"Pays {price(lead.coin, lead.rep)}",
                lead.text,
                lead.secret and f"Secretly: {lead.secret}",
            )
            for lead in table.open(Lead)
        ),
    )
    yield kit.section("Rival factions", (para(each.name, each.text) for each in table.open(Rival)))


HANDOUTS = kit.Handouts(
    for_players=lambda table: [_downtime()], for_gms=_for_gms, ledger=_ledger, reference=_reference
)
