"""A club's own game, on its phones, consoles and projector."""

import pytest
from playwright.sync_api import expect

from tests.support import congress
from tests.support.browsers import (
    button,
    card,
    choose,
    close,
    dialog,
    go_to,
    inspect,
    sees,
    stock,
    tap,
)
from tests.support.congress import NAMES, envoy

NARROW = {"width": 320, "height": 640}


def take(phone, action):
    tap(phone, "Take an action")
    tap(dialog(phone), action)


def publish(console):
    tap(console, "Publish…")
    tap(dialog(console), "Publish")


def test_a_sealed_bid_is_held_and_a_turn_is_published_in_two_taps(hub, devices):
    game = congress.start(hub, 2)
    game.gm.send("phase.next")
    phone = devices.phone(envoy(game, "Aster")["url"])
    console = devices.console(game.seat("gm")["url"])

    take(phone, "Bid for a concession")
    choose(phone, "Salt Pans")
    phone.get_by_label("Stake", exact=True).fill("4")
    tap(phone, "Seal the order")
    sees(phone.get_by_role("list", name="Your counters"), "4 held")

    sees(console.locator(".silent"), "Brack")
    publish(console)
    sees(card(phone, "Bid for a concession: Salt Pans"), "Won")
    expect(stock(phone, "coin")).to_have_text("8")


@pytest.mark.long
def test_a_player_rolls_with_help_changes_an_order_trades_and_reads_the_ledger(hub, devices):
    game = congress.start(hub, 5)
    aster = devices.phone(envoy(game, "Aster")["url"])
    brack = devices.phone(envoy(game, "Brack")["url"], viewport=NARROW)
    sees(button(aster, "Start a rumour"), "41.7% Believed")
    inspect(aster, "own-now")

    take(aster, "Start a rumour")
    choose(aster, "Corvo")
    inspect(aster, "own-form")
    aster.get_by_text("Ask for help").click()
    tap(dialog(aster), "Brack")
    sees(dialog(aster), "72.2%")
    tap(aster, "Ask them")
    sees(brack.locator("#announcer"), "A request for help from Aster.")
    inspect(brack, "own-asked")
    tap(brack, "Help them")
    sees(aster, "adds +2")
    tap(aster, "Go ahead")
    expect(card(aster, "Start a rumour: Corvo").get_by_role("img", name="Rolled")).to_be_visible()
    sees(button(aster, "Start a rumour"), "Your faction has done that this round.")
    inspect(aster, "own-result")

    tap(brack, "Trade with a faction")
    choose(brack, "Aster")
    brack.get_by_label("You give Coin", exact=True).fill("3")
    sees(dialog(brack), f"of {stock(brack, 'coin').inner_text()}")
    inspect(brack, "own-trade")
    tap(brack, "Offer the gift")
    tap(card(aster, "An offer from"), "Accept")
    expect(stock(aster, "coin")).to_have_text("13")
    tap(brack, "Trade with a player")
    tap(dialog(brack), "Envoy of Aster")
    tap(brack, "You get Purse: one more")
    tap(brack, "Make the offer")
    tap(card(aster, "Envoy of Brack"), "Accept")
    expect(stock(brack, "purse")).to_have_text("5")

    tap(aster, "The ledger")
    sees(dialog(aster), "From Brack")
    inspect(aster, "own-ledger")
    close(aster)
    take(aster, "Lay down a ship")
    tap(aster, "Start it")
    expect(card(aster, "Under way").get_by_role("timer")).to_be_visible()

    game.gm.send("phase.next")
    go_to(aster, "Map")
    inspect(aster, "own-map")
    tap(aster, "Cod Banks")
    tap(dialog(aster), "Bid for a concession")
    tap(aster, "Stake: one more")
    inspect(aster, "own-bid")
    tap(aster, "Seal the order")
    tap(aster, "Change: Bid for a concession")
    aster.get_by_label("Stake", exact=True).fill("99")
    bid = next(each for each in game.gm.records("order") if each["action"] == "bid")
    game.client("Mole").send("order.change", order=bid["id"], target="pans")
    sees(dialog(aster), "Someone has changed this order")
    inspect(aster, "own-changed-meanwhile")
    tap(aster, "Change the order")
    sees(card(aster, "Salt Pans"), "Stake 10")
    inspect(aster, "own-sealed")
    tap(aster, "Withdraw: Bid for a concession")
    expect(card(aster, "Salt Pans")).to_have_count(0)

    go_to(brack, "Faction")
    inspect(brack, "own-standings")
    go_to(brack, "Rules")
    brack.get_by_text("Start a rumour").click()
    sees(brack, "10 or more")
    inspect(brack, "own-rules")


