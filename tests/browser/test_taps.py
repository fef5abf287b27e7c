"""Every kind of control is tapped twice at one spot, and lists shift under a finger."""

import pytest
from playwright.sync_api import expect

from tests.support import congress, fair
from tests.support.browsers import button, card, dialog, sees, tap
from tests.support.fingers import Fingers
from tests.support.servers import Client
from tests.support.walk_ins import walk_in


def escape(page):
    while page.get_by_role("dialog").count():
        page.keyboard.press("Escape")


def what_every_console_has(fingers, console):
    game, gm = fingers.game, fingers.gm
    fingers.twice("Pause", button(console, "Pause", exact=True))
    gm.post("game.resume")
    fingers.after(
        "Pause, by two GMs", button(console, "Pause", exact=True), lambda: gm.send("game.pause")
    )
    gm.post("game.resume")
    fingers.key_twice("the key for Pause", console, "p")
    gm.post("game.resume")

    clock = gm.send("clock.add", name="Tide", segments=20)["created"]
    tick = button(console, "Tide: tick", exact=True)
    fingers.twice("a tick", tick)
    fingers.after("a tick, by two GMs", tick, lambda: gm.send("clock.tick", clock=clock, by=1))

    for name in "ABCDE":
        gm.send("clock.add", name=name)
    fingers.twice("Undo", button(console, "Undo:").nth(2))
    console.mouse.move(0, 0)
    gm.send("clock.add", name="F")
    undo = button(console, "Undo:").first
    fingers.after("Undo, as a move arrives", undo, lambda: gm.send("clock.add", name="G"))

    fingers.tap(console, "Keys and rules")
    fingers.twice("a check box", console.get_by_label("Use these keys"))
    escape(console)

    players = [seat for seat in game.seats() if seat["role"] == "player"][:4]
    for seat in players:
        Client(game.hub.url, seat["code"]).send("safety.raise")
    dealt_with = button(console, "Dealt with").first
    fingers.twice("Dealt with", dealt_with)
    for call in gm.records("safety_call"):
        gm.send("safety.close", call=call["id"])


def what_every_phone_has(fingers, phone, faction):
    game, gm = fingers.game, fingers.gm
    fingers.twice("a button that uncovers the tabs", button(phone, "I am ready"))
    fingers.tap(phone.get_by_role("navigation"), "Now")

    for number in range(4):
        walk_in(game, faction, f"Stranger {number}")
    let_in = button(phone, "Let in").first
    fingers.twice("Let in", let_in)
    waiting = [seat for seat in gm.records("seat") if seat["status"] == "waiting"]
    waiting.sort(key=lambda seat: (seat["at"], seat["id"]))
    fingers.after(
        "Let in, by two teammates", let_in, lambda: gm.send("seat.admit", seat=waiting[0]["id"])
    )
    for seat in waiting:
        gm.post("seat.turn_away", seat=seat["id"])

    fingers.settle(phone)
    for number in range(3):
        gm.send("news.announce", text=f"News {number}")
    fingers.twice("Dismiss", button(phone, "Dismiss", exact=True).first)


def warrens(fingers):
    game, gm = fingers.game, fingers.gm
    gm.send("game.start")
    console, ada = fingers.open("laptop", "gm"), fingers.open("phone", "Ada")
    fingers.twice("Next", button(console, "Next:"))
    while gm.records("phase")[0]["phase"] != "council":
        gm.send("phase.next")
    fingers.after("Next, by two GMs", button(console, "Next:"), lambda: gm.send("phase.next"))
    while gm.records("phase")[0]["phase"] != "action":
        gm.send("phase.next")
    fingers.twice("Hold", button(console, "Hold timer"))
    minute = button(console, "+1 min")
    fingers.after("+1 min, by two GMs", minute, lambda: gm.send("phase.extend", seconds=60))
    what_every_console_has(fingers, console)
    what_every_phone_has(fingers, ada, "moles")

    fingers.tap(console, "Stage", exact=True)
    fingers.twice("a scene's Play", button(console, "Play: Muttering"))

    for text in ("We dig", "We dig deeper"):
        game.client("Bea").send("action.propose", activity="free", text=text)
    fingers.twice("the top of the queue", button(console, "Set stakes").first)
    for action in gm.records("action"):
        gm.send("action.decline", action=action["id"])

    gift = {"to": "moles", "give": {"supplies": 1}}
    request = {"to": "moles", "want": {"tools": 1}}
    accept = button(ada, "Accept").first
    for name in ("Accept", "Accept, by two teammates"):
        first, _ = (game.client("Bea").send("offer.make", **each) for each in (gift, request))
        if name == "Accept":
            fingers.twice(name, accept)
        else:
            abe = game.client("Abe")
            fingers.after(
                name, accept, lambda c=abe, o=first: c.send("offer.accept", offer=o["created"])
            )
        for offer in gm.records("offer"):
            gm.send("offer.drop", offer=offer["id"])

    fingers.tap(ada.get_by_role("navigation"), "Map")
    midden, well = (gm.record("site", site) for site in ("midden", "well"))

    def swap_sites():
        for site, place in ((midden, well), (well, midden)):
            gm.send("site.place", site=site["id"], x=place["x"], y=place["y"])

    fingers.after("a site on the map", button(ada, "Midden"), swap_sites)


