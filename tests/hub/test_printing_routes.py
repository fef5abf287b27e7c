from tests.support.pdfs import pdf_text, qr_texts
from tests.support.servers import HubProcess, eventually
from tests.support.small_game import TOML, error_of

PROPS = """
[[props]]
id = "tin"
name = "A rusted tin"
teaser = "Something rattles."
text = "The warden lied."
where = "Under the stairs"

[[props]]
id = "bell"
name = "A cracked bell"
use = "faction"
"""


def pdf(game, name, **query):
    response = game.hub.admin.request("GET", f"{game.path}/{name}.pdf", params=query)
    assert response.headers["Content-Type"] == "application/pdf", response.text
    return response.content


def test_each_seat_has_a_card_that_holds_its_link(shared_hub):
    game = shared_hub.new_game(toml=TOML)
    commands = f"{game.path}/commands"
    shared_hub.admin.send("seat.add", path=commands, name="#panic() <b>", faction="moles")
    shared_hub.admin.send("seat.revoke", path=commands, seat=game.seat("Abe")["id"])
    cards = pdf(game, "cards")
    assert sorted(qr_texts(cards)) == sorted(seat["url"] for seat in game.seats())
    assert "#panic() <b>" in pdf_text(cards)
    assert not any(secret in pdf_text(cards) for secret in ("Abe", "Own the well", "brother"))


def test_each_faction_has_a_poster(sqlite_hub):
    game = sqlite_hub.new_game(toml=TOML)
    links = [faction["url"] for faction in sqlite_hub.admin.get(game.path)["factions"]]
    assert qr_texts(pdf(game, "posters", paper="letter")) == links
    response = sqlite_hub.admin.request("GET", f"{game.path}/posters.pdf?paper=a0")
    assert error_of(response) == (400, "malformed")


def test_a_proof_names_whoever_will_print_as_boxes(sqlite_hub):
    game = sqlite_hub.new_game(toml=TOML.replace("Bea", "Bea\u0378"))
    (warning,) = sqlite_hub.admin.get(f"{game.path}/proof")["warnings"]
    assert "Bea" in warning


def test_a_change_of_address_after_printing_is_warned_of_and_has_a_poster(tmp_path, started):
    hub = started(HubProcess(tmp_path))
    game = hub.new_game(toml=TOML)
    assert "Phones cannot reach" in hub.admin.get("/api/v1/address")["warnings"][0]
    ada = game.seat("Ada")
    assert qr_texts(pdf(game, "cards", seat=ada["id"])) == [ada["url"]]
    assert hub.admin.get(game.path)["moved"] is None

    chosen = hub.admin.request("PUT", "/api/v1/address", json={"url": "hall.test:80"}).json()
    assert (chosen["address"], chosen["warnings"]) == ("http://hall.test:80", [])
    assert game.seat("Ada")["url"] == f"http://hall.test:80/c/{ada['code']}"
    assert hub.url in hub.admin.get(game.path)["moved"]
    assert qr_texts(pdf(game, "address")) == ["http://hall.test:80/"]
    hub.restart()
    eventually(lambda: f"A Small Game: Cards were printed for {hub.url}" in hub.output())


def test_each_prop_has_a_code_that_lasts(shared_hub):
    game = shared_hub.new_game(toml=TOML + PROPS)
    tin, bell = shared_hub.admin.get(game.path)["props"]
    assert tin == {
        "id": "tin",
        "name": "A rusted tin",
        "where": "Under the stairs",
        "use": "once",
        "code": tin["code"],
        "url": f"{shared_hub.url}/c/{tin['code']}",
    }
    assert shared_hub.admin.get(game.path)["props"] == [tin, bell]
    opened = shared_hub.admin.request("POST", "/api/v1/session", json={"code": bell["code"]})
    assert opened.json()["kind"] == "prop"
