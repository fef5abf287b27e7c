"""A feature as another package would write one: a tide that turns by itself, and has a hook."""

from roundkeeper import kit

from .turning import Tide, set_up, turn

TIDES = kit.Feature(
    __name__,
    deadlines={Tide.kind: turn},
    happenings={"tide.turned": "The tide turns"},
    hooks=[kit.SET_UP(set_up)],
)
