"""When a server in a terminal opens the browser."""

import os
import pty
import signal
import subprocess

import pytest

from tests.support.pairing import Browser
from tests.support.servers import PROGRAM, clean_environment, eventually, free_port

pytestmark = pytest.mark.long


@pytest.mark.parametrize(
    ("flags", "differences", "opens"),
    [
        ([], {}, True),
        (["--no-browser"], {}, False),
        ([], {"SSH_CONNECTION": "from afar"}, False),
        ([], {"DISPLAY": "", "WAYLAND_DISPLAY": ""}, False),
        ([], {"stdin": "a script"}, False),
    ],
)
def test_only_for_a_person_at_this_desktop(tmp_path, started, flags, differences, opens):
    opened, browser, port = tmp_path / "opened", tmp_path / "browser", free_port()
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    environment = clean_environment(BROWSER=str(browser), DISPLAY=":none")
    environment.pop("SSH_CONNECTION", None)
    ours, theirs = pty.openpty()
    terminal = started(os.fdopen(ours))
    command = [*PROGRAM, "serve", "--host=127.0.0.1", f"--port={port}", f"--data={tmp_path}"]
    stdin = subprocess.DEVNULL if "stdin" in differences else theirs
    hub = subprocess.Popen(
        [*command, *flags], stdin=stdin, stdout=theirs, env=environment | differences
    )
    os.close(theirs)
    try:
        greeting = ""
        while "Ctrl+C" not in greeting:
            greeting += terminal.readline()
        assert ("opening in your browser" in greeting) == opens
        if opens:
            eventually(opened.exists)
            url, _, code = opened.read_text().strip().partition("/organiser#link=")
            assert Browser(url).enter(code).ok
    finally:
        hub.send_signal(signal.SIGINT)
        hub.wait()
    assert opened.exists() == opens
