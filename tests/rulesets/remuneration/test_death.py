"""Hindrances, Suits, last moments, and the dice that nobody may see early."""

import json
from contextlib import suppress

import pytest

from roundkeeper import kit
from roundkeeper.common.refusal import Refusal
from roundkeeper.debrief import exports
from roundkeeper.debrief.account import account
from roundkeeper.debrief.replay import replay_frames
from roundkeeper.features.characters.sheets import as_file
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.table import Table
from roundkeeper.kernel.views import story_page
from roundkeeper.kit.testing.game import answer
from roundkeeper.kit.testing.secrecy import patches
from roundkeeper.printing import handouts
from roundkeeper.reports.past import Past
from roundkeeper.rulesets.remuneration import REMUNERATION, death
from roundkeeper.rulesets.remuneration.handouts import personnel_file
from tests.rulesets.remuneration.random_play import RemunerationPlayer
from tests.rulesets.remuneration.shift import SHEET, STARTING_DEBT, Shift

WATCHERS = ("gm", "Ada", "Bo", "Di", "screen")


@pytest.fixture
def shift():
    return Shift()


def test_a_suit_stops_one_hindrance_if_its_wearer_says_so_and_is_then_useless(shift):
    blow = shift.gm("hindrance.give", "Ada", text="Burnt").created
    assert shift.refused("Bo", "blow.take", blow=blow).code == "forbidden"
    shift.send("Ada", "blow.take", blow=blow, suit=True)
    assert (shift.of("Ada", "hindrances"), shift.item("Ada", "Plate carrier")["useless"]) == (
        [],
        True,
    )
    assert shift.gm("hindrance.give", "Ada", text="Cut").created is None
    shift.send("Bo", "blow.take", blow=shift.gm("hindrance.give", "Bo", text="Cut").created)
    assert shift.of("Ada", "hindrances") == shift.of("Bo", "hindrances") == ["Cut"]
    assert not shift.item("Bo", "Plate carrier")["useless"]


def test_the_last_slot_means_last_moments_in_which_they_can_act_or_be_saved(shift):
    shift.hinder("Ada", "Cut", "Burnt")
    assert shift.refused("Ada", "character.fall").code == "conflict"
    shift.hinder("Ada", "Crushed")
    assert shift.of("Ada", "condition") == "dying"
    shift.rolled(6, 6)
    shift.gm("hindrance.clear", "Ada", text="Burnt")
    assert (shift.of("Ada", "condition"), shift.of("Ada", "hindrances")) == (
        "active",
        ["Cut", "Crushed"],
    )


@pytest.mark.parametrize(
    ("faces", "condition", "hindrances", "debt", "crews_calm"),
    [
        ((1, 1), "dead", 3, 0, 8),
        ((6, 1), "dead", 3, 0, 10),
        ((2, 6), "dying", 3, 0, 10),
        ((4, 5), "active", 1, 40_000, 10),
        ((6, 6), "active", 0, -20_000, 10),
    ],
)
def test_the_death_table_is_read_by_the_sum(shift, faces, condition, hindrances, debt, crews_calm):
    shift.hinder("Ada", "Cut", "Burnt", "Crushed")
    shift.send("Ada", "character.fall", faces=faces)
    assert shift.refused("Ada", "action.propose", text="Get up").code == "conflict"
    assert shift.check().dice == faces
    assert (shift.of("Ada", "condition"), len(shift.of("Ada", "hindrances"))) == (
        condition,
        hindrances,
    )
    assert (shift.of("Ada", "debt") - STARTING_DEBT, shift.of("Bo", "calm")) == (debt, crews_calm)


def test_only_another_character_checks_by_a_tap_in_the_crew_or_by_the_tag(shift):
    shift.gm("character.fall", "Ada")
    ada = {"of": shift.id("Ada")}
    assert shift.refused("Ada", "vitals.check", **ada).code == "conflict"
    assert shift.refused("Cy", "vitals.check", **ada).code == "not_found"
    refusal = shift.refused("gm", "vitals.check", **ada)
    assert (refusal.code, refusal.field) == ("malformed", "seat")
    for key in (None, shift.record("tag", shift.id("Bo"))["key"]):
        assert shift.refused("Di", "vitals.check", key=key, **ada).code == "forbidden"
    assert shift.check("Di", key=shift.record("tag", shift.id("Ada"))["key"]).dice


