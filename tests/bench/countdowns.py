"""Projects that end while a room plays, and how late each end reaches a console."""

import json
import random
import time

CROWDS = (50, 20, 8, 8, 4)
"""Countdowns that end in the same millisecond. The rest end at random moments."""
LEAD_SECONDS = 1


class Countdowns:
    def __init__(self, room, count, seconds):
        """They end within the next `seconds`, spread over the factions."""
        chance, gm = random.Random(0), room.server.gm
        sizes = [*CROWDS, *[1] * (count - sum(CROWDS))]
        moments = [round(chance.uniform(LEAD_SECONDS, seconds - 1), 3) for _ in sizes]
        gm.send("game.pause")
        for moment, size in zip(moments, sizes, strict=True):
            for _ in range(size):
                faction = chance.choice(room.server.seats)["faction"]
                gm.send("project.start", name="Wall", faction=faction, seconds=moment)
                room.crowd.listen()
        self._room, self._count, self._heard = room, count, []
        self._paused_at = gm.get("/api/v1/view")["now"]
        room.crowd.rest(0.5)
        room.gm.hear = self._hear
        # Game time starts to run only after this, so what the socket sees is never flattered.
        self._resumed = time.monotonic()
        gm.send("game.resume")

    def _hear(self, phone, message):
        if b'"status":"done"' in message:
            self._heard.append((time.monotonic(), message))

    def lateness(self):
        """How many were committed early, and the milliseconds by which each was seen late."""
        self._room.crowd.rest(1)
        early, late = 0, []
        for moment, message in self._heard:
            now = self._paused_at + (moment - self._resumed) * 1000
            for record in json.loads(message[2:])[1]["records"]:
                if record["kind"] == "project" and record["status"] == "done":
                    early += min(record["finished_at"], now) < record["ends_at"]
                    late.append(now - record["ends_at"])
        assert len(late) == self._count, f"{len(late)} ends were seen"
        return early, late
