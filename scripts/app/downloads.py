"""Wraps the frozen app as the one file that people download."""

import platform
import shutil
import subprocess
import tarfile
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

_HERE = Path(__file__).parent
_VERSION = version("roundkeeper")


def make_download(frozen: Path, out: Path) -> Path:
    """It goes by what was frozen, so that Linux can wrap a Windows app."""
    stem = f"Roundkeeper-{_VERSION}"
    if (frozen / "Roundkeeper/Roundkeeper.exe").exists():
        return _installer(frozen, out / f"{stem}-windows-setup.exe")
    if (frozen / "Roundkeeper.app").exists():
        return _disk_image(frozen, out / f"{stem}-macos-{platform.machine()}.dmg")
    return _archive(frozen, out / f"{stem}-linux-{platform.machine()}.tar.gz")


def _papers(frozen: Path) -> dict[str, Path]:
    return {
        "Read me first.txt": _HERE / "first-start.txt",
        "Licences.txt": frozen / "extras/Licences.txt",
    }


def _installer(frozen: Path, download: Path) -> Path:
    """An installer and not a ZIP, whose program Windows lets people start without unpacking it."""
    nsis = shutil.which("makensis") or shutil.which("C:/Program Files (x86)/NSIS/makensis.exe")
    if not nsis:
        raise SystemExit("Install NSIS, which makes the Windows installer.")
    given = [f"-DVERSION={_VERSION}", f"-DFROZEN={frozen}", f"-DOUTPUT={download}"]
    subprocess.run([nsis, "-V2", "-WX", *given, _HERE / "installer.nsi"], check=True)
    return download


def _disk_image(frozen: Path, download: Path) -> Path:
    with TemporaryDirectory() as folder:
        # ditto keeps the links and attributes on which the app's ad hoc signature depends.
        app = Path(folder, "Roundkeeper.app")
        subprocess.run(["ditto", frozen / app.name, app], check=True)
        Path(folder, "Applications").symlink_to("/Applications")
        for name, file in _papers(frozen).items():
            shutil.copy(file, Path(folder, name))
        options = ["-volname", "Roundkeeper", "-fs", "HFS+", "-format", "UDZO", "-ov"]
        subprocess.run(["hdiutil", "create", *options, "-srcfolder", folder, download], check=True)
    return download


def _archive(frozen: Path, download: Path) -> Path:
    with tarfile.open(download, "w:gz", compresslevel=6) as archive:
        archive.add(frozen / "Roundkeeper", "Roundkeeper")
        for name, file in _papers(frozen).items():
            archive.add(file, f"Roundkeeper/{name}")
    return download
