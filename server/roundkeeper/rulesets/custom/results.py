"""The results that move numbers, take sites and spy."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.kit.effects import AnyEffect, Cause, Link, Wording, scaled
from roundkeeper.kit.scenarios import Problem, reworded
from roundkeeper.kit.words import alphabetical, capitalised, listed, translated
from roundkeeper.rulesets.custom.i18n import marked, tr

from .amounts import Amount, bounds, sources, worked_out
from .changes import Changes, OwnCause, Theft, words_for
from .counters import Counter, counter_of, counters_in, is_for_gms, party_of, reader
from .keys import Keys, trigger_link
from .parties import Party, groups_by_seat, items_by_seat, players_in
from .wording import amount_in_words, change_in_words, so_many

ACTOR, TARGET, EVERYONE = "actor", "target", "everyone"
WHOSE = (ACTOR, TARGET, EVERYONE)


class TurnEffect(kit.Effect):
    """Reads the numbers as they stand, and changes them only together with all the others."""

    @property
    def reads(self) -> list[str]:
        """The counters and clocks that its words name."""
        return []

    @property
    def needs_a_target(self) -> bool:
        return True

    def words(self, keys: Keys[Any]) -> str:
        raise NotImplementedError

    def is_known_to_players(self, table: kit.Table) -> bool:
        return not is_for_gms(table, *self.reads)

    def describe(self, table: kit.Table, wording: Wording) -> str:
        is_known = wording.secrets or self.is_known_to_players(table)
        return self.words(Keys.of(table)) if is_known else tr("something unseen shifts")

    def problems(self, key: str) -> Iterator[Problem]:
        if self.needs_a_target:
            yield key, tr("needs a target, so it can only be an action's result. Move it to one.")


def _amount(table: kit.Table, cause: Cause, amount: Amount, receiver: Counter | None = None) -> int:
    """Where nobody is behind it, as in a scene, each receiver's own numbers are read."""
    party = party_of(receiver) if receiver and not cause.faction else _actor(cause)
    stake, roll = (cause.stake, cause.roll) if isinstance(cause, OwnCause) else (0, 0)
    return worked_out(amount, reader(table, party, stake, roll))


def _actor(cause: Cause) -> Party:
    return Party(cause.faction, cause.seat)


def _target(cause: Cause) -> Party | None:
    return cause.target if isinstance(cause, OwnCause) else None


class Adjust(TurnEffect):
    type: Literal["adjust"] = "adjust"
    counter: kit.Slug
    by: Amount
    whose: kit.Id = ACTOR

    @property
    def reads(self) -> list[str]:
        return [self.counter, *sources(self.by)]

    @property
    def needs_a_target(self) -> bool:
        return self.whose == TARGET

    def apply(self, table: kit.Table, cause: Cause) -> None:
        changes = Changes.of(table, cause)
        if self.whose == EVERYONE and cause.faction:
            by, words = _amount(table, cause, self.by), capitalised(cause.words)
            given = changes.add_for_all(self.counter, by, words)
            # The actor's own side may be told more.
            for counter in counters_in(table, self.counter, Party(cause.faction)):
                if (own := words_for(cause, counter)) != words:
                    changes.add(counter, -by, given)
                    changes.add(counter, by, own)
            return
        for party in self._parties(table, cause):
            for counter in counters_in(table, self.counter, party):
                by = _amount(table, cause, self.by, counter)
                changes.add(counter, by, words_for(cause, counter))

    def _parties(self, table: kit.Table, cause: Cause) -> Iterable[Party]:
        if self.whose not in WHOSE:
            return [Party(crew.id) for crew in kit.crews_of(table, self.whose)]
        party = {ACTOR: _actor(cause), TARGET: _target(cause), EVERYONE: Party()}[self.whose]
        return [] if party is None else [party]

    def words(self, keys: Keys[Any]) -> str:
        change = change_in_words(keys, self.counter, self.by)
        if self.whose == TARGET:
            return tr("{result} for the target", result=change)
        if self.whose == EVERYONE:
            return tr("{result} for everyone", result=change)
        if faction := next((each for each in keys.factions if each.id == self.whose), None):
            return tr("{result} for {faction}", result=change, faction=faction.name)
        return change

    def sets_off(self, scenario: Keys[Any]) -> Iterable[Link]:
        least, most = bounds(self.by, scenario.bounds_of)
        counter = scenario.counter(self.counter)
        return [
            trigger_link(self.counter, each.way, each.mark)
            for each in (counter.triggers if counter else ())
            if (most > 0 if each.way > 0 else least < 0)
        ]


