"""What a scene, a prop, a puzzle or a vote can do to crews."""

from typing import Literal

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, FactionEffect, Wording

from .crews import tell_news
from .entanglements import entangle, name_trouble
from .gear import add_gear, has_room_for_gear
from .i18n import marked, tr
from .jobs import Lead, offer_lead, why_not_offered
from .names import change_of, trouble_name
from .purse import earned, gain
from .terms import Boost, EntanglementType


class _OnCrew(FactionEffect):
    for_all = marked("{effect} for every crew")


class Windfall(_OnCrew):
    type: Literal["coin", "rep"]
    by: kit.Difference = 1

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        by = earned(table, faction, self.by) if self.type == "rep" else self.by
        gain(table, faction, self.type, by, cause.words)

    def words(self, table: kit.Table, wording: Wording) -> str:
        return change_of(self.by, self.type)


class JobOffer(_OnCrew):
    type: Literal["job"] = "job"
    job: kit.Id

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        lead = table.get(Lead, self.job)
        if why_not := why_not_offered(table, faction, lead.name, lead.id):
            table.say(kit.GMS, why_not)
        else:
            offer_lead(table, lead, faction)

    def words(self, table: kit.Table, wording: Wording) -> str:
        name = table.get(Lead, self.job).name
        return tr("the job “{job}”", job=name) if wording.secrets else tr("a job")


class Loot(_OnCrew):
    type: Literal["gear"] = "gear"
    name: kit.Name
    boosts: Boost | None = None

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        if has_room_for_gear(table, faction):
            gear = add_gear(
                table, faction, found=True, name=self.name, boosts=self.boosts, carrier=None
            )
            gains = marked("{crew} gain {gear} ({effect}).")
            tell_news(table, faction, gains, gear=gear.name, effect=gear.effect)
        else:
            tell_news(table, faction, marked("{crew} have no room for {gear}."), gear=self.name)

    def words(self, table: kit.Table, wording: Wording) -> str:
        return self.name


class Entangle(_OnCrew):
    type: Literal["entanglement"] = "entanglement"
    trouble: EntanglementType
    text: kit.Remark = ""

    def apply_to(self, table: kit.Table, faction: str, cause: Cause) -> None:
        name_trouble(table, entangle(table, faction), self.trouble, self.text)

    def words(self, table: kit.Table, wording: Wording) -> str:
        return trouble_name(self.trouble) if wording.secrets else tr("trouble")
