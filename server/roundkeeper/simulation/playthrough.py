"""One seeded game in memory, from the start to the end of the last round."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.clocks.ticking import Clock
from roundkeeper.features.phases.rounds import FINALE, SCHEDULE, Phase, Schedule
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.standard import Scenario
from roundkeeper.features.votes.ballots import Vote
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.actor import TIMEKEEPER, Actor
from roundkeeper.kernel.deadlines import deadlines
from roundkeeper.kernel.records import Record
from roundkeeper.kit.bots import Bot, Fate, Gauge, Mood, Players, Room, Uptake
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.simulation import default_behaviour
from roundkeeper.simulation.dry_run import DryRun, DryRunView

STEPS = 6
"""A phase passes in this many steps. Crews that act in one step choose before any has rolled."""
CLOSE_CALL = 7 / 8


class Outcome(NamedTuple):
    gauges: list[Sequence[Gauge]]
    """At the start, and as each round ends."""
    rulings: list[int]
    fate: Fate
    figures: dict[str, bool | int]
    uptake: Sequence[Uptake]


class _Player(NamedTuple):
    actor: Actor
    view: DryRunView
    bot: Bot


def players_of(ruleset: Ruleset) -> Players:
    if ruleset.players is None:
        raise Refusal("conflict", tr("This kind of game has no simulated players."))
    return ruleset.players


class Playthrough:
    def __init__(
        self, run: DryRun, room: Room, seed: int, between_moves: Callable[[], None] = lambda: None
    ) -> None:
        """`between_moves` may raise, to give up on a game that is taking too long."""
        self._run, self._state = run, run.game.state
        self._players = players_of(Ruleset.of(run.game))
        self._between_moves = between_moves
        self._random = Random(f"players {seed}")
        self._gauges: list[Sequence[Gauge]] = []
        self._rulings: Counter[int] = Counter()
        self._fullest = 0.0
        self._send(TIMEKEEPER, {"type": "game.set_up"})
        self._seat_everyone(Mood(room, self._random))

    def play(self) -> Outcome:
        steps = self._state.get(Schedule, SCHEDULE).steps
        self._send(self._gm.actor, {"type": "game.start"})
        while (phase := self._phase).phase != FINALE:
            self._take_turns()
            step = ceil(steps[phase.step].length / STEPS) or 1
            self._wait(phase, min(step, phase.left(self._run.now) or step))
        figures: dict[str, bool | int] = {
            marked("A clock comes within an eighth of full"): self._fullest >= CLOSE_CALL,
            marked("A clock fills"): self._fullest >= 1,
        }
        return Outcome(
            gauges=self._gauges,
            rulings=[self._rulings[number + 1] for number in range(steps[-1].round)],
            fate=self._players.fate(self._run.game.scenario, self._gm.view),
            figures={
                **(figures if self._state.open(Clock) else {}),
                **self._players.figures(self._state),
            },
            uptake=self._players.uptake(self._state, [each.bot for each in self._crews]),
        )

    @property
    def _phase(self) -> Phase:
        return self._state.open(Phase)[0]

    def _seat_everyone(self, mood: Mood) -> None:
        def seated(seat: Seat, bot: Bot) -> _Player:
            actor = seat.actor()
            return _Player(actor, DryRunView(self._run, actor), bot)

        seats = self._state.open(Seat)
        gm = next(seat for seat in seats if seat.role == "gm")
        self._gm = seated(gm, self._players.gm(mood))
        self._default_gm = seated(
            gm, default_behaviour.DefaultGm(mood, Scenario.of(self._run.game).scenes)
        )
        # One player speaks and votes for each crew, unless everyone plays for themselves.
        speakers = {seat.faction: seat for seat in reversed(seats) if seat.faction}
        voters, self._crews = list(speakers.values()), list[_Player]()
        if as_crew := self._players.crew:
            self._crews += [seated(s, as_crew(mood, f, None)) for f, s in speakers.items()]
        if as_player := self._players.player:
            voters = [seat for seat in seats if seat.faction]
            everyone = [seat.id for seat in voters]
            self._crews += [seated(s, as_player(mood, s.id, everyone)) for s in voters]
        self._voters = [
            seated(s, default_behaviour.Voter(mood, speaker=s in speakers.values())) for s in voters
        ]
        self._crews_by_key: defaultdict[str, list[_Player]] = defaultdict(list)
        for crew in self._crews:
            for key in sorted(crew.actor.keys):
                if key.startswith(("faction:", "seat:") if as_player else "faction:"):
                    self._crews_by_key[key].append(crew)

    def _take_turns(self) -> None:
        """Plays until nobody has a move. A crew is asked again only when its records change."""
        awake, busy = self._random.sample(self._crews, len(self._crews)), True
        while awake or busy:
            changed = [record for crew in awake for record in self._turn(crew)]
            changed += self._all_turns(self._voters) if self._state.open(Vote) else []
            # A crew has the last word on a roll, since it may want a flashback.
            changed = changed or self._all_turns([self._gm]) or self._all_turns([self._default_gm])
            keys = dict.fromkeys(key for record in changed for key in record.audience)
            woken = {id(crew): crew for key in keys for crew in self._crews_by_key.get(key, ())}
            awake, busy = list(woken.values()), bool(changed)

    def _all_turns(self, players: list[_Player]) -> list[Record]:
        changed, phase = [], self._phase.id
        for player in players:
            while self._phase.id == phase and (more := self._turn(player)):
                changed += more
        return changed

    def _turn(self, player: _Player) -> list[Record]:
        move = player.bot.move(player.view)
        if move is None:
            return []
        number = self._phase.round
        try:
            changed = self._send(player.actor, move)
        except Refusal:
            return []  # A refused move is simply dropped, as a player would drop it.
        if move["type"] in self._players.rulings or move["type"] in default_behaviour.RULINGS:
            self._rulings[number] += 1
        return changed

    def _wait(self, phase: Phase, length: int) -> None:
        """Lets time pass, but not beyond this phase."""
        run, until = self._run, self._run.now + length
        while self._phase.id == phase.id:
            soonest = min(((at, ref) for ref, at in deadlines(run.game).items()), default=None)
            if soonest is None or soonest[0] > until:
                run.now = until
                return
            run.now = max(run.now, soonest[0])
            self._send(TIMEKEEPER, {"type": "countdown.end", "records": [soonest[1]]})

    def _send(self, actor: Actor, body: Json) -> list[Record]:
        self._between_moves()
        changed = self._run.send(actor, body)
        for clock in self._state.open(Clock):
            self._fullest = max(self._fullest, clock.filled / clock.segments)
        for phase in self._state.open(Phase):
            if phase.round + (phase.phase == FINALE) > len(self._gauges):
                self._gauges.append(self._read_gauges())
        return changed

    def _read_gauges(self) -> list[Gauge]:
        clocks = [Gauge(c.id, c.name, c.filled, c.segments) for c in self._state.open(Clock)]
        return [*clocks, *self._players.gauges(self._state)]
