"""A volunteer who has never seen TOML writes their club's game, and a GM mends it in play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_editor import downloaded, field, go_to_problem, unfold
from tests.rulesets.custom import treaty
from tests.support.browsers import button, choose, dialog, inspect, pick, sees, tap, turn_to
from tests.support.pdfs import pdf_text
from tests.support.servers import ADMIN_KEY, RemoteGame

NARROW = {"viewport": {"width": 320, "height": 640}}


def organiser(hub, devices, kind="laptop", **options):
    return devices.open(kind, f"{hub.public_url}/organiser#key={ADMIN_KEY}", **options)


def section(page, name):
    """Its name is matched from the start, since “Factions” ends in “actions”."""
    return button(page.get_by_role("navigation"), re.compile(f"^{name}"))


def start_from_a_blank(page, title, factions, players):
    tap(page, "Start a game of your own")
    field(page, "The game’s name").fill(title)
    field(page, "Its factions, with commas between").fill(factions)
    field(page, "Players in all").fill(str(players))
    inspect(page, "own-game-start")
    tap(page, "Start from a blank")
    sees(page, "No problems")


def add(page, thing, name):
    button(page, f"Add {thing}", exact=True).last.click()
    expect(field(page, "Name")).to_be_focused()
    page.keyboard.type(name)


def open_fold(page, heading):
    page.locator("details:not([open]) > summary").filter(has_text=heading).last.click()


def select(page, label, option):
    page.get_by_role("combobox", name=label, exact=True).last.select_option(label=option)


def entry(page, title):
    head = page.locator(".entry-head").filter(has=page.get_by_text(title, exact=True))
    return page.locator(".entry").filter(has=head).last


def made_game(hub, page):
    tap(page, "Make a game from it")
    sees(page, "Not started")
    return RemoteGame(hub, page.url.rpartition("/")[2])


def test_the_phone_beside_the_forms_follows_what_is_typed(hub, devices):
    page = organiser(hub, devices)
    pick(page, "Open a scenario file", "treaty.toml", treaty.TOML.encode())
    section(page, "Actions").click()
    unfold(page, treaty.WRITTEN["actions"][0]["name"])
    field(page, "How many dice").fill("3")
    sees(page, "9 or more: 90.7%")
    sees(page.frame_locator("iframe"), "90.7%")


@pytest.mark.long
def test_a_game_is_built_from_a_blank_printed_and_played_for_two_turns(hub, devices):
    page = organiser(hub, devices)
    start_from_a_blank(page, "Two Harbours", "Avon, Brill", 5)

    section(page, "Counters").click()
    add(page, "a counter", "Fame")
    field(page, "Starts at").fill("1")
    select(page, "Seen by", "Everyone")
    inspect(page, "own-game-counter")
    add(page, "a counter", "Money")
    field(page, "Starts at").fill("6")
    open_fold(page, "Income or upkeep")
    select(page, "Each round: worked out from", "Fame")
    field(page, "Look Fame up in a table").check()
    field(page, "With Fame at 0").click()
    page.keyboard.press("Control+a")
    for row in "12469":
        page.keyboard.type(row)
        page.keyboard.press("Tab")
    sees(page, "No problems")
    inspect(page, "own-game-income")

    section(page, "Sites").click()
    add(page, "a site", "The Mole")
    select(page, "Pays its owner each round: Add a counter", "Money")
    page.keyboard.type("3")

    section(page, "Actions").click()
    add(page, "an action", "Hold a regatta")
    select(page, "Cost: Add a cost", "Money")
    page.keyboard.type("2")
    inspect(page, "own-game-plain-action")
    open_fold(page, "Dice and outcomes")
    field(page, "Dice are rolled").check()
    field(page, "How many dice").fill("2")
    select(page, "Add to the roll: worked out from", "Fame")
    unfold(page, "Success")
    field(page, "On a total of at least").fill("14")
    tap(entry(page, "Success"), "Add a result")
    select(page, "Counter", "Fame")
    sees(page, "14 or more: 0%, with Fame at 1")
    field(page, "On a total of at least").fill("8")
    sees(page, "8 or more: 58.3%, with Fame at 1")
    inspect(page, "own-game-roll")

    add(page, "an action", "Bid")
    select(page, "Aimed at", "A site")
    open_fold(page, "Stakes and bids")
    select(page, "The player stakes", "Money")
    field(page, "It is a contest").check()
    unfold(page, "Won")
    expect(button(page, "Remove: Won")).to_have_count(0)
    field(page, "Name").fill("Sold")
    tap(entry(page, "Sold"), "Add a result")
    select(page, "What kind", "Take the target site")
    open_fold(page, "Who, when and how often")
    field(page, "Orders").check()
    sees(page, "No problems")
    select(page, "In which phase", "Orders")
    picture = page.frame_locator("iframe")
    button(picture, "Take an action").click()
    expect(button(picture, "Hold a regatta").last).to_contain_text("58.3%")
    inspect(page, "own-game-bid")

    game = made_game(hub, page)
    turn_to(page, "Print")
    pack = page.get_by_role("link", name="Print the whole pack").get_attribute("href")
    printed = pdf_text(hub.admin.request("GET", pack).content)
    assert all(words in printed for words in ("Two Harbours", "Avon", "Hold a regatta"))

    console = devices.console(game.seat("gm")["url"])
    avon, brill = (devices.phone(game.seat(each)["url"]) for each in ("avon", "brill"))
    gm = game.client("gm")
    gm.send("game.start")

    def take(phone, action):
        tap(phone, "Take an action")
        tap(dialog(phone), action)

    def publish(orders):
        tap(console, "Publish…")
        tap(console, f"Publish {orders}")
        expect(button(console, "Publish…")).to_have_count(0)
        gm.send("phase.next")

    def money():
        held = gm.records("counter")
        return {each["holder"]: each["value"] for each in held if each["counter"] == "money"}

    gm.send("phase.next")
    for phone, stake in ((avon, "4"), (brill, "3")):
        take(phone, "Bid")
        choose(dialog(phone), "The Mole")
        field(phone, "Stake").fill(stake)
        tap(phone, "Seal the order")
    publish("2 orders")
    assert money() == {"avon": 6 - 4 + 2 + 3, "brill": 6 - 3 + 2}

    gm.send("phase.next")
    take(brill, "Written order")
    field(brill, "What do you do?").fill("We dredge the channel.")
    tap(brill, "Seal the order")
    sees(console, "We dredge the channel.")
    publish("1 order")
    assert money() == {"avon": 12, "brill": 7}


@pytest.mark.long
def test_a_diplomacy_game_for_51_is_written_on_a_small_phone(hub, devices):
    page = organiser(hub, devices, "phone", **NARROW)
    powers = "France, Prussia, Austria, Russia, Britain, Spain, Sweden, Türkiye"
    start_from_a_blank(page, "The Congress", powers, 51)
    select(page, "Section", "Counters")
    add(page, "a counter", "Money")
    open_fold(page, "Income or upkeep")
    field(page, "Each round").fill("3")
    select(page, "Section", "Rounds")
    tap(page, "Add a phase")
    page.keyboard.type("Team")
    tap(page, "Move Team up")
    sees(page, "No problems")
    inspect(page, "own-game-narrow-phases")

    game = made_game(hub, page)
    assert hub.admin.get(game.path)["players"] == 51
    gm = game.client("gm")
    gm.send("game.start")
    gm.send("phase.next")
    assert gm.records("phase")[0]["phase"] == "team"
    for faction in gm.records("faction"):
        game.client(faction["id"]).send("order.place", action="written-order", text="We march.")
    assert len(gm.records("order")) == 8


@pytest.mark.long
def test_the_forms_keep_what_was_chosen_and_offer_what_makes_sense(hub, devices):
    page = organiser(hub, devices)
    pick(page, "Open a scenario file", "treaty.toml", treaty.TOML.encode())
    section(page, "Counters").click()
    add(page, "a counter", "Fish")
    open_fold(page, "Income or upkeep")
    field(page, "Each round").fill("3")
    select(page, "Each round: worked out from", "Standing")

    section(page, "Actions").click()
    add(page, "an action", "Raid")
    open_fold(page, "Dice and outcomes")
    for name in ("Unguarded", "Guarded"):
        expect(field(page, "A GM must choose the outcome")).to_have_count(0)
        add(page, "an outcome", name)
    field(page, "A GM must choose the outcome").check()
    sees(page, "needs the order to wait for a GM")
    inspect(page, "own-game-gm-chooses")

    section(page, "Scenes").click()
    add(page, "a scene", "The Navy")
    tap(page, "Add a result")
    expect(page.get_by_role("option", name="Their own")).to_have_count(0)
    field(page, "It plays by itself").check()
    select(page, "When", "When a clock rises")
    section(page, "Counters").click()
    section(page, "Scenes").click()
    unfold(page, "The Navy")
    expect(field(page, "Reaches segment")).to_be_visible()
    inspect(page, "own-game-scene")

    file = downloaded(page)
    assert file["counters"][-1]["income"] == {"of": "standing", "times": 3}
    news, change = file["scenes"][0]["results"]
    assert (news["type"], change["whose"]) == ("news", "everyone")


TANGLED = b"""
format = 1
ruleset = "custom"
title = "Knots"
phases = { talks = { minutes = 5 }, orders = { minutes = 5 } }
clocks = [{ id = "unrest", name = "Unrest" }]
groups = [{ id = "envoys", name = "Envoys" }]
items = [{ id = "seal", name = "Seal" }]
sites = [
    { id = "pans", name = "Pans", owner = "north", income = { coin = 2 } },
    { id = "pit", name = "Pit", hidden = true },
]
counters = [
    { id = "coin", name = "Coin", holder = "faction", income = { of = "unrest" } },
    { id = "salt", name = "Salt", holder = "faction", income = { of = "coin", table = [1, 2] } },
]

