"""Scenes: several things at one tap, or when a clock, a phase or the time says so."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.parts.clocks import Clock, reaches
from roundkeeper.engine.parts.phases import present_phase
from roundkeeper.engine.parts.uploads import Medium
from roundkeeper.engine.records import Countdown, Record, Tally
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.results import PlayMusic, ShowPicture
from roundkeeper.engine.setups import SceneSetup, SceneTrigger
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id, Value, milliseconds
from roundkeeper.engine.words import span


class Wanted(Value):
    name: str
    medium: Medium


class Scene(Record):
    """A scene, in words for the GMs. `wants` lists the uploads that it asks for."""

    kind = "scene"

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


def set_up_scene(table: Table, setup: SceneSetup, order: int) -> None:
    table.put(
        Scene(
            audience=GMS,
            order=order,
            when=_when_words(table, setup.when) if setup.when else None,
            words=table.game.ruleset.describe(table, setup.results, veiled=False, for_all=True),
            wants=tuple(dict.fromkeys(_wants(setup))),
            **setup.model_dump(include={"id", "name", "note", "repeat"}),
        )
    )
    if setup.when and setup.when.minute:
        ends_at = milliseconds(minutes=setup.when.minute)
        table.put(SceneTimer(id=setup.id, audience=GMS, ends_at=ends_at))


def _wants(setup: SceneSetup) -> Iterator[Wanted]:
    for result in setup.results:
        if isinstance(result, ShowPicture) and result.image:
            yield Wanted(name=result.image, medium="image")
        elif isinstance(result, PlayMusic) and result.sound:
            yield Wanted(name=result.sound, medium="audio")


def _when_words(table: Table, when: SceneTrigger) -> str:
    if when.clock:
        return f"When {table.get(Clock, when.clock).name} reaches {when.at}"
    if when.minute:
        return f"After {span(milliseconds(minutes=when.minute))} of play"
    if when.round and when.phase:
        return f"At round {when.round}'s {when.phase} phase"
    return f"At round {when.round}" if when.round else f"At the {when.phase} phase"


def play_scene(table: Table, scene_id: str) -> None:
    scene = table.get(Scene, scene_id)
    if scene.ref in table.drafts:
        return  # Once an entry, however many things call for it.
    table.change(scene, played=scene.played + 1)
    if not scene.repeat and (timer := table.find(SceneTimer, scene.id)):
        table.remove(timer)
    table.say(GMS, f"Scene: {scene.name}.")
    # Playing it is public, though its name may say more than the room is shown.
    table.signal("scene.played", scene.but(audience=EVERYONE), scene.name, scene.played + 1)
    setup = next(each for each in table.game.scenario.scenes if each.id == scene.id)
    table.game.ruleset.befall(table, setup.results, setup.reason or "a turn of events", None)


def call_for_scene(table: Table, scene_id: str) -> None:
    """Every faction may find the prop that calls for it, but the room is to have it once."""
    if not table.get(Scene, scene_id).is_spent:
        play_scene(table, scene_id)


def scene_comes_due(table: Table, timer: SceneTimer) -> None:
    table.remove(timer)
    if (scene := table.get(Scene, timer.id)).is_spent:
        table.say(GMS, f"The time has come for “{scene.name}”, but it has been played.")
    else:
        play_scene(table, scene.id)


def play_triggered_scenes(table: Table) -> None:
    """Until none is left, since one scene's ticks can set off another."""
    while scene := next(_triggered(table), None):
        play_scene(table, scene)


def _triggered(table: Table) -> Iterator[str]:
    for setup in table.game.scenario.scenes:
        scene = table.get(Scene, setup.id)
        waiting = scene.ref not in table.drafts and not scene.is_spent
        if waiting and setup.when and _has_come(table, scene, setup.when):
            yield scene.id


def _moves_of(table: Table, clock: str) -> Iterator[tuple[int, int]]:
    """Each in this entry, since a trigger may already have ticked it back from the mark."""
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
    senders = GM

    scene: Id
    again: Flag = False

    def apply(self, table: Table) -> None:
        scene = table.named(Scene, self.scene)
        if scene.played and not self.again:
            raise Refusal("conflict", f"“{scene.name}” has already been played.")
        play_scene(table, scene.id)
