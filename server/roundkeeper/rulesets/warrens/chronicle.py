"""Warrens' part of the debrief: councils, rolls, projects, crises, Scars, assists and stocks."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from roundkeeper import kit
from roundkeeper.kit.story import Favour, Harm, Step, Tone, outcomes_by_round
from roundkeeper.kit.words import capitalised, counted, listed, no_stop, one_stop
from roundkeeper.kit.world import Passage, Scene, Vote

from .actions import Action
from .contempt import Faction
from .dice import OUTCOME_WORDS
from .dilemmas import Dilemma
from .harm import Community, Scar
from .projects import Project
from .settling import Upshot
from .stocks import Stock
from .terms import POSITIONS, RESOURCES, Outcome
from .threats import Crisis, Trigger

_TONES: dict[Outcome, Tone] = {"bad": "grave", "partial": "plain", "critical": "good"}


def _beats(past: kit.Past) -> Iterator[kit.Beat]:
    yield from _councils(past)
    yield from (_roll(past, *each) for each in past.became(Action, stage="settled"))
    for step, project in past.became(Project, status="done"):
        weight = project.length * (3 if project.blueprint else 1)
        yield kit.Beat(step, "Finished", project.name, faction=project.faction, weight=weight)
    for begun, crisis in past.became(Crisis):
        yield kit.Beat(begun, "Crisis", crisis.name, tone="grave")
    for scar in past.steps(Scar):
        if scar.after is None:
            yield kit.Beat(scar, "A Scar heals", scar.record.text, tone="good")
        elif scar.round:
            cause, faction = _true_cause(scar)
            yield kit.Beat(scar, "Scar", scar.record.text, cause, faction, tone="grave")


def _councils(past: kit.Past) -> Iterator[kit.Beat]:
    counts = {vote.about: vote for vote in past.every(Vote) if vote.status == "decided"}
    for step, put in past.became(Dilemma):
        dilemma = past.get(Dilemma, put.id)
        if dilemma.chosen is None:
            choice = "No choice was made."
        else:
            choice = f"The council chose: {no_stop(dilemma.options[dilemma.chosen].label)}"
            if vote := counts.get(f"{dilemma.kind}:{dilemma.id}"):
                cast = counted(sum(option.votes for option in vote.options), "vote")
                choice += f" ({vote.options[dilemma.chosen].votes} of {cast})"
            choice = f"{one_stop(choice + '.')} {dilemma.options[dilemma.chosen].text}".strip()
        yield kit.Beat(step, "Council", dilemma.title, f"{dilemma.text}\n{choice}".strip())


def _roll(past: kit.Past, step: Step[Action], action: Action) -> kit.Beat:
    outcome = action.outcome or "partial"
    helper = past.find(Faction, action.assist.faction if action.assist else None)
    helped = f", with help from {helper.name}" if helper else ""
    sentences = [f"{capitalised(action.position)}{helped}: {OUTCOME_WORDS[outcome]}."]
    if action.private:
        sentences.insert(0, f"By {action.by}, in private.")
    if upshot := past.find(Upshot, action.id):
        for name, results in (("Won", upshot.reward), ("Cost", upshot.consequences)):
            if results:
                sentences.append(one_stop(f"{name}: {'; '.join(results)}."))
    # What people tell each other afterwards: their own ideas, long odds, and sixes and disasters.
    weight = (
        3 * (action.activity == "free")
        + 2 * (outcome != "partial")
        + POSITIONS.index(action.position)
        + sum(map(bool, (action.assist, action.flashback_of, action.foe, action.public)))
    )
    text = " ".join(["In a flashback.", *sentences] if action.flashback_of else sentences)
    tone = _TONES[outcome]
    return kit.Beat(step, "Roll", action.text, text, action.faction, action.dice, tone, weight)


def _summaries(past: kit.Past) -> dict[int, str]:
    outcomes = outcomes_by_round(step for step, _ in past.became(Action, stage="settled"))
    return {
        number: f"{counted(count.total(), 'roll')}: "
        + listed(f"{count[each]} {each}" for each in reversed(_TONES) if count[each])
        + "."
        for number, count in outcomes.items()
    }


def _assists(past: kit.Past) -> Iterator[Favour]:
    for step, action in past.became(Action, stage="settled"):
        if action.assist:
            text = f"a die for {action.quoted}, paid for in {action.assist.pay.title()}"
            yield Favour(step, action.assist.faction, action.faction, "assist", text)
        project = past.find(Project, action.project)
        if project and project.faction != action.faction:
            yield Favour(
                step, action.faction, project.faction, "helping hand", f"work on {project.name}"
            )


def _levels(past: kit.Past) -> Iterator[kit.Level]:
    for step in past.steps(Stock):
        for resource in RESOURCES:
            yield kit.Level(step, step.record.id, resource.title(), step.record.resources[resource])
    for each in past.steps(Faction):
        yield kit.Level(each, each.record.id, "Contempt", each.record.contempt)


def _scars(past: kit.Past) -> Iterator[Harm]:
    healed = {step.record.id: step.round for step in past.steps(Scar) if step.after is None}
    for step, scar in past.became(Scar):
        yield Harm(step.round, scar.text, *_true_cause(step), healed.get(scar.id))


def _true_cause(scar: Step[Scar]) -> tuple[str, str | None]:
    """The roll or the choice behind a Scar, of which the room was told only vaguely."""
    source: kit.Record | None = None
    for step in takewhile(lambda each: each is not scar, scar.turn.steps):
        # Steps are in order, so the Scar came of the last one before it that brought results.
        if _brings_results(step):
            source = step.after
    if isinstance(source, Action):
        roll = f"a {source.position} roll of {listed(map(str, source.dice))}"
        return f"It came of {source.quoted_openly}, {roll}.", source.faction
    if isinstance(source, Dilemma):
        return one_stop(f"It came of the council's choice on “{no_stop(source.title)}”."), None
    return one_stop(f"It came of {scar.record.cause}."), None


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
    harms_are="Scars",
    replayed=(Scar, Community, Project),
)
