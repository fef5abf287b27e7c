"""Damaged data, as the organiser meets it."""

import shutil

from playwright.sync_api import expect

from roundkeeper.store.sqlite import FILE
from tests.store.damaging import zero_page_of
from tests.support import burrow
from tests.support.browsers import HOST_NAME, close, inspect, sees, tap, turn_to
from tests.support.servers import ADMIN_KEY, HubProcess


def test_damage_is_named_and_repaired_and_a_lost_game_is_offered(devices, started, tmp_path):
    laptop = started(HubProcess(tmp_path, host_name=HOST_NAME))
    game = laptop.new_game(toml=burrow.TEXT)
    console = devices.console(game.seat("gm")["url"])
    home = f"{laptop.public_url}/organiser"
    organiser = devices.open("laptop", f"{home}/{game.id}/backup#key={ADMIN_KEY}")
    sees(organiser, "Before the start")
    turn_to(organiser, "Check")
    sees(organiser, "Games are kept in")

    zero_page_of(laptop.data / FILE, "sqlite_autoindex_codes_1")
    sees(organiser, "The newest backup of “The Burrow” is from")
    expect(organiser.locator("[data-verdict=bad]", has_text="the cards' codes")).to_be_visible()
    sees(console, "stored data is damaged")
    inspect(organiser, "organiser-damage")
    tap(organiser, "Repair")
    sees(organiser, "No move was lost")
    inspect(organiser, "organiser-repaired")
    close(organiser)
    expect(organiser.get_by_text("is damaged")).to_have_count(0)

    console.close()
    laptop.kill()
    shutil.move(laptop.data / "backups", tmp_path / "stick")
    shutil.rmtree(laptop.data)
    laptop.command += ["--backups", str(tmp_path / "stick")]
    laptop.start()
    organiser.goto(f"{home}#key={ADMIN_KEY}")
    sees(organiser, "In the backups folder, but not on this server")
    inspect(organiser, "organiser-absent-game")
    tap(organiser, "Restore: “The Burrow”")
    sees(organiser, "The game is restored")
