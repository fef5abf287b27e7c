"""What a faction can choose among, for the forms on its phones."""

from roundkeeper import kit

from .actions import has_acted_in_private
from .projects import Project, blueprints_of, has_built


class Choices(kit.Record):
    """It comes only in a preview.

    The faction knows these `blueprints`, has `built` some that cannot be built again, and can aim
    at these `projects`. `in_private` is true while the player has this round's private action.
    """

    kind = "choices"

    blueprints: tuple[str, ...]
    built: tuple[str, ...]
    projects: tuple[str, ...]
    in_private: bool


class AskForChoices(kit.Command):
    """For previews alone. Gives a faction's `choices`. A GM adds `faction`."""

    type = "faction.choices"
    senders = kit.PLAYER_OR_GM
    only_asks = True

    faction: kit.Id | None = None

    def apply(self, table: kit.Table) -> None:
        faction = kit.acting_faction(table, kit.Faction, self.faction)
        known = blueprints_of(table, faction)
        table.new(
            Choices,
            kit.for_factions(faction.id),
            blueprints=[each.id for each in known],
            built=[each.id for each in known if has_built(table, faction, each)],
            projects=[each.id for each in table.open(Project) if each.is_open_to(faction)],
            in_private=not (table.actor.is_gm or has_acted_in_private(table)),
        )
