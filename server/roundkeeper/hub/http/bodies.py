"""Reading a request's body, within a limit."""

import json

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.hub.replies import require_shallow, too_large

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


def scenario_file() -> tuple[bytes, str]:
    """An uploaded scenario, and its name."""
    name = request.args.get("file", "scenario.toml")[: limits.NAME_CHARACTERS]
    refusal = Refusal("too_large", f"{name} is over 1 MB, the limit for a scenario.")
    return body_bytes(limits.SCENARIO_BYTES, refusal), name


def parse_json(content: bytes) -> object:
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        raise Refusal("malformed", "The request's body is not JSON.") from None


def json_body(limit: int = limits.COMMAND_BYTES, refusal: Refusal | None = None) -> Json:
    body = parse_json(body_bytes(limit, refusal or too_large()))
    if not isinstance(body, dict):
        raise Refusal("malformed", "The request's body should be a JSON object.")
    return require_shallow(body)


def text_field(body: Json, name: str) -> str:
    text = body.get(name)
    if not isinstance(text, str):
        raise Refusal("malformed", f"“{name}” is missing, or is not text.", field=name)
    return text


def resend_id(body: Json) -> str:
    """The `id` of a request whose resend gets the same secret, so no stranger may guess it."""
    if len(given := text_field(body, "id")) < SHORTEST_RESEND_ID:
        raise Refusal(
            "malformed",
            f"“id” should be {SHORTEST_RESEND_ID} random characters or more.",
            field="id",
        )
    return given
