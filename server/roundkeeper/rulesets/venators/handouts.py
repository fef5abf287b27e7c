"""Venators on paper: a hunter's sheet, the chart, and what GMs need with no server."""

from collections.abc import Iterator, Sequence

from roundkeeper import kit
from roundkeeper.kit.paper import Blank, Cell, Para, Section, labelled, para
from roundkeeper.kit.words import capitalised, counted, listed, span

from .actions import Action, hits_needed
from .advancing import DEARER_BY
from .dice import DIFFICULTIES
from .edge import Fortune
from .hunters import Hunter, hunters_in_play
from .initiative import Fight
from .npcs import Npc
from .odds import Hand, at_least
from .profiles import STATS, Profile, Rating, Stat, rated, skill_slots
from .scenario import PreparedSetup, Scenario

_SHORT: dict[Stat, str] = dict(
    zip(STATS, ("WS", "BS", "S", "T", "W", "I", "A", "Ld", "Cl", "Wil", "Int"), strict=True)
)


def hunter_sheet(table: kit.Table, seat: str) -> Iterator[Section]:
    hunter, fortune = table.get(Hunter, seat), table.get(Fortune, seat)
    sheet = hunter.sheet
    columns = {"Stat": 1.6} | {_SHORT[each.stat]: 1.0 for each in hunter.ratings}
    rows: list[list[Cell]] = [
        ["Profile", *(each.written for each in hunter.ratings)],
        [Para(lead="Dice"), *(Para(lead=str(each.dice)) for each in hunter.ratings)],
    ]
    yield kit.section("Profile", [sheet.about, kit.grid(columns, rows)], wide=True)
    held = {"Earned Edge": fortune.earned, f"Permanent, of {fortune.permanent}": fortune.fresh}
    held["XP"] = fortune.xp
    blanks = [Blank(now=str(each), lines=2) for each in held.values()]
    yield kit.section("Edge and XP", [kit.grid(dict.fromkeys(held, 1), [blanks])], wide=True)
    spare = max(0, hunter.slots - len(sheet.skills))
    skills = kit.grid(
        {"Direct +3, related +2, loose +1": 1}, ([each] for each in sheet.skills), spare
    )
    yield kit.section("Skills", [skills])
    gear = ([each.name, f"+{each.dice}" * bool(each.dice), str(each.creds)] for each in sheet.gear)
    yield kit.section("Gear", [kit.grid({"Item": 3, "Dice": 1, "Creds": 1}, gear, 3)])
    advances = [
        *([each.name, f"{each.cost} creds"] for each in sheet.advances),
        *([each.name, f"{each.cost} XP"] for each in hunter.later),
    ]
    dearer = labelled(f"{DEARER_BY} XP dearer to raise", (STATS[each] for each in hunter.dearer))
    yield kit.section("Advances", [kit.grid({"Advance": 3, "Cost": 2}, advances, 2), dearer])
    yield kit.section("Common tests", _common_tests())


def _common_tests() -> Iterator[Para]:
    yield para("Perception", "Intelligence and Initiative")
    yield para(
        "Negotiate",
        "Cool, Intelligence or Leadership, with Negotiation",
        "The other side rolls Cool with Negotiation",
    )
    yield para("Strength", "That stat alone")


def _chart() -> Section:
    def row(number: int) -> list[str]:
        body, mind = ratings = rated(Profile(ws=str(number), intelligence=str(number)))
        return [mind.written, str(body.dice), str(mind.dice), str(skill_slots(ratings))]

    columns = {"Profile": 1, "WS, BS, I": 1.3, "Ld, Cl, Wil, Int": 1.9, "Skills, by Int": 1.7}
    rest = "Strength, Toughness, Wounds and Attacks are their own number of dice."
    return kit.section("From profile to dice", [kit.grid(columns, map(row, range(2, 11))), rest])


def _for_gms(table: kit.Table) -> Iterator[Section]:
    pools = (3, 5, 7, 9, 12)
    rows = (
        [f"{hits}, {name}", *(f"{float(at_least(Hand(pool), hits)):.0%}" for pool in pools)]
        for hits, name in enumerate(DIFFICULTIES, 1)
    )
    columns = {"Hits": 2.3} | {f"{pool}d": 1.0 for pool in pools}
    yield kit.section("Thresholds, and the chance by pool", [kit.grid(columns, rows)])
    yield kit.section(
        "A test",
        [
            "Ask one hunter or several, or answer what a player asks. Most tests then settle"
            " themselves. Secret thresholds and critical glitches come back to your queue.",
            *_common_tests(),
        ],
    )
    yield _chart()
    yield kit.section(
        "A fight",
        [
            "Everyone adds up their Initiative dice. A tie goes to whoever has more of them, and"
            " then to a roll-off. Newcomers roll, and act when the order comes to them."
        ],
    )


def _ledger(table: kit.Table) -> Iterator[Section]:
    rows: list[list[Cell]] = []
    for hunter in hunters_in_play(table):
        fortune = table.get(Fortune, hunter.id)
        blanks = (Blank(now=str(each)) for each in (fortune.earned, fortune.fresh, fortune.xp))
        rows.append([para(hunter.name, _in_dice(hunter.ratings)), *blanks])
    columns = {"Hunter, with dice": 5, "Earned Edge": 1.2, "Permanent": 1.2, "XP": 1}
    yield kit.section("Hunters", [kit.grid(columns, rows)] if rows else [], wide=True)
    yield kit.section("Tests under way", (_under_way(table, each) for each in table.open(Action)))
    for fight in table.open(Fight):
        order = (
            [
                each.name + " (up)" * (each.id == fight.up),
                "" if each.total is None else str(each.total),
            ]
            for each in fight.combatants
        )
        yield kit.section(
            f"{fight.name}, round {fight.round}", [kit.grid({"Who": 3, "Initiative": 1}, order, 2)]
        )


def _under_way(table: kit.Table, action: Action) -> Para:
    needed = hits_needed(table, action)
    return para(
        action.tester.name,
        action.quoted,
        counted(action.pool, "die", "dice"),
        f"Needs {needed}, and has {action.so_far + action.tester.hits}" if needed else None,
        f"Against {action.defender.name}" if action.defender else None,
    )


def _in_dice(ratings: Sequence[Rating]) -> str:
    return ", ".join(f"{_SHORT[each.stat]} {each.dice}" for each in ratings)


def _prepared(test: PreparedSetup, names: dict[str, str]) -> Para:
    pool = listed([*(STATS[each] for each in test.stats), *filter(None, [test.skill])])
    hits = counted(test.threshold, "hit") + ", in secret" * test.secret
    interval = test.interval_minutes and span(kit.milliseconds(minutes=test.interval_minutes))
    return para(
        test.name,
        f"{pool}, against {names[test.against]}" if test.against else f"{pool}, for {hits}",
        capitalised(f"{interval} an attempt") if interval else None,
        test.notes,
    )


def _reference(table: kit.Table) -> Iterator[Section]:
    scenario = Scenario.of(table)
    names = {each.id: each.name for each in scenario.npcs}
    yield kit.section("Prepared tests", (_prepared(each, names) for each in scenario.tests))
    yield kit.section(
        "NPCs, with dice",
        (
            para(npc.name, _in_dice(npc.ratings), labelled("Skills", npc.skills), npc.notes)
            for npc in table.open(Npc)
        ),
    )


HANDOUTS = kit.Handouts(
    for_players=lambda table: [_chart()], for_gms=_for_gms, ledger=_ledger, reference=_reference
)
