"""The sockets on this hub, and what each of them is sent."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.transport import Listeners, Transport
from roundkeeper.kernel import views
from roundkeeper.kernel.audience import GM_KEY, Keys
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.kernel.views import keys_reached

MOST_SORTINGS = 500


@dataclass(eq=False, slots=True)
class Guest:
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


class Hall:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._guests: dict[str, Guest] = {}
        self._by_game: defaultdict[str, dict[str, Guest]] = defaultdict(dict)
        # By game and key, so that one faction's move costs nothing for the other factions' phones.
        self._holders: defaultdict[tuple[str, str], set[Guest]] = defaultdict(set)
        # By game, and by the keys that an entry reaches. It holds until someone comes or goes.
        self._sorted: defaultdict[str, dict[Keys, dict[Keys, Listeners]]] = defaultdict(dict)

    def guest(self, sid: str) -> Guest:
        if sid not in self._guests:
            raise Refusal("unauthorised", "Connect with a seat's code first.")
        return self._guests[sid]

    def enter(self, sid: str, live: LiveGame, seat: str, onlooker: str | None = None) -> None:
        # Under the game's lock, so that no entry falls between the view and the first patch.
        with live.current():
            self._seat(Guest(sid, live, seat, onlooker))

    def show_afresh(self, guest: Guest) -> None:
        with guest.live.current():
            self.guest(guest.sid)  # It may have left while the game caught up.
            self._seat(guest)

    def leave(self, sid: str) -> None:
        if guest := self._guests.pop(sid, None):
            del self._by_game[guest.live.id][sid]
            self._sorted.pop(guest.live.id, None)
            for key in guest.keys:
                holders = self._holders[guest.live.id, key]
                holders.remove(guest)
                if not holders:
                    del self._holders[guest.live.id, key]

    def sids(self) -> list[str]:
        return list(self._guests)

    def connections(self, *, sounding: bool = False) -> dict[str, Counter[str]]:
        """By game and seat. Counted, since an old socket can close after its successor opens."""
        return {
            game: Counter(
                guest.seat
                for guest in guests.values()
                if not guest.onlooker and (guest.sounding or not sounding)
            )
            for game, guests in self._by_game.items()
            if guests
        }

    def tell_gms(self, live: LiveGame, event: str, news: Json) -> None:
        gms = self._audiences(live, Keys({GM_KEY})).values()
        self._transport.tell(event, [(news, listeners) for listeners in gms])

    def entry_applied(self, live: LiveGame, entry: Entry, shifts: Sequence[RecordDelta]) -> None:
        moved = []
        if reseated := {shift.ref[1] for shift in shifts if _changes_sight(shift)}:
            guests = self._by_game[live.id].values()
            moved = [guest for guest in guests if reseated & {guest.seat, guest.onlooker}]
            for guest in moved:
                self.leave(guest.sid)  # They get a view in place of this patch.
        time, reached = live.time_fields(), keys_reached(entry, shifts)
        patches = [
            (time | patch, listeners)
            for keys, listeners in self._audiences(live, reached).items()
            if (patch := views.patch(entry, shifts, live.game.history, keys))
        ]
        self._transport.tell("patch", patches)
        for guest in moved:
            self._start_afresh(guest)

    def game_replaced(self, live: LiveGame) -> None:
        for guest in list(self._by_game[live.id].values()):
            self._start_afresh(guest)

    def game_withdrawn(self, live: LiveGame, *, deleted: bool) -> None:
        """The screens of a restored game come back by themselves, as after a restart."""
        for guest in [guest for guest in self._by_game[live.id].values() if guest.live is live]:
            self._turn_out(guest, "This game has been deleted." if deleted else None)

    def _audiences(self, live: LiveGame, reached: Keys) -> dict[Keys, Listeners]:
        """The guests who hold any of these keys, by which of them they hold."""
        known = self._sorted[live.id]
        if reached not in known:
            if len(known) >= MOST_SORTINGS:
                known.clear()
            sids: defaultdict[Keys, list[str]] = defaultdict(list)
            for guest in set[Guest]().union(
                *(self._holders.get((live.id, k), ()) for k in reached)
            ):
                sids[guest.keys & reached].append(guest.sid)
            known[reached] = {keys: self._transport.listeners(sids[keys]) for keys in sids}
        return known[reached]

    def _seat(self, guest: Guest) -> None:
        keys = _keys(guest.live, guest.seat, guest.onlooker)
        self.leave(guest.sid)
        guest.keys, game = keys, guest.live.id
        self._guests[guest.sid] = self._by_game[game][guest.sid] = guest
        self._sorted.pop(game, None)
        for key in keys:
            self._holders[game, key].add(guest)
        self._tell(guest, "view", guest.live.view(guest.seat))

    def _start_afresh(self, guest: Guest) -> None:
        try:
            self._seat(guest)
        except Refusal as refusal:
            self._turn_out(guest, refusal.message)

    def _turn_out(self, guest: Guest, for_good_because: str | None) -> None:
        self.leave(guest.sid)
        if for_good_because:
            self._tell(guest, "revoked", {"message": for_good_because})
        self._transport.socketio.server.disconnect(guest.sid)

    def _tell(self, guest: Guest, event: str, news: Json) -> None:
        self._transport.tell(event, [(news, self._transport.listeners([guest.sid]))])


def _changes_sight(shift: RecordDelta) -> bool:
    before, after = shift.before, shift.after
    if not isinstance(before, Seat) or not isinstance(after, Seat):
        return False
    new_card = before.reissued != after.reissued
    return new_card or not after.is_open or before.actor().keys != after.actor().keys
