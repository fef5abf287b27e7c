from typing import Literal

from roundkeeper import kit

LENGTH = kit.milliseconds(minutes=5)

TIDE_TURNED = kit.Hook()
"""Is handed the table and the tide."""


class Tide(kit.Countdown):
    kind = "tide"
    high: bool = False


def set_up(table):
    table.put(Tide(id="tide", audience=kit.EVERYONE, ends_at=LENGTH))


def turn(table, tide):
    tide = table.change(tide, high=not tide.high, ends_at=table.now + LENGTH, held_at=None)
    table.signal("tide.turned", tide, "The tide")
    table.say(kit.EVERYONE, "The tide turns.")
    for turned in TIDE_TURNED.of(table):
        turned(table, tide)


class TurnTide(kit.Command):
    type = "tide.turn"
    senders = kit.GM

    def apply(self, table):
        turn(table, table.get(Tide, "tide"))


class Surge(kit.Effect):
    type: Literal["surge"] = "surge"

    def apply(self, table, cause):
        turn(table, table.get(Tide, "tide"))

    def describe(self, table, wording):
        return "the tide turns"
