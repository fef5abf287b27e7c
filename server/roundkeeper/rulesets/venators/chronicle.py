"""Venators' part of the debrief: hunters, tests, fights, Edge and XP."""

from collections import Counter
from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.paper import sentences
from roundkeeper.kit.story import Step, Tone, outcomes_by_round
from roundkeeper.kit.words import capitalised, labelled, listed

from .actions import Action
from .dice import OUTCOME_WORDS, Outcome
from .edge import Fortune
from .hunters import Hunter
from .i18n import tr, trn
from .initiative import Fight
from .settling import score_of

_TONES: dict[Outcome | None, Tone] = {"critical_glitch": "grave", "success": "good"}
_MOST_DRAWN = 12


def _beats(past: kit.Past) -> Iterator[kit.Beat]:
    for step in past.steps(Hunter):
        hunter = step.record
        if step.became(ready=True):
            yield kit.Beat(
                step, tr("Hunter"), hunter.name, hunter.sheet.about, hunter.faction, weight=1
            )
        elif step.before and len(hunter.later) > len(step.before.later):
            title = labelled(hunter.name, hunter.later[-1].name)
            yield kit.Beat(step, tr("Advance"), title, "", hunter.faction, tone="good", weight=1)
    yield from map(_test, _settled(past))
    for ended in past.steps(Fight):
        if ended.after is None:
            fight = ended.record
            names = [each.name for each in fight.combatants]
            standing = tr("Still in it at the end: {names}", names=listed(names)) if names else None
            yield kit.Beat(
                ended,
                tr("Fight"),
                fight.name,
                sentences(trn("{count} round", "{count} rounds", fight.round), standing),
            )


def _settled(past: kit.Past) -> list[Step[Action]]:
    return [s for s, test in past.became(Action, stage="settled") if test.outcome != "progress"]


def _test(step: Step[Action]) -> kit.Beat:
    action, tester = step.record, step.record.tester
    outcome = OUTCOME_WORDS[action.outcome or "failure"]
    result = capitalised(tr("{outcome}, with {score}", outcome=outcome, score=score_of(action)))
    text = sentences(result, tester.edge and tr("It took Edge"), action.upshot)
    # What people tell each other afterwards: disasters, gambles, duels and long work.
    weight = (
        3 * (action.outcome == "critical_glitch")
        + 2 * bool(tester.edge)
        + 2 * bool(action.upshot)
        + bool(action.defender or action.effort)
        + (not action.untitled)
    )
    dice = action.dice if len(action.dice) <= _MOST_DRAWN else ()
    tone = _TONES.get(action.outcome, "plain")
    title = labelled(tester.name, action.text)
    return kit.Beat(step, tr("Test"), title, text, action.faction, dice, tone, weight)


def _summaries(past: kit.Past) -> dict[int, str]:
    outcomes = outcomes_by_round(_settled(past))
    return {number: _tally(seen) for number, seen in outcomes.items()}


def _tally(seen: Counter[str | None]) -> str:
    counts = {
        "success": trn("{count} success", "{count} successes", seen["success"]),
        "failure": trn("{count} failure", "{count} failures", seen["failure"]),
        "glitch": trn("{count} glitch", "{count} glitches", seen["glitch"]),
        "critical_glitch": trn(
            "{count} critical glitch", "{count} critical glitches", seen["critical_glitch"]
        ),
    }
    outcomes = listed(words for outcome, words in counts.items() if seen[outcome])
    return trn(
        "{count} test: {outcomes}.", "{count} tests: {outcomes}.", seen.total(), outcomes=outcomes
    )


def _levels(past: kit.Past) -> Iterator[kit.Level]:
    """A band's are the sums of its hunters'."""
    fortunes: dict[str, Fortune] = {}
    for step in past.steps(Fortune):
        fortunes[step.record.id] = step.record
        for band in dict.fromkeys(each.faction for each in (step.before, step.after) if each):
            own = [each for each in fortunes.values() if each.faction == band]
            yield kit.Level(step, band, tr("Edge"), sum(each.edge for each in own))
            yield kit.Level(step, band, tr("XP"), sum(each.xp for each in own))


CHRONICLE = kit.Chronicle(beats=_beats, summaries=_summaries, levels=_levels, replayed=(Fight,))
