"""What matters most is in sight and in earshot: the ending, one's own result, and the music."""

from playwright.sync_api import expect

from tests.support.browsers import (
    button,
    card,
    choose,
    dialog,
    go_to,
    inspect,
    music,
    sees,
    tap,
)
from tests.support.media import wav
from tests.support.servers import eventually

# As in WebKit, an element plays only if it has been played from a tap.
A_TAP_FOR_EACH_ELEMENT = """
window.unlocked = new Set();
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
    if (window.event?.type === "click") unlocked.add(this);
    if (unlocked.has(this)) return play.call(this);
    return Promise.reject(new DOMException("", "NotAllowedError"));
};
"""


def test_the_ending_comes_to_the_front_of_every_screen_once(game, devices):
    ada, bea = (devices.phone(game.seat(name)["url"]) for name in ("Ada", "Bea"))
    wall = devices.open("projector", game.seat("screen")["url"])
    go_to(ada, "Projects")
    tap(ada, "Start a project")
    go_to(bea, "Faction")
    asleep = bea.url
    bea.goto("about:blank")
    game.gm.send("picture.show", caption="The tide is out.", seconds=600)
    sees(wall, "The tide is out.")

    game.gm.send("game.end", ending="dawn")
    bea.goto(asleep)
    latecomer = devices.open("phone", game.seat("Cy")["url"])
    for page in (ada, bea, latecomer, wall):
        expect(page.get_by_role("heading", name="Dawn")).to_be_in_viewport()
        expect(page.locator(".dialog, .picture")).to_have_count(0)
    go_to(ada, "Faction")
    ada.reload()
    sees(ada, "Secret goal")

    # Game time has stopped, and a picture must still come down by itself.
    game.gm.send("picture.show", caption="Thank you.", seconds=2)
    sees(wall, "Thank you.")
    expect(wall.locator(".picture")).to_have_count(0)


def test_a_players_own_result_stands_above_votes_that_were_counted_early(game, devices):
    phone, ada = devices.phone(game.seat("Ada")["url"]), game.client("Ada")
    action = ada.send("action.propose", activity="free", text="We dig to the sea")["created"]
    game.gm.send("action.stakes", action=action)
    game.gm.send("action.roll", action=action, dice=[6])
    for number in range(5):
        asked = {"question": f"Question {number}?", "options": ["Yes", "No"], "minutes": 9}
        vote = game.gm.send("vote.open", **asked)["created"]
        ada.send("vote.cast", vote=vote, option=0)
        game.gm.send("vote.close", vote=vote)
    sees(phone, "Question 4?")
    game.gm.send("action.settle", action=action)
    expect(phone.locator(".alert").first).to_contain_text("We dig to the sea")
    expect(card(phone, "Settled").get_by_role("img", name="Rolled")).to_be_in_viewport(ratio=1)
    inspect(phone, "phone-own-result")


def test_a_downtime_rolls_result_is_in_sight(hub, devices):
    game = hub.new_game("underworld")
    gm = game.client("gm")
    gm.send("crew.take", faction="larks", ready_crew="burglars")
    gm.send("crew.finish", faction="larks")
    gm.send("game.start")
    gm.send("crew.move", faction="larks", mode="downtime")
    gm.send("project.start", faction="larks", name="A tunnel", segments=20)
    ann = devices.phone(game.seat("larks")["url"], viewport={"width": 320, "height": 568})
    button(ann, "Spend time").last.click()
    choose(dialog(ann), "Project", exact=True)
    choose(dialog(ann), "Study")
    tap(dialog(ann), "Roll")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    inspect(ann, "underworld-downtime-result")
    expect(card(ann, "works on A tunnel").get_by_role("img", name="Rolled")).to_be_in_viewport()


def test_one_tap_lets_every_track_play_and_a_refusal_brings_the_button_back(game, devices):
    wall = devices.open("projector")
    wall.add_init_script(A_TAP_FOR_EACH_ELEMENT)
    wall.goto(game.seat("screen")["url"])
    tap(wall, "Turn on sound")

    def is_reported():
        return bool(game.gm.get("/api/v1/presence")["sounding"])

    def cue(number):
        name = f"track-{number}"
        assert game.gm.request("PUT", f"/api/v1/uploads/{name}", data=wav(8_000 + number)).ok
        game.gm.send("music.play", sound=name, loop=True, fade_seconds=0)
        return wall.locator(f"audio[src$='{game.gm.record('upload', name)['file']}']")

    for number in range(5):
        expect(cue(number)).to_have_js_property("paused", False)
    expect(music(wall)).to_have_count(1)
    eventually(is_reported)

    wall.evaluate("unlocked.clear()")
    cue(5)
    eventually(lambda: not is_reported())
    tap(wall, "Turn on sound")
    expect(music(wall)).to_have_js_property("paused", False)
    eventually(is_reported)
