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


def _is_of_a_predecessor(table: Table, roll: Action | Panic) -> bool:
    account = table.find(Account, roll.seat)
    return account is None or account.file != roll.file


def _drop_what_the_fallen_had_open(table: Table) -> None:
    for blow in table.open(Blow):
        if not is_up(table, blow.seat):
            table.remove(blow)
    for panic in table.open(Panic):
        if not is_up(table, panic.seat) or _is_of_a_predecessor(table, panic):
            table.remove(panic)
    for transfer in table.open(Transfer):
        if not (is_up(table, transfer.asker) and is_up(table, transfer.payer)):
            table.remove(transfer)
    for action in table.open(Action):
        replaced = _is_of_a_predecessor(table, action)
        if action.stage != "rolled" and (replaced or not is_up(table, action.seat)):
            table.change(action, stage="withdrawn")
        elif replaced:
            # Not before then: the last deed of the dead is still the Guide's to tell.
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
