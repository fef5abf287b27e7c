"""Windows' folders, laid out on any system."""

import os

import pytest

from roundkeeper.data_folder import windows_data_folder
from roundkeeper.store.sqlite import FILE


@pytest.fixture
def usual(tmp_path):
    return tmp_path / "AppData/Local/roundkeeper"


def games_in(folder, text="games"):
    folder.mkdir(parents=True)
    (folder / FILE).write_text(text)
    return folder


def hidden_by(python, usual):
    package = f"PythonSoftwareFoundation.Python.{python}_qbz5n2kfra8p0"
    return games_in(usual.parent / "Packages" / package / "LocalCache/Local/roundkeeper", python)


def test_new_games_go_outside_app_data_and_old_ones_stay(tmp_path, usual):
    assert windows_data_folder(tmp_path, usual) == tmp_path / "Roundkeeper games"
    hidden_by("3.11", games_in(usual))
    assert windows_data_folder(tmp_path, usual) == usual


@pytest.mark.parametrize("run_by_that_python", [False, True])
def test_the_newest_games_of_a_store_python_are_moved_out(tmp_path, usual, run_by_that_python):
    older, newer = hidden_by("3.13", usual), hidden_by("3.12", usual)
    os.utime(older / FILE, (0, 0))
    if run_by_that_python:  # It sees its own folder in the usual place.
        usual.symlink_to(newer)
    for _ in range(2):
        folder = windows_data_folder(tmp_path, usual)
        assert (folder.name, (folder / FILE).read_text()) == ("Roundkeeper games", "3.12")
    assert older.exists()
