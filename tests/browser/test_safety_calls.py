"""A safety call gets through, and is seen and heard."""

from playwright.sync_api import expect

from tests.support.browsers import button, close, dialog, go_to, hear, inspect, sees, tap
from tests.support.servers import eventually
from tests.support.walk_ins import walk_in

# Safari's audio session, and a hold on the contexts, so that a test can do to them what iOS does.
AN_IPHONE = """
navigator.audioSession = { type: "auto" };
window.AudioContext = class extends AudioContext {
    constructor() {
        super();
        window.context = this;
    }
};
"""


def test_a_call_made_offline_is_sent_however_long_that_takes(game, devices, wifi):
    phone = devices.open("phone")
    phone.clock.install()
    phone.goto(wifi.url(game.seat("Ada")))
    tap(phone, "I am ready")
    wifi.refusing = True
    wifi.cut()
    sees(phone, "Offline")
    go_to(phone, "Help")
    tap(phone, "Safety call")
    phone.get_by_label("Where are you?").fill("In the car park")
    tap(phone, "Alert every GM")
    sees(dialog(phone), "It will keep sending your call")
    inspect(phone, "phone-safety-offline")
    close(phone)
    phone.clock.fast_forward("30:00")
    sees(phone, "Your call has not gone yet")
    inspect(phone, "phone-safety-waiting")
    wifi.refusing = False
    sees(phone, "Your call has gone to every GM")
    (call,) = game.gm.records("safety_call")
    assert (call["text"], call["times"]) == ("In the car park", 1)


def test_words_typed_after_the_call_has_left_can_follow_it(game, devices, wifi):
    phone = devices.phone(wifi.url(game.seat("Ada")))
    go_to(phone, "Help")
    tap(phone, "Safety call")
    wifi.go_silent()
    tap(phone, "Alert every GM")
    phone.get_by_label("Where are you?").fill("In the car park")
    wifi.cut()
    sees(dialog(phone), "Your call has gone to every GM")
    inspect(phone, "phone-safety-gone")
    tap(phone, "Send this too")
    eventually(lambda: game.gm.records("safety_call")[0]["text"] == "In the car park")


def test_nothing_in_the_game_closes_a_call_that_is_being_written(game, devices):
    game.gm.send("game.pause")
    phone = devices.phone(game.seat("Ada")["url"])
    tap(phone, "Safety call")
    phone.get_by_label("Where are you?").fill("On the stairs")
    for command in ("game.resume", "game.end", "game.halt"):
        game.gm.send(command)
    expect(phone.get_by_role("alertdialog")).to_be_attached()
    tap(phone, "Alert every GM")
    sees(phone, "Your call has gone to every GM")
    assert [call["text"] for call in game.gm.records("safety_call")] == ["On the stairs"]


def test_no_crowd_of_walk_ins_and_calls_hides_a_players_safety_call(game, devices):
    answered = game.client("Bea")
    answered.send("safety.raise", text="I have hurt my ankle. " * 90)
    game.gm.send("request.claim", about="safety_call", request=game.seat("Bea")["id"])
    for number in range(12):
        stranger = walk_in(game, ("moles", "voles", "shrews")[number % 3], f"Stranger {number}")
        stranger.send("call.raise", text="Over here! " * 50)
        stranger.send("safety.raise", text="Ha. " * 400)
    consoles = [devices.console(game.seat("gm")["url"], kind) for kind in ("laptop", "phone")]
    for console in consoles:
        console.get_by_role("alert").last.scroll_into_view_if_needed()
    game.client("Ada").send("safety.raise", text="By the fire door")
    for console, name in zip(consoles, ("laptop", "phone"), strict=True):
        call = console.get_by_role("alert").filter(has_text="By the fire door")
        expect(call).to_be_in_viewport(ratio=1)
        expect(console.get_by_text("14 safety calls, 13 unanswered")).to_be_in_viewport()
        inspect(console, f"console-safety-crowd-{name}")


def test_a_console_says_when_it_cannot_sound_and_a_tap_mends_it(game, devices):
    console = devices.open("phone")
    console.add_init_script(AN_IPHONE)
    console.goto(game.seat("gm")["url"])
    silent = console.get_by_text("This console cannot sound")

    def is_reported():
        return bool(game.gm.get("/api/v1/presence")["sounding"])

    interruptions = [
        "context.suspend()",
        "Object.defineProperty(context, 'currentTime', { value: context.currentTime }), 0",
    ]
    for interruption in (*interruptions, None):
        expect(silent).to_be_visible()
        eventually(lambda: not is_reported())
        inspect(console, "console-silent")
        console.touchscreen.tap(1, 1)
        expect(silent).to_have_count(0)
        eventually(is_reported)
        console.evaluate(interruption or "0")
    assert console.evaluate("navigator.audioSession.type") == "playback"
    game.client("Ada").send("safety.raise")
    hear(console, "alarm")
    expect(button(console, "I am going")).to_be_visible()
