"""Rulesets from other packages, played on the screens that any ruleset gets."""

import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from roundkeeper.i18n.places import pseudo
from tests.rulesets import recipes
from tests.support import made_up, parlour
from tests.support.browsers import (
    HOST_NAME,
    button,
    card,
    choose,
    close,
    dialog,
    go_to,
    inspect,
    sees,
    sees_clock,
    tap,
)
from tests.support.packages import SCENARIO, add_package, install_the_example
from tests.support.pdfs import pdf_text
from tests.support.servers import (
    ADMIN_KEY,
    PROGRAM,
    HubProcess,
    RemoteGame,
    clean_environment,
    python_path_with,
)

TRANSLATED = """
from importlib.resources import files
from roundkeeper import kit

CATALOGUE = kit.words.Catalogue(__package__)
tr = CATALOGUE.tr

class Weigh(kit.Command):
    type = "catch.weigh"
    dice: tuple[int, ...] = ()

    def apply(self, table):
        table.roll(1, self.dice or None, sides=8)

def panels(table):
    figures = [kit.Figure(label=tr(each), value=12) for each in ("Herring", "Mackerel", "Nets")]
    shown = {"audience": kit.EVERYONE, "faction": "owls", "title": tr("A catch")}
    for place in ("gauge", "now", "wall"):
        yield kit.Panel(id=place, place=place, figures=figures, **shown)
    weigh = kit.move(tr("Weigh"), Weigh, kit.ask_dice("dice"))
    dice = [kit.Die(sides=8, face=3)]
    yield kit.Panel(id="queue", place="queue", dice=dice, moves=[weigh], **shown)

RULESET = kit.Ruleset(
    id="nets", bundled=files(__name__), commands=(Weigh,), panels=panels, catalogue=CATALOGUE
)
"""


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    install_the_example(folder)
    add_package(folder, "parlour", Path(parlour.__file__).read_text("utf-8"))
    add_package(folder, "heist", recipes.SOURCE, {"heist": recipes.TOML})
    add_package(folder, "nets", TRANSLATED)
    add_package(folder, "broken", "raise RuntimeError('half written')")
    return folder


@pytest.fixture(scope="module")
def hub(tmp_path_factory, packages):
    folder = tmp_path_factory.mktemp("hub")
    with HubProcess(folder, host_name=HOST_NAME, packages=packages) as running:
        yield running


def gauge(phone, label):
    return phone.locator(f'header [data-figure="{label}"] b')


def submit(page, label):
    tap(dialog(page), label, exact=True)


def dive_for_the_terns(console, faces):
    tap(console, "Dive", exact=True)
    console.get_by_label("Real dice").fill(faces)
    submit(console, "Dive")


def go_diving(game, tern, eel, console, wall):
    tap(console, "Open Terns")
    dive_for_the_terns(console, "12 13 3")
    sees(console.locator(".status"), "A die shows a number from 1 to 12.")
    tap(console, "OK", exact=True)
    expect(console.get_by_label("Real dice")).to_have_value("12 13 3")
    console.get_by_label("Real dice").fill("12 9 3")
    submit(console, "Dive")
    expect(tern.get_by_role("img", name="12 on a d12, 9 on a d12, 3 on a d12")).to_be_visible()
    expect(gauge(tern, "Basket")).to_have_text("2")
    inspect(tern, "plain-phone")
    inspect(console, "plain-act-for")
    for other in ("eels", "screen"):
        sent = game.client(other).get("/api/v1/view")["records"]
        theirs = [each for each in sent if "terns" in (each["id"], each.get("faction"))]
        assert {each["kind"] for each in theirs} == {"faction", "chest", "panel"}
        assert [each["id"] for each in theirs if each["kind"] == "panel"] == ["score-terns"]
    expect(eel.get_by_role("img", name="Rolled")).to_have_count(0)

    dive_for_the_terns(console, "1 10 10")
    sees(tern, "A shark takes the basket!")
    sees_clock(wall, "Sharks", 1)
    close(console)
    tap(console, "Undo: Sharks advances")
    expect(gauge(tern, "Basket")).to_have_text("2")
    sees_clock(wall, "Sharks", 0)
    tap(tern, "Land it")
    expect(wall.get_by_role("listitem").filter(has_text="Terns")).to_contain_text("Pearls 2")

    tap(eel, "Dive")
    expect(eel.get_by_label("Real dice")).to_have_count(0)
    tap(eel, "Divers: one less")
    sees(eel, "The chance of a shark is 16%.")
    submit(eel, "Dive")
    expect(gauge(eel, "Trips")).to_have_text("3")


