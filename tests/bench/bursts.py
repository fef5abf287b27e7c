"""A whole room acting at once: its bytes, its 2,000 ballots, and an open vote beside Colyseus."""

import argparse
import sys
import time
from contextlib import ExitStack
from functools import partial
from statistics import median

from roundkeeper.games.command_queue import LARGEST_GROUP
from tests.bench.contestants import Colyseus, Floor, Roundkeeper, command, hub_on, on_node
from tests.bench.crowd import Crowd
from tests.bench.figures import Report
from tests.bench.hall import Hall
from tests.rulesets.venators.hunt import sheet
from tests.support.wire import Wire

SIZES = (100, 1_000)
VOTERS = 1_990
"""A game has 2,000 seats at most, and some are not players'."""
REDIAL_SECONDS = 6
TURNS = 3
STRENGTH = {"stats": ["strength"]}


def scaled(hub, name, players):
    """A bundled scenario, as the editor fits it to a head count."""

    def post(path, **body):
        reply = hub.admin.request("POST", f"/api/v1/editor/{path}", json=body)
        assert reply.ok, reply.text
        return reply.json()

    bundled = hub.admin.get(f"/api/v1/editor/bundled/{name}")["scenario"]
    return post("write", scenario=post("scale", scenario=bundled, players=players)["scenario"])[
        "toml"
    ]


def for_every_seat(server, kind, **fields):
    with Wire(server.hub.url, server.gm.secret) as gm:
        for seat in server.seats:
            assert (reply := gm.send(kind, seat=seat["id"], **fields))["ok"], reply


def open_vote(server, **how):
    question = f"Dig at {time.monotonic_ns()}?"
    return server.gm.send("vote.open", question=question, options=["Yes", "No"], **how)["created"]


