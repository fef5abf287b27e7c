"""The rules, with this scenario's numbers. The odds and the ladder are those that the game uses."""

from collections.abc import Iterable, Iterator

from roundkeeper import kit
from roundkeeper.kit.effects import Wording
from roundkeeper.kit.paper import Para, Section, para, sentences
from roundkeeper.kit.words import capitalised, labelled, listed, signed, span, translated

from .. import dice
from ..consequences import LADDER
from ..effects import WarrensEffect, left_open
from ..harm import COMMUNITY, Community
from ..i18n import tr, trn
from ..scenario import rules_of
from ..setups import Rules
from ..sites import ROUTINE, Routine
from ..stocks import slots_of
from ..terms import ACTIVITY_WORDS, EFFECT_NAMES, EFFECTS, POSITIONS, position_name


def for_players(table: kit.Table) -> Iterator[Section]:
    if table.open(kit.Banner):
        yield kit.section(
            tr("Crews"),
            [
                tr(
                    "Each crew is a faction of its own, with its own stock and actions. Crews of"
                    " one banner share a secret goal and can trade, but cannot assist each other."
                )
            ],
        )
    clocks = (clock for clock in table.open(kit.Clock) if not clock.hidden)
    threats = (
        tr("{clock} fills at {ticks}", clock=clock.name, ticks=clock.segments) for clock in clocks
    )
    limit = table.get(Community, COMMUNITY).scar_limit
    yield kit.section(
        tr("This game’s limits"),
        [sentences(*threats, tr("The Scar limit is {limit}", limit=limit))],
    )
    yield _odds()
    yield _rewards(rules_of(table))


def for_gms(table: kit.Table) -> Iterator[Section]:
    yield kit.section(
        tr("Ruling on an action"),
        [
            para(
                tr("1. Stakes"), tr("Confirm the Position, the Effect and the resource, or decline")
            ),
            para(tr("2. Pool"), _pool(table)),
            para(
                tr("3. Roll"), tr("The pledges are paid. Real dice can be entered on the console")
            ),
            para(tr("4. Settle"), tr("Take the suggested reward and consequence, or edit them")),
            _routine(table),
        ],
    )
    yield _odds()
    yield from _outcomes(table)


def with_real_dice(table: kit.Table) -> Iterator[Section]:
    yield kit.section(
        tr("Rolling with real dice"),
        [
            para(
                tr("1. Stakes"),
                tr("Take them from the site. They are desperate while its threat is full"),
                tr(
                    "With no site, a build is controlled and a hurry risky (both Tools), a strike"
                    " desperate (Security), and anything else risky (Supplies)"
                ),
                tr("Fill in one of the faction’s actions"),
            ),
            para(
                tr("2. Pool"),
                _pool(table),
                tr("Take the payments, and fill in the helper’s assist"),
            ),
            para(
                tr("3. Roll"),
                tr("Use six-sided dice, and read the highest"),
                tr("6 is critical: the best reward, at no cost"),
                tr("4 or 5 is partial: the reward by Effect, and a consequence"),
                tr("1 to 3 is bad: only a consequence"),
            ),
        ],
    )
    yield from _outcomes(table)


def options_in_words(table: kit.Table, options: Iterable[kit.Effect]) -> str:
    """Consequences to choose from, whose clock, resource or site may be the action's own."""
    # Translators: This stands between consequences to choose from.
    return f", {tr('or')} ".join(
        each.in_general()
        if isinstance(each, WarrensEffect) and left_open(each)
        else each.describe(table, Wording(secrets=True))
        for each in options
    )


def _pool(table: kit.Table) -> str:
    if table.open(kit.Banner):
        return tr(
            "One die, a second for 1 of the matching resource, and a third if a crew of another"
            " banner pays 1 of any resource or takes 1 Contempt"
        )
    return tr(
        "One die, a second for 1 of the matching resource, and a third if another faction pays 1"
        " of any resource or takes 1 Contempt"
    )


def _routine(table: kit.Table) -> Para:
    kinds = [translated(ACTIVITY_WORDS[each]) for each in table.get(Routine, ROUTINE).activities]
    routine = tr(
        "{activities} need no GM, and settle {seconds} seconds after the roll",
        activities=listed([*kinds, tr("actions at routine sites")]),
        seconds=rules_of(table).routine_seconds,
    )
    return para(
        tr("Routine"),
        capitalised(routine),
        tr("Desperate and free-form actions always wait for you"),
    )


