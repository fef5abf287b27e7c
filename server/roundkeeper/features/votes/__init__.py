"""Votes, open or secret, against a deadline."""

from roundkeeper.features.groups.membership import Group
from roundkeeper.features.phases.rounds import Phase
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.feature import AFTER_COMMAND, SET_UP, Feature, Order
from roundkeeper.kernel.table import Table
from roundkeeper.kernel.undo import LOST_TO_UNDO
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle
from roundkeeper.reports.handouts import HANDOUTS, Handouts, section

from .ballots import Vote, follow_secret_groups, refresh_turnouts
from .calling import (
    PlannedVote,
    ballots_lost_to_undo,
    close_vote,
    hold_with_the_phase,
    is_secret,
    repair_after_undo,
)
from .keys import VoteKeys
from .reports import vote_beats, votes_on_paper


def _set_up(table: Table) -> None:
    for order, vote in enumerate(VoteKeys.of(table).votes):
        secret = is_secret(vote, table.find(Group, vote.voters))
        table.put(PlannedVote.copied_from(vote, audience=GMS, order=order, secret=secret))


def _follow_up(table: Table) -> None:
    if table.undoes:
        repair_after_undo(table)
    elif table.touched(Phase):
        hold_with_the_phase(table)


def _refresh(table: Table) -> None:
    if table.undoes or table.touched(Vote, Group):
        follow_secret_groups(table)
        refresh_turnouts(table)


VOTES = Feature(
    __name__,
    deadlines={Vote.kind: close_vote},
    happenings={"vote.opened": marked("A vote opens"), "vote.closed": marked("A vote closes")},
    hooks=[
        SET_UP(_set_up),
        AFTER_COMMAND(_follow_up),
        AFTER_COMMAND(_refresh, Order.DERIVED),
        LOST_TO_UNDO(ballots_lost_to_undo),
        HANDOUTS(Handouts(reference=lambda table: [section(tr("Votes"), votes_on_paper(table))])),
        CHRONICLES(Chronicle(beats=vote_beats)),
    ],
)
