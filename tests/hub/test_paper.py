"""What is on paper, against what is true now."""

import json
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from roundkeeper.features.seats.places import Seat
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub.paper import print_history, venue_wifi
from roundkeeper.hub.paper.copies import PrintedCopy
from roundkeeper.hub.paper.report import PaperReport
from roundkeeper.kernel.actor import ORGANISER
from roundkeeper.rulesets import installed
from roundkeeper.store import open_store
from tests.support.pdfs import pdf_text, qr_texts
from tests.support.servers import Client, HubProcess
from tests.support.small_game import TOML, error_of
from tests.support.walk_ins import walk_in

PROP = '[[props]]\nid = "tin"\nname = "A rusted tin"\n'
RELEASED = Path(__file__).parents[1] / "released/format-1"


@pytest.fixture(scope="module")
def own_hub(tmp_path_factory):
    """These tests change its address and its Wi-Fi."""
    with HubProcess(tmp_path_factory.mktemp("paper")) as hub:
        yield hub


@pytest.fixture
def game(own_hub):
    move(own_hub, "hall.test")
    set_wifi(own_hub, "first secret")
    return own_hub.new_game(toml=TOML + PROP)


def move(hub, host):
    assert hub.admin.request("PUT", "/api/v1/address", json={"url": f"{host}:{hub.port}"}).ok


def set_wifi(hub, password):
    assert hub.admin.request("PUT", "/api/v1/wifi", json={"name": "Hall", "password": password}).ok


def printed(game, name, **query):
    response = game.hub.admin.request("GET", f"{game.path}/{name}.pdf", params=query)
    assert response.ok, response.text
    return response.content


def check(game):
    return game.hub.admin.get(f"{game.path}/checks")["checks"][0]


def paper(game):
    return game.hub.admin.get(game.path)["paper"]


def problems(game):
    return [(each["reason"], *each["kinds"]) for each in paper(game)["problems"]]


def reprint(game):
    return printed(game, "selection", thing=paper(game)["reprint"])


def discard(game):
    things = [key for each in paper(game)["problems"] for key in each["discard"]]
    assert game.hub.admin.request("POST", f"{game.path}/discarded", json={"things": things}).ok


def send(game, command, who, **fields):
    game.hub.admin.send(command, path=f"{game.path}/commands", seat=game.seat(who)["id"], **fields)


def test_a_change_of_wifi_shows_until_each_thing_is_mended(game):
    printed(game, "pack", spares=3)
    assert check(game)["verdict"] == "good"
    set_wifi(game.hub, "second secret")
    assert check(game)["verdict"] == "bad"
    assert problems(game) == [("wifi", "cards"), ("wifi", "spares", "packets", "posters")]
    set_wifi(game.hub, "first secret")
    assert check(game)["verdict"] == "good"
    assert game.hub.admin.request("DELETE", "/api/v1/wifi").ok
    assert check(game)["verdict"] == "doubtful"

    set_wifi(game.hub, "second secret")
    assert "Use this Wi-Fi" in pdf_text(printed(game, "address"))
    assert problems(game) == [("wifi", "spares", "posters")]
    codes = qr_texts(reprint(game))
    assert codes.count("WIFI:T:WPA;S:Hall;P:second secret;;") == 3 + 2
    assert (check(game)["verdict"], game.hub.admin.get(game.path)["unprinted"]) == ("good", [])
    assert "keep the poster up" in check(game)["found"]


def test_new_cards_do_not_hide_what_else_leads_to_the_old_address(game):
    printed(game, "selection", thing=["cards", "spares", "posters", "props"])
    move(game.hub, "moved.test")
    printed(game, "address")
    printed(game, "cards")
    assert check(game)["verdict"] == "bad"
    assert problems(game) == [("address", "spares", "posters", "props")]
    printed(game, "props")
    discard(game)
    assert check(game)["verdict"] == "good"

    move(game.hub, "hall.test")
    assert problems(game) == [("address", "cards"), ("address", "props"), ("address", "address")]
    assert all("hall.test" in code for code in qr_texts(reprint(game)) if code.startswith("http"))
    assert "Take it down" in check(game)["mend"]
    discard(game)
    assert check(game)["verdict"] == "good"