RAID = """
[[actions]]
id = "ambush"
name = "Ambush"
target = "faction"
resolve = "sealed"
cost = { coin = 1 }
gm_chooses = true
outcomes = [{ id = "unguarded" }, { id = "guarded" }]

[[actions]]
id = "gamble"
name = "Gamble"
cost = { purse = 1 }
"""


@pytest.mark.long
def test_a_gm_chooses_before_publishing_and_cards_do_not_pile_up(hub, devices):
    fifth = 'counters = [{ id = "wounds", name = "Wounds", holder = "player" },'
    game = congress.start(hub, 2, lambda text: text.replace("counters = [", fifth) + RAID)
    phone, aster = devices.phone(envoy(game, "Aster")["url"]), game.client("Envoy of Aster")
    game.client("Mole").send("order.place", action="gamble")
    for _ in range(3):
        aster.send("order.place", action="gamble")
    aster.send("order.place", action="ambush", target="brack")
    game.gm.send("phase.next")
    sees(card(phone, "Ambush"), "Its phase is over, so it stands.")
    expect(phone.locator(".alert")).to_have_count(1)
    inspect(phone, "own-five-counters")
    tile = stock(phone, "coin").bounding_box()
    covering = button(phone, "The ledger").bounding_box()
    assert all(
        covering[at] <= tile[at] <= covering[at] + covering[size]
        for at, size in (("x", "width"), ("y", "height"))
    )
    tap(phone, "The ledger")
    sees(dialog(phone), "1 held for orders")
    close(phone)

    console = devices.console(game.seat("gm")["url"])
    sees(console.locator("button.order"), "To choose")
    inspect(console, "own-to-choose")
    tap(console, "Publish…")
    tap(console, "Choose now")
    choose(dialog(console), "Unguarded")
    tap(console, "Save the draft")
    sees(console.locator("button.order"), "Unguarded")
    publish(console)
    sees(card(phone, "Ambush"), "Unguarded")
    inspect(phone, "own-cards")
    game.gm.send("phase.next")
    expect(phone.locator(".alert").filter(has_text="Gamble")).to_have_count(0)
    sees(card(phone, "Ambush"), "Unguarded")
    game.gm.send("phase.next")
    expect(phone.locator(".alert")).to_have_count(0)


@pytest.mark.long
def test_a_secret_action_and_its_finding_stay_behind_a_tap(hub, devices):
    game = congress.start(hub, 2)
    mole = devices.phone(game.seat("Mole")["url"], viewport=NARROW)
    honest = devices.phone(envoy(game, "Aster")["url"])
    tap(honest, "In private")
    sees(dialog(honest), "Nothing so far.")

    tap(mole, "In private")
    tap(mole, "Go through their pockets")
    tap(dialog(mole), "Envoy of Brack")
    tap(mole, "Do it")
    sees(dialog(mole), "Envoy of Brack has 4 Purse")
    inspect(mole, "own-private")
    mole.reload()
    expect(button(mole, "In private")).to_be_visible()
    expect(mole.get_by_text("You have learnt something")).to_have_count(0)
    for page in ("Rules", "Faction", "Now"):
        go_to(mole, page)
        assert not {"pockets", "Ring"} & set(mole.locator("body").inner_text().split())
    expect(mole.get_by_text("has 4 Purse")).to_have_count(0)


