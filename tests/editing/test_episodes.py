"""The next episode starts where an ended game left off, with the same people."""

from contextlib import suppress

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.editing.checking import check
from roundkeeper.editing.episodes import next_episode
from roundkeeper.editing.form import form_of
from roundkeeper.editing.head_count import HeadCount, fitted
from roundkeeper.editing.writing import write
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets import bundled, installed
from roundkeeper.scenario_file import read_scenario
from tests.rulesets.warrens.random_play import WarrensPlayer, random_game
from tests.support.harbour import TEXT, Harbour
from tests.support.random_play import StandardPlayer


def started(name):
    scenario = bundled()[name]
    game = InMemoryGame(installed()[scenario.ruleset], scenario)
    game.send("gm", "game.start")
    return game


def ended(game):
    status = game.record("game", "game")["status"]
    if status == "lobby":
        game.send("gm", "game.start")
    if status != "ended":
        game.send("gm", "game.end", title="Dawn")
    return next_episode(game.game)


def made_from(settings):
    """By the editor's own way: checked, written as a file, and read."""
    ruleset = installed()[settings["ruleset"]]
    assert check(form_of(ruleset), settings).problems == []
    file = write(form_of(ruleset), settings).encode()
    return InMemoryGame(ruleset, read_scenario(file, "next.toml", installed()))


def following(game):
    return made_from(ended(game).settings)


def every(game, kind, *fields):
    records = game.state.open(game.state.kinds[kind])
    return [tuple(getattr(record, field) for field in fields) for record in records]


def people(game):
    """Each player and GM, with all that is theirs."""

    def own(seat, kind, *fields):
        return [rest for holder, *rest in every(game, kind, "seat", *fields) if holder == seat]

    def uses(seat):
        held = own(seat, "held_item", "item_type", "uses")
        return sorted((name, sum(n or 0 for other, n in held if other == name)) for name, _ in held)

    seats = every(game, "seat", "id", "status", "role", "name", "faction", "part")
    return sorted(
        repr((*who, sorted(own(seat, "group_membership", "group")), uses(seat)))
        for seat, status, *who in seats
        if status in ("playing", "watching") and who[0] != "screen"
    )


def world(game):
    return [
        every(game, "stock", "id", "resources", "income"),
        every(game, "faction", "id", "name", "banner", "contempt"),
        sorted(every(game, "clock", "name", "segments", "filled")),
        sorted(every(game, "scar", "text")),
        every(game, "community", "scar_limit"),
        sorted(every(game, "site", "id", "x", "y", "destroyed", "position", "effect", "routine")),
        every(game, "passage", "id", "hidden"),
        sorted(every(game, "landmark", "id")),
    ]


def test_a_game_that_has_not_ended_is_refused():
    with pytest.raises(Refusal, match="has not ended"):
        next_episode(Harbour().game)


def test_the_warren_is_as_it_was_left():
    game = started("warrens")
    game.send("gm", "dilemma.decide", dilemma="1", option=1)
    game.send("gm", "clock.tick", clock="blight", by=7)
    game.send("gm", "clock.add", name="Thaw", segments=4, hidden=True)
    game.send("gm", "passage.reveal", passage="air-shaft")
    game.send("gm", "site.edit", site="vault", hidden=False)
    game.send("growers", "project.start", blueprint="new-beds")
    game.send("gm", "project.finish", project=game.view("gm", "project")[0]["id"])
    after = following(game)
    assert world(after) == world(game)
    assert after.record("site", "lake")["destroyed"]
    assert {"vault", "heart"} & {site["id"] for site in after.view("screen", "site")} == {"vault"}
    assert "Thaw" not in [clock["name"] for clock in after.view("screen", "clock")]
    after.send("gm", "game.start")
    assert "only once" in after.refused("growers", "project.start", blueprint="new-beds").message
    after.send("diggers", "project.start", blueprint="new-beds")


def test_what_happens_once_does_not_happen_again():
    game = started("warrens")
    game.send("gm", "dilemma.decide", dilemma="1", option=1)
    game.send("gm", "clock.tick", clock="army", by=7)
    game.send("gm", "clock.tick", clock="army", by=-7)
    game.send("gm", "scene.play", scene="birth")
    for prop in ("tin", "knock-card"):
        game.send("diggers", "prop.open", key=game.record("prop", prop)["key"])
    after = following(game)
    after.send("gm", "game.start")
    after.send("gm", "clock.tick", clock="army", by=7)
    assert len(after.view("gm", "scar")) == 1
    assert after.record("scene", "boots")["played"] == 1, "it repeats"
    assert (after.record("scene", "birth")["played"], after.view("gm", "scene_timer")) == (1, [])
    assert (after.record("prop", "tin"), bool(after.record("prop", "knock-card"))) == (None, True)
    assert [each.round for each in after.game.scenario.dilemmas] == list(range(2, 9))


def test_a_full_clock_and_too_many_scars_open_as_crises_and_the_organiser_is_told():
    game = started("first-night")
    game.send("gm", "clock.tick", clock="army", by=99)
    game.send("gm", "scar.add", text="We lost the lamp.")
    game.send("gm", "scar.limit", limit=1)
    episode = ended(game)
    assert [("starts full" in n, "limit" in n) for n in episode.notes] == [(1, 0), (0, 1)]
    after = made_from(episode.settings)
    after.send("gm", "game.start")
    for crisis in ("army", "scars"):
        after.send("gm", "crisis.weather", crisis=crisis)
    assert after.view("gm", "crisis") == []


