"""Real fingers: taps at a spot on the glass, whatever has come to be there.

The page's clock stands still between taps, so the gaps are exact however busy the machine is.
"""

from datetime import UTC, datetime
from itertools import cycle

from playwright.sync_api import expect

from tests.support.browsers import button

GUARD_OFF = """
const listen = window.addEventListener;
window.addEventListener = (type, ...rest) => type === "click" || listen(type, ...rest);
const set = Element.prototype.setAttribute;
Element.prototype.setAttribute = function (name, value) {
    if (name !== "data-settling") set.call(this, name, value);
};
"""

# Asks for a preview on the page's own socket. Its answer comes after every patch sent before it.
# The ping stands in for the server's, which the page's hurried clock would find overdue.
ROUND_TRIP = """
let socket;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
    socket = this;
    send.call(this, data);
};
window.roundTrip = () => new Promise((answered, lost) => {
    if (socket.readyState !== WebSocket.OPEN) lost(new Error("The socket has closed."));
    socket.addEventListener("message", ({ data }) => `${data}`.startsWith("439999") && answered());
    socket.dispatchEvent(new MessageEvent("message", { data: "2" }));
    socket.send('429999["preview",{}]');
});
"""

# All that a tap can change without sending a command.
LOCAL_STATE = """() => [...document.querySelectorAll(
    "[role=dialog], :checked, [aria-pressed=true], [aria-current], [open] > summary, output, .alert"
)].map((each) => each.getAttribute("aria-label") + (each.matches(".dialog") || each.textContent))"""


def stop_clock(page):
    """For a page whose clock was installed before it loaded."""
    page.clock.pause_at(datetime.fromtimestamp(page.evaluate("Date.now()") / 1000 + 3, UTC))


class Fingers:
    """Tries stray taps, and notes by name which of them landed."""

    def __init__(self, devices, game, guarded=True):
        self.devices, self.game, self.guarded = devices, game, guarded
        self.gm = game.client("gm")
        self.landed = {}
        self._gaps = cycle((700, 100, 400))

    def open(self, kind, who):
        page = self.devices.open(kind)
        page.add_init_script(ROUND_TRIP + ("" if self.guarded else GUARD_OFF))
        page.clock.install()
        page.goto(self.game.seat(who)["url"])
        expect(page.locator(".phone, .console")).to_be_visible()
        stop_clock(page)
        return page

    def settle(self, page):
        """Waits until the page has heard all that has happened, and lets a second or two pass."""
        self._catch_up(page)
        page.clock.run_for(1_000)
        page.clock.run_for(1_000)

    def tap(self, place, name, exact=False):
        """Once, by someone who has taken a good look."""
        control = button(place, name, exact).first
        self._strike(control.page, self._aim(control))
        self._catch_up(control.page)

    def twice(self, name, control):
        page, spot = control.page, self._aim(control)
        before = self._state(page)
        self._strike(page, spot)
        assert self._state(page) != before, f"{name}: the first tap did nothing"
        self._stray(name, page, lambda: self._strike(page, spot))

    def key_twice(self, name, page, key):
        self.settle(page)
        before = self._state(page)
        self.type(page, key)
        assert self._state(page) != before, f"{name}: the first press did nothing"
        self._stray(name, page, lambda: self.type(page, key), gap=100)

    def type(self, page, text, ms_a_key=250):
        for key in text:
            page.keyboard.press(key)
            page.clock.run_for(ms_a_key)
        page.clock.run_for(150)

    def after(self, name, control, change):
        """Aims at the control, and taps just after someone else has made the `change`."""
        page, spot = control.page, self._aim(control)
        change()
        self._stray(name, page, lambda: self._strike(page, spot))

    def _stray(self, name, page, act, gap=None):
        before = self._state(page)
        page.clock.run_for(gap or next(self._gaps))
        act()
        assert name not in self.landed
        self.landed[name] = self._state(page) != before

    def _aim(self, control):
        self.settle(control.page)
        control.scroll_into_view_if_needed()
        control.page.clock.run_for(1_000)
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _strike(self, page, spot):
        touch = page.evaluate("navigator.maxTouchPoints > 0")
        (page.touchscreen.tap if touch else page.mouse.click)(*spot)

    def _state(self, page):
        self._catch_up(page)
        return self._newest_entry(), page.evaluate(LOCAL_STATE)

    def _newest_entry(self):
        return self.gm.get("/api/v1/history")["story"][0]["id"]

    def _catch_up(self, page):
        expect(page.locator(".status .sending")).to_have_count(0)
        page.evaluate("window.roundTrip()")
