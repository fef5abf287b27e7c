"""Reads a sign-up sheet in a child process, which alone loads the parsers."""

from functools import partial

from roundkeeper.common.values import Json
from roundkeeper.i18n import marked
from roundkeeper.roster.reading import Choices, Known
from roundkeeper.subprocesses import Runner

_RUNNER = Runner(
    "A sign-up sheet could not be read",
    seconds=30,
    memory=1024**3,
    refusal=marked("That file could not be read. Save just the list of people, as CSV."),
    confidential=True,
)


def read_in_subprocess(content: bytes, choices: Choices, known: Known) -> Json:
    """The fields of a `Reading`."""
    return _RUNNER.run(partial(_read, content, choices, known))


def _read(content: bytes, choices: Choices, known: Known) -> Json:
    from roundkeeper.roster.reader import read

    return read(content, choices, known).model_dump(mode="json")
