"""Planned news, and private notes."""

import pytest

from roundkeeper.features.messages import MOST_RECEIPTS
from roundkeeper.kernel.state import RECENT
from tests.support.fair import Fair, happenings


@pytest.fixture
def game():
    return Fair()


def heard(game):
    return [each["at"] for each in game.view("screen", "news") if each["text"] == "Hark"]


def test_planned_news_is_the_gms_until_its_game_time_comes(game):
    game.gm("news.plan", text="Hark", at=60_000)
    game.wait(59)
    game.gm("game.pause"), game.wait(minutes=5), game.gm("game.resume")
    assert "Hark" not in str([game.view("Ada"), game.story("Ada")])
    game.wait(5)
    assert (heard(game), game.view("gm", "planned_news")) == ([60_000], [])


def test_planned_news_can_be_sent_early_or_dropped_and_then_never_comes(game):
    sent, dropped = (game.gm("news.plan", text="Hark", at=60_000).created for _ in range(2))
    assert [name for name, _ in happenings(game.gm("news.send", planned_news=sent))] == [
        "news.announced"
    ]
    game.gm("news.drop", planned_news=dropped)
    game.wait(90)
    assert heard(game) == [0]


def test_news_whose_breaking_is_undone_waits_for_a_gm(game):
    planned = game.gm("news.plan", text="Hark", at=1_000).created
    game.wait(2)
    game.undo(game.last)
    game.wait(60)
    assert heard(game) == []
    game.gm("news.send", planned_news=planned)
    assert heard(game) == [62_000]


@pytest.mark.parametrize(("at", "code"), [(0, "conflict"), (10**9, "limit")])
def test_news_is_planned_for_the_near_future(game, at, code):
    assert game.refused("gm", "news.plan", text="Hark", at=at).code == code


def readers(game, note):
    return {who for who in ("GM 2", "Ada", "Abe", "Bea", "screen") if game.sees(who, note)}


def test_a_note_is_seen_by_the_gms_and_its_faction_or_its_seat(game):
    ada = game.seat("Ada")
    for who, faction in (("gm", "moles"), ("Abe", None)):
        note = game.send(who, "message.send", faction=faction, text="Psst").created
        assert readers(game, note) == {"GM 2", "Ada", "Abe"}
    for who in ("gm", "Ada"):
        note = game.send(who, "message.send", seat=ada, text="Psst").created
        assert readers(game, note) == {"GM 2", "Ada"}


def test_a_player_writes_in_no_thread_but_their_own(game):
    threads = ({"faction": "voles"}, {"seat": game.seat("Abe")}, {"seat": game.seat("Bea")})
    codes = [game.refused("Ada", "message.send", text="Psst", **each).code for each in threads]
    assert codes == ["forbidden", "forbidden", "not_found"]


def test_a_newcomer_who_is_still_waiting_can_only_answer_a_gm(game):
    seat = game.send("poster:moles", "seat.join", name="Wren").created
    for thread in ({}, {"seat": seat}):
        assert game.refused(seat, "message.send", text="Hi", **thread).code == "forbidden"
    game.gm("message.send", seat=seat, text="Who are you?")
    assert game.sees("gm", game.send(seat, "message.send", seat=seat, text="Wren").created)


def test_both_ends_see_who_has_read_how_far_and_a_mark_never_goes_back(game):
    first, second = (game.gm("message.send", faction="moles", text="Psst") for _ in range(2))
    for who, note in (("Ada", second), ("Ada", first), ("Abe", first), ("GM 2", second)):
        game.send(who, "message.read", message=note.created)
    for who in ("gm", "Abe"):
        marks = {mark["by"]: mark["upto"] for mark in game.view(who, "bookmark")}
        assert marks == {"Ada": 2, "Abe": 1, "GM 2": 2}
    assert game.refused("Bea", "message.read", message=first.created).code == "not_found"


def test_only_a_notes_first_readers_are_logged_but_a_gm_always_is(game):
    add = {"name": "Extra", "faction": "moles"}
    seats = [game.send("organiser", "seat.add", **add).created for _ in range(MOST_RECEIPTS)]
    first, second = (game.gm("message.send", faction="moles", text="Psst") for _ in range(2))
    for who in (seats[0], *seats, "GM 2"):
        game.send(who, "message.read", message=first.created)
    assert game.refused("Ada", "message.read", message=first.created).code == "limit"
    game.send("Ada", "message.read", message=second.created)


def test_a_note_after_an_undone_one_is_still_unread(game):
    sent = game.gm("message.send", faction="moles", text="Oops")
    game.send("Ada", "message.read", message=sent.created)
    game.undo(sent)
    game.gm("message.send", faction="moles", text="Psst")
    (note,), (mark,) = game.view("Ada", "message"), game.view("Ada", "bookmark")
    assert note["order"] > mark["upto"]


def test_a_chatty_faction_pushes_only_its_own_notes_off_the_gms_screens(game):
    theirs = game.send("Bea", "message.send", text="Help").created
    chatter = [game.send("Ada", "message.send", text="La").created for _ in range(RECENT + 3)]
    assert game.ids("gm", "message") == {theirs, *chatter[-RECENT:]}
