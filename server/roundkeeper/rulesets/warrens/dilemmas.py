"""Each council's dilemma: argued in the room, and recorded by a GM."""

from typing import Literal

from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Count, Id, Value
from roundkeeper.rulesets.warrens.fallout import Cause, befall
from roundkeeper.rulesets.warrens.scenario import scenario_of
from roundkeeper.rulesets.warrens.wording import describe


class Option(Value):
    label: str
    text: str
    results: tuple[str, ...]


class Dilemma(Record):
    """A round's question for the whole council. `chosen` indexes its options."""

    kind = "dilemma"

    round: int
    title: str
    text: str
    options: tuple[Option, ...]
    status: Literal["open", "decided", "dropped"] = "open"
    chosen: int | None = None

    @property
    def is_open(self) -> bool:
        return self.status == "open"


def open_council(table: Table, round_number: int) -> None:
    for setup in scenario_of(table).dilemmas:
        if setup.round == round_number:
            options = (
                Option(label=each.label, text=each.text, results=describe(table, each.results))
                for each in setup.options
            )
            table.put(
                Dilemma(
                    id=str(round_number),
                    audience=EVERYONE,
                    options=tuple(options),
                    **setup.model_dump(exclude={"options"}),
                )
            )
            table.say(EVERYONE, f"Before the council: {setup.title}.")


def drop_undecided(table: Table) -> None:
    for dilemma in table.open(Dilemma):
        table.change(dilemma, status="dropped")
        table.say(EVERYONE, f"Left undecided: {dilemma.title}.")


class DecideDilemma(Command):
    """Records the council's choice, by the `option`'s index from 0, and applies its results."""

    type = "dilemma.decide"
    senders = GM

    dilemma: Id
    option: Count

    def apply(self, table: Table) -> None:
        dilemma = table.named(Dilemma, self.dilemma)
        if dilemma.status == "decided":
            raise Refusal("conflict", "The council has already decided that.")
        if self.option >= len(dilemma.options):
            raise Refusal("malformed", f"“option” should be {len(dilemma.options) - 1} or less.")
        setup = next(each for each in scenario_of(table).dilemmas if each.round == dilemma.round)
        option = setup.options[self.option]
        table.change(dilemma, status="decided", chosen=self.option)
        table.say(EVERYONE, f"The council decides: {option.label}.")
        befall(table, option.results, Cause("the council's choice"))
