"""Undo appends an entry's reverse, and leaves later, unrelated entries alone."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError

from roundkeeper.engine.audience import GMS
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.entries import Change, Entry
from roundkeeper.engine.game import Game
from roundkeeper.engine.records import Record, Ref
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id, Json, Remark
from roundkeeper.engine.words import because, counted

LONGEST_CHAIN = 30


class UndoEntry(Command):
    """Reverses an entry. With `chain`, also reverses the later entries that depend on it."""

    type = "entry.undo"
    senders = GM
    final = True

    entry: Id
    chain: Flag = False
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        entry = table.game.history.find(self.entry)
        if entry is None:
            raise Refusal("not_found", "There is no such entry in the log.")
        if entry.id in table.game.history.undone:
            raise Refusal("conflict", "That has already been undone.")
        if entry.final:
            raise Refusal("conflict", "That cannot be undone. Correct it by hand instead.")
        chain = _chain(table.game, entry)
        if len(chain) > 1 and not self.chain:
            raise Refusal(
                "depended_on",
                f"{counted(len(chain) - 1, 'later entry depends', 'later entries depend')} on this."
                " Undo them all together, or correct by hand.",
                tuple(_gist(later) for later in chain[:-1]),
            )
        _reverse(table, chain)
        if self.reason:
            table.say(GMS, because("The reason for the undo", self.reason))


def _chain(game: Game, entry: Entry) -> list[Entry]:
    """The entry and all that must go with it, newest first."""
    chain = {entry.id: entry}
    unchecked = [entry]
    while unchecked:
        found = list(_dependants(game, unchecked.pop(), chain))
        if not found and not unchecked:
            found = list(_spenders(game, entry, chain))
        for later in found:
            if later.final or len(chain) >= LONGEST_CHAIN:
                raise _too_late()
            if later.id not in chain:
                chain[later.id] = later
                unchecked.append(later)
    return _newest_first(game, chain.values())


def _dependants(game: Game, entry: Entry, chain: dict[str, Entry]) -> Iterator[Entry]:
    """Two changes to one record are independent only if both just add to its tallies."""
    for change in _reversible(game, entry):
        for later in game.history.later_on(change.ref, entry):
            other = next(each for each in later.changes if each.ref == change.ref)
            if later.id not in chain and not (_adds(game, change) and _adds(game, other)):
                yield later


def _spenders(game: Game, entry: Entry, chain: dict[str, Entry]) -> Iterator[Entry]:
    """A later entry that used up what the chain gave, so that a tally would leave its bounds."""
    for ref, fields in _reversed(game, chain.values()).items():
        if _holds(game, ref, fields):
            continue
        others = [each for each in game.history.later_on(ref, entry) if each.id not in chain]
        if not others:
            raise _too_late()
        enough = (
            other
            for other in others[:LONGEST_CHAIN]
            if _holds(game, ref, _reversed(game, [*chain.values(), other])[ref])
        )
        yield next(enough, others[0])


def _reversed(game: Game, entries: Iterable[Entry]) -> dict[Ref, Json | None]:
    records: dict[Ref, Json | None] = {}
    for entry in _newest_first(game, entries):
        for change in _reversible(game, entry):
            if change.ref not in records:
                current = game.state.at_ref(change.ref)
                records[change.ref] = current.stored() if current else None
            records[change.ref] = _taken_back(game, change, records[change.ref])
    return records


def _taken_back(game: Game, change: Change, current: Json | None) -> Json | None:
    if change.before is None or change.after is None or current is None:
        return change.before
    tallies = game.state.kinds[change.kind].tallies()
    return current | {
        name: _less(current[name], change.after[name], old) if name in tallies else old
        for name, old in change.before.items()
    }


def _less(current: Any, after: Any, before: Any) -> Any:
    if isinstance(current, dict):
        return {name: _less(current[name], after[name], before[name]) for name in current}
    return current - (after - before)


def _reverse(table: Table, chain: list[Entry]) -> None:
    changed_at = {change.ref: entry.at for entry in chain for change in entry.changes}
    for ref, fields in _reversed(table.game, chain).items():
        record: Record | None = None
        if fields is not None:
            record = table.game.state.kinds[ref[0]](**fields)
            record = record.restored(table.at_ref(ref), changed_at[ref])
        table.drafts[ref] = record
    for entry in chain:
        table.undoes.append(entry.id)
        # Whoever heard the original hears this, so that nobody can quietly fish for better dice.
        for line in entry.lines:
            table.say(line.audience, f"Undone: {line.text}")


def _holds(game: Game, ref: Ref, fields: Json | None) -> bool:
    try:
        return fields is None or bool(game.state.kinds[ref[0]](**fields))
    except ValidationError:
        return False


def _adds(game: Game, change: Change) -> bool:
    if change.before is None or change.after is None:
        return False
    return change.after.keys() <= game.state.kinds[change.kind].tallies()


def _reversible(game: Game, entry: Entry) -> list[Change]:
    return [change for change in entry.changes if game.state.kinds[change.kind].reversible]


def _newest_first(game: Game, entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=game.history.position, reverse=True)


def _gist(entry: Entry) -> str:
    return entry.lines[0].text if entry.lines else entry.type


def _too_late() -> Refusal:
    return Refusal("conflict", "Too much has been built on that to undo it. Correct it by hand.")