@pytest.mark.long
def test_what_can_be_given_or_staked_counts_credit_and_an_orders_own_cost(hub, devices):
    def rules(text):
        bid = 'stake = "coin"'
        text = text.replace(bid, f"{bid}\ncost = {{ coin = 2 }}")
        return text.replace('{ id = "coin",', '{ id = "coin", min = -5,')

    game = congress.start(hub, 2, rules)
    game.gm.send("phase.next")
    aster = envoy(game, "Aster")
    game.gm.send("order.place", seat=aster["id"], action="bid", target="pans", stake=14)
    phone = devices.phone(aster["url"], viewport=NARROW)
    tap(phone, "Trade with a faction")
    sees(dialog(phone), "Coin of 1")
    inspect(phone, "own-trade-on-credit")
    close(phone)
    tap(card(phone, "Salt Pans"), "Change")
    sees(dialog(phone), "Stake Coin of 15")
    inspect(phone, "own-change-of-stake")


@pytest.mark.long
def test_a_phone_with_twelve_counters_asks_seldom_and_keeps_its_list_offline(hub, devices, wifi):
    more = "".join(
        f'{{ id = "{name.lower()}", name = "{name}", holder = "faction", start = {7**power} }},'
        for power, names in enumerate(("Oil Grain", "Timber Iron", "Science Armies", "Debt Silk"))
        for name in names.split()
    )
    game = congress.start(hub, 2, lambda text: text.replace("counters = [", f"counters = [{more}"))
    phone, asked = devices.open("phone", viewport=NARROW), []
    phone.on("websocket", lambda socket: socket.on("framesent", lambda frame: asked.append(frame)))
    phone.goto(wifi.url(envoy(game, "Aster")))
    tap(phone, "I am ready")
    expect(button(phone, "Start a rumour")).to_be_visible()
    inspect(phone, "own-twelve-counters")

    asked.clear()
    game.gm.send("counter.adjust", counter="ships", holder="brack", by=1)
    game.gm.send("clock.tick", clock="flood", by=1)
    sees(phone, "3/8")
    game.gm.send("counter.adjust", counter="coin", holder="aster", by=-11)
    sees(button(phone, "Start a rumour"), "You need 1 Coin more.")
    assert sum("order.choices" in frame for frame in asked) == 1

    game.gm.send("game.pause")
    tap(phone, "Petition the chair")
    sees(dialog(phone), "Wait until the game is running.")
    game.gm.send("game.resume")
    expect(dialog(phone).get_by_text("It costs nothing.")).to_be_visible()
    close(phone)
    wifi.refusing = True
    wifi.cut()
    expect(phone.locator(".offline")).to_be_visible()
    take(phone, "Petition the chair")
    phone.get_by_label("What do you do?").fill("We ask for a recess.")
    tap(phone, "Send it to a GM")
    wifi.refusing = False
    sees(card(phone, "With a GM"), "We ask for a recess.")

    game.gm.send("seat.watch", seat=envoy(game, "Aster")["id"])
    sees(phone, "You are watching")
    tap(phone, "Lay down a ship")
    sees(dialog(phone), "You are only watching.")


