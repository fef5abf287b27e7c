"""What the terminal does about damage that a hub finds as it starts."""

import sys

import click

from roundkeeper.backups import damage_report, repairing
from roundkeeper.backups.archive import local_time
from roundkeeper.backups.directory import BackupDirectory
from roundkeeper.cli import terminal
from roundkeeper.games.registry import GameRegistry
from roundkeeper.store import StoreDamagedError

_OFFER = (
    "A repair keeps the damaged data aside, saves all that is sound, and takes the rest from the"
    " automatic backups."
)


class NeedsRepairError(click.ClickException):
    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason} To repair it and start, run the same command with --repair.")


def deal_with_damage(registry: GameRegistry, directory: BackupDirectory, *, repair: bool) -> None:
    """Returns if the hub can start, in which case the organiser's page offers any repair."""
    can_start = _can_start(registry)
    if repair or not can_start or registry.damage():
        registry.store.inspect()
    else:
        registry.store.inspect_unless_large()
    if not registry.damage():
        return
    lines = [*damage_report.sentences(registry, directory), _OFFER, *_backups(registry, directory)]
    click.secho("\n".join(lines), fg="yellow")
    if not repair and can_start:
        click.secho("Press Repair on the organiser's page.", fg="yellow")
        return
    if not repair and not _agrees():
        raise NeedsRepairError(f"{registry.store.description} is too damaged to start on.")
    kept_in, outcomes = repairing.repair(registry, directory)
    click.echo("\n".join(outcomes))
    if kept_in:
        click.echo(f"The damaged file is kept in {kept_in}.")


def _agrees() -> bool:
    if not terminal.has_a_person():
        return False
    # Not `input`, whose prompt can go to standard error, which holds a line back to redact it.
    click.echo("Repair it now? [Y/n] ", nl=False)
    return sys.stdin.readline().lower() in ("\n", "y\n", "yes\n")


def _can_start(registry: GameRegistry) -> bool:
    """Tries what a hub cannot serve without."""
    store = registry.store
    if store.damage():  # It was met in opening the store.
        return False
    try:
        for live in registry.open_all():
            store.game_settings(live.id)
        store.generations()
        for name in ("admin_key", "address"):
            store.setting(name)
        store.put_setting("health", str(store.now()))
    except StoreDamagedError:
        return False
    return True


def _backups(registry: GameRegistry, directory: BackupDirectory) -> list[str]:
    folder = directory.folder
    newest = [
        f"    {damage_report.title_of(registry, directory, game)}, from {local_time(file.made)}"
        for game, file in damage_report.newest_backups(registry, directory).items()
    ]
    if newest:
        return [f"The newest backups in {folder}:", *newest]
    return [f"There are none in {folder}. If they are elsewhere, name that with --backups."]
