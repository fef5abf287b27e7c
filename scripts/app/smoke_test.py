"""Starts a frozen app's hub, so that a build with a part missing is never wrapped."""

import json
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from roundkeeper.store.sqlite import peek_at_setting
from roundkeeper.supervision import Status, decoded

PATIENCE_SECONDS = 120


def smoke_test(program: Path) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as data:
        command = [str(program), "app-hub", "--host=127.0.0.1", "--port=0", f"--data={data}"]
        # The hub serves while it waits for an order, and stops when its input is closed.
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as hub:
            assert hub.stdout
            line = hub.stdout.readline()
            if not line or not isinstance(status := decoded(line), Status):
                raise SystemExit(f"The app's hub did not start. {line.decode()}")
            _try_every_ruleset(status.address, peek_at_setting(Path(data), "admin_key") or "")


def _try_every_ruleset(address: str, key: str) -> None:
    def fetch(path: str, body: object = None) -> bytes:
        headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        method, text = ("POST", json.dumps(body)) if body else ("GET", None)
        with closing(HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE_SECONDS)) as hub:
            hub.request(method, path, text, headers)
            response = hub.getresponse()
            content = response.read()
        if response.status != 200:
            raise SystemExit(f"The app failed at {path}: {content[:300]!r}")
        return content

    fetch("/organiser")
    fetch("/guides/organiser-guide")
    listed = json.loads(fetch("/api/v1/scenarios"))["scenarios"]
    for ruleset, name in {each["ruleset"]: each["name"] for each in listed}.items():
        game = json.loads(fetch("/api/v1/games", {"scenario": name}))["id"]
        fetch(f"/api/v1/editor/forms/{ruleset}")
        fetch(f"/api/v1/games/{game}/cards.pdf")
    # A language is offered only if its catalogues came along, and a date needs its locale data.
    for language in ("de", "fr"):
        game = json.loads(fetch("/api/v1/games", {"scenario": "warrens", "language": language}))
        fetch(f"/api/v1/games/{game['id']}/state.pdf")
