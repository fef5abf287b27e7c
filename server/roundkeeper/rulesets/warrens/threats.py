"""The threat clocks' triggers and drift, and the crisis that waits when one fills."""

from typing import Literal

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, apply_effects
from roundkeeper.kit.world import reaches

from .harm import COMMUNITY, Community, Scar, scar, set_scar_limit
from .i18n import marked, tr
from .scenario import Scenario, rules_of
from .sites import Site, destroy

SCARS = "scars"


class Trigger(kit.Record):
    """What happens when a clock reaches `at`, in words for the GMs."""

    kind = "trigger"

    clock: str
    at: int
    words: tuple[str, ...]
    repeat: bool
    fired: kit.Tally = 0

    @computed_field
    @property
    def is_armed(self) -> bool:
        return self.repeat or not self.fired


class Drift(kit.Record):
    """A clock's next tick by itself, every `length` ms. Its id is the clock's."""

    kind = "drift"
    reversible = False

    length: int
    ends_at: int

    @property
    def deadline(self) -> int:
        return self.ends_at


class Crisis(kit.Request):
    """A full clock (by its id) or the Scar limit (`scars`), waiting for a GM to choose."""

    kind = "crisis"
    no_such = marked("There is no such crisis.")
    reversible = False

    name: str
    suggested: Literal["crisis", "ending"]


def trigger_id(clock: str, index: int) -> str:
    return f"{clock}:{index}"


def fire_triggers(table: kit.Table, clock_id: str, was: int) -> None:
    clock = table.get(kit.Clock, clock_id)
    setups = next((each.triggers for each in Scenario.of(table).clocks if each.id == clock_id), ())
    for index, setup in sorted(enumerate(setups), key=lambda each: each[1].at):
        trigger = table.get(Trigger, trigger_id(clock_id, index))
        # Once an entry at most, or two triggers that tick each other's clocks would never stop.
        spent = trigger.ref in table.drafts or not trigger.is_armed
        rise = (was, clock.filled)
        if not spent and reaches(table, clock_id, trigger.at, rise, ever=trigger.fired > 0):
            table.change(trigger, fired=trigger.fired + 1)
            apply_effects(table, setup.results, Cause(_cause(clock)))


def _cause(clock: kit.Clock) -> str:
    if clock.hidden:
        return tr("something unseen")
    # The English has an article of its own.
    return tr("the advance of the {threat}", threat=clock.name.removeprefix("The "))


def refresh_drifts(table: kit.Table) -> None:
    """Clocks drift until the last round is over, and again if that is undone."""
    phase, drifts = kit.present_phase(table), []
    for clock in () if phase and phase.phase == kit.FINALE else Scenario.of(table).clocks:
        if clock.drift_every_minutes:
            length = kit.milliseconds(minutes=clock.drift_every_minutes)
            fresh = Drift(id=clock.id, audience=kit.GMS, length=length, ends_at=table.now + length)
            drifts.append(table.find(Drift, clock.id) or fresh)
    table.keep_only(Drift, drifts)


def drift_comes_due(table: kit.Table, drift: Drift) -> None:
    table.change(drift, ends_at=drift.ends_at + drift.length)
    kit.tick(table, drift.id, 1, tr("time passes"))


def drift_for_the_round(table: kit.Table) -> None:
    for clock in Scenario.of(table).clocks:
        if clock.drift_per_round:
            kit.tick(table, clock.id, clock.drift_per_round, tr("another round passes"))


def refresh_crises(table: kit.Table) -> None:
    phase, steps = kit.present_phase(table), table.get(kit.Schedule, kit.SCHEDULE).steps
    last_season = phase is not None and phase.season == steps[-1].season
    suggested: Literal["crisis", "ending"] = "ending" if last_season else "crisis"
    crises = [
        Crisis(
            id=clock.id,
            audience=clock.audience,
            name=tr("{clock} is full", clock=clock.name),
            suggested=suggested,
        )
        for clock in table.open(kit.Clock)
        if clock.is_full
    ]
    if len(table.open(Scar)) >= table.get(Community, COMMUNITY).scar_limit:
        name = tr("The community can bear no more Scars")
        crises.append(Crisis(id=SCARS, audience=kit.EVERYONE, name=name, suggested=suggested))
    table.keep_only(Crisis, crises)


class WeatherCrisis(kit.Command):
    """Plays on after a crisis, at the cost of a `site` (by default, one under that threat).

    A full clock also brings a Scar with this `text`, and goes back to half. The Scar limit rises.
    """

    type = "crisis.weather"

    crisis: kit.Id
    site: kit.Id | None = None
    text: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        crisis = table.named(Crisis, self.crisis)
        clock = table.find(kit.Clock, crisis.id)
        cause = _cause(clock) if clock else tr("too many Scars")
        table.say(
            crisis.audience,
            tr("Crisis. {crisis}, and the community pays to go on.", crisis=crisis.name),
        )
        if site := table.named(Site, self.site) if self.site else _most_exposed(table, crisis):
            site.require_standing()
            destroy(table, site, cause)
        if clock:
            scar(table, self.text or tr("The line broke, and was held again at a price."), cause)
            kit.tick(table, clock.id, clock.segments // 2 - clock.filled, tr("the crisis passes"))
        else:
            set_scar_limit(table, len(table.open(Scar)) + rules_of(table).scar_reprieve)


def _most_exposed(table: kit.Table, crisis: Crisis) -> Site | None:
    return min(
        (site for site in table.open(Site) if not site.hidden and not site.destroyed),
        key=lambda site: (site.threat != crisis.id, site.position == "controlled", site.order),
        default=None,
    )
