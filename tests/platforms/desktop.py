"""A virtual screen with a window manager, on which windows are read by OCR and really clicked."""

import csv
import io
import os
import re
import subprocess
import time
from contextlib import contextmanager

from PIL import ImageGrab, ImageOps

from tests.platforms.rig import program, run
from tests.support.browsers import SCREENSHOTS
from tests.support.media import saved
from tests.support.servers import Process, eventually

PATIENCE_SECONDS = 120
ZOOM = 3
"""Tesseract reads small print badly."""


@contextmanager
def virtual_screen(folder, size="1366x768"):
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{size}x24", "-dpi", "96"]
    # In a network of its own it cannot see that a display is taken, and would replace its file.
    command += ["-nolisten", "unix"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            with Process([program("openbox")], folder / "openbox.log", DISPLAY=display):
                yield Desktop(display)
        finally:
            server.terminate()


class Desktop:
    def __init__(self, display):
        self.display = display
        self._environment = os.environ | {"DISPLAY": display, "OMP_THREAD_LIMIT": "1"}

    def xdotool(self, *arguments):
        command = [program("xdotool"), *map(str, arguments)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    def windows(self):
        return self.xdotool("search", "--onlyvisible", "--name", "^Roundkeeper$").split()

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display)

    def sees(self, phrase):
        """Returns where it is."""
        self._read = ""
        try:
            return eventually(lambda: self._find(phrase), phrase, PATIENCE_SECONDS)
        except AssertionError:
            raise AssertionError(f"No “{phrase}” on the screen, only: {self._read}") from None

    def click(self, phrase, times=1):
        self.xdotool("mousemove", *self.sees(phrase), "click", "--repeat", times, "--delay", 120, 1)
        self.xdotool("mousemove", 0, 0)

    def answer(self, *keys):
        """Presses keys in the foremost window."""
        self.xdotool("windowactivate", "--sync", self.windows()[-1], "key", "--delay", 200, *keys)

    def type_in_a_folder(self, path):
        """Into the chooser that is open. The first Return may only go to the folder."""
        chooser = self.xdotool("getactivewindow")
        self.xdotool("key", "ctrl+slash", "type", path)
        eventually(
            lambda: self.xdotool("key", "Return", "sleep", 1, "getactivewindow") != chooser,
            "the chooser to close",
        )

    def keep_a_picture(self, name):
        if os.environ.get("SCREENSHOTS"):
            SCREENSHOTS.mkdir(exist_ok=True)
            picture = self.picture()
            picture.crop(picture.getbbox()).save(SCREENSHOTS / f"{name}.png")

    def _find(self, phrase):
        wanted = re.findall(r"[a-z0-9]+", phrase.lower())
        screen = self.picture().convert("L")
        if not (box := screen.getbbox()):
            return None
        shown = ImageOps.scale(screen.crop(box), ZOOM)
        for picture in (ImageOps.invert(shown), shown):  # Light print on dark, and dark on light.
            words = list(self._words_in(picture.point(lambda grey: 255 * (grey > 150))))
            texts = [text for text, _ in words]
            self._read = " ".join(texts)
            for start in range(len(words)):
                if texts[start : start + len(wanted)] == wanted:
                    x, y = words[start][1]
                    return box[0] + x // ZOOM, box[1] + y // ZOOM
        time.sleep(0.5)  # Reading is costly, and the app needs the time more.
        return None

    def _words_in(self, picture):
        options = {"stdin": None, "text": False, "errors": None, "env": self._environment}
        table = run("tesseract", "-", "-", "--psm", 11, "tsv", input=saved(picture), **options)
        for row in csv.DictReader(
            io.StringIO(table.decode()), delimiter="\t", quoting=csv.QUOTE_NONE
        ):
            left, top, width, height = (int(row[key]) for key in ("left", "top", "width", "height"))
            for text in re.findall(r"[a-z0-9]+", (row["text"] or "").lower()):
                yield text, (left + width // 2, top + height // 2)
