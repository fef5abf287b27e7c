"""The sockets on this hub, and what each of them is sent."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from flask_socketio import SocketIO

from roundkeeper.engine import outbound
from roundkeeper.engine.audience import GM_KEY, Keys
from roundkeeper.engine.entries import Entry
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.state import Shift
from roundkeeper.engine.values import Json
from roundkeeper.games.live import LiveGame


@dataclass
class Guest:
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
    def __init__(self, socketio: SocketIO) -> None:
        self._socketio = socketio
        self._guests: dict[str, Guest] = {}
        self._by_game: defaultdict[str, dict[str, Guest]] = defaultdict(dict)

    def guest(self, sid: str) -> Guest:
        if sid not in self._guests:
            raise Refusal("unauthorised", "Connect with a seat's code first.")
        return self._guests[sid]

    def enter(self, sid: str, live: LiveGame, seat: str, onlooker: str | None = None) -> None:
        # Under the game's lock, so that no entry falls between the view and the first patch.
        with live.current():
            guest = Guest(live, seat, _keys(live, seat, onlooker), onlooker)
            guest.sounding = sid in self._guests and self._guests[sid].sounding
            self.leave(sid)
            self._guests[sid] = self._by_game[live.id][sid] = guest
            self._socketio.emit("view", live.view(seat), to=sid)

    def leave(self, sid: str) -> None:
        if guest := self._guests.pop(sid, None):
            del self._by_game[guest.live.id][sid]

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
        if gms := [sid for sid, guest in self._by_game[live.id].items() if GM_KEY in guest.keys]:
            self._socketio.emit(event, news, to=gms)

    def entry_applied(self, live: LiveGame, entry: Entry, shifts: Sequence[Shift]) -> None:
        reseated = {shift.ref[1] for shift in shifts if _changes_sight(shift)}
        reached = outbound.keys_reached(entry, shifts)
        audiences: defaultdict[Keys, list[str]] = defaultdict(list)
        for sid, guest in list(self._by_game[live.id].items()):
            if guest.seat in reseated or guest.onlooker in reseated:
                self._start_afresh(sid, guest)
            elif keys := guest.keys & reached:
                audiences[keys].append(sid)
        for keys, sids in audiences.items():
            if patch := outbound.patch(entry, shifts, live.game.history, keys):
                self._socketio.emit("patch", live.time_fields() | patch, to=sids)

    def game_replaced(self, live: LiveGame) -> None:
        for sid, guest in list(self._by_game[live.id].items()):
            self._start_afresh(sid, guest)

    def game_withdrawn(self, live: LiveGame, *, deleted: bool) -> None:
        """The screens of a restored game come back by themselves, as after a restart."""
        for sid in [sid for sid, guest in self._by_game[live.id].items() if guest.live is live]:
            self._turn_out(sid, "This game has been deleted." if deleted else None)

    def _turn_out(self, sid: str, for_good_because: str | None) -> None:
        self.leave(sid)
        if for_good_because:
            self._socketio.emit("revoked", {"message": for_good_because}, to=sid)
        self._socketio.server.disconnect(sid)

    def _start_afresh(self, sid: str, guest: Guest) -> None:
        try:
            guest.keys = _keys(guest.live, guest.seat, guest.onlooker)
        except Refusal as refusal:
            self._turn_out(sid, refusal.message)
        else:
            self._socketio.emit("view", guest.live.view(guest.seat), to=sid)


def _changes_sight(shift: Shift) -> bool:
    before, after = shift.before, shift.after
    if not isinstance(before, Seat) or not isinstance(after, Seat):
        return False
    new_card = before.reissued != after.reissued
    return new_card or not after.is_open or before.actor().keys != after.actor().keys
