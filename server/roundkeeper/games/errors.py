"""Why a game cannot be played just now."""

from collections.abc import Sequence
from functools import partial

from roundkeeper.common.refusal import Refusal, RefusalCode
from roundkeeper.store.checksums import Damage
from roundkeeper.store.errors import StoreDamagedError

REPAIR = "The organiser's page can repair it"


class ShutError(Refusal):
    """A game's stored data cannot be followed. It stays shut until it is repaired or restored."""

    def __init__(self, game_id: str, reason: object, damage: Sequence[Damage] = ()) -> None:
        self.damage = [Damage(game_id, each.part) for each in damage]
        first_line = str(reason).partition("\n")[0]
        # Screens resend what is “unavailable”, so a move made just before a repair is not lost.
        code: RefusalCode = "unavailable" if damage else "conflict"
        super().__init__(code, f"Game {game_id} cannot be opened: {first_line}.")
        # Raising the same error each time would lengthen its traceback for ever.
        self.again = partial(ShutError, game_id, first_line, damage)


def because_of(error: StoreDamagedError) -> str:
    return f"there is damage in {' and '.join(each.part for each in error.damage)}. {REPAIR}"


class EvictedError(ShutError):
    """This copy of the game is out of date for good. Ask the registry for the game again."""

    def __init__(self, game_id: str) -> None:
        super().__init__(game_id, "it has just been restored or deleted. Try again")
