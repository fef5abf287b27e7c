"""Builds the download for this system, from the Roundkeeper that is installed with `[app]`."""

import subprocess
import sys
from pathlib import Path

import click

from scripts.app.downloads import make_download
from scripts.app.smoke_test import smoke_test

SPEC = Path(__file__).with_name("roundkeeper.spec")


@click.command(help=__doc__)
@click.option("--out", type=click.Path(path_type=Path), default="dist", show_default=True)
@click.option("--only", type=click.Choice(["freeze", "wrap"]), help="Do one of the two steps.")
def main(out: Path, only: str | None) -> None:
    out = out.absolute()
    frozen = out / "frozen"
    if only != "wrap":
        places = [f"--distpath={frozen}", f"--workpath={out / 'work'}"]
        packager = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=ERROR"]
        subprocess.run([*packager, *places, SPEC], check=True)
        inside = "Roundkeeper.app/Contents/MacOS" if sys.platform == "darwin" else "Roundkeeper"
        smoke_test(frozen / inside / "Roundkeeper")
    if only != "freeze":
        click.echo(make_download(frozen, out))


main()
