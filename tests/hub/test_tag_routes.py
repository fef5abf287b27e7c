"""From a character's printed tag to their sealed dice."""

from tests.support.pdfs import page_texts, qr_texts
from tests.support.servers import one_store
from tests.support.small_game import error_of

MARKUP = '#panic("x") *Imke* <b>'


@one_store
def test_a_tag_printed_in_advance_lets_another_crew_check_and_opens_nothing_else(shared_hub):
    game = shared_hub.new_game("remuneration")
    printed = shared_hub.admin.request("GET", f"{game.path}/tags.pdf").content
    code, *others = (url.rpartition("/c/")[2] for url in qr_texts(printed))
    assert len(set(others)) == 7
    fallen, finder, guide = (game.client(who) for who in ("salvage", "audit", "gm"))
    assert error_of(finder.request("GET", f"/api/v1/tags/{code}")) == (404, "not_found")

    fallen.send("character.roll", name=MARKUP)
    finder.send("character.roll")
    guide.send("game.start")
    tag = finder.get(f"/api/v1/tags/{code}")
    guide.send("character.fall", seat=tag["sheet"])
    (page,) = page_texts(fallen.request("GET", f"/api/v1/sheets/{tag['sheet']}.pdf").content)
    assert all(words in page for words in (MARKUP, "STATEMENT OF DEBT", "dice sealed"))
    for wrong in (f"props/{code}", f"tags/{game.seat('gm')['code']}"):
        assert error_of(finder.request("GET", f"/api/v1/{wrong}")) == (404, "not_found")
    as_a_card = finder.request("GET", "/api/v1/view", headers={"Authorization": f"Bearer {code}"})
    assert error_of(as_a_card) == (401, "unauthorised")

    assert error_of(finder.post("vitals.check", of=tag["sheet"])) == (403, "forbidden")
    finder.send("vitals.check", of=tag["sheet"], key=tag["key"])
    assert [each["name"] for each in guide.records("reading")] == [MARKUP]


@one_store
def test_a_game_with_no_tags_says_so(small_game):
    response = small_game.hub.admin.request("GET", f"{small_game.path}/tags.pdf")
    assert error_of(response) == (409, "conflict")
