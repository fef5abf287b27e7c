import os
import signal
import sys
from pathlib import Path

from tests.support.pdfs import qr_texts
from tests.support.servers import HubProcess, RedisServer, eventually
from tests.support.small_game import begin

ROOT = Path(__file__).parents[2]


def test_honcho_runs_a_hub_and_workers_from_the_procfile(tmp_path, started):
    redis_server = started(RedisServer(tmp_path))
    hub = HubProcess(tmp_path, redis_url=redis_server.url)
    hub.command = [sys.executable, "-m", "honcho", "-d", str(tmp_path), "start"]
    hub.command += ["-f", str(ROOT / "Procfile"), "-p", str(hub.port)]
    hub.environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    try:
        game = begin(hub.start())
        gm = game.client("gm")
        eventually(lambda: not gm.get("/api/v1/presence")["workers_down"])
        project = gm.send("project.start", name="Wall", faction="moles", seconds=0.1)["created"]
        eventually(lambda: gm.record("project", project)["status"] == "done")
        eventually(redis_server.jobs_done)
        cards = hub.admin.request("GET", f"{game.path}/cards.pdf").content
        assert sorted(qr_texts(cards)) == sorted(seat["url"] for seat in game.seats())
        assert not any(seat["code"] in hub.output() for seat in game.seats())
    finally:
        # Its children have process groups of their own, so it must be left to end them.
        hub.stop(signal.SIGTERM)
    assert "Traceback" not in hub.output()
    with redis_server.client() as client:
        eventually(lambda: client.info("clients")["connected_clients"] == 1)
