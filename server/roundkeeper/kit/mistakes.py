"""An author's slips that would otherwise show only in play, or as a fault far from their cause."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args, get_origin

from roundkeeper.features.panels.refreshing import PANEL_GROUPS
from roundkeeper.features.standard import STANDARD
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.effects import Effect
from roundkeeper.kernel.feature import defined_by
from roundkeeper.kernel.records import Countdown, Record
from roundkeeper.kit.ruleset import Ruleset


def mistakes(ruleset: Ruleset) -> Iterator[str]:
    """Each with its mend. Take the first alone, since later checks rely on earlier ones."""
    records = [each for each in defined_by(ruleset.features, Record) if hasattr(each, "kind")]
    commands = [each for each in defined_by(ruleset.features, Command) if hasattr(each, "type")]
    for record in (*records, *ruleset.records):
        yield from _of_a_record(record)
    for command in (*commands, *ruleset.commands):
        yield from _of_a_command(command)
    for effect in ruleset.effects:
        yield from _of_an_effect(effect)
    for group in ruleset.handlers.get(PANEL_GROUPS, ()):
        if group.reads and not group.each:
            yield "give “each” to the Panels that have “reads”, such as each=kit.Faction"
    yield from _clashes((*records, *ruleset.records), "kind")
    yield from _clashes((*commands, *ruleset.commands), "type")
    if not set(STANDARD) <= set(ruleset.features):
        yield "start its “features” with kit.FEATURES"
    for kind, record in ruleset.kinds.items():
        if issubclass(record, Countdown) and kind not in ruleset.on_deadline:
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
    if not isinstance(command.senders, frozenset) or "senders" in command.model_fields:
        yield f"give {name} the line senders = kit.GM, or senders = kit.PLAYER_OR_GM"
    if command.apply is Command.apply:
        yield f"give {name} a method apply(self, table)"
    if "id" in command.model_fields:
        yield f"rename {name}.id, since every command has an “id” of its own"


def _of_an_effect(effect: type[Effect]) -> Iterator[str]:
    name, field = effect.__name__, effect.model_fields.get("type")
    if field is None or get_origin(field.annotation) is not Literal:
        yield f'give {name} a field such as type: Literal["storm"] = "storm"'
    if effect.apply is Effect.apply or effect.describe is Effect.describe:
        yield f"give {name} both apply(self, table, cause) and describe(self, table, wording)"


def _clashes(classes: Iterable[type], key: str) -> Iterator[str]:
    """A subclass may take its parent's place."""
    seen: dict[str, type] = {}
    for each in classes:
        name = getattr(each, key)
        if issubclass(earlier := seen.get(name, object), each):
            continue
        if not (issubclass(each, earlier) or getattr(earlier, "replaceable", False)):
            other = f"{earlier.__module__}.{earlier.__name__}"
            yield f"give {each.__name__} another {key}, since {other} has “{name}”"
        seen[name] = each
