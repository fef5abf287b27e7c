"""Babel has data for a thousand locales, 35 MB in all. The app needs those of its catalogues."""

from collections.abc import Sequence
from pathlib import PurePath

from roundkeeper.i18n import ENGLISH

Bundled = tuple[str, str, str]
"""PyInstaller's entry for a file: its place in the app, its source, and its type."""


def without_unused_locales(files: Sequence[Bundled]) -> list[Bundled]:
    """Keeps every region of a language, since regions inherit from each other."""
    paths = [PurePath(place) for place, *_ in files]
    wanted = {"root", ENGLISH, *(_language(path) for path in paths if path.suffix == ".po")}

    def is_unused(path: PurePath) -> bool:
        return path.match("babel/locale-data/*.dat") and _language(path) not in wanted

    return [file for file, path in zip(files, paths, strict=True) if not is_unused(path)]


def _language(path: PurePath) -> str:
    return path.stem.partition("_")[0]
