"""Groups, their threads and their votes, and what a mole's teammates can tell."""

import json
import re

import pytest

from roundkeeper.features.cast.listing import cast_page
from roundkeeper.features.votes.reports import votes_on_paper
from roundkeeper.kernel import views
from tests.support.harbour import TEXT, Harbour


@pytest.fixture
def game():
    return Harbour()


def test_a_public_groups_members_are_everyones_and_its_brief_is_theirs(game):
    envoys = next(each for each in game.view("screen", "player_group") if each["id"] == "envoys")
    assert sorted(each["part"] for each in envoys["members"]) == ["Mara", "Piet", "Ulla"]
    assert "You speak for your people." in game.each("Mara", "group_membership", "brief")
    assert "You speak" not in json.dumps(game.view("Iñigo"))


def test_a_secret_group_is_known_to_its_members_and_to_them_only_if_it_says_so(game):
    assert game.each("Ulla", "player_group", "id") == ["elders", "envoys", "herald", "ring"]
    assert game.each("Piet", "player_group", "id") == ["elders", "envoys", "herald"]
    assert "sleepers" in game.each("Piet", "group_membership", "group")
    assert game.refused("Piet", "message.send", group="sleepers", text="Hello?").code == "conflict"


def everything_sent(game, outsiders, play):
    """The outsiders' patches while `play` runs, and then all that they can fetch or be refused."""
    sent, append = [], game.append

    def note(entry):
        entry = append(entry)
        keys = (game.actor(who).keys for who in outsiders)
        sent.extend(
            filter(None, (views.patch(entry, game.deltas, game.game.history, k) for k in keys))
        )
        return entry

    game.append = note
    play(game)
    for who in outsiders:
        refusal = game.refused(who, "message.send", group="ring", text="Anyone?")
        sent += [game.view(who), game.story(who), refusal.code, refusal.message]
    return json.dumps([sent, cast_page(game.game.state, "", 0).model_dump()])


def test_a_moles_teammate_the_projector_and_a_walk_in_receive_the_same_bytes(game):
    game.send("poster:gulls", "seat.join", name="Wren")
    game.gm("group.remove", group="ring", seat=game.id("Ulla"))

    def conspire(game):
        game.gm("group.add", group="ring", seat=game.id("Ulla"))
        game.send("Ulla", "message.send", group="ring", text="By the coats.")
        vote = game.gm("vote.call", planned_vote="sell")
        game.send("Ulla", "vote.cast", vote=vote.created, option=0)
        assert game.refused("Piet", "vote.cast", vote=vote.created, option=0).code == "not_found"
        game.gm("vote.close", vote=vote.created)
        again = game.gm("vote.call", planned_vote="sell")
        game.send("Ulla", "vote.cast", vote=again.created, option=0)
        assert not game.gm("entry.undo", entry=again.id, chain=True).happenings

    outsiders = ("Piet", "screen", "Wren")
    assert everything_sent(game.twin(), outsiders, conspire) == everything_sent(
        game.twin(), outsiders, lambda _: None
    )


def test_a_secret_group_is_refused_just_as_a_missing_one_is(game):
    secret, missing = (
        game.refused("Piet", "message.send", group=g, text="?") for g in ("ring", "x")
    )
    assert (secret.code, secret.message) == (missing.code, missing.message)
    assert game.refused("Iñigo", "message.send", group="envoys", text="?").code == "forbidden"


def test_no_line_of_a_members_story_names_their_secret_group(game):
    game.gm("group.add", group="ring", seat=game.id("Piet"))
    game.send("Piet", "message.send", group="ring", text="Here.")
    game.gm("vote.call", planned_vote="sell")
    assert not [line for line in game.story("Piet") if "Ring" in line or "chart" in line]


def test_someone_who_leaves_gets_nothing_more_and_someone_who_joins_gets_the_brief(game):
    vote = game.gm("vote.call", planned_vote="sell").created
    game.send("Ulla", "vote.cast", vote=vote, option=1)
    game.send("Mara", "vote.cast", vote=vote, option=0)
    game.gm("group.remove", group="ring", seat=game.id("Ulla"))
    before = game.view("Ulla")
    assert not [each for each in before if each["kind"] in ("vote", "ballot", "turnout")]

    game.gm("group.add", group="ring", seat=game.id("Piet"))
    game.send("Mara", "message.send", group="ring", text="She is out.")
    game.send("Piet", "vote.cast", vote=vote, option=0)
    game.gm("vote.close", vote=vote)
    assert game.view("Ulla") == before
    assert "You sell what you hear." in game.each("Piet", "group_membership", "brief")
    assert game.each("Piet", "message", "text") == ["She is out."]
    assert [each["votes"] for each in game.record("vote", vote)["options"]] == [2, 0]


