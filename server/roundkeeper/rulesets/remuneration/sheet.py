"""What a player chooses in making a character, and the rules of choosing."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.scenarios import excerpt
from roundkeeper.kit.words import listed, translated

from .i18n import marked, tr
from .lists import shown_name
from .setups import Background, Job, TraitSetup

Words = Annotated[tuple[kit.Name, ...], Field(max_length=10)]

_ONE_OF = (
    marked("A character has one Species: {choices}."),
    marked("A character has one History: {choices}."),
    marked("A character has one Job: {choices}."),
)


class Lists(NamedTuple):
    species: Sequence[Background]
    histories: Sequence[Background]
    jobs: Sequence[Job]


class Charge(kit.Value):
    """A line of a new character's bill."""

    words: str
    debt: int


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
    def data(self) -> tuple[tuple[str | None, str | None], ...]:
        """The Species, the History and the Job, each with its Trait."""
        return (
            (self.species, self.species_trait),
            (self.history, self.history_trait),
            (self.job, self.job_trait),
        )

    def chosen_traits(self, lists: Lists) -> Iterator[TraitSetup]:
        """Of a sheet with no breaches."""
        for (name, trait), options in zip(self.data, lists, strict=True):
            background = next(each for each in options if each.name == name)
            yield next(each for each in background.traits if each.name == trait)

    def charges(self, lists: Lists) -> Iterator[Charge]:
        """For as much as has been chosen."""
        for (name, trait), options in zip(self.data, lists, strict=True):
            for chosen in (each for each in options if each.name == name):
                yield Charge(words=chosen.billed_as or chosen.name, debt=chosen.debt)
                yield from (
                    Charge(words=t.name, debt=t.debt) for t in chosen.traits if t.name == trait
                )

    def debt(self, lists: Lists) -> int:
        return sum(each.debt for each in self.charges(lists))

    def breaches(
        self, lists: Lists | None, show: Callable[[str], str] = shown_name
    ) -> Iterator[str]:
        """In the order of the form. With no `lists`, the data sheet is taken on trust.

        `show` words the names of the choices. A scenario’s author needs them as they are written.
        """
        if not self.name:
            yield tr("A character needs a name.")
        for rule, (name, trait), options in zip(_ONE_OF, self.data, lists or (), strict=False):
            background = next((each for each in options if each.name == name), None)
            if background is None:
                yield translated(rule, choices=_one_of(options, show))
            elif all(each.name != trait for each in background.traits):
                yield tr(
                    "{background} gives one of its Traits: {choices}.",
                    background=show(background.name),
                    choices=_one_of(background.traits, show),
                )
        if not 2 <= len({each.casefold() for each in self.features}) == len(self.features) <= 3:
            yield tr("A character has two or three different Features.")
        yield from _two_and_one(
            self.qualities,
            self.lacked_quality,
            marked("A character has two different Qualities, and lacks a third."),
            marked("“{word}” cannot be both held and lacked, among the Qualities."),
        )
        yield from _two_and_one(
            self.motivations,
            self.lacked_motivation,
            marked("A character has two different Motivations, and lacks a third."),
            marked("“{word}” cannot be both held and lacked, among the Motivations."),
        )


def _one_of(options: Sequence[Background | TraitSetup], show: Callable[[str], str]) -> str:
    return listed((show(each.name) for each in options), either=True)


def _two_and_one(held: Sequence[str], lacked: str | None, too_few: str, both: str) -> Iterator[str]:
    different = {each.casefold() for each in held}
    if not len(different) == len(held) == 2 or not lacked:
        yield translated(too_few)
    elif lacked.casefold() in different:
        yield translated(both, word=excerpt(lacked))
