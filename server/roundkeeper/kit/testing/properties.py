"""What must hold of every game of every ruleset, checked over seeded random games."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from roundkeeper.features.panels.refreshing import draw_all
from roundkeeper.kernel import views
from roundkeeper.kernel.actor import Actor
from roundkeeper.kernel.audience import Keys
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.records import Ref
from roundkeeper.kit import Countdown, Json, Panel, Record, Refusal, Ruleset, Seat
from roundkeeper.kit.mistakes import mistakes

from .game import InMemoryGame, answer, ordinary
from .player import RandomPlayer
from .secrecy import Attempt, check_twins

Invariants = Callable[[InMemoryGame, Entry], None]

TWIN_CHECKS = 3
"""In each game."""


class PropertyError(AssertionError):
    """`broken` is replay, patch, secrecy, undo, preview, panels, invariants or rules."""

    def __init__(self, seed: int, broken: str, command: str, words: str) -> None:
        super().__init__(f"Seed {seed} breaks “{broken}” at {command} {words}")
        self.seed, self.broken, self.command = seed, broken, command


def check_random_games(
    new_game: Ruleset | Callable[[int], InMemoryGame],
    *,
    seeds: Iterable[int] = range(3),
    moves: int = 300,
    player: type[RandomPlayer] = RandomPlayer,
    invariants: Invariants = lambda game, entry: None,
    is_secret: Callable[[Attempt], bool] = lambda attempt: attempt.unseen,
    outsiders: str | None = None,
) -> list["CheckedGame"]:
    """Plays a game for each seed, and raises a `PropertyError` at the first thing that is wrong.

    `new_game` is a ruleset, or makes a game from a seed. `invariants` is called after every entry.
    `is_secret` says whether an entry should go unnoticed by the projector and by the faction
    `outsiders`, or else by a faction or a player that is picked at random.
    """

    def checked(seed: int, compare_every: int = 20) -> CheckedGame:
        game = new_game(seed) if callable(new_game) else InMemoryGame(new_game, seed=seed)
        run = CheckedGame(player(game, seed), invariants, compare_every)
        try:
            run.play(moves, is_secret, outsiders)
        except Exception as error:
            broken = run.checking if isinstance(error, AssertionError) else "rules"
            if broken in ("replay", "patch") and compare_every > 1:
                checked(seed, compare_every=1)  # Slower, but it stops at the very command.
            who, command, fields = run.move
            words = f"{fields} from {game.actor(who).name}: {type(error).__name__}: {error}"
            raise PropertyError(seed, broken, command, words) from error
        return run

    return [checked(seed) for seed in seeds]


class CheckedGame:
    """A `game` with its `entries`, and the types of command that were checked as `secrets`."""

    def __init__(self, player: RandomPlayer, invariants: Invariants, compare_every: int) -> None:
        self.game, self.entries, self.secrets = player.game, player.entries, Counter[str]()
        self._player, self._invariants, self._compare_every = player, invariants, compare_every
        self._replayed, self._phones = self.game.twin(), dict[Keys, dict[Ref, Json]]()
        self._connect_phones()
        self.checking = "rules"
        self._note("timekeeper", "game.set_up", {})

    def play(self, moves: int, is_secret: Callable[[Attempt], bool], side: str | None) -> None:
        if mistake := next(mistakes(self.game.ruleset), None):
            raise AssertionError(mistake)
        if all(seat.role != "player" for seat in self.game.state.open(Seat)):
            raise AssertionError("nobody can play, so give a faction some “extra_seats”")
        for _ in range(TWIN_CHECKS):
            self.checking = "rules"
            list(self._player.play(moves // TWIN_CHECKS, self._send))
            self._compare_whole()
            self.checking = "secrecy"
            self.secrets.update(check_twins(self._player, is_secret, side, self._note))

    def _note(self, who: str, command: str, fields: Json) -> None:
        self.move = (who, command, fields)

    def _send(self, who: str, command: str, /, **fields: Any) -> Entry:
        self._note(who, command, fields)
        self.checking = "preview"
        entry = _send_as_previewed(self.game, who, command, fields)
        self.checking = "patch"
        self._follow(entry)
        checks = {"panels": _check_panels, "undo": _check_undo, "invariants": self._invariants}
        for name, check in checks.items():
            self.checking = name
            check(self.game, entry)
        self.checking = "rules"
        return entry

    def _follow(self, entry: Entry) -> None:
        """Keeps up a second server from the log alone, and every phone from patches alone."""
        game, history = self.game, self.game.game.history
        self._replayed.game.replay(game.log[-1])
        reached = views.keys_reached(entry, game.deltas)
        for keys, view in self._phones.items():
            if keys & reached and (sent := views.patch(entry, game.deltas, history, keys)):
                view.update(_by_ref(sent["records"]))
                for ref in _by_ref(sent["removed"]):
                    del view[ref]
        if any(change.kind == Seat.kind for change in entry.changes):
            self._connect_phones()
        if len(game.log) % self._compare_every == 0:
            self._compare_whole()

    def _connect_phones(self) -> None:
        """A phone fetches its view again only when its seat's keys change."""
        self._phones = {
            keys: self._phones.get(keys) or _by_ref(views.view(self.game.state, keys))
            for keys in (seat.actor().keys for seat in self.game.state.every(Seat))
        }

    def _compare_whole(self) -> None:
        self.checking, states = "replay", (self.game.state, self._replayed.state)
        live, replayed = (_fields(r for k in s.kinds.values() for r in s.every(k)) for s in states)
        _require_same(live, replayed, "by the log")
        self.checking = "patch"
        for keys, view in self._phones.items():
            _require_same(view, _by_ref(views.view(self.game.state, keys)), "in a fresh view")