def underworld(fingers):
    gm = fingers.gm
    ann = fingers.open("phone", "larks")
    gm.send("crew.take", faction="larks", ready_crew="burglars")
    gm.send("crew.finish", faction="larks")
    gm.send("game.start")
    what_every_phone_has(fingers, ann, "larks")
    what_every_console_has(fingers, fingers.open("laptop", "gm"))

    gm.send("upgrade.tick", upgrade="larks everyone_steals", by=6)
    fingers.twice("a star", button(card(ann, "An upgrade is earned"), "Tinker"))

    knives = fingers.open("phone", "knives")
    fingers.tap(knives, "I am ready")
    fingers.twice("the next step", button(knives, "Next: Your stars"))
    fingers.tap(knives, "Step 6")
    fingers.twice("a pick", button(knives, "Library"))
    fingers.tap(knives, "Step 5")
    fingers.twice("a fold", knives.get_by_text("Who they all are"))


def venators(fingers):
    game, gm = fingers.game, fingers.gm
    seats = [seat["id"] for seat in game.seats() if seat["faction"] == "tallymen"]
    for seat, hunter in zip(seats, ("sable", "anvil", "fenn"), strict=False):
        gm.send("hunter.take", seat=seat, ready_hunter=hunter)
    gm.send("game.start")
    console, ann = fingers.open("laptop", "gm"), fingers.open("phone", "tallymen")
    what_every_console_has(fingers, console)
    what_every_phone_has(fingers, ann, "tallymen")

    gm.send("fight.start", npcs=["bailiff"])
    gm.send("initiative.roll", hunters_too=True)
    gm.post("fight.next")
    turn = button(console, "Next turn")
    fingers.twice("Next turn", turn)
    fingers.after("Next turn, by two GMs", turn, lambda: gm.send("fight.next"))
    fingers.twice("a gift of Edge", button(console, "+1 Edge for").first)


def remuneration(fingers):
    ann = fingers.open("phone", "salvage")
    what_every_phone_has(fingers, ann, "salvage")
    fingers.tap(ann, "Roll a character")
    fingers.twice("Roll someone else", button(ann, "Roll someone else"))
    fingers.tap(ann, "Change the application")
    fingers.twice("a form's Next", button(dialog(ann), "Next:"))

    fingers.gm.send("game.start")
    what_every_console_has(fingers, fingers.open("laptop", "gm"))


def custom(fingers):
    gm, seat = fingers.gm, congress.envoy(fingers.game, "Aster")["id"]
    gm.send("game.start")
    console, ann = fingers.open("laptop", "gm"), fingers.open("phone", "aster")
    what_every_console_has(fingers, console)
    what_every_phone_has(fingers, ann, "aster")

    for text in ("A recess", "A longer recess"):
        gm.send("order.place", seat=seat, action="petition", text=text)
    fingers.twice("the top of the queue", button(console, "Settle").first)
    for _ in range(2):
        gm.send("order.place", seat=seat, action="build")
    fingers.twice("Withdraw", button(ann, "Withdraw").first)
    gm.send("phase.next")
    fingers.twice("Close orders", button(console, "Close orders"))


