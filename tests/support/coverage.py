"""What random games must reach before their passing means anything."""

from roundkeeper.features import standard
from roundkeeper.features.standard import STANDARD
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import by_name, defined_by
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import RECENT

CAST = (
    standard.CAST,
    standard.GROUPS,
    standard.ITEMS,
    standard.MEETINGS,
    standard.PRESS,
    standard.ROOMS,
)
"""These need a scenario that uses them, and have random games of their own."""
ANSWERS = {"bill", "choice", "choices", "means", "taken_hunter", "turn_standing"}
"""The records that come only in previews."""


def everything_in(new_game):
    """Each command, deadline and happening, and each record that a game does not start with."""
    ruleset, state = new_game.ruleset, new_game.state
    commands = {name for name, kind in ruleset.command_types.items() if not kind.only_asks}
    absent = {name for name, kind in ruleset.kinds.items() if not state.every(kind)}
    return {
        *(("command", name) for name in commands - {"game.set_up"}),
        *(("record", name) for name in absent - ANSWERS),
        *(("deadline", kind) for kind in ruleset.on_deadline),
        *(("happening", name) for name in ruleset.happening_names),
    }


def part_of(features):
    records = by_name(defined_by(features, Record), "kind")
    return {
        *(("command", name) for name in by_name(defined_by(features, Command), "type")),
        *(("record", kind) for kind in records),
        *(("deadline", kind) for feature in features for kind in feature.deadlines),
        *(("happening", name) for feature in features for name in feature.happenings),
    }


def own_part_of(new_game):
    """What a ruleset adds to the standard features, which are covered under Warrens."""
    return everything_in(new_game) - part_of(STANDARD)


def reached_by(played):
    """`played` is a checked game or a random player."""
    for entry in played.entries:
        yield "command", entry.type
        yield "dice", len(entry.dice)
        yield "long undo", len(entry.undoes) > 2
        for change in entry.changes:
            yield "record", change.kind
            if entry.type in ("seat.move", "seat.revoke"):
                yield "follows a seat", change.kind
            if entry.type == "countdown.end" and change.before is not None:
                yield "deadline", change.kind
        yield from (("happening", each.name) for each in entry.happenings)
    state = played.game.state
    rolls = state.every(state.kinds.get("action") or state.kinds["order"])
    yield "full window", sum(not each.is_open for each in rolls) > RECENT


def play_until_covered(play, wanted, *, secrets=0, seeds=range(60)):
    """Any change to the rules deals the games afresh, so more are played until luck has no say.

    `secrets` is how many types of command must have been checked in secret.
    """
    missing, secret = set(wanted), set()
    for played in map(play, seeds):
        missing -= set(reached_by(played))
        secret |= played.secrets.keys()
        if not missing and len(secret) >= secrets:
            return
    raise AssertionError(f"no game reached {missing}, and the only secrets were {secret}")
