"""A vote, and casting and counting its ballots."""

from collections.abc import Iterable
from typing import Literal

from pydantic import computed_field

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Count, Id, Json, Value
from roundkeeper.common.words import alphabetical
from roundkeeper.features.factions.sides import Faction, acting_faction
from roundkeeper.features.groups.membership import Group, membership_of
from roundkeeper.features.seats.belongings import known_as
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import EVERYONE, Audience, for_factions, for_seat
from roundkeeper.kernel.commands import PLAYER_OR_GM, Command
from roundkeeper.kernel.records import Countdown, Record
from roundkeeper.kernel.table import Table

from .keys import Voter

VoteStatus = Literal["open", "tied", "decided", "dropped"]

MOST_NAMES = 12
"""An option's voters are in views only up to this many, or a vote would cost the room squared."""

_STATUS_WORDS: dict[VoteStatus, str] = {
    "open": marked("That vote has not been counted yet."),
    "tied": marked("That vote has been counted."),
    "decided": marked("That vote has been decided."),
    "dropped": marked("That vote was called off."),
}


class Option(Value):
    label: str
    text: str = ""
    results: tuple[str, ...] = ()
    votes: int = 0
    voters: tuple[str, ...] = ()


class Vote(Countdown):
    """A question for the room. The count gives its options `votes` and, if open, `voters`.

    `closed_at` is when it was last counted, decided or called off. Only the group `voters` has
    ballots, if one is named. One ballot of the group `veto` for the last option makes it
    `vetoed`, and that option wins. Past 12, an option's `voters` are only at `GET /votes/<vote>`.
    """

    kind = "vote"
    no_such = marked("There is no such vote.")
    derived = frozenset({"audience"})

    at: int
    question: str
    text: str
    options: tuple[Option, ...]
    secret: bool
    each: Voter
    about: str | None
    status: VoteStatus = "open"
    chosen: int | None = None
    closed_at: int | None = None
    voters: str | None = None
    veto: str | None = None
    vetoed: bool = False

    @property
    def is_open(self) -> bool:
        return self.status in ("open", "tied")

    @property
    def is_request(self) -> bool:
        return self.status == "tied"

    @property
    def deadline(self) -> int | None:
        return super().deadline if self.status == "open" else None

    @computed_field
    @property
    def leading(self) -> list[int]:
        most = max(option.votes for option in self.options)
        return [index for index, option in enumerate(self.options) if option.votes == most]

    def require_status(self, *allowed: VoteStatus) -> None:
        if self.status not in allowed:
            raise Refusal("conflict", _STATUS_WORDS[self.status])

    def sent(self) -> Json:
        sent = super().sent()
        return sent | {
            "options": [o | {"voters": [*_if_few(o["voters"])]} for o in sent["options"]]
        }


class Ballot(Record):
    """The choice of a `voter`, a seat or a faction. It is sent to the voter and the GMs."""

    kind = "ballot"

    vote: str
    voter: str
    name: str
    option: int


class Support(Value):
    votes: int
    voters: tuple[str, ...]


class Turnout(Record):
    """How many ballots have been cast in a vote. Its id is the vote's.

    Unless the vote is secret, it has each option's `votes` so far, and its `voters` up to 12.
    """

    kind = "turnout"
    reversible = False
    logs_before = False
    coalesced = True

    cast: int
    options: tuple[Support, ...] = ()


def _if_few(names: list[str]) -> tuple[str, ...]:
    return tuple(sorted(names, key=alphabetical)) if len(names) <= MOST_NAMES else ()


def _names_by_option(vote: Vote, ballots: Iterable[Ballot]) -> list[list[str]]:
    names: list[list[str]] = [[] for _ in vote.options]
    for ballot in ballots:
        if ballot.vote == vote.id:
            names[ballot.option].append(ballot.name)
    return [sorted(each) for each in names]


def voters_of(table: Table, vote_id: str) -> list[list[str]]:
    """By option, for anyone who can see the vote. A secret one names nobody."""
    vote = table.named(Vote, vote_id)
    if vote.status == "open" and not vote.secret:
        names = _names_by_option(vote, table.open(Ballot))
    else:
        names = [list(option.voters) for option in vote.options]
    return [sorted(each, key=alphabetical) for each in names]


def audience_of(voters: Group | None) -> Audience:
    return voters.insiders if voters and voters.secret else EVERYONE


def _seats_in(table: Table, group: str | None) -> set[str] | None:
    return {each.seat for each in table.get(Group, group).members} if group else None


