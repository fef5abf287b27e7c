"""Council, action, reckoning; then income, drift and any change of season."""

from roundkeeper import kit

from . import dilemmas, harm, sites, threats, trade
from .actions import Action
from .contempt import Faction
from .i18n import tr, trn
from .scenario import rules_of
from .stocks import Allowance, Stock, gain, tell
from .terms import COUNCIL, RECKONING, RESOURCES


class RoundStart(kit.Record):
    """The public numbers as this round opened, from which screens draw its summary."""

    kind = "round_start"

    at: int
    clocks: dict[str, int]
    contempt: dict[str, int]


def phase_waits_for(state: kit.State) -> str | None:
    # A private action holds nobody up, since that would show that there is one.
    phase, still_open = kit.present_phase(state), sum(not a.private for a in state.open(Action))
    if phase and phase.phase == RECKONING and still_open:
        return trn(
            "{count} action is still open. Settle or lapse it to end the round.",
            "{count} actions are still open. Settle or lapse them to end the round.",
            still_open,
        )
    return None


def phase_ending(table: kit.Table, phase: kit.Phase) -> None:
    if phase.phase != RECKONING:
        return
    dilemmas.drop_undecided(table)
    trade.lapse_offers(table)
    rules = rules_of(table)
    for faction in table.open(Faction):
        _pay_income(table, faction)
        slots = rules.model_dump(include=set(Allowance.refilled))
        table.put(table.get(Allowance, faction.id).refill(**slots))
    threats.drift_for_the_round(table)


def phase_opened(table: kit.Table, phase: kit.Phase) -> None:
    if phase.phase != COUNCIL:
        return
    steps = table.get(kit.Schedule, kit.SCHEDULE).steps
    if phase.step and steps[phase.step - 1].season != phase.season:
        _open_season(table)
    dilemmas.open_council(table, phase.round)
    table.new(
        RoundStart,
        kit.EVERYONE,
        id="round_start",
        at=table.happened_at,
        clocks={clock.id: clock.filled for clock in table.open(kit.Clock) if not clock.hidden},
        contempt={faction.id: faction.contempt for faction in table.open(Faction)},
    )


def _pay_income(table: kit.Table, faction: Faction) -> None:
    full = income = table.get(Stock, faction.id).income
    cut = faction.contempt // rules_of(table).contempt_per_income
    while cut and income:
        # Each 1 comes off whatever is largest then, and at least a third falls on the first.
        largest = max(RESOURCES, key=income.__getitem__)
        share = min(income[largest], max(1, cut // len(RESOURCES)))
        income, cut = income.plus(largest, -share), cut - share
    gain(table, faction.id, income, tr("gained {goods} as income.", goods=income))
    if income != full:
        tell(
            table,
            faction.id,
            tr("Contempt cut the income of {full} to {rest}.", full=full, rest=income),
        )


def _open_season(table: kit.Table) -> None:
    sites.dig_out(table)
    for note in table.open(harm.Note):
        harm.recover(table, note)
