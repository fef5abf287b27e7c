"""What players may do in each phase."""

from typing import Literal

from pydantic import computed_field

from roundkeeper import kit

from .i18n import marked
from .terms import ACTION, COUNCIL

Move = Literal["propose", "project", "trade", "shed"]

_WHEN: dict[Move, tuple[tuple[str, ...], str]] = {
    "propose": ((ACTION,), marked("Actions are proposed in the action phase.")),
    "project": ((COUNCIL, ACTION), marked("Projects start in the council and action phases.")),
    "trade": ((COUNCIL, ACTION), marked("Factions trade in the council and action phases.")),
    "shed": ((COUNCIL,), marked("Gifts to the common good are made in council.")),
}


class Phase(kit.Phase):
    """The present phase, as in any game, with the `moves` that players may make in it."""

    @computed_field
    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for move, (phases, _) in _WHEN.items() if self.phase in phases)


def require_time_for(table: kit.Table, move: Move) -> None:
    phases, otherwise = _WHEN[move]
    kit.require_phase(table, *phases, otherwise=otherwise)