def follow_secret_groups(table: Table) -> None:
    """Shows a secret group's open vote to whoever is in it now, and to nobody else."""
    for vote in table.open(Vote):
        if (audience := audience_of(table.find(Group, vote.voters))) != vote.audience:
            table.change(vote, audience=audience)
        voters = _seats_in(table, vote.voters) or set()
        for ballot in table.open(Ballot) if vote.voters else ():
            if ballot.vote == vote.id and ballot.voter not in voters:
                table.remove(ballot)


def count_ballots(table: Table, vote: Vote) -> Vote:
    voters = _seats_in(table, vote.voters)
    ballots = [
        ballot
        for ballot in table.open(Ballot)
        if ballot.vote == vote.id
        and (vote.each == "faction" or table.get(Seat, ballot.voter).status == "playing")
        and (voters is None or ballot.voter in voters)
    ]
    against = {ballot.voter for ballot in ballots if ballot.option == len(vote.options) - 1}
    options = [
        option.but(votes=len(names), voters=() if vote.secret else names)
        for option, names in zip(vote.options, _names_by_option(vote, ballots), strict=True)
    ]
    return table.change(
        vote, options=options, vetoed=bool(against & (_seats_in(table, vote.veto) or set()))
    )


def refresh_turnouts(table: Table) -> None:
    voting = {vote.id: vote for vote in table.open(Vote) if vote.status == "open"}
    for ballot in table.open(Ballot):
        if ballot.vote not in voting:
            table.remove(ballot)
    table.keep_only(Turnout, [_recounted(table, vote) for vote in voting.values()])


def _recounted(table: Table, vote: Vote) -> Turnout:
    names = _names_by_option(vote, table.open(Ballot))
    options = () if vote.secret else tuple(Support(votes=len(n), voters=_if_few(n)) for n in names)
    return Turnout(id=vote.id, audience=vote.audience, cast=sum(map(len, names)), options=options)


def _with_one_more(table: Table, vote: Vote, ballot: Ballot) -> Turnout:
    """Counts a voter's first ballot without going through the others."""
    turnout = table.get(Turnout, vote.id)
    options = list(turnout.options)
    if not vote.secret:
        if not options:  # It was opened by a release that kept no running count.
            return _recounted(table, vote)
        old = options[ballot.option]
        names = _if_few([*old.voters, ballot.name]) if old.votes < MOST_NAMES else ()
        options[ballot.option] = old.but(votes=old.votes + 1, voters=names)
    return turnout.but(cast=turnout.cast + 1, options=options)


class CastBallot(Command):
    """Votes for an `option`, by its index from 0, or changes one's vote.

    A GM adds the `seat` or the `faction`.
    """

    type = "vote.cast"
    senders = PLAYER_OR_GM
    final = True

    vote: Id
    option: Count
    seat: Id | None = None
    faction: Id | None = None

    def apply(self, table: Table) -> None:
        vote = table.named(Vote, self.vote)
        vote.require_status("open")
        if vote.is_due(table.now):
            raise Refusal("conflict", tr("The time to vote is up."))
        if self.option >= len(vote.options):
            raise Refusal("malformed", tr("The vote has no such option."), field="option")
        voter: Faction | Seat
        if vote.each == "faction":
            voter = acting_faction(table, Faction, self.faction)
            own = for_factions(voter.id)
        else:
            voter = self._seat(table)
            own = for_seat(voter.id)
            if vote.voters and not membership_of(table, voter.id, vote.voters):
                name = table.get(Group, vote.voters).name
                raise Refusal(
                    "forbidden",
                    tr("Only members of {group} have a ballot in this vote.", group=name),
                )
        ballot = Ballot(
            id=f"{vote.id} {voter.id}",
            audience=own,
            vote=vote.id,
            voter=voter.id,
            name=known_as(voter) if isinstance(voter, Seat) and vote.voters else voter.name,
            option=self.option,
        )
        is_first = table.find(Ballot, ballot.id) is None
        table.put(ballot)
        table.put(_with_one_more(table, vote, ballot) if is_first else _recounted(table, vote))

    def _seat(self, table: Table) -> Seat:
        if not table.actor.is_gm and self.seat not in (None, table.actor.id):
            raise Refusal("forbidden", tr("You can only cast your own vote."))
        if table.actor.is_gm and self.seat is None:
            raise Refusal("malformed", tr("Say whose vote this is."), field="seat")
        seat = table.named(Seat, self.seat or table.actor.id)
        if (seat.role, seat.status) != ("player", "playing"):
            raise Refusal("conflict", tr("{name} is not playing, and has no vote.", name=seat.name))
        return seat
