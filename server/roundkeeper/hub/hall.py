"""The sockets on this hub, and what each of them is sent."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from roundkeeper.engine import outbound
from roundkeeper.engine.audience import GM_KEY, Keys
from roundkeeper.engine.entries import Entry
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.state import Shift
from roundkeeper.engine.values import Json
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.transport import Ear, Transport


@dataclass(eq=False, slots=True)
class Guest:
    ear: Ear
    live: LiveGame
    seat: str
    keys: Keys
    onlooker: str | None = None
    """The GM who is looking through this seat's eyes, if it is not here itself."""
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

    def guest(self, sid: str) -> Guest:
        if sid not in self._guests:
            raise Refusal("unauthorised", "Connect with a seat's code first.")
        return self._guests[sid]

    def enter(self, sid: str, live: LiveGame, seat: str, onlooker: str | None = None) -> None:
        # Under the game's lock, so that no entry falls between the view and the first patch.
        with live.current():
            self._seat(sid, live, seat, onlooker)

    def show_afresh(self, guest: Guest) -> None:
        with guest.live.current():
            self.guest(guest.ear.sid)  # It may have left while the game caught up.
            self._seat(guest.ear.sid, guest.live, guest.seat, guest.onlooker)

    def leave(self, sid: str) -> None:
        if guest := self._guests.pop(sid, None):
            del self._by_game[guest.live.id][sid]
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
        gms = [guest.ear for guest in self._holders.get((live.id, GM_KEY), ())]
        self._transport.tell(event, [(news, gms)])

    def entry_applied(self, live: LiveGame, entry: Entry, shifts: Sequence[Shift]) -> None:
        reached = outbound.keys_reached(entry, shifts)
        guests = set[Guest]().union(*(self._holders.get((live.id, key), ()) for key in reached))
        if reseated := {shift.ref[1] for shift in shifts if _changes_sight(shift)}:
            for guest in list(self._by_game[live.id].values()):
                if guest.seat in reseated or guest.onlooker in reseated:
                    guests.discard(guest)
                    self._start_afresh(guest)
        audiences: defaultdict[Keys, list[Ear]] = defaultdict(list)
        for guest in guests:
            audiences[guest.keys & reached].append(guest.ear)
        time = live.time_fields()
        patches = [
            (time | patch, ears)
            for keys, ears in audiences.items()
            if (patch := outbound.patch(entry, shifts, live.game.history, keys))
        ]
        self._transport.tell("patch", patches)

    def game_replaced(self, live: LiveGame) -> None:
        for guest in list(self._by_game[live.id].values()):
            self._start_afresh(guest)

    def game_withdrawn(self, live: LiveGame, *, deleted: bool) -> None:
        """The screens of a restored game come back by themselves, as after a restart."""
        for guest in [guest for guest in self._by_game[live.id].values() if guest.live is live]:
            self._turn_out(guest, "This game has been deleted." if deleted else None)

    def _seat(self, sid: str, live: LiveGame, seat: str, onlooker: str | None) -> None:
        guest = Guest(self._transport.ear(sid), live, seat, _keys(live, seat, onlooker), onlooker)
        guest.sounding = sid in self._guests and self._guests[sid].sounding
        self.leave(sid)
        self._guests[sid] = self._by_game[live.id][sid] = guest
        for key in guest.keys:
            self._holders[live.id, key].add(guest)
        self._transport.tell("view", [(live.view(seat), [guest.ear])])

    def _turn_out(self, guest: Guest, for_good_because: str | None) -> None:
        self.leave(guest.ear.sid)
        if for_good_because:
            self._transport.tell("revoked", [({"message": for_good_because}, [guest.ear])])
        self._transport.socketio.server.disconnect(guest.ear.sid)

    def _start_afresh(self, guest: Guest) -> None:
        try:
            self._seat(guest.ear.sid, guest.live, guest.seat, guest.onlooker)
        except Refusal as refusal:
            self._turn_out(guest, refusal.message)


def _changes_sight(shift: Shift) -> bool:
    before, after = shift.before, shift.after
    if not isinstance(before, Seat) or not isinstance(after, Seat):
        return False
    new_card = before.reissued != after.reissued
    return new_card or not after.is_open or before.actor().keys != after.actor().keys
