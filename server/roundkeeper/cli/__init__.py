"""The `roundkeeper` command.

Each subcommand imports what it needs as it runs, because a hub must patch gevent in first.
"""

import io
import json
import os
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from roundkeeper.cli import terminal
from roundkeeper.cli.roster import roster
from roundkeeper.cli.service import become_a_service, refuses_lossy, start_logging
from roundkeeper.common.refusal import Refusal
from roundkeeper.data_folder import default_data_folder
from roundkeeper.starting import loading, patch_for_a_hub
from roundkeeper.store import StoreError, open_store

_option = partial(click.option, show_default=True)
_host_option = _option("--host", default="0.0.0.0", help="The address to listen on.")
_PORTS = click.IntRange(0, 65_535)
_port_option = partial(_option, "--port", type=_PORTS, help="The port to listen on.")
_data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_folder,
    help="The folder for games, unless REDIS_URL is set.  [default: your user data folder]",
)
_backups_option = click.option(
    "--backups",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for automatic backups, best on another disk.  [default: in --data]",
)
_repair_option = click.option(
    "--repair", is_flag=True, help="Repair any damaged data first, without asking."
)
_browser_option = click.option(
    "--browser/--no-browser",
    default=True,
    help="Open the organiser's page, if a person is at this terminal.  [default: open it]",
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        """Reports an error that is meant for the user without a traceback."""
        try:
            return super().invoke(ctx)
        except (Refusal, StoreError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands)
@click.version_option(package_name="roundkeeper")
@click.pass_context
def main(context: click.Context) -> None:
    """Run live-action faction games."""
    start_logging()
    if not terminal.shows_colour():
        context.color = False
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An old console lacks some of our characters.


main.add_command(roster)


@main.command()
@_host_option
@_port_option(default=8642, envvar="PORT", show_envvar=True)
@_data_option
@_backups_option
@click.option(
    "--public-url",
    envvar="PUBLIC_URL",
    show_envvar=True,
    help="The address to print on cards, if not this computer's own.",
)
@_repair_option
@_browser_option
def serve(**options: Any) -> None:
    """Run a hub. Reads REDIS_URL, ROUNDKEEPER_ADMIN_KEY and ROUNDKEEPER_METRICS_KEY."""
    become_a_service()
    with loading():
        patch_for_a_hub()

        from roundkeeper.cli.hosting import run_hub

    run_hub(
        **options,
        redis_url=os.environ.get("REDIS_URL"),
        admin_key=os.environ.get("ROUNDKEEPER_ADMIN_KEY"),
        metrics_key=os.environ.get("ROUNDKEEPER_METRICS_KEY"),
    )


@main.command()
@_host_option
@_data_option
def app(host: str, data: Path) -> None:
    """Run a hub from a small window, as the downloaded app does."""
    try:
        from tkinter import TclError
    except ImportError:
        raise click.ClickException("This Python has no tkinter. Use: serve") from None
    from roundkeeper.desktop.app import run_app

    try:
        run_app(host, data.absolute())
    except TclError as error:
        raise click.ClickException(f"No window can be opened: {error}. Use: serve") from None


@main.command("app-hub", hidden=True)
@_host_option
@_port_option()
@_data_option
@_backups_option
@_repair_option
def run_app_hub(host: str, port: int, data: Path, backups: Path | None, repair: bool) -> None:
    """The hub that `app` runs."""
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")  # It is the log.
    become_a_service()
    with loading():
        patch_for_a_hub()

        from roundkeeper.cli.app_hub import run_for_the_app

    run_for_the_app(host, port, data, backups, repair)


@main.command("demo")
@_option("--scenario", default="warrens", help="A bundled scenario.")
@_option(
    "--minutes",
    type=click.IntRange(1, 360),
    default=30,
    help="How long the game should take. No phase gets under 20 seconds.",
)
@_option("--language", help="The game's language, such as de. By default, the scenario's own.")
@_host_option
@_port_option(default=8643)
@_browser_option
def show_demo(
    scenario: str, language: str | None, minutes: int, host: str, port: int, browser: bool
) -> None:
    """Watch a game play itself, and join in. Nothing is kept."""
    become_a_service()
    with loading():
        patch_for_a_hub()

        from roundkeeper.cli.demo import run_demo

    run_demo(scenario, language, minutes, host, port, browser)


@main.command("admin-key")
@_data_option
def show_admin_key(data: Path) -> None:
    """Show the admin key. Run it with the hub's environment and --data."""
    from roundkeeper.store.sqlite import peek_at_setting

    key, redis_url = os.environ.get("ROUNDKEEPER_ADMIN_KEY"), os.environ.get("REDIS_URL")
    if not key and redis_url:
        with closing(open_store(redis_url, data)) as store:
            key = store.setting("admin_key")
    elif not key:
        key = peek_at_setting(data, "admin_key")
    if not key:
        raise click.ClickException(
            "No hub has made a key here. Give this command the hub's REDIS_URL or --data."
            " A hub that was given ROUNDKEEPER_ADMIN_KEY uses that, and does not store it."
        )
    click.echo(key)


@main.command()
def worker() -> None:
    """Run RQ workers against REDIS_URL."""
    become_a_service()
    redis_url = os.environ.get("REDIS_URL")
    if not redis_url:
        raise click.ClickException("REDIS_URL is not set. Set it to the hub's Redis.")
    with loading():
        from roundkeeper_tasks.worker import run

    run(redis_url, refuse_lossy=refuses_lossy())


@main.command()
@click.argument("ruleset")
@click.option("--dice", type=int, required=True, help="The size of the pool.")
@click.option("--threshold", type=int, help="For games that count hits.")
@click.option("--json", "as_json", is_flag=True, help="Print fractions by outcome, as JSON.")
def odds(ruleset: str, dice: int, threshold: int | None, as_json: bool) -> None:
    """Show a roll's exact odds."""
    from roundkeeper.rulesets import installed

    if ruleset not in installed():
        _refuse_if_left_out(ruleset)
        raise click.ClickException(f"No ruleset “{ruleset}”. Use one of: {', '.join(installed())}.")
    try:
        chances = installed()[ruleset].odds(dice, threshold)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if as_json:
        click.echo(json.dumps({outcome: str(chance) for outcome, chance in chances.items()}))
        return
    for outcome, chance in chances.items():
        click.echo(f"{outcome:<16}{float(chance):>7.1%}  {chance}")


@main.command()
@click.argument("scenario")
def check(scenario: str) -> None:
    """Validate a scenario, by file or by bundled name, and try its rules in a dry run."""
    from roundkeeper.cli.dry_run import fault_in_a_dry_run
    from roundkeeper.common.words import counted
    from roundkeeper.editing import archive
    from roundkeeper.rulesets import bundled, installed
    from roundkeeper.scenario_file import read_scenario

    held: set[str] = set()
    try:
        if scenario in bundled() and not Path(scenario).is_file():
            read = bundled()[scenario]
        else:
            with Path(scenario).open("rb") as file, archive.opened(file, scenario) as opened:
                read = read_scenario(opened.toml, scenario, installed())
                held = {name for name, _ in opened.uploads(read.model_dump(include={"uploads"}))}
    except OSError as error:
        _refuse_if_left_out(scenario)
        raise click.ClickException(
            f"Cannot read {scenario}: {error.strerror}."
            f" Name a TOML file, or one of: {', '.join(bundled())}."
        ) from None
    if fault := fault_in_a_dry_run(installed()[read.ruleset], read):
        raise click.ClickException(fault)
    for name in sorted(read.own_uploads().keys() - held):
        click.echo(f"Warning: {scenario}: uploads.{name}: its file does not come with plain TOML.")
    for key, words in read.warnings():
        click.echo(f"Warning: {scenario}: {key}: {words}")
    length = counted(round(read.minutes), "minute") if read.minutes else "no timers"
    brought = f", {counted(len(held), 'upload')}" if held else ""
    click.echo(
        f"{read.title} is ready to play: {counted(len(read.factions), 'faction')},"
        f" {counted(read.players, 'player')}, {counted(read.rounds, 'round')},"
        f" {length}{brought}."
    )


def _refuse_if_left_out(name: str) -> None:
    from roundkeeper.rulesets import left_out

    if any(f"“{name}” of the" in sentence for sentence in left_out()):
        raise click.ClickException(f"“{name}” is installed, but left out for the reason above.")
