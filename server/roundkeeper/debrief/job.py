"""Builds a debrief or a replay in a child process, since it reads the whole log."""

import gzip
import json
from functools import partial
from typing import Literal

from roundkeeper.debrief.account import Goals, account
from roundkeeper.debrief.replay import replay_frames
from roundkeeper.i18n import InLanguage
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game
from roundkeeper.reports.past import Past
from roundkeeper.rulesets import installed
from roundkeeper.starting import loading
from roundkeeper.subprocesses import Runner

Output = Literal["for-gms", "for-players", "replay"]

_RUNNER = Runner("The debrief failed", seconds=120)


def build_in_subprocess(game: Game, output: Output, goals: Goals = "none") -> bytes:
    """Returns gzipped JSON, in the game's language whoever asks."""
    settings, log = game.scenario.model_dump_json(), game.history.encoded()
    return _RUNNER.run(partial(_build, settings, game.language, log, output, goals))


def _build(settings: str, language: str, log: list[bytes], output: Output, goals: Goals) -> bytes:
    with loading():
        ruleset = installed()[json.loads(settings)["ruleset"]]
    past = Past(ruleset.kinds, [Entry.model_validate_json(text) for text in log])
    with InLanguage(language):
        if output == "replay":
            built = json.dumps(replay_frames(past, ruleset), separators=(",", ":"))
        else:
            scenario = ruleset.scenario_type.model_validate_json(settings)
            made = account(past, scenario, ruleset, for_gms=output == "for-gms", goals=goals)
            built = made.model_dump_json()
    return gzip.compress(built.encode())
