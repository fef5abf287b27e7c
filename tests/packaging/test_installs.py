"""Installs as a user would, and runs the result outside the checkout with no Redis.

These fetch packages from the index and registry that pip and npm are set to use.
"""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.pdfs import qr_texts
from tests.support.servers import HubProcess

ROOT = Path(__file__).parents[2]

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]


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


def committed_sdist(checkout, folder):
    """An sdist holds no more than a clone does, so what builds from it builds from either."""
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", folder, checkout)
    shutil.rmtree(checkout)
    (sdist,) = folder.glob("*.tar.gz")
    run("tar", "-xzf", sdist, cwd=folder)
    source = folder / sdist.name.removesuffix(".tar.gz")
    git = ("git", "-C", source, "-c", "user.name=A test", "-c", "user.email=test@example.invalid")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Everything")
    return source


def without_node(folder):
    folder.mkdir()
    for name in ("node", "npm"):
        (folder / name).write_text("#!/bin/sh\nexit 1\n")
        (folder / name).chmod(0o755)
    return os.environ | {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def install(source, folder, environment):
    venv.create(folder)
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin" / "python")
    run(*pip, "install", "--no-compile", source, env=environment)
    return folder / "bin" / "roundkeeper"


def packages_in_the_wheel(folder):
    (record,) = folder.glob("lib/*/site-packages/roundkeeper-*.dist-info/RECORD")
    names = {line.partition("/")[0] for line in record.read_text().splitlines()}
    return {name for name in names - {".."} if not name.endswith(".dist-info")}


def test_the_sdist_from_a_git_url_on_a_machine_with_no_usable_node(checkout, tmp_path):
    source, home = committed_sdist(checkout, tmp_path), tmp_path / "venv"
    program = install(f"git+{source.as_uri()}", home, without_node(tmp_path / "broken"))
    shutil.rmtree(source)
    assert packages_in_the_wheel(home) == {"roundkeeper", "roundkeeper_tasks"}
    with HubProcess(tmp_path, program=[program]) as hub:
        page = hub.admin.request("GET", "/")
        assets = re.findall(r'"(/assets/[^"]+)"', page.text)
        assert any(asset.endswith(".js") for asset in assets), page.text
        assert all(hub.admin.request("GET", asset).ok for asset in assets)
        game = hub.new_game("first-night")
        cards = hub.admin.request("GET", f"{game.path}/cards.pdf").content
        assert sorted(qr_texts(cards)) == sorted(seat["url"] for seat in game.seats())
    shutil.rmtree(home)  # pytest keeps its last folders, and this one is large.


def test_a_machine_with_a_usable_node_fetches_no_other():
    script = "import hatchling.build as backend; print(backend.get_requires_for_build_wheel())"
    assert run(sys.executable, "-c", script, cwd=ROOT).strip() == "[]"
