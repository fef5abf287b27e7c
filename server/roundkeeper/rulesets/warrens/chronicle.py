"""Warrens' part of the debrief: councils, rolls, projects, crises, Scars, assists and stocks."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from roundkeeper import kit
from roundkeeper.kit.story import Favour, Harm, Step, Tone, outcomes_by_round
from roundkeeper.kit.words import because, listed, no_stop, one_stop, quoted, translated
from roundkeeper.kit.world import Passage, Scene, Vote

from .actions import Action
from .contempt import Faction
from .dice import OUTCOME_WORDS
from .dilemmas import Dilemma
from .harm import Community, Scar
from .i18n import marked, tr, trn
from .projects import Project
from .settling import Upshot
from .stocks import Stock
from .terms import POSITION_WORDS, POSITIONS, RESOURCE_NAMES, RESOURCES, Outcome, position_name
from .threats import Crisis, Trigger

_TONES: dict[Outcome, Tone] = {"bad": "grave", "partial": "plain", "critical": "good"}


def _beats(past: kit.Past) -> Iterator[kit.Beat]:
    yield from _councils(past)
    yield from (_roll(past, *each) for each in past.became(Action, stage="settled"))
    for step, project in past.became(Project, status="done"):
        weight = project.length * (3 if project.blueprint else 1)
        yield kit.Beat(step, tr("Finished"), project.name, faction=project.faction, weight=weight)
    for begun, crisis in past.became(Crisis):
        yield kit.Beat(begun, tr("Crisis"), crisis.name, tone="grave")
    for scar in past.steps(Scar):
        if scar.after is None:
            yield kit.Beat(scar, tr("A Scar heals"), scar.record.text, tone="good")
        elif scar.round:
            cause, faction = _true_cause(scar)
            yield kit.Beat(scar, tr("Scar"), scar.record.text, cause, faction, tone="grave")


def _councils(past: kit.Past) -> Iterator[kit.Beat]:
    counts = {vote.about: vote for vote in past.every(Vote) if vote.status == "decided"}
    for step, put in past.became(Dilemma):
        dilemma = past.get(Dilemma, put.id)
        if dilemma.chosen is None:
            choice = tr("No choice was made.")
        else:
            label = no_stop(dilemma.options[dilemma.chosen].label)
            choice = tr("The council chose: {choice}.", choice=label)
            if vote := counts.get(dilemma.subject):
                choice = trn(
                    "The council chose: {choice} ({votes} of {count} vote).",
                    "The council chose: {choice} ({votes} of {count} votes).",
                    sum(option.votes for option in vote.options),
                    choice=label,
                    votes=vote.options[dilemma.chosen].votes,
                )
            choice = f"{one_stop(choice)} {dilemma.options[dilemma.chosen].text}".strip()
        yield kit.Beat(step, tr("Council"), dilemma.title, f"{dilemma.text}\n{choice}".strip())


def _roll(past: kit.Past, step: Step[Action], action: Action) -> kit.Beat:
    outcome = action.outcome or "partial"
    helper = past.find(Faction, action.assist.faction if action.assist else None)
    odds = position_name(action.position)
    if helper:
        odds = tr("{position}, with help from {faction}", position=odds, faction=helper.name)
    sentences = [because(odds, OUTCOME_WORDS[outcome])]
    if action.private:
        sentences.insert(0, tr("By {player}, in private.", player=action.by))
    if upshot := past.find(Upshot, action.id):
        for name, results in ((tr("Won"), upshot.reward), (tr("Cost"), upshot.consequences)):
            if results:
                sentences.append(because(name, "; ".join(results)))
    # What people tell each other afterwards: their own ideas, long odds, and sixes and disasters.
    weight = (
        3 * (action.activity == "free")
        + 2 * (outcome != "partial")
        + POSITIONS.index(action.position)
        + sum(map(bool, (action.assist, action.flashback_of, action.foe, action.public)))
    )
    text = " ".join([tr("In a flashback."), *sentences] if action.flashback_of else sentences)
    tone = _TONES[outcome]
    return kit.Beat(step, tr("Roll"), action.text, text, action.faction, action.dice, tone, weight)


def _summaries(past: kit.Past) -> dict[int, str]:
    outcomes = outcomes_by_round(step for step, _ in past.became(Action, stage="settled"))
    return {number: _summary(count) for number, count in outcomes.items()}


def _summary(count: Counter[str | None]) -> str:
    tallies = {
        "critical": trn("{count} critical", "{count} critical", count["critical"]),
        "partial": trn("{count} partial", "{count} partial", count["partial"]),
        "bad": trn("{count} bad", "{count} bad", count["bad"]),
    }
    rolls = trn("{count} roll", "{count} rolls", count.total())
    return because(rolls, listed(words for each, words in tallies.items() if count[each]))


def _assists(past: kit.Past) -> Iterator[Favour]:
    for step, action in past.became(Action, stage="settled"):
        if action.assist:
            text = tr(
                "a die for {action}, paid for in {resource}",
                action=action.quoted,
                resource=RESOURCE_NAMES[action.assist.pay],
            )
            yield Favour(step, action.assist.faction, action.faction, "assist", text)
        project = past.find(Project, action.project)
        if project and project.faction != action.faction:
            yield Favour(
                step,
                action.faction,
                project.faction,
                "helping hand",
                tr("work on {project}", project=project.name),
            )


def _levels(past: kit.Past) -> Iterator[kit.Level]:
    for step in past.steps(Stock):
        for resource in RESOURCES:
            name = translated(RESOURCE_NAMES[resource])
            yield kit.Level(step, step.record.id, name, step.record.resources[resource])
    for each in past.steps(Faction):
        yield kit.Level(each, each.record.id, tr("Contempt"), each.record.contempt)


def _scars(past: kit.Past) -> Iterator[Harm]:
    healed = {step.record.id: step.round for step in past.steps(Scar) if step.after is None}
    for step, scar in past.became(Scar):
        yield Harm(step.round, scar.text, *_true_cause(step), healed.get(scar.id))


def _true_cause(scar: Step[Scar]) -> tuple[str, str | None]:
    """The roll or the choice behind a Scar, of which the room was told only vaguely."""
    source: kit.Record | None = None
    for step in takewhile(lambda each: each is not scar, scar.within.steps):
        # Steps are in order, so the Scar came of the last one before it that brought results.
        if _brings_results(step):
            source = step.after
    if isinstance(source, Action):
        words = tr(
            "It came of {action}, a {position} roll of {dice}.",
            action=source.quoted_openly,
            position=POSITION_WORDS[source.position],
            dice=listed(map(str, source.dice)),
        )
        return words, source.faction
    if isinstance(source, Dilemma):
        title = quoted(no_stop(source.title))
        return one_stop(tr("It came of the council's choice on {dilemma}.", dilemma=title)), None
    return one_stop(tr("It came of {cause}.", cause=scar.record.cause)), None


def _brings_results(step: Step[Any]) -> bool:
    match step.after:
        case Action():
            return step.became(stage="settled")
        case Dilemma():
            return step.became(status="decided")
        case Project(blueprint=blueprint):
            return blueprint is not None and step.became(status="done")
        case Passage():
            return step.became(hidden=False)
    return isinstance(step.after, Trigger | Scene)


CHRONICLE = kit.Chronicle(
    beats=_beats,
    summaries=_summaries,
    favours=_assists,
    levels=_levels,
    harms=_scars,
    harms_are=marked("Scars"),
    replayed=(Scar, Community, Project),
)
