"""Each property of `check_random_games` fails for a ruleset that breaks it, and for no other."""

import subprocess
import sys
from itertools import count
from typing import Literal

import pytest

from roundkeeper import kit
from roundkeeper.features.phases.rounds import UnknownPhaseError
from roundkeeper.kit.testing import PropertyError, RandomPlayer, check_random_games
from tests.kit.small import ruleset_with, started

CALLS = count(1)


class Hoard(kit.Record):
    """Its id is the faction's."""

    kind = "hoard"
    nuts: kit.Supply = 0
    by_tree: dict[str, int]


class Gather(kit.Command):
    type = "nut.gather"
    senders = kit.PLAYER_OR_GM
    faction: kit.Id | None = None

    def apply(self, table):
        hoard = table.get(Hoard, kit.acting_faction(table, kit.Faction, self.faction).id)
        self.gather(table, hoard)
        table.say(hoard.audience, f"{table.actor.name} gathers.")

    def gather(self, table, hoard):
        table.change(hoard, nuts=hoard.nuts + 1)


def set_up(table):
    for each in table.open(kit.Faction):
        table.put(Hoard(id=each.id, audience=kit.for_factions(each.id), by_tree={}))


def gauge(table, faction, audience=None):
    hoard = table.get(Hoard, faction.id)
    figures = [kit.Figure(label="Nuts", value=hoard.nuts)]
    yield kit.Panel(
        id=hoard.id, audience=audience or hoard.audience, place="gauge", figures=figures
    )


def squirrels(**changes):
    panels = [kit.Panels(gauge, each=kit.Faction, reads=(Hoard,))]
    usual = {"records": (Hoard,), "commands": (Gather,), "set_up": set_up, "panels": panels}
    return ruleset_with(**usual | changes)


def check(ruleset, **options):
    return check_random_games(lambda seed: started(ruleset, seed), moves=60, **options)


def gathering(rule):
    return {"commands": (type("Broken", (Gather,), {"gather": rule, "__module__": __name__}),)}


def in_place(self, table, hoard):
    if not table.triggers:
        hoard.by_tree["oak"] = 1


def by_a_global(self, table, hoard):
    table.change(hoard, nuts=next(CALLS))


def refused_in_a_preview(self, table, hoard):
    if not table.triggers:
        raise kit.Refusal("conflict", "Not now.")


def in_a_misspelt_phase(self, table, hoard):
    kit.require_phase(table, "tlak", otherwise="Not now.")


def unless_anyone_is_ahead(self, table, hoard):
    if not table.actor.is_gm and any(each.nuts > hoard.nuts for each in table.open(Hoard)):
        raise kit.Refusal("conflict", "Someone has been here first.")
    table.change(hoard, nuts=hoard.nuts + 1)


def with_interest(table):
    for hoard in table.open(Hoard):
        if table.undoes:
            table.change(hoard, nuts=hoard.nuts + 1)


class Unequal(Hoard):
    """What it sends depends on more than its fields."""

    def sent(self):
        return super().sent() | {"copy": next(CALLS)} if self.nuts else super().sent()


class Toss(Gather):
    """Its dice keep the preview from seeing the record first."""

    def gather(self, table, hoard):
        table.put(Unequal(**vars(hoard) | {"nuts": hoard.nuts + table.roll(1)[0]}))


def in_public(table, faction):
    return gauge(table, faction, kit.EVERYONE)


LEAKY_PANELS = {"panels": [kit.Panels(in_public, each=kit.Faction, reads=(Hoard,))]}


def test_a_sound_ruleset_passes_and_its_games_come_back():
    games = check(squirrels())
    assert len(games) == 3
    for played in games:
        assert played.entries[-1] == played.game.last
    assert all(played.secrets["nut.gather"] for played in games)
    assert check(squirrels())[2].game.log == games[2].game.log


