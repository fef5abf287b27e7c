"""However it is paused, held, stretched and replayed, a countdown ends once and never early."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper.common.refusal import Refusal
from roundkeeper.kernel.deadlines import due
from tests.support.burrow import Burrow

STEPS = st.lists(
    st.tuples(
        st.sampled_from(["pass", "pass", "extend", "hold", "release", "pause", "resume", "replay"]),
        st.integers(-200_000, 200_000),
    ),
    max_size=25,
)


class Hourglass:
    """The same countdown, kept the simple way: as sand that is left."""

    def __init__(self):
        self.sand, self.held, self.paused = 300_000, False, False

    def step(self, step, amount):
        if step == "pass" and not self.held and not self.paused:
            self.sand -= abs(amount)
        elif step == "extend":
            self.sand = max(0, self.sand + amount)
        elif step in ("hold", "release"):
            self.held = step == "hold"
        elif step in ("pause", "resume"):
            self.paused = step == "pause"


def take(game, step, amount, kind, fields):
    if step == "replay":
        return game.twin()
    with suppress(Refusal):
        if step == "pass":
            game.wall += abs(amount)
        elif step in ("pause", "resume"):
            game.gm(f"game.{step}")
        else:
            seconds = {"seconds": amount / 1000} if step == "extend" else {}
            game.gm(f"{kind}.{step}", **fields, **seconds)
    return game


def try_to_end(game, ref):
    with suppress(Refusal):
        game.send("timekeeper", "countdown.end", records=[ref])


@pytest.mark.parametrize("kind", ["project", "phase"])
@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(steps=STEPS)
def test_a_countdown_ends_exactly_once_and_never_early(kind, steps):
    game, glass = Burrow("council"), Hourglass()
    project = game.start(who="gm", faction="moles", seconds=300)
    ref, fields = ("phase", "1-council"), {}
    news = "the Action phase opens"
    if kind == "project":
        ref, fields, news = ("project", project), {"project": project}, "Tunnel is finished"
    for step, amount in [*steps, ("resume", 0), ("release", 0), ("pass", 9_000_000)]:
        now = game.now
        game = take(game, step, amount, kind, fields)
        glass.step(step, amount)
        try_to_end(game, ref)
        assert game.now >= now
        cut_short = kind == "project" and step == "extend"
        over = glass.sand <= 0 and (cut_short or not (glass.held or glass.paused))
        assert sum(news in text for text in game.log) == over
        if over:
            break
    game = game.twin()
    game.wall += 9_000_000
    try_to_end(game, ref)
    assert sum(news in text for text in game.log) == 1
    assert ref not in due(game.game, game.now)


def test_the_timekeeper_cannot_end_a_countdown_a_millisecond_early():
    game = Burrow()
    ref = ("project", game.start(who="gm", faction="moles", seconds=10))
    game.wall += 9_999
    assert game.refused("timekeeper", "countdown.end", records=[ref]).code == "conflict"
    game.wall += 1
    game.send("timekeeper", "countdown.end", records=[ref])
    assert game.project(ref[1])["finished_at"] == 10_000


def test_a_project_that_a_due_action_finishes_is_not_ended_again_in_the_same_batch():
    game = Burrow(rules={"routine": ["hurry"]})
    project = game.start(who="gm", faction="moles", name="Garden", seconds=25)
    game.roll(game.propose("hurry", None, project=project), 6)
    game.wall += 30_000
    game.send("timekeeper", "countdown.end", records=due(game.game, game.now))
    assert game.stock(part="income")["supplies"] == 2
