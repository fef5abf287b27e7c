"""Checks an upload in a child process, which alone loads the decoders."""

from functools import partial

from roundkeeper.i18n import marked
from roundkeeper.media.formats import Checked, Medium
from roundkeeper.subprocesses import Runner

_RUNNER = Runner(
    "An upload could not be checked",
    seconds=60,
    refusal=marked("That file could not be read. Save it again, or smaller."),
)


def check(content: bytes, medium: Medium) -> Checked:
    checked = _RUNNER.run(partial(_check, content, medium))
    return checked._replace(content=checked.content or content)


def _check(content: bytes, medium: Medium) -> Checked:
    """A file that is unchanged is not sent back."""
    if medium == "image":
        from roundkeeper.media.pictures import check_picture as check_here
    else:
        from roundkeeper.media.sounds import check_sound as check_here

    checked = check_here(content)
    return checked._replace(content=b"") if checked.content == content else checked
