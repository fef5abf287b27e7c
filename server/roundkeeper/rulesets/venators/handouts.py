"""Venators on paper: a hunter's sheet, the chart, and what GMs need with no server."""

from collections.abc import Iterator, Sequence

from roundkeeper import kit
from roundkeeper.kit.paper import Blank, Cell, Para, Section, one_phrase, para
from roundkeeper.kit.words import number, span, translated

from .actions import Action, hits_needed
from .advancing import DEARER_BY
from .dice import DIFFICULTIES, dice_count
from .edge import Fortune
from .hunters import Hunter, hunters_in_play
from .i18n import marked, tr, trn
from .initiative import Fight
from .npcs import Npc
from .odds import Hand, at_least
from .pools import Using
from .profiles import STATS, Profile, Rating, Stat, rated, skill_slots
from .scenario import PreparedSetup, Scenario

# Translators: The stats head the columns of one table, so no two may be alike.
_SHORT: dict[Stat, str] = {
    "ws": marked("WS", "stat in short"),
    "bs": marked("BS", "stat in short"),
    "strength": marked("S", "stat in short"),
    "toughness": marked("T", "stat in short"),
    "wounds": marked("W", "stat in short"),
    "initiative": marked("I", "stat in short"),
    "attacks": marked("A", "stat in short"),
    "leadership": marked("Ld", "stat in short"),
    "cool": marked("Cl", "stat in short"),
    "willpower": marked("Wil", "stat in short"),
    "intelligence": marked("Int", "stat in short"),
}


def hunter_sheet(table: kit.Table, seat: str) -> Iterator[Section]:
    hunter, fortune = table.get(Hunter, seat), table.get(Fortune, seat)
    sheet = hunter.sheet
    columns = {tr("Stat"): 1.6} | {translated(_SHORT[each.stat]): 1.0 for each in hunter.ratings}
    rows: list[list[Cell]] = [
        [tr("Profile"), *(each.written for each in hunter.ratings)],
        [Para(lead=tr("Dice")), *(Para(lead=str(each.dice)) for each in hunter.ratings)],
    ]
    yield kit.section(tr("Profile"), [sheet.about, kit.grid(columns, rows)], wide=True)
    held = {
        tr("Earned Edge"): fortune.earned,
        tr("Permanent, of {most}", most=fortune.permanent): fortune.fresh,
        tr("XP"): fortune.xp,
    }
    blanks = [Blank(now=str(each), lines=2) for each in held.values()]
    yield kit.section(tr("Edge and XP"), [kit.grid(dict.fromkeys(held, 1), [blanks])], wide=True)
    spare = max(0, hunter.slots - len(sheet.skills))
    skills = kit.grid(
        {tr("Direct +3, related +2, loose +1"): 1}, ([each] for each in sheet.skills), spare
    )
    yield kit.section(tr("Skills"), [skills])
    gear = (
        [each.name, f"+{each.dice}" * bool(each.dice), number(each.creds)] for each in sheet.gear
    )
    yield kit.section(
        tr("Gear"), [kit.grid({tr("Item"): 3, tr("Dice"): 1, tr("Creds"): 1}, gear, 3)]
    )
    advances = [
        *([each.name, trn("{count} cred", "{count} creds", each.cost)] for each in sheet.advances),
        *([each.name, tr("{xp} XP", xp=each.cost)] for each in hunter.later),
    ]
    dearer = one_phrase(
        tr("{xp} XP dearer to raise", xp=DEARER_BY),
        (translated(STATS[each]) for each in hunter.dearer),
    )
    yield kit.section(
        tr("Advances"), [kit.grid({tr("Advance"): 3, tr("Cost"): 2}, advances, 2), dearer]
    )
    yield kit.section(tr("Common tests"), _common_tests())


def _common_tests() -> Iterator[Para]:
    yield para(tr("Perception"), tr("Intelligence and Initiative"))
    yield para(
        tr("Negotiate"),
        tr("Cool, Intelligence or Leadership, with Negotiation"),
        tr("The other side rolls Cool with Negotiation"),
    )
    yield para(tr("Strength"), tr("That stat alone"))


def _chart() -> Section:
    def row(rating: int) -> list[str]:
        body, mind = ratings = rated(Profile(ws=str(rating), intelligence=str(rating)))
        return [mind.written, str(body.dice), str(mind.dice), str(skill_slots(ratings))]

    columns = {
        tr("Profile"): 1,
        tr("WS, BS, I"): 1.3,
        tr("Ld, Cl, Wil, Int"): 1.9,
        tr("Skills, by Int"): 1.7,
    }
    rest = tr("Strength, Toughness, Wounds and Attacks are their own number of dice.")
    return kit.section(
        tr("From profile to dice"), [kit.grid(columns, map(row, range(2, 11))), rest]
    )


