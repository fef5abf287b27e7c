"""The rules, with this scenario's numbers. The odds and the ladder are those that the game uses."""

from collections.abc import Iterable, Iterator

from roundkeeper import kit
from roundkeeper.kit.effects import Wording
from roundkeeper.kit.paper import Para, Section, para, sentences
from roundkeeper.kit.words import capitalised, counted, listed

from .. import dice
from ..consequences import LADDER
from ..effects import WarrensEffect, left_open
from ..harm import COMMUNITY, Community
from ..scenario import rules_of
from ..setups import Rules
from ..sites import ROUTINE, Routine
from ..terms import ACTIVITY_WORDS, EFFECTS, POSITIONS

_FACES = {"critical": "6", "partial": "4 or 5", "bad": "1 to 3"}


def for_players(table: kit.Table) -> Iterator[Section]:
    if table.open(kit.Banner):
        yield kit.section(
            "Crews",
            [
                "Each crew is a faction of its own, with its own stock and actions. Crews of one"
                " banner share a secret goal and can trade, but cannot assist each other."
            ],
        )
    clocks = (clock for clock in table.open(kit.Clock) if not clock.hidden)
    threats = (f"{clock.name} fills at {clock.segments}" for clock in clocks)
    limit = table.get(Community, COMMUNITY).scar_limit
    yield kit.section("This game’s limits", [sentences(*threats, f"The Scar limit is {limit}")])
    yield _odds()
    yield _rewards(rules_of(table))


def for_gms(table: kit.Table) -> Iterator[Section]:
    yield kit.section(
        "Ruling on an action",
        [
            para("1. Stakes", "Confirm the Position, the Effect and the resource, or decline"),
            para("2. Pool", _pool(table)),
            para("3. Roll", "The pledges are paid. Real dice can be entered on the console"),
            para("4. Settle", "Take the suggested reward and consequence, or edit them"),
            _routine(table),
        ],
    )
    yield _odds()
    yield from _outcomes(table)


def with_real_dice(table: kit.Table) -> Iterator[Section]:
    yield kit.section(
        "Rolling with real dice",
        [
            para(
                "1. Stakes",
                "Take them from the site. They are desperate while its threat is full",
                "With no site, a build is controlled and a hurry risky (both Tools), a strike"
                " desperate (Security), and anything else risky (Supplies)",
                "Fill in one of the faction’s actions",
            ),
            para("2. Pool", _pool(table), "Take the payments, and fill in the helper’s assist"),
            para(
                "3. Roll",
                "Use six-sided dice, and read the highest",
                "6 is critical: the best reward, at no cost",
                "4 or 5 is partial: the reward by Effect, and a consequence",
                "1 to 3 is bad: only a consequence",
            ),
        ],
    )
    yield from _outcomes(table)


def options_in_words(table: kit.Table, options: Iterable[kit.Effect]) -> str:
    """Consequences to choose from, whose clock, resource or site may be the action's own."""
    return ", or ".join(
        each.in_general()
        if isinstance(each, WarrensEffect) and left_open(each)
        else each.describe(table, Wording(secrets=True))
        for each in options
    )


def _pool(table: kit.Table) -> str:
    helper = "a crew of another banner" if table.open(kit.Banner) else "another faction"
    return (
        "One die, a second for 1 of the matching resource, and a third if"
        f" {helper} pays 1 of any resource or takes 1 Contempt"
    )


def _routine(table: kit.Table) -> Para:
    kinds = [ACTIVITY_WORDS[each] for each in table.get(Routine, ROUTINE).activities]
    return para(
        "Routine",
        f"{capitalised(listed([*kinds, 'actions at routine sites']))} need no GM, and settle"
        f" {rules_of(table).routine_seconds:g} seconds after the roll",
        "Desperate and free-form actions always wait for you",
    )


def _odds() -> Section:
    pools = range(1, dice.LARGEST_POOL + 1)
    columns = {"Highest die": 2.2} | {counted(pool, "die", "dice"): 1 for pool in pools}
    rows = (
        [
            f"{faces}: {outcome}",
            *(f"{(200 * dice.odds(pool)[outcome] + 1) // 2}%" for pool in pools),
        ]
        for outcome, faces in _FACES.items()
    )
    return kit.section("The odds", [kit.grid(columns, rows)])


def _rewards(rules: Rules) -> Section:
    columns = {"": 1.1} | dict.fromkeys(("Limited", "Standard", "Great", "On a 6"), 1.05)
    rows = [
        ["Scavenge", *(f"gain {rules.loot[each]}" for each in EFFECTS), "the cap"],
        ["Hurry", *(f"−{rules.hurry_minutes[each]} min" for each in EFFECTS), "finished"],
        ["Strike", *(f"−{rules.strike[each]}" for each in EFFECTS), f"−{rules.critical_strike}"],
        ["Build", "flimsy", "built", "+ a find", "+ a find"],
    ]
    notes = (
        "Each site caps its loot. A strike turns a threat back. A flimsy work is finished for"
        f" {rules.flimsy_cost}. A find is a new place or a shortcut."
    )
    return kit.section("What you can win", [kit.grid(columns, rows), notes])


def _outcomes(table: kit.Table) -> Iterator[Section]:
    rules = rules_of(table)
    yield kit.section(
        "Flashbacks and projects",
        [
            para(
                "A flashback",
                "Price it at 0 to 2 Contempt, and roll it as an action of its own",
                "A 6 betters both Position and Effect by a step, and a 4 or 5 one of them",
            ),
            para(
                "A faction’s own project",
                f"It costs {rules.project_cost}, and takes {rules.project_minutes:g} min",
            ),
        ],
    )
    yield _rewards(rules).but(title="Rewards, by Effect")
    ladder = (
        [
            position.title(),
            *(options_in_words(table, LADDER[position, each]) for each in ("partial", "bad")),
        ]
        for position in POSITIONS
    )
    yield kit.section(
        "Consequences, by Position",
        [
            kit.grid({"": 1.15, "4 or 5": 1.8, "1 to 3": 2}, ladder),
            "Take the first that costs something, trying the site’s own first. A tick advances"
            " the site’s threat, or else the emptiest. A loss takes the site’s resource. Lost"
            " Opportunity closes the site to that kind of action for the season.",
        ],
    )
    yield kit.section(
        "As a round ends",
        [
            f"Open offers and an undecided dilemma lapse. Income is paid, less 1 for every"
            f" {rules.contempt_per_income} Contempt. Each faction gets back"
            f" {counted(rules.actions, 'action')}, {counted(rules.assists, 'assist')} and"
            f" {counted(rules.flashbacks, 'flashback')}, and the clocks drift. A new season"
            " reopens collapsed sites, and clears injuries and setbacks.",
            para(
                "Contempt",
                "In council, 1 resource given to the common good sheds 1",
                f"From {rules.contempt_bar}, a faction cannot assist with it",
            ),
        ],
    )
    yield kit.section(
        "A crisis",
        [
            "Choose an ending, or play on at the cost of a site. A full clock also brings a Scar,"
            f" and goes back to half. The Scar limit rises to {rules.scar_reprieve} above the"
            " count."
        ],
    )
