"""Commands, scenarios, rosters and backups, spoilt at random and sent to a real hub.

It must answer each in time and with no 500, print no traceback, and stay within its memory.
"""

import io
import json
import re
import tomllib
import zipfile
from collections import Counter
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from uuid import uuid4

import tomlkit

from roundkeeper.common.refusal import Refusal
from roundkeeper.rulesets import installed
from tests.roster import sheets
from tests.support.nonsense import Inventor, mangled, spoilt
from tests.support.servers import ADMIN_KEY, PATIENCE_SECONDS

MOST_MEGABYTES = 400
TRIES_A_GAME = 400
SIGN_UPS = [
    ["First name", "Surname", "Faction", "Role", "Status", "E-mail"],
    *([f"Zoë {n}", "O'Neil, Jr", ("Moles", "", "any")[n % 3], "", "", "a@b.c"] for n in range(9)),
    ["Wanda", "Ames", "", "GM", "Cancelled", ""],
]


class Fuzzer:
    def __init__(self, hub, seed):
        self.hub, self.rng = hub, Random(seed)
        self.statuses = Counter()

    def commands(self, ruleset, tries):
        """Mostly well formed, and from someone who may send them, so that a game unfolds."""
        commands = installed()[ruleset].command_types
        order = [*commands.values()] * -(-tries // len(commands))
        self.rng.shuffle(order)
        for start in range(0, len(order), TRIES_A_GAME):
            game = self._new_game(ruleset)
            self._play(game, order[start : start + TRIES_A_GAME])
            self._look_over(game)
            backup = self._ask("GET", f"/games/{game}/backup")
            assert self._ask("PUT", "/restore?replace=true", backup)["ok"]
            self._ask("DELETE", f"/games/{game}")

    def scenarios(self, ruleset, tries):
        """Whatever is accepted must start, and go through a round."""
        files = sorted(installed()[ruleset].bundled.iterdir(), key=lambda each: each.name)
        texts = [file.read_bytes() for file in files if file.name.endswith(".toml")]
        text = min(texts, key=len)
        settings = tomllib.loads(text.decode())
        for _ in range(tries):
            content, draft = mangled(text, self.rng), spoilt(settings, self.rng)
            self._ask("POST", "/editor/check", {"scenario": draft})
            if self.rng.random() < 0.7:
                with suppress(ValueError, TypeError):  # TOML has no null, and no half character.
                    content = _as_toml(draft).encode()
            if game := self._ask("POST", "/games", content).get("id"):
                gm = self._cards(game)["gm"][0]
                for command in ("game.start", *["phase.next"] * 4):
                    self._send(gm, {"type": command})
                self._look_over(game)
                self._ask("DELETE", f"/games/{game}")

    def rosters(self, ruleset, tries):
        game = self._new_game(ruleset)
        csv = "\n".join(";".join(row) for row in SIGN_UPS)
        saved = (csv.encode(), csv.encode("utf-16"), csv.replace(";", ",").encode("cp1252"))
        people = [each.model_dump() for each in sheets.reading(csv).people]
        for _ in range(tries):
            # Here, since a hub would hide a crash of the reader behind a refusal.
            with suppress(Refusal):
                sheets.reading(mangled(self.rng.choice(saved), self.rng))
            asked = {"people": people, "factions": {"Moles": None}, "remove_spares": False}
            plan = self._ask("POST", f"/games/{game}/roster/preview", spoilt(asked, self.rng))
            if command := plan.get("command"):
                for body in (spoilt(command, self.rng), command):
                    self._ask("POST", f"/games/{game}/roster", body | {"id": uuid4().hex})
        self._look_over(game)
        self._ask("DELETE", f"/games/{game}")

    def workbooks(self, tries):
        books = (sheets.xlsx(People=SIGN_UPS), sheets.ods(SIGN_UPS))
        for _ in range(tries):
            members = members_of(self.rng.choice(books))
            name = max(members, key=lambda name: members[name].count(b"Wanda"))
            members[name] = mangled(members[name], self.rng)
            self._ask("POST", "/roster", sheets.zipped(members))

    def backups(self, ruleset, tries):
        """Whatever is accepted must open, and leave the organiser's pages working."""
        game = self._new_game(ruleset)
        commands = list(installed()[ruleset].command_types.values())
        self._play(game, self.rng.choices(commands, k=min(tries, 25)))
        sound = self._ask("GET", f"/games/{game}/backup")
        for _ in range(tries):
            self._ask("DELETE", f"/games/{game}")
            # With no digest, an edited log is taken on trust, and may lack what the rules need.
            on_trust = self.rng.random() < 0.5
            reply = self._ask("PUT", "/restore", self._spoilt_backup(sound, on_trust))
            if reply["ok"]:
                game = reply["id"]
                self._look_over(game, with_rules=not on_trust)
        self._ask("DELETE", f"/games/{game}")

    def _spoilt_backup(self, sound, on_trust):
        rng, members = self.rng, members_of(sound)
        manifest = json.loads(members["backup.json"]) | ({"digest": None} if on_trust else {})
        log = [json.loads(line) for line in members["log.jsonl"].split(b"\n")[:-1]]
        at = rng.randrange(len(log))
        match rng.choice(("file", "manifest", "header", "order", "entry", "entry", "changes")):
            case "file":
                return mangled(sound, rng)
            case "manifest":
                manifest = spoilt(manifest, rng)
            case "header":
                manifest["header"] = json.dumps(spoilt(json.loads(manifest["header"]), rng))
            case "order":
                log[at : at + 1] = rng.choice(([], [log[at]] * 2, [rng.choice(log)]))
                manifest["entries"] = len(log)
            case "entry":
                log[at] = spoilt(log[at], rng)
            case "changes":
                changes = log[0]["changes"]
                kind = rng.choice(sorted({change["kind"] for change in changes}))
                log[0]["changes"] = [change for change in changes if change["kind"] != kind]
        texts = (json.dumps(entry, ensure_ascii=False, separators=(",", ":")) for entry in log)
        lines = "".join(f"{text}\n" for text in texts).encode(errors="surrogatepass")
        return sheets.zipped({"backup.json": json.dumps(manifest), "log.jsonl": lines})

    def _new_game(self, ruleset):
        game = self._ask("POST", "/games", {"scenario": ruleset})["id"]
        assert self._send(self._cards(game)["gm"][0], {"type": "game.start"})["ok"]
        return game

    def _cards(self, game):
        cards = {}
        for seat in self._ask("GET", f"/games/{game}/seats").get("seats", ()):
            cards.setdefault(seat["role"], []).append(seat["code"])
        return cards

    def _play(self, game, commands):
        inventor = Inventor(self.rng, ())
        for number, command in enumerate(commands):
            if number % 25 == 0:
                add = {"id": uuid4().hex, "type": "seat.add", "name": "Di", "role": "gm"}
                self._ask("POST", f"/games/{game}/commands", add)
                cards = self._cards(game)
                gm = cards["gm"][-1]
                story = self._ask("GET", "/history", secret=gm)["story"]
                view = self._ask("GET", "/view", secret=gm)["records"]
                inventor.look_at([*view, *({"kind": "entry", "id": each["id"]} for each in story)])
            body = {"type": command.type, **inventor.fields(command)}
            if self.rng.random() < 0.2:
                body = spoilt(body, self.rng)
            role = self.rng.choice(sorted(command.senders & {*cards, "organiser"}) or ["gm"])
            if role == "organiser":
                self._ask("POST", f"/games/{game}/commands", body | {"id": uuid4().hex})
                continue
            reply = self._send(self.rng.choice(cards[role]), body)
            if reply["ok"] and command.type == "game.end":
                self._look_over(game)
                self._send(gm, {"type": "entry.undo", "entry": reply["entry"]})
            if command.type in ("game.end", "game.pause", "game.halt"):
                for mend in ("halt.lift", "game.resume"):
                    self._send(gm, {"type": mend})

    def _look_over(self, game, *, with_rules=True):
        for path in ("/games", f"/games/{game}"):
            self._ask("GET", path)
        if with_rules:
            self._ask("GET", f"/games/{game}/sheets")
        cards = self._cards(game)
        for code in (codes[-1] for codes in cards.values()):
            for path in ("/view", "/history"):
                self._ask("GET", path, secret=code)
            for command in ("game.resume", "phase.next") if with_rules else ():
                self._send(code, {"type": command})

    def _send(self, code, body):
        return self._ask("POST", "/commands", body | {"id": uuid4().hex}, code)

    def _ask(self, method, path, body=None, secret=ADMIN_KEY):
        headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/toml"}
        if not isinstance(body, bytes | None):
            body, headers["Content-Type"] = json.dumps(body).encode(), "application/json"
        with closing(HTTPConnection("127.0.0.1", self.hub.port, PATIENCE_SECONDS)) as line:
            line.request(method, f"/api/v1{path}", body, headers)
            response = line.getresponse()
            content = response.read()
        assert response.status < 500, (path, body and body[:500], self.hub.output()[-3_000:])
        if method in ("POST", "PUT"):
            self.statuses[response.status] += 1
        return json.loads(content) if "json" in response.getheader("Content-Type") else content


@contextmanager
def watching(hub):
    """Other tests may have used the hub before."""
    printed, most = len(hub.output()), max(MOST_MEGABYTES, peak_megabytes(hub))
    yield
    assert "Traceback" not in hub.output()[printed:], hub.output()[-3_000:]
    assert peak_megabytes(hub) <= most


def peak_megabytes(hub):
    status = Path(f"/proc/{hub.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024


def members_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _as_toml(settings):
    def written(value):
        if isinstance(value, dict):
            return f"{{{', '.join(f'{written(k)} = {written(v)}' for k, v in value.items())}}}"
        if isinstance(value, list):
            return f"[{', '.join(map(written, value))}]"
        return tomlkit.item(value).as_string()

    return "\n".join(f"{written(key)} = {written(value)}" for key, value in settings.items())
