"""Holds the manual, and the files generated from the models, to the code."""

import re

import pytest

from roundkeeper.common import limits
from roundkeeper.common.refusal import RefusalCode
from roundkeeper.cues import targets
from roundkeeper.editing import archive
from roundkeeper.features.messages import MOST_RECEIPTS
from roundkeeper.features.nods import MOST_WAITING
from roundkeeper.features.props import MOST_OPENINGS
from roundkeeper.features.trade.offers import MOST_OFFERS
from roundkeeper.hub import replies, throttle
from roundkeeper.hub.realtime import transport, websocket
from roundkeeper.kernel.undo import LONGEST_CHAIN
from roundkeeper.media import pictures
from roundkeeper.rulesets import installed
from roundkeeper.rulesets.custom import amounts, dice, setups
from roundkeeper.rulesets.warrens import projects
from roundkeeper.store import outbox
from scripts.generate import ROOT, generated
from tests.support.routes import served_routes

API = (ROOT / "docs/api.md").read_text()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_generated_files_are_current():
    stale = [file.name for file, text in generated().items() if file.read_text() != text]
    assert not stale, "Run: python -m scripts.generate"


def test_the_stated_limits_are_the_enforced_ones():
    stated = re.findall(r"\d+(?:,\d{3})*", API.partition("## Limits")[2])
    assert [int(number.replace(",", "")) for number in stated] == [
        limits.SEATS,
        limits.FACTIONS,
        limits.CLOCKS,
        limits.SEGMENTS,
        limits.SITES,
        limits.ROUNDS,
        limits.RULINGS,
        limits.PLANNED_NEWS,
        limits.SCENES,
        limits.PROPS,
        limits.TRIES,
        MOST_OPENINGS,
        limits.OPEN_VOTES,
        limits.OPTIONS,
        limits.TEXT_CHARACTERS,
        limits.NAME_CHARACTERS,
        limits.COMMAND_BYTES / 1024,
        limits.SCENARIO_BYTES / 1024,
        websocket.LARGEST_MESSAGE / 1024,
        transport.MOST_PACKETS,
        limits.GROUPS,
        limits.ITEMS,
        limits.ITEMS_HELD,
        limits.REVEALS,
        limits.ARTICLES,
        limits.ARTICLES_WAITING,
        *(limits.COUNTERS, limits.COUNTERS_HELD, amounts.LARGEST, 0, setups.MOST_TRIGGERS),
        *(limits.ACTIONS, setups.MOST_OUTCOMES, limits.DICE, dice.MOST_SIDES, limits.ORDERS),
        setups.MOST_ASSISTS,
        limits.UPLOADS,
        limits.IMAGE_BYTES / 2**20,
        pictures.MOST_MEGAPIXELS,
        limits.AUDIO_BYTES / 2**20,
        limits.ARCHIVE_BYTES / 2**20,
        archive.MOST_MEMBERS,
        limits.EMBLEM_CHARACTERS,
        limits.ALL_EMBLEM_CHARACTERS,
        targets.MOST_TARGETS,
        targets.MOST_DESK_ADDRESSES,
        outbox.MOST_WAITING,
        limits.WALK_INS_WAITING,
        projects.MOST_PROJECTS,
        MOST_OFFERS,
        limits.FUSES,
        limits.COUNTDOWN_SECONDS / 3600,
        throttle.PER_SECOND,
        throttle.BURST,
        MOST_WAITING,
        MOST_RECEIPTS,
        LONGEST_CHAIN,
    ]


def test_every_error_code_is_listed_with_its_status():
    codes = {*RefusalCode.__args__, *replies.STATUS}
    stated = {code: int(status) for code, status in re.findall(r"`(\w+)` \(([45]\d\d)\)", API)}
    assert stated == {code: replies.STATUS.get(code, replies.OTHER_REFUSALS) for code in codes}


def test_every_route_is_listed(tmp_path):
    served = {
        (method, rule.rule.removeprefix("/api/v1"))
        for method, rule in served_routes(tmp_path)
        if not rule.endpoint.startswith("pages.")
    }
    assert set(re.findall(r"`([A-Z]+) (/[^`?]*)", API)) == served


def happenings_in(page):
    section = (ROOT / f"docs/{page}.md").read_text().partition("## Happenings")[2]
    return set(re.findall(r"`(\w+\.\w+)`", section.partition("\n## ")[0]))


@pytest.mark.parametrize("name", installed())
def test_every_happening_is_listed(name):
    listed = happenings_in("lights-and-sound") | happenings_in(name)
    assert listed == installed()[name].happening_names.keys()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', page.read_text())
    for path, heading in links:
        target = page.parent / path if path else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.+)", target.read_text().lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
