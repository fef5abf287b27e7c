"""`roundkeeper demo`: a hub in a throwaway folder, with a game in which everyone is simulated."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from roundkeeper.cli.greeting import show_organisers_link, terminal_qr
from roundkeeper.cli.hosting import run_hub
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.standard import Scenario
from roundkeeper.hub.addresses import reaches_only_this_machine
from roundkeeper.hub.context import Hub
from roundkeeper.rulesets import bundled, installed
from roundkeeper.simulation.demo import start_demo
from roundkeeper.simulation.rehearsal_plan import guest_seat


def run_demo(
    name: str, language: str | None, minutes: int, host: str, port: int, browser: bool
) -> None:
    if name not in bundled():
        raise click.ClickException(f"No scenario “{name}”. Use one of: {', '.join(bundled())}.")
    if installed()[bundled()[name].ruleset].players is None:
        raise click.ClickException(f"“{name}” has no simulated players. Try it with: serve")
    scenario = bundled().in_language(name, language)
    with TemporaryDirectory(prefix="roundkeeper-demo-", ignore_cleanup_errors=True) as folder:
        run_hub(
            host, port, Path(folder), on_ready=lambda hub: _show(hub, scenario, minutes, browser)
        )


def _show(hub: Hub, scenario: Scenario, minutes: int, browser: bool) -> None:
    registry = hub.registry
    live = start_demo(registry, hub.rehearsals, scenario, minutes)
    codes, seats = registry.all_codes(live), live.game.state.open(Seat)

    def link_of(seat: Seat) -> str:
        return f"{hub.addresses.current()}/c/{codes[seat.id]}"

    links = {
        words: link_of(next(seat for seat in seats if seat.role == role))
        for words, role in (("The projector", "screen"), ("A GM's console", "gm"))
    }
    click.echo(
        f"\n“{scenario.title}” is playing itself, with {scenario.players} seats,"
        f" for about {round(Scenario.of(live.game).minutes)} minutes.\n"
    )
    if guest := guest_seat(live.game.state):
        links["A player's phone"] = link_of(guest)
        if not reaches_only_this_machine(hub.addresses.current()):
            click.echo("To play along, scan this with a phone on the same Wi-Fi:\n")
            click.echo(terminal_qr(link_of(guest)))
    for words, link in links.items():
        click.echo(f"    {words:<18}{link}")
    click.echo()
    show_organisers_link(hub, browser=browser, page="/demo")
    click.echo("Press Ctrl+C to stop. Nothing is kept.")
