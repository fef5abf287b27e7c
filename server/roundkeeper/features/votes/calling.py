"""Opening, closing and deciding a vote."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Count, Id, Name, Remark, SecondsMoreOrLess, milliseconds
from roundkeeper.common.words import no_stop, one_stop, span
from roundkeeper.features.groups.keys import GroupKeys
from roundkeeper.features.groups.membership import Group
from roundkeeper.features.phases.rounds import present_phase
from roundkeeper.i18n import marked, tr, trn
from roundkeeper.i18n.language import number
from roundkeeper.kernel.audience import EVERYONE, GMS, Audience
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.effects import Cause, Effect, Wording, apply_effects, describe_effects
from roundkeeper.kernel.entries import Line
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .ballots import Ballot, Option, Vote, audience_of, count_ballots
from .keys import OptionSetup, VoteKeys, Voter, VoteSetup, Voting

VOTE_DECIDED = Hook[Mapping[str, Callable[[Table, str, int], None]]]()
"""By the kind of record that a vote is about: told its id and the winning option."""


class PlannedVote(Record):
    """One of the scenario's votes, for a GM or a scene to call. `latest` is the vote last made."""

    kind = "planned_vote"
    no_such = marked("There is no such planned vote.")

    order: int
    question: str
    secret: bool
    each: Voter
    voters: str | None = None
    veto: str | None = None
    called: bool = False
    latest: str | None = None


def options_of(table: Table, setups: Iterable[OptionSetup]) -> tuple[Option, ...]:
    return tuple(
        Option.copied_from(each, results=describe_effects(table, each.results, for_all=True))
        for each in setups
    )


def is_secret(voting: Voting, voters: Group | None) -> bool:
    """An open vote would give away members who do not know each other."""
    return voting.secret or bool(voters and not voters.members_known)


def open_vote(
    table: Table,
    voting: Voting,
    question: str,
    text: str,
    options: Sequence[Option],
    about: str | None = None,
) -> Vote:
    """`about` is the kind and id of the record that it decides, with a colon between."""
    for key, words in voting.problems("", GroupKeys.of(table).group_setups):
        raise Refusal(
            "malformed", tr("The {key}: {problem}", key=key[1:], problem=words), field=key[1:]
        )
    length, voters = milliseconds(minutes=voting.minutes), table.find(Group, voting.voters)
    vote = table.new(
        Vote,
        audience_of(voters),
        ends_at=table.now + length,
        question=question,
        text=text,
        options=tuple(options),
        secret=is_secret(voting, voters),
        voters=voting.voters,
        veto=voting.veto,
        each=voting.each,
        about=about,
    )
    _tell(table, vote, _opening(vote, voters, time=span(length), question=question))
    table.signal("vote.opened", vote, question, subject=about)
    return vote


def _opening(vote: Vote, voters: Group | None, **places: str) -> str:
    if voters is None or voters.secret:
        if vote.secret:
            return tr("A secret vote, for {time}: {question}.", **places)
        return tr("An open vote, for {time}: {question}.", **places)
    if vote.secret:
        return tr("A secret vote of {group}, for {time}: {question}.", group=voters.name, **places)
    return tr("An open vote of {group}, for {time}: {question}.", group=voters.name, **places)


def _told_of(vote: Vote) -> Audience:
    """A secret group's vote stays out of its members' story, which phones show without a tap."""
    return EVERYONE if vote.audience == EVERYONE else GMS


def _tell(table: Table, vote: Vote, text: str) -> None:
    table.say(_told_of(vote), text)


def call_planned_vote(table: Table, planned: PlannedVote) -> Vote | None:
    about = f"{planned.kind}:{planned.id}"
    if any(vote.about == about for vote in table.open(Vote)):
        return None
    setup = _setup(table, planned.id)
    options = options_of(table, setup.options)
    vote = open_vote(table, setup, setup.question, setup.text, options, about)
    table.change(planned, called=True, latest=vote.id)
    return vote


def close_vote(table: Table, vote: Vote) -> None:
    vote = count_ballots(table, vote)
    counts = ", ".join(f"{each.label.rstrip('.')} {number(each.votes)}" for each in vote.options)
    _tell(table, vote, tr("The votes are counted: {counts}.", counts=counts))
    if vote.vetoed:
        _tell(
            table,
            vote,
            tr("A veto from {group} defeats it.", group=table.get(Group, vote.veto or "").name),
        )
        _decide(table, vote, len(vote.options) - 1)
    elif len(leading := vote.leading) == 1:
        _decide(table, vote, leading[0])
    else:
        table.change(vote, status="tied", closed_at=table.now)
        _tell(table, vote, tr("It is a tie, so a GM will settle it."))


def drop_vote(table: Table, vote: Vote) -> None:
    table.change(vote, status="dropped", closed_at=table.now)
    _tell(table, vote, tr("The vote is called off: {question}.", question=vote.question))


def hold_with_the_phase(table: Table) -> None:
    """Holds or releases open votes with the phase, so that none is counted in mid-debate."""
    was_held, is_held = (
        phase is not None and phase.held_at is not None
        for phase in (present_phase(table.game.state), present_phase(table))
    )
    for vote in table.open(Vote) if was_held != is_held else ():
        if vote.status == "open":
            table.put(vote.held(table.now) if is_held else vote.released(table.now))


