"""`roundkeeper roster`: how the organiser's page would read a sign-up sheet."""

import json
from typing import Any, BinaryIO

import click

_FIELDS = ("name", "faction", "character", "role")


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print seats, skipped and warnings as JSON.")
@click.option("--sheet", help="The sheet to read, where the file has several.")
@click.option("--encoding", help="Such as utf-8, cp1250 or mac_roman.")
@click.option("--separator", help="comma, semicolon, tab, bar, spaces or none.")
@click.option("--headings", type=int, metavar="ROW", help="The row of headings, or 0 for none.")
@click.option(
    "--columns",
    help="What each holds, as in first,last,,faction. A wrong one lists the rest.",
)
@click.option("--factions", default="", help="The game's factions, with commas, to look for.")
def roster(file: BinaryIO, as_json: bool, factions: str, **given: object) -> None:
    """Show how a sign-up sheet is read. A column that is in doubt gets a warning."""
    from roundkeeper.common.refusal import Refusal
    from roundkeeper.roster import limits
    from roundkeeper.roster.job import read_in_subprocess
    from roundkeeper.roster.reading import Known, read_choices

    known = Known(factions=frozenset(filter(None, factions.split(","))))
    try:
        reading = read_in_subprocess(file.read(limits.FILE_BYTES + 1), read_choices(given), known)
    except Refusal as refusal:
        raise click.ClickException(f"{file.name}: {refusal.message}") from None
    if not reading["people"] and not reading["skipped"]:
        raise click.ClickException(f"{file.name}: {reading['warnings'][-1]} Export it again.")
    if as_json:
        click.echo(json.dumps(_as_json(reading), indent=2))
    else:
        _describe(reading)


def _as_json(reading: dict[str, Any]) -> dict[str, object]:
    return {
        "seats": [{field: person[field] for field in _FIELDS} for person in reading["people"]],
        "skipped": [
            {field: row[field] for field in ("row", "text", "reason")} for row in reading["skipped"]
        ],
        "warnings": reading["warnings"],
    }


def _describe(reading: dict[str, Any]) -> None:
    from roundkeeper.common.words import counted

    table = [[person[field] or "-" for field in _FIELDS] for person in reading["people"]]
    table.insert(0, [field.upper() for field in _FIELDS])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        click.echo("  ".join(map(str.ljust, cells, widths)).rstrip())
    click.echo(f"\n{counted(len(reading['people']), 'person', 'people')}.")
    for row in reading["skipped"]:
        click.echo(f"Left out row {row['row']} ({row['text']}): {row['reason']}")
    for warning in reading["warnings"]:
        click.echo(f"Check: {warning}")
    if reading["questions"]:
        meanings = ",".join(column["meaning"] for column in reading["columns"])
        click.echo(f"To answer, change this and run it again: --columns {meanings}")
