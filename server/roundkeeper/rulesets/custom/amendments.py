"""What a mended rule changes for players. It compares only the words that they are sent."""

from collections.abc import Iterator, Sequence

from roundkeeper.kit.words import listed, some

from .rulebook import ActionType, Outcome


def amendments(old: ActionType, new: ActionType) -> Iterator[str]:
    """Each is a sentence without its stop."""
    if old.name != new.name:
        yield f"It was called “{old.name}”"
    for what, was, now in (
        ("The cost", old.cost, new.cost),
        ("The roll", old.roll, new.roll),
        ("What it always does", _all(old.results), _all(new.results)),
        ("Its target", old.target and f"a {old.target}", new.target and f"a {new.target}"),
    ):
        if was != now:
            yield f"{what} goes from {was or 'nothing'} to {now or 'nothing'}"
    yield from _of_outcomes(old.outcomes, new.outcomes)
    before, after = _terms(old), _terms(new)
    yield from (f"No longer: {each}" for each in before if each not in after)
    yield from (f"Now: {each}" for each in after if each not in before)
    if old.stake != new.stake:
        yield "What is staked is different"
    if old.text != new.text:
        yield "Its description is new"


def _all(results: Sequence[str]) -> str:
    return listed(results) if results else ""


def _terms(action: ActionType) -> list[str]:
    return [*filter(None, (*action.terms, action.assist, "Write what you do" * action.writing))]


def _of_outcomes(old: Sequence[Outcome], new: Sequence[Outcome]) -> Iterator[str]:
    before = {each.id: each for each in old}
    for each in new:
        was, results = before.pop(each.id, None), _all(each.results) or "nothing"
        if was is None:
            yield f"“{each.name}” is a new outcome" + f", on {each.band.lower()}" * bool(each.band)
            continue
        if was.name != each.name:
            yield f"“{was.name}” is now called “{each.name}”"
        if each.band and was.band != each.band:
            yield f"“{each.name}” now comes on {each.band.lower()}"
        if was.results != each.results:
            yield f"“{each.name}” goes from {_all(was.results) or 'nothing'} to {results}"
    if before:
        yield f"It can no longer end in {some(f'“{each.name}”' for each in before.values())}"
