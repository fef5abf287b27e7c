"""The story by round: a few beats of each, and never a line of the log.

Beats are made from named kinds of record, so a note, a ballot or a safety call cannot stray in.
"""

from collections import Counter

from roundkeeper.common.grouping import grouped
from roundkeeper.common.values import Value
from roundkeeper.features.phases.rounds import Phase
from roundkeeper.kernel.views import reached_players
from roundkeeper.reports.chronicle import Beat, Chronicle, Tone
from roundkeeper.reports.past import Past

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


def chapters(past: Past, chronicle: Chronicle, *, for_gms: bool) -> list[Chapter]:
    place = {
        id(step): n for n, step in enumerate(s for logged in past.entries for s in logged.steps)
    }
    shown = (beat for beat in chronicle.beats(past) if for_gms or reached_players(beat.step.record))
    beats = grouped(sorted(shown, key=lambda b: place[id(b.step)]), lambda b: b.step.round)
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
                beats=[ToldBeat.copied_from(beat) for beat in chosen],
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
