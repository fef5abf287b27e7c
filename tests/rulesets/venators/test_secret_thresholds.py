"""Two games that differ only in a secret threshold send players the same bytes."""

import json
from collections import Counter
from types import SimpleNamespace

import pytest

from roundkeeper import kit
from roundkeeper.debrief.account import account
from roundkeeper.kernel.audience import EVERYONE
from roundkeeper.kernel.entries import Entry
from roundkeeper.kit.testing.game import answer
from roundkeeper.kit.testing.secrecy import patches
from roundkeeper.reports.past import Past
from roundkeeper.rulesets.venators import VENATORS, asking, judging, settling
from tests.rulesets.venators.hunt import Hunt
from tests.rulesets.venators.random_play import VenatorsPlayer, random_game
from tests.support.twins import all_they_can_fetch

OUTSIDERS = ("Ada", "Cy", "screen", "Bo")
ON_A_TEST = """
    action.propose action.stakes action.suggest action.prepare action.roll action.reroll action.keep
    action.settle action.share action.withdraw action.decline resource.adjust entry.undo
"""


def sent(hunt, who, command, fields):
    """All that comes of a command for anyone but a GM: answers, patches and cues."""
    asked = (hunt.preview, hunt.send)
    seen, entry = (answer(ask, who, command, **fields) for ask in asked)
    heard = [] if hunt.actor(who).is_gm else [seen]
    if isinstance(entry, list):
        return [*heard, *entry]
    cues = [each.model_dump() for each in entry.happenings]
    return [*heard, entry.id, entry.created, cues, patches(hunt, entry, OUTSIDERS)]


def check_twins(seed, moves=250):
    """Every threshold that a GM sets is secret, and is 1 in one game and 4 in the other."""
    easy = random_game(seed, open_table=seed % 2 == 1)
    hard, player, played = easy.twin(), VenatorsPlayer(easy, seed), Counter()
    commands = ON_A_TEST.split()
    for command in player.random.choices(
        commands, [player.weights.get(c, 1) for c in commands], k=moves
    ):
        who, fields = player.move(command)
        stakes = command in ("action.propose", "action.stakes") and easy.actor(who).is_gm
        if command == "action.settle":
            # The outcome is the one thing that players are meant to learn.
            fields["outcome"] = player.pick("success", "failure", "progress")
        before, results = len(easy.log), []
        for hunt, threshold in ((easy, 1), (hard, 4)):
            secret = {"threshold": threshold, "secret": True, "against": None} if stakes else {}
            results.append(json.dumps(sent(hunt, who, command, fields | secret)))
        assert results[0] == results[1], command
        if len(easy.log) > before:
            player.entries.append(easy.last)
            played[command] += 1
        for hunt in (easy, hard):
            hunt.wait(seconds=4)
    assert all_they_can_fetch(easy, [], OUTSIDERS) == all_they_can_fetch(hard, [], OUTSIDERS)
    assert easy.story("gm") != hard.story("gm")
    return played


def test_no_record_line_preview_refusal_or_cue_depends_on_a_secret_threshold():
    missing = set(ON_A_TEST.split())
    for seed in range(30):
        if not (missing := missing - check_twins(seed).keys()):
            break
    assert not missing


def _by_the_true_threshold(monkeypatch, name):
    honest = getattr(judging, name)
    known = {}

    def leaky(action, needed):
        known[action.id] = needed or known.get(action.id)
        return honest(action, known[action.id])

    monkeypatch.setattr(judging, name, leaky)


@pytest.mark.parametrize("module", [asking, settling, judging])
def test_the_twins_notice_a_line_or_a_record_that_reaches_the_room(monkeypatch, module):
    monkeypatch.setattr(module, "kit", SimpleNamespace(**vars(kit) | {"GMS": EVERYONE}))
    with pytest.raises(AssertionError, match=r"action\."):
        list(map(check_twins, range(1, 10)))


@pytest.mark.parametrize("name", ["_odds", "outcome_of"])
def test_the_twins_notice_what_is_worked_out_from_the_threshold(monkeypatch, name):
    _by_the_true_threshold(monkeypatch, name)
    with pytest.raises(AssertionError, match=r"action\."):
        list(map(check_twins, range(1, 10)))


def test_a_gm_sees_the_threshold_and_the_outcome_and_settling_tells_only_the_outcome():
    hunt = Hunt().begun()
    action = hunt.rolled(5, 6, 2, threshold=137, secret=True)
    hunt.wait(minutes=5)
    assert (action["outcome"], hunt.action(action["id"])["stage"]) == (None, "rolled")
    (secret,) = hunt.view("gm", "threshold")
    assert (secret["hits"], secret["outcome"]) == (137, "failure")
    hunt.gm("action.settle", action=action["id"])
    assert hunt.story("Ada")[-1].endswith(": failure, with 2 hits.")
    assert hunt.action(action["id"])["settled_at"] == action["rolled_at"] + 5 * 60_000
    assert not hunt.view("Ada", "prepared_test")
    past = Past(VENATORS.kinds, [Entry.model_validate_json(text) for text in hunt.log])
    told = repr(account(past, hunt.game.scenario, VENATORS, for_gms=False, goals="none"))
    assert ("Failure, with 2 hits." in told, "137" in told) == (True, False)


def test_a_changed_threshold_stays_secret_until_a_gm_says_otherwise():
    hunt = Hunt().begun()
    action = hunt.ask(3, threshold=2, secret=True)
    hunt.gm("action.stakes", action=action, threshold=3)
    assert hunt.action(action)["threshold"] is None
    hunt.gm("action.stakes", action=action, secret=False)
    assert (hunt.action(action)["threshold"], hunt.view("gm", "threshold")) == (3, [])


def test_one_tap_settles_all_the_secret_tests_that_leave_no_choice():
    hunt = Hunt().begun().give("Bo", edge=1)
    secret = {"threshold": 2, "secret": True}
    won, lost, botched = (hunt.rolled(*faces, **secret)["id"] for faces in ((5, 6), (5, 2), (1, 1)))
    held = hunt.roll(hunt.ask(2, "Bo", **secret), 5, 2, who="Bo")["id"]
    hunt.gm("action.settle_all", actions=[won, botched])
    assert [hunt.action(each)["outcome"] for each in (won, lost)] == ["success", None]
    hunt.gm("action.settle_all")
    stages = [hunt.action(each)["stage"] for each in (lost, botched, held)]
    assert stages == ["settled", "rolled", "rolled"]
    assert hunt.refused("gm", "action.settle_all").code == "conflict"