def test_a_scenario_can_insist_on_the_tag():
    shift = Shift(tags_only=True)
    shift.gm("character.fall", "Ada")
    assert shift.refused("Bo", "vitals.check", of=shift.id("Ada")).code == "forbidden"
    assert shift.check("gm", seat=shift.id("Bo")).dice


def test_a_real_cup_is_lifted_by_the_guide_once_someone_checks(shift):
    shift.gm("character.fall", "Ada", real_cup=True)
    read = {"of": shift.id("Ada"), "dice": [5, 6]}
    assert shift.refused("gm", "vitals.read", **read).code == "conflict"
    assert not shift.check().dice
    shift.gm("vitals.read", **read)
    assert shift.of("Ada", "hindrances") == ["Seeing double"]


def test_neither_undo_nor_a_ruling_fishes_for_other_dice(shift):
    shift.undo(shift.gm("character.fall", "Ada", faces=(1, 2)))
    assert shift.of("Ada", "condition") == "active"
    shift.chance.die = None  # Nothing is rolled again.
    shift.gm("character.fall", "Ada")
    shift.gm("character.rule", "Ada", fate="active")
    fall = shift.gm("character.fall", "Ada")
    check = shift.check()
    assert check.dice == (1, 2)
    for entry in (check, fall):
        assert shift.refused("gm", "entry.undo", entry=entry.id, chain=True).code == "conflict"


def test_dice_that_have_been_seen_are_not_used_again(shift):
    for faces in ((6, 6), (1, 3)):
        shift.gm("character.fall", "Ada", faces=faces)
        assert shift.check().dice == faces


def test_the_fallen_drop_what_was_waiting_and_the_dead_are_replaced(shift):
    last_deed, unrolled = shift.rolled(1, 1), shift.goal()
    shift.gm("panic.call", "Ada")
    shaken = shift.gm("calm.adjust", "Ada", by=-3)
    shift.gm("character.fall", "Ada", faces=(3, 4))
    stages = [shift.record("action", each)["stage"] for each in (last_deed, unrolled)]
    assert (stages, shift.open("panic")) == (["rolled", "withdrawn"], [])
    assert shift.refused("Ada", "character.roll").code == "conflict"
    shift.check()
    shift.send("Ada", "character.write", sheet=SHEET | {"name": "Zed"})
    assert [shift.of("Ada", field) for field in ("name", "calm", "condition")] == [
        "Zed",
        10,
        "active",
    ]
    assert not shift.open("action")
    assert shift.refused("gm", "entry.undo", entry=shaken.id).code == "depended_on"


def all_that_leaves(shift):
    """Whatever any seat, the log's exports, the debrief or the printer is given."""
    table, log = shift.table(), exports.Log.of(shift.game)
    entries = [Entry.model_validate_json(text) for text in shift.log]
    past = Past(REMUNERATION.kinds, entries)
    made = [each["id"] for each in shift.open("badge")]
    return [
        [
            (shift.view(who), story_page(shift.game.history, shift.actor(who).keys, None))
            for who in WATCHERS
        ],
        [entry.happenings for entry in entries],
        [*exports.as_json(log), *exports.as_csv(log, ",")],
        account(past, shift.game.scenario, shift.ruleset, for_gms=True, goals="all"),
        replay_frames(past, shift.ruleset),
        handouts.state_sheets(table, "now"),
        [(as_file(table, seat), list(personnel_file(table, seat))) for seat in made],
    ]


def played_over_a_cup(faces, seed):
    """All that is sent in a random game, in which everything is tried short of a real check."""
    shift = Shift(seed=seed)
    sent = [patches(shift, shift.gm("character.fall", "Ada", faces=faces), WATCHERS)]
    player = RemunerationPlayer(shift, seed)
    for command in player.random.sample(player.types * 3, k=len(player.types) * 3):
        who, fields = player.move(command)
        sent.append(answer(shift.preview, who, command, **fields))
        sent.append(answer(shift.preview, "Bo", "vitals.check", of=shift.id("Ada")))
        if command != "vitals.check":
            with suppress(Refusal):
                player.entries.append(shift.send(who, command, **fields))
                sent.append(patches(shift, player.entries[-1], WATCHERS))
    assert len(player.entries) > 30
    assert shift.record("cup", shift.id("Ada"))["dice"] == list(faces)
    return json.dumps(sent), all_that_leaves(shift)


