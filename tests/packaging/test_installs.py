"""Installs as a user would, and runs the result outside the checkout with no Redis.

These fetch packages from the index and registry that pip and npm are set to use.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from tests.support.pdfs import qr_texts
from tests.support.servers import HubProcess

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.timeout(900)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    """The working tree as a clone of it would be: nothing built and nothing installed."""
    copy = tmp_path / "checkout"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


def install(source, folder, *flags, **options):
    venv.create(folder / "venv")
    programs = folder / "venv" / "bin"
    pip = (sys.executable, "-m", "pip", "--python", programs / "python")
    run(*pip, "install", "--no-compile", *flags, source, **options)
    return programs / "roundkeeper"


def check_that_it_serves_and_prints(program, folder):
    with HubProcess(folder, program=[program]) as hub:
        page = hub.admin.request("GET", "/")
        assets = re.findall(r'"(/assets/[^"]+)"', page.text)
        assert any(asset.endswith(".js") for asset in assets), page.text
        assert all(hub.admin.request("GET", asset).ok for asset in assets)
        game = hub.new_game("first-night")
        cards = hub.admin.request("GET", f"{game.path}/cards.pdf").content
        assert sorted(qr_texts(cards)) == sorted(seat["url"] for seat in game.seats())
    shutil.rmtree(folder / "venv")  # pytest keeps its last folders, and this one is large.


def test_a_wheel_built_from_the_sdist(checkout, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, checkout)
    shutil.rmtree(checkout)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packages = {name.partition("/")[0] for name in archive.namelist() if "-info/" not in name}
    assert packages == {"roundkeeper", "roundkeeper_tasks"}
    check_that_it_serves_and_prints(install(wheel, tmp_path), tmp_path)


def test_a_git_url_on_a_machine_with_no_usable_node(checkout, tmp_path):
    git = ("git", "-C", checkout, "-c", "user.name=A test", "-c", "user.email=test@example.invalid")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Everything")
    broken = tmp_path / "broken"
    broken.mkdir()
    for name in ("node", "npm"):
        (broken / name).write_text("#!/bin/sh\nexit 1\n")
        (broken / name).chmod(0o755)
    environment = os.environ | {"PATH": f"{broken}{os.pathsep}{os.environ['PATH']}"}
    program = install(f"git+{checkout.as_uri()}", tmp_path, "--no-deps", env=environment)
    # The wheel's test proves the list of dependencies, so this one borrows them.
    (packages,) = (tmp_path / "venv").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    shutil.rmtree(checkout)
    check_that_it_serves_and_prints(program, tmp_path)
