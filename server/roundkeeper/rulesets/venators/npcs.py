"""The people whom the GMs play."""

from roundkeeper import kit
from roundkeeper.kit.words import translated

from .creation import Skills
from .i18n import marked, tr, trn
from .profiles import Profile, Rating, rated
from .scenario import MOST_NPCS, NpcSetup


class Npc(kit.Record):
    """A profile for the GMs, with only the stats that it needs."""

    kind = "npc"
    no_such = marked("There is no such NPC.")

    order: int
    name: str
    notes: str
    profile: Profile
    ratings: tuple[Rating, ...]
    skills: tuple[str, ...]


def put_npc(table: kit.Table, npc_id: str, written: "NpcSetup | WriteNpc") -> Npc:
    old = table.find(Npc, npc_id)
    order, ratings = old.order if old else kit.next_number(table, "npcs"), rated(written.profile)
    npc = Npc.copied_from(written, id=npc_id, audience=kit.GMS, order=order, ratings=ratings)
    return table.put(npc)


class WriteNpc(kit.Command):
    """Adds an NPC, or rewrites the `npc` that is named."""

    type = "npc.write"

    npc: kit.Id | None = None
    name: kit.Name
    notes: kit.Remark = ""
    profile: Profile = Profile()
    skills: Skills = ()

    def apply(self, table: kit.Table) -> kit.Record:
        if self.npc is None and len(table.open(Npc)) >= MOST_NPCS:
            raise kit.Refusal(
                "limit",
                trn(
                    "A game holds {count} NPC. Remove one first.",
                    "A game holds {count} NPCs. Remove one first.",
                    MOST_NPCS,
                ),
            )
        npc_id = table.named(Npc, self.npc).id if self.npc else table.chance.token()
        told = marked("A changed NPC: {npc}.") if self.npc else marked("A new NPC: {npc}.")
        table.say(kit.GMS, translated(told, npc=self.name))
        return put_npc(table, npc_id, self)


class RemoveNpc(kit.Command):
    """Removes an NPC's profile. A test or a fight that they are in goes on."""

    type = "npc.remove"

    npc: kit.Id

    def apply(self, table: kit.Table) -> None:
        npc = table.named(Npc, self.npc)
        table.remove(npc)
        table.say(kit.GMS, tr("No longer an NPC: {npc}.", npc=npc.name))