def test_the_same_people_have_their_parts_groups_items_and_what_they_learnt():
    game = Harbour()
    game.gm("seat.rename", seat=game.id("gm"), name="Noor")
    game.gm("item.give", item="seal", to=game.id("Mara"))
    game.send("Iñigo", "item.use", item=game.view("Iñigo", "held_item")[0]["id"])
    game.gm("group.remove", group="ring", seat=game.id("Ulla"))
    game.gm("group.add", group="ring", seat=game.id("Piet"))
    game.gm("seat.move", seat=game.id("Piet"), faction="crabs")
    game.gm("seat.rename", seat=game.id("Ulla"), name="Sam")
    for name in ("Let in", "Still waiting"):
        game.send("poster:gulls", "seat.join", name=name)
    game.gm("seat.admit", seat=game.id("Let in"))
    after = following(game)
    assert people(after) == people(game)
    assert after.view("Sam", "part")[0]["goal"] == "Find your brother."
    assert [each["text"] for each in after.view("Iñigo", "part_reveal")] == ["Someone answers."]
    assert every(after, "planned_reveal", "round", "text") == [(2, "Your brother is alive.")]


def test_a_revoked_player_is_gone_and_a_named_character_stays_as_a_spare():
    game = Harbour()
    game.gm("seat.rename", seat=game.id("Ulla"), name="Sam")
    for name in ("Sam", "Player 3"):
        game.gm("seat.revoke", seat=game.id(name))
    episode = ended(game)
    after = made_from(episode.settings)
    assert episode.notes == ["Left without a player: Ulla."]
    gulls = [name for name, side in every(after, "seat", "name", "faction") if side == "gulls"]
    assert gulls == ["Piet", "Player 4", "Ulla"]
    assert after.record("held_item", "seal")["seat"] == after.actor("Ulla").id


def test_a_unique_item_that_a_walk_in_brought_is_not_brought_again():
    text = TEXT.replace('items = ["seal"]\n', "").replace(
        '"Stranger",', '"Stranger", items=["seal"],'
    )
    game = Harbour(text)
    game.send("organiser", "seat.add", name="Late", faction="gulls")
    after = following(game)
    assert after.record("held_item", "seal")["seat"] == after.actor("Late").id


def test_crews_keep_their_people_and_their_own_stock_and_nothing_is_scaled_twice():
    game = started("great-tide")
    game.send("gm", "resource.adjust", faction="pilots-2", resource="tools", by=7)
    game.send("gm", "contempt.adjust", faction="hulkers-5", by=3)
    game.send("gm", "seat.move", seat=game.actor("Isolde Marsh").id, faction="netters-3")
    game.send("organiser", "seat.add", name="Late", faction="netters")
    game.send("gm", "project.start", blueprint="channel", faction="pilots-4")
    game.send("gm", "project.finish", project=game.view("gm", "project")[0]["id"])
    settings = ended(game).settings
    after = made_from(settings)
    assert (world(after), people(after)) == (world(game), people(game))
    assert after.game.scenario.projects == game.game.scenario.projects

    form = form_of(game.ruleset)
    for players, crews, segments in ((153, 25, 40), (60, 10, 40), (300, 50, 80)):
        made = fitted(form, settings, HeadCount(players=players))["comes_to"]
        assert abs(made["crews"] - crews) <= 2
        assert abs(made["figures"][0]["value"] - segments) <= 4


def test_walk_ins_do_not_split_a_faction_into_crews():
    game = started("warrens")
    for name in "ABC":
        game.send("organiser", "seat.add", name=name, faction="watch")
    assert world(following(game)) == world(game)


def test_episodes_are_numbered():
    game = Harbour(title="H" * 80)
    third = following(following(game))
    assert third.record("game", "game")["title"] == "H" * 69 + ", episode 3"
    assert people(third) == people(game)


@pytest.mark.parametrize("name", ["underworld", "remuneration", "venators"])
def test_the_other_games_carry_seats_and_clocks_and_say_how_sheets_go(name):
    game = started(name)
    game.send("gm", "seat.rename", seat=game.actor("player").id, name="Sam")
    game.send("gm", "clock.add", name="Debt", segments=4)
    episode = ended(game)
    after = made_from(episode.settings)
    assert people(after) == people(game)
    assert ("Debt",) in every(after, "clock", "name")
    assert "by its own file" in episode.notes[-1]


def stir_the_cast(game, player):
    seat, item = player.one("seat", role="player"), player.one("held_item")
    command, fields = player.pick(
        ("item.grant", {"item_type": player.one("item_type"), "to": seat}),
        ("item.give", {"item": item, "to": seat}),
        ("item.use", {"item": item}),
        ("group.add", {"group": player.one("player_group"), "seat": seat}),
        ("group.remove", {"group": player.one("player_group"), "seat": seat}),
    )
    with suppress(Refusal):
        game.gm(command, **fields)


@pytest.mark.parametrize("seed", range(6))
def test_any_game_is_followed_by_a_sound_scenario_with_the_same_world_and_people(seed):
    cast = seed >= 4
    game = Harbour(seed=seed) if cast else random_game(seed)
    player = (StandardPlayer if cast else WarrensPlayer)(game, seed)
    if cast:
        player.types = [name for name in player.types if name not in player.own_types]
    for _ in player.play(500):
        if cast:
            stir_the_cast(game, player)
    episode = ended(game)
    after = made_from(episode.settings)
    assert world(after) == world(game)
    assert set(people(game)) <= set(people(after))
    assert len(people(after)) == len(people(game)) + len(episode.spares)