[[factions]]
id = "north"
name = "North"
colour = "#6b8cff"
emblem = "star"
start = { coin = 8, salt = 1 }
done = ["dig"]
parts = [{ name = "Ulla", groups = ["envoys"], items = ["seal"] }]

[[factions]]
id = "south"
name = "South"
colour = "#ffe14d"
emblem = "key"
extra_seats = 1

[[actions]]
id = "dig"
name = "Dig"
results = [{ type = "reveal_site", site = "pit" }]

[[actions]]
id = "sell"
name = "Sell"
by = "envoys"
phases = ["talks", "orders"]
cost = { coin = { of = "coin", times = 0.5 }, salt = 1 }
stake = "coin"
needs = { items = ["seal"], counters = { coin = 1 }, done = ["dig"] }
results = [{ type = "adjust", counter = "coin", whose = "north", by = { of = "stake" } }]
"""


@pytest.mark.long
def test_what_depends_on_a_thing_follows_its_name(hub, devices):
    page = organiser(hub, devices, viewport={"width": 700, "height": 2000})
    pick(page, "Open a scenario file", "knots.toml", TANGLED)
    sees(page, "No problems")
    # Each of the last two would take an id that means something else.
    for name, old, new in (
        ("Counters", "Coin", "Gold"),
        ("Actions", "Dig", "Mine"),
        ("Groups", "Envoys", "Legates"),
        ("Items", "Seal", "Ring"),
        ("Sites", "Pit", "Shaft"),
        ("Clocks", "Unrest", "Gold"),
        ("Factions", "North", "Everyone"),
    ):
        select(page, "Section", name)
        unfold(page, old)
        page.get_by_label("Name", exact=True).first.fill(new)
    select(page, "Section", "Rounds")
    field(page, "Phase 1").fill("Team time")

    file = downloaded(page)
    assert list(file["phases"]) == ["team-time", "orders"]
    assert [each["income"]["of"] for each in file["counters"]] == ["gold_2", "gold"]
    assert (file["sites"][0]["owner"], file["sites"][0]["income"]) == ("everyone_2", {"gold": 2})
    north = file["factions"][0]
    assert (north["start"], north["done"]) == ({"gold": 8, "salt": 1}, ["mine"])
    assert north["parts"] == [{"name": "Ulla", "groups": ["legates"], "items": ["ring"]}]
    assert file["actions"][0]["results"][0]["site"] == "shaft"
    assert file["actions"][1] == {
        "id": "sell",
        "name": "Sell",
        "by": "legates",
        "phases": ["team-time", "orders"],
        "cost": {"gold": {"of": "gold", "times": 0.5}, "salt": 1},
        "stake": "gold",
        "needs": {"items": ["ring"], "counters": {"gold": 1}, "done": ["mine"]},
        "results": [
            {"type": "adjust", "counter": "gold", "whose": "everyone_2", "by": {"of": "stake"}}
        ],
    }


@pytest.mark.long
def test_removing_a_thing_takes_what_needs_it_and_leaves_the_rest_to_mend(hub, devices):
    page = organiser(hub, devices)
    pick(page, "Open a scenario file", "knots.toml", TANGLED)
    sees(page, "No problems")

    def remove(where, name, *uses):
        section(page, where).click()
        if where != "Rounds":
            unfold(page, name)
        tap(page, f"Remove: {name}", exact=True)
        for use in uses:
            sees(dialog(page), use)
        tap(page, "Remove it")

    remove("Rounds", "Talks", "Actions → Sell → Only in these phases (goes too)")
    remove("Items", "Seal", "Sell → What it needs first → Items held (goes too)")
    remove("Sites", "Pit", "Actions → Dig → What it always does")
    remove("Actions", "Dig", "North → Actions that it has done already (goes too)")
    sees(page, "No problems")
    remove(
        "Counters",
        "Coin",
        "Factions → North → Starts with → Coin (goes too)",
        "Counters → Salt → Each round → Looked up from (to mend)",
        "Actions → Sell → The player stakes (to mend)",
    )
    file = downloaded(page)
    assert (list(file["phases"]), file["factions"][0]["start"]) == (["orders"], {"salt": 1})
    assert file["actions"] == [
        {"id": "sell", "name": "Sell", "by": "envoys", "phases": ["orders"]}
        | {"cost": {"salt": 1}, "stake": "coin"}
    ]
    go_to_problem(page, "2 problems", "Salt")
    select(page, "Each round: worked out from", "Unrest")
    remove("Clocks", "Unrest", "Counters → Salt → Each round → Looked up from (to mend)")
    remove("Groups", "Envoys", "Actions → Sell → Who can take it (to mend)")
    remove("Factions", "North", "Sites → Pans → Owner at the start (to mend)")
    expect(button(page, "4 problems")).to_be_visible()


@pytest.mark.long
def test_a_warning_is_shown_and_stops_no_game(hub, devices):
    page = organiser(hub, devices)
    toml = treaty.TOML.replace("at_least = 9", "at_least = 19").encode()
    pick(page, "Make a game from a scenario file", "treaty.toml", toml)
    tap(page, "Make the game")
    sees(dialog(page), "is reached by no roll")
    inspect(page, "own-game-file-warnings")
    expect(dialog(page).get_by_role("link", name="Open the game")).to_be_visible()
    page.keyboard.press("Escape")

    pick(page, "Open a scenario file", "treaty.toml", toml)
    go_to_problem(page, "1 warning", "Believed")
    sees(entry(page, "Believed"), "Warning: This is reached by no roll")
    inspect(page, "own-game-warning")
    made_game(hub, page)


@pytest.mark.long
def test_a_refusal_is_not_shown_again_once_its_problem_is_mended(hub, devices):
    page = organiser(hub, devices)
    toml = treaty.TOML.replace("at_least = 9", "at_least = 19").encode()
    pick(page, "Open a scenario file", "treaty.toml", toml)
    field(page, "Title").fill("")
    tap(page, "Make a game from it")
    sees(dialog(page), "To mend before a game is made")
    page.keyboard.press("Escape")

    field(page, "Title").fill("The Treaty")
    button(page, "1 warning", exact=True).click()
    sees(dialog(page), "is reached by no roll")
    expect(dialog(page).get_by_role("alert")).to_have_count(0)


@pytest.mark.long
def test_a_gm_mends_an_action_in_play_and_loses_no_typing(hub, devices):
    game = hub.new_game(toml=treaty.TOML)
    gm = game.client("gm")
    gm.send("game.start")
    gm.send("phase.next")
    game.client("Ulla").send("order.place", action="bid", target="pans", stake=1)
    console = devices.console(game.seat("gm")["url"])
    bid = gm.record("action_rule", "bid")["setup"]

    button(console, re.compile("^Actions")).click()
    tap(console, f"Change: {bid['name']}")
    select(console, "Cost: Add a cost", "Coin")
    console.keyboard.type("-1")
    sees(dialog(console), "This is below 0.")
    field(console, "Coin").fill("1")
    field(console, "Why (players are told)").fill("Fees are up")
    select(console, "The player stakes", "Standing")
    tap(console, "Change the rule")
    expect(field(console, "The player stakes")).to_be_focused()
    sees(dialog(console), "has open orders")
    inspect(console, "own-game-mend")
    select(console, "The player stakes", "Coin")

    gm.send("action.write", setup=bid | {"limit": 2}, was=0)
    tap(console, "Keep mine")
    tap(console, "Change the rule")
    expect(field(console, "Why (players are told)")).to_have_count(0)
    assert gm.record("action_rule", "bid")["setup"] == bid | {"cost": {"coin": 1}}

    tap(console, "Add an action")
    field(console, "Name").fill("Flip a coin")
    open_fold(console, "Dice and outcomes")
    field(console, "Dice are rolled").check()
    sees(console, "4 or more: 50%")
    tap(console, "Add it")
    expect(button(console, "Change: Flip a coin")).to_be_visible()


@pytest.mark.long
def test_a_german_game_is_written_from_an_english_browser(hub, devices):
    page = organiser(hub, devices)
    start_from_a_blank(page, "Das Dorf", "Nord, Süd", 4)
    with page.expect_response(re.compile(r"/editor/forms/custom\?language=de")):
        field(page, "Language").select_option(label="Deutsch")
    expect(page.frame_locator("iframe").locator("html")).to_have_attribute("lang", "de")

    section(page, "Rounds").click()
    expect(field(page, "Phase 1")).to_have_value("Verhandlung")
    field(page, "Phase 2").fill("Große Beschlüsse")
    section(page, "Counters").click()
    tap(page, "Add a counter")
    tap(page, "Duplicate: Zähler (neu)")
    written = downloaded(page)
    assert written["language"] == "de"
    assert [each["name"] for each in written["counters"]] == [
        "Zähler (neu)",
        "Zähler (neu) (Kopie)",
    ]
    assert written["phases"] == {
        "talks": {"minutes": 15},
        "grosse-beschlusse": {"minutes": 5, "name": "Große Beschlüsse"},
    }
