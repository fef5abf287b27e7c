"""Damaged games, their repair, and the cards over a repair or a restore."""

import io
import shutil
from contextlib import closing
from uuid import uuid4

import pytest

from roundkeeper.backups import archive, directory
from roundkeeper.backups.archive import whole_backup
from roundkeeper.backups.directory import BackupDirectory
from roundkeeper.backups.repairing import repair
from roundkeeper.backups.restoring import Restoration, delete_game
from roundkeeper.common.refusal import Refusal
from roundkeeper.cues.targets import KeptTarget, read_target
from roundkeeper.features.calls.safety import SafetyCall
from roundkeeper.features.seats.places import Part, Seat
from roundkeeper.kernel.actor import ORGANISER, TIMEKEEPER, walk_in
from roundkeeper.rulesets import bundled, installed
from roundkeeper.scenario_file import read_scenario
from roundkeeper.store import open_store
from roundkeeper.store.checksums import entry_damage
from roundkeeper.store.sqlite import FILE
from tests.games.stored import as_gm, gm_of, registry_on, seen
from tests.store.damaging import PAGE, alter, zero_page_of
from tests.support.media import picture
from tests.support.refusals import refused
from tests.support.servers import RedisServer
from tests.support.small_game import TOML

on_both_stores = pytest.mark.parametrize("server", ["sqlite", "redis"], indirect=True)


class Server:
    """A hub's registry and backups, with no process, and one game."""

    def __init__(self, folder, url=None):
        self.folder, self.url, self.store = folder, url, None
        self.restart()

    def restart(self):
        if self.store:
            self.store.close()
        self.store = open_store(self.url, self.folder / "data", even_damaged=True)
        self.registry = registry_on(self.store)
        self.directory = BackupDirectory(self.registry, self.folder / "backups")
        self.registry.listeners.append(self.directory)

    def close(self):
        self.store.close()

    def begin(self, scenario=None):
        scenario = scenario or read_scenario(TOML.encode(), "small.toml", installed())
        self.id = self.registry.create(scenario).id
        as_gm(self.live, "game.start")
        self.directory.run_due()

    @property
    def live(self):
        return self.registry.get(self.id)

    def send(self, command, sender=ORGANISER, **fields):
        return self.live.submit(sender, {"id": uuid4().hex, "type": command, **fields})

    def announce(self, *texts):
        for text in texts:
            as_gm(self.live, "news.announce", text=text)

    def news(self):
        with self.live.current():
            records = self.live.view(gm_of(self.live))["records"]
        return {each["text"] for each in records if each["kind"] == "news"}

    def card(self, seat):
        return self.registry.codes(self.live, [seat])[seat]

    def opens(self, code):
        """The name of the seat, or None."""
        try:
            live, bearer = self.registry.holder(code)
            return live.actor(bearer).name
        except Refusal:
            return None

    def backup(self):
        return b"".join(whole_backup(self.registry, self.id))

    def restore(self, content):
        with archive.opened(io.BytesIO(content)) as backup:
            restoration = Restoration(self.registry, backup)
            restoration.finish(self.directory, with_targets=False)
        return restoration.lost_seats

    def repair(self):
        outcomes = repair(self.registry, self.directory).outcomes
        assert (self.store.inspect(), self.registry.damage()) == ([], [])
        return " ".join(outcomes)

    def occasions(self):
        return [each.occasion for each in self.directory.of_game(self.id)]


@pytest.fixture
def server(request, tmp_path, started):
    on_redis = getattr(request, "param", None) == "redis"
    server = started(
        closing(Server(tmp_path, started(RedisServer(tmp_path)).url if on_redis else None))
    )
    server.begin()
    return server


def change_the_cards(server):
    """Returns what each card, old and new, should open from then on."""
    ada, bea, *_ = (seat.id for seat in server.live.game.state.open(Seat) if seat.role == "player")
    gm = gm_of(server.live)
    opens = dict.fromkeys(map(server.card, (ada, bea, gm)))
    server.send("seat.reissue", seat=gm)
    opens[server.card(gm)] = server.opens(server.card(gm))
    server.send("seat.reissue", seat=ada)
    opens[server.card(ada)] = None
    server.send("seat.reissue", seat=ada, name="Heir")
    opens[server.card(ada)] = "Heir"
    server.send("seat.revoke", seat=bea)
    late = server.send(
        "seat.join", walk_in(server.live.game.state.get(Seat, ada).faction), name="Di"
    )
    server.send("seat.admit", seat=late.created)
    opens[server.card(late.created)] = "Di"
    brief = server.send("seat.add", name="Eve", role="gm").created
    opens[server.card(brief)] = None
    server.send("seat.revoke", seat=brief)
    return opens


