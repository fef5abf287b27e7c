import pytest

from roundkeeper.features.trade.offers import MOST_OFFERS
from tests.support.burrow import Burrow


@pytest.fixture
def game():
    return Burrow("council")


def offer(game, **terms):
    terms = terms or {"give": {"tools": 2}, "want": {"security": 1}}
    return game.send("moles", "offer.make", to="voles", **terms).created


def test_both_sides_of_a_trade_move_together_and_nobody_else_hears(game):
    heard = game.story("shrews")
    game.send("voles", "offer.accept", offer=offer(game))
    assert game.stock("moles") == {"supplies": 2, "tools": 0, "security": 3}
    assert game.stock("voles") == {"supplies": 2, "tools": 4, "security": 1}
    assert game.story("shrews") == heard


def test_nothing_moves_if_the_buyer_cannot_pay_before_being_paid(game):
    made = offer(game, give={"tools": 2}, want={"tools": 3})
    assert game.refused("voles", "offer.accept", offer=made).code == "unaffordable"


def test_only_the_faction_to_which_it_was_put_accepts_an_offer_and_only_once(game):
    made = offer(game)
    assert game.refused("moles", "offer.accept", offer=made).code == "forbidden"
    assert game.refused("shrews", "offer.accept", offer=made).code == "not_found"
    game.send("Bea", "offer.accept", offer=made)
    assert game.refused("Ben", "offer.accept", offer=made).code == "not_found"


@pytest.mark.parametrize("who", ["moles", "voles"])
def test_offered_goods_are_held_until_either_side_drops_the_offer(game, who):
    made = offer(game)
    refusal = game.refused("moles", "project.start", name="Garden")
    assert refusal.message.endswith("1 more Tools: some is pledged to an offer to Voles.")
    game.send(who, "offer.drop", offer=made)
    assert game.start("Garden")


def test_a_loss_takes_offered_goods_before_a_pledged_die():
    game = Burrow()
    action = game.staked(resource="tools")
    game.send("moles", "action.spend", action=action)
    offer(game, give={"tools": 1})
    game.give(tools=1)
    assert (game.view("voles", "offer"), game.action(action)["pool"]) == ([], 2)
    assert game.story("voles")[-1] == "Called off: a gift of 1 Tools."


def test_an_offer_cannot_be_accepted_in_the_reckoning_and_lapses_with_the_round(game):
    made = offer(game)
    game.go_to("reckoning")
    assert game.refused("voles", "offer.accept", offer=made).code == "out_of_phase"
    game.go_to("council")
    assert (game.view("gm", "offer"), game.stock(part="pledged")["tools"]) == ([], 0)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"to": "moles", "give": {"tools": 1}}, "conflict"),
        ({"to": "voles"}, "malformed"),
        ({"to": "voles", "give": {"tools": -1}}, "malformed"),
        ({"to": "voles", "give": {"tools": 3}}, "unaffordable"),
    ],
)
def test_an_offer_that_makes_no_sense_is_refused(game, fields, code):
    assert game.refused("moles", "offer.make", **fields).code == code


def test_a_faction_has_only_a_few_offers_open(game):
    for _ in range(MOST_OFFERS):
        offer(game, want={"tools": 1})
    assert game.refused("moles", "offer.make", to="voles", want={"tools": 1}).code == "limit"
