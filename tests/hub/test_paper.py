"""What is on paper, against what is true now."""

from contextlib import closing

from roundkeeper.hub.printed_cards import on_paper
from roundkeeper.store import open_store
from tests.support.servers import HubProcess
from tests.support.small_game import TOML


def test_a_code_stays_on_paper_until_it_is_replaced(tmp_path, started):
    hub = started(HubProcess(tmp_path))
    game = hub.new_game(toml=TOML)
    ada, abe = game.seat("Ada")["id"], game.seat("Abe")["id"]
    assert hub.admin.request("GET", f"{game.path}/cards.pdf?seat={ada}&seat={abe}").ok
    hub.admin.send("seat.rename", path=f"{game.path}/commands", seat=ada, name="Adele")
    hub.admin.send("seat.reissue", path=f"{game.path}/commands", seat=abe)
    seats = game.seats()
    hub.kill()
    with closing(open_store(None, tmp_path / "data")) as store:
        assert on_paper(store, game.id, seats) == {ada}
