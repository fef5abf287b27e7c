"""The organiser's pages for the day itself."""

import shutil

from playwright.sync_api import expect

from tests.support import burrow
from tests.support.browsers import HOST_NAME, close, dialog, inspect, pick, sees, tap, turn_to
from tests.support.media import opened
from tests.support.pdfs import scan
from tests.support.servers import ADMIN_KEY, HubProcess


def test_a_lost_card_is_replaced_from_the_screen_and_a_seat_is_handed_on(hub, game, devices):
    organiser = devices.open(
        "laptop", f"{hub.public_url}/organiser/{game.id}/people#key={ADMIN_KEY}"
    )
    lost = devices.phone(game.seat("Ada")["url"])
    tap(organiser, "Card: Ada")
    tap(organiser, "Card lost")
    tap(organiser, "Give them a new card")
    sees(lost, "This card has been replaced")
    sees(organiser, game.seat("Ada")["code"])
    inspect(organiser, "organiser-card")
    on_screen = opened(dialog(organiser).get_by_role("img").screenshot())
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
    tap(dialog(organiser), "Go back")
    sees(organiser, "The game is restored")
    close(organiser)
    sees(phone, "The game is paused")

    turn_to(organiser, "Backup")
    tap(organiser, "Delete “The Burrow”")
    tap(organiser, "Delete it for good")
    sees(phone, "This game has been deleted")
    assert phone.evaluate("localStorage.length") == 0


def test_open_phones_wait_for_a_spare_laptop_and_keep_their_drafts(devices, started, tmp_path):
    laptop = started(HubProcess(tmp_path, host_name=HOST_NAME))
    game = laptop.new_game(toml=burrow.TEXT)
    phone = devices.phone(game.seat("Ada")["url"])
    tap(phone, "Call a GM")
    phone.get_by_label("Where are you").fill("By the stage")
    backup = laptop.admin.request("GET", f"{game.path}/backup").content
    laptop.kill()
    shutil.rmtree(laptop.data)
    laptop.start()
    sees(phone, "That code is not known here")
    assert laptop.admin.request("PUT", "/api/v1/restore", data=backup).ok
    tap(phone, "Call a GM")
    expect(phone.get_by_label("Where are you")).to_have_value("By the stage")
