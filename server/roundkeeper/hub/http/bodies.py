"""Reading a request's body, within a limit."""

import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from typing import IO

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.editing import archive
from roundkeeper.hub.replies import require_shallow, too_large
from roundkeeper.i18n import tr
from roundkeeper.store.files import PIECE_BYTES

SHORTEST_RESEND_ID = 16


def body_bytes(limit: int, refusal: Refusal) -> bytes:
    # One over, because a chunked body is cut at the limit rather than refused.
    request.max_content_length = limit + 1
    try:
        body = request.get_data()
    except RequestEntityTooLarge:
        raise refusal from None
    if len(body) > limit:
        raise refusal
    return body


def next_bytes(size: int) -> bytes:
    with suppress(OSError):
        return request.stream.read(size)
    raise Refusal("malformed", tr("The file did not all arrive. Try again."))


@contextmanager
def spooled(limit: int, refusal: Refusal, head: bytes = b"") -> Iterator[IO[bytes]]:
    """The body as a file, of which `head` has been read already. A large one is kept on disk."""
    if (request.content_length or 0) > limit:
        raise refusal
    with tempfile.SpooledTemporaryFile(limits.SCENARIO_BYTES) as file:
        try:
            for piece in chain([head], iter(partial(next_bytes, PIECE_BYTES), b"")):
                file.write(piece)
                if file.tell() > limit:
                    raise refusal
                time.sleep(0)  # A quick sender never makes this wait, and so gives nobody a turn.
        except OSError as error:
            why = tr("The file could not be taken in: {reason}.", reason=error.strerror)
            raise Refusal("conflict", why) from None
        file.seek(0)
        yield file


@contextmanager
def scenario_file() -> Iterator[tuple[archive.ScenarioFile, str]]:
    """An uploaded scenario, plain or with its uploads, and its name."""
    name = request.args.get("file", "scenario.toml")[: limits.NAME_CHARACTERS]
    piece = next_bytes(len(archive.SIGNATURE))
    most, refusal = limits.ARCHIVE_BYTES, archive.too_large(name)
    if piece != archive.SIGNATURE:
        most = limits.SCENARIO_BYTES
        refusal = Refusal(
            "too_large", tr("{name} is over 1 MB, the limit for a scenario.", name=name)
        )
    with spooled(most, refusal, piece) as file, archive.opened(file, name) as opened:
        yield opened, name


def parse_json(content: bytes) -> object:
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        raise Refusal("malformed", tr("The request's body is not JSON.")) from None


def json_body(limit: int = limits.COMMAND_BYTES, refusal: Refusal | None = None) -> Json:
    body = parse_json(body_bytes(limit, refusal or too_large()))
    if not isinstance(body, dict):
        raise Refusal("malformed", tr("The request's body should be a JSON object."))
    return require_shallow(body)


def text_field(body: Json, name: str) -> str:
    text = body.get(name)
    if not isinstance(text, str):
        raise Refusal(
            "malformed", tr("“{name}” is missing, or is not text.", name=name), field=name
        )
    return text


def language_field(body: Json) -> str | None:
    return None if body.get("language") is None else text_field(body, "language")


def resend_id(body: Json) -> str:
    """The `id` of a request whose resend gets the same secret, so no stranger may guess it."""
    if len(given := text_field(body, "id")) < SHORTEST_RESEND_ID:
        raise Refusal(
            "malformed",
            tr(
                "“id” should be {least} random characters or more.",
                least=SHORTEST_RESEND_ID,
            ),
            field="id",
        )
    return given
