"""`kit.Panels`: what is drawn again after a command, and what is left alone."""

import pytest

from roundkeeper import kit
from roundkeeper.kit.mistakes import mistakes
from roundkeeper.kit.testing import RandomPlayer, check_random_games
from tests.kit.small import ruleset_with, started


class Nest(kit.Record):
    kind = "nest"
    faction: str
    eggs: kit.Supply = 0


class Build(kit.Command):
    """Makes a nest, or changes it."""

    type = "nest.build"
    senders = kit.GM
    name: kit.Slug
    faction: kit.Id
    eggs: kit.Count = 0

    def apply(self, table):
        faction = table.named(kit.Faction, self.faction).id
        table.put(Nest(id=self.name, audience=kit.GMS, faction=faction, eggs=self.eggs))


class Topple(kit.Command):
    type = "nest.topple"
    senders = kit.GM
    nest: kit.Id

    def apply(self, table):
        table.remove(table.named(Nest, self.nest))


def panel(panel_id, text=""):
    return kit.Panel(id=panel_id, audience=kit.GMS, place="desk", text=str(text))


def nests_of(table, faction):
    return [panel(each.id, each.eggs) for each in table.open(Nest) if each.faction == faction.id]


def one_nest(table, nest):
    return [panel(nest.id, nest.eggs)]


BY_FACTION = kit.Panels(nests_of, each=kit.Faction, reads=(Nest,))
BY_NEST = kit.Panels(one_nest, each=Nest)
ALL_AT_ONCE = kit.Panels(lambda table: [panel(each.id, each.eggs) for each in table.open(Nest)])
each_grouping = pytest.mark.parametrize(
    "group", [BY_FACTION, BY_NEST, ALL_AT_ONCE], ids=["by faction", "by nest", "all at once"]
)


def birds(*groups):
    return ruleset_with(records=(Nest,), commands=(Build, Topple), panels=groups)


def build(game, name="elm", faction="owls", eggs=0):
    return game.send("gm", "nest.build", name=name, faction=faction, eggs=eggs)


def shown(game):
    return {each["id"]: each["text"] for each in game.view("gm", "panel")}


@pytest.fixture
def drawn_by():
    """Sends a GM's command, and gives the factions that were drawn for it."""
    drawn = []

    def draw(table, faction):
        drawn.append(faction.id)
        return nests_of(table, faction)

    group = kit.Panels(draw, each=kit.Faction, reads=(Nest,), shared=kit.present_round)
    game = started(birds(group), seasons=[{"name": "Night", "rounds": 2}])

    def send(command, **fields):
        drawn.clear()
        game.send("gm", command, **fields)
        return drawn

    return send


def test_only_the_owner_that_a_command_touches_is_drawn(drawn_by):
    assert drawn_by("nest.build", name="elm", faction="owls") == ["owls"]
    assert drawn_by("nest.build", name="ash", faction="voles") == ["voles"]
    assert drawn_by("clock.add", name="Dawn") == []
    assert drawn_by("nest.topple", nest="elm") == ["owls"]


def test_a_record_that_changes_hands_draws_both_owners(drawn_by):
    drawn_by("nest.build", name="elm", faction="owls")
    assert drawn_by("nest.build", name="elm", faction="voles") == ["owls", "voles"]


def test_a_new_shared_value_draws_them_all(drawn_by):
    assert drawn_by("phase.extend", seconds=60) == []
    assert drawn_by("phase.next") == ["owls", "voles"]


@each_grouping
def test_panels_go_with_their_record_and_follow_an_undo(group):
    game = started(birds(group))
    built, laid = build(game), build(game, eggs=2)
    build(game, "ash", "voles")
    toppled = game.send("gm", "nest.topple", nest="elm")
    assert shown(game) == {"ash": "0"}
    for entry, left in ((toppled, {"elm": "2"}), (laid, {"elm": "0"}), (built, {})):
        game.send("gm", "entry.undo", entry=entry.id)
        assert shown(game) == left | {"ash": "0"}


def test_an_owner_that_is_closed_or_removed_leaves_nothing_behind():
    game = started(birds(BY_NEST, kit.Panels(lambda table, seat: [panel(seat.id)], each=kit.Seat)))
    seat, notes = game.actor("owls").id, len(game.state.every(game.state.kinds["drawing"]))
    build(game)
    game.send("gm", "nest.topple", nest="elm")
    assert seat in shown(game)
    game.send("gm", "seat.revoke", seat=seat)
    assert not {seat, "elm"} & shown(game).keys()
    assert len(game.state.every(game.state.kinds["drawing"])) == notes - 1


@pytest.mark.parametrize(
    "groups",
    [
        [kit.Panels(lambda table, nest: [panel("same")], each=Nest)],
        [kit.Panels(lambda table, nest: [panel("ash")] * (nest.id == "elm"), each=Nest), BY_NEST],
        [BY_NEST, kit.Panels(lambda table: [panel("ash")])],
    ],
    ids=["of two owners", "of two groups", "of an owner and the room"],
)
def test_two_panels_with_one_id_are_an_error_though_they_are_drawn_apart(groups):
    game = started(birds(*groups))
    build(game)
    with pytest.raises(ValueError, match="2 panels have the id"):
        build(game, "ash")


@pytest.mark.parametrize("between", [BY_NEST, ALL_AT_ONCE], ids=["by nest", "all at once"])
def test_a_game_outlasts_versions_of_its_ruleset_that_group_panels_otherwise(between):
    game = started(birds(BY_FACTION))
    build(game)
    game = game.twin(birds(between))
    game.send("gm", "nest.topple", nest="elm")
    build(game, "ash")
    game = game.twin(birds(BY_FACTION))
    build(game, "oak", eggs=1)
    assert shown(game) == {"ash": "0", "oak": "1"}


def test_reads_without_each_is_a_mistake():
    assert "“each”" in next(mistakes(birds(kit.Panels(nests_of, reads=(Nest,)))))


class Builder(RandomPlayer):
    def options(self):
        return {"name": ["elm", "ash", "oak"]}


@each_grouping
def test_they_equal_a_full_redraw_through_random_games(group):
    (played,) = check_random_games(lambda seed: started(birds(group)), seeds=[0], player=Builder)
    assert {"nest.topple", "entry.undo"} <= {entry.type for entry in played.entries}