@pytest.mark.parametrize(
    ("broken", "changes"),
    [
        pytest.param("replay", gathering(in_place), id="a dict that is changed in place"),
        pytest.param("patch", {"records": (Unequal,), "commands": (Toss,)}, id="an impure record"),
        pytest.param("secrecy", LEAKY_PANELS, id="a panel that leaks"),
        pytest.param("secrecy", gathering(unless_anyone_is_ahead), id="a refusal that leaks"),
        pytest.param("undo", {"follow_up": with_interest}, id="a rule that an undo sets off"),
        pytest.param("preview", gathering(by_a_global), id="an impure command"),
        pytest.param(
            "preview", gathering(refused_in_a_preview), id="a refusal in the preview alone"
        ),
        pytest.param("panels", {"panels": [kit.Panels(gauge, each=kit.Faction)]}, id="no reads"),
        pytest.param("rules", gathering(lambda self, table, hoard: 1 / 0), id="a rule that raises"),
        pytest.param("rules", gathering(in_a_misspelt_phase), id="an unknown phase"),
    ],
)
def test_a_broken_property_is_named_with_its_seed_and_command(broken, changes):
    with pytest.raises(PropertyError) as caught:
        check(squirrels(**changes), seeds=range(7, 30))
    error = caught.value
    assert error.broken == broken
    assert error.command == "nut.gather" or broken == "undo"
    assert str(error).startswith(f"Seed {error.seed} breaks “{broken}” at {error.command} ")


def test_a_mistake_in_the_ruleset_is_named_before_any_move():
    class Mute(kit.Command):
        type = "nut.mute"
        senders = kit.GM

    with pytest.raises(PropertyError, match="give Mute a method apply"):
        check(squirrels(commands=(Mute,)))


def test_a_scenario_needs_players():
    empty = [{"id": "owls", "name": "Owls", "colour": "#dd9944", "emblem": "eye"}]
    with pytest.raises(PropertyError, match="“extra_seats”"):
        check_random_games(lambda seed: started(squirrels(), factions=empty))


def test_the_rulesets_own_invariants_are_checked_after_every_entry():
    def invariants(game, entry):
        assert all(each.nuts < 3 for each in game.state.open(Hoard))

    with pytest.raises(PropertyError) as caught:
        check(squirrels(), invariants=invariants)
    assert (caught.value.broken, caught.value.command) == ("invariants", "nut.gather")


def test_a_judge_can_allow_what_the_default_would_not():
    games = check(squirrels(**LEAKY_PANELS), is_secret=lambda attempt: False)
    assert not any(played.secrets for played in games)


def test_a_judge_can_catch_a_wrong_audience_which_the_default_takes_on_trust():
    def aloud(self, table, hoard):
        table.say(kit.EVERYONE, "Nuts!")

    def by_the_owls(attempt):
        return attempt.game.actor(attempt.entry.actor).faction == "owls"

    check(ruleset := squirrels(**gathering(aloud)))
    with pytest.raises(PropertyError, match="“secrecy”"):
        check(ruleset, is_secret=by_the_owls, outsiders="voles")


def test_a_secret_of_one_seat_is_kept_from_teammates_too():
    class Draw(Gather):
        def apply(self, table):
            seat = table.actor
            mine = table.find(Hoard, seat.id)
            nuts = mine.nuts + 1 if mine else 0
            table.put(Hoard(id=seat.id, audience=kit.for_seat(seat.id), nuts=nuts, by_tree={}))

    def for_the_team(table):
        for seat in table.open(kit.Seat):
            if seat.faction and table.find(Hoard, seat.id):
                yield from gauge(table, seat, kit.for_factions(seat.faction))

    with pytest.raises(PropertyError, match="“secrecy”"):
        check(squirrels(commands=(Draw,), panels=for_the_team), seeds=range(30))


def test_a_gms_preview_must_foresee_a_refusal_by_a_hook():
    calls = count()

    def fickle(table):
        if table.actor.standing == "gm" and table.touched(Hoard) and next(calls) % 2:
            raise kit.Refusal("conflict", "Not now.")

    with pytest.raises(PropertyError, match="“preview”"):
        check(squirrels(follow_up=fickle))


