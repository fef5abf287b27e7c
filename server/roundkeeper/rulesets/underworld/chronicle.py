"""Underworld's part of the debrief: jobs, rolls, deaths, wars, upgrades, Coin and Rep."""

from collections import Counter
from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.story import Harm, Step, Tone, outcomes_by_round
from roundkeeper.kit.words import because, labelled, listed, no_stop, translated

from .actions import Action
from .crews import Crew
from .entanglements import Entanglement
from .i18n import marked, tr, trn
from .lore import Lore
from .members import Member
from .names import ACTION_NAMES, pay_of, trouble_name, type_name
from .plans import Job
from .projects import Project
from .purse import Purse, Renown
from .recruiting import introduced
from .rivals import Tie
from .terms import DEAD, OUTCOME_WORDS, Outcome, Plan
from .upgrades import Upgrade

_TONES: dict[Outcome | None, Tone] = {"bad": "grave", "critical": "good"}


_BY_PLAN: dict[Plan, str] = {
    "assault": marked("By assault: {detail}."),
    "deception": marked("By deception: {detail}."),
    "stealth": marked("By stealth: {detail}."),
    "occult": marked("By occult: {detail}."),
    "social": marked("By social: {detail}."),
    "transport": marked("By transport: {detail}."),
}


def _beats(past: kit.Past) -> Iterator[kit.Beat]:
    for made, crew in past.became(Crew, ready=True):
        about = because(tr("Headquarters"), crew.headquarters or "")
        yield kit.Beat(made, tr("New crew"), type_name(crew.type), about, crew.faction)
    for paid, job in past.became(Job, stage="paid"):
        plan = f"{translated(_BY_PLAN[job.plan], detail=no_stop(job.detail))} " if job.plan else ""
        text = plan + tr("It paid {pay}.", pay=pay_of(job.coin, job.rep))
        yield kit.Beat(paid, tr("Job"), job.name, text, job.faction, tone="good")
    yield from map(_roll, _settled(past))
    yield from _between_jobs(past)
    for death, member in past.became(Member, wound=DEAD):
        yield kit.Beat(death, tr("Death"), introduced(member), "", member.faction, tone="grave")


def _between_jobs(past: kit.Past) -> Iterator[kit.Beat]:
    for built, work in past.became(Project, status="done"):
        yield kit.Beat(built, tr("Finished"), work.name, "", work.faction, weight=work.segments)
    for won, upgrade in past.became(Upgrade, is_won=True):
        if won.before:
            yield kit.Beat(
                won, tr("Upgrade"), upgrade.name, upgrade.text, upgrade.faction, tone="good"
            )
    for answered in past.steps(Entanglement):
        trouble = answered.record
        for way in trouble.ways:
            if answered.became(chosen=way.choice):
                text = tr("{trouble} Their answer: “{way}”.", trouble=trouble.text, way=way.words)
                name = trouble_name(trouble.trouble)
                yield kit.Beat(answered, tr("Entanglement"), name, text, trouble.faction, weight=1)
    for war, tie in past.became(Tie, attitude="war"):
        yield kit.Beat(
            war, tr("War"), tr("With {enemy}", enemy=tie.name), "", tie.faction, tone="grave"
        )
    for step in past.steps(Renown):
        paid = step.within.entry.happenings
        if any((each.name, each.subject) == ("rep.traded", step.record.id) for each in paid):
            name = tr("Rep traded in, for a boon")
            yield kit.Beat(step, tr("Renown"), name, "", step.record.faction, tone="good")


def _settled(past: kit.Past) -> list[Step[Action]]:
    return [s for s, a in past.became(Action, stage="settled") if a.purpose in ("act", "gather")]


def _roll(step: Step[Action]) -> kit.Beat:
    action = step.record
    using = ACTION_NAMES[action.using] if action.using else ""
    result = labelled(using, OUTCOME_WORDS[action.outcome or "partial"])
    text = kit.paper.sentences(result, *action.upshot)
    # What people tell each other afterwards: their own words, long odds, sixes and disasters.
    weight = (
        3 * (not action.untitled)
        + 2 * (action.outcome in _TONES)
        + 2 * (action.pool <= 0)
        + action.extra_bad
        + len(action.upshot)
    )
    tone = _TONES.get(action.outcome, "plain")
    return kit.Beat(step, tr("Roll"), action.text, text, action.faction, action.dice, tone, weight)


def _summaries(past: kit.Past) -> dict[int, str]:
    return {number: _summary(seen) for number, seen in outcomes_by_round(_settled(past)).items()}


def _summary(seen: Counter[str | None]) -> str:
    tallies = {
        # Translators: These four count rolls, as in "5 rolls: 2 full and 3 bad."
        "critical": trn("{count} critical", "{count} critical", seen["critical"]),
        "success": trn("{count} full", "{count} full", seen["success"]),
        "partial": trn("{count} partial", "{count} partial", seen["partial"]),
        "bad": trn("{count} bad", "{count} bad", seen["bad"]),
    }
    rolls = trn("{count} roll", "{count} rolls", seen.total())
    return because(rolls, listed(words for each, words in tallies.items() if seen[each]))


def _levels(past: kit.Past) -> Iterator[kit.Level]:
    yield from (
        kit.Level(s, s.record.faction, tr("Coin"), s.record.coin) for s in past.steps(Purse)
    )
    yield from (kit.Level(s, s.record.faction, tr("Rep"), s.record.rep) for s in past.steps(Renown))


def _fallen(past: kit.Past) -> Iterator[Harm]:
    for death, member in past.became(Member, wound=DEAD):
        rolls = (step.record for step in death.within.steps if isinstance(step.record, Action))
        cause = next(
            (roll.quoted for roll in rolls if roll.stage == "settled"), tr("A GM’s ruling")
        )
        yield Harm(death.round, introduced(member), cause, member.faction)


CHRONICLE = kit.Chronicle(
    beats=_beats,
    summaries=_summaries,
    levels=_levels,
    harms=_fallen,
    harms_are=marked("The fallen"),
    replayed=(Renown, Tie, Lore),
)