def repair_after_undo(table: Table) -> None:
    """Drops a vote whose subject was undone, and refuses two votes on one subject."""
    asked: set[str] = set()
    for vote in table.open(Vote):
        if vote.about is None:
            continue
        if _has_lost_its_subject(table, vote):
            drop_vote(table, vote)
        elif vote.about in asked:
            raise Refusal(
                "conflict", tr("That question is before the room again. Undo that first.")
            )
        asked.add(vote.about)


def ballots_lost_to_undo(table: Table) -> Iterator[Line]:
    """In words, by vote: the ballots that would go with what has been reversed so far."""
    state = table.game.state
    for vote_id, cast in Counter(ballot.vote for ballot in state.open(Ballot)).items():
        vote = table.find(Vote, vote_id)
        if vote is None or _has_lost_its_subject(table, vote):
            lost = state.get(Vote, vote_id)
            words = trn(
                "{count} ballot cast on “{question}”.",
                "{count} ballots cast on “{question}”.",
                cast,
                question=no_stop(lost.question),
            )
            yield Line(text=one_stop(words), audience=_told_of(lost))


def _has_lost_its_subject(table: Table, vote: Vote) -> bool:
    if vote.about is None:
        return False
    kind, _, record_id = vote.about.partition(":")
    subject = table.at_ref((kind, record_id))
    return subject is None or not subject.is_open


def _decide(table: Table, vote: Vote, option: int) -> None:
    vote = table.change(vote, status="decided", chosen=option, closed_at=table.now)
    label = vote.options[option].label
    _tell(table, vote, tr("The vote goes to: {option}.", option=label))
    table.signal("vote.closed", vote, label, option, subject=vote.about)
    kind, _, record_id = (vote.about or "").partition(":")
    if kind == PlannedVote.kind:
        results = _setup(table, record_id).options[option].results
        words = tr("the council's vote") if vote.audience == EVERYONE else tr("a turn of events")
        apply_effects(table, results, Cause(words))
    for by_kind in VOTE_DECIDED.of(table):
        if kind in by_kind:
            by_kind[kind](table, record_id, option)


def _setup(table: Table, planned: str) -> VoteSetup:
    return next(each for each in VoteKeys.of(table).votes if each.id == planned)


def require_room_for_a_vote(table: Table) -> None:
    if len(table.open(Vote)) >= limits.OPEN_VOTES:
        raise Refusal(
            "limit", tr("{most} votes are open already. Close one first.", most=limits.OPEN_VOTES)
        )


class OpenVote(Command, Voting):
    """Opens a vote for `minutes`, with one ballot for `each` player or faction."""

    type = "vote.open"

    question: Name
    text: Remark = ""
    options: Annotated[tuple[Name, ...], Field(min_length=2, max_length=limits.OPTIONS)]

    def apply(self, table: Table) -> Record:
        require_room_for_a_vote(table)
        if len({label.casefold() for label in self.options}) < len(self.options):
            raise Refusal("malformed", tr("Two of the options are the same."), field="options")
        if any(vote.question == self.question for vote in table.open(Vote)):
            raise Refusal("conflict", tr("That question is already before the room."))
        options = [Option(label=label) for label in self.options]
        return open_vote(table, self, self.question, self.text, options)


class CallPlannedVote(Command):
    """Opens one of the scenario's votes. The winning option's results follow by themselves."""

    type = "vote.call"

    planned_vote: Id

    def apply(self, table: Table) -> Record:
        planned = table.named(PlannedVote, self.planned_vote)
        require_room_for_a_vote(table)
        if vote := call_planned_vote(table, planned):
            return vote
        raise Refusal("conflict", tr("That question is already before the room."))


class _OnVote(Command):
    vote: Id

    def named(self, table: Table, *statuses: Literal["open", "tied"]) -> Vote:
        vote = table.named(Vote, self.vote)
        vote.require_status(*statuses)
        return vote


class CloseVote(_OnVote):
    """Counts a vote now, before its deadline."""

    type = "vote.close"

    def apply(self, table: Table) -> None:
        close_vote(table, self.named(table, "open"))


class ExtendVote(_OnVote):
    """Adds `seconds` to a vote, or takes them off. One that is held runs again."""

    type = "vote.extend"

    seconds: SecondsMoreOrLess

    def apply(self, table: Table) -> None:
        vote = self.named(table, "open").released(table.now)
        vote = table.put(vote.extended(milliseconds(seconds=self.seconds), table.now))
        _tell(
            table,
            vote,
            tr(
                "{time} left to vote: {question}.",
                time=span(vote.left(table.now)),
                question=vote.question,
            ),
        )


class BreakTie(_OnVote):
    """Settles a tied vote for one of the leading options, by its index from 0."""

    type = "vote.break_tie"

    option: Count

    def apply(self, table: Table) -> None:
        vote = self.named(table, "tied")
        if self.option not in vote.leading:
            raise Refusal("conflict", tr("Choose one of the options that are tied for the lead."))
        _decide(table, vote, self.option)


class DropVote(_OnVote):
    """Calls a vote off, with nothing decided."""

    type = "vote.drop"

    def apply(self, table: Table) -> None:
        drop_vote(table, self.named(table, "open", "tied"))


class CallVote(Effect):
    type: Literal["vote"] = "vote"
    vote: Id

    def apply(self, table: Table, cause: Cause) -> None:
        call_planned_vote(table, table.known(PlannedVote, self.vote))

    def describe(self, table: Table, wording: Wording) -> str:
        name = next((v.question for v in VoteKeys.of(table).votes if v.id == self.vote), "")
        return tr("vote: {question}", question=name) if wording.secrets else tr("a vote")
