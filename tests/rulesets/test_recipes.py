"""The manual's second game, and what its author is told of an ordinary mistake."""

import re

import pytest

from roundkeeper import kit
from roundkeeper.cli.dry_run import fault_in_a_dry_run
from roundkeeper.features.characters.sheets import as_file
from roundkeeper.kernel.table import Table
from roundkeeper.kit.mistakes import mistakes
from roundkeeper.kit.testing import InMemoryGame, check_random_games
from tests.rulesets.recipes import SOURCE, heist, scenario_of

HEIST = heist()


def started(ruleset):
    game = InMemoryGame(ruleset, scenario_of(ruleset))
    game.send("gm", "game.start")
    return game


@pytest.fixture
def game():
    return started(HEIST)


def panel(game, who, title):
    (found,) = (each for each in game.view(who, "panel") if each["title"] == title)
    return found


def press(game, who, title, label, **answers):
    (move,) = (each for each in panel(game, who, title)["moves"] if each["label"] == label)
    fields = dict(move["command"])
    return game.send(who, fields.pop("type"), **fields, **answers)


def break_in(game):
    press(game, "owls", "Your pockets", "Draw a card", faces=[4])
    press(game, "owls", "Your pockets", "Plan a job", card="Rope", text="The roof")
    press(game, "gm", "The roof", "Roll for it", clever=True, dice=[6])


def stashes(game):
    return {each["id"]: (each["cash"], each["loot"]) for each in game.view("gm", "stash")}


def test_it_keeps_to_the_kit_and_passes_the_checks():
    assert set(re.findall(r"\bkit\.(\w+)", SOURCE)) <= set(kit.__all__)
    assert list(mistakes(HEIST)) == []
    assert fault_in_a_dry_run(HEIST, scenario_of(HEIST)) is None


def test_the_properties_hold_in_random_games():
    games = check_random_games(lambda seed: started(HEIST), moves=150)
    assert {"hand.draw", "job.plan", "job.judge"} <= {each for g in games for each in g.secrets}


def test_a_latecomers_hand_is_secret_and_its_panel_follows_their_seat(game):
    late = game.send("organiser", "seat.add", name="Late", faction="owls").created
    press(game, late, "Your pockets", "Draw a card", faces=[3])
    assert "Smoke" in str(game.view(late))
    assert "Smoke" not in str([game.view("owls"), game.story("owls")])
    assert game.refused("owls", "hand.draw", seat=late).code == "forbidden"
    assert panel(game, late, "Your pockets")["faction"] == "owls"
    game.send("gm", "seat.move", seat=late, faction="voles")
    assert panel(game, late, "Your pockets")["faction"] == "voles"


def test_a_countdown_runs_its_rule_and_waits_for_a_gm_once_that_is_undone(game):
    break_in(game)
    assert panel(game, "owls", "Get to the van")["ends_at"] == 60_000
    game.wait(seconds=61)
    assert stashes(game)["owls"] == (3, 1)
    game.send("gm", "entry.undo", entry=game.last.id)
    game.wait(seconds=61)
    assert panel(game, "owls", "Get to the van")["ends_at"] is None
    press(game, "gm", "Get to the van", "They get away")
    assert stashes(game)["owls"] == (3, 1)


def test_a_countdown_that_its_rule_leaves_running_ends_once():
    game = started(heist("    table.remove(getaway)\n", ""))
    break_in(game)
    game.wall += 61_000
    due = [("getaway", game.view("gm", "getaway")[0]["id"])]
    game.send("timekeeper", "countdown.end", records=due)
    assert game.refused("timekeeper", "countdown.end", records=due).code == "conflict"


def offer(game, **sides):
    return press(game, "voles", "Trade", "Offer a trade or a gift", to="owls", **sides)


