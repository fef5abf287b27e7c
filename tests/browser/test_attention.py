"""What a phone says to a screen reader, when it chimes, and playing by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.support import burrow, harbour
from tests.support.browsers import dialog, go_to, hear, inspect, sees, tap
from tests.support.servers import eventually

pytestmark = pytest.mark.long

# Notes what is added to a live region, as a screen reader would say it, and each buzz.
OVERHEAR = """
window.said = [];
window.buzzes = 0;
const textOf = (node) => node.textContent;
navigator.vibrate = () => ++window.buzzes;
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
        if (target.closest?.("[aria-live]")) said.push(...[...addedNodes].map(textOf));
}).observe(document, { subtree: true, childList: true });
"""
MOST_TABS = 60


def listening(devices, url):
    phone = devices.open("phone")
    phone.add_init_script(OVERHEAR)
    phone.goto(url)
    return phone


def says(phone, *sentences):
    """These and nothing else, since the last time."""
    eventually(lambda: len(phone.evaluate("said")) >= len(sentences), sentences)
    assert phone.evaluate("said.splice(0)") == list(sentences)


class Keyboard:
    """Reaches controls with Tab alone, and knows them by their names in the accessibility tree."""

    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)

    def focused(self):
        found = self.session.send("Runtime.evaluate", {"expression": "document.activeElement"})
        which = {"objectId": found["result"]["objectId"], "fetchRelatives": False}
        node = self.session.send("Accessibility.getPartialAXTree", which)["nodes"][0]
        return node["role"]["value"], node.get("name", {}).get("value", "")

    def reach(self, name, role="button"):
        assert self.page.evaluate("document.activeElement !== document.body"), "the focus is lost"
        expect(self.page.get_by_role(role, name=name).first).to_be_visible()
        for _ in range(MOST_TABS):
            its_role, its_name = self.focused()
            assert its_name or its_role not in ("button", "radio", "textbox", "combobox")
            if its_role == role and name in its_name:
                return
            self.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    def press(self, name):
        self.reach(name)
        expect(self.page.locator(":focus[data-settling]")).to_have_count(0)
        self.page.keyboard.press("Enter")

    def send(self, name):
        """Presses a button that closes its dialog."""
        self.press(name)
        expect(dialog(self.page)).to_have_count(0)

    def choose(self, first, name):
        self.reach(first, "radio")
        expect(self.page.locator("[data-settling]")).to_have_count(0)
        for _ in range(MOST_TABS):
            if name in self.focused()[1]:
                return self.page.keyboard.press("Space")
            self.page.keyboard.press("ArrowDown")
        pytest.fail(f"the arrows never reach {name}")

    def type(self, name, text):
        self.reach(name, "textbox")
        self.page.keyboard.type(text)


def test_a_round_of_warrens_is_played_by_keyboard_and_screen_reader(hub, devices):
    game = hub.new_game(toml=burrow.TEXT)
    gm, bea = game.client("gm"), game.client("Bea")
    phone = listening(devices, game.seat("Ada")["url"])
    keys = Keyboard(phone)
    sees(phone, "I am ready")
    phone.keyboard.press("Tab")
    keys.press("I am ready")

    gm.send("game.start")
    says(
        phone,
        "The game is on.",
        "Round 1: Council.",
        "There is news.",
        "Before the council: Who eats?",
    )
    keys.press("Weigh the council’s choices")
    sees(dialog(phone), "Share it out.")
    phone.keyboard.press("Escape")
    assert keys.focused() == ("button", "Weigh the council’s choices")
    inspect(phone, "council-thumb")
    vote = gm.send("dilemma.vote", dilemma="1")["created"]
    says(phone, "A vote is open: Who eats?")
    keys.press("Cast your vote")
    keys.send("Vote for this: Share it out.")
    assert keys.focused() == ("button", "Change your vote")
    gm.send("vote.close", vote=vote)
    says(phone, "The vote goes to “Share it out.”")
    keys.press("Dismiss all")

    gm.send("phase.next")
    says(phone, "Round 1: Action.")
    keys.press("Propose an action")
    keys.choose("Scavenge", "Free-form")
    keys.type("What do you do?", "We rob the voles")
    keys.send("Propose")
    (action,) = gm.records("action")
    gm.send("action.stakes", action=action["id"])
    says(phone, "The stakes are set.")
    keys.press("Ask for help")
    keys.send("Voles")
    bea.send("action.assist", action=action["id"], pay="contempt")
    says(phone, "Bea assists you.")
    keys.press("Roll 2 dice")
    dice = eventually(lambda: gm.record("action", action["id"])["dice"])
    outcome = {6: "Critical success", 5: "Partial success", 4: "Partial success"}
    says(phone, f"You rolled {dice[0]}, {dice[1]}: {outcome.get(max(dice), 'Bad outcome')}.")
    gm.send("action.settle", action=action["id"])
    says(phone, "Your roll is settled.")

    theirs = bea.send("action.propose", activity="free", text="We flood the cellar")["created"]
    gm.send("action.stakes", action=theirs)
    bea.send("action.ask", action=theirs, faction="moles")
    says(phone, "A request for help from Voles.")
    keys.press("Take 1 Contempt")
    sees(phone, "Take back")
    assert keys.focused()[0] == "article"
    bea.send("action.withdraw", action=theirs)
    bea.send("offer.make", to="moles", give={"tools": 1})
    says(phone, "An offer from Voles.")
    keys.press("Accept")
    eventually(lambda: not gm.records("offer"))

    gm.send("message.send", seat=game.seat("Ada")["id"], text="Your brother is here.")
    says(phone, f"A note from {game.seat('gm')['name']}.")
    keys.press("Read it")
    keys.type("To the GMs", "Where?")
    keys.press("Send")
    eventually(lambda: len(gm.records("message")) == 2)
    gm.send("phase.next")
    says(phone, "Round 1: Reckoning.")
    keys.press("Now")


def test_a_secret_is_announced_once_without_its_words_and_not_again_at_load(hub, devices):
    game = hub.new_game(toml=harbour.TEXT)
    gm, mara, ulla = game.client("gm"), game.client("Mara"), game.seat("Ulla")["id"]
    gm.send("game.start")
    phone = listening(devices, game.seat("Ulla")["url"])
    tap(phone, "I am ready")
    mara.send("message.send", to=ulla, text="Burn this.")
    says(phone, "A letter has come for you.")
    mara.send("message.send", group="ring", text="By the coats.")
    says(phone, "A new note.")
    gm.send("item.grant", item_type="flare", to=ulla)
    says(phone, "You have a new item.")
    gm.send("vote.call", planned_vote="sell")
    says(phone, "There is something new for you alone.")

    phone.reload()
    sees(phone, "For your eyes only")
    gm.send("scene.play", scene="purge")
    says(phone, "You have learnt something.")


def test_it_chimes_and_buzzes_only_once_the_player_allows_it_and_remembers_that(game, devices):
    phone = listening(devices, game.seat("Ada")["url"])
    tap(phone, "I am ready")
    game.gm.send("news.announce", text="One.")
    says(phone, "There is news.")
    assert phone.evaluate("[heard, buzzes]") == [[], 0]
    go_to(phone, "Help")
    phone.get_by_label("Chime and buzz").check()
    hear(phone, "chime")
    inspect(phone, "chime-switch")

    phone.reload()
    expect(phone.get_by_label("Chime and buzz")).to_be_checked()
    go_to(phone, "Now")  # A browser is silent until it is tapped.
    game.gm.send("news.announce", text="Two.")
    hear(phone, "chime")
    assert phone.evaluate("buzzes") == 1
