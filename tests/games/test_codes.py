import math

import pytest

from roundkeeper.games.codes import ALPHABET, new_code, read_code
from roundkeeper.kernel.actor import ORGANISER
from tests.games.stored import registry_on, running_game

CODE = "34679-ACDEF-HJKMN"


def test_a_code_has_sixty_bits_and_no_look_alikes():
    assert len(new_code().replace("-", "")) * math.log2(len(set(ALPHABET))) >= 60
    assert not set(ALPHABET) & set("0O1IL2Z5S8B")


@pytest.mark.parametrize("typed", [CODE, "34679acdefhjkmn", " 346 79–acdef\u00a0hjk-mn\n"])
def test_case_spaces_and_dashes_are_ignored(typed):
    assert read_code(typed) == CODE


@pytest.mark.parametrize("typed", ["", CODE[:-1], CODE + "3", CODE.replace("3", "0"), "\ud800"])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None


def test_a_new_card_works_at_once_in_a_process_that_is_behind(store):
    live, behind = running_game(store), registry_on(store)
    behind.get(live.id)
    seat = live.submit(ORGANISER, {"id": "1", "type": "seat.add", "name": "Di", "role": "gm"})
    (code,) = registry_on(store).codes(live, [seat.created]).values()
    holder = behind.holder(code)
    assert holder.live.actor(holder.id).name == "Di"
    assert code not in "".join(store.read(live.id, 0))


def test_codes_that_are_there_cost_no_new_ones(store, monkeypatch):
    registry, live = registry_on(store), running_game(store)
    codes = registry.all_codes(live)
    monkeypatch.setattr("roundkeeper.games.registry.new_code", pytest.fail)
    assert registry.all_codes(live) == codes
