"""Votes on the state sheets and in the debrief."""

from collections.abc import Iterator

from roundkeeper.common.words import no_stop, span
from roundkeeper.features.groups.membership import Group
from roundkeeper.i18n import marked, tr, translated, trc, trn
from roundkeeper.kernel.effects import describe_effects
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import Beat
from roundkeeper.reports.handouts import Para, one_phrase, para, sentences
from roundkeeper.reports.past import Past

from .ballots import Vote
from .calling import PlannedVote, is_secret
from .keys import VoteKeys, Voter, Voting

_AGAIN: dict[Voter, str] = {
    "player": marked("take it again, with a vote for each player"),
    "faction": marked("take it again, with a vote for each faction"),
}


def _how(voting: Voting, voters: Group | None) -> str:
    if voters and is_secret(voting, voters):
        return tr("A secret vote for each player in {group}", group=voters.name)
    if voters:
        return tr("An open vote for each player in {group}", group=voters.name)
    if voting.secret and voting.each == "player":
        return tr("A secret vote for each player")
    if voting.each == "player":
        return tr("An open vote for each player")
    if voting.secret:
        return tr("A secret vote for each faction")
    return tr("An open vote for each faction")


def votes_on_paper(table: Table) -> Iterator[Para]:
    open_votes = table.open(Vote)
    for vote in open_votes:
        left = tr("Open, with {time} left", time=span(vote.left(table.now)))
        stands = trc("vote", "Tied") if vote.status == "tied" else left
        yield para(
            vote.question,
            one_phrase(stands, [translated(_AGAIN[vote.each])]),
            one_phrase(trc("a vote's options", "Between"), (each.label for each in vote.options)),
        )
    for setup in VoteKeys.of(table).votes:
        planned = table.get(PlannedVote, setup.id)
        if not planned.called or any(vote.id == planned.latest for vote in open_votes):
            voters, veto = (table.find(Group, each) for each in (setup.voters, setup.veto))
            how = _how(setup, voters)
            yield para(
                setup.question,
                setup.text,
                how,
                tr("Veto: {group}", group=veto.name) if veto else None,
            )
            for option in setup.options:
                then = one_phrase(
                    tr("Then"), describe_effects(table, option.results, secrets=True, for_all=True)
                )
                yield para("", f"• {option.label}", option.text, then)


def vote_beats(past: Past) -> Iterator[Beat]:
    for step, vote in past.became(Vote, status="decided"):
        # One about a ruleset's own record is the ruleset's to tell.
        own = vote.about is None or vote.about.startswith(f"{PlannedVote.kind}:")
        if own and vote.chosen is not None:
            won = vote.options[vote.chosen]
            voters = past.find(Group, vote.voters)
            choice = trn(
                "{who} chose: {option} ({votes} of {count} vote).",
                "{who} chose: {option} ({votes} of {count} votes).",
                sum(option.votes for option in vote.options),
                who=voters.name if voters else tr("The room"),
                option=no_stop(won.label),
                votes=won.votes,
            )
            text = sentences(choice, tr("It was vetoed.") if vote.vetoed else None)
            yield Beat(step, trc("debrief topic", "Vote"), vote.question, text)
