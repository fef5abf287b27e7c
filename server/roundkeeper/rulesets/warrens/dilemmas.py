"""Each council's dilemma: argued in the room, then put to the vote or recorded by a GM."""

from typing import Literal

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, apply_effects
from roundkeeper.kit.scenarios import Voting
from roundkeeper.kit.world import (
    Option,
    Vote,
    drop_vote,
    open_vote,
    options_of,
    require_room_for_a_vote,
)

from .i18n import marked, tr
from .scenario import Scenario


class Dilemma(kit.Record):
    """A round's question for the whole council. `chosen` indexes its options."""

    kind = "dilemma"
    no_such = marked("There is no such dilemma.")

    round: int
    title: str
    text: str
    options: tuple[Option, ...]
    status: Literal["open", "decided", "dropped"] = "open"
    chosen: int | None = None

    @property
    def is_open(self) -> bool:
        return self.status == "open"

    @property
    def subject(self) -> str:
        """What a vote on it is `about`."""
        return f"{self.kind}:{self.id}"


def open_council(table: kit.Table, round_number: int) -> None:
    for setup in Scenario.of(table).dilemmas:
        if setup.round == round_number:
            options = options_of(table, setup.options)
            dilemma = Dilemma.copied_from(
                setup, id=str(round_number), audience=kit.EVERYONE, options=options
            )
            table.put(dilemma)
            table.say(kit.EVERYONE, tr("Before the council: {dilemma}.", dilemma=setup.title))
            if setup.vote:
                _put_to_the_vote(table, dilemma, setup.vote)


def _put_to_the_vote(table: kit.Table, dilemma: Dilemma, voting: Voting) -> Vote:
    return open_vote(table, voting, dilemma.title, dilemma.text, dilemma.options, dilemma.subject)


def _vote_on(table: kit.Table, dilemma: Dilemma) -> Vote | None:
    return next((vote for vote in table.open(Vote) if vote.about == dilemma.subject), None)


def decide(table: kit.Table, dilemma_id: str, chosen: int) -> None:
    dilemma = table.get(Dilemma, dilemma_id)
    if vote := _vote_on(table, dilemma):
        drop_vote(table, vote)
    setup = next(each for each in Scenario.of(table).dilemmas if each.round == dilemma.round)
    option = setup.options[chosen]
    table.change(dilemma, status="decided", chosen=chosen)
    table.say(kit.EVERYONE, tr("The council decides: {choice}.", choice=option.label))
    apply_effects(table, option.results, Cause(tr("the council's choice")))


def drop_undecided(table: kit.Table) -> None:
    for dilemma in table.open(Dilemma):
        if vote := _vote_on(table, dilemma):
            drop_vote(table, vote)
        table.change(dilemma, status="dropped")
        table.say(kit.EVERYONE, tr("Left undecided: {dilemma}.", dilemma=dilemma.title))


class DecideDilemma(kit.Command):
    """Records the council's choice, by the `option`'s index from 0, and applies its results."""

    type = "dilemma.decide"

    dilemma: kit.Id
    option: kit.Count

    def apply(self, table: kit.Table) -> None:
        dilemma = table.named(Dilemma, self.dilemma)
        if dilemma.status == "decided":
            raise kit.Refusal("conflict", tr("The council has already decided that."))
        if self.option >= len(dilemma.options):
            raise kit.Refusal("malformed", tr("The dilemma has no such option."), field="option")
        decide(table, dilemma.id, self.option)


class VoteOnDilemma(kit.Command, Voting):
    """Puts a dilemma to the vote. The winning option's results follow by themselves."""

    type = "dilemma.vote"

    dilemma: kit.Id

    def apply(self, table: kit.Table) -> kit.Record:
        dilemma = table.named(Dilemma, self.dilemma)
        if not dilemma.is_open or _vote_on(table, dilemma):
            raise kit.Refusal("conflict", tr("That is already decided, dropped or being voted on."))
        require_room_for_a_vote(table)
        return _put_to_the_vote(table, dilemma, self)
