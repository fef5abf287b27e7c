"""What a mended rule changes for players. It compares only the words that they are sent."""

from collections.abc import Iterator, Sequence

from roundkeeper.kit.words import listed, quoted, some, translated
from roundkeeper.rulesets.custom.i18n import marked, tr

from .rulebook import ActionType, Outcome

_TARGETS = {"faction": marked("a faction"), "player": marked("a player"), "site": marked("a site")}


def amendments(old: ActionType, new: ActionType) -> Iterator[str]:
    """Each is a sentence without its stop."""
    if old.name != new.name:
        yield tr("It was called “{name}”", name=old.name)
    if old.cost != new.cost:
        yield tr("The cost goes from {was} to {now}", **_both(old.cost, new.cost))
    if old.roll != new.roll:
        yield tr("The roll goes from {was} to {now}", **_both(old.roll, new.roll))
    if old.results != new.results:
        results = _both(listed(old.results), listed(new.results))
        yield tr("What it always does goes from {was} to {now}", **results)
    if old.target != new.target:
        targets = (translated(_TARGETS.get(each.target or "", "")) for each in (old, new))
        yield tr("Its target goes from {was} to {now}", **_both(*targets))
    yield from _of_outcomes(old.outcomes, new.outcomes)
    before, after = _terms(old), _terms(new)
    yield from (tr("No longer: {rule}", rule=each) for each in before if each not in after)
    yield from (tr("Now: {rule}", rule=each) for each in after if each not in before)
    if old.stake != new.stake:
        yield tr("What is staked is different")
    if old.text != new.text:
        yield tr("Its description is new")


def _both(was: str, now: str) -> dict[str, str]:
    return {"was": was or tr("nothing"), "now": now or tr("nothing")}


def _terms(action: ActionType) -> list[str]:
    return [*filter(None, (*action.terms, action.assist, tr("Write what you do") * action.writing))]


def _of_outcomes(old: Sequence[Outcome], new: Sequence[Outcome]) -> Iterator[str]:
    before = {each.id: each for each in old}
    for each in new:
        if was := before.pop(each.id, None):
            yield from _of_outcome(was, each)
        elif each.band:
            yield tr(
                "“{outcome}” is a new outcome, on {totals}", outcome=each.name, totals=each.band
            )
        else:
            yield tr("“{outcome}” is a new outcome", outcome=each.name)
    if before:
        gone = some(quoted(each.name) for each in before.values())
        yield tr("It can no longer end in {outcomes}", outcomes=gone)


def _of_outcome(old: Outcome, new: Outcome) -> Iterator[str]:
    if old.name != new.name:
        yield tr("“{was}” is now called “{now}”", was=old.name, now=new.name)
    if new.band and old.band != new.band:
        yield tr("“{outcome}” now comes on {totals}", outcome=new.name, totals=new.band)
    if old.results != new.results:
        results = _both(listed(old.results), listed(new.results))
        yield tr("“{outcome}” goes from {was} to {now}", outcome=new.name, **results)