def test_stale_cards_are_named_as_they_read_in_the_pile(game):
    printed(game, "posters")
    assert problems(game) == [("new", "cards")]
    reprint(game)
    printed(game, "briefs", faction="voles")
    door_list = printed(game, "door-list")
    text = pdf_text(door_list)
    assert text.index("Abe") < text.index("Ada") < text.index("Bea")
    assert not qr_texts(door_list)
    assert not any(seat["code"][:5] in text for seat in game.seats())
    walk_in(game, "moles", "Wanda")
    assert check(game)["verdict"] == "good"

    send(game, "seat.move", "Ada", faction="voles")
    send(game, "seat.reissue", "Abe", name="Cy")
    send(game, "seat.revoke", "Bea")
    send(game, "seat.admit", "Wanda")
    assert [each["found"] for each in paper(game)["problems"]] == [
        "1 printed card no longer works: Abe (now Cy).",
        "1 printed card no longer works: Bea.",
        "1 printed card has the wrong name, faction or part: Ada.",
        "1 brief lists the wrong people: Voles.",
        "People have changed since the door list was printed.",
        "1 card has not been printed: Wanda.",
    ]
    wanted = [game.seat(name) for name in ("Ada", "Cy", "Wanda")]
    assert set(game.hub.admin.get(game.path)["unprinted"]) == {seat["id"] for seat in wanted}
    links = {code for code in qr_texts(reprint(game)) if code.startswith("http")}
    assert links == {seat["url"] for seat in wanted}
    assert check(game)["mend"] == "Pull it from the pile."
    discard(game)
    assert check(game)["verdict"] == "good"


def test_packets_badges_and_the_cast_list_follow_the_seats(game):
    printed(game, "selection", thing=["cards", "packets", "badges", "cast-list"])
    send(game, "seat.reissue", "Abe", name="Cy")
    send(game, "seat.revoke", "Bea")
    assert [each["found"] for each in paper(game)["problems"] if each["kinds"] != ["cards"]] == [
        "1 printed packet no longer works: Abe (now Cy).",
        "1 printed packet no longer works: Bea.",
        "1 printed badge has the wrong name, faction or part: Abe (now Cy).",
        "People have changed since the cast list was printed.",
    ]
    links = [code for code in qr_texts(reprint(game)) if code.startswith("http")]
    assert links == [game.seat("Cy")["url"]] * 2
    discard(game)
    assert check(game)["verdict"] == "good"


def test_a_wrong_request_is_refused_and_forgets_nothing(game):
    admin = game.hub.admin
    printed(game, "cards")
    for query in ("", "?thing=cards:nobody", "?thing=tags"):
        assert error_of(admin.request("GET", f"{game.path}/selection.pdf{query}"))[0] == 404
    path = f"{game.path}/discarded"
    assert error_of(admin.request("POST", path, json={"things": "cards"}))[0] == 400
    assert admin.request("POST", path, json={"things": ["cards"]}).ok
    assert check(game)["verdict"] == "good"


