"""What the terminal tells the organiser once the server is ready."""

import io
import os
import sys
import webbrowser
from contextlib import suppress

import click
import gevent
import qrcode

from roundkeeper.cli import terminal
from roundkeeper.common.refusal import Refusal
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.context import Hub
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.hub.paper.print_history import printed
from roundkeeper.hub.terminal_link import LINK_MINUTES
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.store import StoreDamagedError, StoreUnavailableError
from roundkeeper.supervision import MAY_SLEEP


def show_organisers_link(hub: Hub, *, browser: bool, page: str = "") -> None:
    """Prints a one-time link now, and another whenever the sign-in page asks for one.

    With `browser`, the first is opened too, if a person is at this computer.
    """

    def show(code: str) -> None:
        click.echo(
            f"Organiser's link (open it on this computer; it works once, within {LINK_MINUTES}"
            f" minutes):\n\n    {hub.organisers_link(code, page)}\n"
        )

    hub.terminal_link.show = show
    show(first := hub.terminal_link.issue(hub.store.heartbeat().steady))
    if browser and terminal.can_open_a_browser():
        click.echo("It is opening in your browser.\n")
        gevent.spawn(webbrowser.open, hub.organisers_link(first, page))


def greet(hub: Hub, *, key_given: bool, hosted: bool, browser: bool) -> None:
    click.echo(f"\nRoundkeeper is running. Games are kept in {hub.store.description}.\n")
    # Nobody sits at a hosted server or a systemd service, and others may read its log as it comes.
    unattended = hosted or ("JOURNAL_STREAM" in os.environ and not sys.stdout.isatty())
    address = hub.addresses.current()
    if not unattended:
        show_organisers_link(hub, browser=browser)
        click.echo("To use a phone at the door too, press Devices on that page.\n")
    if unattended or address.startswith("https:"):
        key_is = "in ROUNDKEEPER_ADMIN_KEY" if key_given else "shown by `roundkeeper admin-key`"
        click.echo(f"Organiser's page (its key is {key_is}):\n\n    {address}/organiser\n")
    warnings = hub.addresses.warnings() + hub.store.warnings()
    for live in hub.registry.playable():
        play = live.game.state.get(Play, PLAY)
        if play.status != "ended" and (moved := _moved(hub, live)):
            warnings.append(f"{play.title}: {moved}")
    if not hub.stays_awake:
        warnings.append(MAY_SLEEP)
    for warning in warnings:
        click.secho(f"Warning: {warning}", fg="yellow")
    click.echo("Press Ctrl+C to stop. Nothing is lost.")


def _moved(hub: Hub, live: LiveGame) -> str | None:
    """A game that cannot be read must not keep the server from starting."""
    with suppress(Refusal, StoreDamagedError, StoreUnavailableError):
        if printed(hub.store, live.id):
            return Paperwork(hub, live).report().moved()
    return None


def terminal_qr(link: str) -> str:
    code = qrcode.QRCode(border=2, error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(link)
    drawing = io.StringIO()
    code.print_ascii(drawing, invert=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return "\n".join("".join("  " if on else "##" for on in row) for row in code.get_matrix())
    # White on black whatever the terminal's own colours, or a light theme would invert the code.
    rows = drawing.getvalue().splitlines()
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in rows) + "\n"
