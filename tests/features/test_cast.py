"""The cast list, reveals, letters, the press, rooms, and an action of one's own."""

import pytest

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.features.cast.listing import PAGE, cast_page
from roundkeeper.features.press import newspaper_page
from tests.support.burrow import Burrow
from tests.support.harbour import TEXT, Harbour


@pytest.fixture
def game():
    return Harbour()


def found(game, search):
    return [each.part for each in cast_page(game.game.state, search, 0).members]


def test_the_cast_list_has_what_is_public_and_is_searched_by_any_of_it(game):
    (ulla,) = cast_page(game.game.state, "harbour MASTER", 0).members
    assert (ulla.seat, ulla.faction, ulla.groups) == (game.id("Ulla"), "gulls", ("Envoys",))
    assert found(game, "inigo") == ["Iñigo"]
    assert found(game, "crabs envoys") == ["Mara"]
    assert found(game, "ring") == found(game, "brother") == []


def test_the_cast_list_finds_those_whom_a_goal_names_in_whole_words():
    game = Harbour(TEXT.replace("Find your brother.", "Ulla, get INIGO’s maracas to Piet."))

    def named(who):
        page = cast_page(game.game.state, "", 0, in_goal_of=game.id(who))
        return [each.part for each in page.members]

    assert (named("Ulla"), named("Mara")) == (["Iñigo", "Piet"], [])


def test_a_gm_can_pick_from_the_cast_in_any_game():
    assert cast_page(Burrow().game.state, "ada", 0, for_gm=True).members[0].name == "Ada"


def test_the_cast_list_follows_the_seats(game):
    assert found(game, "sam") == []
    game.send("poster:gulls", "seat.join", name="Sam Waiting")
    game.gm("seat.rename", seat=game.id("Ulla"), name="Sam")
    game.gm("seat.revoke", seat=game.id("Mara"))
    assert (found(game, "sam"), found(game, "mara")) == (["Ulla"], [])


def test_a_page_of_the_cast_is_as_long_in_any_game_and_the_pages_miss_nobody():
    state = Harbour(TEXT.replace("extra_seats = 2", "extra_seats = 96")).game.state
    seats, start = [], 0
    while start is not None:
        page = cast_page(state, "", start)
        assert len(page.members) <= PAGE
        seats, start = seats + [each.seat for each in page.members], page.next
    assert len(seats) == len(set(seats)) == 100


def test_a_game_that_uses_none_of_it_has_none_of_it():
    game = Burrow()
    kinds = {"cast_list", "player_group", "item_type", "in_person", "projector_room"}
    assert not kinds & {each["kind"] for each in game.view("gm")}
    with pytest.raises(Refusal):
        cast_page(game.game.state, "", 0)
    assert (
        game.refused("Ada", "message.send", to=game.actor("Bea").id, text="Hi").code == "forbidden"
    )


def test_a_reveal_comes_as_its_round_opens_to_its_player_alone(game):
    assert "alive" not in repr(game.view("Ulla"))
    game.next_round()
    assert game.each("Ulla", "part_reveal", "text") == ["Your brother is alive."]
    assert "alive" not in repr([game.story("Ulla"), game.view("Piet"), game.story("Piet")])


def test_a_latecomer_is_told_what_they_have_missed(game):
    game.send("organiser", "seat.add", name="Wren", faction="gulls")
    assert game.each("Wren", "part_reveal", "text") == ["Run."]


def test_a_letter_is_between_the_two_and_the_gms(game):
    game.send("Ulla", "message.send", to=game.id("Mara"), text="The coats, at nine.")
    game.send("Mara", "message.send", to=game.id("Ulla"), text="Yes.")
    for who in ("Ulla", "Mara", "gm"):
        assert game.each(who, "message", "order") == [1, 2]
    assert not game.view("Piet", "message")
    assert "nine" not in repr(game.story("Mara"))
    assert game.refused("Ulla", "message.send", to=game.id("Ulla"), text="Me").code == "forbidden"


def submit(game, number=0, who="Iñigo"):
    return game.send(who, "article.submit", headline=f"Chain cut {number}", text="At dawn.").created


def test_an_article_waits_for_a_gm_and_is_then_everyones_without_its_writers_seat(game):
    assert game.refused("Ulla", "article.submit", headline="A", text="B").code == "forbidden"
    article = submit(game)
    assert not game.view("screen", "press_article")
    published = game.gm("article.publish", article=article, headline="Chain cut!")
    (seen,) = game.view("screen", "press_article")
    assert (seen["headline"], seen["byline"], seen["seat"]) == ("Chain cut!", "Iñigo", None)
    assert [each.name for each in published.happenings] == ["article.published"]
    assert game.refused("gm", "article.publish", article=article).code == "conflict"
    game.gm("entry.undo", entry=published.id)
    assert not game.view("screen", "press_article")


