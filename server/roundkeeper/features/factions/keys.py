"""Who plays, and how a scenario is scaled to their number."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, ids_of, numbered, repeated_ids
from roundkeeper.common.rewording import reworded
from roundkeeper.common.values import Amount, Minutes, Name
from roundkeeper.i18n import tr
from roundkeeper.kernel.effects import KnownIds
from roundkeeper.kernel.scenario import ScenarioKeys

from .crews import SMALLEST_CREW, Crew, crews_in, crews_wanted
from .setups import FactionSetup, PartSetup

MOST_GMS = 50


class FactionKeys(ScenarioKeys):
    gms: Annotated[int, Field(strict=True, ge=1, le=MOST_GMS)] = 1
    gm_names: Annotated[tuple[Name, ...], Field(max_length=MOST_GMS)] = ()
    crew_size: Annotated[int, Field(strict=True, ge=SMALLEST_CREW, le=limits.SEATS)] = 6
    balanced_for: Amount | None = None
    quiet_minutes: Minutes = 12
    factions: Annotated[tuple[FactionSetup, ...], Field(min_length=1, max_length=limits.FACTIONS)]

    @property
    def players(self) -> int:
        return sum(faction.players for faction in self.factions)

    @property
    def crew_count(self) -> int:
        return sum(crews_wanted(faction, self.crew_size) for faction in self.factions)

    @property
    def actions_a_round(self) -> int:
        return self.crew_count

    @property
    def scale(self) -> float:
        """How many times busier a round is than the one that the numbers were written for."""
        return max(1, self.actions_a_round / self.balanced_for) if self.balanced_for else 1

    def crews(self) -> list[Crew[FactionSetup]]:
        return [crew for faction in self.factions for crew in crews_in(faction, self.crew_size)]

    def parts(self) -> Iterator[tuple[str, PartSetup]]:
        """Every part that is written, by its key."""
        for key, faction in numbered("factions", self.factions):
            yield from numbered(f"{key}.parts", faction.parts)
            yield from numbered(f"{key}.extra_parts", faction.extra_parts)
            if faction.newcomer:
                yield f"{key}.newcomer", faction.newcomer

    def as_played(self) -> Self:
        """With its numbers scaled, once and for all."""
        scale = self.scale
        return self if scale == 1 else self.scaled(scale).but(balanced_for=None)

    def known_ids(self) -> KnownIds:
        parts = dict.fromkeys(part.name for _, part in self.parts() if part.is_a_character)
        return {**super().known_ids(), "faction": ids_of(self.factions), "part": parts}

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from repeated_ids("factions", self.factions)
        for key, faction in numbered("factions", self.factions):
            count = crews_wanted(faction, self.crew_size)
            for place, part in numbered(f"{key}.parts", faction.parts):
                if (part.crew or 0) > count:
                    yield (
                        f"{place}.crew",
                        tr("is past the faction's last crew, {last}. Lower it.", last=count),
                    )
        if sum(len(faction.emblem) for faction in self.factions) > limits.ALL_EMBLEM_CHARACTERS:
            yield (
                "factions",
                tr("The emblems have too much detail for a phone. Simplify some."),
            )
        if (seats := self.players + self.gms + 1) > limits.SEATS:
            yield (
                "factions",
                tr(
                    "makes {seats} seats in all. Keep it to {most}.", seats=seats, most=limits.SEATS
                ),
            )
        elif (crews := self.crew_count) > limits.FACTIONS:
            yield (
                "crew_size",
                tr(
                    "makes {crews} crews. Raise it: {most} is the most.",
                    crews=crews,
                    most=limits.FACTIONS,
                ),
            )
        else:
            taken = ids_of(self.factions)
            for crew in self.crews():
                if crew.banner and crew.id in taken:
                    yield (
                        "factions",
                        reworded(
                            tr("use “{id}”, the id of one of the crews. Change it.", id=crew.id),
                            tr("One of these is named like another's crew. Rename it."),
                        ),
                    )