def _for_gms(table: kit.Table) -> Iterator[Section]:
    pools = (3, 5, 7, 9, 12)
    rows = (
        [
            tr("{hits}, {difficulty}", hits=hits, difficulty=name),
            *(tr("{percent}%", percent=round(100 * at_least(Hand(pool), hits))) for pool in pools),
        ]
        for hits, name in enumerate(DIFFICULTIES, 1)
    )
    # Translators: "d" is short for dice, at the head of a narrow column.
    columns = {tr("Hits"): 2.3} | {tr("{dice}d", dice=pool): 1.0 for pool in pools}
    yield kit.section(tr("Thresholds, and the chance by pool"), [kit.grid(columns, rows)])
    yield kit.section(
        tr("A test"),
        [
            tr(
                "Ask one hunter or several, or answer what a player asks. Most tests then settle"
                " themselves. Secret thresholds and critical glitches come back to your queue."
            ),
            *_common_tests(),
        ],
    )
    yield _chart()
    yield kit.section(
        tr("A fight"),
        [
            tr(
                "Everyone adds up their Initiative dice. A tie goes to whoever has more of them,"
                " and then to a roll-off. Newcomers roll, and act when the order comes to them."
            )
        ],
    )


def _ledger(table: kit.Table) -> Iterator[Section]:
    rows: list[list[Cell]] = []
    for hunter in hunters_in_play(table):
        fortune = table.get(Fortune, hunter.id)
        blanks = (Blank(now=str(each)) for each in (fortune.earned, fortune.fresh, fortune.xp))
        rows.append([para(hunter.name, _in_dice(hunter.ratings)), *blanks])
    columns = {
        tr("Hunter, with dice"): 5,
        tr("Earned Edge"): 1.2,
        tr("Permanent"): 1.2,
        tr("XP"): 1,
    }
    yield kit.section(tr("Hunters"), [kit.grid(columns, rows)] if rows else [], wide=True)
    yield kit.section(
        tr("Tests under way"), (_under_way(table, each) for each in table.open(Action))
    )
    for fight in table.open(Fight):
        order = (
            [
                tr("{name} (up)", name=each.name) if each.id == fight.up else each.name,
                "" if each.total is None else str(each.total),
            ]
            for each in fight.combatants
        )
        yield kit.section(
            tr("{fight}, round {round}", fight=fight.name, round=fight.round),
            [kit.grid({tr("Who"): 3, tr("Initiative"): 1}, order, 2)],
        )


def _under_way(table: kit.Table, action: Action) -> Para:
    needed, hits = hits_needed(table, action), action.so_far + action.tester.hits
    return para(
        action.tester.name,
        action.quoted,
        dice_count(action.pool),
        tr("Needs {needed}, and has {hits}", needed=needed, hits=hits) if needed else None,
        tr("Against {defender}", defender=action.defender.name) if action.defender else None,
    )


def _in_dice(ratings: Sequence[Rating]) -> str:
    return ", ".join(f"{translated(_SHORT[each.stat])} {each.dice}" for each in ratings)


def _prepared(test: PreparedSetup, names: dict[str, str]) -> Para:
    pool = Using(stats=test.stats, skill=test.skill).title
    if test.against:
        terms = tr("{pool}, against {defender}", pool=pool, defender=names[test.against])
    elif test.secret:
        terms = trn(
            "{pool}, for {count} hit, in secret",
            "{pool}, for {count} hits, in secret",
            test.threshold,
            pool=pool,
        )
    else:
        terms = trn(
            "{pool}, for {count} hit", "{pool}, for {count} hits", test.threshold, pool=pool
        )
    interval = test.interval_minutes and span(kit.milliseconds(minutes=test.interval_minutes))
    return para(
        test.name,
        terms,
        tr("{time} an attempt", time=interval) if interval else None,
        test.notes,
    )


def _reference(table: kit.Table) -> Iterator[Section]:
    scenario = Scenario.of(table)
    names = {each.id: each.name for each in scenario.npcs}
    yield kit.section(tr("Prepared tests"), (_prepared(each, names) for each in scenario.tests))
    yield kit.section(
        tr("NPCs, with dice"),
        (
            para(npc.name, _in_dice(npc.ratings), one_phrase(tr("Skills"), npc.skills), npc.notes)
            for npc in table.open(Npc)
        ),
    )


HANDOUTS = kit.Handouts(
    for_players=lambda table: [_chart()], for_gms=_for_gms, ledger=_ledger, reference=_reference
)
