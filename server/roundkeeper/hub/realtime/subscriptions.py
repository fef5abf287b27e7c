"""Which sockets follow which game, and the views and patches that each is sent."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.live import Listener, LiveGame
from roundkeeper.hub.realtime.coalescing import Coalescer
from roundkeeper.hub.realtime.shared_views import SharedViews
from roundkeeper.hub.realtime.transport import Recipients, Transport
from roundkeeper.i18n import InLanguage, tr
from roundkeeper.kernel import views
from roundkeeper.kernel.audience import GM_KEY, Keys, seat_key
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.state import RecordDelta

MOST_CACHED_GROUPINGS = 500


@dataclass(eq=False, slots=True)
class Subscriber:
    sid: str
    live: LiveGame
    seat: str
    onlooker: str | None = None
    """The seat of the GM who is viewing the game as `seat` does, if this is such a socket."""
    keys: Keys = frozenset()
    sounding: bool = False
    """Whether its page has said that it may make sound."""


class Subscriptions(Listener):
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._by_sid: dict[str, Subscriber] = {}
        self._by_game: defaultdict[str, set[Subscriber]] = defaultdict(set)
        # By game and key, so that one faction's move costs nothing for the other factions' phones.
        self._by_key: defaultdict[tuple[str, str], set[Subscriber]] = defaultdict(set)
        # A cache of `_grouped`, by game. It is dropped whenever someone comes or goes.
        self._groupings: defaultdict[str, dict[Keys, dict[Keys, Recipients]]] = defaultdict(dict)
        self._coalescers: dict[LiveGame, Coalescer] = {}
        self._shared_views = SharedViews()

    def get(self, sid: str) -> Subscriber:
        if sid not in self._by_sid:
            raise Refusal("unauthorised", tr("Connect with a seat's code first."))
        return self._by_sid[sid]

    def subscribe(self, subscriber: Subscriber) -> None:
        # Under the game's lock, so that no entry falls between the view and the first patch.
        with subscriber.live.current():
            self._add(subscriber)

    def resend_view(self, subscriber: Subscriber) -> None:
        with subscriber.live.current():
            self._add(self.get(subscriber.sid))  # Refused if it left while the game caught up.

    def unsubscribe(self, sid: str) -> None:
        if subscriber := self._by_sid.pop(sid, None):
            game = subscriber.live.id
            self._by_game[game].remove(subscriber)
            self._groupings.pop(game, None)
            for key in subscriber.keys:
                self._by_key[game, key].remove(subscriber)
                if not self._by_key[game, key]:
                    del self._by_key[game, key]

    def sids(self) -> list[str]:
        return list(self._by_sid)

    def connections(self, *, sounding: bool = False) -> dict[str, Counter[str]]:
        """By game and seat. Counted, since an old socket can close after its successor opens."""
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for each in self._by_sid.values():
            if not each.onlooker and (each.sounding or not sounding):
                counts[each.live.id][each.seat] += 1
        return counts

    def send_to_gms(self, live: LiveGame, event: str, payload: Json) -> None:
        gms = self._grouped(live, Keys({GM_KEY})).values()
        self._transport.send(event, [(payload, recipients) for recipients in gms])

    def entry_applied(self, live: LiveGame, entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        moved = []
        if seats := {d.ref[1] for d in deltas if d.ref[0] == Seat.kind and _changes_access(d)}:
            moved = [each for each in self._by_game[live.id] if seats & {each.seat, each.onlooker}]
            for each in moved:
                self.unsubscribe(each.sid)  # They get a view in place of this patch.
        if live not in self._coalescers:
            self._coalescers[live] = Coalescer(
                partial(self._send_counter, live), self._by_game[live.id]
            )
        deltas = self._coalescers[live].due_with(entry, deltas)
        time, groups = live.time_fields(), self._grouped(live, views.keys_reached(entry, deltas))
        patches = zip(
            views.patches(entry, deltas, live.game.history, groups), groups.values(), strict=True
        )
        self._transport.send("patch", [(time | patch, to) for patch, to in patches if patch])
        self._resubscribe(moved)

    def game_replaced(self, live: LiveGame) -> None:
        self._drop_counters(live)
        self._resubscribe(list(self._by_game[live.id]))

    def game_evicted(self, live: LiveGame, *, deleted: bool) -> None:
        """The screens of a restored game reconnect by themselves, as after a restart."""
        self._drop_counters(live)
        with InLanguage(live.game.language):
            why = tr("This game has been deleted.") if deleted else None
        for subscriber in [each for each in self._by_game[live.id] if each.live is live]:
            self._disconnect(subscriber, why)

    def needs(self, live: LiveGame) -> bool:
        return bool(self._by_game.get(live.id))

    def _send_counter(self, live: LiveGame, delta: RecordDelta) -> None:
        patch = live.time_fields(extrapolated=True)
        patch |= {"records": [delta.sent_after], "removed": [], "story": []}
        groups = self._grouped(live, delta.keys_after).values()
        self._transport.send("patch", [(patch, recipients) for recipients in groups])

    def _drop_counters(self, live: LiveGame) -> None:
        if coalescer := self._coalescers.pop(live, None):
            coalescer.drop_all()

    def _grouped(self, live: LiveGame, reached: Keys) -> dict[Keys, Recipients]:
        """The subscribers who hold any of these keys, grouped by which of them they hold."""
        cached = self._groupings[live.id]
        if reached in cached:
            return cached[reached]
        holders = {one for key in reached for one in self._by_key.get((live.id, key), ())}
        sids: defaultdict[Keys, list[str]] = defaultdict(list)
        for each in holders:
            sids[each.keys & reached].append(each.sid)
        groups = {keys: self._transport.recipients(sids[keys]) for keys in sids}
        if len(holders) > views.FEW:  # Or a vote's ballots would push the whole room's out.
            if len(cached) >= MOST_CACHED_GROUPINGS:
                cached.clear()
            cached[reached] = groups
        return groups

    def _add(self, subscriber: Subscriber) -> None:
        """Indexes it by its present keys and sends it a view. Refused if either seat is revoked."""
        live, seat, onlooker = subscriber.live, subscriber.seat, subscriber.onlooker
        keys = live.actor(seat if onlooker is None else live.viewable_seat(onlooker, seat)).keys
        self.unsubscribe(subscriber.sid)
        subscriber.keys = keys
        self._by_sid[subscriber.sid] = subscriber
        self._by_game[live.id].add(subscriber)
        self._groupings.pop(live.id, None)
        for key in keys:
            self._by_key[live.id, key].add(subscriber)
        own_key = Keys({seat_key(seat)})
        shared = self._shared_views.of(live, keys - own_key)
        own = views.view(live.game.state, keys & own_key, unless=keys - own_key)
        self._transport.send_view(subscriber.sid, shared, own, {**live.time_fields(), "seat": seat})

    def _resubscribe(self, subscribers: list[Subscriber]) -> None:
        for subscriber in subscribers:
            try:
                with InLanguage(subscriber.live.game.language):
                    self._add(subscriber)
            except Refusal as refusal:
                self._disconnect(subscriber, refusal.message)

    def _disconnect(self, subscriber: Subscriber, revoked_because: str | None) -> None:
        self.unsubscribe(subscriber.sid)
        if revoked_because:
            to = self._transport.recipients([subscriber.sid])
            self._transport.send("revoked", [({"message": revoked_because}, to)])
        self._transport.socketio.server.disconnect(subscriber.sid)


def _changes_access(delta: RecordDelta) -> bool:
    """Whether it replaces a seat's card, closes the seat or changes its keys."""
    before, after = delta.before, delta.after
    if not isinstance(before, Seat) or not isinstance(after, Seat):
        return False
    new_card = before.reissued != after.reissued
    return new_card or not after.is_open or before.actor().keys != after.actor().keys
