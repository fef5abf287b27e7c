from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browsers import (
    button,
    card,
    choose,
    dialog,
    enter_dice,
    go_to,
    inspect,
    press,
    sees,
    sees_clock,
    tap,
)
from tests.support.servers import eventually


@pytest.fixture
def console(game, devices):
    page = devices.open("laptop", game.seat("gm")["url"], timezone_id="UTC")
    sees(page, "Nothing needs a ruling")
    return page


def propose(game, who="Ada", **fields):
    wish = {"activity": "free", "text": "We try the hatch"} | fields
    return game.client(who).send("action.propose", **wish)["created"]


def rolled(game, dice, **fields):
    action = propose(game, **fields)
    game.gm.send("action.stakes", action=action)
    game.gm.send("action.roll", action=action, dice=dice)
    return action


def resources(game, faction="moles"):
    return game.gm.record("stock", faction)["resources"]


@pytest.mark.long
def test_the_frequent_moves_have_keys_that_sleep_while_typing(game, console):
    action = propose(game)
    press(console, "A")
    enter_dice(console, 6)
    expect(button(console, "Settle", exact=True)).to_be_enabled()
    press(console, "A")
    sees(console, "is settled as a critical success")
    assert game.gm.record("action", action)["stage"] == "settled"
    for key, filled in (("1", 1), ("1", 2), ("Shift+1", 1)):
        press(console, key)
        sees_clock(console, "Blight", filled)

    tap(console, "News")
    console.get_by_label("Shown on the projector").press_sequentially("a 1 pn")
    tap(console, "Announce")
    expect(console.get_by_role("dialog")).to_have_count(0)
    press(console, "P")
    expect(button(console, "Resume")).to_be_visible()
    assert game.gm.record("clock", "blight")["filled"] == 1
    assert game.gm.records("phase")[0]["phase"] == "action"


def test_a_live_update_steals_no_focus_and_wipes_no_typing(game, console):
    earlier, action = propose(game, "Bea", text="We wait"), propose(game)
    choose(card(console, "We try the hatch"), "Desperate")
    tap(card(console, "We try the hatch"), "Decline…")
    reason = console.get_by_label("Tell them why")
    reason.press_sequentially("It is wel")
    game.gm.send("action.decline", action=earlier)
    propose(game, "Cy", text="We dig")
    sees(console, "We dig")
    expect(reason).to_be_focused()
    console.keyboard.type("ded shut")
    expect(card(console, "We try the hatch").get_by_label("Desperate")).to_be_checked()
    tap(console, "Decline it")
    eventually(lambda: game.gm.record("action", action)["reason"] == "It is welded shut")


def test_a_result_is_edited_before_it_is_settled(game, console):
    rolled(game, [4], activity="scavenge", site="shaft")
    tap(console, "Edit…")
    tap(console, "Remove: Tick Blight")
    adding = console.get_by_label("Add to the consequences")
    adding.select_option(label="Reduced Effect")
    expect(console.get_by_label("Gain Supplies", exact=True)).to_have_text("1")
    adding.select_option(label="A Scar")
    console.get_by_label("A Scar", exact=True).fill("Abe is lost.")
    sees(dialog(console), "The community takes a Scar: Abe is lost.")
    tap(dialog(console), "Settle")
    (scar,) = eventually(lambda: game.gm.records("scar"))
    assert scar["text"] == "Abe is lost."
    assert resources(game)["supplies"] == 3
    assert game.gm.record("clock", "blight")["filled"] == 0


def test_a_number_is_corrected_with_a_reason_that_the_faction_reads(game, console):
    tap(console, "Moles: Tools, 2")
    tap(console, "Tools: one more")
    console.get_by_label("Reason").fill("found under the stage")
    tap(console, "Apply +1")
    expect(button(console, "Moles: Tools, 3")).to_be_visible()
    assert "found under the stage" in str(game.client("Ada").get("/api/v1/history"))


def test_undo_shows_what_depends_on_an_entry_and_takes_the_chain(game, console):
    action = rolled(game, [2])
    game.gm.send("action.settle", action=action)
    tap(console, "Undo: The GM, for Moles, rolls")
    sees(dialog(console), "is settled as a bad outcome")
    tap(console, "Undo all 2")
    expect(button(console, "Real dice")).to_be_visible()
    sees_clock(console, "Blight", 0)


