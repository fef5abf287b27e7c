"""Changes that happen at once: added up, stopped at the ends, and written in the ledger."""

import collections
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, apply_effects
from roundkeeper.kit.words import (
    because,
    capitalised,
    labelled,
    listed,
    number,
    signed,
    some,
    translated,
)
from roundkeeper.rulesets.custom.i18n import marked, tr

from .amounts import Number
from .counters import Counter, counter_id, counters_in, own_audience, party_of
from .keys import counter_setup
from .parties import Party
from .sites import Site, hand_over

MOST_FIRINGS = 3
"""Of one trigger for one holder in one entry, so that triggers which loop still end."""

MOST_REASONS = 25
"""That a ledger names for one move, of the results that are for everyone."""

# Translators: The cause of a change, for those who may not know whose order it was.
UNKNOWN_HAND = marked("an unknown hand")
"""The cause that is given to those who may not know of an order."""

_CROSSED = {1: marked("{counter} reaches {mark}"), -1: marked("{counter} falls to {mark}")}
_FIRED = {
    1: marked("{holder}: {counter} reaches {mark}, which sets off its trigger."),
    -1: marked("{holder}: {counter} falls to {mark}, which sets off its trigger."),
}
_STOPPED = {
    1: marked("{holder}: {counter} reaches {mark} yet again, so its trigger is stopped."),
    -1: marked("{holder}: {counter} falls to {mark} yet again, so its trigger is stopped."),
}


class Reason(kit.Value):
    by: int
    words: str


class LedgerEntry(kit.Notice):
    """Why a holder's `counter` moved, for the `nth` time. Its `reasons` add up to the move."""

    kind = "ledger_entry"

    at: int
    round: int
    nth: int
    counter: str
    holder: str
    reasons: tuple[Reason, ...]

    @property
    def window(self) -> str:
        return f"{self.kind} {self.counter}"


class Firings(kit.Record):
    """How many `times` a trigger has fired for a holder. It is sent to nobody."""

    kind = "firings"

    audience: kit.Audience = kit.SEALED
    times: kit.Tally = 0


@dataclass(frozen=True)
class OwnCause(Cause):
    """A cause that its faction or player knows more of than the room does."""

    own_words: str = ""
    """For the ledger of those who may know them: its faction, unless it is `private`."""
    private: bool = False
    unknown: bool = False
    """Whether its `words` say only that the room may not know."""
    target: Party | None = None
    site: str | None = None
    stake: int = 0
    roll: int = 0


def words_for(cause: Cause, counter: Counter) -> str:
    """The reason that a counter's ledger may give."""
    if isinstance(cause, OwnCause):
        knows = counter.holder == cause.seat or (
            counter.faction == cause.faction and not cause.private
        )
        if knows or counter.audience == kit.GMS:
            return cause.own_words
    return capitalised(cause.words)


class Theft(NamedTuple):
    thief: Counter
    wanted: int
    thiefs_words: str
    victims_words: str


