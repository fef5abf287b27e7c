"""Games in other languages: no word is left in English, and longer words still fit."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from roundkeeper.i18n.language import PSEUDO
from roundkeeper.i18n.places import pseudo
from tests.support import congress, made_up
from tests.support.browsers import HOST_NAME, choose, dialog, pick, sees, tap, turn_to
from tests.support.made_up import NARROW, Reader, read
from tests.support.servers import ADMIN_KEY, HubProcess

FIRST_NIGHT = (files("roundkeeper.rulesets.warrens") / "scenarios/first-night.toml").read_text(
    "utf-8"
)


def phone_of(devices, url):
    phone = Reader(devices.open("phone", url, viewport=NARROW))
    phone.tap("I am ready")
    return phone


def console_and_projector(devices, game):
    console = Reader(devices.open("laptop", game.seat("gm")["url"]))
    wall = Reader(devices.open("projector", game.seat("screen")["url"]))
    console.sees("Tap anywhere")
    console.page.mouse.click(1, 1)
    wall.tap("Stay silent")
    return console, wall


def visit_every_tab(reader, **showing):
    for tab, text in showing.items():
        reader.go_to(tab)
        reader.sees(text)


def test_a_round_of_warrens_in_the_made_up_locale(hub, devices, wifi):
    game = hub.new_game(toml=made_up.scenario(FIRST_NIGHT))
    gm = game.client("gm")
    bram = phone_of(devices, wifi.url(game.seat("diggers")))
    hazel = phone_of(devices, game.seat("growers")["url"])
    console, wall = console_and_projector(devices, game)

    # The council: a vote, a trade and a project.
    console.tap("Start the game")
    wall.sees("Wet through")
    gm.send("dilemma.vote", dilemma="1")
    bram.tap("Cast your vote")
    bram.tap("Vote for this: Light it")
    wall.sees("1 vote cast")
    console.tap("Count now")
    bram.tap("Offer a trade")
    bram.choose("Growers")
    bram.tap("You give Tools: one more")
    bram.tap("You get Supplies: one more")
    bram.tap("Make the offer")
    hazel.tap("Accept")
    hazel.tap("Start a project")
    hazel.choose("Hot Soup")
    hazel.tap("Pay and start")
    wall.sees("Hot Soup")
    console.tap("Next: Action")

    # A proposal, refused while the game is paused and then made with no network.
    bram.tap("Propose an action")
    bram.choose("Free-form")
    bram.type("What do you do?", "We dive for the pump")
    gm.send("game.pause")
    wall.sees("Paused")
    bram.tap("Propose", exact=True)
    sees(bram.page.get_by_role("alert"), pseudo("paused"))
    read(bram.page)
    tap(bram.page, pseudo("OK"), exact=True)
    gm.send("game.resume")
    wifi.go_silent()
    bram.tap("Propose", exact=True)
    bram.page.context.set_offline(True)
    wifi.cut()
    bram.sees("1 move waiting")
    bram.page.context.set_offline(False)

    # Its stakes, a spend, an assist and a flashback.
    console.tap("Set stakes")
    bram.tap("Spend 1")
    bram.tap("Ask for help")
    bram.tap("Growers")
    hazel.tap("Take 1 Contempt")
    bram.tap("Flash back")
    bram.type("What did you do earlier?", "We greased the rope")
    bram.tap("Tell the GM")
    console.choose("1 Contempt")
    console.tap("Set price")
    bram.tap("Take 1 Contempt")
    enter_dice(console, 6)
    console.tap("Settle", exact=True)

    # Rolled, settled, undone and settled again.
    bram.sees("Roll 3 dice")
    enter_dice(console, 2, 5, 3)
    bram.sees("Partial success")
    console.tap("Settle", exact=True)
    bram.sees("Settled")
    console.tap("Undo: “We dive for the pump” is settled")
    bram.sees("Undone")
    console.tap("Settle", exact=True)

    bram.go_to("Notes")
    bram.type("To the GMs", "Where is the well?")
    bram.tap("Send", exact=True)
    visit_every_tab(bram, Projects="Hot Soup", Faction="Secret goal", Map="Lamp Room")
    visit_every_tab(bram, Help="Flashbacks", Notes="Where is the well?", Now="The whole story")
    visit_every_tab(console, Projects="Hot Soup", Sites="Pit Gate", People="Nessa Quill")
    visit_every_tab(console, Notes="Where is the well?")

    console.tap("Next: Reckoning")
    wall.sees("How round 1 went")
    read(bram.page, hazel.page)
    console.tap("End game…")
    console.choose("Morning")
    console.tap("End the game")
    for each in (bram, console, wall):
        each.sees("Most resented")
    console.tap("Open it to players")
    hazel.page.get_by_role("link", name=pseudo("Read the debrief")).click()
    hazel.sees("The fortunes as a table")


def enter_dice(console, *faces):
    console.tap("Real dice")
    for number, face in enumerate(faces, 1):
        choose(dialog(console.page).get_by_role("group", name=pseudo(f"Die {number}")), str(face))
    console.tap("Roll these")


def test_an_unmarked_word_and_an_overflowing_box_are_found(devices):
    page = devices.open("laptop", viewport=NARROW)
    long, narrow = pseudo("Unabbreviated"), "width: 30px"
    page.set_content(
        f"""<title>Roundkeeper</title><p>{long}</p><p>{long} dice</p><input placeholder="Name">
        <p class="spilt" style="{narrow}">{long}</p>
        <p class="cut" style="height: 1em; overflow: hidden">{long}<br>{long}</p>
        <p style="{narrow}; overflow: hidden; text-overflow: ellipsis">{long}</p>
        <hr style="width: 400px">"""
    )
    assert made_up.faults(page) == [
        f"unmarked: {long} dice",
        "unmarked: Name",
        "too wide: html",
        f"overflows p.spilt: {long}",
        f"overflows p.cut: {long}",
    ]


@pytest.mark.long
def test_a_turn_of_a_clubs_own_game_in_the_made_up_locale(hub, devices):
    game = congress.start(hub, 3, made_up.scenario)
    aster, brack = (phone_of(devices, game.seat(each)["url"]) for each in ("aster", "brack"))
    console, wall = console_and_projector(devices, game)

    def take(action):
        aster.tap("Take an action")
        expect(dialog(aster.page)).to_be_visible()
        aster.tap(action)

    take("Start a rumour")
    aster.choose("Corvo")
    aster.page.get_by_text(pseudo("Ask for help")).click()
    aster.tap("Brack")
    aster.tap("Ask them")
    brack.tap("Help them")
    aster.sees("adds +2")
    aster.tap("Go ahead")
    aster.sees("Your faction has done that this round.")
    brack.tap("Trade with a faction")
    brack.choose("Aster")
    brack.tap("You give Coin: one more")
    brack.tap("Offer the gift")
    aster.tap("Accept")
    aster.tap("The ledger")
    aster.sees("From Brack")
    aster.close()

    console.tap("Next: ")
    take("Bid for a concession")
    aster.choose("Salt Pans")
    aster.tap("Stake: one more")
    aster.tap("Seal the order")
    console.sees("Salt Pans")
    console.tap("Publish…")
    expect(dialog(console.page)).to_be_visible()
    console.tap("Publish")
    aster.sees("Won")
    wall.sees("Salt Pans")
    visit_every_tab(brack, Faction="Standing", Map="Cod Banks", Rules="Start a rumour")
    console.go_to("Actions")
    console.tap("Change: Start a rumour")
    console.sees("Why (players are told)")


def organiser(hub, devices, width, path=""):
    page = devices.open("laptop", viewport={"width": width, "height": 768})
    cookie = {"name": "roundkeeper_language", "value": PSEUDO, "url": hub.public_url}
    page.context.add_cookies([cookie])
    page.goto(f"{hub.public_url}/organiser{path}#key={ADMIN_KEY}")
    return Reader(page)


@pytest.mark.long
@pytest.mark.parametrize("width", [320, 1366])
def test_the_organisers_pages_in_the_made_up_locale(started, tmp_path, devices, width):
    hub = started(HubProcess(tmp_path, host_name=HOST_NAME))
    game = hub.new_game(toml=made_up.scenario(FIRST_NIGHT))
    reader = organiser(hub, devices, width, f"/{game.id}")
    page = reader.page
    for name, shows in {
        "Start": "Open the screens",
        "People": "Nessa Quill",
        "Print": "Print the whole pack",
        "Stage": "Add a target",
        "Rehearse": "Run the forecast",
        "Check": "A phone gets through",
        "Backup": "Before the start",
        "Debrief": "Debrief as a PDF",
    }.items():
        turn_to(page, pseudo(name))
        reader.sees(shows)
    turn_to(page, pseudo("People"))
    for opener in ("Card: Nessa Quill", "Add a seat: Diggers"):
        reader.tap(opener)
        reader.close()
    page.goto(f"{hub.public_url}/organiser/devices")
    reader.sees("Signed in")

    page.goto(f"{hub.public_url}/organiser")
    sees(page, "Four Hundred Below")
    bundled = hub.admin.get("/api/v1/scenarios")["scenarios"]
    written = [each[key] for each in bundled for key in ("title", "ruleset_title", "blurb")]
    written += [faction["name"] for each in bundled for faction in each["factions"]]
    read(page, written=written)
    tap(page, pseudo("Make this game") + ": Four Hundred Below")
    sees(dialog(page), pseudo("Make the game"))
    read(page, written=written)


@pytest.mark.long
@pytest.mark.parametrize("width", [320, 1366])
@pytest.mark.parametrize("toml", [FIRST_NIGHT, congress.text(2)], ids=["warrens", "custom"])
def test_the_editor_in_the_made_up_locale(hub, devices, width, toml):
    """Each of its sections, with the first entry open."""
    page = organiser(hub, devices, width).page
    pick(page, pseudo("Open a scenario file"), "own.toml", made_up.scenario(toml).encode())
    sees(page, pseudo("Premise"))
    sections = page.get_by_role("navigation").locator("select")
    assert sections.locator("option").count() > 10
    for index in range(sections.locator("option").count()):
        sections.select_option(index=index, force=True)  # A wide page has buttons in its place.
        for entry in page.locator("main [aria-expanded=false]").all()[:1]:
            entry.click()
        read(page, written=["En XA", "map"])  # The language's id, and an upload's.


@pytest.mark.parametrize(("language", "ready"), [("de", "Ich bin bereit"), ("fr", "C’est parti")])
@pytest.mark.parametrize("scenario", ["warrens", "custom"])
def test_a_phone_loads_only_its_games_language_and_stays_small(
    hub, devices, scenario, language, ready
):
    """Up to its welcome, in an English browser."""
    phone = devices.open("phone", hub.new_game(scenario, language=language).seat("player")["url"])
    sees(phone, ready)
    phone.evaluate("document.fonts.ready")
    loaded = phone.evaluate("performance.getEntriesByType('resource').map((each) => each.toJSON())")
    scripts = [each["name"] for each in loaded if each["name"].endswith(".js")]
    assert {name.split(".")[-3] for name in scripts} == {language}
    assert 20_000 < sum(each["encodedBodySize"] for each in loaded) < 100_000