def go_to_the_tavern(tern, eel, console):
    go_to(tern, "Faction")
    expect(button(tern, "Correct the chest")).to_have_count(0)
    tap(tern, "Give pearls")
    choose(tern, "Eels")
    inspect(tern, "plain-form")
    submit(tern, "Give pearls")
    expect(gauge(eel, "Pearls")).to_have_text("1")
    tap(eel, "Tell a tale")
    eel.get_by_label("In one line").fill("An oyster <b>this</b> big")
    submit(eel, "Tell a tale")
    sees(card(console, "An oyster <b>this</b> big"), "Eels")
    inspect(console, "plain-console")
    tap(console, "Judge the tale")
    tap(console, "It is worth: one more")
    submit(console, "Judge the tale")
    expect(gauge(eel, "Pearls")).to_have_text("3")


def test_the_example_is_installed_and_played_to_its_debrief(hub, devices):
    organiser = devices.open("laptop", f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    sees(organiser, "the package guest-broken is left out: RuntimeError: half written.")
    tap(organiser, "Make this game: Pearl Divers")
    organiser.get_by_label("The game's name").fill("Friday's tide")
    tap(organiser, "Make the game")
    organiser.wait_for_url("**/organiser/*")
    sees(organiser, "Friday's tide")
    game = RemoteGame(hub, organiser.url.rpartition("/")[2])
    tern, eel = (devices.phone(game.seat(faction)["url"]) for faction in ("terns", "eels"))
    console = devices.console(game.seat("gm")["url"])
    tap(console, "Start the game")
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "Turn on sound")
    expect(tern.locator("body")).to_have_css("background-color", "rgb(7, 26, 33)")

    go_diving(game, tern, eel, console, wall)
    game.client("gm").send("phase.next")
    go_to_the_tavern(tern, eel, console)
    wall.reload()  # Skips the moments, which would cover the screen for a while.
    tap(wall, "Turn on sound")
    inspect(wall, "plain-projector")

    tap(console, "End game")
    choose(console, "The buyer sails")
    submit(console, "End the game")
    sees(wall, "Eels: 3. Terns: 1. Limpets: 0.")
    sees(eel, "The buyer sails")
    tap(console, "Replay on the projector")
    replay = wall.get_by_role("region", name="The replay")
    eels = replay.get_by_role("listitem").filter(has_text="Eels")
    expect(eels).to_contain_text("Pearls 0")
    replay.get_by_role("slider").press("End")
    expect(eels).to_contain_text("Pearls 3")
    expect(replay.get_by_role("timer")).to_have_count(0)
    inspect(wall, "plain-replay")
    tap(console, "Open it to players")
    eel.get_by_role("link", name="Read the debrief").click()
    sees(eel, "He weighs each chest")
    sees(eel, "Pearls")
    assert "Each diver rolls a d12" in pdf_text(
        hub.admin.request("GET", f"{game.path}/players-rules.pdf").content
    )
    assert "trips" in json.dumps(hub.admin.get("/api/v1/editor/forms/pearls"))


def test_the_command_line_knows_the_examples_odds(packages):
    command = [*PROGRAM, "odds", "pearls", "--dice", "1", "--json"]
    environment = clean_environment(PYTHONPATH=python_path_with(packages))
    printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert json.loads(printed) == {"shark": "1/12", "nothing": "1/2", "pearls": "5/12"}


