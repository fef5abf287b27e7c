"""A sheet's way through a real hub, and through the command line."""

import io
import json
import subprocess
import zipfile

import pytest

from roundkeeper.common import limits
from tests.roster.sheets import ods, xlsx, zipped
from tests.support.servers import PROGRAM, Client
from tests.support.small_game import TOML, error_of
from tests.support.wire import wire_to


def post(game, path, **body):
    return game.hub.admin.request("POST", f"{game.path}/roster{path}", json=body)


def bring_in(game, names, command_id, **asked):
    people = [{"name": name} for name in names]
    command = post(game, "/preview", people=people, **asked).json()["command"]
    return post(game, "", id=command_id, **command), command


def test_a_sheet_is_read_previewed_and_imported_once(shared_hub):
    game = shared_hub.new_game(toml=TOML)
    book = xlsx(A=[("Name", "Email"), ("Pia Obi", "pia@example.org"), ("Rex Roe", "")])
    people = shared_hub.admin.request("POST", "/api/v1/roster", data=book).json()["people"]
    before = game.seats()
    command = post(game, "/preview", people=people).json()["command"]
    assert game.seats() == before
    assert "example.org" not in json.dumps(command)

    first = post(game, "", id="once", **command).json()
    assert first["cards"] == [game.seat(name)["id"] for name in ("Pia Obi", "Rex Roe")]
    assert post(game, "", id="once", **command).json() == first
    assert error_of(post(game, "", id="twice", **command)) == (409, "conflict")
    assert [seat["code"] for seat in game.seats()] == [seat["code"] for seat in before]


def test_a_dropouts_phone_is_turned_out_and_the_others_play_on(small_game):
    bring_in(small_game, ["Pia", "Rex"], "first", use_spares=True)
    pia, rex = small_game.seat("Pia"), small_game.seat("Rex")
    with wire_to(small_game, "Pia") as dropout, wire_to(small_game, "Rex") as stayer:
        reply, _ = bring_in(small_game, ["Rex", "Sol"], "second", free_missing=True)
        dropout.until_closed()
        assert stayer.send("call.raise")["ok"]
    assert reply.json()["cards"] == [pia["id"]] == [small_game.seat("Sol")["id"]]
    old_card = Client(small_game.hub.url, pia["code"]).request("GET", "/api/v1/view")
    assert error_of(old_card) == (401, "unauthorised")
    assert small_game.seat("Rex") == rex


def test_a_roster_can_be_larger_than_a_command_but_not_than_a_game(sqlite_hub):
    game = sqlite_hub.new_game(toml=TOML)
    names = [f"Guest number {number} of this evening" for number in range(limits.SEATS)]
    refused = post(game, "/preview", people=[{"name": name} for name in names])
    assert error_of(refused) == (409, "limit")
    reply, command = bring_in(game, names[:400], "all")
    assert len(json.dumps(command)) > limits.COMMAND_BYTES
    assert len(reply.json()["cards"]) == 400


def test_a_file_that_kills_its_parser_is_refused_and_the_hub_goes_on(sqlite_hub):
    book = zipfile.ZipFile(io.BytesIO(ods([("Ada",)])))
    members = {name: book.read(name) for name in book.namelist()}
    for tag, repeats in ((b"row", b'rows-repeated="90000"'), (b"cell", b'columns-repeated="1000"')):
        opening = b"<table:table-" + tag
        members["content.xml"] = members["content.xml"].replace(
            opening, opening + b" table:number-" + repeats, 1
        )
    reply = sqlite_hub.admin.request("POST", "/api/v1/roster", data=zipped(members))
    assert "could not be read" in reply.json()["error"]["message"]
    assert sqlite_hub.is_ready()


def test_bad_requests_are_refused_in_words(sqlite_hub):
    game, ask = sqlite_hub.new_game(toml=TOML), sqlite_hub.admin.request
    assert error_of(ask("POST", "/api/v1/roster", data=b"%PDF-1.7")) == (400, "malformed")
    assert error_of(ask("POST", "/api/v1/roster?columns=age", data=b"Ada")) == (400, "malformed")
    assert error_of(ask("POST", "/api/v1/roster", data=b"a" * (5 << 20) + b"a"))[0] == 413
    assert error_of(post(game, "/preview", people=[{"name": ""}])) == (400, "malformed")
    lost = [{"name": "Pia", "move_to": "stoats"}]
    assert error_of(post(game, "/preview", people=lost)) == (404, "not_found")
    assert error_of(post(game, "", seats=[])) == (400, "malformed")


@pytest.fixture
def roster(tmp_path):
    def run(content, *flags):
        (tmp_path / "sheet").write_bytes(content)
        command = [*PROGRAM, "roster", tmp_path / "sheet", *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return run


def test_the_command_line_prints_the_contracts_shape(roster):
    done = roster("Name;Status\nInès;\nBo;refunded".encode("cp1252"), "--json", "--encoding=cp1252")
    assert json.loads(done.stdout) == {
        "seats": [{"name": "Inès", "faction": None, "character": None, "role": "player"}],
        "skipped": [{"row": 3, "text": "Bo", "reason": "“Status” says “refunded”."}],
        "warnings": [],
    }


def test_the_command_line_explains_itself_or_fails_in_words(roster):
    assert "Left out row 1 (Players:)" in roster(b"Players:\nAda").stdout
    failed = roster(b"")
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
    assert "nothing in that" in failed.stderr
