"""A built app, from its download on. `test_platforms.py` runs these, in a network of their own."""

import json
import os
import shutil
import socket
from contextlib import ExitStack, suppress
from pathlib import Path

import pillow_heif
import pytest
import requests
from babel.dates import get_month_names

from tests.platforms.desktop import PATIENCE_SECONDS, virtual_screen
from tests.platforms.laptop import Laptop
from tests.platforms.network import ADDRESS
from tests.roster.sheets import xlsx
from tests.store.damaging import overwrite
from tests.support import burrow, servers
from tests.support.media import picture, sound
from tests.support.pdfs import pdf_text, qr_texts, scan
from tests.support.servers import eventually
from tests.support.wire import wire_to

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    with virtual_screen(tmp_path_factory.mktemp("screen")) as screen:
        yield screen


@pytest.fixture(scope="module")
def installed(tmp_path_factory, desktop):
    download, folder = Path(os.environ["DOWNLOAD"]), tmp_path_factory.mktemp("laptop")
    with ExitStack() as stack:
        laptop = stack.enter_context(Laptop(download, folder, desktop, stack.enter_context))
        assert laptop.install()
        yield laptop
    shutil.rmtree(folder)  # pytest keeps its last folders, and this one is large.


@pytest.fixture
def laptop(installed, monkeypatch):
    """With no games yet."""
    monkeypatch.setattr(servers, "PATIENCE_SECONDS", PATIENCE_SECONDS)
    yield installed
    installed.kill_everything()
    log = installed.log() if installed.data.exists() else ""
    shutil.rmtree(installed.data, ignore_errors=True)
    assert "Traceback" not in log, log


@pytest.fixture
def keep_a_picture(desktop, installed):
    system = "windows" if installed.is_windows else "linux"
    return lambda name: desktop.keep_a_picture(f"app-{system}-{name}")


def is_serving(laptop):
    with suppress(requests.ConnectionError):
        return laptop.admin.request("GET", "/healthz").ok
    return False


def wait_for(check, what):
    return eventually(check, what, PATIENCE_SECONDS)


def test_it_has_its_own_name_and_its_licences_and_no_gpl_encoder(installed):
    notices = (installed.app / "Licences.txt").read_text()
    for name in ("Python 3.", "pi_heif", "typst", "gevent", "preact", "GNU LESSER", "Open Font"):
        assert name in notices
    assert not [*installed.app.rglob("*x265*"), *installed.app.rglob("*readline*.so*")]
    if installed.is_windows:
        described = "FileDescription\0\0Roundkeeper\0".encode("utf-16-le")
        assert described in (installed.app / "Roundkeeper.exe").read_bytes()


@pytest.mark.parametrize(
    ("language", "name", "choices"),
    [("de", "Deutsch", "a4 oder letter"), ("fr", "Français", "a4 ou letter")],
)
def test_it_has_the_catalogues_and_the_locale_data_of_each_language(
    laptop, language, name, choices
):
    laptop.double_click()
    laptop.sign_in()
    admin, asking = laptop.admin, {"Accept-Language": language}
    assert {"id": language, "name": name} in admin.get("/api/v1/languages")["languages"]
    assert f'lang="{language}"' in admin.request("GET", "/organiser", headers=asking).text

    game = laptop.new_game("first-night", language=language)
    refused = admin.request("GET", f"{game.path}/cards.pdf?paper=a5", headers=asking)
    assert choices in refused.json()["error"]["message"]
    state = pdf_text(admin.request("GET", f"{game.path}/state.pdf").content)
    assert any(month in state for month in get_month_names(locale=language).values())


