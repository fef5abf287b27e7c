"""An author's slips that would otherwise show only in play, or as a fault far from their cause."""

from collections.abc import Iterable, Iterator
from typing import get_args, get_origin

from roundkeeper.engine import common
from roundkeeper.engine.commands import Command
from roundkeeper.engine.records import Countdown, Record
from roundkeeper.engine.ruleset import Ruleset


def mistakes(ruleset: Ruleset) -> Iterator[str]:
    """Each with its mend. Take the first alone, since later checks rely on earlier ones."""
    for record in ruleset.records:
        yield from _of_a_record(record)
    for command in ruleset.commands:
        yield from _of_a_command(command)
    yield from _clashes(ruleset.records, "kind")
    yield from _clashes(ruleset.commands, "type")
    for hook, usual, given in (
        ("records", {each.kind for each in common.RECORDS}, ruleset.kinds),
        ("commands", {each.type for each in common.COMMANDS}, ruleset.command_types),
        ("deadlines", set(common.DEADLINES), ruleset.deadlines),
        ("happenings", set(common.HAPPENINGS), ruleset.happenings),
    ):
        if not usual <= given.keys():
            yield f"start its “{hook}” with kit.{hook.upper()}"
    for kind, record in ruleset.kinds.items():
        if issubclass(record, Countdown) and kind not in ruleset.deadlines:
            yield f"say what happens when a {record.__name__} runs out: add “{kind}” to “deadlines”"


def _of_a_record(record: type[Record]) -> Iterator[str]:
    name = record.__name__
    if not hasattr(record, "kind"):
        yield f'give {name} a line such as kind = "{name.lower()}", with no annotation'
    for field, about in record.model_fields.items():
        if _can_be_changed_in_place(about.annotation):
            yield f"make {name}.{field} a tuple, since a change to a list or a set is never saved"


def _can_be_changed_in_place(annotation: object) -> bool:
    return (get_origin(annotation) or annotation) in (list, set) or any(
        map(_can_be_changed_in_place, get_args(annotation))
    )


def _of_a_command(command: type[Command]) -> Iterator[str]:
    name = command.__name__
    if not hasattr(command, "type"):
        yield f'give {name} a line such as type = "thing.{name.lower()}", with no annotation'
    if not isinstance(getattr(command, "senders", None), frozenset):
        yield f"give {name} the line senders = kit.GM, or senders = kit.PLAYER_OR_GM"
    if command.apply is Command.apply:
        yield f"give {name} a method apply(self, table)"
    if "id" in command.model_fields:
        yield f"rename {name}.id, since every command has an “id” of its own"


def _clashes(classes: Iterable[type], key: str) -> Iterator[str]:
    """A subclass may take its parent's place."""
    seen: dict[str, type] = {}
    for each in classes:
        name = getattr(each, key)
        if not issubclass(each, earlier := seen.get(name, each)):
            other = f"{earlier.__module__}.{earlier.__name__}"
            yield f"give {each.__name__} another {key}, since {other} has “{name}”"
        seen[name] = each
