"""What can come of a roll, a trigger, a project or a dilemma. fallout.py makes them happen."""

from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.engine.results import MOST_RESULTS, CommonResult
from roundkeeper.engine.values import Amount, Difference, Flag, Id, Input, Minutes, Remark
from roundkeeper.rulesets.warrens.terms import Resource


class _OnFaction(Input):
    faction: Id | None = None
    """Left out: the faction that acted, or every faction if none did."""


class Gain(_OnFaction):
    type: Literal["gain"] = "gain"
    resource: Resource | None = None
    amount: Amount = 1


class Lose(_OnFaction):
    type: Literal["lose"] = "lose"
    resource: Resource | None = None
    amount: Amount = 1


class Income(_OnFaction):
    type: Literal["income"] = "income"
    resource: Resource | None = None
    by: Difference = 1


class Contempt(_OnFaction):
    type: Literal["contempt"] = "contempt"
    by: Difference = 1


class Hurt(_OnFaction):
    type: Literal["injury", "setback"]
    text: Remark = ""


class TakeScar(Input):
    type: Literal["scar"] = "scar"
    text: Remark = ""


class HealScar(Input):
    type: Literal["heal_scar"] = "heal_scar"


class OnSite(Input):
    type: Literal["lost_opportunity", "destroy_site", "worsen_site", "secure_site"]
    site: Id | None = None


class Find(Input):
    type: Literal["find"] = "find"


class ReducedEffect(Input):
    type: Literal["reduced_effect"] = "reduced_effect"


class Build(Input):
    type: Literal["build"] = "build"
    flimsy: Flag = False


class Hurry(Input):
    type: Literal["hurry"] = "hurry"
    minutes: Minutes


class FinishProject(Input):
    type: Literal["finish_project"] = "finish_project"


class DestroyFoe(Input):
    type: Literal["destroy_foe"] = "destroy_foe"


class Prepared(Input):
    """A flashback's gift to the action that it interrupted."""

    type: Literal["better_position", "better_effect"]


OnFaction = Gain | Lose | Income | Contempt | Hurt
OnAction = ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared
AnyResult = OnFaction | TakeScar | HealScar | OnSite | Find | OnAction | CommonResult
Result = Annotated[AnyResult, Field(discriminator="type")]
Results = Annotated[tuple[Result, ...], Field(max_length=MOST_RESULTS)]


def left_open(result: AnyResult) -> str | None:
    """The field that only an action can fill in, if the result leaves one out."""
    fields = ("resource", "clock", "site")
    return next((name for name in fields if getattr(result, name, "") is None), None)
