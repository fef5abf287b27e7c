"""Backing a game up, restoring, repairing and deleting it. The game need not be readable."""

import re
import time
import unicodedata
from contextlib import suppress
from typing import IO

from flask import Blueprint, Response, request, send_file

from roundkeeper.backups import archive, damage_report
from roundkeeper.backups.archive import whole_backup
from roundkeeper.backups.directory import BackupFile
from roundkeeper.backups.repairing import repair
from roundkeeper.backups.restoring import Restoration, delete_game
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json, pick
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, schemas
from roundkeeper.hub.http.responses import download
from roundkeeper.i18n import tr
from roundkeeper.kernel.play import PLAY, Play

_BINARY = "application/octet-stream"


def backup_routes(hub: Hub) -> Blueprint:
    routes = access.organiser_blueprint("backups", hub)

    def backup_file(game: str, name: str) -> BackupFile:
        for each in hub.backups.of_game(game):
            if each.path.name == name:
                return each
        raise Refusal("not_found", tr("There is no such backup."))

    @routes.get("/games/<game>/backup")
    def download_now(game: str) -> Response:
        pieces = whole_backup(hub.registry, game)
        name = f"{_file_name(hub, game)}-{time.strftime('%Y%m%d-%H%M')}{archive.ENDING}"
        return download(pieces, name, _BINARY)

    @routes.get("/games/<game>/backups")
    def automatic_backups(game: str) -> schemas.BackupList:
        listed = [
            pick(schemas.BackupSummary, each, name=each.path.name, bytes=each.size)
            for each in hub.backups.of_game(game)
        ]
        return {
            "backups": listed,
            "folder": str(hub.backups.folder),
            "trouble": hub.backups.trouble,
        }

    @routes.get("/games/<game>/backups/<name>")
    def download_one(game: str, name: str) -> Response:
        return send_file(backup_file(game, name).path.absolute(), _BINARY, as_attachment=True)

    @routes.post("/games/<game>/backups/<name>/restore")
    def go_back_to(game: str, name: str) -> schemas.Restored:
        with backup_file(game, name).path.open("rb") as file:
            return _restore(hub, file, replace=True, with_targets=False)

    @routes.put("/restore")
    def restore() -> schemas.Restored:
        too_large = tr("A backup can be {size} MB at most.", size=archive.MOST_BYTES >> 20)
        replace, with_targets = (request.args.get(n) == "true" for n in ("replace", "targets"))
        with bodies.spooled(archive.MOST_BYTES, Refusal("too_large", too_large)) as file:
            return _restore(hub, file, replace=replace, with_targets=with_targets)

    @routes.get("/backups")
    def of_absent_games() -> dict[str, list[schemas.NewestBackup]]:
        here = {*hub.store.game_ids(), *hub.store.generations()}
        absent = [game for game in hub.backups.games() if game not in here]
        return {
            "backups": [_newest(hub, g, each) for g in absent if (each := hub.backups.newest(g))]
        }

    @routes.get("/damage")
    def damage() -> schemas.DamageReport:
        backups = (
            damage_report.newest_backups(hub.registry, hub.backups) if hub.registry.damage() else {}
        )
        return {
            "damage": damage_report.sentences(hub.registry, hub.backups),
            "backups": [_newest(hub, *each) for each in backups.items()],
        }

    @routes.post("/repair")
    def repair_damage() -> schemas.Repaired:
        kept_in, outcomes = repair(hub.registry, hub.backups)
        return {"ok": True, "outcomes": outcomes, "kept_in": str(kept_in) if kept_in else None}

    @routes.delete("/games/<game>")
    def delete(game: str) -> Json:
        delete_game(hub.registry, game)
        hub.backups.clear(game)
        return {"ok": True}

    return routes


def _restore(hub: Hub, file: IO[bytes], *, replace: bool, with_targets: bool) -> schemas.Restored:
    with archive.opened(file) as backup:
        restoration = Restoration(hub.registry, backup)
        repaired = _repair_the_data_file(hub) if replace else []
        if restoration.replaces and not replace:
            raise Refusal(
                "already_here",
                tr(
                    "“{title}” is already on this server, and a card can lead to only one game."
                    " Replace it with the backup, or leave it as it is.",
                    title=restoration.title,
                ),
                tuple(restoration.beside_the_original()),
            )
        live = restoration.finish(hub.backups, with_targets=with_targets)
    stopped = restoration.lost_seats
    return {"ok": True, "id": live.id, "repaired": repaired, "stopped": stopped, "revived": []}


def _repair_the_data_file(hub: Hub) -> list[str]:
    """No game can safely be replaced in a file that has damaged pages."""
    if any(each.game is None for each in hub.store.damage()):
        return repair(hub.registry, hub.backups).outcomes
    return []


def _newest(hub: Hub, game: str, backup_file: BackupFile) -> schemas.NewestBackup:
    title = damage_report.title_of(hub.registry, hub.backups, game)
    return {"game": game, "title": title, "name": backup_file.path.name, "made": backup_file.made}


def _file_name(hub: Hub, game: str) -> str:
    """Only plain letters and digits of its title, since this goes in a header."""
    title = ""
    with suppress(Refusal):
        title = hub.registry.get(game).game.state.get(Play, PLAY).title
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", letters)) or "game"
