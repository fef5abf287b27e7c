"""Makes a scenario's results happen, and puts them in words."""

from collections.abc import Sequence

from roundkeeper.engine import staging
from roundkeeper.engine.parts.factions import side_named
from roundkeeper.engine.parts.prompts import prompt
from roundkeeper.engine.table import Table
from roundkeeper.engine.words import capitalised, signed
from roundkeeper.rulesets.remuneration.calm import shift_calm
from roundkeeper.rulesets.remuneration.characters import Character, Manifest, is_up, standing_in
from roundkeeper.rulesets.remuneration.commissary import set_shutters
from roundkeeper.rulesets.remuneration.debt import shift_debt
from roundkeeper.rulesets.remuneration.manifest import gain
from roundkeeper.rulesets.remuneration.panic import call_panic
from roundkeeper.rulesets.remuneration.results import AnyResult, Fright, Salvage, Shift, Shutters
from roundkeeper.rulesets.remuneration.setups import Goods
from roundkeeper.rulesets.remuneration.terms import MOST_THINGS, in_credits


def befall(table: Table, results: Sequence[AnyResult], cause: str, faction: str | None) -> None:
    for result in results:
        match result:
            case Shift():
                shift = shift_calm if result.type == "calm" else shift_debt
                for character in standing_in(table, result.faction or faction):
                    shift(table, character, result.by, cause)
            case Fright():
                call_panic(table, list(standing_in(table, result.faction or faction)), result.text)
            case Salvage():
                _hand_over(table, result, faction)
            case Shutters():
                set_shutters(table, is_open=result.open)
            case _:
                staging.stage(table, result, cause, faction)


def _hand_over(table: Table, found: Salvage, faction: str | None) -> None:
    finder = table.actor.id
    if is_up(table, finder) and len(table.get(Manifest, finder).things) < MOST_THINGS:
        character = table.get(Character, finder)
        gain(table, finder, Goods(name=found.name, text=found.text))
        table.say(character.audience, f"{character.name} picks up: {found.name}.")
    else:
        text = f"Nobody has picked it up. Add it to a manifest that has room. {found.text}"
        prompt(table, faction, "salvage", f"Found: {found.name}", text.strip())


def describe(
    table: Table, results: Sequence[AnyResult], *, veiled: bool = True, for_all: bool = False
) -> tuple[str, ...]:
    return tuple(capitalised(_in_words(table, result, veiled)) for result in results)


def _in_words(table: Table, result: AnyResult, veiled: bool) -> str:
    match result:
        case Shift() | Fright():
            whose = f" for {side_named(table, result.faction).name}" if result.faction else ""
            if isinstance(result, Fright):
                return f"a Panic roll{whose}"
            if result.type == "calm":
                return f"Calm {signed(result.by)}{whose}"
            return f"Debt {'+' if result.by > 0 else '−'}{in_credits(abs(result.by))} each{whose}"
        case Salvage():
            return f"a Thing: {result.name}"
        case Shutters():
            return f"the commissary {'opens' if result.open else 'shuts'}"
        case _:
            return staging.in_words(table, result, veiled)
