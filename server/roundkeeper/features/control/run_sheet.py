"""The GMs’ notes for each moment of the game."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, numbered, unknown
from roundkeeper.common.values import Input, Slug, Text
from roundkeeper.features.phases.keys import PhaseKeys
from roundkeeper.features.phases.rounds import phase_name, present_round
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table
from roundkeeper.reports.handouts import Para, Section, para, section


class RunNoteSetup(Input):
    round: Annotated[int, Field(strict=True, ge=0, le=limits.ROUNDS)]
    phase: Slug | None = None
    text: Text
    scene: Slug | None = None


class RunSheetKeys(PhaseKeys):
    run_sheet: tuple[RunNoteSetup, ...] = ()

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        scenes = self.known_ids().get("scene", ())
        for key, note in numbered("run_sheet", self.run_sheet):
            yield from self.round_problems(f"{key}.round", note.round)
            yield from unknown(f"{key}.phase", note.phase, "phase", self.phases)
            yield from unknown(f"{key}.scene", note.scene, "scene", scenes)


class RunNote(Record):
    """A line of the GMs' run sheet. Round 0 is the lobby. `scene` is one that it says to play."""

    kind = "run_note"

    order: int
    round: int
    phase: str | None
    text: str
    scene: str | None = None


def set_up_run_sheet(table: Table) -> None:
    for order, note in enumerate(RunSheetKeys.of(table).run_sheet):
        table.put(RunNote(id=str(order), audience=GMS, order=order, **note.model_dump()))


def run_sheet_on_paper(table: Table) -> Iterator[Section]:
    yield section(tr("Run sheet"), _notes_to_come(table))


def _notes_to_come(table: Table) -> Iterator[Para]:
    # The notes for the lobby are about getting the server and the phones going.
    first = max(1, present_round(table))
    for note in sorted(table.open(RunNote), key=lambda note: (note.round, note.order)):
        if note.round >= first:
            when = tr("Round {round}", round=note.round)
            yield para(
                f"{when}, {phase_name(table, note.phase)}" if note.phase else when, note.text
            )
