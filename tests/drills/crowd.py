"""A game of Warrens in full swing: its simulated crews and GM, secret notes and short timers."""

import math
import time
from functools import partial
from itertools import count
from random import Random

from roundkeeper.kit.bots import Mood
from roundkeeper.rulesets.warrens import WARRENS
from roundkeeper.rulesets.warrens.projects import Project
from roundkeeper.simulation import default_behaviour
from tests.drills.phones import Phone, wait_for
from tests.support import small_game
from tests.support.servers import eventually

SCENARIO = (
    small_game.TOML.replace("minutes = 600", "minutes = 0.05")
    .replace("rounds = 2", "rounds = 100")
    .replace("Own the well.", "hush/faction:moles/")
    .replace("Flood the cellar.", "hush/faction:voles/")
)
"""A secret names the key that may see it, so that a leak shows whatever the log's audience says."""

TIMER = "Timer"
THINKING_SECONDS = 0.3
BRISK_SECONDS = 0.7
LULL = 8
"""How much slower play goes after that, such as while a server starts, which saves the CPU."""


class Crowd:
    def __init__(self, venue, hook, rng):
        self.game = venue.hubs[0].new_game(toml=SCENARIO)
        target = hook.target("news.announced")
        assert self.game.hub.admin.request("PUT", f"{self.game.path}/targets/hook", json=target).ok
        self.phones = [Phone(seat, venue.hubs, Random(rng.random())) for seat in self.game.seats()]
        self.gm = next(phone for phone in self.phones if phone.seat["role"] == "gm")
        self.players = [phone for phone in self.phones if phone.seat["role"] == "player"]
        self.players[-1].polls = True  # As where the Wi-Fi lets no websocket through.
        self._numbers = count(1)
        self._hushed = True
        self._brisk_until = 0
        self._last_move = {}
        speakers = {phone.seat["faction"]: phone for phone in self.players}
        for phone in (self.gm, *self.players):
            mood, faction = Mood("keen", phone.rng), phone.seat["faction"]
            bots = [default_behaviour.Voter(mood, speaker=speakers.get(faction) is phone)]
            if phone is self.gm:
                bots = [WARRENS.players.gm(mood), default_behaviour.DefaultGm(mood)]
            elif speakers[faction] is phone:
                bots.append(WARRENS.players.crew(mood, faction, None))
            phone.think = partial(self._think, phone, bots)

    def __enter__(self):
        for phone in self.phones:
            phone.start()
        assert self.gm.send("game.start")["ok"]
        return self

    def __exit__(self, *_):
        for phone in self.phones:
            phone.switch_off()
        for phone in self.phones:
            phone.join()

    def sent_commands(self):
        return [sent_command for phone in self.phones for sent_command in phone.sent_commands]

    def note(self, phone):
        """A move that is never refused, and that is a secret."""
        seat = phone.seat if phone.seat["faction"] else phone.rng.choice(self.players).seat
        thread, whose = phone.rng.choice((("seat", seat["id"]), ("faction", seat["faction"])))
        return {"type": "message.send", thread: whose, "text": f"hush/{thread}:{whose}/"}

    def play(self):
        """Opens with a timer, a cue and a secret, so that no fault goes without them."""
        self._hushed = False
        self.gm.send("game.resume")
        secret = {"type": "message.send", "faction": "moles", "text": "hush/faction:moles/"}
        self.gm.do(lambda: [self.gm.write(move) for move in (self._timer(), self._news(), secret)])
        self._brisk_until = time.monotonic() + BRISK_SECONDS

    def play_on(self, moves):
        """Until this many more have been accepted."""

        def accepted():
            return sum(any(reply["ok"] for reply in each.replies) for each in self.sent_commands())

        goal = accepted() + moves
        self._brisk_until = math.inf
        eventually(lambda: accepted() >= goal, "play to go on")
        self._brisk_until = 0

    def come_to_rest(self, patience):
        """Lets the timers run out, pauses, and returns the news that is the log's last entry."""
        self._hushed = True
        for phone in self.phones:
            phone.do(lambda: None)
        wait_for(lambda: not self.gm.do(self._timers_running), patience)
        self.gm.send("game.pause")
        last = f"Roll call {next(self._numbers)}"
        assert self.gm.send("news.announce", text=last)["ok"]
        return last

    def _timers_running(self):
        self.gm.connection.drain()
        if _is_paused(self.gm):
            self.gm.write({"type": "game.resume"})
        return any(project.name == TIMER for project in self.gm.open(Project))

    def _think(self, phone, bots):
        now, (last, pause) = time.monotonic(), self._last_move.get(phone, (0, 0))
        if self._hushed or now < last + pause * (1 if now < self._brisk_until else LULL):
            return
        longest = THINKING_SECONDS * (1 if phone is self.gm else 2)
        self._last_move[phone] = (now, phone.rng.uniform(0, longest))
        if phone is self.gm and _is_paused(phone):
            phone.write({"type": "game.resume"})
        elif move := next(filter(None, (bot.move(phone) for bot in bots)), None):
            phone.write(move)
        elif phone is self.gm:
            phone.write(phone.rng.choice((self._timer(), self._news(), self.note(phone))))
        else:
            phone.write(self.note(phone))

    def _timer(self):
        faction, seconds = self.gm.rng.choice(("moles", "voles")), self.gm.rng.uniform(0.1, 0.6)
        return {"type": "project.start", "name": TIMER, "faction": faction, "seconds": seconds}

    def _news(self):
        return {"type": "news.announce", "text": f"News {next(self._numbers)}"}


def _is_paused(phone):
    return phone.connection.record("game", "game")["status"] == "paused"
