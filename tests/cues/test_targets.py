"""Nothing here is sent anywhere."""

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.cues.targets import read_target

KNOWN = ("clock.filled", "game.ended")
HOOK = {"type": "webhook", "name": "A", "url": "http://localhost/", "happenings": KNOWN[:1]}
DESK = {"type": "osc", "name": "A", "host": "localhost", "port": 1, "happenings": KNOWN[:1]}


@pytest.mark.parametrize(
    "given",
    [
        HOOK | {"url": " HTTPS://lights.test:8443/a/b?key=c%20d "},
        HOOK | {"url": "http://[::1]:8000"},
        DESK | {"host": "Stage_Left-2.test"},
        DESK | {"host": "::1", "port": 65_535},
        DESK | {"addresses": [{"happening": "clock.filled", "address": "/eos/cue/1/2.5/fire"}]},
    ],
)
def test_ordinary_targets_are_taken(given):
    assert read_target(given, KNOWN).type == given["type"]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({}, "needs a “type”"),
        (HOOK | {"type": "midi"}, "unknown type"),
        (HOOK | {"url": "ftp://localhost/"}, "The URL should start with http"),
        (HOOK | {"url": "localhost:8000"}, "The URL should start with http"),
        (HOOK | {"url": "http://"}, "name or address"),
        (HOOK | {"url": "http://a..test/"}, "name or address"),
        (HOOK | {"url": "http://localhost:0"}, "1 to 65,535"),
        (HOOK | {"url": "http://localhost:70000"}, "1 to 65,535"),
        (HOOK | {"url": "http://[::1"}, "wrong address"),
        (HOOK | {"url": "http://localhost/a\r\nb"}, "unusual character"),
        (HOOK | {"url": "http://me:secret@localhost/"}, "password"),
        (HOOK | {"port": 80}, "“port” is not known"),
        (HOOK | {"happenings": []}, "^The list of things to send is empty. Choose at least one"),
        (HOOK | {"happenings": ["clock.full"]}, "Did you mean “clock.filled”"),
        (DESK | {"host": ""}, "The host should be"),
        (DESK | {"host": "localhost:9000"}, "The host should be"),
        (DESK | {"host": "127.0.0.300"}, "The host should be"),
        (DESK | {"host": "a" * 64}, "The host should be"),
        (DESK | {"port": 65_536}, "65,535 or less"),
        (DESK | {"port": "9000"}, "whole number"),
        (DESK | {"addresses": [{"happening": "clock.filled", "address": "go 1"}]}, "OSC address"),
        (DESK | {"addresses": [{"happening": "game.ended", "address": "/go"}]}, "not chosen"),
    ],
)
def test_a_wrong_target_is_told_how_to_mend(given, words):
    with pytest.raises(Refusal, match=words):
        read_target(given, KNOWN)
