"""The licences of all that the app bundles, gathered from the packages that it is built from."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from importlib.resources import files
from pathlib import Path, PurePath

_OWN = Path(__file__).with_name("licences")
_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_GPL = re.compile(r"x26[45]|readline|gdbm|imagequant", re.IGNORECASE)

Notice = tuple[str, str]
"""A heading and its text."""


def refuse_gpl_libraries(names: Iterable[str]) -> None:
    """One of these would put the whole app under the GPL."""
    if found := [name for name in names if _GPL.search(name)]:
        raise SystemExit(f"The app must not bundle these GPL libraries: {', '.join(found)}")


def notices(modules: Iterable[str], libraries: list[Path]) -> str:
    owners = packages_distributions()
    names = {owner for module in modules for owner in owners.get(module.partition(".")[0], ())}
    every = [
        ("What Roundkeeper is made with", _read(_OWN / "preface.txt")),
        _python(),
        *(_package(distribution(name)) for name in sorted(names - {"roundkeeper"}, key=str.lower)),
        _package(distribution("pyinstaller")),
        *_from_conda(libraries),
        *_from_debian(libraries),
        *_of_the_screens(),
        *((file.stem, _read(file)) for file in sorted(_OWN.glob("*-*.txt"))),
    ]
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}" for title, text in every)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")


def _python() -> Notice:
    folders = (sys.base_prefix, sysconfig.get_path("stdlib"))
    file = next(file for folder in folders for file in Path(folder).glob("LICENSE*.txt"))
    return f"Python {sys.version.split()[0]}", _read(file)


def _package(package: Distribution) -> Notice:
    own = [Path(str(f.locate())) for f in package.files or () if _is_about_the_package(f)]
    texts = [_read(file) for file in own if _LICENCE.search(file.name)]
    texts = texts or package.metadata.get_all("License", [])
    if not texts:
        raise SystemExit(f"{package.name} states no licence for the app to carry.")
    if crates := [line for file in own if file.parent.name == "sboms" for line in _crates(file)]:
        texts.append("\n".join(["It is compiled with these Rust crates:", *crates]))
    return f"{package.name} {package.version}", "\n\n".join(texts)


def _is_about_the_package(file: PurePath) -> bool:
    """Babel keeps the licence of its locale data, which is Unicode's, beside that data."""
    return ".dist-info" in file.parts[0] or file.name == "LICENSE.unicode"


def _crates(bill_of_materials: Path) -> Iterator[str]:
    for part in json.loads(_read(bill_of_materials)).get("components", ()):
        if part.get("purl", "").startswith("pkg:cargo/"):
            terms = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
            author = f", by {part['author']}" if "author" in part else ""
            yield f"- {part['name']} {part['version']} ({terms}){author}"


def _from_conda(libraries: list[Path]) -> Iterator[Notice]:
    """In a conda environment, Python's libraries are packages of their own."""
    prefix, bundled = Path(sys.base_prefix), set(libraries)
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(_read(record))
        if any(prefix / file in bundled for file in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = [
                _read(file)
                for file in sorted(folder.rglob("*"))
                if file.is_file() and file.suffix.lower() != ".rtf"
            ]
            yield (
                f"{package['name']} {package['version']}",
                "\n\n".join(texts) or package["license"],
            )


def _from_debian(libraries: list[Path]) -> Iterator[Notice]:
    """On Linux, libraries such as Tk and OpenSSL are copied from the system."""
    if sys.platform != "linux":
        return
    if not shutil.which("dpkg-query"):
        raise SystemExit("Build the Linux app on Debian or Ubuntu, whose licences can be gathered.")
    copied = [f"*/{each.resolve().name}" for each in libraries if each.parts[1] in ("lib", "usr")]
    found = subprocess.run(["dpkg-query", "--search", *copied], capture_output=True, text=True)
    for name in sorted({line.partition(":")[0] for line in found.stdout.splitlines()}):
        yield name, _read(Path("/usr/share/doc", name, "copyright"))


def _of_the_screens() -> Iterator[Notice]:
    text = (files("roundkeeper.hub") / "static" / "licences.txt").read_text(encoding="utf-8")
    yield "The screens' libraries and fonts", text
