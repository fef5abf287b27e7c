"""A hall's network, as a namespace: one Wi-Fi address, on plain http, and no internet."""

import os
import sys

from tests.platforms import rig

ADDRESS = "192.168.1.20"


def run_checks(file, folder, **environment):
    """Runs a file of tests in a namespace of its own, which a running process cannot enter."""
    steps = (
        "link set lo up",
        "link add name wlan0 type veth peer name veth0",
        f"address add {ADDRESS}/24 dev wlan0",
        "link set wlan0 up",
        "link set veth0 up",
    )
    script = " && ".join([*(f"{rig.program('ip')} {step}" for step in steps), 'exec "$@"'])
    checks = (sys.executable, "-m", "pytest", "--tb=short", f"--basetemp={folder / 'checks'}")
    rig.run(
        *("unshare", "--map-root-user", "--net", "sh", "-c", script, "sh"),
        *(*checks, f"tests/platforms/{file}"),
        cwd=rig.ROOT,
        env=os.environ | {name: str(value) for name, value in environment.items()},
    )
