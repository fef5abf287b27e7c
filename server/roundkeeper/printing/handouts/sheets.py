"""A page for a crew or a character, as it stands."""

from collections.abc import Mapping

from roundkeeper.features.characters.sheets import made_sheet, sheets_of
from roundkeeper.kernel.table import Table
from roundkeeper.printing.orders import Banner, Handout


def sheet_pages(table: Table, banners: Mapping[str, Banner], only: str | None) -> list[Handout]:
    """Every sheet that is made and in play, or `only` the one with that id."""
    sheets = sheets_of(table.game)
    return [
        Handout(
            kind="sheet",
            title=sheet.name,
            subtitle=sheet.about,
            banner=banners[sheet.faction],
            typewritten=sheets.typewritten,
            sections=tuple(sheets.on_paper(table, sheet.id)),
        )
        for sheet in ([made_sheet(table, only)] if only else sheets.every(table))
        if sheet.made and (only or sheet.in_play)
    ]
