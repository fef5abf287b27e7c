"""Who may take an action, what it costs, and what comes of it."""

import pytest

from roundkeeper.kit.testing import InMemoryGame, scenario_of
from roundkeeper.rulesets.custom import CUSTOM
from tests.rulesets.custom.treaty import TOML, WRITTEN, Treaty, act, adjust, larger

SEAL = {"id": "seal", "name": "The seal"}


def test_a_roll_reaches_an_outcome_and_the_limit_holds():
    game = Treaty()
    assert game.choice("Ulla", "smear")["odds"] == {"believed": "7/12", "traced": "5/12"}
    whisper = {"action": "smear", "target": "south", "seat": game.seat("Ulla")}
    order = game.record("order", game.gm("order.place", dice=[3, 4], **whisper).created)
    assert (order["total"], order["outcome"], order["stage"]) == (9, "believed", "settled")
    assert (game.has("north"), game.has("south", "standing")) == (6, 1)
    assert {game.refused(who, "order.place", **whisper).code for who in ("Ulla", "gm")} == {"limit"}
    assert game.next(2).choice("Ulla", "smear")["why_not"] is None


def test_a_roll_that_falls_short_gets_the_last_outcome():
    game = Treaty()
    game.place("Ulla", "smear", target="south", faces=[3, 3])
    assert (game.record("clock", "unrest")["filled"], game.has("south", "standing")) == (5, 2)


@pytest.mark.parametrize(
    ("who", "fields", "code"),
    [
        ("Mole", {"action": "smear", "target": "south"}, "forbidden"),
        ("Ulla", {"action": "smear"}, "malformed"),
        ("Ulla", {"action": "smear", "target": "north"}, "conflict"),
        ("Ulla", {"action": "smear", "target": "pans"}, "not_found"),
        ("Ulla", {"action": "smear", "target": "south", "stake": 1}, "malformed"),
        ("Ulla", {"action": "smear", "target": "south", "dice": [6, 6]}, "forbidden"),
        ("Ulla", {"action": "bid", "target": "pans"}, "out_of_phase"),
        ("Ulla", {"action": "act"}, "malformed"),
        ("Ulla", {"action": "nothing"}, "not_found"),
    ],
)
def test_refusals(who, fields, code):
    assert (
        Treaty(**larger(actions=[act(writing=True)])).refused(who, "order.place", **fields).code
        == code
    )


def test_a_choice_gives_the_refusal_that_an_order_would_get():
    needs = {"items": ["seal"], "counters": {"standing": 3}, "done": ["first"]}
    game = Treaty(
        items=[SEAL], actions=[act("first", once=True), act(needs=needs, cost={"coin": 9})]
    )
    for mend in (
        lambda: game.gm("item.grant", item_type="seal", to=game.seat("Ulla")),
        lambda: game.gm("counter.adjust", counter="standing", holder="north", by=1),
        lambda: game.place("Ulla", "first"),
        lambda: game.gm("counter.adjust", counter="coin", holder="north", by=1),
    ):
        refusal = game.refused("Ulla", "order.place", action="act")
        assert game.choice("Ulla", "act")["why_not"] == refusal.message
        mend()
    game.place("Ulla", "act")
    assert game.next(2).refused("Ulla", "order.place", action="first").code == "limit"
    assert game.refused("Ulla", "order.choices").code == "malformed"


def test_an_outcome_may_not_count_as_done():
    outcomes = [{"id": "works", "at_least": 4}, {"id": "fails", "done": False}]
    first = act("first", once=True, roll={}, outcomes=outcomes)
    game = Treaty(actions=[first, act(needs={"done": ["first"]})])
    game.place("Ulla", "first", faces=[1])
    assert game.refused("Ulla", "order.place", action="act").code == "conflict"
    game.place("Ulla", "first", faces=[4])
    assert game.record("order", game.place("Ulla", "act"))["stage"] == "settled"


