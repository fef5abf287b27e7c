"""Scenes, their triggers, and the cues that they play."""

import pytest

from roundkeeper.kernel.deadlines import due
from roundkeeper.rulesets.warrens import WARRENS
from tests.support import burrow, fair
from tests.support.fair import SETTINGS, Fair, happenings


@pytest.fixture
def game():
    game = Fair()
    game.upload("banner"), game.upload("dirge", "audio")
    return game


def scene(name, *results, **more):
    return {"id": name, "name": name, "results": list(results), **more}


def tick(clock, by=1):
    return {"type": "tick", "clock": clock, "by": by}


def latest(game, kind):
    return max(game.view("screen", kind), key=lambda cue: cue["order"], default=None)


def test_one_tap_does_several_things_and_one_undo_takes_them_all_back(game):
    before = game.view("screen")
    entry = game.gm("scene.play", scene="raid")
    assert "They are digging down." in game.story("screen")
    assert (game.filled("army"), game.sees("screen", "shortcut")) == (2, True)
    assert game.ids("screen", "puzzle") == {"riddle"}
    picture, music = latest(game, "picture"), latest(game, "music")
    assert (picture["file"], picture["until"]) == ("banner.file", 30_000)
    assert [music[n] for n in ("file", "volume", "loop", "fade")] == ["dirge.file", 60, True, 2000]
    names = [name for name, _ in happenings(entry)]
    assert names == ["scene.played", "news.announced", "clock.advanced"]
    assert "The Raid" not in str([game.view("screen"), game.story("screen")])
    assert happenings(game.undo(entry)) == []
    assert game.view("screen") == before


def test_a_scene_goes_on_without_a_missing_file_and_tells_the_gms():
    game = Fair()
    game.gm("scene.play", scene="raid")
    assert (game.filled("army"), latest(game, "music"), latest(game, "picture")) == (2, None, None)
    assert "No music has been uploaded as “dirge”." in game.story("gm")


def test_a_clock_sets_a_scene_off_once_as_it_passes_its_mark(game):
    plays = []
    for by in (2, 3, -5, 5):
        game.gm("clock.tick", clock="blight", by=by)
        plays.append(game.played("rot"))
    assert plays == [0, 1, 1, 1]


def test_undo_rearms_a_trigger_but_pulls_none():
    game = Fair(
        scenes=[scene("a", tick("army"), when={"clock": "blight", "at": 3}, repeat=True)],
        props=[],
        votes=[],
    )
    game.undo(game.gm("clock.tick", clock="blight", by=3))
    assert game.played("a") == 0
    game.gm("clock.tick", clock="blight", by=3)
    game.undo(game.gm("clock.tick", clock="blight", by=-1))
    assert (game.filled(), game.played("a"), game.filled("army")) == (3, 1, 1)


def test_a_phase_or_a_round_sets_a_scene_off_as_it_opens(game):
    plays = []
    for _ in range(6):
        game.gm("phase.next")
        game.gm("phase.extend", seconds=1)
        plays.append((game.played("gong"), game.played("thaw")))
    assert plays == [(1, 0), (1, 1), (1, 1), (2, 1), (2, 1), (2, 1)]


def test_the_first_round_sets_a_scene_off_and_one_scenes_ticks_set_off_the_next():
    scenes = [
        scene("b", tick("plot"), when={"clock": "army", "at": 1}),
        scene("a", tick("army"), when={"round": 1, "phase": "council"}),
    ]
    game = Fair("council", scenes=scenes, props=[], votes=[])
    assert (game.played("a"), game.played("b"), game.filled("plot")) == (1, 1, 1)


def test_a_time_sets_a_scene_off_once_and_not_again_after_an_undo(game):
    game.wait(599)
    assert game.played("dusk") == 0
    game.wait(1)
    assert game.played("dusk") == 1
    game.undo(game.last)
    game.wait(minutes=1)
    assert game.played("dusk") == 0


def test_a_scene_played_early_does_not_come_again_at_its_time(game):
    first = game.gm("scene.play", scene="dusk")
    game.gm("scene.play", scene="dusk", again=True)
    game.undo(first)
    game.wait(minutes=11)
    assert (game.played("dusk"), game.view("gm", "scene_timer")) == (1, [])


def test_a_scene_that_every_faction_can_call_for_is_played_once(game):
    game.find("horn"), game.find("horn", "voles")
    assert (game.played("raid"), game.filled("army")) == (1, 2)


