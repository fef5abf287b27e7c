"""Where the games are kept, unless another folder is named."""

import sys
from pathlib import Path

from platformdirs import user_data_path

_DATABASE = "roundkeeper.sqlite3"
_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"


def default_data_folder() -> Path:
    usual = user_data_path("roundkeeper", appauthor=False)
    return windows_data_folder(Path.home(), usual) if sys.platform == "win32" else usual


def windows_data_folder(home: Path, in_app_data: Path) -> Path:
    """A folder outside AppData, unless there are games in AppData already.

    What a Python from the Microsoft Store writes in AppData really goes to a folder of its own,
    which no other program sees and which is deleted with it. Games are moved out of there.
    """
    folder = home / "Roundkeeper games"
    if folder.exists():
        return folder
    hidden = list(in_app_data.parent.glob(f"{_STORE_PYTHONS}/{in_app_data.name}/{_DATABASE}"))
    seen = in_app_data / _DATABASE
    if seen.exists() and not any(map(seen.samefile, hidden)):
        return in_app_data
    if hidden:
        newest = max(hidden, key=lambda file: file.stat().st_mtime).parent
        try:
            newest.rename(folder)
        except OSError:  # A server is using it.
            return newest
    return folder