def test_a_trade_moves_whole_or_not_at_all(game):
    offer(game, give={"cash": 2}, want={"loot": 1})
    assert stashes(game) == {"owls": (3, 0), "voles": (1, 0)}
    had = panel(game, "owls", "An offer from Voles")
    assert had["text"] == "You get 2 Cash, and give 1 Loot."
    assert "offer" not in str(game.view("screen", "panel"))
    with pytest.raises(kit.Refusal, match="You are short of 1 Loot"):
        press(game, "owls", "An offer from Voles", "Accept it")
    with pytest.raises(kit.Refusal, match="You are short of 1 Cash"):
        offer(game, give={"cash": 2})
    break_in(game)
    game.wait(seconds=61)
    accepted = press(game, "owls", "An offer from Voles", "Accept it")
    assert stashes(game) == {"owls": (5, 0), "voles": (1, 1)}
    game.send("gm", "entry.undo", entry=accepted.id)
    press(game, "voles", "Your offer to Owls", "Take it back")
    assert stashes(game) == {"owls": (3, 1), "voles": (3, 0)}


def test_a_market_keeps_its_hours(game):
    game.send("gm", "phase.next")
    with pytest.raises(kit.Refusal, match="Trade is for the Planning phase"):
        offer(game, give={"cash": 1})


def test_a_sheet_is_carried_to_an_empty_place(game):
    break_in(game)
    game.wait(seconds=61)
    table = Table(game.game, game.actor("owls"), game.now, game.wall, game.chance)
    (section,) = HEIST.sheets.on_paper(table, "owls")
    assert section.blocks[1].rows[1] == ("Loot", kit.Boxes(filled=1, of=12))
    game.send("gm", "sheet.bring", to="voles", file=as_file(table, "owls"))
    assert stashes(game)["voles"] == (3, 1)


def first_complaint(old, new):
    try:
        ruleset = heist(old, new)
    except ValueError as error:
        return str(error)
    return next(mistakes(ruleset), None) or fault_in_a_dry_run(ruleset, scenario_of(ruleset))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('kind = "job"', 'kind: str = "job"', 'give Job a line such as kind = "job"'),
        ('kind = "job"', 'kind = "vote"', "give Job another kind, since .*Vote has “vote”"),
        ('kind = "job"', 'kind = "hand"', "give Job another kind, since .*Hand has “hand”"),
        ("cards: tuple[str, ...]", "cards: list[str] | None", "make Hand.cards a tuple"),
        ('type = "job.plan"', "", "give Plan a line such as type ="),
        ('"job.plan"', '"vote.cast"', "give Plan another type"),
        ("senders = kit.GM\n", 'senders = "gm"\n', "give Judge the line senders ="),
        ("def apply(", "def run(", "give Draw a method apply"),
        ("job: kit.Id", "id: kit.Id", "rename Judge.id"),
        ("    treasury=MARKET,", "    features=(kit.FEATURES[-1],),", "start its “features” with"),
        (", Getaway.kind: get_away", "", "add “getaway” to “deadlines”"),
        ('"cash", "loot", ph', '"cash", "lot", ph', "“lot” must be a Supply of Stash"),
        ('"cash", "loot", ph', "ph", "name the fields of Stash"),
        ('noun="gang",', 'noun="gang", on_tag="Scan me",', "leave out “on_tag”"),
        ("treasury=MARKET,", "", "as its “treasury”"),
        ("RECORDS, Stash,", "RECORDS,", r"set up, at line \d+ of heist.py: .*add Stash to"),
        ("COMMANDS, Draw,", "COMMANDS,", "offers “hand.draw”, so add that"),
        ('"faction": stash.id', '"faction": "moths"', "is for “moths”, which is not among"),
        ("seat=seat.id,\n", "seat=seat.name,\n", "is for “Player 1”, which is no seat's id"),
        ("    for gang in", '    table.signal("boom", None, "")\n    for gang in', "“happenings”"),
        (
            "            hand = hand_of(table, seat)\n",
            "            hand = hand_of(table, seat) if seat.name[0] == 'P' else None\n",
            r"when a player comes late, at line \d+ of heist.py: AttributeError",
        ),
    ],
)
def test_a_mistake_is_named_before_anyone_plays(old, new, words):
    assert re.search(words, first_complaint(old, new))
