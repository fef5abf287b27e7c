"""Keeps a finished game as today's code stores it: `python -m tests.released.record`.

Run it once for each new format, and `record_other` once for each new game. What they
have written is never written again. The first format's game has every kind of record, and its
printed cards and its scenario, which have no format of their own to raise. Later ones stay small.
"""

import gzip
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from roundkeeper.cues.targets import KeptTarget, read_target
from roundkeeper.features.seats.places import Seat
from roundkeeper.games import dead_cards
from roundkeeper.games.codes import new_code
from roundkeeper.games.registry import card_of
from roundkeeper.kernel.entries import FORMAT, Entry, Header
from roundkeeper.kernel.views import story_page
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.warrens import WARRENS
from roundkeeper.store import open_store
from roundkeeper.store.sqlite import FILE
from tests.rulesets.warrens.random_play import WarrensPlayer
from tests.support.media import picture
from tests.support.servers import HubProcess, RedisServer

GAME = "0123456789abcdef"
PICTURE = f"{GAME * 2}.png"
TARGET = {"type": "osc", "name": "Lights", "host": "127.0.0.1", "port": 53000}


def finished_game():
    """The bundled game, played at random for a little."""
    scenario = bundled()["warrens"]
    first, *others = scenario.clocks
    clocks = (first.model_copy(update={"drift_every_minutes": 45.0}), *others)
    *whole, last = scenario.factions
    factions = (*whole, last.but(extra_seats=last.extra_seats + 2))  # Enough for two crews.
    evening = InMemoryGame(WARRENS, scenario.but(nod=True, clocks=clocks, factions=factions))
    # What chance seldom comes to.
    evening.send("gm", "game.start")
    evening.send("diggers", "project.start", name="new-beds")
    project = evening.send("gm", "project.start", faction="diggers", name="long-drift").created
    evening.send("gm", "project.finish", project=project)
    wall = evening.send("gm", "action.propose", faction="watch", activity="build", text="A wall")
    evening.send("gm", "action.roll", action=wall.created, dice=[4])
    evening.send("gm", "ruling.write", text="Ropes count as Tools.")
    note = evening.send("gm", "message.send", faction="watch", text="The wall is sound.")
    evening.send("watch", "message.read", message=note.created)
    evening.wait(minutes=1)
    evening.send("gm", "game.halt")
    evening.send("gm", "halt.lift", resume=True)

    player = WarrensPlayer(evening, 0)
    player.types.remove("game.end")
    list(player.play(60))
    upload = {"name": "plan", "title": "The plan", "width": 64, "height": 48}
    evening.send("timekeeper", "upload.keep", medium="image", file=PICTURE, **upload)
    evening.send("gm", "game.end", ending="road")
    evening.send("gm", "replay.show", frame=3)
    evening.send("organiser", "seat.reissue", seat=evening.game.state.open(Seat)[0].id)
    evening.send("organiser", "seat.revoke", seat=evening.game.state.open(Seat)[1].id)
    return evening


def log_in(store, game, evening, codes):
    header = Header(
        format=FORMAT,
        id=game,
        ruleset=evening.game.ruleset.id,
        created=json.loads(evening.log[0])["wall"],
        scenario=evening.game.scenario.model_dump(mode="json"),
    )
    store.create_game(game, header.model_dump_json(), evening.log[0])
    for length, text in enumerate(evening.log[1:], 1):
        assert store.append(game, length, text)
        dead_cards.note(store, game, Entry.model_validate_json(text))
    store.issue_codes(game, codes)
    return header


def store_in(store, evening, codes):
    with closing(store):
        header = log_in(store, GAME, evening, codes)
        store.files.put(GAME, PICTURE, picture(), header.created)
        chosen = TARGET | {"happenings": ["clock.filled"]}
        target = read_target(chosen, evening.game.ruleset.happening_names)
        kept = KeptTarget(target=target, since=len(evening.log))
        store.outbox.put_target(GAME, "lights", kept.model_dump_json())


def whole_story(history, keys):
    story, before = [], None
    while True:
        page = story_page(history, keys, before)
        story += page["story"]
        if not (before := page["next"]):
            return story


def what_seats_see(evening, codes):
    """One seat for each role."""
    samples = {seat.role: seat for seat in evening.game.state.open(Seat)}
    return [
        {
            "code": codes[card_of(seat)],
            "role": seat.role,
            "records": evening.view(seat.id),
            "story": whole_story(evening.game.history, seat.actor().keys),
        }
        for seat in samples.values()
    ]


def main():
    kept = Path(__file__).parent / f"format-{FORMAT}"
    evening, scratch = finished_game(), Path(tempfile.mkdtemp())
    kept.mkdir()
    seats = evening.game.state.every(Seat)
    props = [f"prop:{prop.id}" for prop in evening.game.scenario.props]
    holders = (*map(card_of, seats), "poster:diggers", *props)
    codes = {holder: new_code() for holder in holders}

    store_in(open_store(None, scratch / "data"), evening, codes)
    with closing(sqlite3.connect(scratch / "data" / FILE)) as database:
        database.execute("VACUUM")
    shutil.make_archive(kept / "data", "zip", scratch / "data")
    with RedisServer(scratch, "--rdbcompression", "no") as redis, redis.client() as client:
        store_in(open_store(redis.url, scratch), evening, codes)
        client.save()
        (kept / "dump.rdb.gz").write_bytes(gzip.compress((redis.folder / "dump.rdb").read_bytes()))
    with HubProcess(scratch) as hub:
        backup = hub.admin.request("GET", f"/api/v1/games/{GAME}/backup")
        (kept / "backup.roundkeeper").write_bytes(backup.content)

    expected = {
        "game": GAME,
        "ending": json.loads(evening.log[-4])["id"],
        "picture": {"file": PICTURE, "hex": picture().hex()},
        "target": TARGET,
        "poster": codes["poster:diggers"],
        "revoked": [codes[card_of(seat)] for seat in seats if not seat.is_open],
        "seats": what_seats_see(evening, codes),
    }
    (kept / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode()))


if __name__ == "__main__":
    main()