def test_a_gm_acts_for_a_faction_with_no_phone(game, console):
    tap(console, "Act for Shrews")
    tap(console, "Propose an action")
    choose(console, "Midden")
    tap(dialog(console), "Propose", exact=True)
    tap(console, "Spend 1 Tools")
    tap(console, "Roll 2 dice")
    sees(dialog(console), "Settles in")
    tap(console, "Start a project")
    choose(console, "Garden")
    tap(console, "Pay and start")
    eventually(lambda: game.gm.records("project"))
    assert resources(game, "shrews")["tools"] == 0
    console.keyboard.press("Escape")
    tap(console, "Take over")
    expect(button(console, "Settle", exact=True)).to_be_visible()


def test_projects_and_phases_are_held_extended_and_skipped(game, console):
    game.gm.send("game.pause")
    go_to(console, "Projects")
    tap(console, "Grant a project")
    choose(console, "Voles")
    console.get_by_label("Name").fill("A raft")
    tap(console, "Start it")
    raft = card(console, "A raft")
    tap(raft, "+1 min")
    expect(raft.get_by_role("timer")).to_have_text("16:00")
    tap(raft, "Hold")
    sees(raft, "On hold")
    tap(raft, "More…")
    tap(console, "Finish now")
    sees(console, "No project is under way")

    bar = console.get_by_role("banner")
    tap(bar, "Next: Reckoning")
    sees(bar, "Next: Round 2")
    tap(bar, "+1 min")
    expect(bar.get_by_role("timer")).to_have_text("3:00")
    tap(bar, "Hold timer")
    tap(bar, "Resume")
    sees(bar, "Held")
    expect(bar.get_by_role("timer")).to_have_text("3:00")


def test_the_rounds_are_refitted_to_a_hard_stop(game, console):
    game.gm.send("game.pause")
    sees(console, "Resume")
    stop = (datetime.now(UTC) + timedelta(minutes=31)).replace(second=30, microsecond=0)
    console.clock.set_fixed_time(stop - timedelta(minutes=30))
    tap(console, "Runs until")
    console.get_by_label("must end by").fill(f"{stop:%H:%M}")
    tap(console, "Rounds in all: one less")
    tap(console, "Refit")
    sees(console, "The game now has 2 rounds, and 29 min 30 s left to play.")
    expect(button(console, "Runs until")).to_have_text(f"Runs until {stop.hour}:{stop:%M}")


@pytest.mark.long
def test_a_refit_says_beforehand_what_it_would_come_to_and_its_controls_stay_put(game, console):
    game.gm.send("game.pause")
    sees(console, "Resume")
    now = datetime.now(UTC).replace(second=0, microsecond=0)
    console.clock.set_fixed_time(now)
    tap(console, "Runs until")
    console.set_viewport_size({"width": 320, "height": 640})
    console.get_by_label("must end by").fill(f"{now + timedelta(minutes=1):%H:%M}")
    sees(dialog(console), "That would leave phases under 20 s. Play fewer rounds.")
    inspect(console, "refit-too-short")
    place = button(dialog(console), "one less").bounding_box()
    console.get_by_label("must end by").fill(f"{now + timedelta(minutes=30):%H:%M}")
    sees(dialog(console), "That leaves 30 min to play. A whole round will take 11 min")
    inspect(console, "refit-foreseen")
    assert button(dialog(console), "one less").bounding_box() == place


def test_a_site_is_marked_routine_and_a_crisis_is_weathered(game, console):
    go_to(console, "Sites")
    tap(console, "Routine: Shaft")
    expect(button(console, "Routine: Shaft")).to_have_attribute("aria-pressed", "true")
    propose(game, activity="scavenge", site="shaft")
    sees(console, "1 die so far, routine")

    game.gm.send("clock.tick", clock="blight", by=8)
    tap(console, "Weather a crisis…")
    sees(dialog(console), "Shaft is destroyed")
    tap(console, "Bring on the crisis")
    sees_clock(console, "Blight", 4)


def test_a_hidden_clock_stays_off_the_projector_until_it_is_shown(game, console, devices):
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(console, "Add a clock")
    console.get_by_label("Name").fill("The Informer")
    console.get_by_label("Hidden from players").check()
    tap(console, "Add it")
    tap(console, "The Informer: tick", exact=True)
    tap(console, "Blight: tick", exact=True)
    sees_clock(wall, "Blight", 1)
    assert "Informer" not in wall.content()
    tap(console, "The Informer: 1 of 8")
    console.get_by_text("Rename, resize or hide it").click()
    console.get_by_label("Hidden from players").uncheck()
    tap(console, "Save")
    sees_clock(wall, "The Informer", 1)
