"""The shapes of the lists and tables, all of which a scenario can replace."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from roundkeeper import kit
from roundkeeper.kit.words import listed, translated

from .i18n import tr
from .terms import FULL_CALM, RANGE_NAMES, RANGES, Fate, Range, Sort, signed_credits

Calm = Annotated[int, Field(strict=True, ge=0, le=FULL_CALM)]
Ranges = Annotated[tuple[Range, ...], Field(max_length=len(RANGES))]


class Described(kit.Input):
    name: kit.Name
    text: kit.Remark = ""


class TraitSetup(Described):
    debt: kit.Count = 0


class Background(Described):
    """A Species or a History. `debt` is owed for it, and `billed_as` says what for."""

    debt: kit.Count = 0
    billed_as: kit.Remark = ""
    traits: Annotated[tuple[TraitSetup, ...], Field(min_length=1, max_length=6)]


class ToolSetup(Described):
    ranges: Ranges = ("adjacent",)


class Job(Background):
    tool: ToolSetup
    suit: Described
    thing: Described


class Goods(Described):
    sort: Sort = "thing"
    ranges: Ranges = ()

    @model_validator(mode="after")
    def _only_tools_reach(self) -> Self:
        if self.ranges and self.sort != "tool":
            raise ValueError(
                tr("has ranges, which only a Tool has. Take them off, or make it a Tool.")
            )
        return self

    @property
    def reach(self) -> str:
        names = [translated(RANGE_NAMES[each]) for each in RANGES if each in self.ranges]
        return listed(names) if names else ""


class Ware(Goods):
    """Sold by the commissary. An `amenity` is used on the spot, and is not carried."""

    debt: kit.Count
    amenity: kit.Flag = False


class Row(kit.Input):
    """`crew_calm` is lost by each of the others in the crew."""

    name: kit.Name
    text: kit.Text
    hindrance: kit.Name | None = None
    debt: kit.Difference = 0
    crew_calm: Calm = 0

    def effects(self) -> list[str]:
        words = [tr("Hindrance: {hindrance}", hindrance=self.hindrance)] if self.hindrance else []
        if self.debt:
            words.append(tr("Debt {change}", change=signed_credits(self.debt)))
        if self.crew_calm:
            words.append(tr("The rest of the crew lose {calm} Calm", calm=self.crew_calm))
        return words


class PanicRow(Row):
    loses_tool: kit.Flag = False
    last_moments: kit.Flag = False

    def effects(self) -> list[str]:
        own = {
            tr("The equipped Tool is lost"): self.loses_tool,
            tr("Last moments"): self.last_moments,
        }
        return [*(words for words in own if own[words]), *super().effects()]


class DeathRow(Row):
    fate: Fate = "dead"

    @property
    def has_effects(self) -> bool:
        """Besides its fate."""
        return bool(super().effects())

    def effects(self) -> list[str]:
        fates = {"active": tr("Alive"), "dying": tr("Last moments"), "dead": tr("Dead")}
        return [fates[self.fate], *super().effects()]
