"""What becomes of a hunter's tests and turns when their seat is moved or revoked."""

import pytest

from tests.rulesets.venators.hunt import Hunt


@pytest.fixture
def hunt():
    return Hunt(open_table=False, edge=2).begun()


def revoke(hunt, who="Ada"):
    return hunt.gm("seat.revoke", seat=hunt.seat(who))


def seen_by(hunt, action):
    views = {who: hunt.view(who, "action") for who in ("Bo", "Di", "screen")}
    return [who for who, view in views.items() if action in [each["id"] for each in view]]


def test_a_private_test_goes_to_the_new_band_and_the_old_one_hears_no_more(hunt):
    action = hunt.ask(2)
    hunt.gm("seat.move", seat=hunt.seat(), faction="crows")
    heard = hunt.story("Bo")
    assert hunt.roll(action, 5, 5)["faction"] == "crows"
    assert (seen_by(hunt, action), hunt.story("Bo")) == (["Di"], heard)


def test_so_does_one_that_is_resisted_and_one_that_an_undo_brings_back(hunt):
    resisted = hunt.ask({"preset": "strength"}, against={"seat": hunt.seat("Cy")})
    dropped = hunt.ask(2, who="Cy")
    shared = hunt.gm("action.share", action=dropped)
    withdrawn = hunt.gm("action.withdraw", action=dropped)
    hunt.gm("seat.move", seat=hunt.seat("Cy"), faction="hounds")
    hunt.undo(withdrawn)
    assert seen_by(hunt, dropped) == ["Bo", "Di", "screen"]
    hunt.undo(shared)
    assert seen_by(hunt, resisted) == seen_by(hunt, dropped) == ["Bo"]


def test_a_revoked_hunters_unrolled_test_is_off_and_their_held_roll_settles(hunt):
    unrolled, held = hunt.ask(2, secret=True), hunt.rolled(5, 2)["id"]
    assert hunt.side(held)["held"]
    revoke(hunt)
    assert (hunt.action(unrolled)["stage"], hunt.view("gm", "threshold")) == ("withdrawn", [])
    assert hunt.story("Bo")[-1] == "Ada has left, so “Leadership” is off."
    hunt.wait(seconds=10)
    assert hunt.action(held)["stage"] == "settled"


def test_their_long_work_has_no_further_attempt(hunt):
    action = hunt.rolled(5, 5, threshold=9, interval_minutes=5)["id"]
    revoke(hunt)
    assert hunt.refused("gm", "action.settle", action=action, go_on=True).code == "conflict"
    hunt.wait(seconds=10)
    assert (hunt.action(action)["outcome"], hunt.open_tests()) == ("progress", [])


def test_a_revoked_defender_rolls_back_as_an_npc_does(hunt):
    action = hunt.ask({"preset": "strength"}, against={"seat": hunt.seat("Cy")})
    revoke(hunt, "Cy")
    assert hunt.roll(action, *(5, 5), *(2, 3))["outcome"] == "success"
    hunt.wait(seconds=10)
    assert hunt.action(action)["stage"] == "settled"


def test_a_revoked_hunter_leaves_the_order_and_no_undo_brings_them_back(hunt):
    hunt.start_fight(Cy=(1, 1, 1), Ada=(6, 6, 6), Bo=(3, 3, 3)).gm("fight.next")
    revoke(hunt)
    assert (hunt.order(), hunt.turn()) == (["Bo", "Cy"], (1, "Bo"))
    turn = hunt.gm("fight.next")
    ended = hunt.gm("fight.end")
    revoke(hunt, "Bo")
    for entry in (ended, turn):
        assert not hunt.undo(entry).happenings
        assert (hunt.order(), hunt.turn()) == (["Cy"], (1, "Cy"))


def test_a_combatant_changes_band_even_if_their_sheet_has_been_undone(hunt):
    made = hunt.send("Di", "hunter.take", ready_hunter="spare")
    hunt.start_fight("Di").undo(made)
    hunt.gm("seat.move", seat=hunt.seat("Di"), faction="hounds")
    assert hunt.combatant("Spare")["faction"] == "hounds"


def test_a_hunter_who_is_moved_or_only_watches_keeps_their_place(hunt):
    hunt.start_fight(Ada=(6, 6, 6), Bo=(3, 3, 3)).gm("fight.next")
    hunt.gm("seat.move", seat=hunt.seat(), faction="crows")
    hunt.gm("seat.watch", seat=hunt.seat())
    assert (hunt.combatant("Ada")["faction"], hunt.turn()) == ("crows", (1, "Ada"))


def test_a_revoked_hunter_keeps_their_edge_but_none_is_offered(hunt):
    seat = hunt.seat()

    def shown():
        return next(
            (f["edge"], f["spendable"]) for f in hunt.view("gm", "fortune") if f["id"] == seat
        )

    edge = shown()[0]
    assert shown() == (edge, edge) != (0, 0)
    revoke(hunt)
    assert shown() == (edge, 0)
