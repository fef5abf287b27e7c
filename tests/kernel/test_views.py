"""Views keep only the latest closed records, and the rest of the story comes in pages."""

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.kernel import views
from roundkeeper.kernel.state import RECENT
from roundkeeper.kernel.views import PAGE, story_page
from roundkeeper.kit.testing import InMemoryGame, scenario_of
from roundkeeper.rulesets.warrens import WARRENS
from tests.support.burrow import Burrow


@pytest.fixture
def game():
    return Burrow()


def withdrawn(game, who="moles"):
    action = game.propose(who=who)
    game.send(who, "action.withdraw", action=action)
    return action


def actions(game, who):
    return {action["id"] for action in game.view(who, "action")}


def patch(game, entry, who):
    return views.patch(entry, game.deltas, game.game.history, game.actor(who).keys)


def page(game, who, before=None):
    return story_page(game.game.history, game.actor(who).keys, before)


def test_a_view_has_every_open_record_and_only_the_latest_closed_ones(game):
    still_open = game.propose()
    closed = [withdrawn(game) for _ in range(RECENT + 5)]
    assert actions(game, "moles") == actions(game, "gm") == {still_open, *closed[-RECENT:]}


def test_one_factions_doings_never_push_a_record_out_of_anothers_view(game):
    theirs = withdrawn(game, "voles")
    for _ in range(RECENT):
        withdrawn(game)
    assert actions(game, "voles") == {theirs}


def test_a_patch_removes_the_record_that_drops_out_and_an_undo_brings_it_back(game):
    oldest, *_ = [withdrawn(game) for _ in range(RECENT)]
    entry = game.send("moles", "action.withdraw", action=game.propose())
    assert patch(game, entry, "moles")["removed"] == [{"kind": "action", "id": oldest}]
    back = patch(game, game.undo(entry), "moles")["records"]
    assert oldest in [record["id"] for record in back]


def test_a_secret_sends_others_no_patch_at_all(game):
    entry = game.send("moles", "project.start", name="Tunnel")
    assert [patch(game, entry, who) for who in ("voles", "screen")] == [None, None]


def test_only_gms_are_told_who_caused_a_line_and_nobody_a_records_audience(game):
    entry = game.settled(4)
    assert patch(game, entry, "voles")["story"][0].keys().isdisjoint({"by", "type", "wall"})
    assert patch(game, entry, "gm")["story"][0]["by"] == "The GM"
    assert not any("audience" in record for record in game.view("gm"))


@pytest.mark.parametrize("count", [PAGE - 3, PAGE - 2, 100])
def test_the_story_is_paged_newest_first_with_no_gap_or_repeat(game, count):
    told = [each["id"] for each in page(game, "voles")["story"]]
    for _ in range(count):
        told.insert(0, game.gm("news.announce", text="Hark").id)
        game.gm("resource.adjust", faction="moles", resource="tools", by=1)
    pages = [page(game, "voles")]
    while pages[-1]["next"]:
        pages.append(page(game, "voles", pages[-1]["next"]))
    assert [each["id"] for one in pages for each in one["story"]] == told
    assert all(0 < len(one["story"]) <= PAGE for one in pages)


def test_paging_from_a_secret_entry_is_refused_like_paging_from_none(game):
    for before in (game.send("moles", "project.start", name="Tunnel").id, "nothing"):
        with pytest.raises(Refusal, match="There is no such entry in the story"):
            page(game, "voles", before)


def test_a_rules_verdict_is_sent_with_its_record_and_never_logged():
    game = InMemoryGame(
        WARRENS, scenario_of(WARRENS, (WARRENS.bundled / "first-night.toml").read_text("utf-8"))
    )
    game.send("gm", "game.start")
    game.send("gm", "phase.next")
    side = game.view("gm", "faction")[0]["id"]
    action = game.send(side, "action.propose", activity="free", text="Haul").created
    verdicts = []
    for command, fields in (
        ("action.stakes", {}),
        ("action.roll", {"dice": [5]}),
        ("action.settle", {}),
    ):
        verdicts += [(each["awaits_gm"], each["can_roll"]) for each in game.view(side, "action")]
        game.send("gm", command, action=action, **fields)
    assert verdicts == [(True, False), (False, True), (True, False)]
    assert [(e["awaits_gm"], e["deciding"]) for e in game.view(side, "action")] == [(False, [0])]
    assert "awaits_gm" not in "".join(game.log)
    (sent,) = game.view(side, "action")
    assert WARRENS.kinds["action"].from_sent(sent).sent() == sent
