"""Keeps a backup, a scenario and any sheet: `python -m tests.released.record_other RULESET`."""

import gzip
import json
import secrets
import shutil
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from roundkeeper.features.seats.places import Seat
from roundkeeper.games.codes import new_code
from roundkeeper.games.registry import card_of
from roundkeeper.kernel.entries import FORMAT
from roundkeeper.store import open_store
from tests.released.record import log_in, what_seats_see
from tests.support.coverage import own_part_of, reached_by
from tests.support.servers import HubProcess


def paused_game(name):
    """A random one, with every kind of the ruleset's own records in its log."""
    play = import_module(f"tests.rulesets.{name}.random_play")
    for seed in range(100):
        player = getattr(play, f"{name.title()}Player")(play.random_game(seed), seed)
        wanted = {each for each in own_part_of(player.game) if each[0] == "record"}
        wanted.discard(("record", "choice"))  # It comes only in previews.
        list(player.play(1_500))
        running = player.game.record("game", "game")["status"] == "running"
        if running and wanted <= set(reached_by(player)):
            player.game.send("gm", "game.pause")
            return player.game
    raise AssertionError("no random game had every kind of record")


def main(name):
    evening, game = paused_game(name), secrets.token_hex(8)
    codes = {card_of(seat): new_code() for seat in evening.game.state.every(Seat)}
    kept = Path(__file__).parent / f"format-{FORMAT}" / name
    kept.mkdir()
    with TemporaryDirectory() as scratch:
        with closing(open_store(None, Path(scratch) / "data")) as store:
            log_in(store, game, evening, codes)
        with HubProcess(Path(scratch)) as hub:

            def fetch(path):
                response = hub.admin.request("GET", f"/api/v1/games/{game}/{path}")
                assert response.ok, response.text
                return response.content

            if evening.ruleset.sheets:
                made = [each for each in json.loads(fetch("sheets"))["sheets"] if each["made"]]
                fullest = max((fetch(f"sheets/{each['id']}.json") for each in made), key=len)
                (kept / "sheet.json").write_bytes(fullest)
            (kept / "backup.roundkeeper").write_bytes(fetch("backup"))
    shutil.copy(evening.game.ruleset.bundled / f"{name}.toml", kept / "scenario.toml")
    expected = {"seats": what_seats_see(evening, codes)}
    (kept / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode()))


if __name__ == "__main__":
    main(sys.argv[1])
