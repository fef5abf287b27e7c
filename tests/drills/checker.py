"""Compares what the phones were told with the log.

It reads the log from the store as plain JSON, and works out for itself who may see what, so that
a bug in the hub's own filter cannot vouch for itself.
"""

import json
import re
from collections import Counter, defaultdict

from roundkeeper.kernel.game import Game
from roundkeeper.kernel.views import view
from roundkeeper.rulesets.warrens import WARRENS
from tests.drills.crowd import SCENARIO, TIMER
from tests.drills.phones import wait_for
from tests.support.scenarios import scenario_from
from tests.support.servers import ADMIN_KEY, Client
from tests.support.wire import by_ref

LOST, TWICE, COUNTDOWN, VIEW, SECRET = "lost", "twice", "countdown", "view", "secret"
CUE, TIME, CRASH = "cue", "time", "crash"


class BrokenPromiseError(AssertionError):
    def __init__(self, findings):
        self.kinds = {kind for kind, _ in findings}
        super().__init__("\n".join(f"{kind}: {words}" for kind, words in findings[:20]))


def keys_of(seat):
    own = {"player": {"all", "members", f"faction:{seat['faction']}"}, "gm": {"gm"}}
    return own.get(seat["role"], {"all"}) | {f"seat:{seat['id']}"}


def _print_of(record):
    """Without its computed fields, which the log does not hold."""
    computed = WARRENS.kinds[record["kind"]].model_computed_fields
    return hash(json.dumps({k: v for k, v in record.items() if k not in computed}, sort_keys=True))


