"""What follows every command."""

from roundkeeper import kit
from roundkeeper.kit.characters import OfSeat, follow_seats
from roundkeeper.kit.world import Prompt

from .actions import Action
from .badges import Badge, refresh_badge
from .characters import Account, Character, Health, Manifest, is_up
from .debt import INSOLVENT, Transfer
from .hindrances import Blow
from .panic import Panic


def after_command(table: kit.Table) -> None:
    follow_seats(table, Character, Account, Health, Manifest, Blow, Action, Panic)
    if table.touched(kit.Seat, Health) or table.undoes:
        _drop_what_the_fallen_had_open(table)
    if not table.undoes:
        _note_who_has_played(table)
    badged = (kit.Seat.kind, Character.kind, Account.kind, Health.kind)
    for seat in dict.fromkeys(seat for kind, seat in table.drafts if kind in badged):
        refresh_badge(table, seat)
    _keep_prompts_true(table)


def _keep_prompts_true(table: kit.Table) -> None:
    """Moves a prompt about a character to their new crew, or drops it if it is moot."""
    for prompt in table.open(Prompt):
        about, _, seat = prompt.topic.partition(":")
        if not seat:
            continue
        badge = table.find(Badge, seat)
        if badge is None or (about == INSOLVENT and not badge.insolvent):
            table.remove(prompt)
        elif prompt.faction != badge.faction:
            table.change(prompt, faction=badge.faction)


def _is_of_a_predecessor(table: kit.Table, roll: Action | Panic) -> bool:
    account = table.find(Account, roll.seat)
    return account is None or account.file != roll.file


def _drop_what_the_fallen_had_open(table: kit.Table) -> None:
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


def _note_who_has_played(table: kit.Table) -> None:
    for record in list(table.drafts.values()):
        if isinstance(record, OfSeat):
            character = table.find(Character, record.seat)
            if character and not character.tried and _is_play(table, character):
                table.change(character, tried=True)


def _is_play(table: kit.Table, character: Character) -> bool:
    """Whether this command shows the character in play, and not just made or moved."""
    before = table.game.state.find(Account, character.id)
    now = table.get(Account, character.id)
    return before is not None and (before.file, before.faction) == (now.file, now.faction)
