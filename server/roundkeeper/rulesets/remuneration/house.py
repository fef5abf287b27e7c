"""What the scenario lays on the table for everyone to read, and the Guide's switches."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import Field, computed_field

from roundkeeper import kit
from roundkeeper.kit.actions import HOUSE, Switches
from roundkeeper.kit.words import translated

from . import lists, primer, terms
from .i18n import marked
from .scenario import Rules, Scenario
from .setups import Background, Job, Row, Ware
from .sheet import CharacterSheet


class Ruling(kit.Value):
    """A row of the Panic Table or the Death Table, with its effects in words."""

    sum: int
    name: str
    text: str
    effects: tuple[str, ...]


class GuidePrompt(kit.Value):
    """One of the Guide's prompts."""

    id: str
    name: str
    text: str


class Settlement(kit.Value):
    """What one outcome brings, unless the Guide says otherwise.

    A threat draws nearer `by` this much, or by what `moves` has for each move that is allowed.
    """

    moves: dict[str, int]
    by: int
    calm: int
    hits_target: bool


def usual_settlement(rules: Rules, outcome: terms.Outcome) -> Settlement:
    worse: dict[str, int] = dict.fromkeys(terms.ON_FAILURE, 1)
    better: dict[str, int] = dict.fromkeys(terms.ON_SUCCESS, -1)
    return Settlement(
        moves={"failure": worse, "partial": worse | better, "success": better}[outcome],
        by=-1 if outcome == "success" else 1,
        calm=rules.failure_calm if outcome == "failure" else 0,
        hits_target=outcome != "failure",
    )


class Handbook(kit.Record):
    """The scenario's rules, lists and tables, and the Guide's prompts.

    A Species, a History, a Job, a Trait or a ware goes by its `name` in commands and records.
    `shown_names` has the game's language for those of the rules' own that it changes.
    """

    kind = "handbook"

    rules: Rules
    species: tuple[Background, ...]
    histories: tuple[Background, ...]
    jobs: tuple[Job, ...]
    features: tuple[str, ...]
    qualities: tuple[str, ...]
    motivations: tuple[str, ...]
    trinkets: tuple[str, ...]
    patches: tuple[str, ...]
    wares: tuple[Ware, ...]
    panic_table: tuple[Ruling, ...]
    death_table: tuple[Ruling, ...]
    on_success: tuple[GuidePrompt, ...]
    on_failure: tuple[GuidePrompt, ...]
    escalations: tuple[GuidePrompt, ...]
    shown_names: dict[str, str] = Field(default_factory=dict)

    @computed_field
    @property
    def most(self) -> dict[Literal["calm", "things", "earned"], int]:
        return {
            "calm": terms.FULL_CALM,
            "things": terms.MOST_THINGS,
            "earned": terms.MOST_EARNED_TRAITS,
        }

    @computed_field
    @property
    def settlements(self) -> dict[terms.Outcome, Settlement]:
        return {outcome: usual_settlement(self.rules, outcome) for outcome in terms.OUTCOMES}


class HouseRules(Switches):
    """Whether every roll waits for the Guide, and whether the commissary is open."""

    commissary: bool = False


class ReadyCharacter(kit.Record):
    """A character that a player can take as it is."""

    kind = "ready_character"
    no_such = marked("There is no such ready character.")

    order: int
    text: str
    sheet: CharacterSheet
    debt: int


def rulings(rows: Sequence[Row]) -> list[Ruling]:
    return [
        Ruling(sum=number, name=row.name, text=row.text, effects=tuple(row.effects()))
        for number, row in enumerate(rows, terms.LOWEST_SUM)
    ]


def cues(texts: Mapping[Any, str]) -> list[GuidePrompt]:
    return [
        GuidePrompt(id=term, name=translated(terms.PROMPT_NAMES[term]), text=translated(text))
        for term, text in texts.items()
    ]


def set_up(table: kit.Table) -> None:
    scenario = Scenario.of(table)
    table.put(
        Handbook.copied_from(
            scenario,
            id="handbook",
            audience=kit.EVERYONE,
            features=tuple(map(translated, lists.FEATURES)),
            qualities=tuple(map(translated, lists.QUALITIES)),
            motivations=tuple(map(translated, lists.MOTIVATIONS)),
            panic_table=rulings(scenario.panic_table),
            death_table=rulings(scenario.death_table),
            on_success=cues(terms.ON_SUCCESS),
            on_failure=cues(terms.ON_FAILURE),
            escalations=cues(terms.ESCALATIONS),
            shown_names=lists.shown_names(),
        )
    )
    table.put(HouseRules(id=HOUSE, audience=kit.EVERYONE, check_pools=scenario.rules.check_pools))
    table.put(kit.Primer(id="primer", audience=kit.EVERYONE, topics=primer.topics(scenario.rules)))
    for order, ready in enumerate(scenario.ready_characters):
        sheet, debt = CharacterSheet.copied_from(ready), ready.debt(scenario.lists)
        table.put(
            ReadyCharacter.copied_from(
                ready, audience=kit.EVERYONE, order=order, sheet=sheet, debt=debt
            )
        )
