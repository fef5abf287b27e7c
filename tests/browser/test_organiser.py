"""The organiser's pages for the day itself."""

from playwright.sync_api import expect

from tests.support.browsers import close, inspect, pick, sees, sheet, tap, turn_to
from tests.support.media import opened
from tests.support.pdfs import scan
from tests.support.servers import ADMIN_KEY


def test_a_lost_card_is_replaced_from_the_screen_and_a_seat_is_handed_on(hub, game, devices):
    organiser = devices.open(
        "laptop", f"{hub.public_url}/organiser/{game.id}/people#key={ADMIN_KEY}"
    )
    lost = devices.phone(game.seat("Ada")["url"])
    tap(organiser, "Card of Ada")
    tap(organiser, "Card lost")
    tap(organiser, "Give them a new card")
    sees(lost, "This card has been replaced")
    sees(organiser, game.seat("Ada")["code"])
    inspect(organiser, "organiser-card")
    on_screen = opened(sheet(organiser).get_by_role("img").screenshot())
    assert [code.text for code in scan(on_screen)] == [game.seat("Ada")["url"]]

    tap(organiser, "Hand on")
    organiser.get_by_label("Who takes it").fill("Wren")
    tap(organiser, "Hand it on")
    expect(organiser.get_by_role("dialog", name="Wren", exact=True)).to_be_visible()


def test_a_game_goes_back_a_round_and_is_deleted(hub, game, devices):
    organiser = devices.open("laptop", f"{hub.public_url}/organiser/{game.id}#key={ADMIN_KEY}")
    phone = devices.phone(game.seat("Ada")["url"])
    turn_to(organiser, "Check")
    sees(organiser, "No projector is connected")
    inspect(organiser, "organiser-check")
    turn_to(organiser, "Backup")
    sees(organiser, "Round 1")
    inspect(organiser, "organiser-backup")
    pick(organiser, "Restore from a backup", "notes.txt", b"Bring biscuits")
    tap(organiser, "Restore it")
    sees(organiser, "That is not a backup")
    close(organiser)

    tap(organiser, "Go back to: Round 1")
    tap(sheet(organiser), "Go back")
    sees(organiser, "Paused")
    sees(phone, "The game is paused")

    turn_to(organiser, "Backup")
    tap(organiser, "Delete “The Burrow”")
    tap(organiser, "Delete it for good")
    sees(phone, "This game has been deleted")
    assert phone.evaluate("localStorage.length") == 0
