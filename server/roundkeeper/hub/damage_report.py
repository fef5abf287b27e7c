"""The damage that a hub knows of, in the organiser's words. It asks the store nothing."""

from roundkeeper.backups import archive
from roundkeeper.backups.shelf import Shelf, Shelved
from roundkeeper.games.library import Library
from roundkeeper.kernel.play import PLAY, Play


def sentences(library: Library, shelf: Shelf) -> list[str]:
    damage, found = library.damage(), []
    if parts := [each.part for each in damage if each.game is None]:
        found.append(f"The server's data is damaged, in {'; '.join(parts)}.")
    for game, part in damage:
        if game and part not in parts:
            found.append(f"{title_of(library, shelf, game)} is damaged, in {part}.")
    return found


def newest_backups(library: Library, shelf: Shelf) -> dict[str, Shelved]:
    """By game, for each game that the damage may have reached."""
    hit = [each.game for each in library.damage()]
    games = (game for game in shelf.games() if None in hit or game in hit)
    return {game: newest for game in games if (newest := shelf.newest(game))}


def title_of(library: Library, shelf: Shelf, game: str) -> str:
    live = next((each for each in library.opened() if each.id == game), None)
    if play := live and live.game.state.find(Play, PLAY):
        return f"“{play.title}”"
    title = (newest := shelf.newest(game)) and archive.title_in(newest.path)
    return f"“{title}”" if title else f"Game {game}"
