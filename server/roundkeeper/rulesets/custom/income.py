"""Income and upkeep, as a round ends."""

from roundkeeper import kit
from roundkeeper.kit.effects import apply_effects
from roundkeeper.rulesets.custom.i18n import tr

from .amounts import worked_out
from .changes import Changes, holders_cause
from .counters import counter_of, counters_in, own_audience, party_of, reader
from .keys import Keys, counter_setup
from .parties import Party
from .sites import Site


def pay_income(table: kit.Table) -> None:
    """All of it is looked up first, and a site's income can pay the same round's upkeep."""
    keys, changes, owing = Keys.of(table), Changes(table), []
    for site_setup in keys.sites:
        site = table.get(Site, site_setup.id)
        for name, amount in site_setup.income.items() if site.owner and not site.destroyed else ():
            if counter := counter_of(table, name, Party(site.owner)):
                changes.add(counter, amount, tr("A hidden place") if site.hidden else site.name)
                owing += [counter] * (amount < 0)
    for setup in keys.counters:
        for counter in counters_in(table, setup.id, Party()) if setup.income else ():
            amount = worked_out(setup.income or 0, reader(table, party_of(counter)))
            changes.add(counter, amount, tr("Income") if amount > 0 else tr("Upkeep"))
            owing += [counter] * (amount < 0)
    short = {each.id: each for each in owing if changes.total(each) < each.min}.values()
    changes(told_to_all=False)
    shortfalls = Changes(table)
    for counter in short:
        setup = counter_setup(table, counter.counter)
        if setup.shortfall:
            table.say(
                own_audience(setup, counter.holder),
                tr(
                    "{holder} cannot pay the upkeep in {counter}.",
                    holder=counter.name,
                    counter=setup.name,
                ),
            )
            cause = holders_cause(counter, tr("Short of {counter}", counter=setup.name))
            apply_effects(table, setup.shortfall, cause, within=shortfalls.as_cause())
    shortfalls()