def test_an_evening_from_the_double_click(laptop, desktop, keep_a_picture, started):
    laptop.double_click()
    laptop.sign_in()
    desktop.sees("No phones are on")
    desktop.sees("If a firewall asks")
    keep_a_picture("started")
    assert [code.text for code in scan(desktop.picture())] == [f"http://{ADDRESS}:8642/"]
    admin = laptop.admin
    assert "a week before" in admin.request("GET", "/guides/organiser-guide").text.lower()

    # Each of these is a job in a child process.
    game = laptop.new_game(toml=burrow.TEXT)
    book = xlsx(A=[("Name", "Faction"), ("Zoë Łukasz", "Shrews")])
    assert admin.request("POST", "/api/v1/roster", data=book).json()["people"]
    sheet = "Name;Faction\nRenée Noël;Shrews\nFrançois Bérard;Shrews\n".encode("cp1252")
    people = admin.request("POST", "/api/v1/roster", data=sheet).json()["people"]
    plan = admin.request("POST", f"{game.path}/roster/preview", json={"people": people}).json()
    assert admin.request("POST", f"{game.path}/roster", json={"id": "a", **plan["command"]}).ok
    cards = admin.request("GET", f"{game.path}/cards.pdf").content
    assert sorted(qr_texts(cards)) == sorted(seat["url"] for seat in game.seats())
    assert "Renée Noël" in pdf_text(cards)
    pillow_heif.register_heif_opener()
    for name, content in {"photo": picture("HEIF"), "art": picture("AVIF"), "hum": sound()}.items():
        assert game.client("gm").request("PUT", f"/api/v1/uploads/{name}", data=content).ok
    forecast = admin.request("POST", f"{game.path}/forecast?games=2").text
    assert json.loads(forecast.strip().splitlines()[-1])["played"] == 2

    gm, moles, voles = (started(wire_to(game, who)) for who in ("gm", "moles", "voles"))
    desktop.sees("2 phones are on")
    assert gm.send("game.start")["ok"]
    assert gm.send("phase.next")["ok"]
    action = moles.send("action.propose", activity="scavenge", site="shaft")["created"]
    assert gm.send("action.stakes", action=action)["ok"]
    assert moles.send("action.roll", action=action)["ok"]
    assert gm.send("action.settle", action=action)["ok"]
    assert moles.drain().record("action", action)["stage"] == "settled"
    assert not voles.drain().record("action", action)
    for _ in range(2):
        assert gm.send("phase.next")["ok"]
    assert [
        each["round"] for each in voles.drain().records.values() if each["kind"] == "phase"
    ] == [2]
    backups = wait_for(lambda: admin.get(f"{game.path}/backups")["backups"], "a backup")
    assert (laptop.data / "backups" / game.id / backups[0]["name"]).exists()
    backup = admin.request("GET", f"{game.path}/backup").content

    # The server dies, and the app starts it again.
    laptop.kill("app-hub")
    desktop.sees("was started again")
    assert started(wire_to(game, "moles")).record("action", action)["stage"] == "settled"
    desktop.sees("1 phone is on")
    keep_a_picture("restarted")

    desktop.click("Quit", times=2)
    desktop.sees("Quit during a game")
    keep_a_picture("quit")
    desktop.answer("Return")
    wait_for(lambda: len(desktop.windows()) == 1, "the question to go")
    assert is_serving(laptop)
    desktop.answer("alt+F4")
    desktop.sees("Quit during a game")
    desktop.answer("alt+y")
    laptop.wait_for_the_end()

    # An upgrade keeps the game, and a laptop with no games restores it.
    assert laptop.install()
    for is_a_spare in (False, True):
        laptop.double_click()
        laptop.sign_in()
        if is_a_spare:
            assert laptop.admin.get("/api/v1/games")["games"] == []
            assert laptop.admin.request("PUT", "/api/v1/restore", data=backup).ok
        assert started(wire_to(game, "moles")).record("action", action)["stage"] == "settled"
        assert "The Burrow" in pdf_text(
            laptop.admin.request("GET", f"{game.path}/debrief.pdf").content
        )
        laptop.kill_everything()
        assert "Traceback" not in laptop.log()
        shutil.rmtree(laptop.data)


def test_a_second_double_click_brings_back_the_first(laptop, desktop):
    laptop.double_click()
    laptop.sign_in()
    desktop.sees("No phones are on")
    (window,) = desktop.windows()
    before = laptop.processes()
    desktop.xdotool("windowminimize", window)
    wait_for(lambda: not desktop.windows(), "the window to be put away")
    assert laptop.double_click().wait(PATIENCE_SECONDS) == 0
    laptop.sign_in()
    assert wait_for(desktop.windows, "the window") == [window]
    wait_for(lambda: laptop.processes() == before, "the second to end")
    if laptop.is_windows:
        assert not laptop.install(), "An upgrade must wait until the app has quit."
        assert is_serving(laptop)


