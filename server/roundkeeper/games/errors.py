"""Why a game cannot be played just now."""

from collections.abc import Callable, Sequence
from functools import partial

from roundkeeper.common.refusal import Refusal, RefusalCode
from roundkeeper.common.words import listed
from roundkeeper.i18n import ENGLISH, InLanguage, tr
from roundkeeper.store.checksums import Damage
from roundkeeper.store.errors import StoreDamagedError

Reason = Callable[[], str]
"""Gives a clause in the current language. A game stays shut for many readers."""


class ShutError(Refusal):
    """A game's stored data cannot be followed. It stays shut until it is repaired or restored."""

    def __init__(self, game_id: str, reason: Reason, damage: Sequence[Damage] = ()) -> None:
        self.damage = [each._replace(game=game_id) for each in damage]
        # Screens resend what is “unavailable”, so a move made just before a repair is not lost.
        code: RefusalCode = "unavailable" if damage else "conflict"
        message = tr("Game {id} cannot be opened: {reason}.", id=game_id, reason=reason())
        mend = " " + tr("The organiser's page can repair it.") if damage else ""
        super().__init__(code, message + mend)
        # Raising the same error each time would lengthen its traceback for ever.
        self.again = partial(ShutError, game_id, reason, damage)

    def in_english(self) -> str:
        """For the server's log."""
        with InLanguage(ENGLISH):
            return self.again().message


def because_of(error: StoreDamagedError) -> Reason:
    damage = error.damage
    return lambda: tr("there is damage in {part}", part=listed(each.words for each in damage))


class EvictedError(ShutError):
    """This copy of the game is out of date for good. Ask the registry for the game again."""

    def __init__(self, game_id: str) -> None:
        super().__init__(game_id, lambda: tr("it has just been restored or deleted. Try again"))
