from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support import burrow
from tests.support.browsers import (
    button,
    card,
    choose,
    close,
    dialog,
    go_to,
    inspect,
    sees,
    stock,
    tap,
)
from tests.support.servers import eventually

HOSTILE = '<img src=x onerror="document.title=1"><script>alert(1)</script>'


def test_two_teammates_tapping_roll_is_one_roll(game, devices, wifi):
    ada, abe = devices.phone(game.seat("Ada")["url"]), devices.phone(wifi.url(game.seat("Abe")))
    action = game.client("Ada").send("action.propose", activity="free", text="We run")["created"]
    game.gm.send("action.stakes", action=action)
    expect(button(abe, "Roll 1 die")).to_be_visible()
    wifi.go_silent()  # So that Abe still sees the button after Ada has pressed hers.
    tap(ada, "Roll 1 die")
    sees(ada, "Waiting for a GM to settle it.")
    tap(abe, "Roll 1 die")
    wifi.cut()
    sees(abe.get_by_role("alert"), "already been rolled")
    (rolled,) = game.gm.records("action")
    assert rolled["rolled_by"] == "Ada"
    for phone in (ada, abe):
        expect(phone.get_by_role("img", name=f"Rolled {rolled['dice'][0]}")).to_be_visible()


def test_a_routine_action_takes_four_taps_and_no_gm(hub, devices):
    game = hub.new_game(toml="rules = {routine_seconds = 1}" + burrow.TEXT)
    gm = game.client("gm")
    gm.send("game.start")
    gm.send("phase.next")
    phone = devices.phone(game.seat("Ada")["url"])
    tap(phone, "Propose an action")
    choose(phone, "Midden")
    tap(dialog(phone), "Propose")
    tap(phone, "Roll 1 die")
    sees(card(phone, "Scavenge at Midden"), "Settled")


def test_a_reload_restores_the_sheet_and_what_was_typed(game, devices):
    phone = devices.phone(game.seat("Ada")["url"])
    tap(phone, "Propose an action")
    choose(phone, "Build")
    phone.get_by_label("What do you build?").fill("A wall of car")
    phone.reload()
    expect(phone.get_by_label("What do you build?")).to_have_value("A wall of car")


def test_a_refusal_stays_until_dismissed_and_keeps_what_was_typed(game, devices):
    phone = devices.phone(game.seat("Ada")["url"])
    tap(phone, "Propose an action")
    choose(phone, "Free-form")
    phone.get_by_label("What do you do?").fill("We sing")
    game.gm.send("phase.next")
    tap(dialog(phone), "Propose")
    sees(phone.get_by_role("alert"), "proposed in the action phase")
    expect(phone.get_by_label("What do you do?")).to_have_value("We sing")
    tap(phone, "OK", exact=True)
    expect(phone.get_by_role("alert")).to_have_count(0)


def test_an_alert_stays_until_it_is_dismissed(game, devices):
    phone = devices.phone(game.seat("Ada")["url"])
    game.gm.send("news.announce", text="The well is dry.")
    sees(card(phone, "News"), "The well is dry.")
    phone.reload()
    sees(card(phone, "News"), "The well is dry.")
    tap(phone, "Dismiss")
    phone.reload()
    sees(phone, "Time to act")
    expect(card(phone, "The well is dry.")).to_have_count(0)


