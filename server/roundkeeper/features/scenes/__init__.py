"""Scenes: several effects at one tap, or when a clock, a phase or the time says so."""

from collections.abc import Iterator

from roundkeeper.common.words import span
from roundkeeper.features.clocks.ticking import Clock
from roundkeeper.features.news import PlannedNews
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.feature import AFTER_COMMAND, SET_UP, Feature, Order
from roundkeeper.kernel.table import Table
from roundkeeper.reports.episode import NEXT_EPISODE, Episode
from roundkeeper.reports.handouts import HANDOUTS, Handouts, Para, one_phrase, para, section

from .keys import SceneKeys
from .playing import Scene, SceneTimer, play_triggered_scenes, scene_comes_due, set_up_scenes


def _to_come(table: Table) -> Iterator[Para]:
    for scene in table.open(Scene):
        if not scene.is_spent:
            timer = table.find(SceneTimer, scene.id)
            when = (
                tr("In {time}", time=span(timer.left(table.now)))
                if timer
                else scene.when or tr("When you choose")
            )
            yield para(scene.name, when, scene.note, one_phrase("", scene.words))
    for news in table.open(PlannedNews):
        yield para(tr("News in {time}", time=span(news.left(table.now))), news.text)


def _marks(table: Table, clock: str) -> Iterator[int]:
    for scene in SceneKeys.of(table).scenes:
        if scene.when and scene.when.clock == clock and not table.get(Scene, scene.id).is_spent:
            yield scene.when.at or 0


def _carry(table: Table, episode: Episode) -> None:
    """A spent scene is marked and not dropped, since results and the run sheet name it."""
    for scene in episode.settings["scenes"]:
        scene["played"] = table.get(Scene, scene["id"]).is_spent
        if (when := scene["when"]) and when["clock"]:
            when["at"] = min(when["at"], table.get(Clock, when["clock"]).segments)


SCENES = Feature(
    __name__,
    deadlines={SceneTimer.kind: scene_comes_due},
    happenings={"scene.played": marked("A scene is played")},
    hooks=[
        SET_UP(set_up_scenes, Order.DERIVED),
        AFTER_COMMAND(play_triggered_scenes),
        HANDOUTS(
            Handouts(
                reference=lambda table: [section(tr("Scenes and news to come"), _to_come(table))],
                clock_marks=_marks,
            )
        ),
        NEXT_EPISODE(_carry),
    ],
)
