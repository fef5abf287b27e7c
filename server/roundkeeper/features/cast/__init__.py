"""Players as individuals: the cast list, and what each is told in private."""

from collections.abc import Iterator
from typing import Generic

from roundkeeper.common.problems import Problem, numbered
from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.features.groups.keys import GroupKeys
from roundkeeper.features.items.keys import ItemKeys
from roundkeeper.features.messages import MessageKeys
from roundkeeper.features.phases.keys import PhaseKeys
from roundkeeper.features.phases.rounds import PHASE_OPENED
from roundkeeper.features.seats.belongings import known_as
from roundkeeper.features.seats.places import PART_GIVEN, Seat
from roundkeeper.i18n import tr, trc
from roundkeeper.kernel.effects import E
from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.episode import NEXT_EPISODE
from roundkeeper.reports.handouts import HANDOUTS, Handouts, Section, para, section
from roundkeeper.reports.past import Past

from .listing import CastList
from .reveals import PlannedReveal, Reveal, carry_reveals, plan_reveals, reveal_what_is_due


class CastKeys(ItemKeys[E], GroupKeys, PhaseKeys, FactionKeys, MessageKeys, Generic[E]):
    @property
    def has_a_cast(self) -> bool:
        """Secrets count too: pages that only their holders had would give those players away."""
        in_parts = any(part.public or part.reveals for _, part in self.parts())
        return in_parts or self.letters is True or bool(self.group_setups or self.item_setups)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for key, part in self.parts():
            for place, reveal in numbered(f"{key}.reveals", part.reveals):
                yield from self.round_problems(f"{place}.round", reveal.round)


def _set_up(table: Table) -> None:
    if (scenario := CastKeys.of(table)).has_a_cast:
        table.put(CastList(letters=scenario.letters is True))


def _on_paper(table: Table) -> Iterator[Section]:
    """Once for each part, however many players have it."""
    planned = sorted(table.open(PlannedReveal), key=lambda each: each.round)
    lines = (
        (tr("Round {round}, {name}", round=e.round, name=known_as(table.get(Seat, e.seat))), e.text)
        for e in planned
    )
    yield section(tr("Reveals to come"), (para(*line) for line in dict.fromkeys(lines)))


def _beats(past: Past) -> Iterator[Beat]:
    for step, reveal in past.became(Reveal):
        if step.round:
            seat = past.get(Seat, reveal.seat)
            yield Beat(
                step,
                trc("debrief topic", "Learnt"),
                known_as(seat),
                reveal.text,
                seat.faction,
                weight=1,
            )


CAST = Feature(
    __name__,
    hooks=[
        SET_UP(_set_up),
        PART_GIVEN(plan_reveals),
        PHASE_OPENED(reveal_what_is_due),
        HANDOUTS(Handouts(reference=_on_paper)),
        CHRONICLES(Chronicle(beats=_beats)),
        NEXT_EPISODE(carry_reveals),
    ],
)
