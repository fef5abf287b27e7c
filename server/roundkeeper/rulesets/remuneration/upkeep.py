"""What follows every command."""

from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.parts.characters import OfSeat, follow_seats
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.table import Table
from roundkeeper.rulesets.remuneration.actions import Action
from roundkeeper.rulesets.remuneration.badges import refresh_badge
from roundkeeper.rulesets.remuneration.characters import Account, Character, Health, Manifest, is_up
from roundkeeper.rulesets.remuneration.debt import Transfer
from roundkeeper.rulesets.remuneration.hindrances import Blow
from roundkeeper.rulesets.remuneration.panic import Panic
from roundkeeper.rulesets.remuneration.scenario import rules_of


def follow_up(table: Table) -> None:
    _follow_seats(table)
    if table.touched(Seat, Health) or table.undoes:
        _drop_what_the_fallen_had_open(table)
    if not table.undoes:
        _note_who_has_played(table)
    badged = (Seat.kind, Character.kind, Account.kind, Health.kind)
    for seat in dict.fromkeys(seat for kind, seat in table.drafts if kind in badged):
        refresh_badge(table, seat)


def _follow_seats(table: Table) -> None:
    follow_seats(table, Character, Account, Health, Manifest, Blow, Action, Panic)
    for record in list(table.drafts.values()):
        # What the room could see before a move, it still sees.
        if (isinstance(record, Action) and record.public) or (
            isinstance(record, Panic) and rules_of(table).open_table
        ):
            table.change(record, audience=EVERYONE)


def _drop_what_the_fallen_had_open(table: Table) -> None:
    for waiting in (*table.open(Blow), *table.open(Panic)):
        if not is_up(table, waiting.seat):
            table.remove(waiting)
    for transfer in table.open(Transfer):
        if not (is_up(table, transfer.asker) and is_up(table, transfer.payer)):
            table.remove(transfer)
    for action in table.open(Action):
        health = table.find(Health, action.seat)
        if action.stage != "rolled" and not is_up(table, action.seat):
            table.change(action, stage="withdrawn")
        elif health is None or health.condition == "dead":
            # Not before then: their last deed may still be the Guide's to tell.
            table.change(action, stage="settled")


def _note_who_has_played(table: Table) -> None:
    for record in list(table.drafts.values()):
        if isinstance(record, OfSeat):
            character = table.find(Character, record.seat)
            if character and not character.tried and _is_play(table, character):
                table.change(character, tried=True)


def _is_play(table: Table, character: Character) -> bool:
    """Being made is not, and nor is being moved to another crew."""
    before = table.game.state.find(Account, character.id)
    now = table.get(Account, character.id)
    return before is not None and (before.file, before.faction) == (now.file, now.faction)
