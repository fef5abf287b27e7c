"""The actions as they now stand: whole for GMs, and in words for those who may take them."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.kit.effects import describe_effects
from roundkeeper.kit.words import counted, listed, span

from .amounts import sources
from .counters import is_for_gms
from .keys import Keys
from .results import ACTOR, Adjust, Result, for_players
from .setups import ActionSetup, OutcomeSetup, Resolve, Target
from .wording import band_in_words, goods_in_words, help_in_words, phase_in_words, roll_in_words

Action = ActionSetup[Result]

_RESOLVES = {"gm": "A GM rules on it", "sealed": "Sealed until the turn is published"}
_SEEN = {"everyone": "Everyone learns of it", "player": "Only you and the GMs know"}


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
    A `personal` one moves only its player's own counters.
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


def action_of(table: kit.Table, action: str) -> Action:
    return table.get(ActionRule, action).setup


def action_named(table: kit.Table, action: str) -> Action:
    """Another's secret one is refused just as a missing one is."""
    shown = table.find(ActionType, action)
    if shown is None or not kit.sees(table.actor.keys, shown.audience):
        raise kit.Refusal("not_found", "There is no such action.", field="action")
    return action_of(table, action)


def rolls_in_secret(table: kit.Table, action: Action) -> bool:
    """Whether its odds and its total would give away a number that players do not see."""
    read = sources(action.roll.dice, action.roll.plus) if action.roll else ()
    return any(is_for_gms(table, each) for each in read)


def set_up_actions(table: kit.Table) -> None:
    for order, setup in enumerate(Keys.of(table).actions):
        table.put(
            ActionRule.model_validate({"id": setup.id, "order": order, "setup": setup.model_dump()})
        )


def refresh_action_types(table: kit.Table) -> None:
    clocks = table.versions(kit.Clock)
    unveiled = any(old and new and old.hidden != new.hidden for old, new in clocks)
    if not (unveiled or table.touched(ActionRule, cast.Group)):
        return
    keys, rules = Keys.of(table), sorted(table.open(ActionRule), key=lambda each: each.order)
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
    return (*own, *(f"The target: {each}" for each in theirs))


def results_for_players(table: kit.Table, outcome: OutcomeSetup[Any]) -> tuple[str, ...]:
    theirs = (f"{each} for the target" for each in for_players(table, outcome.for_target))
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
    roll = action.roll and roll_in_words(keys, action.roll)
    assist = action.assist and (
        f"Another faction can add {help_in_words(action.assist.dice, action.assist.plus)},"
        f" for {goods_in_words(keys, action.assist.cost) or 'nothing'}"
    )
    seen_cost = {
        name: amount
        for name, amount in action.cost.items()
        if not any(is_for_gms(table, each) for each in (name, *sources(amount)))
    }
    return ActionType(
        audience=group.insiders if group and group.secret else kit.EVERYONE,
        order=order,
        private=keys.is_private(action) or keys.is_secret_group(action.by),
        personal=_is_personal(keys, action),
        cost=goods_in_words(keys, seen_cost),
        roll="A roll, with something unseen" if rolls_in_secret(table, action) else roll or "",
        sides=action.roll.sides if action.roll else 6,
        assist=assist or "",
        terms=tuple(_terms(table, action)),
        results=for_players(table, action.results),
        outcomes=tuple(outcomes),
        **action.model_dump(include=_AS_WRITTEN),
    )


def _is_personal(keys: Keys[Any], action: Action) -> bool:
    effects = [each for _, some in action.effect_lists("") for each in some]
    own = [each.counter for each in effects if isinstance(each, Adjust) and each.whose == ACTOR]
    holders = {each.holder for each in keys.counters if each.id in (*own, *action.spends)}
    return action.target is None and len(own) == len(effects) and holders == {"player"}


_AS_WRITTEN = {
    "id",
    "name",
    "text",
    "by",
    "phases",
    "resolve",
    "target",
    "stake",
    "writing",
    "contest",
}


def _terms(table: kit.Table, action: Action) -> Iterator[str]:
    keys = Keys.of(table)
    each = action.per
    if action.suspended:
        yield "Suspended for now"
    if action.by:
        yield f"For {table.get(cast.Group, action.by).name}"
    if action.phases:
        yield f"During {listed(map(phase_in_words, action.phases))}"
    if action.once:
        yield f"Once in the game for each {each}"
    if action.limit:
        often = "Once" if action.limit == 1 else counted(action.limit, "time")
        yield f"{often} a round for each {each}"
    if needs := [*needs_in_words(table, action).values()]:
        yield f"Needs {listed(dict.fromkeys(needs))}"
    if action.minutes and action.resolve == "timed":
        yield f"Takes {span(kit.milliseconds(minutes=action.minutes))}"
    if action.contest:
        yield "The highest faction wins, and a tie loses"
    elif action.gm_chooses:
        yield "A GM chooses the outcome"
    elif len(action.outcomes) > 1 and not action.roll:
        unless = "" if action.resolve == "now" else ", unless a GM chooses another"
        yield f"The outcome is “{action.outcomes[0].title}”{unless}"
    seen_by = "player" if keys.is_private(action) else action.seen_by
    yield from filter(None, (_RESOLVES.get(action.resolve), _SEEN.get(seen_by)))


def needs_in_words(table: kit.Table, action: Action) -> dict[tuple[str, str], str]:
    """By the kind and id of each need. A secret one is not named."""
    keys, needs, unnamed = Keys.of(table), action.needs, "something more"
    items = {each.id: each.name for each in keys.item_setups}
    words = {("item", each): items[each] for each in needs.items}
    for name, least in needs.counters.items():
        is_secret = is_for_gms(table, name)
        words["counter", name] = unnamed if is_secret else f"{keys.name_of(name)} {least:,}"
    for earlier in (action_of(table, each) for each in needs.done):
        is_secret = earlier.by != action.by and keys.is_secret_group(earlier.by)
        words["action", earlier.id] = unnamed if is_secret else f"“{earlier.name}” done"
    return words
