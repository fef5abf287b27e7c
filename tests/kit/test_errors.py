"""What an author is told of a refusal code or a phase that does not exist."""

import pytest

from roundkeeper import kit
from roundkeeper.features.phases.rounds import UnknownPhaseError
from tests.kit.small import ruleset_with, started


class Speak(kit.Command):
    type = "speak"
    senders = kit.PLAYER_OR_GM
    phases: tuple[str, ...]

    def apply(self, table):
        kit.require_phase(table, *self.phases, otherwise="Hush.")


@pytest.fixture
def game():
    phases = {"talk": {"minutes": 5}, "sleep": {"minutes": 5}}
    return started(ruleset_with(commands=(Speak,)), phases=phases)


def test_an_unknown_refusal_code_is_named_with_those_that_exist():
    with pytest.raises(ValueError, match=r"“too_poor” is not .* unaffordable, .*conflict"):
        kit.Refusal("too_poor", "The purse is empty.")


def test_an_unknown_phase_is_named_with_those_that_exist(game):
    with pytest.raises(UnknownPhaseError, match=r"“tlak”.* talk and sleep") as caught:
        game.send("owls", "speak", phases=["tlak"])
    assert caught.value.code == "out_of_phase"


@pytest.mark.parametrize("phases", [["sleep"], [kit.FINALE], ["sleep", "removed"]])
def test_a_phase_that_is_not_now_is_an_ordinary_refusal(game, phases):
    refusal = game.refused("owls", "speak", phases=phases)
    assert (refusal.code, refusal.message) == ("out_of_phase", "Hush.")