def test_only_a_gm_publishes_an_article_in_sending_it(game):
    article = {"headline": "Fog", "text": "All day.", "publish": True}
    assert game.refused("Iñigo", "article.submit", **article).code == "forbidden"
    game.gm("article.submit", **article)
    assert game.each("screen", "press_article", "headline") == ["Fog"]


def test_a_secret_press_stays_out_of_its_writers_story():
    game = Harbour(TEXT.replace("press = true", "press = true, secret = true"))
    game.gm("article.decline", article=submit(game))
    assert "article" not in repr(game.story("Iñigo"))
    assert "article" in repr(game.story("gm"))


def test_a_declined_article_goes_back_to_its_writer_alone(game):
    game.gm("article.decline", article=submit(game), reason="Libel.")
    assert game.each("Iñigo", "press_article", "reason") == ["Libel."]
    assert not game.view("Mara", "press_article")


def test_a_writer_has_only_a_few_articles_waiting_and_none_twice(game):
    for number in range(limits.ARTICLES_WAITING):
        submit(game, number)
    for number, code in ((0, "conflict"), (9, "limit")):
        with pytest.raises(Refusal) as refusal:
            submit(game, number)
        assert refusal.value.code == code


def test_a_secret_press_signs_nothing():
    game = Harbour(
        TEXT.replace("press = true", "press = true, secret = true"), approve_articles=False
    )
    submit(game)
    assert "Iñigo" not in repr([game.view("screen", "press_article"), game.story("screen")])


def test_the_newspaper_is_paged_newest_first():
    game = Harbour(approve_articles=False)
    for number in range(25):
        submit(game, number)
    numbers, before = [], 0
    while before is not None:
        page = newspaper_page(game.game.state, game.actor("screen").keys, before)
        numbers, before = numbers + [each["number"] for each in page.articles], page.next
    assert numbers == list(range(25, 0, -1))


def test_a_room_has_its_own_news_and_countdown(game):
    game.send("organiser", "seat.add", name="Bar", role="screen")
    bar = game.id("Bar")
    assert game.refused("gm", "room.announce", seat=bar, text="Last orders").code == "conflict"
    assert game.refused("gm", "room.set", seat=game.id("Ulla"), name="X").code == "conflict"
    game.gm("room.set", seat=bar, name="The Bar", shows="press")
    game.gm("room.announce", seat=bar, text="Last orders")
    game.gm("room.countdown", seat=bar, title="Closing", minutes=2)
    (room,) = game.view("Bar", "projector_room")
    assert (room["shows"], room["countdown"], room["ends_at"]) == ("press", "Closing", 120_000)
    assert [each["text"] for each in game.view("Bar", "news") if each["room"]] == ["Last orders"]
    assert "Last orders" not in repr(
        [game.view("Projector"), game.story("Projector"), game.view("Ulla")]
    )
    game.gm("room.countdown", seat=bar)
    game.gm("room.clear", seat=bar)
    assert not game.view("Bar", "projector_room")


def in_private(game):
    return game.send("Ulla", "action.propose", activity="free", text="Copy the chart", private=True)


@pytest.mark.parametrize("position", ["controlled", "risky", "desperate"])
@pytest.mark.parametrize("face", [1, 4, 6])
def test_a_private_action_changes_nothing_that_is_a_teammates_alone(game, position, face):
    def seen(who):
        return [each for each in game.view(who) if each["kind"] != "clock"], game.story(who)

    before, room = seen("Piet"), game.story("screen")
    action = in_private(game).created
    game.gm("action.stakes", action=action, position=position)
    game.send("Ulla", "action.roll", action=action, faces=[face])
    game.gm("action.settle", action=action)
    public = game.story("screen")[len(room) :]
    assert seen("Piet") == (before[0], before[1] + public)
    assert game.each("Ulla", "upshot", "id") == [action]
    assert ["chart" in str(game.story(who)) for who in ("Ulla", "gm")] == [False, True]


def test_a_private_action_is_one_a_round_with_no_help_and_holds_nobody_up(game):
    action = in_private(game).created
    game.gm("action.stakes", action=action)
    for command, fields in (
        ("action.spend", {}),
        ("action.ask", {}),
        ("flashback.declare", {"text": "I"}),
    ):
        assert game.refused("Ulla", command, action=action, **fields).code == "conflict"
        assert game.refused("Piet", command, action=action, **fields).code == "not_found"
    with pytest.raises(Refusal):
        in_private(game)
    allowance = game.record("allowance", "gulls")
    game.send("Ulla", "action.withdraw", action=action)
    assert game.record("allowance", "gulls") == allowance
    in_private(game)
    game.next_round()
    in_private(game)
