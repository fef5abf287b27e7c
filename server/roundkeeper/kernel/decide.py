"""From a command to an entry, or to a refusal."""

import hashlib
import json
from collections.abc import Callable

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.i18n import InLanguage, tr, translated
from roundkeeper.kernel import views
from roundkeeper.kernel.actor import Actor
from roundkeeper.kernel.commands import Command, Prospect, read_command
from roundkeeper.kernel.entries import Entry, Line
from roundkeeper.kernel.feature import AFTER_COMMAND, Hook
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import game_time, require_status
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Chance, DiceNeededError, NoDice, Table

INTERCEPT = Hook[Callable[[Table, Command], Command]]()
"""Gives the command to run in place of the one that was sent, or that one."""
EXPLAIN_REFUSAL = Hook[Callable[[Table, Refusal], Refusal | None]]()
"""Gives a better refusal, if it knows one."""

_IN_ORDER = json.JSONEncoder(sort_keys=True)


def first_answer(game: Game, actor: Actor, body: Json) -> Entry | None:
    """The entry that this very command made before, if it is a resend."""
    entry = game.history.answer_to(actor.id, _command_id(body))
    if entry and entry.digest != _digest(body):
        raise Refusal(
            "id_reused", tr("That id was already used for another command. Use a new one.")
        )
    return entry


def decide(game: Game, actor: Actor, body: Json, wall: int, chance: Chance) -> Entry:
    """The entry that a command would add to the log. Changes nothing."""
    with InLanguage(game.language):
        return _decide(game, actor, body, wall, chance)


def _decide(game: Game, actor: Actor, body: Json, wall: int, chance: Chance) -> Entry:
    command_id = _command_id(body)
    command = read_command(game.ruleset.command_types, body)
    if command.only_asks:
        _require_permission(actor, command)
        raise Refusal(
            "malformed", tr("“{type}” only asks. Send it as a preview.", type=command.type)
        )
    table = Table(game, actor, game_time(game.state, wall), wall, chance)
    try:
        created = _apply(table, command)
        after_command(table)
    except Refusal as refusal:
        better = (explain(table, refusal) for explain in EXPLAIN_REFUSAL.of(table))
        raise next(filter(None, better), refusal) from None
    changes = tuple(table.changes())
    reversible = {game.state.kinds[change.kind].reversible for change in changes}
    return Entry(
        id=chance.token(),
        type=command.type,
        actor=actor.id,
        by=translated(actor.name),
        command=command_id,
        digest=_digest(body),
        at=table.now,
        wall=wall,
        due_at=table.due_at,
        dice=tuple(table.dice),
        changes=changes,
        lines=tuple(table.lines),
        happenings=tuple(table.happenings),
        movements=tuple(table.movements),
        created=created.id if created else None,
        undoes=tuple(table.undoes),
        final=command.final or reversible == {False},
    )


def preview(game: Game, actor: Actor, body: Json, wall: int) -> Json:
    """What the actor would see come of a command, short of any dice.

    Only a GM is shown what it would set off, such as scenes: to a player, those are still secrets.
    """
    with InLanguage(game.language):
        return _preview(game, actor, body, wall)


def _preview(game: Game, actor: Actor, body: Json, wall: int) -> Json:
    command = read_command(game.ruleset.command_types, body)
    now = game_time(game.state, wall)
    table = Table(game, actor, now, wall, NoDice(), triggers=actor.is_gm, blind=command.blind)
    try:
        _apply(table, command)
        if table.triggers:
            after_command(table)
    except DiceNeededError:
        foreseen = tuple(command.foresee(table))
        lines = (Line(text=str(each), audience=tuple(actor.keys)) for each in foreseen)
        prospects = [each._asdict() for each in foreseen if isinstance(each, Prospect)]
        return views.preview((), lines, actor.keys) | (
            {"prospects": prospects} if prospects else {}
        )
    if table.blind:
        return views.preview((), (), actor.keys)
    changed = (new for ref, new in table.drafts.items() if new and new != game.state.at_ref(ref))
    skipped = {"skips": table.now - now} if table.now != now else {}
    return views.preview(changed, table.lines, actor.keys) | skipped


def after_command(table: Table) -> None:
    for follow in AFTER_COMMAND.of(table):
        follow(table)


def _apply(table: Table, command: Command) -> Record | None:
    _require_permission(table.actor, command)
    if table.actor.standing == "player" and not (command.while_stopped or command.only_asks):
        require_status(table, "running")
    for intercept in INTERCEPT.of(table):
        command = intercept(table, command)
    return command.apply(table)


def _require_permission(actor: Actor, command: Command) -> None:
    if actor.standing in command.senders:
        return
    if actor.standing == "revoked":
        raise Refusal("unauthorised", tr("This card no longer works. Please find a GM."))
    if actor.standing == "waiting":
        raise Refusal("forbidden", tr("Wait until a teammate or a GM lets you in."))
    if actor.standing in ("watcher", "screen"):
        raise Refusal("forbidden", tr("This seat can watch, but not play."))
    if "gm" in command.senders:
        raise Refusal("forbidden", tr("Only a GM can do that."))
    raise Refusal("forbidden", tr("That cannot be done from this seat."))


def _command_id(body: Json) -> str:
    given = body.get("id")
    if not isinstance(given, str) or not 0 < len(given) <= 200 or not given.isprintable():
        raise Refusal(
            "malformed",
            tr("A command needs an “id”: unique text, up to 200 characters."),
            field="id",
        )
    return given


def _digest(body: Json) -> str:
    return hashlib.blake2b(_IN_ORDER.encode(body).encode(), digest_size=8).hexdigest()
