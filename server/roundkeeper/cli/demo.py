"""`roundkeeper demo`. Its imports wait until gevent has been patched in."""

import click

from roundkeeper.cli.service import become_a_service
from roundkeeper.starting import loading, patch_for_a_hub


@click.command()
@click.option("--scenario", default="warrens", show_default=True, help="A bundled scenario.")
@click.option(
    "--minutes",
    type=click.IntRange(1, 360),
    default=30,
    show_default=True,
    help="How long the game should take. No phase gets under 20 seconds.",
)
@click.option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    default=8643,
    show_default=True,
    help="The port to listen on.",
)
def demo(scenario: str, minutes: int, host: str, port: int) -> None:
    """Watch a game play itself, and join in. Nothing is kept."""
    become_a_service()
    with loading():
        patch_for_a_hub()

        from roundkeeper.cli.demo_hub import run_demo

    run_demo(scenario, minutes, host, port)