def opened(server, cards):
    return {code: server.opens(code) for code in cards}


def people(server):
    return [sorted(server.live.game.state.every(kind), key=lambda r: r.id) for kind in (Seat, Part)]


@on_both_stores
def test_going_back_and_forth_leaves_every_card_as_it_is(server):
    earlier = server.backup()
    server.announce("Later")
    cards, seats, later = change_the_cards(server), people(server), server.backup()
    for backup, news in ((earlier, set()), (earlier, set()), (later, {"Later"})):
        assert server.restore(backup) == []
        assert (opened(server, cards), people(server), server.news()) == (cards, seats, news)


@pytest.mark.parametrize("ruleset", sorted(installed().keys() - {"warrens"}))
def test_cards_are_kept_in_every_game(tmp_path, ruleset):
    with closing(Server(tmp_path)) as server:
        server.begin(bundled()[ruleset])
        earlier, cards = server.backup(), change_the_cards(server)
        server.restore(earlier)
        assert opened(server, cards) == cards
        as_gm(server.live, "game.resume")


@on_both_stores
@pytest.mark.parametrize("mend", ["restore", "repair"])
def test_a_card_stays_dead_though_the_entry_that_stopped_it_is_the_damaged_one(server, mend):
    earlier, cards = server.backup(), change_the_cards(server)
    alter(server.store, "entries", "card is revoked", "card is revokes")
    alter(server.store, "entries", "has a new card", "has a few card")
    server.restart()
    with refused("unavailable"):
        server.live  # noqa: B018
    assert server.registry.damage() == [entry_damage(server.id, 2)]
    server.restore(earlier) if mend == "restore" else server.repair()
    assert opened(server, cards) == cards
    assert server.occasions() == ["damaged", "round-1"]


def test_a_seat_whose_making_is_lost_is_named(server):
    earlier, seat = server.backup(), server.send("seat.add", name="Di", role="gm").created
    server.card(seat)
    server.send("seat.rename", seat=seat, name="Diana")
    alter(server.store, "entries", "Di has a seat", "Di has a seal")
    server.restart()
    assert server.restore(earlier) == ["Diana"]


def test_a_game_that_was_deleted_comes_back_with_its_dead_cards_dead(server):
    earlier, cards = server.backup(), change_the_cards(server)
    delete_game(server.registry, server.id)
    server.restore(earlier)
    assert set(opened(server, cards).values()) == {None}


def test_a_spare_laptop_learns_of_the_cards_from_the_newest_backup_on_the_stick(
    server, monkeypatch
):
    monkeypatch.setattr(directory, "SETTLING_SECONDS", 0)
    earlier, cards = server.backup(), change_the_cards(server)
    server.directory.run_due()
    assert server.occasions() == ["cards", "round-1"]
    server.close()
    shutil.rmtree(server.folder / "data")
    server.restart()
    server.restore(earlier)
    assert opened(server, cards) == cards


def test_an_older_copy_takes_nothing_from_a_newer_backups_cards(server, tmp_path):
    with closing(Server(tmp_path / "spare")) as spare:
        spare.id = server.id
        spare.restore(server.backup())
        cards = change_the_cards(server)
        spare.restore(server.backup())
        assert opened(spare, cards) == cards


@on_both_stores
@pytest.mark.parametrize(
    ("table", "old"), [("entries", "One"), ("entries", "Two"), ("games", "moles")]
)
def test_a_running_server_repairs_from_memory_and_loses_nothing(server, table, old):
    server.announce("One", "Two")
    log = server.store.read(server.id, 0)
    alter(server.store, table, old, "Rot")
    assert server.store.inspect()
    assert "damage" in server.live.alarm
    assert "No move was lost" in server.repair()
    assert server.store.read(server.id, 0)[: len(log)] == log
    # Only damage to the last entry stops play, and then the time since is not counted.
    assert seen(server.live, "game", "game")["status"] == ("paused" if old == "Two" else "running")


