"""What a player chooses in making a character, and the rules of choosing."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.scenarios import excerpt

from .setups import Background, Job, TraitSetup

Words = Annotated[tuple[kit.Name, ...], Field(max_length=10)]


class Lists(NamedTuple):
    species: Sequence[Background]
    histories: Sequence[Background]
    jobs: Sequence[Job]


class Pick(NamedTuple):
    background: Background
    trait: TraitSetup


class CharacterSheet(kit.Input):
    """Choices go by name. Anything may be missing here, so that a refusal can name the rule."""

    name: kit.Name | None = None
    species: kit.Name | None = None
    species_trait: kit.Name | None = None
    history: kit.Name | None = None
    history_trait: kit.Name | None = None
    job: kit.Name | None = None
    job_trait: kit.Name | None = None
    features: Words = ()
    qualities: Words = ()
    lacked_quality: kit.Name | None = None
    motivations: Words = ()
    lacked_motivation: kit.Name | None = None
    trinket: kit.Name | None = None
    patch: kit.Name | None = None

    @property
    def data(self) -> tuple[tuple[str, str | None, str | None], ...]:
        return (
            ("Species", self.species, self.species_trait),
            ("History", self.history, self.history_trait),
            ("Job", self.job, self.job_trait),
        )

    def picks(self, lists: Lists) -> Iterator[Pick]:
        """Of a sheet with no breaches."""
        for (_, name, trait), options in zip(self.data, lists, strict=True):
            background = next(each for each in options if each.name == name)
            yield Pick(background, next(each for each in background.traits if each.name == trait))

    def debt(self, lists: Lists) -> int:
        return sum(each.background.debt + each.trait.debt for each in self.picks(lists))

    def breaches(self, lists: Lists | None) -> Iterator[str]:
        """In the order of the form. With no `lists`, the data sheet is taken on trust."""
        if not self.name:
            yield "A character needs a name."
        for (noun, name, trait), options in zip(self.data, lists or (), strict=False):
            background = next((each for each in options if each.name == name), None)
            if background is None:
                yield f"A character has one {noun}: {_one_of(options)}."
            elif all(each.name != trait for each in background.traits):
                yield f"{background.name} gives one of its Traits: {_one_of(background.traits)}."
        if not 2 <= len({each.casefold() for each in self.features}) == len(self.features) <= 3:
            yield "A character has two or three different Features."
        yield from _two_and_one("Qualities", self.qualities, self.lacked_quality)
        yield from _two_and_one("Motivations", self.motivations, self.lacked_motivation)


def _one_of(options: Sequence[Background | TraitSetup]) -> str:
    *most, last = (each.name for each in options)
    return f"{', '.join(most)} or {last}" if most else last


def _two_and_one(noun: str, held: Sequence[str], lacked: str | None) -> Iterator[str]:
    different = {each.casefold() for each in held}
    if not len(different) == len(held) == 2 or not lacked:
        yield f"A character has two different {noun}, and lacks a third."
    elif lacked.casefold() in different:
        yield f"“{excerpt(lacked)}” cannot be both held and lacked, among the {noun}."
