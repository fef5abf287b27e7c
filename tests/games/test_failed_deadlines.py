"""A rule that fails as a countdown runs out holds up no other countdown, and no other game."""

from dataclasses import replace

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.phases.rounds import present_phase
from roundkeeper.games import failed_deadlines
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub.background.timekeeper import Timekeeper
from roundkeeper.hub.realtime.presence import Presence
from roundkeeper.rulesets import installed
from roundkeeper_tasks.local import LocalJobs
from tests.games.stored import as_gm, let_time_pass, running_game, seen

WARRENS = installed()["warrens"]


class Workshop:
    """A game of Warrens in which finishing the project called Cursed raises `fault`."""

    def __init__(self, store, fault):
        self.store, self.fault, self.tries = store, fault, 0
        ruleset = replace(WARRENS, deadlines={**WARRENS.deadlines, "project": self._finish})
        registry = GameRegistry(store, {"warrens": ruleset})
        self.live = registry.get(running_game(store).id)
        self.keeper = Timekeeper(registry, LocalJobs())
        self._presence = Presence(registry, None, self.keeper)

    def _finish(self, table, project):
        WARRENS.deadlines["project"](table, project)
        if project.name == "Cursed" and self.fault:
            self.tries += 1
            raise self.fault

    def start(self, name, seconds):
        return as_gm(
            self.live, "project.start", name=name, faction="moles", seconds=seconds
        ).created

    def status(self, project):
        return seen(self.live, "project", project)["status"]

    def alarms(self):
        return self._presence.report(self.live)["alarms"]

    def let_them_run_out(self):
        let_time_pass(self.store, 5_000)
        self.keeper.check()


@pytest.fixture(autouse=True)
def no_retry_unless_asked(monkeypatch):
    monkeypatch.setattr(failed_deadlines, "RETRY_SECONDS", 3_600)


@pytest.mark.parametrize("others", [1, 9], ids=["one by one", "in a crowd"])
@pytest.mark.parametrize("fault", [KeyError("lintel"), Refusal("limit", "No lintel.")], ids=repr)
def test_the_other_countdowns_end_and_the_gms_are_told(store, caplog, fault, others):
    shop = Workshop(store, fault)
    cursed = shop.start("Cursed", 1)
    rest = [shop.start("Wall", 2) for _ in range(others)]
    shop.let_them_run_out()
    tries, later = shop.tries, shop.start("Gate", 1)
    shop.let_them_run_out()
    assert {shop.status(each) for each in (*rest, later)} == {"done"}
    assert (shop.status(cursed), shop.tries) == ("running", tries)
    assert "(project) has run out, but its rule failed" in shop.alarms()[0]
    assert "lintel" in caplog.text

    as_gm(shop.live, "project.cancel", project=cursed)
    shop.keeper.check()
    assert not shop.alarms()


def test_it_is_tried_again_until_it_ends_and_logged_once(store, caplog, monkeypatch):
    monkeypatch.setattr(failed_deadlines, "RETRY_SECONDS", 0)
    shop = Workshop(store, KeyError("lintel"))
    cursed = shop.start("Cursed", 1)
    shop.let_them_run_out()
    shop.keeper.check()
    assert (shop.tries, len(caplog.records)) == (2, 1)
    shop.fault = None
    shop.keeper.check()
    shop.keeper.check()
    assert (shop.status(cursed), shop.alarms()) == ("done", [])


def test_a_rule_that_fails_to_say_what_is_due_stops_no_other_game(store):
    def waits_for(state):
        if present_phase(state).overtime:
            raise KeyError("lintel")
        return "Not yet."

    registry = GameRegistry(store, {"warrens": replace(WARRENS, phase_waits_for=waits_for)})
    faulty, sound = (registry.get(running_game(store).id) for _ in range(2))
    keeper = Timekeeper(registry, LocalJobs())
    as_gm(faulty, "phase.extend", seconds=-36_000)
    keeper.check()
    assert present_phase(faulty.game.state).overtime
    project = as_gm(sound, "project.start", name="Wall", faction="moles", seconds=1).created
    let_time_pass(store, 5_000)
    keeper.check()
    assert seen(sound, "project", project)["status"] == "done"
