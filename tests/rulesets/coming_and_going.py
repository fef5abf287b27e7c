"""What must hold while seats are moved and revoked, judged by the seats and never by audiences."""

from roundkeeper.features.seats.places import Seat
from tests.support.coverage import play_until_covered

CHURN = {"seat.move": 8, "seat.add": 1, "seat.revoke": 0.4, "action.share": 3, "entry.undo": 12}


def seats_in(record):
    """The players whose own record this is."""
    fields = vars(record)
    seats = [fields.get("seat"), *(side.seat for side in fields.get("sides", ()))]
    return [seat for seat in seats if seat]


def check_only_its_own_side_sees(game, kinds, *, is_public=lambda record: False):
    """An open record of a player's reaches those who are with them now, and nobody else."""
    state = game.state
    players = [seat for seat in state.open(Seat) if seat.role == "player"]
    views = {seat: set(state.in_view(seat.actor().keys)) for seat in players}
    for record in (each for kind in kinds for each in state.open(state.kinds[kind])):
        sides = {state.get(Seat, seat).faction for seat in seats_in(record)}
        assert record.faction in sides, f"{record.kind} is filed under an old side"
        for seat, view in views.items():
            entitled = (
                getattr(record, "public", False) or is_public(record) or seat.faction in sides
            )
            assert (record.ref in view) == entitled, f"{record.kind} is seen by the wrong side"


def has_left(game, seat):
    return seat is not None and game.record("seat", seat)["status"] == "revoked"


def play_with_churn(check, player, kinds):
    """Random games in which seats move often, until moving them has changed all these kinds."""

    class Moving(player):
        weights = player.weights | CHURN

    wanted = {("follows a seat", kind) for kind in kinds}
    play_until_covered(lambda seed: check(seeds=[seed], moves=400, player=Moving)[0], wanted)
