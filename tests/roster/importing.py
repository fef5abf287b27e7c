"""A game to seat people in. A card is a seat's id and how often it was reissued."""

from collections import Counter

from roundkeeper.features.seats.places import Seat
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.roster.seating.existing import ExistingSeats
from roundkeeper.roster.seating.planning import plan
from roundkeeper.roster.seating.shapes import PlanRequest
from roundkeeper.rulesets.warrens import WARRENS
from tests.support.scenarios import scenario_from
from tests.support.small_game import TOML

SCENARIO = (
    TOML.replace('{name = "Abe"}]', '{name = "Abe"}, {name = "Alf"}]\nnewcomer = {name = "Stray"}')
    .replace('[{name = "Bea"}]', '[{name = "Bea", goal = "Swim."}, {name = "Ben"}, {name = "Bo"}]')
    .replace('"Moles"', '"The Moles"')
)
CREWS = SCENARIO.replace('id = "voles"', 'id = "voles"\nextra_seats = 9\ncrews = ["Reed"]')


def listed(person):
    """A person, or “name/faction/character/role”."""
    if isinstance(person, dict):
        return listed(person["who"]) | {k: v for k, v in person.items() if k != "who"}
    given = zip(("name", "faction", "character", "role"), person.split("/"), strict=False)
    return {field: value for field, value in given if value}


class ImportingGame(InMemoryGame):
    def __init__(self, text=SCENARIO):
        super().__init__(WARRENS, scenario_from(text))

    def plan(self, *people, **asked):
        return plan(
            ExistingSeats(self.game), PlanRequest(people=tuple(map(listed, people)), **asked)
        )

    def bring_in(self, *people, **asked):
        planned = self.plan(*people, **asked)
        self.carry_out(planned)
        seated = Counter((s.name, s.role, s.faction, s.part) for s in self.seats)
        assert Counter((p.name, p.role, p.faction, p.part) for p in planned.people) <= seated
        return planned

    def carry_out(self, planned):
        fields = {name: value for name, value in planned.command.items() if name != "type"}
        return self.send("organiser", "roster.import", **fields)

    @property
    def seats(self):
        return self.game.state.open(Seat)

    def seat(self, name):
        return next(seat for seat in self.seats if seat.name == name)

    def cards(self):
        return {(seat.id, seat.reissued): seat.name for seat in self.seats}

    def card(self, name):
        return next(card for card, holder in self.cards().items() if holder == name)
