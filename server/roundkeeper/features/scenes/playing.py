"""A scene’s record, and what plays it."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import Literal

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, milliseconds
from roundkeeper.common.words import span
from roundkeeper.features.clocks.ticking import Clock, reaches
from roundkeeper.features.media.uploads import UploadEffect, Wanted
from roundkeeper.features.phases.rounds import Phase, phase_name, present_phase
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import EVERYONE, GMS
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.effects import Cause, Effect, Link, Wording, apply_effects, describe_effects
from roundkeeper.kernel.records import Countdown, Record, Tally
from roundkeeper.kernel.table import Table

from .keys import SceneKeys, SceneTrigger


class Scene(Record):
    """A scene, in words for the GMs. `wants` lists the uploads that it asks for."""

    kind = "scene"
    no_such = marked("There is no such scene.")

    order: int
    name: str
    note: str
    when: str | None
    words: tuple[str, ...]
    wants: tuple[Wanted, ...]
    repeat: bool
    played: Tally = 0

    @property
    def is_spent(self) -> bool:
        """True once only a GM's own tap can play it again."""
        return self.played > 0 and not self.repeat


class SceneTimer(Countdown):
    """When a scene will play by itself. Its id is the scene's."""

    kind = "scene_timer"


def set_up_scenes(table: Table) -> None:
    for order, setup in enumerate(SceneKeys.of(table).scenes):
        wants = (each.wanted() for each in setup.results if isinstance(each, UploadEffect))
        scene = Scene.copied_from(
            setup,
            audience=GMS,
            played=int(setup.played),
            order=order,
            when=_when_words(table, setup.when) if setup.when else None,
            words=describe_effects(table, setup.results, secrets=True, for_all=True),
            wants=tuple(dict.fromkeys(filter(None, wants))),
        )
        table.put(scene)
        if setup.when and setup.when.minute and not scene.is_spent:
            ends_at = milliseconds(minutes=setup.when.minute)
            table.put(SceneTimer(id=setup.id, audience=GMS, ends_at=ends_at))


def _when_words(table: Table, when: SceneTrigger) -> str:
    if when.clock:
        return tr(
            "When {clock} reaches {mark}", clock=table.get(Clock, when.clock).name, mark=when.at
        )
    if when.minute:
        return tr("After {time} of play", time=span(milliseconds(minutes=when.minute)))
    if not when.phase:
        return tr("At round {round}", round=when.round)
    phase = phase_name(table, when.phase)
    if when.round:
        return tr("At round {round}'s {phase} phase", round=when.round, phase=phase)
    return tr("At the {phase} phase", phase=phase)


def play_scene(table: Table, scene_id: str) -> None:
    scene = table.get(Scene, scene_id)
    if scene.ref in table.drafts:
        return  # Once an entry, however many things call for it.
    table.change(scene, played=scene.played + 1)
    if not scene.repeat and (timer := table.find(SceneTimer, scene.id)):
        table.remove(timer)
    table.say(GMS, tr("Scene: {scene}.", scene=scene.name))
    # Playing it is public, though its name may say more than the room is shown.
    table.signal("scene.played", scene.but(audience=EVERYONE), scene.name, scene.played + 1)
    setup = next(each for each in SceneKeys.of(table).scenes if each.id == scene.id)
    apply_effects(table, setup.results, Cause(setup.reason or tr("a turn of events")))


def scene_comes_due(table: Table, timer: SceneTimer) -> None:
    table.remove(timer)
    if (scene := table.get(Scene, timer.id)).is_spent:
        table.say(
            GMS, tr("The time has come for “{scene}”, but it has been played.", scene=scene.name)
        )
    else:
        play_scene(table, scene.id)


def play_triggered_scenes(table: Table) -> None:
    """Until none is left, since one scene's ticks can set off another. An undo sets none off."""
    if table.undoes or not table.touched(Clock, Phase):
        return
    while scene := next(_triggered(table), None):
        play_scene(table, scene)


def _triggered(table: Table) -> Iterator[str]:
    for setup in SceneKeys.of(table).scenes:
        scene = table.get(Scene, setup.id)
        waiting = scene.ref not in table.drafts and not scene.is_spent
        if waiting and setup.when and _has_come(table, scene, setup.when):
            yield scene.id


def _moves_of(table: Table, clock: str) -> Iterator[tuple[int, int]]:
    """Each of a clock’s moves in this entry, since a later one may have gone back again."""
    before = table.game.state.find(Clock, clock)
    steps = (each.by for each in table.movements if each.clock == clock)
    return pairwise(accumulate(steps, initial=before.filled if before else 0))


def _has_come(table: Table, scene: Scene, when: SceneTrigger) -> bool:
    before = table.game.state
    if when.clock and when.at:
        return any(
            reaches(table, when.clock, when.at, move, ever=scene.played > 0)
            for move in _moves_of(table, when.clock)
        )
    phase, earlier = present_phase(table), present_phase(before)
    if when.minute or phase is None or (earlier and earlier.id == phase.id):
        return False
    opens_round = earlier is None or earlier.round != phase.round
    in_phase = when.phase == phase.phase if when.phase else opens_round
    return in_phase and when.round in (None, phase.round)


class StageScene(Command):
    """Plays a scene. One that has been played already needs `again`."""

    type = "scene.play"

    scene: Id
    again: Flag = False

    def apply(self, table: Table) -> None:
        scene = table.named(Scene, self.scene)
        if scene.played and not self.again:
            raise Refusal("conflict", tr("“{scene}” has already been played.", scene=scene.name))
        play_scene(table, scene.id)


class PlayScene(Effect):
    type: Literal["scene"] = "scene"
    scene: Id

    def apply(self, table: Table, cause: Cause) -> None:
        # Every faction may find the prop that calls for it, but the room is to have it once.
        if not table.known(Scene, self.scene).is_spent:
            play_scene(table, self.scene)

    def describe(self, table: Table, wording: Wording) -> str:
        name = next((each.name for each in SceneKeys.of(table).scenes if each.id == self.scene), "")
        return tr("scene: {name}", name=name) if wording.secrets else tr("something happens")

    def sets_off(self, scenario: object) -> Iterable[Link]:
        return [Link("scene", self.scene)]
