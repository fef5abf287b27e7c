"""Choosing a game's language, and which language each page and each reply is in."""

import re

import pytest

from roundkeeper.hub.seat_access import SEAT_COOKIE
from roundkeeper.i18n.places import pseudo
from tests.support import burrow
from tests.support.packages import SCENARIO, add_package
from tests.support.servers import Client, HubProcess, RemoteGame, eventually, free_port

GAMES = "/api/v1/games"
MADE_UP = {"Roundkeeper-Language": "en-XA"}


@pytest.fixture
def hub(sqlite_hub):
    return sqlite_hub


def make(hub, **body):
    return hub.admin.request("POST", GAMES, json={"scenario": "first-night", **body})


def make_from_a_file(hub, toml, **query):
    headers = {"Content-Type": "application/toml"}
    return hub.admin.request("POST", GAMES, headers, data=toml.encode(), params=query)


def game_of(hub, made):
    assert made.ok, made.text
    return RemoteGame(hub, made.json()["id"])


def shell_at(hub, path, headers=None, **cookies):
    page = Client(hub.url, None).request("GET", path, headers, cookies=cookies)
    return re.search(r'<html[^>]* lang="([\w-]+)"', page.text)[1]


def message_of(response):
    return response.json()["error"]["message"]


def test_a_game_is_made_in_the_language_chosen_or_else_its_scenarios(hub):
    in_french = f'language = "fr"\n{burrow.TEXT}'
    made = [
        (make(hub), "en"),
        (make(hub, language="en-XA"), "en-XA"),
        (make(hub, scenario="warrens", language="de"), "de"),
        (make_from_a_file(hub, in_french), "fr"),
        (make_from_a_file(hub, in_french, language="de"), "de"),
    ]
    listed = {each["id"]: each["language"] for each in hub.admin.get(GAMES)["games"]}
    assert [listed[game_of(hub, each).id] for each, _ in made] == [wanted for _, wanted in made]


def test_an_unknown_language_is_refused_with_the_known_ones(hub):
    for refused in (
        make(hub, language="tlh"),
        make_from_a_file(hub, burrow.TEXT, language="tlh"),
        make_from_a_file(hub, f'language = "tlh"\n{burrow.TEXT}'),
        hub.admin.request("POST", "/api/v1/demo", json={"language": "tlh"}),
    ):
        assert refused.status_code == 400
        assert "en (English), de (Deutsch), fr (Français)." in message_of(refused)
    assert make(hub, language=5).json()["error"]["field"] == "language"


def test_a_translated_scenario_is_offered_and_played_under_its_originals_name(hub):
    offered = {each["name"]: each for each in hub.admin.get("/api/v1/scenarios")["scenarios"]}
    assert not [name for name in offered if "." in name]
    assert [each["written_in"] for each in offered["warrens"]["languages"]] == ["en"] * 3
    english, german, french = offered["first-night"]["languages"]
    assert [each["name"] for each in (english, german, french)] == [
        "English",
        "Deutsch",
        "Français",
    ]
    assert german["written_in"] == "de"
    assert german["title"] != english["title"]
    assert hub.admin.get(game_of(hub, make(hub, language="de")).path)["title"] == german["title"]


def test_a_plugins_broken_translation_costs_only_itself(tmp_path, started):
    toml = SCENARIO.format(id="guest")
    files = {"guest": toml, "guest.de": toml, "guest.fr": toml + "gms = 0", "part.two": toml}
    add_package(tmp_path / "packages", "guest", scenarios=files)
    hub = started(HubProcess(tmp_path, packages=tmp_path / "packages"))
    offered = hub.admin.get("/api/v1/scenarios")
    own = {each["name"]: each for each in offered["scenarios"] if each["ruleset"] == "guest"}
    assert own.keys() == {"guest", "part.two"}
    assert ["“guest.fr”" in sentence for sentence in offered["left_out"]] == [True]
    # It has no catalogue, so its rules are only in English, whatever its story is in.
    assert [each["id"] for each in own["guest"]["languages"]] == ["en"]
    assert message_of(make(hub, scenario="guest", language="de")).endswith(": en (English).")


def test_a_card_and_a_seat_get_their_games_shell(hub):
    seat = game_of(hub, make(hub, language="en-XA")).seat("gm")
    french, cookie = {"Accept-Language": "fr"}, {SEAT_COOKIE + seat["id"]: seat["code"]}
    assert shell_at(hub, f"/c/{seat['code']}", french, roundkeeper_language="de") == "en-XA"
    assert shell_at(hub, f"/seat/{seat['id']}", french, **cookie) == "en-XA"
    assert shell_at(hub, "/c/unknown", french) == "fr"


@pytest.mark.parametrize(
    ("query", "accepted", "cookie", "language"),
    [
        ("", "", "", "en"),
        ("", "tlh, de-CH;q=0.8, fr;q=0.5", "", "de"),
        ("", "de", "fr", "fr"),
        ("", "de", "tlh", "de"),
        ("?language=en-XA", "de", "fr", "en-XA"),
    ],
)
def test_the_organisers_pages_follow_the_switch_or_the_browser(
    hub, query, accepted, cookie, language
):
    headers = {"Accept-Language": accepted}
    assert shell_at(hub, f"/organiser{query}", headers, roundkeeper_language=cookie) == language


def test_a_seat_is_refused_in_its_games_language_whatever_its_browser_says(hub):
    english = "There is no such clock."
    for language, browsers, wanted in (("en-XA", "de", pseudo(english)), ("en", "en-XA", english)):
        gm = game_of(hub, make(hub, language=language)).client("gm")
        headers = {"Accept-Language": browsers, "Roundkeeper-Language": browsers}
        assert message_of(gm.request("GET", "/api/v1/clocks/none", headers)) == wanted


def test_a_script_gets_english_unless_it_asks(hub):
    english = "There is no such game."
    assert message_of(hub.admin.request("GET", f"{GAMES}/none", MADE_UP)) == pseudo(english)
    assert message_of(hub.admin.request("GET", f"{GAMES}/none")) == english


def test_a_cues_result_is_in_its_readers_language(hub):
    targets = f"{game_of(hub, make(hub)).path}/targets"
    url = f"http://127.0.0.1:{free_port()}/"
    target = {"type": "webhook", "url": url, "happenings": ["game.ended"]}
    assert hub.admin.request("PUT", f"{targets}/lamp", json=target).ok
    assert hub.admin.request("POST", f"{targets}/lamp/test", MADE_UP).ok

    def result(headers=None):
        return hub.admin.request("GET", targets, headers).json()["targets"][0]["result"]

    eventually(result)
    english = "Nothing is listening on that port."
    assert (result()["words"], result(MADE_UP)["words"]) == (english, pseudo(english))


def test_a_sheet_is_read_alike_in_every_language(hub):
    """What is decided about a row is remembered by a digest of why it was left out."""
    sheet = b"Name,Status\nAda Obi,confirmed\nBo Lund,cancelled\n"
    english, made_up = (
        hub.admin.request("POST", "/api/v1/roster", headers, data=sheet).json()["skipped"][0]
        for headers in (None, MADE_UP)
    )
    assert english["reason"] != made_up["reason"]
    assert english["person"] == made_up["person"]