def test_each_stopped_card_says_why(game):
    def scanned(code):
        reply = Client(game.hub.url, None).request("POST", "/api/v1/session", json={"code": code})
        assert error_of(reply) == (401, "unauthorised")
        return reply.json()["error"]["message"]

    ada, abe, bea = (game.seat(name) for name in ("Ada", "Abe", "Bea"))
    send(game, "seat.reissue", "Ada")
    send(game, "seat.rename", "Ada", name="Adele")
    assert "has been replaced" in scanned(ada["code"])
    second = game.seat("Adele")["code"]
    send(game, "seat.reissue", "Adele", name="Cy")
    third = game.seat("Cy")["code"]
    send(game, "seat.revoke", "Cy")
    assert "gone to someone else" in scanned(ada["code"])
    assert "gone to someone else" in scanned(second)
    assert "has been cancelled" in scanned(third)

    freed = {"seat": abe["id"], "name": "Abe", "faction": "moles", "new_card": True}
    commands = f"{game.path}/commands"
    game.hub.admin.send("roster.import", path=commands, seats=[freed], revoke=[bea["id"]])
    assert "sign-up list changed" in scanned(abe["code"])
    assert "sign-up list changed" in scanned(bea["code"])
    after_the_import = game.seat("Abe")["code"]
    send(game, "seat.reissue", "Abe")
    assert "has been replaced" in scanned(after_the_import)

    wanda = walk_in(game, "moles", "Wanda")
    send(game, "seat.turn_away", "Wanda")
    assert "not let in" in scanned(wanda.secret)


def test_a_poster_takes_nobody_after_the_end(game):
    gm, nobody = game.client("gm"), Client(game.hub.url, None)
    gm.send("game.start")
    gm.send("game.end", ending="dawn")
    poster = {"code": game.hub.admin.get(game.path)["factions"][0]["code"]}
    assert nobody.request("POST", "/api/v1/session", json=poster).json()["ended"] is True
    late = nobody.request("POST", "/api/v1/join", json=poster | {"name": "Late", "id": "x" * 16})
    assert error_of(late) == (409, "conflict")
    assert "Late" not in [seat["name"] for seat in game.seats()]


def test_a_tag_may_keep_its_players_name_but_not_another_players():
    def reasons(**tags):
        was = PrintedCopy(kind="tags", id="a", name="Ada", details=("moles",), address="here")
        now = {f"tags:{id}": was.but(id=id, **fields) for id, fields in tags.items()}
        report = PaperReport({was.key: was}, now | {"address": PrintedCopy(kind="address")})
        return [problem.reason for problem in report.problems()]

    assert reasons(a={"name": "Agent Nine", "any_name": True}) == []
    assert reasons(a={"name": "Cy"}) == reasons(a={"details": ("voles",)}) == ["changed"]
    assert reasons(a={"address": "there"}, b={}) == ["address", "new"]
    assert reasons() == ["stopped"]


def test_what_the_first_release_printed_still_counts(tmp_path):
    shutil.unpack_archive(RELEASED / "data.zip", tmp_path)
    with closing(open_store(None, tmp_path)) as store:
        (live,) = GameRegistry(store, installed()).open_all()
        with zipfile.ZipFile(RELEASED / "backup.roundkeeper") as backup:  # Only it has them.
            for name, value in json.loads(backup.read("backup.json"))["settings"].items():
                store.put_game_setting(live.id, name, value)
        renamed, replaced, *_ = [s.id for s in live.game.state.open(Seat) if s.faction]
        live.submit(ORGANISER, {"id": "1", "type": "seat.rename", "seat": renamed, "name": "New"})
        live.submit(ORGANISER, {"id": "2", "type": "seat.reissue", "seat": replaced})
        venue_wifi.keep(store, {"name": "Hall", "password": "first secret"})
        seats = [seat.model_dump() for seat in live.game.state.open(Seat)]
        on_paper = print_history.on_paper(store, live.id, seats)
        assert on_paper == {seat["id"] for seat in seats} - {replaced}

        then = venue_wifi.fingerprint(venue_wifi.kept(store), live.id)
        venue_wifi.keep(store, {"name": "Hall", "password": "second secret"})
        copies = print_history.printed(store, live.id)
        assert copies[f"cards:{renamed}"].name != "New"
        assert {copy.address for copy in copies.values()} == {"http://192.168.1.20:8642"}
        assert {copies[key].wifi for key in (f"cards:{renamed}", "posters")} == {then}
        assert "props" in copies