class Changes:
    """Nothing moves until it is called, so all that goes into it has read the same numbers."""

    def __init__(self, table: kit.Table) -> None:
        self._table = table
        self._moves = defaultdict[str, collections.Counter[str]](collections.Counter)
        self._for_all = defaultdict[str, collections.Counter[str]](collections.Counter)
        self._paid = collections.Counter[str]()
        self._thefts = defaultdict[str, list[Theft]](list)
        self._ticks = defaultdict[str, collections.Counter[str]](collections.Counter)
        self._claims = defaultdict[str, set[str]](set)

    @classmethod
    def of(cls, table: kit.Table, cause: Cause) -> "Changes":
        """Those that are made once all of a cause's effects have been applied."""
        changes = cause.deferred.setdefault("counters", cls(table))
        assert isinstance(changes, cls)
        return changes

    def add(self, counter: Counter, by: int, words: str) -> None:
        self._moves[counter.id][words] += by

    def pay(self, counter: Counter, amount: int, words: str) -> None:
        self._paid[counter.id] += amount
        self.add(counter, -amount, words)

    def add_for_all(self, counter: str, by: int, words: str) -> str:
        """Kept as one, so that a turn of such orders does not cost the orders times the holders.

        Every holder's ledger gets every reason, so only a few are named. Returns the one given.
        """
        reasons = self._for_all[counter]
        if words not in reasons and len(reasons) >= MOST_REASONS:
            words = tr("Other causes")
        reasons[words] += by
        return words

    def total(self, counter: Counter) -> int:
        """What it would come to, if it had no ends."""
        return counter.value + sum(self._moves[counter.id].values())

    def steal(self, victim: Counter, theft: Theft) -> None:
        self._thefts[victim.id].append(theft)

    def tick(self, clock: str, by: int, words: str) -> None:
        self._ticks[clock][words] += by

    def claim(self, site: str, faction: str) -> None:
        self._claims[site].add(faction)

    def __call__(self, *, told_to_all: bool = True) -> None:
        """Without `told_to_all`, a public counter's move is told to its holder alone.

        The triggers that these changes set off then happen together, and so on until none is left.
        """
        moved = self._make(told_to_all=told_to_all)
        while moved:
            following = Changes(self._table)
            for old, new in moved:
                _fire_triggers(self._table, old, new, following.as_cause())
            moved = following._make(told_to_all=True)

    def as_cause(self) -> Cause:
        """Effects that are applied `within` it put their changes among these."""
        return Cause("", deferred={"counters": self})

    def _make(self, *, told_to_all: bool) -> list[tuple[Counter, Counter]]:
        table = self._table
        for name, reasons in self._for_all.items():
            for counter in counters_in(table, name, Party()):
                self._moves[counter.id].update(reasons)
        self._share_out_thefts()
        moves = [*filter(None, (self._move(each) for each in sorted(self._moves)))]
        moved = [(old, new) for old, new in moves if old != new]
        cancelled = [(old, new) for old, new in moves if self.total(old) == old.value]
        _tell(table, [*moved, *cancelled], told_to_all=told_to_all)
        for clock, reasons in sorted(self._ticks.items()):
            kit.tick(table, clock, reasons.total(), some(sorted(filter(None, reasons)), 3))
        for site_id, factions in sorted(self._claims.items()):
            site = table.get(Site, site_id)
            if len(factions) == 1:
                hand_over(table, site, *factions)
            else:
                table.say(
                    kit.GMS,
                    tr("Several factions take {site} at once, so none does.", site=site.name),
                )
        return moved

    def _share_out_thefts(self) -> None:
        """Thieves who want more than there is get it in proportion, rounded down.

        What the victim pays meanwhile, and does not get back, is not there to take.
        """
        there = {name: self._to_take(name) for name in self._thefts}
        for name, thefts in self._thefts.items():
            victim, wanted = self._table.get(Counter, name), sum(each.wanted for each in thefts)
            for theft in thefts:
                taken = theft.wanted * min(wanted, there[name]) // (wanted or 1)
                self.add(theft.thief, taken, theft.thiefs_words)
                self.add(victim, -taken, theft.victims_words)

    def _to_take(self, name: str) -> int:
        victim, gains = self._table.get(Counter, name), (+self._moves[name]).total()
        return max(0, victim.value - max(0, self._paid[name] - gains) - max(0, victim.min))

    def _move(self, counter_id: str) -> tuple[Counter, Counter] | None:
        table, old = self._table, self._table.get(Counter, counter_id)
        moves = sorted(self._moves[counter_id].items())
        if not (reasons := [Reason(by=by, words=words) for words, by in moves if by]):
            return None
        value = old.stopped(self.total(old))
        if over := value - self.total(old):
            reasons.append(Reason(by=over, words=tr("It stops at {value}", value=value)))
        nth = kit.next_number(table, f"ledger {old.id}")
        table.new(
            LedgerEntry,
            own_audience(counter_setup(table, old.counter), old.holder),
            id=f"{old.id} {nth}",
            at=table.happened_at,
            round=kit.present_round(table),
            nth=nth,
            counter=old.counter,
            holder=old.holder,
            reasons=tuple(reasons),
        )
        return old, table.put(old.but(value=value))


