"""Underworld's part of the debrief: jobs, rolls, deaths, wars, upgrades, Coin and Rep."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.story import Harm, Step, Tone, outcomes_by_round
from roundkeeper.kit.words import counted, listed, no_stop, one_stop

from .actions import Action
from .crews import Crew
from .entanglements import Entanglement
from .lore import Lore
from .members import Member
from .plans import Job
from .projects import Project
from .purse import Purse, Renown
from .recruiting import introduced
from .rivals import Tie
from .terms import DEAD, OUTCOME_WORDS, OUTCOMES, Outcome, title
from .upgrades import Upgrade

_TONES: dict[Outcome | None, Tone] = {"bad": "grave", "critical": "good"}


def _beats(past: kit.Past) -> Iterator[kit.Beat]:
    for made, crew in past.became(Crew, ready=True):
        about = one_stop(f"Headquarters: {crew.headquarters}.")
        yield kit.Beat(made, "New crew", title(crew.type or ""), about, crew.faction)
    for paid, job in past.became(Job, stage="paid"):
        plan = f"By {job.plan}: {no_stop(job.detail)}. " if job.plan else ""
        text = f"{plan}It paid {job.coin} Coin and {job.rep} Rep."
        yield kit.Beat(paid, "Job", job.name, text, job.faction, tone="good")
    yield from map(_roll, _settled(past))
    yield from _between_jobs(past)
    for death, member in past.became(Member, wound=DEAD):
        yield kit.Beat(death, "Death", introduced(member), "", member.faction, tone="grave")


def _between_jobs(past: kit.Past) -> Iterator[kit.Beat]:
    for built, work in past.became(Project, status="done"):
        yield kit.Beat(built, "Finished", work.name, "", work.faction, weight=work.segments)
    for won, upgrade in past.became(Upgrade, is_won=True):
        if won.before:
            yield kit.Beat(won, "Upgrade", upgrade.name, upgrade.text, upgrade.faction, tone="good")
    for answered in past.steps(Entanglement):
        trouble = answered.record
        for way in trouble.ways:
            if answered.became(chosen=way.choice):
                text = f"{trouble.text} Their answer: “{way.words}”."
                name = title(trouble.trouble or "")
                yield kit.Beat(answered, "Entanglement", name, text, trouble.faction, weight=1)
    for war, tie in past.became(Tie, attitude="war"):
        yield kit.Beat(war, "War", f"With {tie.name}", "", tie.faction, tone="grave")
    for step in past.steps(Renown):
        paid = step.turn.entry.happenings
        if any((each.name, each.subject) == ("rep.traded", step.record.id) for each in paid):
            name = "Rep traded in, for a boon"
            yield kit.Beat(step, "Renown", name, "", step.record.faction, tone="good")


def _settled(past: kit.Past) -> list[Step[Action]]:
    return [s for s, a in past.became(Action, stage="settled") if a.purpose in ("act", "gather")]


def _roll(step: Step[Action]) -> kit.Beat:
    action = step.record
    result = f"{title(action.using or '')}: {OUTCOME_WORDS[action.outcome or 'partial']}"
    text = " ".join(one_stop(f"{each}.") for each in (result, *action.upshot))
    # What people tell each other afterwards: their own words, long odds, sixes and disasters.
    weight = (
        3 * (not action.untitled)
        + 2 * (action.outcome in _TONES)
        + 2 * (action.pool <= 0)
        + action.extra_bad
        + len(action.upshot)
    )
    tone = _TONES.get(action.outcome, "plain")
    return kit.Beat(step, "Roll", action.text, text, action.faction, action.dice, tone, weight)


def _summaries(past: kit.Past) -> dict[int, str]:
    return {
        number: f"{counted(seen.total(), 'roll')}: "
        + listed(f"{seen[o]} {'full' if o == 'success' else o}" for o in OUTCOMES[::-1] if seen[o])
        + "."
        for number, seen in outcomes_by_round(_settled(past)).items()
    }


def _levels(past: kit.Past) -> Iterator[kit.Level]:
    yield from (kit.Level(s, s.record.faction, "Coin", s.record.coin) for s in past.steps(Purse))
    yield from (kit.Level(s, s.record.faction, "Rep", s.record.rep) for s in past.steps(Renown))


def _fallen(past: kit.Past) -> Iterator[Harm]:
    for death, member in past.became(Member, wound=DEAD):
        rolls = (step.record for step in death.turn.steps if isinstance(step.record, Action))
        cause = next((roll.quoted for roll in rolls if roll.stage == "settled"), "A GM’s ruling")
        yield Harm(death.round, introduced(member), cause, member.faction)


CHRONICLE = kit.Chronicle(
    beats=_beats,
    summaries=_summaries,
    levels=_levels,
    harms=_fallen,
    harms_are="The fallen",
    replayed=(Renown, Tie, Lore),
)
