"""The whole log, undone entries and GMs' secrets too, as CSV and as JSON, an entry at a time."""

import csv
import io
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Self

from roundkeeper.common.cells import BYTE_ORDER_MARK, as_text
from roundkeeper.common.values import Json
from roundkeeper.features.phases.rounds import Phase
from roundkeeper.features.standard import Scenario
from roundkeeper.i18n import InLanguage, marked, translated
from roundkeeper.kernel.audience import GM_KEY, MEMBERS_KEY, PUBLIC_KEY, SCREENS_KEY, Audience
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.records import Record

FORMAT = 1
COLUMNS = (
    *("entry", "time_utc", "game_seconds", "round", "phase", "by", "command", "undone", "undoes"),
    *("dice", "seen_by", "text", "subject", "measure", "change", "value"),
)
_KEY_WORDS = {
    PUBLIC_KEY: marked("everyone", "who saw a line"),
    MEMBERS_KEY: marked("every faction", "who saw a line"),
    GM_KEY: marked("GMs", "who saw a line"),
    SCREENS_KEY: marked("screens", "who saw a line"),
}


@dataclass(frozen=True)
class Log:
    """A log as it stood at one moment, to be read while the game goes on."""

    title: str
    scenario: Scenario
    kinds: Mapping[str, type[Record]]
    texts: list[str]
    undone: frozenset[str]

    @classmethod
    def of(cls, game: Game) -> Self:
        title, history = game.state.get(Play, PLAY).title, game.history
        return cls(
            title, Scenario.of(game), game.state.kinds, history.texts(), frozenset(history.undone)
        )

    def entries(self) -> Iterator[tuple[int, Entry, int, str]]:
        """Each with its number, and the round and the phase in which it was made."""
        round_number, phase = 0, ""
        for number, text in enumerate(self.texts, 1):
            entry = Entry.model_validate_json(text)
            if not all(self.kinds[change.kind].exported for change in entry.changes):
                entry = entry.but(changes=[c for c in entry.changes if self.kinds[c.kind].exported])
            yield number, entry, round_number, phase
            for change in entry.changes:
                if change.kind == Phase.kind and change.after and change.before is None:
                    round_number, phase = change.after["round"], change.after["phase"]


def as_json(log: Log) -> Iterator[str]:
    head = {"format": FORMAT, "title": log.title, "scenario": log.scenario.model_dump(mode="json")}
    yield json.dumps(head, ensure_ascii=False).removesuffix("}") + ', "entries": [\n'
    for number, entry, round_number, phase in log.entries():
        told = {"number": number, "round": round_number, "phase": phase}
        told |= {"undone": entry.id in log.undone}
        told |= entry.model_dump(mode="json", exclude={"command", "digest"})
        yield (",\n" if number > 1 else "") + json.dumps(told, ensure_ascii=False)
    yield "\n]}\n"


def as_csv(log: Log, separator: str) -> Iterator[str]:
    """A row for each line of the story, and one for each number that changed.

    Scripts read the columns' names and `undone`, so those are the same in every language.
    """
    with InLanguage(log.scenario.language):
        keys = {key: translated(words) for key, words in _KEY_WORDS.items()}
    yield BYTE_ORDER_MARK + separator.join(COLUMNS) + "\r\n"
    names: dict[tuple[str, str], str] = {}
    numbers: dict[str, int] = {}
    for number, entry, round_number, phase in log.entries():
        numbers[entry.id] = number
        names |= {c.ref: c.after["name"] for c in entry.changes if c.after and "name" in c.after}
        late = 0 if entry.due_at is None else entry.at - entry.due_at
        common: Json = {
            "entry": number,
            "game_seconds": (entry.at - late) // 1000,
            "round": round_number,
            "phase": phase,
            "by": entry.by,
            "command": entry.type,
            "undone": "yes" if entry.id in log.undone else "no",
            "undoes": " ".join(f"#{numbers[each]}" for each in entry.undoes),
            "dice": " ".join(f"[{face}]" for face in entry.dice),
        }
        rows = [
            {"seen_by": _who(line.audience, keys, names), "text": line.text} for line in entry.lines
        ]
        when = datetime.fromtimestamp((entry.wall - late) // 1000, UTC)
        time = when.strftime("%Y-%m-%d %H:%M:%S")
        written = io.StringIO()
        writer = csv.DictWriter(written, COLUMNS, delimiter=separator)
        for row in [*rows, *_tallies(log, entry, names)] or [{}]:
            cells = {n: as_text(v) if isinstance(v, str) else v for n, v in (common | row).items()}
            writer.writerow(cells | {"time_utc": time})
        yield written.getvalue()


def _who(audience: Audience, keys: Mapping[str, str], names: Mapping[tuple[str, str], str]) -> str:
    def words(key: str) -> str:
        kind, _, named = key.partition(":")
        return keys.get(key) or names.get((kind, named)) or names.get(("banner", named), key)

    return words(PUBLIC_KEY) if PUBLIC_KEY in audience else " & ".join(map(words, audience))


def _tallies(log: Log, entry: Entry, names: Mapping[tuple[str, str], str]) -> Iterator[Json]:
    for change in entry.changes:
        subject = names.get(change.ref) or names.get(("faction", change.id), change.id)
        for field in sorted(log.kinds[change.kind].tallies() - {"ends_at", "refills"}):
            if change.after and field in change.after:
                was = _flat(field, change.before[field]) if change.before else {}
                for measure, value in _flat(field, change.after[field]).items():
                    if by := value - was.get(measure, 0):
                        named = f"{change.kind}.{measure}"
                        yield {"subject": subject, "measure": named, "change": by, "value": value}


def _flat(field: str, value: Any) -> dict[str, int]:
    if isinstance(value, dict):
        return {f"{field}.{name}": amount for name, amount in value.items()}
    return {field: value}