@on_both_stores
def test_after_a_restart_a_backup_fills_the_hole_and_later_moves_are_kept(server):
    server.announce("One")
    server.directory.back_up(server.id, "round-2")
    server.announce("Two")
    for table, old in (("entries", "One"), ("games", "moles")):
        alter(server.store, table, old, "Rot")
    server.restart()
    assert "up to its last known move" in server.repair()
    assert server.news() == {"One", "Two"}


def test_what_no_backup_has_costs_only_the_moves_from_there_on(server):
    server.announce("One", "Two", "Three")
    alter(server.store, "entries", "Two", "Twp")
    server.restart()
    assert "has lost 2 later entries" in server.repair()
    assert server.news() == {"One"}
    as_gm(server.live, "game.resume")


def test_a_backup_of_a_future_that_was_taken_back_fills_no_hole(server):
    as_gm(server.live, "game.pause")
    fork = server.backup()
    server.announce("Abandoned")
    server.restore(fork)
    server.announce("One", "Two")
    alter(server.store, "entries", "One", "Onf")
    server.restart()
    server.repair()
    assert server.news() == set()


def test_damage_is_never_backed_up_nor_restored_and_pushes_no_backup_out(server, monkeypatch):
    monkeypatch.setattr(directory, "MOST_KEPT", 1)
    monkeypatch.setattr(directory, "ALWAYS_KEPT", 1)
    server.announce("One", "Two")
    alter(server.store, "entries", "One", "Onf")
    with refused("conflict"):
        server.backup()
    as_gm(server.live, "game.end")
    server.directory.run_due()
    server.directory.keep_damaged(server.id)
    assert server.occasions() == ["damaged", "round-1"]
    with refused("malformed"):
        server.restore(server.directory.of_game(server.id)[0].path.read_bytes())


def test_a_backup_that_has_rotted_is_passed_over_for_an_older_one(server):
    server.announce("One")
    for occasion in ("round-2", "round-3"):
        server.directory.back_up(server.id, occasion)
    newest = server.directory.newest(server.id).path
    newest.write_bytes(newest.read_bytes()[:500] + b"rot" + newest.read_bytes()[503:])
    alter(server.store, "entries", "One", "Onf")
    server.restart()
    server.repair()
    assert server.news() == {"One"}


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    "page",
    ["sqlite_master", "games", "entries", "sqlite_autoindex_entries_1", "codes", "game_settings"],
)
def test_a_lost_page_costs_no_card(server, page, restarts):
    cards = change_the_cards(server)
    server.directory.back_up(server.id, "cards")
    zero_page_of(server.folder / "data" / FILE, page)
    if restarts:
        server.restart()
    server.repair()
    assert opened(server, cards) == cards
    assert list((server.folder / "data/damaged").glob(f"*/{FILE}"))


def test_a_file_with_nothing_left_in_it_is_made_again_from_the_backups(server):
    code = server.card(gm_of(server.live))
    server.close()
    (server.folder / "data" / FILE).write_bytes(b"Not a database. " * 1000)
    server.restart()
    assert "is back" in server.repair()
    assert server.opens(code)


def test_a_damaged_upload_is_left_out_of_backups_and_put_back_from_one(server):
    files = {name: f"{uuid4().hex}.png" for name in ("Plan", "Later")}
    for name, file in files.items():
        server.directory.back_up(server.id, "round-2")
        server.store.files.put(server.id, file, picture(), 0)
        server.send(
            "upload.keep", TIMEKEEPER, name=name.lower(), medium="image", file=file, title=name
        )
    for file in files.values():
        (server.folder / "data/uploads" / server.id / file).write_bytes(picture()[::-1])
    with archive.opened(io.BytesIO(server.backup())) as backup:
        assert backup.manifest.files == ()
    assert "“Later” is lost" in server.repair()
    assert server.store.files.piece(files["Plan"], 0) == picture()


def test_a_repair_of_a_sound_store_changes_nothing(server):
    assert repair(server.registry, server.directory) == (None, [])
    assert not (server.folder / "data/damaged").exists()


