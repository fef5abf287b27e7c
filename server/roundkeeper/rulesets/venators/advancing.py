"""How a hunter changes in play: advances, skills and gear."""

from roundkeeper import kit

from .creation import MOST_ADVANCES, MOST_GEAR, Advance, Gear, no_more_skills, over_budget, same
from .edge import pay_xp
from .hunters import OnSheet, acting_hunter, has_seen_play, rewrite, tell
from .i18n import marked, tr, trn
from .scenario import rules_of

DEARER_BY = 2


class BuyAdvance(OnSheet):
    """Buys an advance for the `xp` that the table's rulebook asks.

    A stat that was advanced at creation costs 2 more, unless a GM chooses to `waive` that.
    """

    type = "hunter.advance"

    what: kit.Name
    xp: kit.Count
    waive: kit.Flag = False

    def apply(self, table: kit.Table) -> None:
        hunter, advance = acting_hunter(table, self.seat), Advance(what=self.what)
        if not table.actor.is_gm and (self.waive or not self.xp):
            raise kit.Refusal("forbidden", tr("Only a GM can waive an advance’s cost."))
        if len(hunter.later) >= MOST_ADVANCES:
            raise kit.Refusal(
                "limit",
                trn(
                    "A sheet holds {count} advance.",
                    "A sheet holds {count} advances.",
                    MOST_ADVANCES,
                ),
            )
        if gap := next(hunter.sheet.gaps([*hunter.later, advance]), None):
            raise kit.Refusal("conflict", gap)
        extra = DEARER_BY if advance.stat in hunter.dearer and not self.waive else 0
        cost = self.xp + extra
        pay_xp(table, hunter, cost)
        better = rewrite(table, hunter, advance.but(cost=cost))
        told = (
            marked(
                "{hunter} advances {advance} for {xp} XP,"
                " {extra} of them for its advance at creation."
            )
            if extra
            else marked("{hunter} advances {advance} for {xp} XP.")
        )
        tell(table, hunter, told, advance=advance.name, xp=cost, extra=extra)
        if better.slots > hunter.slots:
            tell(table, hunter, marked("{hunter} has room for another skill."))


class LearnSkill(OnSheet):
    """Fills an open skill slot."""

    type = "skill.learn"

    name: kit.Name

    def apply(self, table: kit.Table) -> None:
        hunter = acting_hunter(table, self.seat)
        if any(same(self.name, each) for each in hunter.skills):
            raise kit.Refusal(
                "conflict", tr("{hunter} has that skill already.", hunter=hunter.name)
            )
        if not hunter.free_slots:
            raise kit.Refusal("conflict", no_more_skills(hunter.ratings))
        rewrite(table, hunter, skills=(*hunter.skills, self.name))
        tell(table, hunter, marked("{hunter} learns {skill}."), skill=self.name)


class AddGear(OnSheet):
    """Writes down something found or bought. Until play begins, a player keeps to the budget."""

    type = "gear.add"

    gear: Gear

    def apply(self, table: kit.Table) -> None:
        hunter = acting_hunter(table, self.seat)
        if len(hunter.sheet.gear) >= MOST_GEAR:
            raise kit.Refusal(
                "limit",
                trn(
                    "A sheet holds {count} item. Drop one first.",
                    "A sheet holds {count} items. Drop one first.",
                    MOST_GEAR,
                ),
            )
        creds, budget = hunter.creds + self.gear.creds, rules_of(table).creds
        if (
            self.gear.creds
            and creds > budget
            and not (table.actor.is_gm or has_seen_play(table, hunter))
        ):
            raise kit.Refusal("conflict", over_budget(creds, budget))
        rewrite(table, hunter, gear=(*hunter.sheet.gear, self.gear))
        tell(table, hunter, marked("{hunter} gains {item}."), item=self.gear.name)


class RemoveGear(OnSheet):
    """Strikes out an item with this `name`: the first, or the one at a `place`, counting from 0."""

    type = "gear.remove"

    name: kit.Name
    place: kit.Count | None = None

    def apply(self, table: kit.Table) -> None:
        hunter = acting_hunter(table, self.seat)
        gear = list(hunter.sheet.gear)
        named = (place for place, each in enumerate(gear) if each.name == self.name)
        meant = next((place for place in named if self.place in (None, place)), None)
        if meant is None:
            raise kit.Refusal("not_found", tr("{hunter} has no such item.", hunter=hunter.name))
        lost = gear.pop(meant)
        rewrite(table, hunter, gear=gear)
        tell(table, hunter, marked("{hunter} parts with {item}."), item=lost.name)
