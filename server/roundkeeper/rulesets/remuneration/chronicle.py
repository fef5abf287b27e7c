"""Remuneration's part of the debrief. It never reads a cup, so unopened dice stay unknown."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import starmap

from roundkeeper import kit
from roundkeeper.kit.paper import sentences
from roundkeeper.kit.story import Harm, Step, Tone
from roundkeeper.kit.words import labelled, listed, translated

from .actions import Action
from .badges import Badge, ScreenCalm
from .characters import Character
from .contracts import Payslip
from .death import Reading
from .house import Handbook
from .i18n import marked, tr, trc, trn
from .panic import Panic
from .terms import LOWEST_SUM, UP, Outcome, in_credits

_TONES: dict[Outcome | None, Tone] = {"failure": "grave", "success": "good"}
_OUTCOMES: dict[Outcome, str] = {
    "failure": marked("A failure, with a complication"),
    "partial": marked("A success, with a complication"),
    "success": marked("A success"),
}


def _beats(past: kit.Past) -> Iterator[kit.Beat]:
    (handbook,) = past.every(Handbook)
    yield from starmap(_roll, past.became(Action, stage="settled"))
    yield from _careers(past)
    for step, panic in past.became(Panic, stage="settled"):
        if panic.row:
            row = handbook.panic_table[panic.row - LOWEST_SUM]
            title, text = labelled(panic.name, row.name), sentences(panic.text)
            yield kit.Beat(
                step, tr("Panic"), title, text, panic.faction, panic.dice, "grave", 12 - row.sum
            )
    for check, reading in past.became(Reading):
        row = handbook.death_table[sum(reading.dice) - LOWEST_SUM]
        text = sentences(
            tr("Checked by {character}", character=reading.by), row.text, row.effects[0]
        )
        tone: Tone = "good" if reading.fate == "active" else "grave"
        title = labelled(reading.name, row.name)
        yield kit.Beat(check, tr("Vital signs"), title, text, reading.faction, reading.dice, tone)
    for closed in past.steps(Payslip):
        slip = closed.record
        title = tr("{credits} a head", credits=in_credits(slip.pay))
        text = tr("Signed for by {characters}", characters=listed(slip.survivors))
        yield kit.Beat(
            closed, tr("Contract closed"), title, sentences(text), slip.faction, tone="good"
        )


def _careers(past: kit.Past) -> Iterator[kit.Beat]:
    for step in past.steps(Badge):
        badge = step.record
        if step.became(insolvent=True):
            owing = tr("Owing {credits}.", credits=in_credits(badge.debt))
            yield kit.Beat(step, tr("Insolvent"), badge.name, owing, badge.faction, tone="grave")
        if step.became(condition="sealed"):
            yield kit.Beat(
                step, trc("a character", "Fell"), badge.name, "", badge.faction, tone="grave"
            )
        was_dead = step.before and (step.before.file, step.before.condition) == (badge.file, "dead")
        if was_dead and badge.condition != "dead":
            ruled = tr("Not dead after all, as the Guide rules it.")
            yield kit.Beat(step, tr("Overruled"), badge.name, ruled, badge.faction, tone="good")
    for amended in past.steps(Character):
        character = amended.record
        for trait in character.earned[len(amended.before.earned) :] if amended.before else ():
            title = labelled(character.name, trait.name)
            yield kit.Beat(
                amended, tr("Trait earned"), title, trait.text, character.faction, tone="good"
            )


def _roll(step: Step[Action], action: Action) -> kit.Beat:
    outcome = translated(_OUTCOMES[action.outcome or "partial"])
    text = sentences(tr("{character} rolled", character=action.name), outcome, *action.upshot)
    # What people tell each other afterwards: long odds that came off, and things going wrong.
    weight = 3 * (action.pool == 1) + 2 * (action.outcome in _TONES) + len(action.upshot)
    tone = _TONES.get(action.outcome, "plain")
    return kit.Beat(
        step, trc("noun", "Roll"), action.text, text, action.faction, action.dice, tone, weight
    )


def _summaries(past: kit.Past) -> dict[int, str]:
    seen: defaultdict[int, Counter[str | None]] = defaultdict(Counter)
    for step, action in past.became(Action, stage="settled"):
        seen[step.round].update(("roll", action.outcome))
    for panic, _ in past.became(Panic, nerve="panicked"):
        seen[panic.round]["panic"] += 1
    return {number: _summary(each) for number, each in seen.items()}


def _summary(seen: Counter[str | None]) -> str:
    goals = trn("{count} Goal rolled for", "{count} Goals rolled for", seen["roll"])
    # Translators: Of the Goals that were rolled for.
    failures = trn("{count} failed", "{count} failed", seen["failure"])
    panics = trn("{count} Panic", "{count} Panics", seen["panic"])
    # Translators: Sums up a round: "3 Goals rolled for, 1 failed, and 2 Panics."
    return tr("{goals}, {failures}, and {panics}.", goals=goals, failures=failures, panics=panics)


def _levels(past: kit.Past) -> Iterator[kit.Level]:
    """A crew's Calm is that of those who are up. Its Debt counts the fallen too."""
    staff: dict[str, Badge] = {}
    for step in past.steps(Badge):
        staff.pop(step.record.id, None)
        if step.after:
            staff[step.after.id] = step.after
        for faction in dict.fromkeys(each.faction for each in (step.before, step.after) if each):
            crew = [each for each in staff.values() if each.faction == faction]
            calm = sum(each.calm or 0 for each in crew if each.condition in UP)
            yield kit.Level(step, faction, tr("Calm"), calm)
            yield kit.Level(
                step, faction, tr("Debt, in thousands"), sum(b.debt for b in crew) // 1000
            )


def _lost(past: kit.Past) -> Iterator[Harm]:
    """By how each character ended, since the Guide can overrule a death."""
    fates: dict[str, Step[Badge]] = {}
    for step in past.steps(Badge):
        if step.became(file=step.record.file, condition=step.record.condition):
            fates.pop(step.record.file, None)
            fates[step.record.file] = step
    for step in fates.values():
        badge = step.record
        if badge.condition == "dead":
            checks = (each.record for each in step.within.steps if isinstance(each.record, Reading))
            finders = (each.by for each in checks if not each.overruled)
            cause = next(
                (tr("Found dead by {character}", character=by) for by in finders),
                tr("The Guide’s ruling"),
            )
            yield Harm(step.round, badge.name, cause, badge.faction)
        elif badge.condition == "sealed":
            yield Harm(
                step.round, badge.name, tr("Nobody checked, and nobody knows"), badge.faction
            )


CHRONICLE = kit.Chronicle(
    beats=_beats,
    summaries=_summaries,
    levels=_levels,
    harms=_lost,
    harms_are=marked("Staff losses"),
    replayed=(Badge, ScreenCalm),
)
