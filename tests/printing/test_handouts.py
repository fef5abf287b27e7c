"""Briefs, rules and state sheets, from games played in memory to the words on the page."""

import tomllib
from pathlib import Path

import pytest

from roundkeeper.features.factions.sides import Faction
from roundkeeper.kernel.actor import ORGANISER
from roundkeeper.kernel.table import Table
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.printing.counting import sheets_in
from roundkeeper.printing.handouts import briefs, gms_rules, players_rules, state_sheets
from roundkeeper.printing.orders import Handout
from roundkeeper.printing.prose import words_of
from roundkeeper.printing.typesetting import render
from roundkeeper.reports.handouts import Blank, Boxes, Grid, para, section
from roundkeeper.rulesets.warrens import WARRENS
from roundkeeper.scenario_file import read_scenario
from tests.printing.measuring import margin_mm
from tests.printing.samples import DELVERS, boxes_of, order
from tests.rulesets.warrens.random_play import WarrensPlayer
from tests.support import burrow
from tests.support.fair import Fair
from tests.support.pdfs import page_images, page_texts, pdf_text
from tests.support.scenarios import scenario_from

UNASSIGNED = "\u0378"


def table_of(game):
    return Table(game.game, ORGANISER, game.now, game.wall, game.chance)


def all_briefs(game):
    table = table_of(game)
    return briefs(table, {faction.id: DELVERS for faction in table.open(Faction)})


def rules(game):
    return players_rules(table_of(game)), gms_rules(table_of(game))


def state(game):
    return state_sheets(table_of(game), "noon")


def pdf(*handouts, **changes):
    return render(order(handouts=handouts, **changes)).pdf


def blocks(handout, title):
    return next(each.blocks for each in handout.sections if each.title == title)


def words(handout, title):
    return " ".join(text for block in blocks(handout, title) for text in words_of(block))


def test_a_brief_is_one_page_with_its_own_secrets_and_nobody_elses():
    factions = tomllib.loads(burrow.TEXT)["factions"]
    factions[1] |= {"extra_seats": 6, "crews": ["Wick", "Tallow"], "secret_goal": "Flood it."}
    game = Fair(factions=factions)
    game.send("organiser", "seat.rename", seat=game.seat("Ada"), name="#panic() *Jo*")
    game.send("poster:moles", "seat.join", name="Stranger")
    moles, wick, tallow, shrews = pages = page_texts(pdf(*all_briefs(game)))
    assert ["Own the well." in page for page in pages] == [True, False, False, False]
    for secret in ("Flood it.", "Secret Still"):
        assert [secret in page for page in pages] == [False, True, True, False]
    assert ["SECRET" in page for page in pages] == [True, True, True, False]
    assert "#panic() *Jo* (as Ada) Abe" in moles
    assert "Crews that share this brief Tallow" in wick
    assert ("Bea" in wick, "Bea" in tallow) == (True, False)
    assert "You start with 2 Supplies, 2 Tools and 2 Security" in shrews
    assert not any(secret in "".join(pages) for secret in ("brother", "Plot", "Stranger"))


def test_the_rules_have_the_scenarios_own_numbers_and_no_secrets():
    loot = {"limited": 7, "standard": 8, "great": 9}
    own = {"actions": 5, "scar_limit": 11, "contempt_bar": 17, "project_minutes": 23, "loot": loot}
    players, gms = page_texts(pdf(*rules(Fair(crews=True, nod=True, rules=own))))
    for page in (players, gms):
        assert "3 rounds of Council (5 min), Action (20 min) and Reckoning (2 min)" in page
        assert "Scavenge gain 7 gain 8 gain 9" in page
        assert "6: critical 17% 31% 42%" in page
        assert "5 actions" in page
        assert not any(secret in page for secret in ("Plot", "Own the well", "Shortcut"))
    for wanted in ("Scar limit is 11", "Blight fills at 8", "at 17", "nod", "cannot assist each"):
        assert wanted in players
    for wanted in ("23 min", "another banner", "Risky tick 1, or lose 1 tick 2, or Lost Opp"):
        assert wanted in gms


