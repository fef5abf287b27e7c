"""What the terminal does about damage that a hub finds as it starts."""

import sys
import time

import click

from roundkeeper.backups import repairing
from roundkeeper.backups.shelf import Shelf
from roundkeeper.common.refusal import Refusal
from roundkeeper.games.library import Library
from roundkeeper.hub import damage_report
from roundkeeper.store import StoreDamagedError

START_WITH_REPAIR = "To repair it and start, run the same command with --repair."

_OFFER = (
    "A repair keeps the damaged data aside, saves all that is sound, and takes the rest from the"
    " automatic backups."
)


def deal_with_damage(library: Library, shelf: Shelf, *, repair: bool) -> None:
    """Returns if the hub can start, in which case the organiser's page offers any repair."""
    can_start = _can_start(library)
    library.store.inspect()
    if not library.damage():
        return
    lines = [*damage_report.sentences(library, shelf), _OFFER, *_backups(library, shelf)]
    click.secho("\n".join(lines), fg="yellow")
    if not repair and can_start:
        click.secho("Press Repair on the organiser's page.", fg="yellow")
        return
    if not repair and not _agrees():
        raise click.ClickException(
            f"{library.store.description} is too damaged to start on. {START_WITH_REPAIR}"
        )
    try:
        kept_in, outcomes = repairing.repair(library, shelf)
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
    click.echo("\n".join(outcomes))
    if kept_in:
        click.echo(f"The damaged file is kept in {kept_in}.")


def _agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    # Not `input`, whose prompt can go to standard error, which holds a line back to redact it.
    click.echo("Repair it now? [Y/n] ", nl=False)
    return sys.stdin.readline().lower() in ("\n", "y\n", "yes\n")


def _can_start(library: Library) -> bool:
    """Tries what a hub cannot serve without."""
    store = library.store
    if store.damage():  # It was met in opening the store.
        return False
    try:
        for live in library.open_all():
            store.game_settings(live.id)
        store.editions()
        for name in ("admin_key", "address"):
            store.setting(name)
        store.put_setting("health", str(store.pulse().now))
    except StoreDamagedError:
        return False
    return True


def _backups(library: Library, shelf: Shelf) -> list[str]:
    newest = [
        f"    {damage_report.title_of(library, shelf, game)}, from "
        + time.strftime("%d %B, %H:%M", time.localtime(shelved.made / 1000))
        for game, shelved in damage_report.newest_backups(library, shelf).items()
    ]
    if newest:
        return [f"The newest backups in {shelf.folder}:", *newest]
    return [f"There are none in {shelf.folder}. If they are elsewhere, name that with --backups."]