@pytest.mark.parametrize("seed", [1, 2])
def test_games_that_differ_only_under_the_cup_send_the_same_bytes_to_everyone(seed):
    assert played_over_a_cup((1, 1), seed) == played_over_a_cup((6, 5), seed)


def put_the_dice_in_the_entry(table, record, put=Table.put):
    table.dice.extend(record.dice if isinstance(record, death.Cup) else ())
    return put(table, record)


@pytest.mark.parametrize(
    ("holder", "name", "leak"),
    [
        (kit, "SEALED", GMS),
        (death.Cup, "exported", True),
        (death.CheckVitals, "blind", False),
        (Table, "put", put_the_dice_in_the_entry),
    ],
)
def test_that_comparison_notices_a_leak(monkeypatch, holder, name, leak):
    monkeypatch.setattr(holder, name, leak)
    assert played_over_a_cup((1, 1), 1) != played_over_a_cup((6, 5), 1)


def test_the_debrief_tells_who_died_and_who_was_never_checked(shift):
    shift.gm("character.fall", "Ada", faces=(3, 4))
    shift.gm("character.fall", "Di")
    shift.check()
    told = all_that_leaves(shift)[3]
    lost = [(each.text, each.cause) for each in told.harms]
    assert lost == [("Di", "Nobody checked, and nobody knows"), ("Ada", "Found dead by Bo")]
    assert [beat.dice for beat in told.chapters[-1].beats if beat.dice] == [(3, 4)]


def test_a_death_that_the_guide_overrules_is_no_loss_in_the_debrief(shift):
    for who in ("Ada", "Di"):
        shift.gm("character.fall", who, faces=(3, 4))
        shift.check("gm", of=who, seat=shift.id("Bo"))
    shift.gm("character.rule", "Ada", fate="active")
    shift.send("Di", "character.write", sheet=SHEET | {"name": "Di"})
    told = all_that_leaves(shift)[3]
    assert [each.text for each in told.harms] == ["Di"]
    assert [beat.title for beat in told.chapters[-1].beats if "after all" in beat.text] == ["Ada"]


def test_a_death_is_overruled_after_undoing_the_replacement(shift):
    shift.gm("character.fall", "Ada", faces=(3, 4))
    shift.check()
    shift.undo(shift.send("Ada", "character.roll"))
    shift.gm("character.rule", "Ada", fate="active")
    assert [shift.of("Ada", field) for field in ("name", "condition")] == ["Ada", "active"]


def test_the_guide_still_settles_the_last_deed_of_the_dead(shift):
    deed = shift.rolled(6, 6)
    shift.gm("character.fall", "Ada", faces=(3, 4))
    shift.check()
    shift.gm("action.settle", action=deed, move="resolve", text="The door holds")
    assert shift.record("action", deed)["upshot"] == ["Resolve: The door holds"]


def test_undo_hands_a_newcomer_none_of_their_predecessors_rolls(shift):
    settled = shift.gm("action.settle", action=shift.rolled(6, 6))
    withdrawn = shift.send("Ada", "action.withdraw", action=shift.goal())
    let_off = shift.gm("panic.drop", panic=shift.gm("panic.call", "Ada").created)
    shift.gm("character.rule", "Ada", fate="dead")
    shift.send("Ada", "character.roll")
    for entry in (settled, withdrawn, let_off):
        shift.undo(entry)
    assert shift.open("action") == shift.open("panic") == []


def test_a_settled_roll_says_when_a_suit_may_yet_stop_its_hindrance(shift):
    action = shift.rolled(4, 4)
    shift.gm("action.settle", action=action, hindrance="Cut")
    assert shift.record("action", action)["upshot"] == [
        "A Hindrance for Ada, unless a Suit stops it: Cut"
    ]
