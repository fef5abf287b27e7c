"""What players may read. Its words are those that their phones are sent, so it holds no secret."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.kit.paper import Block, Para, Section, one_phrase, para, sentences
from roundkeeper.kit.words import capitalised, listed, some, translated
from roundkeeper.rulesets.custom.i18n import marked, tr

from ..amounts import Lookup
from ..counters import Counter, CounterType, counter_id
from ..keys import Keys
from ..orders import TURN, Turn
from ..results import Tick
from ..rulebook import Action, ActionType, action_of, terms_in_words
from ..setups import PartSetup
from ..sites import Site
from ..wording import chance_in_words, ends_in_words, figure, so_many

FEW_COUNTERS = 8
"""So many fit on the first page."""
MOST_NAMED = 12

_HELD = {"faction": marked("Held by each faction"), "player": marked("Held by each player")}
_CHOOSE = {
    "faction": marked("Choose another faction"),
    "player": marked("Choose another player"),
    "site": marked("Choose a site"),
}


def _counters(table: kit.Table) -> list[CounterType]:
    known = (each for each in table.open(CounterType) if each.audience == kit.EVERYONE)
    return sorted(known, key=lambda each: each.order)


def _actions(table: kit.Table) -> list[ActionType]:
    known = (each for each in table.open(ActionType) if each.audience == kit.EVERYONE)
    return sorted(known, key=lambda each: each.order)


def for_players(table: kit.Table) -> Iterator[Section]:
    keys, counters = Keys.of(table), _counters(table)
    about = (
        para(
            each.name,
            each.text,
            translated(_HELD[each.holder]) * each.public,
            _start(keys, each),
            *each.terms,
        )
        for each in counters
    )
    yield kit.section(tr("The numbers"), about).but(runs_on=len(counters) > FEW_COUNTERS)
    clocks = [*_clocks(table)]
    yield kit.section(tr("The clocks"), clocks).but(runs_on=len(clocks) > FEW_COUNTERS)
    by_group = defaultdict(list)
    for action in _actions(table):
        by_group[action.by].append(action)
    for group, actions in sorted(by_group.items(), key=lambda each: each[0] is not None):
        whose = table.find(cast.Group, group)
        title = tr("Actions for {group}", group=whose.name) if whose else tr("Actions for anyone")
        blocks = (block for each in actions for block in _action(table, each))
        yield kit.section(title, blocks).but(runs_on=True)
    paying = (s for s in table.open(Site) if s.income and not (s.hidden or s.destroyed))
    incomes = (para(site.name, amounts(keys, site.income)) for site in paying)
    yield kit.section(tr("What each site pays its owner"), incomes).but(runs_on=True)


def _start(keys: Keys[Any], shown: CounterType) -> str:
    """Where the holders differ, one's own start is on its own paper."""
    usual = next(each.start for each in keys.counters if each.id == shown.id)
    starts = {each.start.get(shown.id, usual) for each in keys.factions}
    parts = (part for _, part in keys.parts() if isinstance(part, PartSetup))
    starts |= {part.start[shown.id] for part in parts if shown.id in part.start}
    if len(starts) == 1:
        return tr("Starts at {value}", value=figure(starts.pop()))
    if shown.holder == "faction":
        return tr("Your faction’s brief says what you start with")
    return tr("Your packet says what you start with")


def _clocks(table: kit.Table) -> Iterator[Para]:
    starts = {each.id: each.filled for each in Keys.of(table).clocks if not each.hidden}
    movers = defaultdict(list)
    for shown in _actions(table):
        for _, effects in action_of(table, shown.id).effect_lists(""):
            for each in effects:
                if isinstance(each, Tick) and each.is_known_to_players(table):
                    movers[each.clock].append(shown.name)
    for clock in sorted(table.open(kit.Clock), key=lambda each: each.order):
        if not clock.hidden:
            yield para(
                clock.name,
                tr("One number for the whole game, which everyone sees"),
                ends_in_words(0, clock.segments),
                tr("Starts at {value}", value=starts[clock.id]) if clock.id in starts else None,
                tr("It is moved by {actions}", actions=some(movers[clock.id]))
                if movers[clock.id]
                else None,
            )


def amounts(keys: Keys[Any], numbers: Mapping[str, int]) -> str:
    """Unlike a cost, it names a counter that is at 0."""
    return listed(so_many(keys, name, amount) for name, amount in numbers.items())


def _action(table: kit.Table, shown: ActionType) -> Iterator[Para]:
    action = action_of(table, shown.id)
    yield para(
        shown.name,
        shown.text,
        shown.cost and tr("Costs {cost}", cost=shown.cost),
        *asks_for(table, action),
        *terms_in_words(table, action, but="by"),  # The heading names its group.
        shown.roll and tr("Roll: {roll}", roll=shown.roll),
        shown.assist,
        one_phrase(tr("Then"), shown.results),
    )
    odds = fixed_odds(action)
    for each in shown.outcomes:
        if each.band or each.results or len(shown.outcomes) > 1:
            yield outcome_line(each.name, each.band, odds.get(each.id), each.results)


