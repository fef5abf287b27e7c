"""A club's own game as it is written, with all that is checked and shown about it."""

from collections.abc import Iterator
from typing import Generic

from roundkeeper.kit.effects import E
from roundkeeper.kit.scenarios import Problem, numbered
from roundkeeper.kit.words import capitalised, labelled, listed
from roundkeeper.rulesets.custom.i18n import tr

from . import advice, checks
from .amounts import worked_out
from .dice import within_limit
from .keys import Keys
from .loops import loops
from .wording import band_in_words, chance_in_words


class Scenario(Keys[E], Generic[E]):
    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from checks.problems(self)
        yield from loops(self, endless=True)

    def warnings(self) -> Iterator[Problem]:
        yield from super().warnings()
        yield from advice.warnings(self)
        yield from loops(self, endless=False)

    def remarks(self) -> Iterator[Problem]:
        """Each outcome's odds, at the numbers that the game starts with."""
        yield from super().remarks()
        starts = {each.id: each.start for each in self.counters}
        starts |= {each.id: each.filled for each in self.clocks} | {"stake": 1}
        for key, action in numbered("actions", self.actions):
            if (roll := action.roll) is None or action.contest:
                continue
            read = dict.fromkeys(action.roll_reads)
            if not read.keys() <= starts.keys():
                continue
            pool, bonus = (worked_out(each, starts.__getitem__) for each in (roll.dice, roll.plus))
            odds = action.odds(within_limit(pool), bonus)
            bands = {each.id: band_in_words(least, most) for each, least, most in action.bands()}
            # Translators: A counter, and the value that the odds are worked out for.
            at = [
                tr("{counter} at {value}", counter=self.name_of(n), value=starts[n]) for n in read
            ]
            for place, outcome in numbered(f"{key}.outcomes", action.outcomes):
                band = capitalised(bands.get(outcome.id, "")) or tr("No roll")
                words = labelled(band, chance_in_words(odds[outcome.id]))
                if at:
                    words = tr("{odds}, with {values}", odds=words, values=listed(at))
                yield place, words
