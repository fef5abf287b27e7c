"""The routes that a hub serves."""

from contextlib import closing

from roundkeeper.backups.directory import BackupDirectory
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub.app import build
from roundkeeper.hub.context import Hub
from roundkeeper.store import open_store
from roundkeeper_tasks.local import LocalJobs
from tests.support.servers import ADMIN_KEY


def served_routes(folder):
    """Each as its method and its rule."""
    with closing(open_store(None, folder)) as store:
        registry = GameRegistry(store, {})
        backups = BackupDirectory(registry, folder)
        app, _ = build(Hub(registry, LocalJobs(), ADMIN_KEY, None, None, backups))
    rules = app.url_map.iter_rules()
    return [(method, rule) for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}]
