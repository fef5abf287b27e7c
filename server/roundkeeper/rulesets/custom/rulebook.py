"""The actions as they now stand: whole for GMs, and in words for those who may take them."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.kit.effects import describe_effects
from roundkeeper.kit.words import listed, span, translated
from roundkeeper.rulesets.custom.i18n import marked, tr, trn

from .amounts import sources
from .counters import is_for_gms
from .keys import Keys
from .results import ACTOR, Adjust, Result, for_players
from .setups import ActionSetup, AssistSetup, OutcomeSetup, Resolve, Target
from .wording import (
    band_in_words,
    figure,
    goods_in_words,
    help_in_words,
    roll_in_words,
)

Action = ActionSetup[Result]

_RESOLVES = {
    "gm": marked("A GM rules on it"),
    "sealed": marked("Sealed until the turn is published"),
}


class ActionRule(kit.Record):
    """An action as the scenario wrote it, or as a GM has changed it since, `revision` times."""

    kind = "action_rule"
    derived = frozenset({"words"})

    audience: kit.Audience = kit.GMS
    order: int
    revision: int = 0
    setup: Action
    words: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """By outcome, all that follows from it."""


class Outcome(kit.Value):
    """`band` says which totals give it, and `results` what players may know of what follows."""

    id: str
    name: str
    band: str
    results: tuple[str, ...]


class ActionType(kit.Record):
    """An action in words. A secret group's is sent to its members alone.

    It is for the group `by`, in these `phases`. `terms` say the rest in short sentences.
    A `personal` one moves only its player's own counters. Its cost and odds follow its `clocks`,
    or any clock if that is null.
    """

    kind = "action_type"
    reversible = False

    order: int
    name: str
    text: str
    by: str | None
    phases: tuple[str, ...]
    private: bool
    personal: bool = False
    resolve: Resolve
    target: Target | None
    stake: str | None
    writing: bool
    contest: bool
    cost: str
    roll: str
    sides: int
    assist: str
    terms: tuple[str, ...]
    results: tuple[str, ...]
    outcomes: tuple[Outcome, ...]
    clocks: tuple[str, ...] | None = None


def action_of(table: kit.Table, action: str) -> Action:
    return table.get(ActionRule, action).setup


def action_named(table: kit.Table, action: str) -> Action:
    """Another's secret one is refused just as a missing one is."""
    shown = table.find(ActionType, action)
    if shown is None or not kit.sees(table.actor.keys, shown.audience):
        raise kit.Refusal("not_found", tr("There is no such action."), field="action")
    return action_of(table, action)


def rules_in_order(table: kit.Table) -> list[ActionRule]:
    return sorted(table.open(ActionRule), key=lambda each: each.order)


def set_up_actions(table: kit.Table) -> None:
    for order, setup in enumerate(Keys.of(table).actions):
        table.new(ActionRule, kit.GMS, id=setup.id, order=order, setup=setup.model_dump())


def refresh_action_types(table: kit.Table) -> None:
    clocks = table.versions(kit.Clock)
    unveiled = any(old and new and old.hidden != new.hidden for old, new in clocks)
    if not (unveiled or table.touched(ActionRule, cast.Group)):
        return
    keys, rules = Keys.of(table), rules_in_order(table)
    # Secret ones come last and share a place, or gaps in the order would count them.
    known = [each for each in rules if not keys.is_secret_group(each.setup.by)]
    places = {each.id: place for place, each in enumerate(known)}
    types = [in_words(table, each.setup, places.get(each.id, kit.limits.ACTIONS)) for each in rules]
    table.keep_only(ActionType, types)
    for rule in rules:
        words = {each.id: _for_gms(table, rule.setup, each) for each in rule.setup.outcomes}
        if words != rule.words:
            table.change(rule, words=words)


def _for_gms(table: kit.Table, action: Action, outcome: OutcomeSetup[Any]) -> tuple[str, ...]:
    own = describe_effects(table, (*action.results, *outcome.results), secrets=True)
    theirs = describe_effects(table, outcome.for_target, secrets=True)
    return (*own, *(tr("The target: {result}", result=each) for each in theirs))


def results_for_players(table: kit.Table, outcome: OutcomeSetup[Any]) -> tuple[str, ...]:
    theirs = (
        tr("{result} for the target", result=each)
        for each in for_players(table, outcome.for_target)
    )
    return (*for_players(table, outcome.results), *theirs)