def test_a_limit_is_the_factions_or_each_players():
    game = Treaty(**larger(actions=[act("ours", limit=1), act("mine", limit=1, per="player")]))
    for who, action in (("Ulla", "ours"), ("Ulla", "mine"), ("Mole", "mine")):
        game.place(who, action)
    assert {game.refused("Mole", "order.place", action=each).code for each in ("ours", "mine")} == {
        "limit"
    }


def test_a_secret_groups_action_does_not_exist_for_others():
    game = Treaty(**larger(actions=[act(by="ring", limit=1, per="player", cost={"purse": 2})]))
    seen = game.view("Ulla"), game.story("Ulla")
    order = game.place("Mole", "act")
    assert (game.view("Ulla"), game.story("Ulla")) == seen
    assert "Act" not in str(seen) + str(game.story("Mole"))
    secret, missing = (game.refused("Ulla", "order.place", action=a) for a in ("act", "other"))
    assert (secret.code, secret.message) == (missing.code, missing.message)
    assert game.choice("Ulla", "act") is None
    assert [each["id"] for each in game.view("Mole", "order")] == [order]
    game.gm("group.add", group="ring", seat=game.seat("Ulla"))
    assert game.choice("Ulla", "act")["why_not"] is None


def test_a_gm_settles_an_order_from_the_queue():
    outcomes = [{"id": "yes", "results": [adjust("standing", 1)]}, {"id": "no"}]
    game = Treaty(actions=[act(resolve="gm", writing=True, cost={"coin": 3}, outcomes=outcomes)])
    first, second = (game.place("Ulla", "act", text="We build a wall.") for _ in range(2))
    assert game.view("gm", "order")[0]["awaits_gm"]
    assert game.has("north") == 8
    game.gm("order.rule", order=first)
    game.gm("order.rule", order=second, outcome="no", results=[adjust("coin", 1, whose="south")])
    assert (game.has("north"), game.has("north", "standing"), game.has("south")) == (2, 3, 6)
    assert game.refused("gm", "order.rule", order=first).code == "conflict"


def test_a_timed_order_ends_by_itself_and_an_undo_holds_it():
    game = Treaty(
        actions=[act(resolve="timed", minutes=2, cost={"coin": 3}, results=[adjust("standing", 1)])]
    )
    order = game.place("Ulla", "act")
    game.wait(seconds=119)
    assert game.has("north") == 8
    game.wait(seconds=1)
    assert (game.has("north"), game.has("north", "standing")) == (5, 3)
    game.gm("entry.undo", entry=game.last.id)
    game.wait(minutes=1)
    assert game.view("gm", "order")[0]["awaits_gm"]
    assert game.has("north") == 8
    game.gm("order.extend", order=order, seconds=5)
    game.wait(seconds=5)
    assert game.has("north") == 5


def test_an_assist_is_held_and_then_paid():
    assist = {"cost": {"coin": 5}, "dice": 1, "plus": 1}
    game = Treaty(**larger(actions=[act(roll={"dice": 1}, assist=assist)]))
    order = game.place("Ulla", "act", ask=["south", "east"], faces=[2])
    (asked,) = game.view("south", "assist")
    assert game.refused("Ulla", "assist.give", assist=asked["id"]).code == "forbidden"
    game.send("south", "assist.give", assist=asked["id"], faces=[4])
    assert game.refused("south", "offer.make", to="east", give={"coin": 1}).code == "unaffordable"
    game.send("Mole", "order.go", order=order)
    assert (game.record("order", order)["total"], game.has("south"), game.has("east")) == (7, 0, 5)
    assert not game.view("gm", "assist")
    assert not game.view("gm", "held")


def test_an_order_that_still_asks_for_help_lapses_with_the_phase():
    game = Treaty(actions=[act(roll={}, cost={"coin": 1}, assist={"plus": 1})])
    order = game.place("Ulla", "act", ask=["south"])
    assert game.next().record("order", order)["stage"] == "withdrawn"


