"""Getting into a seat, and out of one."""

from playwright.sync_api import expect

from tests.support import burrow
from tests.support.browsers import (
    button,
    card,
    choose,
    close,
    dialog,
    go_to,
    pick,
    sees,
    tap,
    turn_to,
)
from tests.support.pdfs import qr_texts
from tests.support.servers import ADMIN_KEY, HubProcess

SECRET_GOAL = "Own the well."


def faction_of(phone):
    return expect(phone.get_by_role("heading", level=1))


def test_a_typed_code_ignores_case_spaces_and_dashes(hub, game, devices):
    phone = devices.open("phone", hub.public_url)
    phone.get_by_label("The code on your card").fill("AAAAA-AAAAA-AAAAA")
    tap(phone, "Enter")
    sees(phone.get_by_role("alert"), "not known here")
    phone.get_by_label("The code on your card").fill(
        game.seat("Bea")["code"].lower().replace("-", " ")
    )
    tap(phone, "Enter")
    faction_of(phone).to_have_text("Voles")


def test_a_card_works_on_several_devices_and_leaves_the_address_bar(game, devices):
    ada = game.seat("Ada")
    for phone in (devices.phone(ada["url"]), devices.phone(ada["url"])):
        faction_of(phone).to_have_text("Moles")
        assert ada["code"] not in phone.url
        assert phone.evaluate("document.cookie") == ""


def test_each_tab_of_one_browser_keeps_its_own_seat(game, devices):
    first = devices.phone(game.seat("Ada")["url"])
    second, console = first.context.new_page(), first.context.new_page()
    second.goto(game.seat("Bea")["url"])
    faction_of(second).to_have_text("Voles")
    console.goto(game.seat("gm")["url"])
    expect(button(console, "Pause")).to_be_visible()
    first.reload()
    faction_of(first).to_have_text("Moles")


def test_a_borrowed_phone_forgets_the_card_and_keeps_its_owners(game, devices):
    phone = devices.phone(game.seat("Bea")["url"])
    phone.goto(game.seat("Ada")["url"])
    tap(phone, "I am ready")
    borrowed = phone.url
    go_to(phone, "Help")
    tap(phone, "Forget this card")
    tap(phone, "Forget it")
    sees(phone, "Go on as Bea")
    expect(phone.get_by_text("Go on as Ada")).to_have_count(0)
    assert game.seat("Ada")["id"] not in str(phone.context.storage_state())
    phone.goto(borrowed)
    sees(phone, "Scan your card")


def test_a_walk_in_sees_no_secret_until_a_teammate_lets_them_in(hub, game, devices):
    poster = qr_texts(hub.admin.request("GET", f"{game.path}/posters.pdf").content)[0]
    ada, walk_in = devices.phone(game.seat("Ada")["url"]), devices.open("phone", poster)
    received = []
    walk_in.on(
        "websocket", lambda line: line.on("framereceived", lambda text: received.append(text))
    )
    walk_in.get_by_label("Your name").fill("Robin")
    tap(walk_in, "Ask to join")
    sees(walk_in, "Waiting to be let in")
    sees(walk_in, game.seat("Robin")["code"])
    assert "Robin" in str(received)
    assert SECRET_GOAL not in str(received)
    tap(card(ada, "Robin asks to join"), "Let in")
    sees(walk_in, SECRET_GOAL)
    sees(walk_in, "A stray")


def test_a_gm_moves_a_seat_makes_it_watch_and_revokes_it(game, devices):
    phone = devices.phone(game.seat("Ada")["url"])
    console = devices.open("laptop", game.seat("gm")["url"])
    go_to(console, "People")
    sees(console.get_by_role("listitem").filter(has_text="Ada"), "Connected")
    go_to(phone, "Faction")
    sees(phone, SECRET_GOAL)
    tap(console, "Manage: Ada")
    choose(console, "Voles")
    tap(console, "Move them")
    faction_of(phone).to_have_text("Voles")
    expect(phone.get_by_text(SECRET_GOAL)).to_have_count(0)
    go_to(phone, "Now")
    tap(console, "Manage: Ada")
    tap(console, "Make watch-only")
    sees(phone, "You are watching")
    expect(button(phone, "Propose")).to_have_count(0)
    tap(console, "Manage: Ada")
    tap(console, "Revoke card…")
    tap(console, "Revoke it")
    sees(phone, "This card no longer works")


def test_the_organiser_uploads_a_scenario_and_adds_and_revokes_a_seat(hub, devices, tmp_path):
    organiser = devices.open("laptop", f"{hub.public_url}/organiser")
    organiser.get_by_label("link or key").fill(f"{hub.public_url}/organiser#key={ADMIN_KEY}")
    tap(organiser, "Enter")
    file = tmp_path / "burrow.toml"
    file.write_text(burrow.TEXT.replace('threat = "blight"', 'threat = "bligt"'))
    pick(organiser, "Make a game from a scenario file", file)
    tap(organiser, "Make the game")
    sees(organiser.get_by_role("alert"), "burrow.toml: sites[2].threat: there is no clock “bligt”")
    file.write_text(burrow.TEXT)
    close(organiser)
    pick(organiser, "Make a game from a scenario file", file)
    tap(organiser, "Make the game")

    turn_to(organiser, "People")
    tap(organiser, "Add a seat: Shrews")
    organiser.get_by_label("Name", exact=True).fill("Dot \U0010fffd")
    tap(organiser, "Add it")
    sees(organiser.get_by_role("alert"), "will print with boxes")
    tap(organiser, "Card: Dot")
    with organiser.context.expect_page() as tab:
        organiser.get_by_role("link", name="Open as them").click()
    faction_of(tab.value).to_have_text("Shrews")
    tap(organiser, "Revoke card…")
    tap(organiser, "Revoke it")
    sees(tab.value, "This card no longer works")
    expect(button(organiser, "Card: Dot")).to_have_count(0)


def test_the_organiser_is_warned_of_a_loopback_address_and_of_a_changed_one(
    tmp_path, started, devices
):
    hub = started(HubProcess(tmp_path))
    game = hub.new_game(toml=burrow.TEXT)
    url = f"http://hall.test:{hub.port}"
    organiser = devices.open("laptop", f"{url}/organiser/{game.id}#key={ADMIN_KEY}")
    tap(organiser, "Print 7 cards")
    sees(dialog(organiser), "Phones cannot reach")
    path = organiser.get_by_role("link", name="Print anyway").get_attribute("href")
    assert hub.admin.request("GET", path).ok
    tap(dialog(organiser), "Close")

    tap(organiser, "Change the address")
    choose(organiser, "Another address")
    organiser.get_by_label("The address that phones can reach").fill(url)
    tap(organiser, "Use this address")
    sees(organiser.get_by_role("alert"), f"Cards were printed for {hub.url}")
    path = organiser.get_by_role("link", name="new-address poster").get_attribute("href")
    (poster,) = qr_texts(hub.admin.request("GET", path).content)
    phone = devices.open("phone", poster)
    phone.get_by_label("The code on your card").fill(game.seat("Cy")["code"])
    tap(phone, "Enter")
    faction_of(phone).to_have_text("Shrews")
