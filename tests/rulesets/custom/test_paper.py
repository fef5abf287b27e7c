"""Rules, briefs, packets and state sheets."""

import pytest

from roundkeeper import kit
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.printing.cast import SECRETS, PacketWriter
from roundkeeper.printing.counting import sheets_in
from roundkeeper.printing.prose import words_of
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.custom import CUSTOM
from tests.printing.samples import boxes_of, order
from tests.printing.test_handouts import all_briefs, blocks, pdf, rules, state, words
from tests.rulesets.custom.treaty import WRITTEN, Treaty, act, adjust, larger
from tests.support.pdfs import page_texts

DOOM = {"id": "doom", "name": "Doom", "holder": "faction", "seen_by": "gms", "start": 77}
OMEN = act(
    "omen",
    roll={"plus": {"of": "doom"}},
    needs={"counters": {"doom": 5}},
    outcomes=[{"id": "seen", "results": [adjust("doom", 1)]}],
)


def with_secrets():
    return Treaty(**larger(counters=[DOOM], actions=[OMEN, act("poison", by="ring", once=True)]))


def text_of(sections):
    pieces = ((each.title, *each.blocks) for each in sections if each.blocks)
    return " ".join(text for some in pieces for block in some for text in words_of(block))


def packet(game, who, secrets=SECRETS):
    seat = game.state.get(kit.Seat, game.seat(who))
    return text_of(PacketWriter(game.table(), secrets).rest(seat))


def test_the_rules_are_as_mended_with_their_odds():
    game = Treaty()
    smear = WRITTEN["actions"][0] | {"cost": {"coin": 7}, "roll": {"dice": 2}}
    game.gm("action.write", setup=smear)
    game.gm("action.write", setup=act("parade"))
    text = text_of(rules(game)[0].sections)
    for wanted in ("Costs 7 Coin", "9 or more (27.8%)", "Parade", "0 / 2 / 3 / 5 / 8 at Standing"):
        assert wanted in text


def test_a_small_games_rules_are_one_page_with_starts_clocks_and_who_decides():
    plea = act("plea", resolve="gm", outcomes=[{"id": "granted"}, {"id": "refused"}])
    fame = {"id": "fame", "name": "Fame", "holder": "faction", "start": 3, "points": 1}
    handout = rules(Treaty(counters=[fame], actions=[plea, plea | act(gm_chooses=True)]))[0]
    text = text_of(handout.sections)
    for wanted in (
        "Fame. Starts at 3",
        "worth 1 point in",
        "brief says what you start with",
        "From 0 to 100. Starts at 0. It is moved by Whisper",
        "“Granted”, unless a GM chooses another",
        "A GM chooses the outcome",
    ):
        assert wanted in text
    assert len(page_texts(pdf(handout))) == sheets_in(order(handouts=[handout]))["players"] == 1


def test_a_secret_is_only_on_the_state_sheets_and_in_its_own_players_packet():
    game = with_secrets()
    open_to_players = [text_of(each.sections) for each in (*rules(game), *all_briefs(game))]
    open_to_players += [packet(game, "Ulla"), packet(game, "Mole", SECRETS - {"secret-groups"})]
    for secret in ("Doom", "77", "Poison", "The Ring"):
        assert not any(secret in text for text in open_to_players)
        assert secret in text_of(state(game).sections)
    assert all(each in packet(game, "Mole") for each in ("Poison", "9 Purse"))
    assert words(all_briefs(game)[0], "What you start with") == "8 Coin and 2 Standing."


def test_the_state_sheets_have_what_is_held_drafted_owned_and_done():
    game = with_secrets()
    game.place("Mole", "poison")
    game.gm("site.own", site="pans", faction="east")
    game.next()
    game.gm("order.rule", order=game.bid("Ulla", 3), outcome="lost", text="Too late")
    sheets = state(game)
    north = blocks(sheets, "Factions’ counters")[0].rows[0]
    assert [cell.now for cell in north[1:]] == ["8 (3)", "2", "77"]
    for wanted in ("Stake 3", "Sealed", "Ruled: Outbid", "Too late"):
        assert wanted in words(sheets, "Open orders")
    assert "The East" in words(sheets, "Sites")
    assert words(sheets, "Done so far") == "Poison. Mole."


def test_the_state_sheets_say_who_votes():
    options = [{"label": "Yes"}, {"label": "No"}]
    vote = {"id": "v", "question": "Q", "voters": "envoys", "veto": "envoys", "options": options}
    assert "each player in Envoys. Veto: Envoys." in words(state(Treaty(votes=[vote])), "Votes")


@pytest.mark.long
def test_the_largest_rules_run_over_pages_in_type_that_can_be_read():
    holders = ("faction", "player")
    game = Treaty(
        counters=[{"id": f"c{n}", "name": "Twin", "holder": holders[n % 2]} for n in range(48)],
        actions=[WRITTEN["actions"][0] | act(f"deed{n}") for n in range(198)],
        rules=[{"title": f"Topic {n}", "text": "Many words. " * 160} for n in range(40)],
    )
    for handout in (rules(game)[0], state(game)):
        pages = page_texts(pdf(handout))
        assert "Deed197" in " ".join(pages)
        assert sheets_in(order(handouts=[handout]))[handout.kind] == pytest.approx(len(pages), 0.25)
    assert len(blocks(state(game), "Factions’ counters")[-1].columns) == 3
    _, bottom, _, top = boxes_of("Y", pdf(rules(game)[0]))[0]
    assert abs(top - bottom) > 1.5


@pytest.mark.long
@pytest.mark.parametrize("name", ["custom", "long-crossing", "wrackham"])
def test_a_bundled_games_rules_take_a_few_sheets_and_about_as_many_as_promised(name):
    game = InMemoryGame(CUSTOM, bundled()[name])
    for handout, most in ((rules(game)[0], 4), (state(game), 12)):
        pages = len(page_texts(pdf(handout)))
        assert pages <= most
        assert abs(sheets_in(order(handouts=[handout]))[handout.kind] - pages) <= 1
