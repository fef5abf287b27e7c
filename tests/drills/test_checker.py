"""The checker fails a real hub that has a bug in it, and names the promise that was broken."""

import pytest

from tests.drills import bugs, checker, faults
from tests.drills.crowd import TIMER
from tests.drills.dials import BUG
from tests.drills.drill import drill_at
from tests.drills.venues import Laptop
from tests.support.servers import PATIENCE_SECONDS


def nothing(drill):
    pass


def start_a_long_countdown(drill):
    assert drill.crowd.gm.send("project.start", name=TIMER, faction="moles", seconds=600)["ok"]


CASES = {
    bugs.answers_before_writing: (nothing, checker.LOST),
    bugs.forgets_its_answers: (faults.send_commands_twice, checker.TWICE),
    bugs.ends_countdowns_twice: (nothing, checker.COUNTDOWN),
    bugs.ends_countdowns_early: (start_a_long_countdown, checker.COUNTDOWN),
    bugs.ends_no_countdown: (nothing, checker.COUNTDOWN),
    bugs.leaves_notes_out_of_patches: (nothing, checker.VIEW),
    bugs.shows_a_rivals_secrets: (nothing, checker.SECRET),
    bugs.drops_cues: (nothing, checker.CUE),
}


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("bugs"), with_bugs=True) as venue:
        yield venue


@pytest.mark.parametrize("bug", bugs.BUGS[1:])
def test_a_bug_is_found(venue, bug):
    fault, promise = CASES[bug]
    venue.dials[BUG] = 0
    with drill_at(venue, seed=2) as drill:
        venue.dials[BUG] = bugs.BUGS.index(bug)
        for phone in drill.crowd.phones:  # A phone's keys are set as it connects.
            phone.do(phone.hang_up)
        with pytest.raises(checker.BrokenPromiseError) as broken:
            drill.suffer(fault, 1 if bug is bugs.ends_no_countdown else PATIENCE_SECONDS)
    assert promise in broken.value.kinds, broken.value
