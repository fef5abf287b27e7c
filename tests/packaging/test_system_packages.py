"""The helper that `make test` calls, on a PATH that holds only stand-ins."""

import shutil
import subprocess
from pathlib import Path

HELPER = Path(__file__).parents[2] / ".ci" / "system-packages"


def run_with(folder, needs=("redis", "chromium"), **programs):
    (folder / "sh").symlink_to(shutil.which("sh"))
    for name in ("env", "basename"):
        (folder / name).symlink_to(shutil.which(name))
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    command = [HELPER, *needs]
    return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True)


def test_nothing_is_installed_twice(tmp_path):
    programs = {"valkey-server": "", "chromium": "", "apt-get": "exit 1"}
    done = run_with(tmp_path, id="echo 0", **programs)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_root_installs_only_what_is_missing(tmp_path):
    done = run_with(tmp_path, id="echo 0", chromium="", **{"apt-get": 'echo "$@"'})
    assert done.returncode == 0
    assert done.stdout.splitlines()[-1].endswith("--no-install-recommends redis-server")


def test_anyone_else_is_given_the_command_to_run(tmp_path):
    done = run_with(tmp_path, id="echo 1000", sudo="exit 1", dnf="echo ran")
    assert (done.returncode, done.stdout) == (1, "")
    assert "sudo dnf install -y valkey chromium" in done.stderr


def test_nginx_is_found_off_the_path(tmp_path):
    done = run_with(tmp_path, ["nginx", "openssl"], id="echo 0", dnf='echo "$@"')
    in_sbin = shutil.which("nginx", path="/usr/sbin:/usr/local/sbin")
    assert done.stdout == f"install -y {'' if in_sbin else 'nginx '}openssl\n"