@pytest.mark.long
def test_a_gm_rules_corrects_and_acts_for_a_player(hub, devices):
    game = congress.start(hub, 5)
    brack = game.client("Envoy of Brack")
    for text in ("We ask for the dyke to be raised.", "We ask for the moon."):
        brack.send("order.place", action="petition", text=text)
    brack.send("order.place", action="build")
    console = devices.console(game.seat("gm")["url"])
    inspect(console, "own-queue")

    tap(card(console, "the moon"), "Turn down…")
    tap(console, "Turn it down")
    choose(card(console, "the dyke"), "Refused")
    tap(card(console, "the dyke"), "Reply or edit…")
    console.get_by_label("Reply (").fill("Not before the spring tide.")
    console.get_by_label("Add a result").select_option("Change a counter")
    console.get_by_label("By", exact=True).fill("-2")
    inspect(console, "own-ruling")
    tap(dialog(console), "Settle")
    expect(button(console, "Brack: Coin, 10")).to_be_visible()
    settled = next(each for each in brack.records("order") if each["stage"] == "settled")
    assert (settled["outcome"], settled["reply"]) == ("refused", "Not before the spring tide.")

    tap(console, "Step in")
    tap(dialog(console), "Settle")
    tap(console, "Brack: Ships, 4")
    sees(dialog(console), "Lay down a ship")
    console.get_by_label("Change by", exact=True).fill("20")
    console.get_by_label("Reason").fill("A fleet defects")
    inspect(console, "own-correction")
    tap(console, "Apply +20")
    expect(button(console, "Brack: Ships, 24")).to_be_visible()

    tap(console, "Act for Corvo")
    tap(dialog(console), "Start a rumour")
    choose(console, "Brack")
    console.get_by_label("Real dice").fill("6 5")
    tap(console, "Roll 2 dice")
    sees(card(console, "Start a rumour: Brack"), "Believed")
    inspect(console, "own-act-for")
    close(console)

    tap(console, "Who owns what")
    tap(console, "Edit: Salt Pans")
    console.get_by_label("Owner").select_option("Eider")
    tap(console, "Hand it over")
    sees(dialog(console).get_by_role("listitem").filter(has_text="Salt Pans"), "Eider")
    close(console)

    go_to(console, "Actions")
    tap(console, "Change: Lay down a ship")
    dialog(console).get_by_label("Name", exact=True).first.fill("Lay down a sloop")
    inspect(console, "own-mend")
    tap(console, "Change the rule")
    expect(button(console, "Change: Lay down a sloop")).to_be_visible()
    inspect(console, "own-actions")


@pytest.mark.long
def test_a_draft_takes_real_dice_and_typing_outlasts_a_turn_published_too_soon(hub, devices):
    game = congress.start(hub, 2)
    game.gm.send("phase.next")
    for name in NAMES[:2]:
        game.client(f"Envoy of {name}").send("order.place", action="scheme", text=f"{name} plots.")
    console = devices.open("phone", game.seat("gm")["url"], viewport={"width": 768, "height": 1024})
    tap(console, "Brack plots.")
    tap(console, "Turn down…")
    tap(console, "Turn it down")
    expect(console.get_by_role("dialog")).to_have_count(0)

    tap(console, "Aster plots.")
    console.get_by_label("Real dice").fill("21")
    tap(console, "Save the draft")
    expect(console.locator(".refusal")).to_be_visible()
    console.get_by_label("Real dice").fill("17")
    tap(console, "Save the draft")
    expect(button(console, "Aster plots.")).to_contain_text("17 It works")
    inspect(console, "own-turn-on-a-tablet")

    tap(console, "Aster plots.")
    console.get_by_label("Reply (").fill("Half a thought")
    published = game.gm.send("turn.publish")
    sees(dialog(console), "settled meanwhile")
    game.gm.send("entry.undo", entry=published["entry"])
    tap(console, "Save the draft")
    expect(console.get_by_role("dialog")).to_have_count(0)
    assert [each["text"] for each in game.gm.records("order_draft")] == ["Half a thought"]


