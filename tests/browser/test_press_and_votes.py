"""The newspaper, votes of a group, rooms, and scenes on the run sheet."""

import pytest
from playwright.sync_api import expect

from tests.bench import big_hall
from tests.support import harbour
from tests.support.browsers import button, card, choose, close, dialog, go_to, inspect, sees, tap
from tests.support.servers import Client

HOSTILE = "<b>Chain</b> cut at dawn"
RUN_SHEET = 'run_sheet = [{round = 1, text = "Once the Ring has met, purge it.", scene = "purge"}]'


@pytest.fixture
def game(hub):
    """The Harbour, in its first council."""
    made = hub.new_game(toml=RUN_SHEET + harbour.TEXT)
    made.gm = made.client("gm")
    made.gm.send("game.start")
    return made


def projector(devices, seat):
    wall = devices.open("projector", seat["url"])
    tap(wall, "Stay silent")
    return wall


def write(phone, headline, text):
    dialog(phone).get_by_label("Headline").fill(headline)
    dialog(phone).get_by_label("The story").fill(text)


def test_a_veto_defeats_a_motion_and_an_article_about_it_reaches_the_projector(game, devices):
    game.gm.send("group.add", group="herald", seat=game.seat("Piet")["id"])
    vote = game.gm.send("vote.call", planned_vote="tariff")["created"]
    for envoy in ("Ulla", "Mara"):
        game.client(envoy).send("vote.cast", vote=vote, option=0)
    wall = devices.open("projector", game.seat("screen")["url"])
    console = devices.open("laptop", game.seat("gm")["url"])
    piet = devices.phone(game.seat("Piet")["url"])
    sees(wall, "Open vote of Envoys")
    tap(piet, "Cast your vote")
    tap(dialog(piet), "Vote for this: No")
    sees(console, "3 votes cast")
    tap(console, "Count now")
    sees(wall, "Vetoed by Elders")
    sees(card(piet, "Raise the tariff?"), "A veto from Elders defeated it.")

    tap(piet, "Read or write articles")
    tap(piet, "Write an article")
    write(piet, HOSTILE, "The Elders said no.")
    tap(piet, "Send it in")
    sees(card(console, HOSTILE), "The Elders said no.")
    expect(wall.get_by_text(HOSTILE)).to_have_count(0)
    tap(card(console, HOSTILE), "Publish")
    sees(wall.locator(".room-line"), HOSTILE)


@pytest.mark.long
def test_an_article_is_sent_back_rewritten_and_edited_with_no_typing_lost(game, devices):
    console = devices.console(game.seat("gm")["url"])
    phone = devices.phone(game.seat("Iñigo")["url"], viewport={"width": 320, "height": 640})
    inspect(phone, "press-now")
    tap(phone, "Read or write")
    tap(phone, "Write an article")
    write(phone, "Pilot drunk at the wheel", "So they say.\n\nHe denies it.")
    phone.reload()
    expect(phone.get_by_label("Headline")).to_have_value("Pilot drunk at the wheel")
    inspect(phone, "press-writing")
    game.gm.send("game.pause")
    tap(phone, "Send it in")
    tap(phone.get_by_role("alert"), "OK")
    game.gm.send("game.resume")
    tap(phone, "Send it in")
    sees(card(phone, "Pilot drunk"), "Waiting for a GM")

    sees(console, "He denies it.")
    inspect(console, "press-queue")
    tap(console, "Decline…")
    console.get_by_label("Why?").fill("Who says so?")
    tap(console, "Send it back")
    sees(phone, "Who says so?")
    inspect(phone, "press-sent-back")
    tap(phone, "Rewrite it")
    expect(phone.get_by_label("Headline")).to_have_value("Pilot drunk at the wheel")
    phone.get_by_label("The story").fill("The net mender says so.")
    tap(phone, "Send it in")
    expect(phone.get_by_text("Who says so?")).to_have_count(0)

    tap(card(console, "The net mender says so."), "Edit…")
    console.get_by_label("Headline").fill("Pilot merry at the wheel")
    tap(dialog(console), "Publish")
    sees(card(phone, "Pilot merry"), "By Iñigo")

    tap(console, "Newspaper", exact=True)
    write(console, "Fog tomorrow", "And the day after.")
    inspect(console, "press-newsroom")
    tap(dialog(console), "Publish")
    sees(phone, "Fog tomorrow")


@pytest.mark.long
def test_the_newspaper_turns_its_pages_and_only_the_press_writes(game, devices):
    for number in range(1, 24):
        game.gm.send("article.submit", headline=f"Issue {number}.", text="Calm.", publish=True)
    phone = devices.phone(game.seat("Ulla")["url"])
    tap(card(phone, "Issue 23."), "Read the newspaper")
    headlines = phone.get_by_role("main").get_by_role("heading", level=3)
    for newest, oldest, turn in ((23, 14, "Earlier"), (13, 4, "Earlier"), (3, 1, "Newer")):
        expect(headlines).to_have_text([f"Issue {n}." for n in range(newest, oldest - 1, -1)])
        tap(phone, turn)
    expect(headlines.first).to_have_text("Issue 13.")
    expect(button(phone, "Write an article")).to_have_count(0)
    inspect(phone, "press-page")


