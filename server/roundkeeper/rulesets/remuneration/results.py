"""What a scene, a prop, a puzzle or a vote can do to characters. fallout.py makes it happen."""

from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.engine.results import CommonResult
from roundkeeper.engine.values import Difference, Flag, Id, Input, Name, Remark


class _OnCrew(Input):
    faction: Id | None = None
    """Left out: the crew that brought it about, or every crew if none did."""


class Shift(_OnCrew):
    type: Literal["calm", "debt"]
    by: Difference = -1


class Fright(_OnCrew):
    type: Literal["panic"] = "panic"
    text: Remark = ""


class Salvage(Input):
    type: Literal["thing"] = "thing"
    name: Name
    text: Remark = ""


class Shutters(Input):
    type: Literal["commissary"] = "commissary"
    open: Flag = True


OwnResult = Shift | Fright | Salvage | Shutters
AnyResult = OwnResult | CommonResult
Result = Annotated[AnyResult, Field(discriminator="type")]
