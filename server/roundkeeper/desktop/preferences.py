"""What was chosen in the window. It is kept with the games, so that an upgrade keeps it too."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

USUAL_PORT = 8642
_FILE = "app.json"


@dataclass(frozen=True)
class Preferences:
    """This shape is stored, so a new field needs a default."""

    port: int = USUAL_PORT
    backups: str | None = None
    """The folder for automatic backups, if it is not the usual one."""

    def save(self, data: Path) -> None:
        with suppress(OSError):  # They still hold until the app quits.
            (data / _FILE).write_text(json.dumps(asdict(self)), encoding="utf-8")


def load_preferences(data: Path) -> Preferences:
    """The defaults, if the file is missing or garbled."""
    with suppress(OSError, ValueError):
        match json.loads((data / _FILE).read_bytes()):
            case {"port": int(port), "backups": str() | None as backups} if 0 < port < 2**16:
                return Preferences(port, backups)
    return Preferences()
