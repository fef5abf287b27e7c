"""`roundkeeper serve`: picks the store and the way to run jobs, and greets the organiser."""

import io
import os
import re
import secrets
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from urllib.parse import quote

import click
import gevent
import qrcode
from wakepy import keep

from roundkeeper.backups.shelf import Shelf
from roundkeeper.engine.parts.play import PLAY, Play
from roundkeeper.engine.refusal import Refusal
from roundkeeper.games.library import Library
from roundkeeper.games.redacting import hide
from roundkeeper.hub.addresses import Addresses, read_address
from roundkeeper.hub.hub import Hub, Jobs
from roundkeeper.hub.serving import PortError, bind, serve
from roundkeeper.hub.throttle import Throttle
from roundkeeper.rulesets import installed
from roundkeeper.store import StoreError, open_store
from roundkeeper_tasks import couriers
from roundkeeper_tasks.local import LocalJobs
from roundkeeper_tasks.queued import QueuedJobs

THREADS = 100
"""Every name is looked up in one of gevent's threads, and dead targets must not take them all."""


def run_hub(
    host: str,
    port: int,
    data: Path,
    backups: Path | None,
    public_url: str | None,
    redis_url: str | None,
    admin_key: str | None,
    metrics_key: str | None = None,
    on_ready: Callable[[Hub], None] | None = None,
) -> None:
    """`on_ready` takes the place of the usual greeting."""
    try:
        public_url = read_address(public_url) if public_url else None
    except Refusal as refusal:
        raise click.BadParameter(refusal.message, param_hint="--public-url") from None
    _require_plain("ROUNDKEEPER_ADMIN_KEY", admin_key)
    _require_plain("ROUNDKEEPER_METRICS_KEY", metrics_key)
    gevent.get_hub().threadpool.maxsize = THREADS
    try:
        with ExitStack() as stack:
            listener = stack.enter_context(bind(host, port))
            store = stack.enter_context(closing(open_store(redis_url, data)))
            jobs: Jobs = LocalJobs()
            if redis_url:
                jobs = stack.enter_context(closing(QueuedJobs(redis_url)))
            library = Library(store, installed())
            hub = Hub(
                library=library,
                shelf=Shelf(library, backups or data / "backups"),
                jobs=jobs,
                admin_key=admin_key or store.keep_setting("admin_key", secrets.token_urlsafe(18)),
                addresses=Addresses(store, host, listener.getsockname()[1], public_url),
                throttle=Throttle(),
                metrics_key=metrics_key,
            )
            hide(hub.admin_key)
            awake = bool(redis_url) or stack.enter_context(keep.running(on_fail="pass")).active
            key_is = _where_the_key_is(given=bool(admin_key), hosted=bool(redis_url))
            greet = on_ready or partial(_greet, stays_awake=bool(awake), key_is=key_is)
            serve(hub, listener, on_ready=lambda: greet(hub))
            couriers.wait_for_all()
    except (PortError, StoreError) as error:
        raise click.ClickException(str(error)) from None


def organisers_link(hub: Hub) -> str:
    return f"{hub.addresses.current()}/organiser#key={quote(hub.admin_key, safe='')}"


def _require_plain(name: str, key: str | None) -> None:
    if key and not re.fullmatch(r"[!-~]([ -~]*[!-~])?", key):
        raise click.ClickException(
            f"{name} would not survive in an HTTP header."
            " Use plain ASCII, with no space at either end."
        )


def _where_the_key_is(*, given: bool, hosted: bool) -> str | None:
    """None if it may be printed: the organiser has no other copy, and no log will keep it."""
    if given:
        return "in ROUNDKEEPER_ADMIN_KEY"
    if hosted:
        return "shown by `roundkeeper admin-key`"
    if "JOURNAL_STREAM" in os.environ and not sys.stdout.isatty():  # systemd keeps the output.
        return "shown by `roundkeeper admin-key`, while this server is stopped"
    return None


def _greet(hub: Hub, *, stays_awake: bool, key_is: str | None) -> None:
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
