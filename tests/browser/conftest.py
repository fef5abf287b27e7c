import pytest
from playwright.sync_api import sync_playwright

from tests.support import burrow
from tests.support.bad_wifi import BadWifi
from tests.support.browsers import HOST_NAME, Devices, launch
from tests.support.servers import HubProcess


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def devices(browser):
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.faults == []


@pytest.fixture(scope="session")
def halls_hub(tmp_path_factory):
    with HubProcess(tmp_path_factory.mktemp("hub"), host_name=HOST_NAME) as running:
        yield running


@pytest.fixture
def hub(halls_hub):
    with halls_hub.lent():
        yield halls_hub


@pytest.fixture
def game(hub):
    """The small test game, in its first action phase."""
    made = hub.new_game(toml=burrow.TEXT)
    made.gm = made.client("gm")
    made.gm.send("game.start")
    made.gm.send("phase.next")
    return made


@pytest.fixture
def wifi(hub):
    with BadWifi(hub) as relay:
        yield relay
