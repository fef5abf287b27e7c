"""What the terminal tells the organiser once the server is ready."""

import io
import os
import sys
from urllib.parse import quote

import click
import qrcode

from roundkeeper.engine.parts.play import PLAY, Play
from roundkeeper.hub.hub import Hub


def organisers_link(hub: Hub) -> str:
    return f"{hub.addresses.current()}/organiser#key={quote(hub.admin_key, safe='')}"


def _where_the_key_is(*, given: bool, hosted: bool) -> str | None:
    """None if it may be printed: the organiser has no other copy, and no log will keep it."""
    if given:
        return "in ROUNDKEEPER_ADMIN_KEY"
    if hosted:
        return "shown by `roundkeeper admin-key`"
    if "JOURNAL_STREAM" in os.environ and not sys.stdout.isatty():  # systemd keeps the output.
        return "shown by `roundkeeper admin-key`, while this server is stopped"
    return None


def greet(hub: Hub, *, stays_awake: bool, key_given: bool, hosted: bool) -> None:
    key_is = _where_the_key_is(given=key_given, hosted=hosted)
    click.echo(f"\nRoundkeeper is running. Games are kept in {hub.library.store.description}.\n")
    if key_is:
        page = f"{hub.addresses.current()}/organiser"
        click.echo(f"Organiser's page (its key is {key_is}):\n\n    {page}\n")
    else:
        link = organisers_link(hub)
        click.echo(terminal_qr(link))
        click.echo(f"Organiser's link (keep it to yourself):\n\n    {link}\n")
    warnings = hub.addresses.warnings() + hub.library.store.warnings()
    for live in hub.library.playable():
        play, moved = live.game.state.get(Play, PLAY), hub.addresses.moved_warning(live.id)
        if moved and play.status != "ended":
            warnings.append(f"{play.title}: {moved}")
    if not stays_awake:
        warnings.append("This computer may go to sleep. Turn sleep off until the game is over.")
    for warning in warnings:
        click.secho(f"Warning: {warning}", fg="yellow")
    click.echo("Press Ctrl+C to stop. Nothing is lost.")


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
