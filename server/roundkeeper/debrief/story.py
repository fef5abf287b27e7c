"""The story by round: a few beats of each, and never a line of the log.

Beats are made from named kinds of record, so a note, a ballot or a safety call cannot stray in.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from roundkeeper.engine.audience import GM_KEY
from roundkeeper.engine.chronicle import Beat, Chronicle, Tone
from roundkeeper.engine.parts.ballots import Vote
from roundkeeper.engine.parts.news import News
from roundkeeper.engine.parts.phases import Phase
from roundkeeper.engine.parts.props import Discovery
from roundkeeper.engine.parts.puzzles import Puzzle
from roundkeeper.engine.parts.sites import Site
from roundkeeper.engine.parts.votes import PlannedVote
from roundkeeper.engine.past import Past
from roundkeeper.engine.records import Record
from roundkeeper.engine.values import Value
from roundkeeper.engine.words import counted, no_stop, one_stop

MOST_WEIGHED = 3
"""Beats on one topic in a round, of those that compete by weight."""
MOST_BEATS = 12
"""And of those that do not."""


class ToldBeat(Value):
    topic: str
    title: str
    text: str
    faction: str | None
    dice: tuple[int, ...]
    tone: Tone


class Chapter(Value):
    round: int
    season: str
    summary: str
    beats: list[ToldBeat]
    untold: int


def reached_players(record: Record) -> bool:
    return bool(set(record.audience) - {GM_KEY})


def chapters(past: Past, chronicle: Chronicle, *, for_gms: bool) -> list[Chapter]:
    place = {id(step): n for n, step in enumerate(s for turn in past.turns for s in turn.steps)}
    beats: defaultdict[int, list[Beat]] = defaultdict(list)
    for beat in sorted((*_common(past), *chronicle.beats(past)), key=lambda b: place[id(b.step)]):
        if for_gms or reached_players(beat.step.record):
            beats[beat.step.round].append(beat)
    seasons = {step.record.round: step.record.season for step in past.steps(Phase)}
    summaries = chronicle.summaries(past)
    told = []
    for number in sorted(seasons.keys() | beats.keys()):
        chosen = _chosen(beats[number])
        told.append(
            Chapter(
                round=number,
                season=seasons.get(number, ""),
                summary=summaries.get(number, ""),
                beats=[
                    ToldBeat(**{name: getattr(beat, name) for name in ToldBeat.model_fields})
                    for beat in chosen
                ],
                untold=len(beats[number]) - len(chosen),
            )
        )
    return told


def _chosen(beats: list[Beat]) -> list[Beat]:
    """In the order in which they happened. No faction has two places while another has none."""
    weightiest = sorted(beats, key=lambda beat: -(beat.weight or 0))
    had: Counter[tuple[str, str | None]] = Counter()
    queue = []
    for beat in weightiest:
        queue.append((had[beat.topic, beat.faction], beat))
        had[beat.topic, beat.faction] += 1
    told: Counter[str] = Counter()
    kept = set()
    for _, beat in sorted(queue, key=lambda each: each[0]):
        if told[beat.topic] < (MOST_BEATS if beat.weight is None else MOST_WEIGHED):
            told[beat.topic] += 1
            kept.add(id(beat))
    return [beat for beat in beats if id(beat) in kept]


def _common(past: Past) -> Iterator[Beat]:
    for news in past.steps(News):
        if news.before is None:
            yield Beat(news, "News", "", news.record.text)
    for step in past.steps(Vote):
        vote = step.record
        # One about a ruleset's own record is the ruleset's to tell.
        own = vote.about is None or vote.about.startswith(f"{PlannedVote.kind}:")
        if own and vote.chosen is not None and step.became(status="decided"):
            won = vote.options[vote.chosen]
            cast = counted(sum(option.votes for option in vote.options), "vote")
            choice = one_stop(f"The room chose: {no_stop(won.label)} ({won.votes} of {cast}).")
            yield Beat(step, "Vote", vote.question, choice)
    for site in past.steps(Site):
        if site.before and site.became(hidden=False):
            yield Beat(site, "Discovered", site.record.name, site.record.text, tone="good")
        if site.became(destroyed=True):
            yield Beat(site, "Destroyed", site.record.name, tone="grave")
    for each in past.steps(Puzzle):
        if each.became(status="solved"):
            yield Beat(each, "Solved", each.record.name, faction=each.record.faction, weight=1)
    firsts = {step.record.prop: step for step in reversed(past.steps(Discovery))}
    for found in firsts.values():
        yield Beat(found, "Found", found.record.name, faction=found.record.faction, weight=1)
