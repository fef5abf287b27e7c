"""A scenario’s groups."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, ids_of, numbered, unknown
from roundkeeper.common.values import Flag, Name, Remark, Slug
from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.i18n import tr
from roundkeeper.kernel.scenario import Setup


class GroupSetup(Setup):
    named_by = "group"

    id: Slug
    name: Name
    brief: Remark = ""
    secret: Flag = False
    members_known: Flag = True
    press: Flag = False


class GroupKeys(FactionKeys):
    groups: Annotated[tuple[GroupSetup, ...], Field(max_length=limits.GROUPS)] = ()

    @property
    def group_setups(self) -> list[GroupSetup]:
        return self.listed("groups", GroupSetup)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for key, group in numbered("groups", self.group_setups):
            if not (group.secret or group.members_known):
                yield (
                    f"{key}.members_known",
                    tr("can be off only for a secret group. Make it secret."),
                )
        known = ids_of(self.group_setups)
        for key, part in self.parts():
            for place, name in numbered(f"{key}.groups", part.groups):
                yield from unknown(place, name, "group", known)
