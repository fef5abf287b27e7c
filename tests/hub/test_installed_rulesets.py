"""A broken package costs its own games, and nothing else."""

from tests.support.packages import BARE, SCENARIO, add_package, remove_package
from tests.support.servers import HubProcess

BROKEN = {
    "raises": {"source": "import a_missing_library"},
    "exits": {"source": "raise SystemExit('no licence')"},
    "number": {"source": "RULESET = 5"},
    "misnamed": {"entry_point": "other"},
    "usurper": {"source": BARE.format(id="warrens"), "entry_point": "warrens"},
    "homeless": {"source": BARE.format(id="homeless").replace("__name__)", "__name__) / 'no'")},
    "forgetful": {"source": BARE.format(id="forgetful").replace("__))", "__), features=())")},
    "invalid": {"scenarios": {"invalid": SCENARIO.format(id="invalid") + "gms = 0"}},
    "clash": {"scenarios": {"first-night": SCENARIO.format(id="clash")}},
}
SAID = [
    "“raises” of the package guest-raises is left out: ModuleNotFoundError: No module named",
    "“exits” of the package guest-exits is left out: SystemExit: no licence.",
    "guest-number is left out: its entry point must name a Ruleset",
    "guest-misnamed is left out: rename its entry point to the ruleset's id, “misnamed”.",
    "guest-usurper is left out: another ruleset has that id",
    "guest-homeless is left out: its “bundled” folder of scenarios is missing.",
    "guest-forgetful is left out: start its “features” with kit.FEATURES.",
    "“invalid” of the ruleset “invalid” is left out: invalid.toml: gms:",
    "“first-night” of the ruleset “clash” is left out: another scenario has that name",
]


def test_broken_packages_are_named_and_the_rest_plays_on(tmp_path, started):
    packages = tmp_path / "packages"
    for name, fault in BROKEN.items():
        add_package(packages, name, **fault)
    add_package(packages, "chatty", "print('Hello')" + BARE.format(id="chatty"))
    hub = started(HubProcess(tmp_path, packages=packages))

    offered = hub.admin.get("/api/v1/scenarios")
    assert len(offered["left_out"]) == len(SAID)
    for words in SAID:
        assert any(words in sentence for sentence in offered["left_out"]), words
        assert words in hub.output()
    rulesets = {each["name"]: each["ruleset"] for each in offered["scenarios"]}
    assert rulesets.keys() & {*BROKEN, "other", "chatty"} == {"chatty"}
    titles = {each["ruleset_title"] for each in offered["scenarios"]}
    assert {"Chatty", "Warrens", "Blades in the Underworld"} <= titles
    assert rulesets["first-night"] == "warrens"
    assert hub.admin.get("/api/v1/editor/bundled/first-night")["ruleset"] == "warrens"
    assert (
        hub.admin.request("POST", "/api/v1/games", json={"scenario": "invalid"}).status_code == 404
    )

    ours, theirs = hub.new_game("first-night"), hub.new_game("chatty")
    gm = theirs.client("gm")
    gm.send("game.start")
    gm.send("game.end")
    assert gm.get("/api/v1/replay")["frames"]

    remove_package(packages, "chatty")
    hub.restart()
    listed = hub.admin.get("/api/v1/games")
    assert [game["id"] for game in listed["games"]] == [ours.id]
    why = f"Game {theirs.id} cannot be opened: install the ruleset “chatty” first."
    assert listed["unreadable"] == [{"id": theirs.id, "why": why}]
    assert gm.request("GET", "/api/v1/view").json()["error"]["message"] == why
    ours.client("gm").send("game.start")