@pytest.mark.long
def test_a_gm_calls_a_vote_of_a_group_and_a_secret_groups_is_behind_a_tap(game, devices):
    console = devices.console(game.seat("gm")["url"])
    wall = projector(devices, game.seat("screen"))
    ulla, inigo = (devices.phone(game.seat(name)["url"]) for name in ("Ulla", "Iñigo"))
    tap(console, "Call a vote")
    sees(dialog(console), "Open vote of Envoys · Elders can veto")
    console.get_by_label("The question").fill("Lift the chain?")
    console.get_by_label("Ballots go to").select_option(label="Envoys")
    console.get_by_label("Veto").select_option(label="The Herald")
    sees(console, "Nobody in The Herald has a ballot")
    console.get_by_label("Veto").select_option(label="Elders")
    inspect(console, "vote-form")
    tap(console, "Open the vote")
    for page in (console, wall, ulla, inigo):
        sees(page, "Veto: one “No” from Elders defeats it.")
    sees(inigo, "You have no vote in this.")
    expect(button(inigo, "vote")).to_have_count(0)
    for name, page in (("wall", wall), ("member", ulla), ("outsider", inigo)):
        inspect(page, f"vote-{name}")
    tap(ulla, "Cast your vote")
    tap(dialog(ulla), "Vote for this: Yes")
    expect(button(ulla, "Change your vote")).to_be_visible()
    tap(console, "Count now")
    tap(console, "Call a vote")
    expect(console.get_by_label("Ballots go to")).to_have_value("")

    game.gm.send("vote.call", planned_vote="sell")
    sees(ulla, "For your eyes only")
    assert "Sell the chart?" not in ulla.locator("body").inner_text()
    expect(button(ulla, "your vote")).to_have_count(0)
    ulla.get_by_text("For your eyes only").click()
    tap(ulla, "Vote for this: Sell")
    sees(console, "1 vote cast")
    assert "Sell" not in wall.content()


@pytest.mark.long
def test_a_projector_obeys_its_room_and_the_others_do_not(hub, game, devices):
    hub.admin.send("seat.add", path=f"{game.path}/commands", name="Bar screen", role="screen")
    console = devices.console(game.seat("gm")["url"])
    hall, bar = (projector(devices, game.seat(name)) for name in ("Projector", "Bar screen"))
    go_to(console, "Stage")
    tap(console, "Room: Bar screen")
    console.get_by_label("The room’s name").fill("The Anchor")
    choose(console, "Its news")
    tap(console, "Give it this room")
    console.get_by_label("Shown on this projector alone").fill("A stranger buys a round.")
    tap(dialog(console), "Announce")
    console.get_by_label("What it counts down to").fill("Last orders")
    tap(console, "Start the countdown")
    sees(bar.locator(".screen-stage"), "A stranger buys a round.")
    expect(bar.locator(".room-countdown")).to_contain_text("Last orders 4:")
    inspect(console, "room-form")
    expect(bar.locator(".takeover")).to_have_count(0)
    inspect(bar, "room-news")
    for own in ("The Anchor", "A stranger", "Last orders"):
        assert own not in hall.content()

    story = "The harbour master would not say who holds the seal. " * 30
    for headline in ("Fog tomorrow", "The chain is down, and nobody on the quay will say why"):
        game.gm.send("article.submit", headline=headline, text=story, byline="Gull", publish=True)
    choose(console, "The newspaper")
    tap(dialog(console), "Save")
    tap(console, "Take it down")
    sees(bar.locator(".screen-stage"), "The chain is down")
    expect(bar.locator(".room-countdown")).to_have_count(0)
    expect(bar.locator(".takeover")).to_have_count(0)
    inspect(bar, "room-press")
    inspect(hall, "room-none")
    close(console)
    inspect(console, "room-list")

    tap(console, "Room: Bar screen")
    tap(console, "Take its room away")
    expect(bar.get_by_text("The Anchor")).to_have_count(0)


@pytest.mark.long
def test_a_scene_is_played_from_the_run_sheet(game, devices):
    console = devices.console(game.seat("gm")["url"])
    tap(console, "Play: The purge")
    sees(console, "Played: The purge")
    assert game.gm.record("scene", "purge")["played"] == 1
    tap(console, "Whole sheet")
    expect(button(dialog(console), "Again: The purge")).to_be_visible()
    inspect(console, "run-sheet-scene")


@pytest.mark.long
def test_a_big_votes_names_come_when_asked_for_and_a_late_readers_phone_remembers(hub, devices):
    game = hub.new_game(toml=big_hall.toml(16, factions=1))
    gm, (first, *others) = game.client("gm"), [s for s in game.seats() if s["role"] == "player"]
    gm.send("game.start")
    vote = gm.send("vote.open", question="Dig?", options=["Yes", "No"])["created"]
    note = gm.send("message.send", faction="faction-0", text="Muster at the well.")["created"]
    phone = devices.phone(first["url"])
    for place, seat in enumerate(others):
        other = Client(hub.url, seat["code"])
        other.send("vote.cast", vote=vote, option=int(place < 2))
        other.post("message.read", message=note)
    sees(phone, "15 votes cast")
    gm.send("vote.close", vote=vote)
    result = card(phone, "Dig?")
    result.get_by_text("See the count").click()
    sees(result, others[0]["name"])
    result.get_by_text("Who").click()
    sees(result, others[-1]["name"])
    inspect(phone, "phone-big-vote")

    unread = button(phone.get_by_role("navigation"), "Notes").locator(".badge")
    expect(unread).to_have_count(1)
    go_to(phone, "Notes")
    sees(phone, "and others")
    expect(unread).to_have_count(0)
    phone.reload()
    sees(phone, "Muster at the well.")
    go_to(phone, "Now")
    expect(unread).to_have_count(0)
