"""An organiser's laptop, with nothing on it but a download and a browser that notes its links."""

import os
import shutil
import signal
import subprocess
import tarfile
from contextlib import suppress
from pathlib import Path

from tests.platforms.desktop import PATIENCE_SECONDS
from tests.platforms.network import ADDRESS
from tests.platforms.rig import program, wine_prefix
from tests.support.pairing import Browser
from tests.support.servers import HubProcess, eventually

FOLDER = "Zoë’s jeux de rôle"


class Laptop:
    """It stands in for a `HubProcess`, with the organiser's browser as its `admin`."""

    new_game = HubProcess.new_game

    def __init__(self, download, folder, desktop, started):
        self.download, self.home, self.made = download, folder / "Renée Müller", []
        self.is_windows = download.suffix == ".exe"
        self.url, self.admin = f"http://{ADDRESS}:8642", Browser("http://127.0.0.1:8642")
        self._started, self._links, self._links_used = [], folder / "links", 0
        self._links.touch()
        tools = self.home / "bin"
        tools.mkdir(parents=True)
        (tools / "xdg-open").write_text(f'#!/bin/sh\necho "$1" >> "{self._links}"\n')
        (tools / "xdg-open").chmod(0o755)
        self.environment = {
            "HOME": str(self.home),
            "PATH": str(tools),
            "DISPLAY": desktop.display,
            "LANG": "C.UTF-8",
        }
        if self.is_windows:
            self.environment["USER"] = "Renée"
            self.environment = started(wine_prefix(self.home / "wine", **self.environment))
            self.user = self.home / "wine/drive_c/users/Renée"
            self.app = self.home / "wine/drive_c" / FOLDER
            self.data = self.user / "Roundkeeper games"
        else:
            self.app = self.home / FOLDER / "Roundkeeper"
            self.data = self.home / ".local/share/roundkeeper"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill_everything()

    def install(self):
        """Or upgrades. Returns whether it did."""
        if self.is_windows:  # NSIS wants the folder last and unquoted, spaces and all.
            return not self.wine(self.download, "/S", *f"/D=C:\\{FOLDER}".split()).wait()
        shutil.rmtree(self.app, ignore_errors=True)
        with tarfile.open(self.download) as archive:
            archive.extractall(self.app.parent, filter="tar")
        return True

    def wine(self, *arguments):
        return self._start(program("wine"), *arguments)

    def double_click(self):
        if self.is_windows:  # As Explorer does it, with no standard streams.
            return self.wine("start", "/unix", self.user / "Desktop/Roundkeeper.lnk")
        return self._start(self.app / "Roundkeeper")

    def _start(self, *command):
        nothing = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        self._started.append(subprocess.Popen(command, env=self.environment, cwd="/", **nothing))
        return self._started[-1]

    def next_opened(self):
        """The next link or folder that the app opens."""

        def unused():
            return self._links.read_text().splitlines()[self._links_used :]

        link = eventually(unused, "a link to be opened", PATIENCE_SECONDS)[0]
        self._links_used += 1
        return link

    def sign_in(self):
        page, _, code = self.next_opened().partition("#link=")
        self.admin = Browser(page.removesuffix("/organiser").replace("localhost", "127.0.0.1"))
        assert self.admin.enter(code).ok

    def processes(self, role=""):
        """The ids of those that were started from this laptop's copy of the app."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                words = (process / "cmdline").read_bytes().decode(errors="replace").split("\0")
                is_the_app = FOLDER in words[0] and words[0].endswith(("Roundkeeper", "keeper.exe"))
                here = f"HOME={self.home}\0".encode() in (process / "environ").read_bytes()
                if is_the_app and here and role in words:
                    found.append(int(process.name))
        return found

    def wait_for_the_end(self):
        eventually(lambda: not self.processes(), "the app to end", PATIENCE_SECONDS)

    def kill(self, role):
        for process in self.processes(role):
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)

    def kill_everything(self):
        eventually(lambda: self.kill("") or not self.processes(), "the app to end")
        for process in self._started:
            process.kill()
            process.wait()

    def log(self):
        return (self.data / "roundkeeper.log").read_text()
