"""Makes the part of a view that teammates share once, since a whole hall can connect together."""

import gevent

from roundkeeper.games.live import LiveGame
from roundkeeper.hub.realtime.transport import SharedRecords
from roundkeeper.kernel import views
from roundkeeper.kernel.audience import Keys
from roundkeeper.kernel.game import Game

KEPT_SECONDS = 2


class SharedViews:
    def __init__(self) -> None:
        # Each with the length of the log that it is true of.
        self._made: dict[tuple[Game, Keys], tuple[int, SharedRecords]] = {}

    def of(self, live: LiveGame, keys: Keys) -> SharedRecords:
        """The records that these keys may see. Call it with the game locked."""
        game = live.game
        length, shared = self._made.get((game, keys), (0, None))
        if shared is None or length != len(game.history):
            if not self._made:
                gevent.spawn_later(KEPT_SECONDS, self._made.clear)
            shared = SharedRecords(views.view(game.state, keys))
            self._made[game, keys] = len(game.history), shared
        return shared