def test_a_preview_may_leave_out_dice_blind_moves_and_for_a_player_what_follows():
    class Bury(Gather):
        type = "nut.bury"

        def gather(self, table, hoard):
            table.put(Hoard(id=table.chance.token(), audience=hoard.audience, by_tree={}))

    class Peek(Gather):
        type = "nut.peek"
        blind = True

    class Shake(Gather):
        type = "nut.shake"

        def gather(self, table, hoard):
            if table.roll(1)[0] < 3:
                raise kit.Refusal("conflict", "Nothing falls.")

    def remark(table):
        if table.touched(Hoard):
            table.say(kit.EVERYONE, "Something rustles.")

    games = check(squirrels(commands=(Bury, Peek, Shake), follow_up=remark))
    played = {entry.type for each in games for entry in each.entries}
    assert {"nut.bury", "nut.peek", "nut.shake"} <= played


class Weight(kit.Input):
    grams: kit.Amount


class Order(kit.Command):
    type = "nut.order"
    senders = kit.PLAYER_OR_GM
    hoard: kit.Id
    sort: Literal["acorn", "hazel"]
    weights: tuple[Weight, ...]
    note: kit.Text | None
    rush: kit.Flag
    password: kit.Name = "none"

    def apply(self, table):
        hoard = table.named(Hoard, self.hoard)
        table.say(hoard.audience, f"{self.sort} {self.password}")


def test_the_player_fills_in_fields_by_their_types():
    game = started(squirrels(commands=(Order,)))
    player = RandomPlayer(game)
    moves = [player.move("nut.order")[1] for _ in range(30)]
    orders = [Order.model_validate(fields) for fields in moves]
    assert {each.hoard for each in orders} == {"owls", "voles"}
    assert {each.sort for each in orders} == {"acorn", "hazel"}
    assert any(each.weights for each in orders)


def test_the_player_takes_moves_from_panels():
    def offers(table):
        sort = kit.ask_choice("sort", "Sort", {"hazel": "Hazel"})
        asks = (sort, kit.ask_text("note", "Note"), kit.ask_yes_no("rush", "Rush"))
        order = kit.move("Order", Order, *asks, hoard="owls", weights=[], password="sesame")
        yield kit.Panel(id="shop", audience=kit.EVERYONE, place="now", moves=[order])

    game = started(squirrels(commands=(Order,), panels=offers))
    lines = {line.text for entry in RandomPlayer(game).play(60) for line in entry.lines}
    assert "hazel sesame" in lines


def test_a_subclass_can_teach_the_player():
    class Taught(RandomPlayer):
        def options(self):
            return {"note": ["Quickly"]}

        def sensible(self, command):
            return {"password": "sesame"} if command == "nut.order" else super().sensible(command)

    _, fields = Taught(started(squirrels(commands=(Order,)))).move("nut.order")
    assert (fields["note"], fields["password"]) == ("Quickly", "sesame")


def test_a_test_of_a_refusal_fails_on_anything_else():
    game = started(squirrels())
    with pytest.raises(AssertionError, match="was not refused"):
        game.refused("owls", "nut.gather")
    with pytest.raises(AssertionError, match=r"did not roll \[6\]"):
        game.send("owls", "nut.gather", faces=[6])
    with pytest.raises(LookupError, match="moths"):
        game.send("moths", "nut.gather")
    with pytest.raises(UnknownPhaseError):
        started(squirrels(**gathering(in_a_misspelt_phase))).refused("owls", "nut.gather")


def test_the_kit_does_not_load_it_and_it_needs_no_test_runner():
    script = """
import sys, roundkeeper.kit
assert "roundkeeper.kit.testing" not in sys.modules
import roundkeeper.kit.testing
assert not {"pytest", "hypothesis", "tests"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