def test_a_replayed_game_has_no_cue_to_play_again(game):
    game.gm("scene.play", scene="raid")
    game.gm("clock.tick", clock="blight", by=3)
    game.wait(minutes=11)
    restarted = game.twin()
    assert due(restarted.game, restarted.now) == []
    assert happenings(restarted.gm("phase.extend", seconds=1)) == []
    for kind in ("scene", "music", "picture"):
        assert restarted.view("gm", kind) == game.view("gm", kind)


def test_the_latest_cue_stands_even_in_a_pause_and_any_can_be_undone(game):
    game.gm("game.pause")
    first = game.gm("music.play", sound="dirge", volume=10)
    game.gm("music.play", sound="dirge", volume=20)
    stopped = game.gm("music.play", fade_seconds=3)
    game.undo(first)
    assert (latest(game, "music")["file"], latest(game, "music")["fade"]) == (None, 3000)
    game.undo(stopped)
    assert latest(game, "music")["volume"] == 20


def test_a_cue_needs_an_upload_of_its_own_kind_and_only_a_cue_gives_a_file_out(game):
    assert game.refused("gm", "music.play", sound="banner").code == "not_found"
    assert game.refused("gm", "picture.show", image="dirge").code == "not_found"
    assert ".file" not in str(game.view("screen"))


def test_a_hidden_clock_is_no_happening(game):
    assert happenings(game.gm("clock.tick", clock="plot", by=4)) == []
    assert happenings(game.gm("clock.tick", clock="army", by=8)) == [
        ("clock.advanced", "army"),
        ("clock.filled", "army"),
    ]


CALLS_A, CALLS_B = ({"type": "scene", "scene": name} for name in "ab")
CRAWL = {"id": "crawl", "between": ["well", "midden"], "hidden": True, "results": [CALLS_A]}
CIRCLES = {
    "at once": {"scenes": [scene("a", CALLS_A)]},
    "by another": {"scenes": [scene("a", CALLS_B), scene("b", CALLS_A)]},
    "by a clock": {"scenes": [scene("a", tick("army"), when={"clock": "army", "at": 2})]},
    "by a passage": {
        "scenes": [scene("a", {"type": "reveal_passage", "passage": "crawl"})],
        "passages": [CRAWL],
    },
    "by a find": {
        "scenes": [scene("a", {"type": "find"})],
        "passages": [CRAWL | {"findable": True}],
    },
}


@pytest.mark.parametrize("circle", CIRCLES)
def test_a_scene_that_would_trigger_itself_is_refused(circle):
    settings = burrow.scenario(**SETTINGS).model_dump() | {"props": [], "votes": []}
    key, words = next(WARRENS.scenario_type.model_validate(settings | CIRCLES[circle]).problems())
    assert (key, words.partition(":")[0]) == ("scenes[1]", "would trigger itself")


def test_an_undo_that_leaves_a_clock_beyond_a_mark_loses_no_scene_or_trigger():
    triggers = [{"at": 3, "results": [{"type": "news", "text": "Rot."}]}]
    game = Fair(blight={"triggers": triggers})
    game.gm("clock.tick", clock="blight", by=2)
    crossing = game.gm("clock.tick", clock="blight", by=1)
    game.gm("clock.tick", clock="blight", by=1)
    game.undo(crossing)
    assert (game.filled(), game.played("rot"), game.record("trigger", "blight:0")["fired"]) == (
        3,
        0,
        0,
    )
    for _ in range(2):
        game.gm("clock.tick", clock="blight", by=1)
        assert (game.played("rot"), game.record("trigger", "blight:0")["fired"]) == (1, 1)


def test_a_mark_at_which_a_clock_starts_waits_to_be_crossed():
    game = Fair(blight={"filled": 3})
    game.gm("clock.tick", clock="blight", by=1)
    assert game.played("rot") == 0


def test_every_scene_at_a_mark_plays_though_the_clock_falls_back_at_once():
    at_three = {"when": {"clock": "blight", "at": 3}}
    more = [scene("ebb", tick("blight", -1), **at_three), scene("knell", tick("army"), **at_three)]
    triggers = [{"at": 3, "results": [tick("blight", -2)]}]
    game = Fair(blight={"triggers": triggers}, scenes=[*fair.SETTINGS["scenes"], *more])
    game.gm("clock.tick", clock="blight", by=3)
    assert [game.played(each) for each in ("rot", "ebb", "knell")] == [1, 1, 1]


def test_a_repeating_scene_keeps_its_time_after_a_sound_check():
    timed = scene("chime", tick("army"), when={"minute": 5}, repeat=True)
    game = Fair(scenes=[*fair.SETTINGS["scenes"], timed])
    game.gm("scene.play", scene="chime")
    game.wait(minutes=6)
    assert game.played("chime") == 2