def test_the_longest_texts_still_take_one_page_each_of_the_shorter_paper():
    def long(end):
        return f"{'Deep and dark. ' * 120}{'W' * 150}\n{end}"

    moles, *_ = tomllib.loads(burrow.TEXT)["factions"]
    moles |= {"name": "M" * 80, "motto": long("Motto."), "brief": long("Brief.")}
    moles |= {"secret_goal": long("Goal."), "extra_seats": 60}
    projects = [
        {"id": f"p{n}", "name": "P" * 80, "faction": "moles", "text": long("Plan.")}
        for n in range(6)
    ]
    clocks = [{"id": each, "name": "C" * 80} for each in ("blight", "army", *"abcdefghijklmnop")]
    settings = {"factions": [moles], "projects": projects, "clocks": clocks, "sites": []}
    game = burrow.Burrow("lobby", premise=long("Premise."), crew_size=99, **settings)
    printed = pdf(*all_briefs(game), *rules(game), paper="letter", title="T" * 80)
    brief, players, gms = page_texts(printed)
    for end in ("Motto.", "Premise.", "Brief.", "Goal.", "2 more on your phone", "are 32 more"):
        assert end in brief
    assert players.endswith("you need give no reason.")
    assert gms.endswith("with pencils.")
    assert min(map(margin_mm, page_images(printed))) >= 10


def test_the_state_sheets_hold_what_is_under_way():
    game = Fair()
    game.start("Garden")
    game.gm("project.hold", project=game.start("Dig", "voles"))
    game.give(supplies=7)
    game.gm("contempt.adjust", faction="moles", by=4)
    game.settled(1, "scavenge", "breach", who="shrews")
    action = game.staked(text="Raid the larder")
    game.assist(action, "contempt")
    game.roll(action, 2, 5)
    game.send("voles", "offer.make", to="moles", give={"tools": 1})
    game.gm("clock.tick", clock="blight", by=3)
    game.gm("site.edit", site="midden", destroyed=True)
    game.gm("site.edit", site="shaft", closed=["build"])
    game.gm("ruling.write", text="Rope is a tool.")
    game.find("safe")
    game.wait(seconds=90)
    game.gm("game.pause")
    sheets = state(game)

    text = pdf_text(pdf(sheets))
    for wanted in (
        "Spring, round 1: Action, 18 min 30 s left (paused)",
        "For GMs only.",
        "Blight: 3 of 8",
        "The Plot (hidden): 0 of 4",
        "Scars 1 of 6",
        "Moles 7 1 2 4 1 Supplies 1 Tools",
        "Garden Moles +1 Supplies a round 2 min 30 s",
        "15 min, on hold",
        "Moles: “Raid the larder”. Scavenging: Shaft. Stakes: risky, standard effect, Supplies.",
        "Paid: 1 Contempt from Voles. Rolled 2 and 5, and not settled.",
        "From Voles to Moles. A gift of 1 Tools.",
        "Closed this season to: building.",
        "On 4 or 5: lose 1 Security. On 1 to 3: The Plot +1.",
        "Shortcut (hidden)",
        "Destroyed. Midden.",
        "6 is critical",
        "Blight at 6, every time. Cellar grows more dangerous.",
        "Round 1: Who eats? There is not enough. • Share it out. Then: Lose 1 Supplies for all.",
        "Rope is a tool.",
        "Dusk. In 8 min 30 s.",
        "Ration the water? Open, with 1 min 30 s left",
        "Answer: Élan vital; 42.",
        "So far: Moles, with 0 wrong answers and 3 min 30 s left.",
        "Opened by: Moles.",
        "Moles. Own the well.",
        "Dawn. No clock is full. Read out: They live.",
    ):
        assert wanted in text
    assert blocks(sheets, "Clocks")[0] == Boxes(
        filled=3, of=8, marked=(6, 8), label="Blight: 3 of 8"
    )
    _, voles, _ = blocks(sheets, "Factions")[0].rows
    assert voles[-3:] == (Boxes(of=2), Boxes(filled=1, of=2), Boxes(of=1))


