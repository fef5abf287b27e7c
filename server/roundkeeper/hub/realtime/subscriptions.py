"""The sockets on this hub, and what each of them is sent."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.realtime.transport import Recipients, Transport
from roundkeeper.kernel import views
from roundkeeper.kernel.audience import GM_KEY, Keys
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.kernel.views import keys_reached

MOST_SORTINGS = 500


@dataclass(eq=False, slots=True)
class Subscriber:
    sid: str
    live: LiveGame
    seat: str
    onlooker: str | None = None
    """The GM who is looking through this seat's eyes, if it is not here itself."""
    keys: Keys = frozenset()
    sounding: bool = False
    """Whether its page has said that it may make sound."""


def _keys(live: LiveGame, seat: str, onlooker: str | None) -> Keys:
    """Refused if either seat has been revoked."""
    return live.actor(seat if onlooker is None else live.looked_at(onlooker, seat)).keys


class Subscriptions:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._subscribers: dict[str, Subscriber] = {}
        self._by_game: defaultdict[str, dict[str, Subscriber]] = defaultdict(dict)
        # By game and key, so that one faction's move costs nothing for the other factions' phones.
        self._holders: defaultdict[tuple[str, str], set[Subscriber]] = defaultdict(set)
        # By game, and by the keys that an entry reaches. It holds until someone comes or goes.
        self._sorted: defaultdict[str, dict[Keys, dict[Keys, Recipients]]] = defaultdict(dict)

    def subscriber(self, sid: str) -> Subscriber:
        if sid not in self._subscribers:
            raise Refusal("unauthorised", "Connect with a seat's code first.")
        return self._subscribers[sid]

    def enter(self, sid: str, live: LiveGame, seat: str, onlooker: str | None = None) -> None:
        # Under the game's lock, so that no entry falls between the view and the first patch.
        with live.current():
            self._seat(Subscriber(sid, live, seat, onlooker))

    def show_afresh(self, subscriber: Subscriber) -> None:
        with subscriber.live.current():
            self.subscriber(subscriber.sid)  # It may have left while the game caught up.
            self._seat(subscriber)

    def leave(self, sid: str) -> None:
        if subscriber := self._subscribers.pop(sid, None):
            del self._by_game[subscriber.live.id][sid]
            self._sorted.pop(subscriber.live.id, None)
            for key in subscriber.keys:
                holders = self._holders[subscriber.live.id, key]
                holders.remove(subscriber)
                if not holders:
                    del self._holders[subscriber.live.id, key]

    def sids(self) -> list[str]:
        return list(self._subscribers)

    def connections(self, *, sounding: bool = False) -> dict[str, Counter[str]]:
        """By game and seat. Counted, since an old socket can close after its successor opens."""
        return {
            game: Counter(
                subscriber.seat
                for subscriber in subscribers.values()
                if not subscriber.onlooker and (subscriber.sounding or not sounding)
            )
            for game, subscribers in self._by_game.items()
            if subscribers
        }

    def tell_gms(self, live: LiveGame, event: str, news: Json) -> None:
        gms = self._audiences(live, Keys({GM_KEY})).values()
        self._transport.tell(event, [(news, listeners) for listeners in gms])

    def entry_applied(self, live: LiveGame, entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        moved = []
        if reseated := {delta.ref[1] for delta in deltas if _changes_sight(delta)}:
            subscribers = self._by_game[live.id].values()
            moved = [
                subscriber
                for subscriber in subscribers
                if reseated & {subscriber.seat, subscriber.onlooker}
            ]
            for subscriber in moved:
                self.leave(subscriber.sid)  # They get a view in place of this patch.
        time, reached = live.time_fields(), keys_reached(entry, deltas)
        patches = [
            (time | patch, listeners)
            for keys, listeners in self._audiences(live, reached).items()
            if (patch := views.patch(entry, deltas, live.game.history, keys))
        ]
        self._transport.tell("patch", patches)
        for subscriber in moved:
            self._start_afresh(subscriber)

    def game_replaced(self, live: LiveGame) -> None:
        for subscriber in list(self._by_game[live.id].values()):
            self._start_afresh(subscriber)

    def game_evicted(self, live: LiveGame, *, deleted: bool) -> None:
        """The screens of a restored game come back by themselves, as after a restart."""
        for subscriber in [
            subscriber for subscriber in self._by_game[live.id].values() if subscriber.live is live
        ]:
            self._turn_out(subscriber, "This game has been deleted." if deleted else None)

    def _audiences(self, live: LiveGame, reached: Keys) -> dict[Keys, Recipients]:
        """The guests who hold any of these keys, by which of them they hold."""
        known = self._sorted[live.id]
        if reached not in known:
            if len(known) >= MOST_SORTINGS:
                known.clear()
            sids: defaultdict[Keys, list[str]] = defaultdict(list)
            for subscriber in set[Subscriber]().union(
                *(self._holders.get((live.id, k), ()) for k in reached)
            ):
                sids[subscriber.keys & reached].append(subscriber.sid)
            known[reached] = {keys: self._transport.listeners(sids[keys]) for keys in sids}
        return known[reached]

    def _seat(self, subscriber: Subscriber) -> None:
        keys = _keys(subscriber.live, subscriber.seat, subscriber.onlooker)
        self.leave(subscriber.sid)
        subscriber.keys, game = keys, subscriber.live.id
        self._subscribers[subscriber.sid] = self._by_game[game][subscriber.sid] = subscriber
        self._sorted.pop(game, None)
        for key in keys:
            self._holders[game, key].add(subscriber)
        self._tell(subscriber, "view", subscriber.live.view(subscriber.seat))

    def _start_afresh(self, subscriber: Subscriber) -> None:
        try:
            self._seat(subscriber)
        except Refusal as refusal:
            self._turn_out(subscriber, refusal.message)

    def _turn_out(self, subscriber: Subscriber, for_good_because: str | None) -> None:
        self.leave(subscriber.sid)
        if for_good_because:
            self._tell(subscriber, "revoked", {"message": for_good_because})
        self._transport.socketio.server.disconnect(subscriber.sid)

    def _tell(self, subscriber: Subscriber, event: str, news: Json) -> None:
        self._transport.tell(event, [(news, self._transport.listeners([subscriber.sid]))])


def _changes_sight(delta: RecordDelta) -> bool:
    before, after = delta.before, delta.after
    if not isinstance(before, Seat) or not isinstance(after, Seat):
        return False
    new_card = before.reissued != after.reissued
    return new_card or not after.is_open or before.actor().keys != after.actor().keys
