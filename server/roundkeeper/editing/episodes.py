"""Writes the scenario that follows an ended game."""

import re

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.words import no_stop
from roundkeeper.editing.documents import plain
from roundkeeper.editing.form import form_of
from roundkeeper.editing.shapes import without_defaults
from roundkeeper.features.endings.ending import ENDING, Ending
from roundkeeper.kernel.actor import TIMEKEEPER
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.table import NoDice, Table
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.reports.episode import NEXT_EPISODE, Episode

_NUMBERED = re.compile(r"(.*), episode (\d{1,6})")


def next_episode(game: Game) -> Episode:
    """Its `settings` are as the editor holds a scenario."""
    table, ruleset = (
        Table(game, TIMEKEEPER, game.state.at, game.state.wall, NoDice()),
        Ruleset.of(game),
    )
    play = table.get(Play, PLAY)
    if play.status != "ended":
        raise Refusal("out_of_phase", "This game has not ended. A GM ends it from the console.")
    ending = no_stop(table.get(Ending, ENDING).title)
    story = {"title": _next_title(play.title), "blurb": f"It follows {play.title}: “{ending}”."}
    episode = Episode(game.scenario.model_dump(mode="json") | story)
    for carry in NEXT_EPISODE.of(game):
        carry(table, episode)
    if ruleset.sheets:
        noun = ruleset.sheets.noun
        episode.notes.append(
            f"Each {noun}’s sheet goes over by its own file. Save them on this game’s"
            f" {noun.title()}s page, and bring them in on the new game’s."
        )
    episode.settings = without_defaults(form_of(ruleset).table, plain(episode.settings))
    return episode


def _next_title(title: str) -> str:
    numbered = _NUMBERED.fullmatch(title)
    series, number = (numbered[1], int(numbered[2])) if numbered else (title, 1)
    suffix = f", episode {number + 1}"
    return series[: limits.NAME_CHARACTERS - len(suffix)].rstrip() + suffix