def asks_for(table: kit.Table, action: Action, *, secrets: bool = False) -> Iterator[str]:
    if action.target:
        yield translated(_CHOOSE[action.target])
    if action.stake:
        known = secrets or table.get(CounterType, action.stake).audience == kit.EVERYONE
        name = Keys.of(table).name_of(action.stake)
        yield tr("Stake any {counter}", counter=name) if known else tr("It takes a stake")
    if action.writing:
        yield tr("Write what you do")


def fixed_odds(action: Action) -> dict[str, str]:
    """By outcome. There are none for a roll that depends on other numbers."""
    roll = action.roll
    if roll is None or isinstance(roll.dice, Lookup) or isinstance(roll.plus, Lookup):
        return {}
    return {name: chance_in_words(n) for name, n in action.odds(roll.dice, roll.plus).items()}


def outcome_line(name: str, band: str, odds: str | None, results: Iterable[str]) -> Para:
    when = f"{band} ({odds})" if band and odds else band
    head = one_phrase(capitalised(when), [name])
    return Para(text="• " + sentences(head, one_phrase("", results)))


def for_group(table: kit.Table, group: str) -> Iterator[Block]:
    """A secret group's actions, which are on no other paper that a player gets."""
    for shown in table.open(ActionType):
        if shown.by == group and shown.audience != kit.EVERYONE:
            yield from _action(table, shown)


def for_player(table: kit.Table, seat: str) -> Iterator[Section]:
    own = (table.find(Counter, counter_id(each.id, seat)) for each in _counters(table))
    if numbers := {each.counter: each.value for each in own if each}:
        yield kit.section(tr("Your own numbers"), [sentences(amounts(Keys.of(table), numbers))])


def for_faction(table: kit.Table, faction_id: str) -> Iterator[Section]:
    keys, side = Keys.of(table), table.get(kit.Faction, faction_id).banner or faction_id
    setup = next(each for each in keys.factions if each.id == side)
    start = {
        each.id: setup.start.get(each.id, each.start)
        for each in keys.counters
        if each.holder == "faction" and each.seen_by != "gms"
    }
    is_first = kit.crews_of(table, side)[0].id == faction_id
    sites = [
        each.name for each in keys.sites if each.owner == side and is_first and not each.hidden
    ]
    done = [each.name for each in _actions(table) if each.id in setup.done]
    yield kit.section(
        tr("What you start with"),
        [
            sentences(amounts(keys, start)) if start else "",
            para(tr("Sites"), some(sites, MOST_NAMED)) if sites else "",
            para(tr("Done already"), some(done, MOST_NAMED)) if done else "",
        ],
    )


def for_gms(table: kit.Table) -> Iterator[Section]:
    actions = _actions(table)
    sealed, queued = ([a.name for a in actions if a.resolve == how] for how in ("sealed", "gm"))
    if sealed:
        yield kit.section(tr("A turn"), _turn(table, sealed))
    yield kit.section(
        tr("The queue"),
        [
            tr(
                "An order that waits for a GM comes to the queue. Choose its outcome, add any"
                " results, and reply. Everything else resolves by itself."
            ),
            para(tr("Expect"), some(queued, MOST_NAMED)) if queued else "",
        ],
    )
    yield kit.section(
        tr("Putting things right"),
        [
            para(
                tr("A number"),
                tr("Correct it, with a reason. Its holder's ledger shows the reason"),
            ),
            para(
                tr("A rule"), tr("Change an action or add one. Then print the players' rules again")
            ),
            para(tr("No phone"), tr("Place the order for that player")),
            para(tr("Real dice"), tr("Enter them as you place an order or rule on it")),
        ],
    )
    yield kit.section(
        tr("As a round ends"),
        [
            tr(
                "Income, upkeep and what sites pay are all worked out from the numbers as they"
                " stand, and then paid. Each action's uses for the round come back."
            )
        ],
    )


def _turn(table: kit.Table, sealed: list[str]) -> Iterator[Block]:
    yield para(tr("Sealed orders"), some(sealed, MOST_NAMED))
    if table.get(Turn, TURN).automatic:
        yield tr(
            "They publish by themselves as their phase ends. To change one, do so before then."
        )
        return
    yield para(tr("1. Chase"), tr("The turn's table shows who has sent nothing"))
    yield para(tr("2. Close"), tr("Orders lock as their phase ends, or sooner if you close them"))
    yield para(
        tr("3. Read"),
        tr("Each has its dice and a suggested outcome. Change only what needs it"),
        tr("One that is marked “To choose” has none, and the turn waits for your choice"),
        tr("Several of you can work at once, and players see none of it"),
    )
    yield para(tr("4. Publish"), tr("All of it happens at once. One undo brings the drafts back"))