def _send_as_previewed(game: InMemoryGame, who: str, command: str, fields: Json) -> Entry:
    """A preview stops at the first die, and a player's leaves out what the command sets off."""
    actor, seen = game.actor(who), answer(game.preview, who, command, **fields)
    foreseen = {"refusal": seen[0] if isinstance(seen, list) else None}
    try:
        entry = game.send(who, command, **fields)
    except Refusal as refusal:
        if foreseen["refusal"] or (actor.is_gm and not game.chance.rolled):
            _require_same(foreseen, {"refusal": ordinary(refusal).code}, "once sent")
        raise
    _require_same(foreseen, {"refusal": None}, "once sent")
    # A nod is blind if the command that waited for it is.
    may_be_blind = game.ruleset.command_types[command].blind or command == "nod.give"
    if not game.chance.rolled and (seen["lines"] or not may_be_blind):
        _check_preview(game, actor, seen, entry)
    return entry


def _check_preview(game: InMemoryGame, actor: Actor, seen: Json, entry: Entry) -> None:
    text = json.dumps(seen)
    for number, token in reversed(list(enumerate(game.chance.tokens, 1))):
        text = text.replace(f"preview-{number}", token)
    changed = filter(None, (game.state.at_ref(change.ref) for change in entry.changes))
    seen, done = json.loads(text), views.preview(changed, entry.lines, actor.keys)
    got, due = _by_ref(seen["records"]), _by_ref(done["records"])
    _require_same(got, {ref: due[ref] for ref in due if actor.is_gm or ref in got}, "once sent")
    lines = [line for line in done["lines"] if actor.is_gm or line in seen["lines"]]
    _require_same({"lines": seen["lines"]}, {"lines": lines}, "once sent")


def _check_panels(game: InMemoryGame, entry: Entry) -> None:
    shown, drawn = game.state.open(Panel), draw_all(game.table())
    _require_same(_fields(shown), _fields(drawn), "in a full redraw")


def _check_undo(game: InMemoryGame, entry: Entry) -> None:
    """Decides the undo and throws it away, so that the game moves on."""
    if entry.final:
        return
    state, gm = game.state, next(seat.id for seat in game.state.open(Seat) if seat.role == "gm")
    undo = answer(game.decide, gm, "entry.undo", entry=entry.id, chain=True)
    if isinstance(undo, list):
        raise AssertionError(f"its undo is refused: {undo}")
    due = {change.ref: state.at_ref(change.ref) for change in (*entry.changes, *undo.changes)}
    got = dict(due)
    for change in undo.changes:
        fields = change.after and (game.record(*change.ref) or {}) | change.after
        got[change.ref] = state.kinds[change.kind](**fields) if fields else None
    for delta in (each for each in game.deltas if each.before != each.after):
        due[delta.ref] = old = delta.before and delta.before.restored(delta.after, entry.at)
        if isinstance(old, Countdown) and old.is_due(game.now):
            due[delta.ref] = old.held(game.now)
    after, before = (
        {r.ref: r.model_dump(exclude=set(r.derived)) for r in each.values() if r and r.reversible}
        for each in (got, due)
    )
    _require_same(after, before, "before the command")


def _require_same(got: Any, due: Any, where: str, path: tuple[object, ...] = ()) -> None:
    """Names the first key at which two nested dicts differ."""
    if got != due:
        for key in (*got, *due) if isinstance(got, dict) and isinstance(due, dict) else ():
            _require_same(got.get(key), due.get(key), where, (*path, key))
        raise AssertionError(f"{' '.join(map(str, path))} is {got!r}, but {due!r} {where}")


def _by_ref(records: Iterable[Json]) -> dict[Ref, Json]:
    return {(each["kind"], each["id"]): each for each in records}


def _fields(records: Iterable[Record]) -> dict[Ref, Json]:
    return {each.ref: vars(each) for each in records}