def votes(hub, crowd, size):
    hall = Hall(crowd, Roundkeeper(hub, size, factions=size // 20), size)
    for name, secret in (("An open vote", False), ("A secret vote", True)):
        with hall.metered() as cost:
            vote = open_vote(hall.server, secret=secret)
            hall.all_at_once(partial(hall.server.ballot, vote=vote))
            hall.server.gm.send("vote.close", vote=vote)
        yield f"{name}, with its count", cost


def remuneration(hub, crowd, size):
    server = Roundkeeper(hub, toml=scaled(hub, "remuneration", size))
    for_every_seat(server, "character.roll")
    hall = Hall(crowd, server, size)
    with hall.metered() as cost:
        hall.all_at_once(lambda _: command("action.propose", text="Force the hatch"))
        actions = [hall.created(place) for place in range(size)]
        hall.all_at_once(lambda place: command("action.roll", action=actions[place]))
    yield "Remuneration: all propose and roll", cost
    with hall.metered() as cost:
        server.gm.send("panic.call", text="The lights go out")
        panics = {each["seat"]: each["id"] for each in server.gm.records("panic")}
        hall.all_at_once(lambda at: command("panic.roll", panic=panics[server.seats[at]["id"]]))
    yield "Remuneration: Panic for all", cost


def venators(hub, crowd, size):
    server = Roundkeeper(hub, toml=scaled(hub, "venators", size))
    for_every_seat(server, "hunter.write", sheet=sheet())
    hall, seats = Hall(crowd, server, size), [seat["id"] for seat in server.seats]
    with hall.metered() as cost:
        server.gm.send("action.propose", seats=seats, using=STRENGTH)
        tests = {each["sides"][0]["seat"]: each["id"] for each in server.gm.records("action")}
        hall.all_at_once(lambda place: command("action.roll", action=tests[seats[place]]))
    yield "Venators: a group test, rolled", cost
    server.gm.send("game.pause")  # Rolled tests would settle by themselves in the next measure.
    server = Roundkeeper(hub, toml=scaled(hub, "venators", size))
    for_every_seat(server, "hunter.write", sheet=sheet())
    hall = Hall(crowd, server, size)
    with hall.metered() as cost:
        hall.all_at_once(lambda _: command("action.propose", using=STRENGTH))
    yield "Venators: all propose", cost


def bytes_to_the_hall(report):
    for bursts in (votes, remuneration, venators):
        costs = []
        for size in SIZES:
            with hub_on("SQLite") as hub, Crowd() as crowd:
                costs.append(dict(bursts(hub, crowd, size)))
        for name, small in costs[0].items():
            big = costs[1][name]
            figures = f"{small.bytes / 1e6:.2f} to {big.bytes / 1e6:.2f} MB: "
            figures += f"{big.bytes / small.bytes:.1f}×; CPU {small.cpu:.2f} to {big.cpu:.2f} s"
            report.judge(name, figures, big.bytes <= 20 * small.bytes)


def everyone_votes(hall):
    """The seconds until the last answer, and the cost."""
    is_ours = isinstance(hall.server, Roundkeeper)
    vote = open_vote(hall.server) if is_ours else None
    with hall.metered() as cost:
        seconds = hall.all_at_once(partial(hall.server.ballot, vote=vote))
    if is_ours:
        hall.server.gm.send("vote.drop", vote=vote)
    return seconds, cost.cpu, cost.bytes


def in_turns(*halls):
    """For each hall, the medians of `everyone_votes`."""
    turns = [[everyone_votes(hall) for hall in halls] for _ in range(TURNS)]
    return [list(map(median, zip(*own, strict=True))) for own in zip(*turns, strict=True)]


def safety_call_in_a_burst(report, hall):
    """From the last phone, once the ballots of all the others are waiting."""
    caller, vote = hall.size - 1, open_vote(hall.server)
    hall.settle()
    hall.send_all(partial(hall.server.ballot, vote=vote), range(caller))
    hall.crowd.until(lambda: len(hall.answers) >= LARGEST_GROUP)
    began, waiting = time.monotonic(), caller - len(hall.answers)
    hall.ask(caller, command("safety.raise"))
    hall.crowd.until(lambda: caller in hall.answers)
    took, passed = time.monotonic() - began, hall.size - len(hall.answers)
    hall.crowd.until(lambda: len(hall.answers) == hall.size)
    figures = f"{took * 1000:.0f} ms, ahead of {passed:,} of {waiting:,} unanswered ballots"
    # One group may be on its way to the phones, and another being written.
    report.judge("A safety call among them", figures, waiting - passed <= 2 * LARGEST_GROUP)


def two_thousand_ballots(report, store):
    with ExitStack() as stack:
        hub, crowd = stack.enter_context(hub_on(store)), stack.enter_context(Crowd())
        server = Roundkeeper(hub, VOTERS, factions=199)
        ours = Hall(crowd, server, VOTERS)
        node = stack.enter_context(on_node("floor.js", Floor, {"view": {}}))
        floor = Hall(crowd, node, VOTERS)
        (took, cpu, _), (least, floors_cpu, _) = in_turns(ours, floor)
        figures = f"{took:.2f} s, floor {least:.2f}: {took / least:.1f}×"
        report.judge(f"{VOTERS:,} ballots at once on {store}", figures, took <= 3 * least)
        report.note("Each server's CPU", f"ours {cpu:.2f} s, floor {floors_cpu:.2f} s")
        safety_call_in_a_burst(report, ours)
        silence = ours.longest_silence
        report.judge(
            "A waiting phone's longest silence", f"{silence:.1f} s", silence < REDIAL_SECONDS
        )


def beside_colyseus(report, size=1_000):
    """They take turns. Colyseus gets a new room each time, or it would send no ballot again."""
    ours, theirs = [], []
    with hub_on("SQLite") as hub, Crowd() as crowd:
        hall = Hall(crowd, Roundkeeper(hub, size), size)
        for _ in range(TURNS):
            with on_node("colyseus.js", Colyseus) as node, Crowd() as its_crowd:
                theirs.append(everyone_votes(Hall(its_crowd, node, size)))
                assert node.ballots_seen() == size
            ours.append(everyone_votes(hall))
    took, cpu, sent = map(median, zip(*ours, strict=True))
    its_time, its_cpu, its_bytes = map(median, zip(*theirs, strict=True))
    figures = f"{sent / 1e6:.2f} MB, Colyseus {its_bytes / 1e6:.1f}"
    report.judge(f"An open vote of {size:,}: bytes", figures, sent < its_bytes)
    figures = f"{cpu:.2f} s, Colyseus {its_cpu:.2f}: {cpu / its_cpu:.1f}×"
    report.judge("Its CPU", figures, cpu <= 4 * its_cpu)
    report.note("Until the last answer", f"{took:.2f} s, Colyseus {its_time:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("bytes", "ballots", "colyseus"))
    only, report = parser.parse_args().only, Report("A whole room at once")
    if only in (None, "bytes"):
        bytes_to_the_hall(report)
    for store in ("SQLite", "Redis") if only in (None, "ballots") else ():
        two_thousand_ballots(report, store)
    if only in (None, "colyseus"):
        beside_colyseus(report)
    return report.verdict()


if __name__ == "__main__":
    sys.exit(main())