class Steal(TurnEffect):
    type: Literal["steal"] = "steal"
    counter: kit.Slug
    by: Amount

    @property
    def reads(self) -> list[str]:
        return [self.counter, *sources(self.by)]

    def apply(self, table: kit.Table, cause: Cause) -> None:
        thief, target = counter_of(table, self.counter, _actor(cause)), _target(cause)
        victim = target and counter_of(table, self.counter, target)
        if thief and victim and thief != victim:
            wanted = max(0, _amount(table, cause, self.by))
            theft = Theft(thief, wanted, words_for(cause, thief), words_for(cause, victim))
            Changes.of(table, cause).steal(victim, theft)

    def words(self, keys: Keys[Any]) -> str:
        if isinstance(self.by, int):
            # Translators: What an action does: it steals from its target.
            return tr("take {goods}", goods=so_many(keys, self.counter, self.by))
        much, name = amount_in_words(keys, self.by), keys.name_of(self.counter)
        return tr("take {counter}: {amount}", counter=name, amount=much)


class Tick(TurnEffect):
    """Every game's, but by any amount, and added up with the rest of a turn."""

    type: Literal["tick"] = "tick"
    clock: kit.Slug
    by: Amount = 1

    @property
    def reads(self) -> list[str]:
        return [self.clock, *sources(self.by)]

    @property
    def needs_a_target(self) -> bool:
        return False

    def apply(self, table: kit.Table, cause: Cause) -> None:
        words = "" if isinstance(cause, OwnCause) and cause.unknown else cause.words
        Changes.of(table, cause).tick(self.clock, _amount(table, cause, self.by), words)

    def words(self, keys: Keys[Any]) -> str:
        return change_in_words(keys, self.clock, self.by)

    def sets_off(self, scenario: Keys[Any]) -> Iterable[Link]:
        return [Link("clock", self.clock)] if bounds(self.by, scenario.bounds_of)[1] > 0 else []

    def scaled(self, scale: float) -> Self:
        return self.but(by=scaled(self.by, scale)) if isinstance(self.by, int) else self


class Control(TurnEffect):
    type: Literal["control"] = "control"

    def apply(self, table: kit.Table, cause: Cause) -> None:
        if isinstance(cause, OwnCause) and cause.site and cause.faction:
            Changes.of(table, cause).claim(cause.site, cause.faction)

    def words(self, keys: Keys[Any]) -> str:
        return tr("take the site")


class Finding(kit.Notice):
    """What a look at a target, which it is `about`, showed at the time."""

    kind = "finding"

    at: int
    round: int
    about: str
    facts: tuple[str, ...]


class Inspect(TurnEffect):
    type: Literal["inspect"] = "inspect"
    counter: kit.Slug | None = None
    items: kit.Flag = False
    groups: kit.Flag = False

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not (self.counter or self.items or self.groups):
            raise ValueError(
                reworded(
                    tr("shows nothing. Name a counter, or set items or groups to true."),
                    tr("This shows nothing. Choose a counter, or tick items or groups."),
                )
            )
        return self

    def apply(self, table: kit.Table, cause: Cause) -> None:
        if not (isinstance(cause, OwnCause) and cause.target and cause.faction):
            return
        seat = table.find(kit.Seat, cause.target.seat)
        faction = table.get(kit.Faction, cause.target.faction or "")
        alone = cause.seat if cause.private else None
        finding = table.new(
            Finding,
            kit.for_seat(alone) if alone else kit.for_factions(cause.faction),
            at=table.happened_at,
            round=kit.present_round(table),
            about=cast.known_as(seat) if seat else faction.name,
            facts=tuple(self._facts(table, cause.target)),
        )
        facts = "; ".join(finding.facts)
        table.say(
            kit.GMS, tr("Found out about {target}: {facts}.", target=finding.about, facts=facts)
        )

    def _facts(self, table: kit.Table, target: Party) -> Iterator[str]:
        for each in counters_in(table, self.counter, target) if self.counter else ():
            goods = so_many(Keys.of(table), each.counter, each.value)
            yield tr("{holder} has {goods}", holder=each.name, goods=goods)
        players = players_in(table, target)
        for asked, index, fact, none in (
            (self.items, items_by_seat, marked("{player} holds {names}"), tr("No items")),
            (self.groups, groups_by_seat, marked("{player} is in {names}"), tr("In no group")),
        ):
            held = [(seat, index(table).get(seat.id)) for seat in players] if asked else []
            facts = [
                translated(fact, player=cast.known_as(s), names=listed(some.values()))
                for s, some in held
                if some
            ]
            yield from sorted(facts, key=alphabetical) or [none] * asked

    def words(self, keys: Keys[Any]) -> str:
        things = [keys.name_of(self.counter)] if self.counter else []
        things += [tr("items")] * self.items + [tr("groups")] * self.groups
        # Translators: What an action does, as in "learn their Gold, items and groups".
        return tr("learn their {things}", things=listed(things))


Result = Annotated[kit.Effect, AnyEffect(*kit.STANDARD, Adjust, Steal, Tick, Control, Inspect)]


def for_players(table: kit.Table, effects: Iterable[kit.Effect]) -> tuple[str, ...]:
    """In words. What would be a surprise or a secret is left out, and not hinted at."""
    known = (e for e in effects if isinstance(e, TurnEffect) and e.is_known_to_players(table))
    return tuple(capitalised(each.words(Keys.of(table))) for each in known)