def test_inspecting_shows_the_target_as_it_was_then():
    look = {"type": "inspect", "counter": "purse", "items": True, "groups": True}
    game = Treaty(
        **larger(items=[SEAL], actions=[act(target="player", seen_by="player", results=[look])])
    )
    game.place("Ulla", "act", target=game.seat("Mole"))
    game.gm("counter.adjust", counter="purse", holder=game.seat("Mole"), by=1)
    (finding,) = game.view("Ulla", "finding")
    assert finding["facts"] == ["Mole has 9 Purse", "No items", "Mole is in The Ring"]
    assert not game.view("Mole", "finding")
    assert not game.view("Mole", "order")


def test_results_for_the_target_do_not_name_the_actor():
    theirs = [{"type": "tell", "text": "You feel ill."}, adjust("purse", -1)]
    game = Treaty(
        **larger(actions=[act(target="player", outcomes=[{"id": "hit", "for_target": theirs}])])
    )
    game.place("Ulla", "act", target=game.seat("Remo"))
    assert [each["text"] for each in game.view("Remo", "part_reveal")] == ["You feel ill."]
    assert game.ledger("Remo", "purse") == [(-1, "An unknown hand")]
    assert game.has("Ulla", "purse") == 4


def test_a_number_for_gms_stays_out_of_odds_totals_and_words():
    favour = {"id": "favour", "name": "Favour", "holder": "faction", "seen_by": "gms", "start": 7}
    outcomes = [{"id": "yes", "at_least": 9, "results": [adjust("favour", 1)]}, {"id": "no"}]
    game = Treaty(
        counters=[favour], actions=[act(roll={"plus": {"of": "favour"}}, outcomes=outcomes)]
    )
    choice = game.choice("Ulla", "act")
    order = game.record("order", game.place("Ulla", "act", faces=[2]))
    assert (choice["odds"], choice["bonus"], order["total"], order["outcome"]) == (
        {},
        None,
        None,
        "yes",
    )
    assert "avour" not in str(game.view("Ulla")) + str(game.story("Ulla"))


def test_a_gm_mends_an_action_and_can_undo_that():
    game = Treaty()
    setup = game.record("action_rule", "smear")["setup"]
    entry = game.gm("action.write", setup=setup | {"cost": {"coin": 7}}, was=0, reason="Too cheap")
    assert game.choice("Ulla", "smear")["cost"] == {"coin": 7}
    assert game.refused("gm", "action.write", setup=setup, was=0).code == "conflict"
    game.gm("entry.undo", entry=entry.id)
    assert game.choice("Ulla", "smear")["cost"] == {"coin": 2}
    assert (
        game.refused("gm", "action.write", setup=act(cost={"gold": 1})).field == "setup.cost.gold"
    )
    added = game.gm("action.write", setup=act(resolve="gm"))
    game.place("Ulla", "act")
    assert game.refused("gm", "action.write", setup=act(resolve="sealed")).code == "conflict"
    assert game.refused("gm", "entry.undo", entry=added.id).code == "depended_on"


def test_a_spend_waits_for_a_nod_unless_it_is_a_secret():
    game = Treaty(
        **larger(nod=True, actions=[act(cost={"coin": 1}), act("own", by="ring", cost={"coin": 1})])
    )
    game.place("Mole", "own")
    nod = game.place("Ulla", "act")
    assert game.has("north") == 7
    game.send("Mole", "nod.give", nod=nod)
    assert game.has("north") == 6


def test_an_assist_that_was_dropped_does_not_come_back_to_a_settled_order():
    game = Treaty(actions=[act(roll={}, assist={"plus": 1})])
    order = game.place("Ulla", "act", ask=["south"])
    dropped = game.send("south", "assist.drop", assist=f"{order} south")
    game.send("Ulla", "order.go", order=order)
    assert game.refused("gm", "entry.undo", entry=dropped.id).code == "depended_on"


def test_there_is_a_cast_list_to_pick_a_target_from():
    factions = [each | {"parts": [{"name": each["name"]}]} for each in WRITTEN["factions"]]
    bare = {"factions": factions, "groups": [], "actions": []}
    for target, expected in (("faction", 0), ("player", 1)):
        scenario = scenario_of(CUSTOM, TOML, **bare | {"actions": [act(target=target)]})
        assert len(InMemoryGame(CUSTOM, scenario).view("north", "cast_list")) == expected