def test_joining_twice_is_refused_and_an_undo_puts_the_member_back_once(game):
    ulla = {"group": "ring", "seat": game.id("Ulla")}
    assert game.refused("gm", "group.add", **ulla).code == "conflict"
    assert game.refused("Ulla", "group.remove", **ulla).code == "forbidden"
    left = game.gm("group.remove", **ulla)
    game.gm("group.add", **ulla)
    game.gm("entry.undo", entry=left.id)
    assert game.each("Ulla", "group_membership", "group") == ["envoys", "ring"]


def test_a_revoked_seat_leaves_its_groups(game):
    game.gm("seat.revoke", seat=game.id("Mara"))
    assert [each["part"] for each in game.record("player_group", "ring")["members"]] == ["Ulla"]


@pytest.mark.parametrize(
    ("piets", "chosen", "vetoed"), [(0, 0, False), (1, 1, True)], ids=["Yes", "No"]
)
def test_only_the_group_has_ballots_and_one_no_from_the_veto_defeats_it(
    game, piets, chosen, vetoed
):
    vote = game.gm("vote.call", planned_vote="tariff").created
    assert game.refused("Iñigo", "vote.cast", vote=vote, option=0).code == "forbidden"
    for who, option in (("Ulla", 0), ("Mara", 0), ("Piet", piets)):
        game.send(who, "vote.cast", vote=vote, option=option)
    game.gm("vote.close", vote=vote)
    (seen,) = game.view("screen", "vote")
    assert (seen["chosen"], seen["vetoed"]) == (chosen, vetoed)
    assert ("It is raised." in game.each("screen", "news", "text")) != vetoed


def test_a_no_from_outside_the_veto_is_only_a_ballot(game):
    vote = game.gm("vote.call", planned_vote="tariff").created
    for who, option in (("Ulla", 1), ("Mara", 0), ("Piet", 0)):
        game.send(who, "vote.cast", vote=vote, option=option)
    game.gm("vote.close", vote=vote)
    assert game.record("vote", vote)["chosen"] == 0


def test_members_who_do_not_know_each_other_vote_unseen(game):
    vote = game.gm("vote.open", question="Now?", options=["Yes", "No"], voters="sleepers").created
    game.send("Piet", "vote.cast", vote=vote, option=0)
    assert not game.view("Iñigo", "ballot")
    game.gm("vote.close", vote=vote)
    assert [each["voters"] for each in game.view("Iñigo", "vote")[0]["options"]] == [[], []]


def test_gms_are_told_that_their_planned_vote_is_secret_on_paper_and_on_the_console():
    game = Harbour(TEXT.replace('voters = "ring"', 'voters = "sleepers"'))
    on_paper = {each.lead: each.text for each in votes_on_paper(game.table())}
    assert on_paper["Sell the chart?"] == "A secret vote for each player in Sleepers."
    assert on_paper["Raise the tariff?"].startswith("An open vote for each player in Envoys.")
    planned = {each["id"]: each["secret"] for each in game.view("gm", "planned_vote")}
    assert planned == {"sell": True, "tariff": False}


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"voters": "x"}, "voters"),
        ({"veto": "ring"}, "veto"),
        ({"voters": "ring", "each": "faction"}, "voters"),
    ],
)
def test_a_gms_own_vote_names_its_groups_rightly(game, fields, field):
    assert (
        game.refused("gm", "vote.open", question="?", options=["a", "b"], **fields).field == field
    )


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        (
            'groups = ["envoys", "ring"]\nitems',
            'groups = ["rign"]\nitems',
            "factions[1].parts[1].groups[1]",
        ),
        ('voters = "envoys"', 'voters = "nobody"', "votes[1].voters"),
        ('veto = "elders"', 'veto = "ring"', "votes[1].veto"),
        ('name = "Elders"', 'name = "Elders", members_known = false', "groups[2].members_known"),
        (
            '"sleepers"], items = ["flare"]',
            '"sleepers"], items = ["seal"]',
            "factions[2].parts[2].items[1]",
        ),
        ("round = 2, text", "round = 99, text", "factions[1].parts[1].reveals[1].round"),
        ('"ring", part = "Ulla"', '"ring", part = "Ula"', "scenes[1].results[1].part"),
        ('"give_item", item = "seal"', '"give_item", item = "sael"', "props[1].results[1].item"),
    ],
)
def test_a_slip_in_the_cast_is_named_by_its_key(old, new, key):
    assert TEXT.count(old) == 1
    with pytest.raises(ValueError, match=f"^{re.escape(key)}: "):
        Harbour(TEXT.replace(old, new))
