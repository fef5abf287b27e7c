import json

from roundkeeper.features.clocks.reasons import reasons
from roundkeeper.features.clocks.ticking import Clock
from roundkeeper.kernel.views import story_page
from roundkeeper.kit.testing.game import answer


def all_they_can_fetch(game, entries, seats):
    """Views, clocks' reasons, and pages of the story, as though they had guessed entries' ids."""
    history, fetched = game.game.history, []
    clocks = [each for each in game.state.open(Clock) if not each.hidden]
    for seat in seats[:3]:
        keys, starts = game.actor(seat).keys, (None, *(entry.id for entry in entries[:2]))
        fetched += [game.view(seat), *(reasons(history, clock, keys) for clock in clocks)]
        fetched += [answer(story_page, history, keys, start) for start in starts]
    return json.dumps([game.now, fetched])