@pytest.mark.parametrize(
    ("play", "guarded"),
    [
        *((warrens, guarded) for guarded in (True, False)),
        *(
            pytest.param(play, guarded, marks=pytest.mark.long)
            for play in (custom, underworld, venators, remuneration)
            for guarded in (True, False)
        ),
    ],
)
def test_a_stray_tap_lands_only_with_the_guard_off(hub, devices, play, guarded):
    game = hub.new_game(play.__name__, {warrens: fair.TEXT, custom: congress.text(2)}.get(play))
    fingers = Fingers(devices, game, guarded)
    play(fingers)
    assert [name for name, landed in fingers.landed.items() if landed == guarded] == []


def test_save_and_next_ignores_a_tap_just_after_another_gm_changes_the_draft(hub, devices):
    game = congress.start(hub, 2)
    fingers = Fingers(devices, game)
    game.gm.send("phase.next")
    order, _ = (
        game.client(f"Envoy of {name}").send("order.place", action="scheme", text=f"{name} plots.")
        for name in congress.NAMES[:2]
    )
    console = fingers.open("laptop", "gm")
    fingers.tap(console, "Aster plots.")

    def draft(text):
        fingers.gm.send("order.rule", order=order["created"], text=text)

    draft("It works.")
    fingers.after("Save", button(console, "Save, and next"), lambda: draft("It backfires."))
    assert not fingers.landed["Save"]
    fingers.tap(console, "Save, and next")
    sees(dialog(console), "Brack plots.")


def test_no_sentence_is_a_list_of_orders_and_a_key_tried_again_gets_through(game, devices):
    fingers = Fingers(devices, game)
    console = fingers.open("laptop", "gm")
    fingers.tap(console, "Blight: tick", exact=True)  # It keeps the focus, for Space to press.
    before = game.gm.get("/api/v1/history")["story"]
    for sentence in ("not possible in 1 night", "1 more man", "it is too late for that one"):
        fingers.settle(console)
        fingers.type(console, sentence)
    fingers.settle(console)
    assert game.gm.get("/api/v1/history")["story"] == before
    fingers.type(console, "xppp", ms_a_key=850)
    expect(button(console, "Resume")).to_be_visible()


def test_scrolling_holds_nothing_and_hides_no_shift_elsewhere(game, devices):
    for number in range(30):
        game.gm.send("news.announce", text=f"News {number}")
    for name in ("Ada", "Bea", "Cy", "Ben"):
        game.client(name).send("safety.raise")
    fingers = Fingers(devices, game)
    console = fingers.open("laptop", "gm")
    log = console.get_by_role("region", name="Log")

    def scroll():
        log.evaluate(
            """(log) => new Promise((scrolled) => {
                log.addEventListener("scroll", scrolled);
                log.scrollBy(0, 200);
            })"""
        )

    fingers.settle(console)
    scroll()
    console.clock.run_for(100)
    assert console.locator("[data-settling]").count() == 0

    def close_the_first():
        game.gm.send("safety.close", call=game.seat("Ada")["id"])
        scroll()

    fingers.after("Dealt with", button(console, "Dealt with").first, close_the_first)
    assert fingers.landed == {"Dealt with": False}


def test_two_gms_taps_that_cross_on_a_slow_link_count_once(game, devices, wifi):
    console = devices.console(wifi.url(game.seat("gm")))
    wifi.go_silent()
    game.gm.send("clock.tick", clock="blight", by=1)
    tap(console, "Blight: tick", exact=True)
    wifi.cut()
    sees(console, "Someone has just changed Blight")
    assert game.gm.record("clock", "blight")["filled"] == 1


def test_a_stepper_counts_every_tap_until_it_is_sent(game, devices):
    fingers = Fingers(devices, game)
    console = fingers.open("laptop", "gm")
    fingers.tap(console, "Add a clock")
    fingers.twice("a stepper", button(console, "Segments: one more"))
    expect(console.get_by_role("status", name="Segments")).to_have_text("10")


def test_the_log_holds_still_under_the_pointer_so_undo_works_in_a_busy_game(game, devices):
    fingers = Fingers(devices, game)
    console = fingers.open("laptop", "gm")
    meant = game.gm.send("clock.tick", clock="blight", by=1)["entry"]
    fingers.settle(console)
    button(console, "Undo:").first.hover()
    for _ in range(3):
        game.gm.send("clock.tick", clock="army", by=1)
    fingers.settle(console)
    console.mouse.down()
    console.mouse.up()
    expect(console.locator(".story li").first).to_contain_text("Undone: Blight")
    assert game.gm.get("/api/v1/history")["story"][0]["undoes"] == [meant]
