"""What lets several GMs run one game: a shared queue, a run sheet, and who has gone quiet."""

from roundkeeper.features.factions.activity import LastMove, note_move
from roundkeeper.features.votes.ballots import Ballot
from roundkeeper.kernel.decide import EXPLAIN_REFUSAL
from roundkeeper.kernel.feature import AFTER_COMMAND, SET_UP, Feature, Order
from roundkeeper.kernel.table import Table
from roundkeeper.reports.handouts import HANDOUTS, Handouts

from .claims import drop_spent_claims, name_the_quicker_gm
from .run_sheet import run_sheet_on_paper, set_up_run_sheet

SAME_MOMENT = 5_000


def _note_a_players_move(table: Table) -> None:
    """Anything that is told in the story counts, and so does a ballot. Reading a note does not."""
    actor = table.actor
    if actor.standing != "player" or not actor.faction:
        return
    last = table.find(LastMove, actor.faction)
    # When a whole faction votes at once, its first ballot says all that there is to say.
    is_news = last is None or last.by is None or table.now - last.at >= SAME_MOMENT
    if table.lines or (is_news and table.touched(Ballot)):
        note_move(table, actor.faction, actor.name)


CONTROL = Feature(
    __name__,
    hooks=[
        SET_UP(set_up_run_sheet),
        AFTER_COMMAND(drop_spent_claims, Order.LAST),
        AFTER_COMMAND(_note_a_players_move, Order.LAST),
        EXPLAIN_REFUSAL(name_the_quicker_gm),
        HANDOUTS(Handouts(reference=run_sheet_on_paper)),
    ],
)
