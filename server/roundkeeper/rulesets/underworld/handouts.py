"""Underworld on paper: the crew's sheet, the tables, and what GMs need with no server."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit import words
from roundkeeper.kit.paper import Blank, Block, Cell, Grid, Para, Section, one_phrase, para
from roundkeeper.kit.words import labelled, translated
from roundkeeper.kit.world import Fuse

from . import lore, terms
from .crews import Crew, Faction, of_crew
from .entanglements import ways_out
from .gear import gear_of
from .i18n import marked, tr, trn
from .jobs import Lead
from .members import Member, living, members_of
from .names import (
    ACTION_NAMES,
    ATTITUDE_NAMES,
    CONTACT_NAMES,
    FEATURE_NAMES,
    MODE_NAMES,
    REPUTATION_NAMES,
    ROLE_NAMES,
    actions_listed,
    complication_count,
    segment_count,
    trouble_name,
)
from .plans import job_of, omens_for, omens_in_words
from .pool import LEVELS_HEALED, SEGMENTS_WON, TRAUMA_SHED, lacking
from .projects import Project
from .purse import Purse, Renown, price
from .recruiting import species_and_role
from .rivals import Rival, Tie
from .scenario import rules_of
from .terms import OUTCOMES
from .upgrades import Upgrade

_ROLLS = (marked("1 to 3"), marked("4 or 5"), "6", marked("Two sixes"))


def crew_sheet(table: kit.Table, faction: str) -> Iterator[Section]:
    crew, members = table.get(Crew, faction), members_of(table, faction)
    yield kit.section(tr("Stars"), [_stars(crew, members)], wide=True)
    columns = {tr("Member"): 2.3, tr("About"): 3.4, tr("Wound"): 1.1, tr("Trauma"): 2.2}
    rows = (_member_row(table, member) for member in members)
    wounds = (
        tr("{level} {wound}, {effect}", level=level, wound=name, effect=does)
        for level, (name, does) in terms.WOUNDS.items()
    )
    key = para("", one_phrase(tr("Wounds"), [*wounds, tr("{level} dead", level=terms.DEAD)]))
    yield kit.section(
        tr("Members"), [kit.grid(columns, rows, crew.slots - len(members)), key], wide=True
    )
    yield kit.section(tr("Coin and Rep"), _standing(table, faction))
    yield kit.section(tr("Gear"), _gear(table, faction))
    features = (
        para(translated(FEATURE_NAMES[each]), translated(lore.FEATURES[each]))
        for each in crew.features
    )
    defensible = para(tr("Defensible"), tr("+1 die in a fight there"))
    yield kit.section(tr("Headquarters"), [crew.headquarters or "", defensible, *features])
    yield kit.section(tr("Friends and enemies"), _people(table, crew))
    upgrades: list[list[Cell]] = [
        [para(each.name, each.text, each.note), kit.Boxes(filled=each.filled, of=each.segments)]
        for each in of_crew(table, Upgrade, faction)
    ]
    yield kit.section(
        tr("Upgrades"), [kit.grid({tr("Train once a downtime"): 1.7, tr("Clock"): 1}, upgrades)]
    )
    projects: list[list[Cell]] = [
        [
            each.name,
            kit.Boxes(filled=each.filled, of=each.segments) if each.segments else tr("Unsized"),
        ]
        for each in of_crew(table, Project, faction)
    ]
    yield kit.section(
        tr("Projects"), [kit.grid({tr("Project"): 1.2, tr("Clock"): 1}, projects, spare=2)]
    )


def _stars(crew: Crew, members: list[Member]) -> Grid:
    def cell(action: terms.CrewAction) -> kit.Boxes:
        label = translated(ACTION_NAMES[action])
        if lacking(members, action):
            role = ROLE_NAMES[terms.SPECIALISTS[action]]
            if crew.stars[action] > 1:
                label = tr("{action} (−1: no {role} member)", action=label, role=role)
            else:
                label = tr(
                    "{action} (−1 with any bonus: no {role} member)", action=label, role=role
                )
        return kit.Boxes(filled=crew.stars[action], of=terms.MOST_STARS, label=label)

    groups = dict.fromkeys((translated(group) for group, _ in lore.ACTIONS.values()), 1.0)
    return kit.grid(
        groups, ([cell(action) for action in terms.ACTIONS[row::3]] for row in range(3))
    )


def _member_row(table: kit.Table, member: Member) -> list[Cell]:
    seat = table.find(kit.Seat, member.seat)
    trauma, spoils = terms.TRAUMAS[member.role]
    about = (
        member.reputation and translated(REPUTATION_NAMES[member.reputation]),
        member.motive and translated(lore.MOTIVES[member.motive]),
        member.pastime and translated(lore.PASTIMES[member.pastime]),
        *(tr("Trusts {member}", member=other.name) for other in living(table, [member.trusts])),
        tr("Played by {player}", player=seat.name) if seat else None,
    )
    spoilt = labelled(trauma, ACTION_NAMES[spoils])
    if member.unstable:
        spoilt = tr(
            "{trauma}; Unstable: {actions}", trauma=spoilt, actions=actions_listed(member.unstable)
        )
    return [
        Para(lead=member.name, text=species_and_role(member)),
        para("", *about),
        kit.Boxes(filled=member.wound, of=terms.DEAD),
        kit.Boxes(filled=member.trauma, of=2, label=spoilt),
    ]


def _standing(table: kit.Table, faction: str) -> Iterator[Block]:
    renown = table.get(Renown, faction)
    coin = Blank(now=str(table.get(Purse, faction).coin))
    yield kit.grid({tr("Coin"): 1, tr("Jobs done"): 1}, [[coin, Blank(now=str(renown.jobs))]])
    yield kit.Boxes(filled=renown.rep, of=terms.REP_TO_TRADE, label=tr("Rep"))
    if renown.traded:
        yield para(
            "",
            trn(
                "Every job pays {count} more Coin",
                "Every job pays {count} more Coin",
                renown.traded,
            ),
        )


def _gear(table: kit.Table, faction: str) -> Iterator[Para]:
    for gear in gear_of(table, faction):
        carried = (
            tr("Carried by {member}", member=each.name) for each in living(table, [gear.carrier])
        )
        yield para(gear.name, gear.boosts and gear.effect, *carried, tr("Run down") * gear.run_down)


def _people(table: kit.Table, crew: Crew) -> Iterator[Para]:
    if crew.patron:
        yield para(tr("Patron"), crew.patron)
    for side, contact in ((tr("Friend"), crew.friend), (tr("Enemy"), crew.enemy)):
        if contact:
            yield para(labelled(side, CONTACT_NAMES[contact]), translated(lore.CONTACTS[contact]))
    for tie in of_crew(table, Tie, crew.id):
        yield para(tie.name, translated(ATTITUDE_NAMES[tie.attitude]))


def _downtime() -> Section:
    rows = (
        [
            translated(roll),
            segment_count(SEGMENTS_WON[each]),
            trn("{count} level", "{count} levels", LEVELS_HEALED[each]),
            trn("{count} Trauma, and trouble", "{count} Trauma, and trouble", TRAUMA_SHED[each])
            if each == "critical"
            else trn("{count} Trauma", "{count} Trauma", TRAUMA_SHED[each]),
        ]
        for roll, each in zip(_ROLLS, OUTCOMES, strict=True)
    )
    columns = {tr("Roll"): 1, tr("Project"): 1.2, tr("Heal Up"): 1, tr("Chill Out"): 1.3}
    return kit.section(tr("Downtime rolls"), [kit.grid(columns, rows)])


def _for_gms(table: kit.Table) -> Iterator[Section]:
    rules = rules_of(table)
    yield kit.section(
        tr("A roll"),
        [
            tr(
                "Crews line up and roll their own dice. A partial or a bad outcome comes to your"
                " queue: tap a complication, roll for one, or let them pick. A critical wants an"
                " advantage."
            ),
            tr(
                "Smash, Invoke, Sneak and Tinker lose a die, but never their last, without a"
                " Fighting, Magic, Sneaking or Gear member."
            ),
        ],
    )
    complications = (
        f"{face}. {translated(name)}" for face, name in enumerate(lore.COMPLICATIONS.values(), 1)
    )
    yield kit.section(tr("Complications (d8)"), complications)
    rows = (
        [
            translated(roll),
            *(omens_in_words(omens_for(each, planner=planner)) for planner in (False, True)),
        ]
        for roll, each in zip(_ROLLS, OUTCOMES, strict=True)
    )
    yield kit.section(
        tr("The plan roll"),
        [
            tr(
                "One die, one more with over one star in Study, and one more with a Planning"
                " member. Extra-bad is {complications}.",
                complications=complication_count(rules.extra_bad),
            ),
            kit.grid({tr("Roll"): 0.8, tr("No planner"): 2, tr("With a planner"): 2}, rows),
        ],
    )
    yield _downtime()
    yield kit.section(
        tr("Entanglements (d4)"),
        (
            para(
                f"{face}. {trouble_name(trouble)}",
                *(way.with_price(way.words) for way in ways_out(trouble, rules)),
            )
            for face, trouble in enumerate(lore.ENTANGLEMENTS, 1)
        ),
    )
    yield kit.section(
        tr("Trauma"),
        (
            tr(
                "{role}: {trauma}, −1 die to {action}",
                role=ROLE_NAMES[role],
                trauma=name,
                action=ACTION_NAMES[action],
            )
            for role, (name, action) in terms.TRAUMAS.items()
        ),
    )


def _ledger(table: kit.Table) -> Iterator[Section]:
    rows: list[list[Cell]] = []
    for faction in sorted(table.open(Faction), key=lambda each: each.order):
        job = job_of(table, faction.id)
        doing = (
            tr("On “{job}”, for {pay}", job=job.name, pay=price(job.coin, job.rep))
            if job
            else translated(MODE_NAMES[faction.mode])
        )
        hurt = (
            labelled(m.name, f"{m.hurt}, {m.mind}")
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
    ledger = kit.grid({tr("Crew"): 3, tr("Coin"): 1, tr("Rep"): 1}, rows)
    yield kit.section(tr("Crews"), [ledger, tr("Print their sheets too, for the rest.")], wide=True)
    yield kit.section(
        tr("Countdowns"),
        (
            para(
                fuse.name, crew.name if crew else None, words.capitalised(fuse.standing(table.now))
            )
            for fuse in table.open(Fuse)
            for crew in [table.find(Faction, fuse.faction)]
        ),
    )


def _reference(table: kit.Table) -> Iterator[Section]:
    yield kit.section(
        tr("Jobs"),
        (
            para(
                lead.name,
                lead.client and tr("For {client}", client=lead.client),
                tr("Pays {pay}", pay=price(lead.coin, lead.rep)),
                lead.text,
                lead.secret and tr("Secretly: {secret}", secret=lead.secret),
            )
            for lead in table.open(Lead)
        ),
    )
    yield kit.section(
        tr("Rival factions"), (para(each.name, each.text) for each in table.open(Rival))
    )


HANDOUTS = kit.Handouts(
    for_players=lambda table: [_downtime()], for_gms=_for_gms, ledger=_ledger, reference=_reference
)
