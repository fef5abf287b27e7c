"""Effects on the threats, the community and its sites."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, cast

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, Link, Wording, site_name
from roundkeeper.kit.words import translated
from roundkeeper.kit.world import Passage, reveal_passage, reveal_site

from ..actions import Action
from ..harm import Scar, heal, scar
from ..i18n import marked, tr
from ..scenario import Scenario
from ..sites import Site, collapse, destroy, holds, set_position
from ..stocks import gain
from ..terms import Resources, safer, worse
from . import Reward, WarrensEffect

_SITE_WORDS = {
    "lost_opportunity": marked("Lost Opportunity at {site}"),
    "destroy_site": marked("{site} is destroyed"),
    "worsen_site": marked("{site} grows more dangerous"),
    "secure_site": marked("{site} grows safer"),
}


class Tick(kit.Tick, WarrensEffect):
    """The ticks of one cause are netted, so that a clock does not cross a trigger and come back."""

    def apply(self, table: kit.Table, cause: Cause) -> None:
        clock = table.known(kit.Clock, self.clock or "").id
        net = cause.deferred.setdefault(f"tick {clock}", _NetTick(table, clock, cause.words))
        cast(_NetTick, net).by += self.by

    def costs(self, table: kit.Table, action: Action, reward: Reward) -> bool:
        clock = table.find(kit.Clock, self.clock)
        return bool(clock and clock.id != action.spared and (clock.hidden or not clock.is_full))

    def in_general(self) -> str:
        return tr("tick {amount}", amount=self.by)


@dataclass
class _NetTick:
    table: kit.Table
    clock: str
    reason: str
    by: int = 0

    def __call__(self) -> None:
        kit.tick(self.table, self.clock, self.by, self.reason)


class TakeScar(kit.Effect):
    type: Literal["scar"] = "scar"
    text: kit.Remark = ""

    def apply(self, table: kit.Table, cause: Cause) -> None:
        scar(table, self.text, cause.words)

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("a Scar")


class HealScar(kit.Effect):
    type: Literal["heal_scar"] = "heal_scar"

    def apply(self, table: kit.Table, cause: Cause) -> None:
        if scars := table.open(Scar):
            heal(table, min(scars, key=lambda each: each.at))

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("a Scar heals")


class OnSite(WarrensEffect):
    type: Literal["lost_opportunity", "destroy_site", "worsen_site", "secure_site"]
    site: kit.Id | None = None

    def apply(self, table: kit.Table, cause: Cause) -> None:
        if self.site is None:
            raise kit.Refusal(
                "conflict",
                tr("This action has no site. Choose the site that is meant."),
                field="site",
            )
        site = table.known(Site, self.site)
        action = cause.source if isinstance(cause.source, Action) else None
        if self.type == "secure_site":
            set_position(table, site, safer(site.position), cause.words)
        elif action and holds(table, site):
            return
        elif self.type == "lost_opportunity":
            collapse(table, site, action.activity if action else "scavenge")
        elif self.type == "destroy_site":
            destroy(table, site, cause.words)
        else:
            set_position(table, site, worse(site.position), cause.words)

    def describe(self, table: kit.Table, wording: Wording) -> str:
        site = (
            table.find(Site, self.site) if wording.rolled and self.type != "secure_site" else None
        )
        if site and not site.hidden and site.can_take_more:
            return tr("{site} is shaken", site=site.name)
        return translated(_SITE_WORDS[self.type], site=site_name(table, self.site, wording))

    def costs(self, table: kit.Table, action: Action, reward: Reward) -> bool:
        site = table.find(Site, self.site)
        if site is None or site.hidden:
            return site is not None
        already = {
            "lost_opportunity": action.activity in site.closed,
            "worsen_site": site.position == "desperate",
        }
        return not site.destroyed and not already.get(self.type)

    def in_general(self) -> str:
        return {
            "lost_opportunity": tr("Lost Opportunity"),
            "destroy_site": tr("the site is destroyed"),
            "worsen_site": tr("the site grows more dangerous"),
            "secure_site": tr("the site grows safer"),
        }[self.type]


class Find(kit.Effect):
    type: Literal["find"] = "find"

    def apply(self, table: kit.Table, cause: Cause) -> None:
        for setup in Scenario.of(table).sites:
            site = table.get(Site, setup.id)
            if setup.findable and site.hidden and not site.destroyed:
                reveal_site(table, site, cause.words)
                return
        for way in Scenario.of(table).passages:
            passage = table.get(Passage, way.known_as)
            ends = (table.get(Site, end) for end in passage.between)
            if way.findable and passage.hidden and not any(e.hidden or e.destroyed for e in ends):
                reveal_passage(table, passage, cause.words)
                return
        goods = Resources(supplies=1)
        for crew in kit.crews_of(table, cause.faction):
            gain(table, crew.id, goods, tr("gained {goods} from a forgotten cache.", goods=goods))

    def describe(self, table: kit.Table, wording: Wording) -> str:
        return tr("a find")

    def sets_off(self, scenario: Scenario) -> Iterable[Link]:
        return [Link("passage", each.known_as) for each in scenario.passages if each.findable]
