"""What a scene, a prop, a puzzle or a vote can do to crews. fallout.py makes it happen."""

from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.engine.results import CommonResult
from roundkeeper.engine.values import Difference, Id, Input, Name, Remark
from roundkeeper.rulesets.underworld.terms import Boost, EntanglementType


class _OnCrew(Input):
    faction: Id | None = None
    """Left out: the crew that brought it about, or every crew if none did."""


class Windfall(_OnCrew):
    type: Literal["coin", "rep"]
    by: Difference = 1


class JobOffer(_OnCrew):
    type: Literal["job"] = "job"
    job: Id


class Loot(_OnCrew):
    type: Literal["gear"] = "gear"
    name: Name
    boosts: Boost | None = None


class Entangle(_OnCrew):
    type: Literal["entanglement"] = "entanglement"
    trouble: EntanglementType
    text: Remark = ""


OnCrew = Windfall | JobOffer | Loot | Entangle
AnyResult = OnCrew | CommonResult
Result = Annotated[AnyResult, Field(discriminator="type")]