@pytest.mark.long
def test_three_gms_share_a_hundred_orders_and_the_room_watches_them_published(hub, devices):
    game = congress.start(hub, 20)
    game.gm.send("phase.next")
    congress.send_orders(game, NAMES)
    game.gm.send("turn.close")
    seats = [seat for seat in game.seats() if seat["role"] == "gm"]
    gms = [game.client(seat["name"]) for seat in seats]
    factions = [each["id"] for each in sorted(game.gm.records("faction"), key=lambda f: f["order"])]
    for number, gm in enumerate(gms):
        gm.send("desk.set", factions=factions[number::3])
    orders = game.gm.records("order")
    scheme = next(o for o in orders if (o["action"], o["faction"]) == ("scheme", "aster"))
    for order in [each for each in orders if each["action"] == "bid"][::3]:
        gms[2].send("order.rule", order=order["id"])
    console = devices.console(seats[0]["url"])
    rows = console.locator("button.order")
    expect(rows).to_have_count(100)
    inspect(console, "own-turn")

    tap(console, "Only mine")
    choose(console, "By faction")
    expect(rows).to_have_count(35)
    inspect(console, "own-turn-by-faction")
    tap(console, "Written only")
    expect(rows).to_have_count(7)
    rows.first.click()
    reply = console.get_by_label("Reply (")
    reply.press_sequentially("The pilots take")
    gms[1].send("order.rule", order=scheme["id"], outcome="fails")
    sees(dialog(console), f"Drafted by {seats[1]['name']}")
    console.keyboard.type(" the money.")
    expect(reply).to_have_value("The pilots take the money.")
    tap(console, "Save, and next")
    sees(dialog(console), "Envoy of Dunlin")
    draft = game.gm.record("order_draft", scheme["id"])
    assert (draft["outcome"], draft["text"]) == ("fails", "The pilots take the money.")
    close(console)

    walking = devices.open("phone", seats[1]["url"], viewport=NARROW)
    expect(walking.locator("button.order")).to_have_count(100)
    inspect(walking, "own-turn-on-a-phone")
    go_to(walking, "Factions")
    inspect(walking, "own-factions-on-a-phone")

    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "sound")
    expect(wall.get_by_role("row")).to_have_count(22)
    inspect(wall, "own-wall-of-twenty")
    publish(console)
    sees(wall, "What was done")
    inspect(wall, "own-bulletin")
    for faction in ("aster", "tern"):
        results = [o for o in game.client(faction).records("order") if o["faction"] == faction]
        assert len(results) == 5


@pytest.mark.long
@pytest.mark.parametrize(("factions", "mapped"), [(5, True), (2, False)])
def test_the_wall_shows_public_counters_and_owners(hub, devices, factions, mapped):
    def mapless(text):
        sites, bid = text[text.index("sites = [") : text.index("counters = [")], 'target = "site"'
        return text.replace(sites, "").replace(bid, "").replace('{ type = "control" }', "")

    game = congress.start(hub, factions, str if mapped else mapless)
    if mapped:
        game.gm.send("phase.next")
        congress.send_orders(game, NAMES[:factions])
        game.gm.send("turn.publish")
    game.gm.send("counter.adjust", counter="ships", holder="brack", by=40)
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "sound")
    ships = game.gm.record("counter", "ships brack")["value"]
    sees(wall.get_by_role("row", name="Brack"), str(ships))
    expect(wall.get_by_text("Coin")).to_have_count(0)
    expect(wall.get_by_role("img", name="owned by")).to_have_count(6 * mapped)
    inspect(wall, "own-projector" if mapped else "own-wall-of-two")

    game.gm.send("game.end", title="The tide turns")
    tap(wall, "Replay the game")
    replay = wall.get_by_role("region", name="The replay")
    replay.get_by_role("slider").press("End")
    sees(replay.get_by_role("row", name="Brack"), str(ships))
    inspect(wall, "own-replay" if mapped else "own-replay-of-two")


@pytest.mark.long
@pytest.mark.parametrize("scenario", ["custom", "long-crossing", "wrackham"])
def test_every_screen_of_a_bundled_game(hub, devices, scenario):
    game = hub.new_game(scenario)
    gm = game.client("gm")
    gm.send("game.start")
    phone = devices.phone(game.seat("player")["url"], viewport=NARROW)
    expect(phone.get_by_text("Looking…")).to_have_count(0)
    for page, words in (("Now", "Your actions"), ("Faction", "Our people"), ("Rules", "A round")):
        go_to(phone, page)
        sees(phone, words)
        inspect(phone, f"own-{scenario}-{page.lower()}")
    inspect(devices.console(game.seat("gm")["url"]), f"own-{scenario}-console")
    wall = devices.open("projector", game.seat("screen")["url"])
    tap(wall, "sound")
    inspect(wall, f"own-{scenario}-wall")
    gm.send("game.end", title="All is done")
    sees(wall, "All is done")
    inspect(wall, f"own-{scenario}-ending")
