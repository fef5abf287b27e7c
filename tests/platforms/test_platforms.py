"""The built apps and the other browsers. Each fetches what it needs, and then runs offline."""

import pytest

from tests.platforms import rig
from tests.platforms.network import run_checks

pytestmark = [pytest.mark.long, pytest.mark.timeout(3_600)]


@pytest.mark.parametrize("system", ["windows", "linux"])
def test_the_app(system, tmp_path):
    run_checks("app_checks.py", tmp_path, DOWNLOAD=rig.download(system))


def test_webkit(tmp_path):
    run_checks("browser_checks.py", tmp_path, WEBDRIVER=rig.program("WebKitWebDriver"))


def test_firefox(tmp_path):
    driver = rig.from_conda_forge("geckodriver", "geckodriver") / "bin/geckodriver"
    run_checks("browser_checks.py", tmp_path, WEBDRIVER=driver)