class Checker:
    def __init__(self, venue, crowd, hook):
        self._venue, self._crowd, self._hook = venue, crowd, hook
        self.entries = []
        self.ends = Counter()
        self._texts = []
        self._positions = {}
        self._by_command = defaultdict(list)
        self._records = {}
        self._shown_to = defaultdict(set)
        self._replayed = Game(WARRENS, scenario_from(SCENARIO))
        self._last_told = {}
        self._cues_checked = 0
        self._read_output = venue.output().count("Traceback")

    def check(self, patience, *, cues_may_lapse=False):
        """Brings the game to rest first, and leaves it paused."""
        last = self._crowd.come_to_rest(patience)
        findings = [*self._read_log(), *self._commands(), *self._countdowns()]
        for phone in self._crowd.phones:
            findings += [*self._view(phone, last, patience), *self._all_it_heard(phone)]
        findings += [*self._cues(last, patience, cues_may_lapse), *self._crashes()]
        if findings:
            raise BrokenPromiseError(findings)

    def _read_log(self):
        texts = self._venue.log(self._crowd.game.id)
        if texts[: len(self._texts)] != self._texts:
            yield LOST, "entries that were in the log at the last check have gone or changed"
        for text in texts[len(self._texts) :]:
            entry = json.loads(text)
            if self.entries and entry["at"] < self.entries[-1]["at"]:
                yield TIME, f"game time ran backwards at {entry['type']}"
            self._positions[entry["id"]] = len(self.entries)
            self._by_command[entry["actor"], entry["command"]].append(entry["id"])
            self.entries.append(entry)
            self._replayed.replay(text)
            for change in entry["changes"]:
                yield from self._take(entry, change)
        self._texts = texts

    def _take(self, entry, change):
        ref, after = (change["kind"], change["id"]), change["after"]
        before = self._records.pop(ref, {"kind": change["kind"]})
        if after is None:
            return
        shown = dict(self._records.setdefault(ref, before | after))
        audience = shown.pop("audience")
        self._shown_to[_print_of(shown)].update(audience)
        # A second end would have the first one's time, and so change only the status.
        has_ended = after.get("finished_at") is not None or after.get("status") == "done"
        if change["kind"] == "project" and has_ended:
            self.ends[change["id"]] += 1
            if entry["type"] == "countdown.end" and entry["at"] < before["ends_at"]:
                yield COUNTDOWN, f"{ref} ended {before['ends_at'] - entry['at']} ms early"

    def _commands(self):
        for sent_command in self._crowd.sent_commands():
            logged = self._by_command.get((sent_command.seat, sent_command.body["id"]), [])
            if len(logged) > 1:
                yield TWICE, f"{sent_command.body} is in the log {len(logged)} times"
            for reply in sent_command.answers:
                if reply["ok"] and reply["entry"] not in logged:
                    yield LOST, f"{sent_command.body} was answered, and is not in the log"
                elif not reply["ok"] and reply["error"]["code"] == "fault":
                    yield CRASH, f"{sent_command.body} met a fault in the server"
            # Of two copies in flight, the first to be answered need not be the first to be tried.
            if logged and sent_command.sent == 1 and not sent_command.answers[0]["ok"]:
                yield TWICE, f"{sent_command.body} was refused, and yet it is in the log"

    def _countdowns(self):
        for (kind, project), fields in self._records.items():
            ends = self.ends[project]
            if kind == "project" and (ends > 1 or (fields["name"] == TIMER and not ends)):
                yield COUNTDOWN, f"project {project} ended {ends} times"

    def _view(self, phone, last, patience):
        def has_the_last_entry():
            return any(each.get("text") == last for each in phone.connection.records.values())

        wait_for(lambda: phone.do(has_the_last_entry), patience)
        held = phone.do(lambda: dict(phone.connection.records))
        fresh = {"the log": view(self._replayed.state, frozenset(keys_of(phone.seat)))}
        for hub in self._venue.hubs:
            fresh[hub.url] = Client(hub.url, phone.seat["code"]).get("/api/v1/view")["records"]
        for source, records in fresh.items():
            true = by_ref(records)
            if wrong := [ref for ref in held | true if held.get(ref) != true.get(ref)]:
                yield VIEW, f"{phone.seat['name']} differs from {source} in {wrong[:5]}"

    def _all_it_heard(self, phone):
        name, keys = phone.seat["name"], keys_of(phone.seat)
        codes = [ADMIN_KEY, *(each.seat["code"] for each in self._crowd.phones)]
        while phone.heard:
            event, news = phone.heard.popleft()
            text = json.dumps(news)
            others = set(re.findall(r"hush/([^/]+)/", text)) - keys
            if (others and "gm" not in keys) or any(code in text for code in codes):
                yield SECRET, f"{name} was sent a code, or what is for {others}"
            if event == "presence" and "gm" not in keys:
                yield SECRET, f"{name} was told who is connected"
            if event == "view":
                self._last_told.pop(phone, None)
            for record in news.get("records", ()):
                if (audience := self._shown_to.get(_print_of(record))) is None:
                    yield LOST, f"{name} was shown {record}, which the log never held"
                elif not audience & keys:
                    yield SECRET, f"{name} was shown {record}"
            for told in news.get("story", ()):
                yield from self._story(phone, told)

    def _story(self, phone, told):
        """Between two views, a phone is told each of its entries once, and in order."""
        name, keys = phone.seat["name"], keys_of(phone.seat)

        def lines(entry):
            return [line["text"] for line in entry["lines"] if keys & set(line["audience"])]

        if (position := self._positions.get(told["id"])) is None:
            yield LOST, f"{name} was told {told['lines']}, which is not in the log"
            return
        if not set(told["lines"]) <= set(lines(self.entries[position])):
            yield SECRET, f"{name} was told {told['lines']}"
        earlier = self._last_told.get(phone, position - 1)
        if position <= earlier or any(map(lines, self.entries[earlier + 1 : position])):
            yield VIEW, f"{name} was told entry {position} after entry {earlier}"
        self._last_told[phone] = position

    def _cues(self, last, patience, may_lapse):
        def arrived():
            cues = {c["id"]: c for c in list(self._hook.cues) if c["game"] == self._crowd.game.id}
            return [cue["title"] for cue in cues.values()]

        wait_for(lambda: last in arrived(), patience)
        happenings = (h for each in self.entries[self._cues_checked :] for h in each["happenings"])
        due = [each["title"] for each in happenings if each["name"] == "news.announced"]
        came = [title for title in arrived() if title in due]
        if came != [title for title in due if title in came or title == last or not may_lapse]:
            yield CUE, f"{due} were due, and {came} came"
        self._cues_checked = len(self.entries)

    def _crashes(self):
        for phone in self._crowd.phones:
            if phone.broke:
                yield CRASH, f"{phone.seat['name']}: {phone.broke!r}"
        if (output := self._venue.output()).count("Traceback") > self._read_output:
            yield CRASH, output[output.rindex("Traceback") :][:3_000]
