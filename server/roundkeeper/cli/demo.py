"""`roundkeeper demo`: a hub in a throwaway folder, with a game in which everyone is simulated."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from roundkeeper.backups.restoring import copy_for_rehearsal
from roundkeeper.cli.greeting import show_organisers_link, terminal_qr
from roundkeeper.cli.hosting import run_hub
from roundkeeper.features.phases.commands import SHORTEST_REFIT
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.standard import Scenario
from roundkeeper.hub.addresses import reaches_only_this_machine
from roundkeeper.hub.context import Hub
from roundkeeper.rulesets import bundled, installed
from roundkeeper.simulation.rehearsal_plan import RehearsalOptions, guest_seat


def run_demo(name: str, minutes: int, host: str, port: int) -> None:
    if name not in bundled():
        raise click.ClickException(f"No scenario “{name}”. Use one of: {', '.join(bundled())}.")
    if installed()[bundled()[name].ruleset].players is None:
        raise click.ClickException(f"“{name}” has no simulated players. Try it with: serve")
    scenario = _shortened(bundled()[name], minutes)
    with TemporaryDirectory(prefix="roundkeeper-demo-", ignore_cleanup_errors=True) as folder:
        run_hub(host, port, Path(folder), on_ready=lambda hub: _show(hub, scenario))


def _shortened(scenario: Scenario, minutes: int) -> Scenario:
    scale, least = minutes / max(minutes, scenario.minutes), SHORTEST_REFIT / 60_000
    return scenario.but(
        phases={
            name: phase.but(minutes=max(least, phase.minutes * scale))
            for name, phase in scenario.phases.items()
        }
    )


def _show(hub: Hub, scenario: Scenario) -> None:
    registry = hub.registry
    live = copy_for_rehearsal(registry, registry.create(scenario))
    hub.rehearsals.start(registry, live, RehearsalOptions(gm="simulated", pace="brisk"))
    codes, seats = registry.all_codes(live), live.game.state.open(Seat)

    def link_of(seat: Seat) -> str:
        return f"{hub.addresses.current()}/c/{codes[seat.id]}"

    links = {
        words: link_of(next(seat for seat in seats if seat.role == role))
        for words, role in (("The projector", "screen"), ("A GM's console", "gm"))
    }
    click.echo(
        f"\n“{scenario.title}” is playing itself, with {scenario.players} seats,"
        f" for about {round(scenario.minutes)} minutes.\n"
    )
    if guest := guest_seat(live.game.state):
        links["A player's phone"] = link_of(guest)
        if not reaches_only_this_machine(hub.addresses.current()):
            click.echo("To play along, scan this with a phone on the same Wi-Fi:\n")
            click.echo(terminal_qr(link_of(guest)))
    for words, link in links.items():
        click.echo(f"    {words:<18}{link}")
    click.echo()
    show_organisers_link(hub)
    click.echo("Press Ctrl+C to stop. Nothing is kept.")
