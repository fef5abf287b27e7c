"""Describes the damage that a hub knows of, for the organiser, without reading the store."""

from roundkeeper.backups import archive
from roundkeeper.backups.directory import BackupDirectory, BackupFile
from roundkeeper.common.words import quoted
from roundkeeper.games.registry import GameRegistry
from roundkeeper.i18n import tr
from roundkeeper.kernel.play import PLAY, Play


def sentences(registry: GameRegistry, directory: BackupDirectory) -> list[str]:
    damage, found = registry.damage(), []
    if parts := [each.words for each in damage if each.game is None]:
        found.append(tr("The server's data is damaged, in {part}.", part="; ".join(parts)))
    for each in damage:
        if each.game and each.words not in parts:
            title = title_of(registry, directory, each.game)
            found.append(tr("{title} is damaged, in {part}.", title=title, part=each.words))
    return found


def newest_backups(registry: GameRegistry, directory: BackupDirectory) -> dict[str, BackupFile]:
    """By game, for each game that the damage may have reached."""
    hit = [each.game for each in registry.damage()]
    games = (game for game in directory.games() if None in hit or game in hit)
    return {game: newest for game in games if (newest := directory.newest(game))}


def title_of(registry: GameRegistry, directory: BackupDirectory, game: str) -> str:
    live = registry.in_memory(game)
    if play := live and live.game.state.find(Play, PLAY):
        return quoted(play.title)
    title = (newest := directory.newest(game)) and archive.title_in(newest.path)
    return quoted(title) if title else tr("Game {id}", id=game)
