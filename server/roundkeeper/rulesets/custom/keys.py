"""What a scenario for a club's own game can set."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, Generic

from pydantic import Field, ValidationInfo, field_validator

from roundkeeper import kit
from roundkeeper.kit.effects import E, Link
from roundkeeper.kit.scenarios import KnownIds, PhaseSetup, SeasonSetup, ids_of, numbered
from roundkeeper.kit.words import translated
from roundkeeper.rulesets.custom.i18n import marked, tr

from .amounts import LARGEST, ROLL, STAKE
from .setups import ActionSetup, CounterSetup, FactionSetup, SiteSetup

MOST_PHASES = 20
MOST_TOPICS = 40
USUAL_PHASES = {"play": PhaseSetup(minutes=60, auto=False)}
_OWN_NUMBERS = {
    # Translators: This stands where a counter's name would: "2 × the stake".
    STAKE: marked("the stake"),
    # Translators: This stands where a counter's name would: "2 × the roll".
    ROLL: marked("the roll"),
}


class TopicSetup(kit.Input):
    title: kit.Name
    text: kit.Text


class PaletteSetup(kit.Input):
    ground: str = "#0e1420"
    accent: str = "#f0c05a"

    @field_validator("ground", "accent")
    @classmethod
    def _is_readable(cls, given: str, about: ValidationInfo) -> str:
        return kit.Palette.checked(about.field_name or "", given)


class Keys(kit.Scenario[E], Generic[E]):
    # A team shares one set of counters, however large it is.
    crew_size: Annotated[int, Field(strict=True, ge=4, le=kit.limits.SEATS)] = kit.limits.SEATS
    factions: Annotated[
        tuple[FactionSetup, ...], Field(min_length=1, max_length=kit.limits.FACTIONS)
    ]
    seasons: kit.scenarios.Seasons = (SeasonSetup(rounds=1),)
    phases: Annotated[dict[kit.Slug, PhaseSetup], Field(min_length=1, max_length=MOST_PHASES)] = (
        USUAL_PHASES
    )
    sites: Annotated[tuple[SiteSetup, ...], Field(max_length=kit.limits.SITES)] = ()
    counters: Annotated[tuple[CounterSetup[E], ...], Field(max_length=kit.limits.COUNTERS)] = ()
    actions: Annotated[tuple[ActionSetup[E], ...], Field(max_length=kit.limits.ACTIONS)] = ()
    auto_publish: kit.Flag = False
    rules: Annotated[tuple[TopicSetup, ...], Field(max_length=MOST_TOPICS)] = ()
    palette: PaletteSetup = PaletteSetup()

    @property
    def has_a_cast(self) -> bool:
        """Players pick each other from the cast list, to aim at and to trade with."""
        personal = any(each.holder == "player" for each in self.counters)
        return super().has_a_cast or personal or any(a.target == "player" for a in self.actions)

    def counter(self, counter_id: str | None) -> CounterSetup[E] | None:
        return next((each for each in self.counters if each.id == counter_id), None)

    def is_secret_group(self, group: str | None) -> bool:
        return any(each.id == group and each.secret for each in self.group_setups)

    def is_private(self, action: ActionSetup[Any]) -> bool:
        """Whether only its player sees an order. So it is for a secret group's, unless public."""
        return action.seen_by == "player" or (
            action.seen_by == "faction" and self.is_secret_group(action.by)
        )

    def is_placed_in_private(self, action: ActionSetup[Any]) -> bool:
        """So too is a secret group's public one, of which others learn only later."""
        return action.seen_by == "player" or self.is_secret_group(action.by)

    def bounds_of(self, source: str) -> tuple[int, int]:
        """The least and the most of what an amount can be looked up from."""
        if counter := self.counter(source):
            return counter.min, counter.most
        return 0, next((each.segments for each in self.clocks if each.id == source), LARGEST)

    def name_of(self, source: str) -> str:
        named = self.counter(source) or next((c for c in self.clocks if c.id == source), None)
        return named.name if named else translated(_OWN_NUMBERS.get(source, source))

    def known_ids(self) -> KnownIds:
        return {**super().known_ids(), "counter": ids_of(self.counters)}

    def effect_lists(self) -> Iterator[tuple[str, Sequence[kit.Effect]]]:
        yield from super().effect_lists()
        for key, counter in numbered("counters", self.counters):
            yield f"{key}.shortfall", counter.shortfall
            for place, trigger in numbered(f"{key}.triggers", counter.triggers):
                yield f"{place}.results", trigger.results

    def every_effect(self) -> Iterator[tuple[str, kit.Effect]]:
        """By key, the actions' too."""
        lists = [*self.effect_lists()]
        for key, action in numbered("actions", self.actions):
            lists += action.effect_lists(key)
        return (each for key, effects in lists for each in numbered(key, effects))

    def triggers(self) -> Iterator[tuple[Link, Iterable[kit.Effect]]]:
        yield from super().triggers()
        for counter in self.counters:
            for trigger in counter.triggers:
                yield trigger_link(counter.id, trigger.way, trigger.mark), trigger.results


def trigger_link(counter: str, way: int, mark: int) -> Link:
    return Link("trigger", f"{counter} {'≥' if way > 0 else '≤'} {mark}")


def counter_setup(table: kit.Table, counter: str) -> CounterSetup[Any]:
    """Refuses one that the game does not have."""
    if setup := Keys.of(table).counter(counter):
        return setup
    raise kit.Refusal("not_found", tr("There is no such counter."))
