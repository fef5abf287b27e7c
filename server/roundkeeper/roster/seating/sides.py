"""Which of the game's factions a sheet means by each of its names."""

from collections import Counter
from difflib import get_close_matches

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import tr
from roundkeeper.roster.seating.existing import ExistingSeats
from roundkeeper.roster.seating.shapes import FactionName, PlanRequest
from roundkeeper.roster.vocabulary import key, stem, words_in


def faction_names(existing: ExistingSeats, asked: PlanRequest) -> dict[str, FactionName]:
    """By key."""
    known = {key(side.id): side.id for side in existing.sides.values()}
    known |= {stem(side.name): side.id for side in reversed(existing.sides.values())}
    known |= {key(side.name): side.id for side in reversed(existing.sides.values())}
    # What the organiser said a name meant last time still holds.
    chosen = {key(h.row.faction): h.row.side for h in existing.owners if h.row.faction}
    chosen |= {key(name): side for name, side in asked.factions.items()}

    written = [person.faction for person in asked.people if person.faction]
    counts = Counter(map(key, written))
    if len(counts) > limits.FACTIONS:
        raise Refusal(
            "limit",
            tr(
                "The sheet names over {most} factions. Is that the right column?",
                most=limits.FACTIONS,
            ),
        )
    names = {}
    for name in written:
        if key(name) not in names:
            exact = known.get(key(name)) or known.get(stem(name))
            side = chosen[key(name)] if key(name) in chosen else exact or _guess(name, known)
            if side:
                existing.crews_of(side)
            is_exact = exact is not None and side == exact
            names[key(name)] = FactionName(
                name=name, people=counts[key(name)], side=side, exact=is_exact
            )
    return names


def _guess(name: str, known: dict[str, str]) -> str | None:
    """A slip of the pen, or a form's option such as “Diggers (miners and smiths)”."""
    words = words_in(name)
    runs = (" ".join(words[at : at + n]) for n in (1, 2, 3) for at in range(len(words)))
    mentioned = {known[stem(run)] for run in runs if stem(run) in known}
    if mentioned:
        return mentioned.pop() if len(mentioned) == 1 else None
    close = get_close_matches(key(name), known, n=1, cutoff=0.8)
    return known[close[0]] if close else None
