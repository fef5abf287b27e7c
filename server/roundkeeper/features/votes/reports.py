"""Votes on the state sheets and in the debrief."""

from collections.abc import Iterator

from roundkeeper.common.words import counted, no_stop, one_stop, span
from roundkeeper.features.groups.membership import Group
from roundkeeper.kernel.effects import describe_effects
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import Beat
from roundkeeper.reports.handouts import Para, labelled, para
from roundkeeper.reports.past import Past

from .ballots import Vote
from .calling import PlannedVote
from .keys import VoteKeys


def votes_on_paper(table: Table) -> Iterator[Para]:
    open_votes = table.open(Vote)
    for vote in open_votes:
        stands = (
            "Tied" if vote.status == "tied" else f"Open, with {span(vote.left(table.now))} left"
        )
        yield para(
            vote.question,
            f"{stands}: take it again, with a vote for each {vote.each}",
            labelled("Between", (option.label for option in vote.options)),
        )
    for setup in VoteKeys.of(table).votes:
        planned = table.get(PlannedVote, setup.id)
        if not planned.called or any(vote.id == planned.latest for vote in open_votes):
            how = f"{'A secret' if setup.secret else 'An open'} vote for each {setup.each}"
            voters, veto = (table.find(Group, each) for each in (setup.voters, setup.veto))
            how += f" in {voters.name}" if voters else ""
            yield para(setup.question, setup.text, how, f"Veto: {veto.name}" if veto else None)
            for option in setup.options:
                then = labelled(
                    "Then", describe_effects(table, option.results, secrets=True, for_all=True)
                )
                yield para("", f"• {option.label}", option.text, then)


def vote_beats(past: Past) -> Iterator[Beat]:
    for step, vote in past.became(Vote, status="decided"):
        # One about a ruleset's own record is the ruleset's to tell.
        own = vote.about is None or vote.about.startswith(f"{PlannedVote.kind}:")
        if own and vote.chosen is not None:
            won = vote.options[vote.chosen]
            cast = counted(sum(option.votes for option in vote.options), "vote")
            voters = past.find(Group, vote.voters)
            who = voters.name if voters else "The room"
            choice = one_stop(f"{who} chose: {no_stop(won.label)} ({won.votes} of {cast}).")
            yield Beat(step, "Vote", vote.question, choice + " It was vetoed." * vote.vetoed)