@pytest.mark.parametrize("minutes", [-10, 10])
def test_a_phone_whose_clock_is_wrong_shows_the_servers_time(game, devices, minutes):
    phone = devices.open("phone")
    phone.clock.install(time=datetime.now() + timedelta(minutes=minutes))
    phone.goto(game.seat("Ada")["url"])
    timer = phone.get_by_role("banner").get_by_role("timer")
    # Twenty minutes are on the clock, so a wrong one would read about 10:00 or 30:00.
    expect(timer).to_contain_text("19:")
    game.gm.send("game.pause")
    (phase,), now = game.gm.records("phase"), game.gm.get("/api/v1/view")["now"]
    seconds = -((now - phase["ends_at"]) // 1000)
    expect(timer).to_have_text(f"{seconds // 60}:{seconds % 60:02}")


def test_a_project_started_by_mistake_is_cancelled_and_refunded(game, devices):
    phone = devices.phone(game.seat("Ada")["url"])
    go_to(phone, "Projects")
    tap(phone, "Start a project")
    expect(phone.get_by_text("Secret Still")).to_have_count(0)
    choose(phone, "Garden")
    tap(phone, "Pay and start")
    expect(stock(phone, "tools")).to_have_text("1")
    tap(phone, "Cancel (")
    expect(stock(phone, "tools")).to_have_text("2")


def test_what_is_built_once_is_not_offered_again_and_an_offline_form_offers_all(
    game, devices, wifi
):
    garden = game.gm.send("project.start", faction="moles", blueprint="garden")["created"]
    phone = devices.phone(wifi.url(game.seat("Ada")), viewport={"width": 360, "height": 640})
    go_to(phone, "Projects")
    tap(phone, "Start a project")
    offered = dialog(phone).get_by_role("radio")
    expect(offered).to_have_count(3)
    game.gm.send("project.finish", project=garden)
    expect(offered).to_have_count(2)
    expect(dialog(phone).get_by_text("Garden")).to_have_count(0)
    inspect(phone, "projects-built-once")
    close(phone)
    wifi.refusing = True
    wifi.cut()
    sees(phone, "Offline")
    tap(phone, "Start a project")
    expect(offered).to_have_count(3)
    wifi.refusing = False
    expect(offered).to_have_count(2, timeout=30_000)


def test_a_spend_waits_for_a_teammates_nod_where_the_scenario_asks(hub, devices):
    game = hub.new_game(toml="nod = true" + burrow.TEXT)
    game.client("gm").send("game.start")
    ada, abe = (devices.phone(game.seat(name)["url"]) for name in ("Ada", "Abe"))
    tap(ada, "Start a project")
    choose(ada, "Garden")
    sees(dialog(ada), "teammate")
    tap(ada, "Pay and start")
    sees(ada, "Waiting for a teammate’s nod")
    expect(stock(ada, "tools")).to_have_text("2")
    tap(card(abe, "Ada wants to start Garden"), "Give the nod")
    expect(stock(ada, "tools")).to_have_text("1")


@pytest.mark.long
def test_a_faction_at_the_bar_is_not_offered_an_assist_for_contempt(game, devices):
    game.gm.send("contempt.adjust", faction="voles", by=5)
    bea = devices.phone(game.seat("Bea")["url"])
    for text in ("We dig", "We run", "We hide"):
        proposed = game.gm.send("action.propose", faction="moles", activity="free", text=text)
        game.gm.send("action.stakes", action=proposed["created"])
        game.gm.send("action.ask", action=proposed["created"])
    bea.get_by_text("3 asks for help").click()
    tap(card(bea, "We dig"), "Take 1 Contempt")
    expect(button(card(bea, "We run"), "Take 1 Contempt")).to_be_disabled()
    expect(button(card(bea, "We run"), "Pay 1 Tools")).to_be_enabled()
    card(bea, "We hide").scroll_into_view_if_needed()
    inspect(bea, "assist-at-the-bar")
    tap(card(bea, "We dig"), "Take back")
    expect(button(card(bea, "We run"), "Take 1 Contempt")).to_be_enabled()


def test_factions_trade_and_shed_contempt(hub, devices):
    game = hub.new_game(toml=burrow.TEXT)
    game.client("gm").send("game.start")
    game.client("gm").send("contempt.adjust", faction="moles", by=1)
    ada, bea = (devices.phone(game.seat(name)["url"]) for name in ("Ada", "Bea"))
    tap(ada, "Offer a trade")
    choose(ada, "Voles")
    tap(ada, "You give Tools: one more")
    tap(ada, "You get Security: one more")
    tap(ada, "Make the offer")
    tap(card(bea, "An offer from"), "Accept")
    expect(stock(ada, "security")).to_have_text("3")
    expect(stock(bea, "tools")).to_have_text("3")
    tap(ada, "Shed Contempt")
    tap(ada, "Give 1 Security")
    expect(stock(ada, "contempt")).to_have_text("0")


def test_a_latecomer_gets_the_story_so_far(game, devices):
    game.gm.send("dilemma.decide", dilemma="1", option=1)
    game.gm.send("scar.add", text="The roof came down.")
    game.gm.send("site.edit", site="cellar", destroyed=True)
    phone = devices.open("phone", game.seat("Ada")["url"])
    so_far = card(phone, "The story so far")
    for fact in ("round 1 of 3", "Raid", "The roof came down.", "Cellar", "The thaw comes."):
        expect(so_far).to_contain_text(fact)
    sees(phone, "Find her brother.")
    expect(phone.get_by_text("Be thanked.")).to_have_count(0)


def test_what_players_type_stays_text_on_every_screen(game, devices):
    ada = game.client("Ada")
    ada.send("seat.rename", seat=game.seat("Ada")["id"], name=HOSTILE)
    ada.send("action.propose", activity="free", text=HOSTILE + "w" * 300, public=True)
    pages = [
        devices.phone(game.seat("Abe")["url"]),
        devices.open("laptop", game.seat("gm")["url"]),
        devices.open("projector", game.seat("screen")["url"]),
    ]
    for page in pages:
        sees(page, HOSTILE)
        expect(page.locator("body img, body script")).to_have_count(0)
        assert page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_a_call_reaches_the_gm_even_while_paused(game, devices):
    game.gm.send("game.pause")
    phone = devices.phone(game.seat("Ada")["url"])
    console = devices.open("laptop", game.seat("gm")["url"])
    tap(phone, "Call a GM")
    tap(dialog(phone), "Call", exact=True)
    sees(phone, "A GM has been called")
    tap(card(console, "Ada calls a GM"), "Answered")
    eventually(lambda: not game.gm.records("call"))
    expect(button(phone, "Call a GM")).to_be_visible()


def test_a_phones_first_load_is_small_and_all_from_the_hub(hub, game, devices):
    """Up to its welcome. The map's code follows once that is read."""
    phone = devices.open("phone", game.seat("Ada")["url"])
    sees(phone, "I am ready")
    fresh = phone.context.new_page()
    fresh.context.new_cdp_session(fresh).send("Network.clearBrowserCache")
    fresh.goto(phone.url)
    sees(fresh, "I am ready")
    fresh.evaluate("document.fonts.ready")
    loaded = fresh.evaluate("performance.getEntriesByType('resource').map((each) => each.toJSON())")
    assert all(each["name"].startswith(hub.public_url) for each in loaded)
    assert 20_000 < sum(each["encodedBodySize"] for each in loaded) < 100_000