def test_what_is_over_leaves_the_state_sheets():
    game = Fair("lobby")
    over = {
        "Rounds": "Round 1",
        "Drift and triggers": "Blight at 8",
        "Dilemmas left": "Who eats?",
        "Finds": "Shortcut",
        "Scenes and news to come": "The Raid",
        "Votes": "Ration the water?",
        "Puzzles": "The Riddle",
        "Props still to be found": "The Chest",
    }
    before = state(game)
    game.gm("game.start")
    game.find("chest")
    game.gm("scene.play", scene="raid")
    game.gm("clock.tick", clock="blight", by=8)
    game.wait(minutes=6)
    game.gm("vote.drop", vote=game.view("gm", "vote")[0]["id"])
    game.go_to("council", 2)
    after = state(game)
    assert before.title == "Before the start"
    for title, thing in over.items():
        assert (thing in words(before, title), thing in words(after, title)) == (True, False), title


def test_filled_boxes_are_shaded_and_marked_ones_are_heavy():
    def ink(**boxes):
        sections = (section("Clock", [Boxes(of=8, **boxes)], wide=True),)
        (page,) = page_images(pdf(Handout(kind="state", title="Now", sections=sections)))
        counts = page.histogram()
        return sum(counts[:60]), sum(counts[170:200])

    (black, grey), (_, shaded), (heavy, _) = ink(), ink(filled=4), ink(marked=(2, 3))
    assert shaded - grey > 4 * 30 * 30
    assert heavy - black > 2 * 4 * 30


@pytest.mark.parametrize(("name", "paper"), [("warrens", "a4"), ("great-tide", "letter")])
def test_a_bundled_game_takes_a_few_sheets_and_about_as_many_as_promised(name, paper):
    game = InMemoryGame(
        WARRENS, scenario_from((WARRENS.bundled / f"{name}.toml").read_text("utf-8"))
    )
    placed = order(handouts=[state(game)], paper=paper)
    printout = render(placed)
    pages = page_texts(printout.pdf)
    assert len(pages) <= 10
    assert abs(sheets_in(placed)["state"] - len(pages)) <= 1
    for number, page in enumerate(pages, 1):
        assert (
            f"Keep these sheets from players. As of noon · sheet {number} of {len(pages)}" in page
        )
    assert printout.warnings == ()


def test_any_moment_of_a_random_game_can_be_put_into_words():
    game = Fair(crews=True)
    for _ in WarrensPlayer(game, seed=4).play(300):
        sheets = state(game)
        text = " ".join(words(sheets, each.title) for each in sheets.sections)
        assert not any(slip in text for slip in ("None", "something unseen shifts"))
        for grid in (b for each in sheets.sections for b in each.blocks if isinstance(b, Grid)):
            assert {len(row) for row in grid.rows} <= {len(grid.columns)}


def test_huge_allowances_are_numbers_and_not_boxes():
    sheets = state(Fair(rules={"actions": 1_000_000, "scar_limit": 1_000_000}))
    assert blocks(sheets, "Scars") == ("0 of 1,000,000",)
    assert Blank(now="0 of 1,000,000") in blocks(sheets, "Factions")[0].rows[0]


def test_a_ruleset_with_no_pages_of_its_own_still_has_every_sheet():
    toml = """
        format = 1
        ruleset = "bare"
        title = "A Bare Stage"
        factions = [{id = "owls", name = "Owls", colour = "#aa5500", emblem = "eye"}]
    """
    bare = Ruleset(id="bare", bundled=Path())
    game = InMemoryGame(bare, read_scenario(toml.encode(), "bare.toml", {"bare": bare}))
    game.send("gm", "game.start")
    game.wait(minutes=2)
    pages = page_texts(pdf(*all_briefs(game), *rules(game), state(game)))
    wanted = ("Owls", "Safety call", "A lost card", "After 2 min of play")
    assert all(words in page for words, page in zip(wanted, pages, strict=True))


def test_a_right_to_left_text_starts_on_the_right_and_such_names_keep_their_place():
    texts = ["אבג דה!", "First come ח, ז, 7 others"]
    printed = pdf(Handout(kind="brief", title="A", sections=(section("B", texts, wide=True),)))

    def left(letter):
        return boxes_of(letter, printed)[0][0]

    assert 0 < left("!") < left("ה") < left("א")
    assert left("ח") < left("ז") < left("7") < 0


def test_a_missing_character_is_warned_of_once():
    def sheet(kind, title):
        return Handout(kind=kind, title=title, sections=(section("B", [para("C", UNASSIGNED)]),))

    (warning,) = render(order(handouts=[sheet("brief", "Moles"), sheet("state", "Now")])).warnings
    assert warning.startswith("The brief of “Moles” will print with boxes")