def _tell(table: kit.Table, moved: list[tuple[Counter, Counter]], *, told_to_all: bool) -> None:
    """With no reasons, since a phone shows its latest lines to anyone who is looking at it."""
    lines = defaultdict(list)
    for old, new in moved:
        setup = counter_setup(table, new.counter)
        by = new.value - old.value
        # The room sees no number move, so it must not learn that anything happened.
        audience = new.audience if told_to_all and by else own_audience(setup, new.holder)
        move = signed(by) if by else tr("gains and losses cancel out")
        stands = f"{setup.name} {number(new.value)} ({move})"
        lines[new.holder, new.name, audience].append(stands)
    for (_, name, audience), numbers in lines.items():
        table.say(audience, f"{labelled(name, listed(numbers))}.")


def _fire_triggers(table: kit.Table, old: Counter, new: Counter, within: Cause) -> None:
    setup = counter_setup(table, new.counter)
    for index, trigger in enumerate(setup.triggers if table.triggers else ()):
        if not trigger.is_crossed(old.value, new.value):
            continue
        none = Firings(id=f"{new.id} {index}")
        before = table.game.state.find(Firings, none.id) or none
        firings = table.find(Firings, none.id) or none
        places = {"counter": setup.name, "mark": trigger.mark}
        crossed = translated(_CROSSED[trigger.way], **places)
        if firings.times - before.times >= MOST_FIRINGS:
            table.say(kit.GMS, translated(_STOPPED[trigger.way], holder=new.name, **places))
        elif not (trigger.once and firings.times):
            table.put(firings.but(times=firings.times + 1))
            table.say(kit.GMS, translated(_FIRED[trigger.way], holder=new.name, **places))
            apply_effects(table, trigger.results, holders_cause(new, crossed), within)


def holders_cause(counter: Counter, words: str) -> Cause:
    """For what befalls a holder. The room is told these words only if it sees the counter."""
    party, public = party_of(counter), counter.audience == kit.EVERYONE
    said = labelled(counter.name, words) if public else tr("a turn of events")
    own = capitalised(said) if counter.audience == kit.GMS else words
    private = bool(party.seat)
    return OwnCause(said, party.faction, seat=party.seat, own_words=own, private=private)


class AdjustCounter(kit.Command):
    """Moves the `counter` of a `holder`, a faction or a seat. It stops at its ends.

    Refused if its value is no longer what it `was`. The holder's ledger shows the `reason`.
    """

    type = "counter.adjust"

    counter: kit.Id
    holder: kit.Id
    by: Number
    reason: kit.Remark = ""
    was: Number | None = None

    def apply(self, table: kit.Table) -> None:
        setup = counter_setup(table, self.counter)
        if (counter := table.find(Counter, counter_id(setup.id, self.holder))) is None:
            if setup.holder == "faction":
                words = tr("That holder has no {counter}. Give a faction's id.", counter=setup.name)
            else:
                words = tr(
                    "That holder has no {counter}. Give a player's seat.", counter=setup.name
                )
            raise kit.Refusal("not_found", words, field="holder")
        kit.require_as_seen(
            self.was,
            counter.value,
            tr("the {counter} of {holder}", counter=setup.name, holder=counter.name),
        )
        if counter.stopped(counter.value + self.by) == counter.value:
            raise kit.Refusal(
                "conflict",
                tr("{counter} would stay at {value}.", counter=setup.name, value=counter.value),
            )
        table.say(
            kit.GMS,
            because(
                tr("{name} corrects {counter}", name=table.actor.name, counter=setup.name),
                self.reason,
            ),
        )
        changes = Changes(table)
        changes.add(counter, self.by, self.reason or tr("Corrected by a GM"))
        changes()
