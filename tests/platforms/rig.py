"""Builds the apps, with tools that are fetched once and kept outside the repository."""

import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

ROOT = Path(__file__).parents[2]
CACHE = Path(os.environ.get("ROUNDKEEPER_RIG") or user_cache_path("roundkeeper-tests"))
PINS = ROOT / ".ci/constraints.txt"
WINDOWS_PYTHON = "3.13"
"""The one that the release workflow uses."""

# Rust's standard library takes its random numbers from this DLL, which Wine 8 lacks.
PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return SystemFunction036(bytes, count);
}
"""


def program(name):
    beside_python = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    found = shutil.which(name, path=f"{beside_python}{os.pathsep}/usr/sbin")
    how = "from conda-forge" if name == "micromamba" else "with `make test-long`, on Debian"
    assert found, f"This test needs {name}. Install it {how}."
    return found


def run(name, *arguments, **options):
    command = [program(name), *map(str, arguments)]
    options = {"stdin": subprocess.DEVNULL, "text": True, "errors": "replace"} | options
    done = subprocess.run(command, capture_output=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-6000:]}\n{done.stderr[-6000:]}"
    return done.stdout


@contextmanager
def locked(name):
    """Tests run in several processes, and each may want the same thing built."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def from_conda_forge(name, *wanted):
    folder = CACHE / name
    with locked(name):
        if not (folder / "complete").exists():
            shutil.rmtree(folder, ignore_errors=True)
            run("micromamba", "create", "-y", "-p", folder, "-c", "conda-forge", *wanted)
            (folder / "complete").touch()
    return folder


def process_prng():
    dll = CACHE / "bcryptprimitives.dll"
    with locked("dll"):
        if not dll.exists():
            flags = ("-shared", "-xc", "-", "-o", dll, "-ladvapi32")
            run("x86_64-w64-mingw32-gcc", *flags, stdin=None, input=PROCESS_PRNG)
    return dll


@contextmanager
def wine_prefix(folder, **environment):
    """A new Windows 10, as the environment for `wine`. Its programs end with it."""
    settings = {
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    }
    environment |= settings | {"WINEPREFIX": str(folder), "LANG": "C.UTF-8"}
    try:
        # Not through pipes, which Wine's own services would hold open.
        quiet = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        folder.mkdir()
        subprocess.run([program("wineserver"), "--persistent"], check=True, **quiet)
        subprocess.run([program("wine"), "winecfg", "-v", "win10"], check=True, **quiet)
        shutil.copy(process_prng(), folder / "drive_c/windows/system32")
        yield environment
    finally:
        for order in ("--kill", "--wait"):
            subprocess.run([program("wineserver"), order], env=environment, check=False)


def download(system):
    """The file that a release would offer. It is built again only when its sources change."""
    with locked(system), TemporaryDirectory(prefix="roundkeeper-app-") as scratch:
        work = Path(scratch)
        wheel = _wheel(work)
        recipe = sorted(
            file for file in (ROOT / "scripts/app").rglob("*.*") if file.suffix != ".pyc"
        )
        sources = b"".join(file.read_bytes() for file in (wheel, PINS, *recipe))
        kept = CACHE / f"{system}-app" / hashlib.sha256(sources).hexdigest()[:16]
        if not kept.exists():
            {"windows": _build_for_windows, "linux": _build_for_linux}[system](wheel, work)
            shutil.rmtree(kept.parent, ignore_errors=True)
            kept.parent.mkdir()
            (work / "download").mkdir()
            shutil.move(next(work.glob("Roundkeeper-*")), work / "download")
            shutil.move(work / "download", kept)
        return next(kept.iterdir())


def _wheel(folder):
    assert (ROOT / "server/roundkeeper/hub/static/index.html").exists(), "Run: make web"
    flags = ("--wheel", "--no-isolation", "--outdir", folder, ROOT)
    run("python", "-m", "build", *flags, env=os.environ | {"HATCH_BUILD_NO_HOOKS": "1"})
    return next(folder.glob("*.whl"))


def _install(wheel, *flags):
    pinned = ("--only-binary=:all:", "--constraint", PINS, "--reinstall-package=roundkeeper")
    run("uv", "pip", "install", *pinned, *flags, f"{wheel}[app]")


def _build_for_linux(wheel, work):
    run("uv", "venv", "--python", sys.executable, work / "venv")
    python = work / "venv/bin/python"
    _install(wheel, "--python", python)
    run("nice", python, "-m", "scripts.app", "--out", work, cwd=ROOT)


def _windows_python():
    python = from_conda_forge("windows-python", "--platform=win-64", f"python={WINDOWS_PYTHON}")
    (python / "DLLs/_wmi.pyd").unlink(missing_ok=True)  # It crashes Wine 8, and is optional.
    # On Linux, micromamba corrupts this by writing the folder's name into it.
    record = json.loads(next(python.glob("conda-meta/python-3*.json")).read_text())
    (python / "DLLs/_tkinter.pyd").unlink()
    shutil.copy(Path(record["extracted_package_dir"], "DLLs/_tkinter.pyd"), python / "DLLs")
    return python


def _build_for_windows(wheel, work):
    python = _windows_python()
    target = ("--python-platform=windows", f"--python-version={WINDOWS_PYTHON}")
    _install(wheel, "--python", sys.executable, *target, "--target", python / "Lib/site-packages")
    path = f"Z:{python};Z:{python}/Library/bin"
    with wine_prefix(work / "wine", PATH=os.environ["PATH"], HOME=str(work), WINEPATH=path) as wine:
        recipe = ("-m", "scripts.app", "--out", f"Z:{work}", "--only", "freeze")
        run(
            "nice", "wine", python / "python.exe", *recipe, cwd=ROOT, env=wine, stdin=None, input=""
        )
    run("nice", sys.executable, "-m", "scripts.app", "--out", work, "--only", "wrap", cwd=ROOT)
