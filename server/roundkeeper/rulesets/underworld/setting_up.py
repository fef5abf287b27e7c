"""Lays an Underworld scenario on the table."""

from roundkeeper import kit
from roundkeeper.kit.actions import HOUSE

from . import primer
from .building import ReadyCrew
from .crews import Crew, Faction, new
from .jobs import Lead
from .lore import lore
from .proposals import HouseRules
from .purse import Purse, Renown
from .rivals import Rival
from .scenario import Scenario


def set_up(table: kit.Table) -> None:
    scenario = Scenario.of(table)
    rules = scenario.rules
    table.put(lore())
    table.put(HouseRules.copied_from(rules, id=HOUSE, audience=kit.EVERYONE))
    table.put(kit.Primer(id="primer", audience=kit.EVERYONE, topics=primer.topics(rules)))
    for faction in table.open(Faction):
        new(table, Crew, faction.id, id=faction.id)
        new(table, Purse, faction.id, id=faction.id, coin=rules.coin)
        new(table, Renown, faction.id, id=faction.id, audience=kit.EVERYONE, rep=rules.rep)
    for order, crew in enumerate(scenario.ready_crews):
        table.put(ReadyCrew.copied_from(crew, audience=kit.EVERYONE, order=order))
    for order, rival in enumerate(scenario.rivals):
        table.put(Rival(audience=kit.EVERYONE, order=order, **rival.model_dump()))
    for order, job in enumerate(scenario.jobs):
        fields: kit.Json = {"client": None, "coin": rules.job_coin, "rep": rules.job_rep}
        fields |= job.model_dump(exclude_none=True)
        if client := table.find(Rival, job.client):
            fields["client"] = client.name
        table.put(Lead.model_validate({"audience": kit.GMS, "order": order, **fields}))