def rob_the_museum(game, owl, console):
    game.client("gm").send("game.start")
    owl.goto(game.seat("owls")["url"])
    console.goto(game.seat("gm")["url"])
    tap(owl, "I am ready")
    tap(owl, "Draw a card")
    tap(owl, "Plan a job")
    dialog(owl).get_by_role("radio").check()
    owl.get_by_label("How").fill("By the skylight")
    submit(owl, "Plan a job")
    tap(console, "Roll for it")
    sees(dialog(console), "By the skylight")
    console.get_by_label("The card suits the plan").check()
    console.get_by_label("Real dice").fill("6")
    submit(console, "Roll for it")
    expect(card(owl, "Get to the van").get_by_role("timer")).to_be_visible()
    tap(console, "Open Owls")
    expect(card(console, "Your pockets").filter(has_text="Player 2")).to_have_count(1)

    go_to(owl, "Faction")
    tap(owl, "Offer a trade")
    expect(owl.get_by_role("radio", name="Owls")).to_have_count(0)
    choose(owl, "Voles")
    tap(owl, "Cash to give: one more")
    submit(owl, "Offer a trade or a gift")
    expect(gauge(owl, "Cash")).to_have_text("2")
    game.client("voles").send("offer.make", to="owls", give={"cash": 2})
    go_to(owl, "Now")
    tap(owl, "Accept it")
    expect(gauge(owl, "Cash")).to_have_text("4")


@pytest.mark.long
def test_cards_sheets_fuses_prompts_votes_props_and_the_map_work_too(hub, devices):
    game = hub.new_game("parlour")
    owl, console = devices.phone(game.seat("owls")["url"]), devices.console(game.seat("gm")["url"])
    tap(owl, "Deal")
    expect(button(owl, "Play", exact=True)).to_be_disabled()
    with owl.expect_download() as download:
        owl.get_by_role("link", name="Save for another game").click()
    assert json.loads(download.value.path().read_bytes())["sheet"] == {"cards": list(parlour.DEAL)}
    assert "The Tower" in pdf_text(
        game.client("owls").request("GET", "/api/v1/sheets/owls.pdf").content
    )

    tap(console, "Start the game")
    tap(owl, "Play", exact=True)
    tap(owl, "7♥")
    sees(dialog(owl), "Play two cards.")
    tap(owl, "Q♠")
    submit(owl, "Play")
    sees(owl.locator("header"), "The candle")
    inspect(owl, "plain-cards")
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "Turn on sound")
    for shown in ("7♥", "The candle", "Barn"):
        sees(wall, shown)
    expect(wall.get_by_text("The Tower")).to_have_count(0)
    inspect(wall, "plain-projector-cards")
    tap(card(console, "A trick"), "Sweep")
    expect(wall.get_by_text("7♥")).to_have_count(0)
    tap(card(console, "A boast"), "Seen to")
    expect(card(console, "A boast")).to_have_count(0)

    options = ["Whist", "Snap"]
    game.client("gm").send("vote.open", question="What next?", options=options)
    sees(card(owl, "What next?"), "Whist")
    go_to(owl, "Map")
    sees(owl, "Barn")
    owl.goto(hub.admin.get(game.path)["props"][0]["url"])
    tap(owl, "Open it")
    sees(owl, "A marked ace")

    rob_the_museum(hub.new_game("heist"), owl, console)


@pytest.mark.long
def test_they_are_translated_and_fit_a_narrow_phone(hub, devices):
    game = hub.new_game(toml=made_up.scenario(SCENARIO.format(id="nets")))
    phone, console = (
        made_up.Reader(devices.open("phone", game.seat(each)["url"], viewport=made_up.NARROW))
        for each in ("owls", "gm")
    )
    wall = made_up.Reader(devices.open("projector", game.seat("screen")["url"]))
    phone.tap("I am ready")
    wall.tap("Stay silent")
    phone.go_to("Faction")
    phone.sees("On the wall")
    console.tap("Weigh")
    console.sees("Real dice")
    console.close()
    console.go_to("Factions")
    console.sees("Mackerel")
    name = console.page.get_by_role("rowheader").get_by_text(pseudo("Voles"))
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")


@pytest.mark.long
def test_a_move_with_a_form_is_off_while_another_gm_has_its_panel(hub, devices):
    game = hub.new_game(toml="gms = 2" + SCENARIO.format(id="nets"))
    game.client("GM 2").send("request.claim", about="panel", request="queue")
    console = devices.console(game.seat("GM 1")["url"])
    console.get_by_text("With the other GMs").click()
    tap(console, "A catch")
    expect(button(console, "Weigh")).to_be_disabled()
    tap(console, "Take it")
    expect(button(console, "Weigh")).to_be_enabled()
