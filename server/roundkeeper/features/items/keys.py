"""A scenario’s items."""

from collections.abc import Iterator
from typing import Annotated, Generic

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, numbered, unknown
from roundkeeper.common.values import Flag, Name, Remark, Slug
from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.i18n import tr
from roundkeeper.kernel.effects import MOST_EFFECTS, E
from roundkeeper.kernel.scenario import Setup


class ItemSetup(Setup, Generic[E]):
    named_by = "item"

    id: Slug
    name: Name
    text: Remark = ""
    unique: Flag = True
    uses: Annotated[int, Field(strict=True, ge=1, le=100)] | None = None
    results: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()

    @property
    def uses_at_first(self) -> int | None:
        """None if it cannot be used at all."""
        return self.uses or (1 if self.results else None)


class ItemKeys(FactionKeys, Generic[E]):
    items: Annotated[tuple[ItemSetup[E], ...], Field(max_length=limits.ITEMS)] = ()

    @property
    def item_setups(self) -> list[ItemSetup]:
        return self.listed("items", ItemSetup)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        items = {item.id: item for item in self.item_setups}
        holders: dict[str, str] = {}
        for key, part in self.parts():
            for place, name in numbered(f"{key}.items", part.items):
                yield from unknown(place, name, "item", items)
                if name in holders and name in items and items[name].unique:
                    yield (
                        place,
                        tr(
                            "is unique, and {part} has it already. Take it from one.",
                            part=holders[name],
                        ),
                    )
                holders.setdefault(name, part.name)
            for place, used in numbered(f"{key}.used", part.used):
                if used.item not in part.items:
                    yield f"{place}.item", tr("is not one of this part's items. Take it out.")
