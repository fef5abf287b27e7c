"""Describes the damage that a hub knows of, for the organiser, without reading the store."""

from roundkeeper.backups import archive
from roundkeeper.backups.directory import BackupDirectory, BackupFile
from roundkeeper.games.registry import GameRegistry
from roundkeeper.kernel.play import PLAY, Play


def sentences(registry: GameRegistry, directory: BackupDirectory) -> list[str]:
    damage, found = registry.damage(), []
    if parts := [each.part for each in damage if each.game is None]:
        found.append(f"The server's data is damaged, in {'; '.join(parts)}.")
    for game, part in damage:
        if game and part not in parts:
            found.append(f"{title_of(registry, directory, game)} is damaged, in {part}.")
    return found


def newest_backups(registry: GameRegistry, directory: BackupDirectory) -> dict[str, BackupFile]:
    """By game, for each game that the damage may have reached."""
    hit = [each.game for each in registry.damage()]
    games = (game for game in directory.games() if None in hit or game in hit)
    return {game: newest for game in games if (newest := directory.newest(game))}


def title_of(registry: GameRegistry, directory: BackupDirectory, game: str) -> str:
    live = registry.in_memory(game)
    if play := live and live.game.state.find(Play, PLAY):
        return f"“{play.title}”"
    title = (newest := directory.newest(game)) and archive.title_in(newest.path)
    return f"“{title}”" if title else f"Game {game}"
