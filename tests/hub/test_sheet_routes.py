"""A crew's sheet, on paper and as a file."""

import pytest

from tests.support.pdfs import page_texts
from tests.support.servers import Client, one_store
from tests.support.small_game import error_of

MARKUP = '#panic("x") *Larks* <b>'


@pytest.fixture
def game(shared_hub):
    made = shared_hub.new_game("underworld")
    larks = made.client("larks")
    larks.send("crew.take", ready_crew="burglars")
    larks.send("crew.choose", name=MARKUP)
    larks.send("crew.finish")
    return made


@one_store
def test_a_sheet_prints_on_one_page_with_its_words_as_they_were_typed(game):
    printed = game.client("larks").request("GET", "/api/v1/sheets/larks.pdf?paper=letter")
    (page,) = page_texts(printed.content)
    assert all(words in page for words in (MARKUP, "Sprocket", "Spider-silk slippers", "Avarice"))


@one_store
@pytest.mark.parametrize("ending", ["pdf", "json"])
def test_another_crews_sheet_is_refused_just_as_a_missing_one_is(game, ending):
    def answer(who, sheet):
        response = game.client(who).request("GET", f"/api/v1/sheets/{sheet}.{ending}")
        return response.status_code, response.json()["error"]["message"]

    missing = answer("knives", "nobody")
    assert missing == answer("knives", "larks") == answer("screen", "larks")
    assert (missing[0], answer("knives", "knives")[0]) == (404, 409)


def test_a_players_file_is_brought_to_another_game_by_its_organiser(game):
    admin, later = game.hub.admin, game.hub.new_game("one-table")
    file = game.client("larks").get("/api/v1/sheets/larks.json")
    assert later.client("crew").post("sheet.bring", to="crew", file=file).status_code == 403
    admin.send("sheet.bring", path=f"{later.path}/commands", to="crew", file=file)
    assert admin.get(f"{later.path}/sheets/crew.json") == file


@one_store
def test_a_game_with_no_sheets_says_so(small_game):
    response = small_game.hub.admin.request("GET", f"{small_game.path}/sheets.pdf")
    assert error_of(response) == (409, "conflict")


@one_store
@pytest.mark.parametrize(
    ("ruleset", "side", "making", "choice"),
    [
        ("remuneration", "salvage", "character.roll", {}),
        ("venators", "tallymen", "hunter.take", {"ready_hunter": "sable"}),
    ],
)
def test_a_character_outlasts_their_players_revoked_seat(shared_hub, ruleset, side, making, choice):
    admin, game = shared_hub.admin, shared_hub.new_game(ruleset)
    gone, staying, unmade = [seat for seat in game.seats() if seat["faction"] == side][:3]
    commands, sheet = f"{game.path}/commands", f"{game.path}/sheets/{gone['id']}"
    game.client("gm").send(making, seat=gone["id"], **choice)
    file = admin.get(f"{sheet}.json")
    for seat in (gone, unmade):
        admin.send("seat.revoke", path=commands, seat=seat["id"])

    listed = {each["id"]: each["in_play"] for each in admin.get(f"{game.path}/sheets")["sheets"]}
    assert [listed.get(seat["id"]) for seat in (gone, staying, unmade)] == [False, True, None]
    assert admin.get(f"{sheet}.json") == file
    assert len(page_texts(admin.request("GET", f"{sheet}.pdf").content)) == 1
    assert error_of(admin.request("GET", f"{game.path}/sheets.pdf")) == (409, "conflict")
    teammate = Client(shared_hub.url, staying["code"])
    assert teammate.request("GET", f"/api/v1/sheets/{gone['id']}.json").status_code == 404

    admin.send("sheet.bring", path=commands, to=staying["id"], file=file)
    assert teammate.get(f"/api/v1/sheets/{staying['id']}.json") == file