def _odds() -> Section:
    pools = range(1, dice.LARGEST_POOL + 1)
    columns = {tr("Highest die"): 2.2} | {
        trn("{count} die", "{count} dice", pool): 1 for pool in pools
    }
    outcomes = {"critical": tr("critical"), "partial": tr("partial"), "bad": tr("bad")}
    rows = (
        [
            labelled(faces, outcomes[outcome]),
            *(
                tr("{percent}%", percent=(200 * dice.odds(pool)[outcome] + 1) // 2)
                for pool in pools
            ),
        ]
        for outcome, faces in dice.FACES.items()
    )
    return kit.section(tr("The odds"), [kit.grid(columns, rows)])


def _rewards(rules: Rules) -> Section:
    headings = (*map(translated, EFFECT_NAMES.values()), tr("On a 6"))
    columns = {"": 1.3} | dict.fromkeys(headings, 1.05)
    loot = (tr("gain {amount}", amount=rules.loot[each]) for each in EFFECTS)
    saved = (tr("−{minutes} min", minutes=rules.hurry_minutes[each]) for each in EFFECTS)
    ticks = (*(rules.strike[each] for each in EFFECTS), rules.critical_strike)
    rows = [
        [tr("Scavenge"), *loot, tr("the cap")],
        [tr("Hurry"), *saved, tr("finished")],
        [tr("Strike"), *(signed(-each) for each in ticks)],
        [tr("Build"), tr("flimsy"), tr("built"), tr("+ a find"), tr("+ a find")],
    ]
    notes = tr(
        "Each site caps its loot. A strike turns a threat back. A flimsy work is finished for"
        " {cost}. A find is a new place or a shortcut.",
        cost=rules.flimsy_cost,
    )
    return kit.section(tr("What you can win"), [kit.grid(columns, rows), notes])


def _outcomes(table: kit.Table) -> Iterator[Section]:
    rules = rules_of(table)
    yield kit.section(
        tr("Flashbacks and projects"),
        [
            para(
                tr("A flashback"),
                tr("Price it at 0 to 2 Contempt, and roll it as an action of its own"),
                tr("A 6 betters both Position and Effect by a step, and a 4 or 5 one of them"),
            ),
            para(
                tr("A faction’s own project"),
                tr(
                    "It costs {cost}, and takes {time}",
                    cost=rules.project_cost,
                    time=span(kit.milliseconds(minutes=rules.project_minutes)),
                ),
            ),
        ],
    )
    yield _rewards(rules).but(title=tr("Rewards, by Effect"))
    ladder = (
        [
            position_name(position),
            *(options_in_words(table, LADDER[position, each]) for each in ("partial", "bad")),
        ]
        for position in POSITIONS
    )
    yield kit.section(
        tr("Consequences, by Position"),
        [
            kit.grid({"": 1.35, tr("4 or 5"): 1.8, tr("1 to 3"): 2}, ladder),
            tr(
                "Take the first that costs something, trying the site’s own first. A tick"
                " advances the site’s threat, or else the emptiest. A loss takes the site’s"
                " resource. Lost Opportunity closes the site to that kind of action for the"
                " season."
            ),
        ],
    )
    yield kit.section(
        tr("As a round ends"),
        [
            tr(
                "Open offers and an undecided dilemma lapse. Income is paid, less 1 for every"
                " {step} Contempt. Each faction gets back {actions}, {assists} and {flashbacks},"
                " and the clocks drift. A new season reopens collapsed sites, and clears injuries"
                " and setbacks.",
                step=rules.contempt_per_income,
                actions=slots_of(rules.actions, "actions"),
                assists=slots_of(rules.assists, "assists"),
                flashbacks=slots_of(rules.flashbacks, "flashbacks"),
            ),
            para(
                tr("Contempt"),
                tr("In council, 1 resource given to the common good sheds 1"),
                tr("From {bar}, a faction cannot assist with it", bar=rules.contempt_bar),
            ),
        ],
    )
    yield kit.section(
        tr("A crisis"),
        [
            tr(
                "Choose an ending, or play on at the cost of a site. A full clock also brings a"
                " Scar, and goes back to half. The Scar limit rises to {reprieve} above the"
                " count.",
                reprieve=rules.scar_reprieve,
            )
        ],
    )
