"""Keeps what was worked out from a log, so that only the very same code reads it back, unharmed."""

import gzip
import hashlib
import secrets
import sys
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import pydantic

from roundkeeper.kernel.game import Rules
from roundkeeper.store import Store
from roundkeeper.threads import run_in_thread

_GZIP = 16 + zlib.MAX_WBITS


def put(store: Store, game: str, name: str, rules: Rules, content: bytes) -> None:
    packed = run_in_thread(gzip.compress, content, 1)
    store.put_cached(game, name, version(rules) + b"\0" + packed)


def get(store: Store, game: str, name: str, rulesets: Mapping[str, Rules]) -> bytes | None:
    """None unless it was put by one of these rulesets as it is now, and passes gzip's checksum."""
    made_by, _, packed = (store.cached(game, name) or b"").partition(b"\0")
    ruleset = made_by.partition(b" ")[0].decode(errors="replace")
    with suppress(zlib.error):
        if ruleset in rulesets and made_by == version(rulesets[ruleset]):
            # Sized by gzip's last field, within reason, since a growing buffer doubles the work.
            size = min(int.from_bytes(packed[-4:], "little"), 20 * len(packed))
            return zlib.decompress(packed, _GZIP, size)
    return None


def version(rules: Rules) -> bytes:
    """Covers every package that a record's class comes from."""
    classes = {base for kind in rules.kinds.values() for base in kind.__mro__}
    packages = {each.__module__.partition(".")[0] for each in classes}
    sources = map(source_digest, sorted(packages - sys.stdlib_module_names - {"pydantic"}))
    return " ".join((rules.id, sys.version, pydantic.VERSION, *sources)).encode()


@cache
def source_digest(package: str) -> str:
    """Ask as soon as it has been imported, since its files can be upgraded under a running hub."""
    module, digest = sys.modules.get(package), hashlib.sha256()
    folders = [Path(each) for each in getattr(module, "__path__", ())]
    files = [file for folder in folders for file in sorted(folder.rglob("*.py"))]
    if getattr(sys, "frozen", False):
        files = [Path(sys.executable)]
    elif not folders and (file := getattr(module, "__file__", None)):
        files = [Path(file)]
    try:
        for each in files:
            digest.update(each.read_bytes())
    except OSError:
        files = []
    # Code that cannot be told apart from another version shares no cache with another process.
    return digest.hexdigest() if files else secrets.token_hex()