def test_the_lobby_is_backed_up_and_pushes_no_rounds_backup_out(server, monkeypatch):
    for name in ("SETTLING_SECONDS", "INTERIM_SECONDS"):
        monkeypatch.setattr(directory, name, 0)
    monkeypatch.setattr(directory, "INTERIM_SHARE", 1e9)
    monkeypatch.setattr(directory, "MOST_INTERIM", 2)
    for _ in range(3):
        server.send("seat.add", name="Di", role="gm")
        server.directory.run_due()
    assert server.occasions() == ["cards", "cards", "round-1"]

    server.id = server.registry.create(bundled()["venators"]).id
    for _ in range(2):
        server.directory.run_due()
    assert server.occasions() == ["lobby"]
    code = server.card(server.send("seat.add", name="Di", role="gm").created)
    server.directory.run_due()
    with server.directory.newest(server.id).path.open("rb") as file, archive.opened(file) as backup:
        assert code in backup.manifest.codes.values()


def test_lost_targets_are_put_back_from_the_newest_backup(server):
    desk = read_target(
        {"name": "A", "type": "osc", "host": "127.0.0.1", "port": 9, "happenings": ["game.ended"]},
        ["game.ended"],
    )
    server.store.outbox.put_target(
        server.id, "a", KeptTarget(target=desk, since=0).model_dump_json()
    )
    server.directory.back_up(server.id, "round-2")
    zero_page_of(server.folder / "data" / FILE, "targets")
    assert "Look over the targets" in server.repair()
    assert server.store.outbox.queues(server.id).keys() == {"a"}


def test_a_file_that_was_cut_short_is_not_called_whole_and_revives_no_card(server):
    cards = change_the_cards(server)
    server.announce(*(f"{number} {'long ' * 90}" for number in range(30)))
    server.close()
    file = server.folder / "data" / FILE
    file.write_bytes(file.read_bytes()[: -4 * PAGE - 100])
    server.restart()
    assert "No move was lost" not in server.repair()
    assert opened(server, cards) == cards


def test_a_safety_call_outlasts_a_restore_and_one_that_was_dealt_with_stays_so(server):
    ada, bea, *_ = (seat.id for seat in server.live.game.state.open(Seat) if seat.role == "player")
    server.send("safety.raise", ada)
    earlier = server.backup()
    server.send("safety.close", gm_of(server.live), call=ada)
    server.send("safety.raise", bea)
    server.restore(earlier)
    assert [call.id for call in server.live.game.state.open(SafetyCall)] == [bea]


@on_both_stores
def test_a_move_in_a_damaged_game_is_to_be_sent_again_and_then_goes_through(server):
    server.announce("One")
    alter(server.store, "entries", "One", "Onf")
    for _ in range(2):
        with pytest.raises(Refusal) as refusal:
            server.announce("Two")
        assert refusal.value.code == "unavailable"
    server.repair()
    server.announce("Two")
    assert server.news() == {"One", "Two"}


def test_a_repair_on_a_full_disk_is_not_begun(server, monkeypatch):
    zero_page_of(server.folder / "data" / FILE, "sqlite_autoindex_codes_1")
    monkeypatch.setattr(server.store, "free_bytes", lambda: PAGE)
    with refused("conflict"):
        server.repair()
    assert not (server.folder / "data" / "damaged").exists()


def test_a_repair_names_those_whose_cards_it_could_not_save(server):
    server.card(server.send("seat.add", name="Di", role="gm").created)
    zero_page_of(server.folder / "data" / FILE, "codes")
    assert "print new cards for: Di. Their codes are lost." in server.repair()


@on_both_stores
def test_a_second_restore_brings_back_no_change_of_seat_that_was_reversed(server):
    ada = next(seat for seat in server.live.game.state.open(Seat) if seat.faction == "moles")
    backups = [server.backup()]
    for faction, name in (("voles", "Heir"), ("moles", ada.name)):
        server.send("seat.move", seat=ada.id, faction=faction)
        server.send("seat.reissue", seat=ada.id, name=name)
        backups.append(server.backup())
    seats = people(server)
    for backup in backups:
        server.restore(backup)
        assert people(server) == seats


def test_a_repair_leaves_a_sound_dormant_game_as_it_is(server, monkeypatch):
    monkeypatch.setattr("roundkeeper.games.registry.IDLE_SECONDS", 0)
    as_gm(server.live, "game.end", ending="dawn")
    server.directory.run_due()
    server.registry.release_idle()
    assert list(server.registry.dormant) == [server.id]
    alter(server.store, "server_settings", "2", "3")
    assert "Every game is whole" in server.repair()
    assert server.store.generations() == {}
