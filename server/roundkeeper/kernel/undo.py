"""Undo appends an entry's reverse, and leaves later, unrelated entries alone."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from pydantic import ValidationError

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Json, Remark
from roundkeeper.i18n import tr, trn
from roundkeeper.kernel.audience import EVERYONE, GMS
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.entries import Change, Entry, Line
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.history import applied, only
from roundkeeper.kernel.records import Countdown, Record, Ref, Refillable
from roundkeeper.kernel.table import Table

LOST_TO_UNDO = Hook[Callable[[Table], Iterable[Line]]]()
"""In words, the ballots that would go with what has been reversed on the table."""

LONGEST_CHAIN = 30


class UndoEntry(Command):
    """Reverses an entry. With `chain`, also what depends on it: later entries, and ballots."""

    type = "entry.undo"
    final = True

    entry: Id
    chain: Flag = False
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        entry = table.game.history.find(self.entry)
        if entry is None:
            raise Refusal("not_found", tr("There is no such entry in the log."))
        if entry.id in table.game.history.undone:
            raise Refusal("conflict", tr("That has already been undone."))
        if entry.final:
            raise Refusal("conflict", tr("That cannot be undone. Correct it by hand instead."))
        chain = _chain(table.game, entry)
        _reverse(table, chain)
        ballots = [line for lost in LOST_TO_UNDO.of(table) for line in lost(table)]
        if (len(chain) > 1 or ballots) and not self.chain:
            raise Refusal(
                "depended_on",
                _depended_on(len(chain) - 1),
                (*(line.text for line in ballots), *(_gist(each) for each in chain[:-1])),
            )
        for line in ballots:
            table.say(line.audience, tr("Undone: {line}", line=line.text))
        if self.reason:
            table.say(GMS, tr("The reason for the undo: {reason}.", reason=self.reason))


def _chain(game: Game, entry: Entry) -> list[Entry]:
    """The entry and all that must go with it, newest first."""
    chain: dict[str, Entry] = {}
    unchecked = [entry]
    while unchecked:
        link = unchecked.pop()
        if link.id not in chain:
            if link.final or len(chain) >= LONGEST_CHAIN:
                raise _too_late()
            chain[link.id] = link
            for change in _reversible(game, link):
                unchecked += islice(game.history.built_on(change, link), LONGEST_CHAIN)
                unchecked += islice(_relying_on(game, change, link), LONGEST_CHAIN)
        if not unchecked:
            unchecked = _spenders(game, entry, chain)
    return _newest_first(game, chain.values())


def _relying_on(game: Game, change: Change, entry: Entry) -> Iterator[Entry]:
    """Later entries that name a record which undoing this change would remove, or hide again."""
    if change.after is None or (change.before and "audience" not in change.before):
        return
    saw_it_anyway = set(change.before["audience"] if change.before else ())
    for later in game.history.referring_to(change.ref, entry):
        for each in later.changes:
            fields = each.after or {}
            names_it = change.ref in game.state.kinds[each.kind].references(fields)
            if names_it and not saw_it_anyway.issuperset(fields.get("audience", EVERYONE)):
                yield later
                break


def _spenders(game: Game, entry: Entry, chain: dict[str, Entry]) -> list[Entry]:
    """Later entries that used up what the chain gave, so that a tally would leave its bounds."""
    records = _reversed(game, chain.values())
    ref = next((ref for ref in records if not _holds(game, ref, records[ref])), None)
    if ref is None:
        return []

    def enough(others: Iterable[Entry]) -> bool:
        return _holds(game, ref, _reversed(game, [*chain.values(), *others])[ref])

    later = (each for each in game.history.later_on(ref, entry) if each.id not in chain)
    spenders: list[Entry] = []
    for other in islice(later, LONGEST_CHAIN):
        spenders.append(other)
        if enough(spenders):
            break
    else:
        raise _too_late()
    # Going back in order has swept up entries that had no part in it.
    while spare := next((s for s in spenders if enough(o for o in spenders if o is not s)), None):
        spenders.remove(spare)
    return spenders


def _reversed(game: Game, entries: Iterable[Entry]) -> dict[Ref, Json | None]:
    records: dict[Ref, Json | None] = {}
    chain = _newest_first(game, entries)
    for entry in chain:
        for change in _reversible(game, entry):
            if change.ref not in records:
                current = game.state.at_ref(change.ref)
                records[change.ref] = current.stored() if current else None
            for each in _in_effect(game, change, entry, chain):
                kind = game.state.kinds[each.kind]
                records[change.ref] = applied(kind, records[change.ref], each.after, each.before)
    return records


def _in_effect(game: Game, change: Change, entry: Entry, chain: list[Entry]) -> Iterator[Change]:
    """What there is to reverse for a change, given the refills of its record."""
    kind, history = game.state.kinds[change.kind], game.history
    if not (issubclass(kind, Refillable) and change.before and change.after):
        yield change
        return

    def refills_since(earlier: Entry) -> Iterator[str]:
        later = history.later_on(change.ref, earlier)
        return (each.id for each in later if "refills" in (_edit(each, change.ref).after or {}))

    if not set(refills_since(entry)) <= {each.id for each in chain}:
        yield only(change, change.after.keys() - kind.wiped_by_a_refill(change.after))
        return
    yield change
    # Undoing a refill brings back the old lot, from which some changes may be due to come off.
    for undone in history.undone_across(change.ref, entry) if "refills" in change.after else ():
        if [*refills_since(undone)][-1] == entry.id:
            edit = _edit(undone, change.ref)
            yield only(edit, kind.wiped_by_a_refill(edit.after or {}))


def _edit(entry: Entry, ref: Ref) -> Change:
    return next(change for change in entry.changes if change.ref == ref)


def _reverse(table: Table, chain: list[Entry]) -> None:
    changed_at = {change.ref: entry.at for entry in chain for change in entry.changes}
    for ref, fields in _reversed(table.game, chain).items():
        record: Record | None = None
        if fields is not None:
            record = table.game.state.kinds[ref[0]](**fields)
            record = record.restored(table.at_ref(ref), changed_at[ref])
        if isinstance(record, Countdown) and record.is_due(table.now):
            # Undoing a hold or an extension can put the end in the past.
            record = record.held(table.now)
        table.drafts[ref] = record
    for entry in chain:
        table.undoes.append(entry.id)
        # Whoever heard the original hears this, so that nobody can quietly fish for better dice.
        for line in entry.lines:
            table.say(line.audience, tr("Undone: {line}", line=line.text))


def _holds(game: Game, ref: Ref, fields: Json | None) -> bool:
    try:
        return fields is None or bool(game.state.kinds[ref[0]](**fields))
    except ValidationError:
        return False


def _reversible(game: Game, entry: Entry) -> list[Change]:
    changes = game.history.own_changes(entry)
    return [change for change in changes if game.state.kinds[change.kind].reversible]


def _newest_first(game: Game, entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=game.history.position, reverse=True)


def _gist(entry: Entry) -> str:
    return entry.lines[0].text if entry.lines else entry.type


def _depended_on(entries: int) -> str:
    if not entries:
        return tr(
            "Ballots that have been cast depend on this."
            " Undo them all together, or correct by hand."
        )
    return trn(
        "{count} later entry depends on this. Undo them all together, or correct by hand.",
        "{count} later entries depend on this. Undo them all together, or correct by hand.",
        entries,
    )


def _too_late() -> Refusal:
    return Refusal(
        "conflict", tr("Too much has been built on that to undo it. Correct it by hand.")
    )
