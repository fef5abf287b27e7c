"""One game, played through one fault after another, and checked after each."""

import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from tests.drills.checker import TIME, BrokenPromiseError, Checker
from tests.drills.crowd import Crowd
from tests.drills.damage import damage_a_stopped_hub, flip_a_bit, zero_a_page
from tests.drills.faults import HOUR, jump_the_clock
from tests.drills.venues import Venue
from tests.support.listeners import Hook
from tests.support.servers import PATIENCE_SECONDS

LOSING_CUES = (jump_the_clock, flip_a_bit, zero_a_page, damage_a_stopped_hub)
"""A cue that is an hour old by the clock is dropped, and so is one that waits through a repair."""


@dataclass
class Drill:
    """The seed sets the faults, their moments and the players' choices, but not who wins a race."""

    venue: Venue
    crowd: Crowd
    checker: Checker
    rng: Random

    def suffer(self, fault, patience=PATIENCE_SECONDS):
        self.crowd.play()
        time.sleep(self.rng.uniform(0, 0.5))
        fault(self)
        self.crowd.play_on(5)
        self.checker.check(patience, cues_may_lapse=fault in LOSING_CUES)
        if self.checker.entries[-1]["at"] >= HOUR / 2:
            raise BrokenPromiseError([(TIME, "a jump of the clock was counted as play")])

    def figures(self):
        sent_commands = self.crowd.sent_commands()
        pairs, grouped = pairwise(self.checker.entries), "entries decided with the one before"
        figures = Counter(
            {
                "commands answered": len(sent_commands),
                "of them sent more than once": sum(each.sent > 1 for each in sent_commands),
                "entries": len(self.checker.entries),
                "countdowns ended": self.checker.ends.total(),
            }
        )
        figures.update(grouped for one, other in pairs if one["wall"] == other["wall"])
        return figures


@contextmanager
def drill_at(venue, seed):
    rng = Random(seed)
    with Hook() as hook, Crowd(venue, hook, rng) as crowd:
        yield Drill(venue, crowd, Checker(venue, crowd, hook), rng)
