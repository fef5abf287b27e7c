"""`roundkeeper serve`: picks the store and the way to run jobs, and runs the hub."""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import click
import gevent
from wakepy import keep

from roundkeeper.backups.directory import BackupDirectory
from roundkeeper.cli.damage import NeedsRepairError, deal_with_damage
from roundkeeper.cli.greeting import greet
from roundkeeper.cli.service import refuses_lossy
from roundkeeper.common.refusal import Refusal
from roundkeeper.games.redacting import hide
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub import platforms
from roundkeeper.hub.addresses import Addresses, read_address
from roundkeeper.hub.context import Hub, Jobs
from roundkeeper.hub.reporting import AppPipes
from roundkeeper.hub.serving import bind, serve
from roundkeeper.hub.throttle import Throttle
from roundkeeper.rulesets import installed
from roundkeeper.store import StoreDamagedError, open_store
from roundkeeper_tasks import delivery
from roundkeeper_tasks.local import LocalJobs
from roundkeeper_tasks.queued import QueuedJobs

THREADS = 100
"""Every name is looked up in one of gevent's threads, and dead targets must not take them all."""


def run_hub(
    host: str,
    port: int,
    data: Path,
    backups: Path | None = None,
    public_url: str | None = None,
    redis_url: str | None = None,
    admin_key: str | None = None,
    metrics_key: str | None = None,
    on_ready: Callable[[Hub], None] | None = None,
    *,
    repair: bool = False,
    browser: bool = False,
    app: AppPipes | None = None,
) -> None:
    """`on_ready` takes the place of the usual greeting. So does the window of the desktop `app`."""
    try:
        public_url = read_address(public_url) if public_url else None
    except Refusal as refusal:
        raise click.BadParameter(refusal.message, param_hint="--public-url or PUBLIC_URL") from None
    _require_plain("ROUNDKEEPER_ADMIN_KEY", admin_key)
    _require_plain("ROUNDKEEPER_METRICS_KEY", metrics_key)
    gevent.get_hub().threadpool.maxsize = THREADS
    try:
        with ExitStack() as stack:
            listener = stack.enter_context(bind(host, port))
            store = open_store(redis_url, data, refuse_lossy=refuses_lossy(), even_damaged=True)
            stack.enter_context(closing(store))
            registry = GameRegistry(store, installed())
            directory = BackupDirectory(registry, backups or data / "backups")
            deal_with_damage(registry, directory, repair=repair)
            jobs: Jobs = LocalJobs()
            if redis_url:
                jobs = stack.enter_context(closing(QueuedJobs(redis_url)))
            elif platforms.will_be_wiped(data):
                click.secho(f"Warning: {platforms.GAMES_WIPED}", fg="yellow")
            port = listener.getsockname()[1]
            hub = Hub(
                registry=registry,
                backups=directory,
                jobs=jobs,
                admin_key=admin_key or store.keep_setting("admin_key", secrets.token_urlsafe(18)),
                addresses=Addresses(
                    store, host, port, public_url, platform_url=platforms.platform_url()
                ),
                throttle=Throttle(),
                metrics_key=metrics_key,
                has_a_window=app is not None,
                stays_awake=bool(redis_url) or stack.enter_context(kept_awake()),
            )
            hide(hub.admin_key)
            ready = on_ready or partial(
                greet, key_given=bool(admin_key), hosted=bool(redis_url), browser=browser
            )
            serve(hub, listener, lambda: None if app else ready(hub), app)
            delivery.wait_for_all()
    except StoreDamagedError as error:
        raise NeedsRepairError(str(error)) from None


@contextmanager
def kept_awake() -> Iterator[bool]:
    """Whether the display stays on. The projector needs it, and many laptops sleep when it does.

    Both modes are asked for, since some Linux desktops grant one without the other.
    """
    with keep.running(on_fail="pass"), keep.presenting(on_fail="pass") as presenting:
        yield bool(presenting.active)


def _require_plain(name: str, key: str | None) -> None:
    if key and not re.fullmatch(r"[!-~]([ -~]*[!-~])?", key):
        raise click.ClickException(
            f"{name} would not survive in an HTTP header."
            " Use plain ASCII, with no space at either end."
        )