def in_words(table: kit.Table, action: Action, order: int = 0) -> ActionType:
    keys, group = Keys.of(table), table.find(cast.Group, action.by)
    bands = {each.id: band_in_words(least, most) for each, least, most in action.bands()}
    is_rolled = action.roll and not action.contest
    outcomes = (
        Outcome(
            id=each.id,
            name=each.title,
            band=bands.get(each.id, "") if is_rolled else "",
            results=results_for_players(table, each),
        )
        for each in action.outcomes
    )
    seen_cost = {
        name: amount
        for name, amount in action.cost.items()
        if not is_for_gms(table, name, *sources(amount))
    }
    roll, read = "", sources(*seen_cost.values())
    if is_for_gms(table, *action.roll_reads):
        roll = tr("A roll, with something unseen")
    elif action.roll:
        roll = roll_in_words(keys, action.roll)
        read += action.roll_reads
    return ActionType.copied_from(
        action,
        audience=group.insiders if group and group.secret else kit.EVERYONE,
        order=order,
        private=keys.is_placed_in_private(action),
        personal=_is_personal(keys, action),
        cost=goods_in_words(keys, seen_cost),
        roll=roll,
        sides=action.roll.sides if action.roll else 6,
        assist=_assist_in_words(keys, action.assist) if action.assist else "",
        terms=tuple(terms_in_words(table, action)),
        results=for_players(table, action.results),
        outcomes=tuple(outcomes),
        clocks=tuple(each.id for each in keys.clocks if each.id in read),
    )


def _assist_in_words(keys: Keys[Any], assist: AssistSetup) -> str:
    adds = help_in_words(assist.dice, assist.plus)
    if cost := goods_in_words(keys, assist.cost):
        return tr("Another faction can add {bonus}, for {cost}", bonus=adds, cost=cost)
    return tr("Another faction can add {bonus}, for nothing", bonus=adds)


def _is_personal(keys: Keys[Any], action: Action) -> bool:
    effects = [each for _, some in action.effect_lists("") for each in some]
    own = [each.counter for each in effects if isinstance(each, Adjust) and each.whose == ACTOR]
    holders = {each.holder for each in keys.counters if each.id in (*own, *action.spends)}
    return action.target is None and len(own) == len(effects) and holders == {"player"}


def terms_in_words(table: kit.Table, action: Action, *, but: str = "") -> Iterator[str]:
    """`but` leaves out "by" or "needs", where a page says it in another way."""
    if action.suspended:
        yield tr("Suspended for now")
    if action.by and but != "by":
        yield tr("For {group}", group=table.get(cast.Group, action.by).name)
    if action.phases:
        phases = listed(map(Keys.of(table).phase_name, action.phases))
        yield trn("During {phases}", "During {phases}", len(action.phases), phases=phases)
    yield from _limits(action)
    if but != "needs" and (needs := needs_in_words(table, action)):
        yield tr("Needs {things}", things=listed(dict.fromkeys(needs.values())))
    if action.minutes:
        yield tr("Takes {time}", time=span(kit.milliseconds(minutes=action.minutes)))
    if decided := _what_decides(action):
        yield decided
    if action.resolve in _RESOLVES:
        yield translated(_RESOLVES[action.resolve])
    if Keys.of(table).is_private(action):
        yield tr("Only you and the GMs know")
    elif action.seen_by == "everyone":
        yield tr("Everyone learns of it")


def _limits(action: Action) -> Iterator[str]:
    if action.once and action.per == "player":
        yield tr("Once in the game for each player")
    elif action.once:
        yield tr("Once in the game for each faction")
    if (limit := action.limit) and action.per == "player":
        yield trn("Once a round for each player", "{count} times a round for each player", limit)
    elif limit:
        yield trn("Once a round for each faction", "{count} times a round for each faction", limit)


def _what_decides(action: Action) -> str | None:
    """Where it is not simply the roll."""
    if action.contest:
        return tr("The highest faction wins, and a tie loses")
    if action.gm_chooses:
        return tr("A GM chooses the outcome")
    if len(action.outcomes) < 2 or action.roll:
        return None
    first = action.outcomes[0].title
    if action.resolve == "now":
        return tr("The outcome is “{outcome}”", outcome=first)
    return tr("The outcome is “{outcome}”, unless a GM chooses another", outcome=first)


def needs_in_words(
    table: kit.Table, action: Action, *, secrets: bool = False
) -> dict[tuple[str, str], str]:
    """By the kind and id of each need. A secret one is named only with `secrets`."""
    # Translators: This stands for a secret in a list of what an action needs.
    keys, needs, unnamed = Keys.of(table), action.needs, tr("something more")
    items = {each.id: each.name for each in keys.item_setups}
    words = {("item", each): items[each] for each in needs.items}
    for name, least in needs.counters.items():
        is_secret = is_for_gms(table, name) and not secrets
        # Translators: A counter, and the least of it that an action needs: "Standing 3".
        need = tr("{counter} {least}", counter=keys.name_of(name), least=figure(least))
        words["counter", name] = unnamed if is_secret else need
    for earlier in (action_of(table, each) for each in needs.done):
        is_secret = earlier.by != action.by and keys.is_secret_group(earlier.by)
        done = tr("“{action}” done", action=earlier.name)
        words["action", earlier.id] = unnamed if is_secret and not secrets else done
    return words
