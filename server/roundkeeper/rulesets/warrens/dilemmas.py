"""Each council's dilemma: argued in the room, then put to the vote or recorded by a GM."""

from typing import Literal

from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.parts import votes
from roundkeeper.engine.parts.ballots import Option, Vote
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.setups import Voting
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Count, Id
from roundkeeper.rulesets.warrens.fallout import Cause, befall
from roundkeeper.rulesets.warrens.scenario import scenario_of


class Dilemma(Record):
    """A round's question for the whole council. `chosen` indexes its options."""

    kind = "dilemma"

    round: int
    title: str
    text: str
    options: tuple[Option, ...]
    status: Literal["open", "decided", "dropped"] = "open"
    chosen: int | None = None

    @property
    def is_open(self) -> bool:
        return self.status == "open"


def open_council(table: Table, round_number: int) -> None:
    for setup in scenario_of(table).dilemmas:
        if setup.round == round_number:
            dilemma = Dilemma(
                id=str(round_number),
                audience=EVERYONE,
                options=votes.options_of(table, setup.options),
                **setup.model_dump(include={"round", "title", "text"}),
            )
            table.put(dilemma)
            table.say(EVERYONE, f"Before the council: {setup.title}.")
            if setup.vote:
                _put_to_the_vote(table, dilemma, setup.vote)


def _put_to_the_vote(table: Table, dilemma: Dilemma, voting: Voting) -> Vote:
    about = f"{dilemma.kind}:{dilemma.id}"
    return votes.open_vote(table, voting, dilemma.title, dilemma.text, dilemma.options, about)


def _vote_on(table: Table, dilemma: Dilemma) -> Vote | None:
    about = f"{dilemma.kind}:{dilemma.id}"
    return next((vote for vote in table.open(Vote) if vote.about == about), None)


def decide(table: Table, dilemma_id: str, chosen: int) -> None:
    dilemma = table.get(Dilemma, dilemma_id)
    if vote := _vote_on(table, dilemma):
        votes.drop_vote(table, vote)
    setup = next(each for each in scenario_of(table).dilemmas if each.round == dilemma.round)
    option = setup.options[chosen]
    table.change(dilemma, status="decided", chosen=chosen)
    table.say(EVERYONE, f"The council decides: {option.label}.")
    befall(table, option.results, Cause("the council's choice"))


def drop_undecided(table: Table) -> None:
    for dilemma in table.open(Dilemma):
        if vote := _vote_on(table, dilemma):
            votes.drop_vote(table, vote)
        table.change(dilemma, status="dropped")
        table.say(EVERYONE, f"Left undecided: {dilemma.title}.")


class DecideDilemma(Command):
    """Records the council's choice, by the `option`'s index from 0, and applies its results."""

    type = "dilemma.decide"
    senders = GM

    dilemma: Id
    option: Count

    def apply(self, table: Table) -> None:
        dilemma = table.named(Dilemma, self.dilemma)
        if dilemma.status == "decided":
            raise Refusal("conflict", "The council has already decided that.")
        if self.option >= len(dilemma.options):
            raise Refusal("malformed", "The dilemma has no such option.", field="option")
        decide(table, dilemma.id, self.option)


class VoteOnDilemma(Command, Voting):
    """Puts a dilemma to the vote. The winning option's results follow by themselves."""

    type = "dilemma.vote"
    senders = GM

    dilemma: Id

    def apply(self, table: Table) -> Record:
        dilemma = table.named(Dilemma, self.dilemma)
        if not dilemma.is_open or _vote_on(table, dilemma):
            raise Refusal("conflict", "That is already decided, dropped or being voted on.")
        votes.require_room_for_a_vote(table)
        return _put_to_the_vote(table, dilemma, self)
