"""Keeps the panels true after each command, drawing again only those that may have changed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass

from roundkeeper.features.characters.sheets import SHEETS
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel.audience import SEALED, Audience
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .pieces import Panel


@dataclass(frozen=True)
class Panels:
    """Some of a ruleset's panels, with what they depend on.

    With no more than `draw`, that is handed the table after every command. With `each`, it is also
    handed a record of that kind, such as a faction, and only when its panels may have changed:

    - that record has changed, or one of the kinds in `reads` that has its id, as its own or in a
      field named after its kind;
    - or `shared` gives another value than before, which redraws them all.
    """

    draw: Callable[..., Iterable[Panel]]
    _: KW_ONLY
    each: type[Record] | None = None
    reads: tuple[type[Record], ...] = ()
    shared: Callable[[Table], object] = lambda table: None

    def owners_touched(self, table: Table) -> set[str]:
        assert self.each
        kinds, owners = {each.kind for each in (self.each, *self.reads)}, set()
        for ref, draft in table.drafts.items():
            if ref[0] in kinds:
                versions = (draft, table.game.state.at_ref(ref))
                owners |= {ref[1], *(getattr(each, self.each.kind, None) for each in versions)}
        return {owner for owner in owners if owner}


PANEL_GROUPS = Hook[Panels]()


class Drawing(Record):
    """The `panels` that were last drawn for a record, or from what. It is sent to nobody."""

    kind = "drawing"
    reversible = False
    logs_before = False

    audience: Audience = SEALED
    panels: tuple[str, ...] = ()
    shared: str = ""


def refresh_panels(table: Table) -> None:
    groups = PANEL_GROUPS.of(table)
    if not any(group.each for group in groups):
        table.keep_only(Panel, draw_all(table))
        table.keep_only(Drawing, [])
        return
    # A game that was saved by another version of the ruleset starts afresh.
    version = ascii([group.each and group.each.kind for group in groups])
    if (last := table.find(Drawing, "version")) is None or last.shared != version:
        table.keep_only(Panel, [])
        table.keep_only(Drawing, [Drawing(id="version", shared=version)])
    stale: set[str] = set()
    wanted: list[Panel] = []
    for number, group in enumerate(groups):
        for owner in _stale_owners(table, number, group):
            panels, note = _draw(table, group, owner), Drawing(id=f"{number} {owner}")
            earlier = table.find(Drawing, note.id) or note
            stale.update(earlier.panels)
            wanted += panels
            if earlier.panels and not panels:
                table.remove(earlier)
            elif earlier.panels != (ids := tuple(panel.id for panel in panels)):
                table.put(earlier.but(panels=ids))
    for panel in _checked(table, wanted):
        if panel.id not in stale and table.find(Panel, panel.id):
            raise ValueError(f"2 panels have the id “{panel.id}”")
        table.put(panel)
    for gone in stale.difference(panel.id for panel in wanted):
        table.remove(table.get(Panel, gone))


def draw_all(table: Table) -> list[Panel]:
    panels: list[Panel] = []
    for group in PANEL_GROUPS.of(table):
        for owner in [each.id for each in table.open(group.each)] if group.each else [""]:
            panels += _draw(table, group, owner)
    return _checked(table, panels)


def _stale_owners(table: Table, number: int, group: Panels) -> list[str]:
    if group.each is None:
        return [""]
    owners = group.owners_touched(table)
    note = Drawing(id=str(number), shared=ascii(group.shared(table)))
    if table.find(Drawing, note.id) != note:
        table.put(note)
        owners |= {each.id for each in table.open(group.each)}
    return sorted(owners)


def _draw(table: Table, group: Panels, owner: str) -> list[Panel]:
    if group.each is None:
        return list(group.draw(table))
    record = table.find(group.each, owner)
    return list(group.draw(table, record)) if record and record.is_open else []


def _checked(table: Table, wanted: Iterable[Panel]) -> list[Panel]:
    panels = [_filled_in(table, panel) for panel in wanted]
    for panel_id, count in Counter(panel.id for panel in panels).items():
        if count > 1:
            raise ValueError(f"{count} panels have the id “{panel_id}”")
    return panels


def _filled_in(table: Table, panel: Panel) -> Panel:
    if mistake := next(_mistakes(table, panel), None):
        raise ValueError(f"the panel “{panel.id}” {mistake}")
    if seat := table.find(Seat, panel.seat):
        panel = panel.model_copy(update={"faction": seat.faction})
    if panel.is_request:
        old = table.game.state.find(Panel, panel.id)
        panel = panel.but(at=old.at if old and old.is_request else table.now)
    return panel


def _mistakes(table: Table, panel: Panel) -> Iterator[str]:
    """Those that would leave a panel on no screen, or a button that does nothing."""
    if panel.faction and not table.find(Faction, panel.faction):
        yield f"is for “{panel.faction}”, which is not among table.open(Faction)"
    if panel.seat and not table.find(Seat, panel.seat):
        yield f"is for “{panel.seat}”, which is no seat's id"
    if panel.sheet and not SHEETS.of(table):
        yield "links to a sheet, so give the ruleset “sheets”"
    for each in panel.moves:
        if each.command["type"] not in table.game.ruleset.command_types:
            yield f"offers “{each.command['type']}”, so add that to the ruleset's “commands”"
