from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.browsers import hear, sees, tap
from tests.support.servers import eventually


def test_once_armed_it_sounds_a_tick_a_finished_project_and_a_phases_end(game, devices):
    wall = devices.open("projector", game.seat("screen")["url"])
    sees(wall, "Turn on sound")
    assert wall.evaluate("window.heard") == []
    tap(wall, "Turn on sound")
    hear(wall, "triumph")
    expect(wall.get_by_role("button")).to_have_count(0)

    game.gm.send("clock.tick", clock="blight", by=1)
    hear(wall, "tick")
    game.gm.send("project.start", faction="moles", name="A raft", seconds=1, public=True)
    hear(wall, "triumph")
    game.gm.send("phase.extend", seconds=-3_600)
    hear(wall, "bell")


def test_it_shows_what_is_shared_and_nothing_else(game, devices):
    wall = devices.open("projector", game.seat("screen")["url"])
    ada = game.client("Ada")
    ada.send("project.start", name="A secret tunnel")
    action = ada.send("action.propose", activity="free", text="We rob the voles")["created"]
    ada.send("action.propose", activity="free", text="We sweep the hall", public=True)
    sees(wall, "We sweep the hall")
    for secret in ("secret tunnel", "rob the voles", "Own the well", "The Plot", "Shortcut"):
        assert secret not in wall.content()
    ada.send("action.share", action=action)
    sees(wall, "We rob the voles")


def test_everything_fits_on_an_old_projector(game, devices):
    for number in range(4):
        game.gm.send("clock.add", name=f"Another threat {number}")
        game.gm.send("project.start", faction="moles", name=f"Project {number}", public=True)
        game.gm.send(
            "action.propose", faction="voles", activity="free", text="On and on. " * 40, public=True
        )
    wall = devices.open(
        "projector", game.seat("screen")["url"], viewport={"width": 1024, "height": 768}
    )
    sees(wall, "and 2 more")
    fits = "boxes => boxes.every((box) => box.scrollHeight <= box.clientHeight + 1)"
    expect(wall.locator(".fit")).to_have_count(3)
    eventually(lambda: wall.locator(".fit").evaluate_all(fits))


def test_an_undo_takes_its_announcements_off_the_wall(game, devices):
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "Stay silent")
    wall.clock.install()
    wall.clock.pause_at(datetime.now(UTC) + timedelta(seconds=1))  # No moment expires.
    slip = game.gm.send("news.announce", text="The Commodore is dead.")
    sees(wall.locator(".takeover"), "The Commodore is dead.")
    game.gm.send("entry.undo", entry=slip["entry"])
    expect(wall.locator(".takeover")).to_have_count(0)