def test_the_demo_plays_and_no_process_outlives_the_window(laptop, desktop):
    laptop.double_click()
    laptop.sign_in()
    assert laptop.admin.request("POST", "/api/v1/demo").ok

    def figures():
        return laptop.admin.get("/api/v1/demo")["rehearsal"]["figures"] or {}

    wait_for(lambda: figures().get("moves"), "a simulated move")
    desktop.sees("No phones are on")
    laptop.kill("app-hub")  # Its job must not keep the app from noticing.
    desktop.sees("was started again")
    (window,) = set(laptop.processes()) - {
        *laptop.processes("app-hub"),
        *laptop.processes("run-job"),
    }
    os.kill(window, 9)
    laptop.wait_for_the_end()


def test_a_taken_port_is_explained_and_another_is_kept(laptop, desktop, keep_a_picture):
    with socket.create_server(("0.0.0.0", 8642)):
        laptop.double_click()
        desktop.sees("Port 8642 is taken")
        keep_a_picture("port")
        desktop.click("Use another port")
        laptop.sign_in()
    desktop.sees("The port is 8643")
    keep_a_picture("other-port")
    desktop.click("Quit")  # With no game, it does not ask.
    laptop.wait_for_the_end()
    laptop.double_click()
    laptop.sign_in()
    assert laptop.admin.get("/api/v1/address")["address"] == f"http://{ADDRESS}:8643"


def test_the_backups_are_moved_to_a_memory_stick(laptop, desktop, keep_a_picture):
    stick = laptop.app.parent / "stick" if laptop.is_windows else laptop.home.parent / "stick"
    stick.mkdir()
    laptop.double_click()
    laptop.sign_in()
    game = laptop.new_game(toml=burrow.TEXT)
    desktop.sees("No phones are on")
    desktop.click("Change")
    desktop.sees("Cancel")
    keep_a_picture("folder")
    desktop.type_in_a_folder("C:\\stick" if laptop.is_windows else stick)
    desktop.sees("Backups go to")
    desktop.sees("No phones are on")
    keep_a_picture("stick")
    game.client("gm").send("game.start")
    wait_for(lambda: list(stick.glob(f"Roundkeeper backups/{game.id}/*")), "a backup")


def test_data_too_damaged_to_start_on_is_repaired_from_the_window(laptop, desktop, keep_a_picture):
    laptop.double_click()
    laptop.sign_in()
    game = laptop.new_game(toml=burrow.TEXT)
    game.client("gm").send("game.start")
    wait_for(lambda: laptop.admin.get(f"{game.path}/backups")["backups"], "a backup")
    game.client("gm").send("game.pause")
    desktop.sees("No phones are on")
    laptop.kill_everything()
    for journal in laptop.data.glob("roundkeeper.sqlite3-*"):
        journal.unlink()
    overwrite(laptop.data / "roundkeeper.sqlite3", 0, bytes(100))
    laptop.double_click()
    desktop.sees("too damaged")
    keep_a_picture("damage")
    desktop.answer("Tab", "Tab", "space")
    laptop.sign_in()
    assert [each["id"] for each in laptop.admin.get("/api/v1/games")["games"]] == [game.id]


def test_removing_the_app_leaves_the_games(laptop):
    laptop.double_click()
    laptop.sign_in()
    laptop.kill_everything()
    if laptop.is_windows:
        laptop.wine(laptop.app / "Uninstall.exe", "/S").wait()
        wait_for(lambda: not laptop.app.exists(), "the app's folder to go")
        assert not (laptop.user / "Desktop/Roundkeeper.lnk").exists()
    else:
        shutil.rmtree(laptop.app)
    assert (laptop.data / "roundkeeper.sqlite3").exists()
    assert laptop.install()
