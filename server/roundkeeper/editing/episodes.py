"""Writes the scenario that follows an ended game."""

import re

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.words import no_stop
from roundkeeper.editing.documents import plain
from roundkeeper.editing.form import form_of
from roundkeeper.editing.shapes import without_defaults
from roundkeeper.features.endings.ending import ENDING, Ending
from roundkeeper.i18n import InLanguage, tr
from roundkeeper.kernel.actor import TIMEKEEPER
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.table import NoDice, Table
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.reports.episode import NEXT_EPISODE, Episode


def next_episode(game: Game) -> Episode:
    """Its `settings` are as the editor holds a scenario."""
    table, ruleset = (
        Table(game, TIMEKEEPER, game.state.at, game.state.wall, NoDice()),
        Ruleset.of(game),
    )
    play = table.get(Play, PLAY)
    if play.status != "ended":
        raise Refusal("out_of_phase", tr("This game has not ended. A GM ends it from the console."))
    ending = no_stop(table.get(Ending, ENDING).title)
    with InLanguage(game.language):
        blurb = tr("It follows {game}: “{ending}”.", game=play.title, ending=ending)
        story = {"title": _next_title(play.title), "blurb": blurb}
    episode = Episode(game.scenario.model_dump(mode="json") | story)
    for carry in NEXT_EPISODE.of(game):
        carry(table, episode)
    if ruleset.sheets:
        episode.notes.append(
            tr(
                "Each sheet goes over by its own file. Save them on this game’s page of sheets,"
                " and bring them in on the new game’s."
            )
        )
    form = form_of(ruleset, episode.settings.get("language"))
    episode.settings = without_defaults(form.table, plain(episode.settings))
    return episode


def _next_title(title: str) -> str:
    """A title that ends in an episode's number, whoever wrote it, counts on from there."""
    series, number = title, 1
    if (last := re.findall(r"\d{1,6}", title)) and title.endswith(_suffix(last[-1])):
        series, number = title.removesuffix(_suffix(last[-1])), int(last[-1])
    suffix = _suffix(str(number + 1))
    return series[: limits.NAME_CHARACTERS - len(suffix)].rstrip() + suffix


def _suffix(number: str) -> str:
    # Translators: This is added to a game's title.
    return tr(", episode {number}", number=number)
