"""What holds of any game, however much of it was undone."""

from functools import cache

import pytest

from roundkeeper.debrief.paper import booklet
from roundkeeper.kernel.audience import PUBLIC_KEY
from roundkeeper.kernel.views import view
from roundkeeper.printing.typesetting import render_booklet
from tests.debrief.reading import frames_of, past_of, take, told
from tests.rulesets.warrens.random_play import WarrensPlayer, random_game
from tests.support.pdfs import pdf_text

SEEDS = (1, 2)
DRAWN = ("clock", "site", "passage", "scar", "community", "faction")


@cache
def played(seed, *never):
    """The game, and what was drawn on the projector after each entry."""
    played_game = random_game(seed)
    player = WarrensPlayer(played_game, seed)
    player.types = [each for each in player.types if each not in ("game.end", *never)]

    def wall():
        seen = view(played_game.game.state, frozenset({PUBLIC_KEY}))
        return {(each["kind"], each["id"]): each for each in seen if each["kind"] in DRAWN}

    return played_game, [wall(), *(wall() for _ in player.play(600))]


def without_repeats(walls):
    return [wall for n, wall in enumerate(walls) if not n or wall != walls[n - 1]]


def replayed(played_game):
    records = {}
    for frame in frames_of(played_game):
        take(records, frame)
        yield {ref: each for ref, each in records.items() if ref[0] in DRAWN}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_past_ends_where_the_game_stands(seed):
    played_game, walls = played(seed)
    past, state = past_of(played_game), played_game.game.state
    assert played_game.game.history.undone
    for kind in state.kinds.values():
        assert {r.id: r for r in past.every(kind)} == {r.id: r for r in state.every(kind)}
    assert list(replayed(played_game))[-1] == walls[-1]
    debrief = told(played_game, for_gms=True)
    for clock in debrief.clocks:
        assert clock.by_round[-1] == played_game.record("clock", clock.id)["filled"]
    for row in (crew for side in debrief.stocks.rows for crew in side.crews or [side]):
        assert row.series[0].by_round[-1] == played_game.stock(row.faction)["supplies"]


def test_the_replay_is_what_the_projector_showed():
    games = (played(seed, "entry.undo") for seed in range(3, 10))
    played_game, walls = next(each for each in games if len(without_repeats(each[1])) > 20)
    assert without_repeats(list(replayed(played_game))) == without_repeats(walls)


def test_any_game_can_be_set_in_type():
    for played_game in (random_game(0), played(2)[0]):
        matter = told(played_game).model_dump(mode="json")
        printed = pdf_text(render_booklet(booklet(matter, "letter")).pdf)
        assert "The story so far" in printed
        assert "It holds no secret goals." in printed
