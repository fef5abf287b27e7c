"""The hub as the desktop app runs it, with no terminal and nobody to pass it flags."""

import re
from pathlib import Path

import click

from roundkeeper.cli.damage import NeedsRepairError
from roundkeeper.cli.hosting import run_hub
from roundkeeper.hub.reporting import AppPipes
from roundkeeper.hub.serving import PortError
from roundkeeper.store import StoreError
from roundkeeper.supervision import Failure, Remedy

_ADVICE_ON_FLAGS = re.compile(r"(?<=\.) [^.]* --\w[^.]*\.$")


def run_for_the_app(host: str, port: int, data: Path, backups: Path | None, repair: bool) -> None:
    pipes = AppPipes()
    try:
        run_hub(host, port, data, backups, repair=repair, app=pipes)
    except (click.ClickException, StoreError) as error:
        remedies: dict[type, Remedy] = {PortError: "another port", NeedsRepairError: "repair"}
        pipes.exchange(Failure(_ADVICE_ON_FLAGS.sub("", str(error)), remedies.get(type(error))))
        raise SystemExit(1) from None
