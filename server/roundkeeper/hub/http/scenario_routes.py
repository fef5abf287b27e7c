"""The scenario editor. Only drafts are kept: every other route works on the scenario it is sent."""

import json
from collections.abc import Callable
from typing import Annotated, TypeVar

from flask import Blueprint, Response, request
from pydantic import Field, ValidationError

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import refusal_for
from roundkeeper.common.values import Input, Json
from roundkeeper.editing.checking import check
from roundkeeper.editing.documents import as_bundled, document, read_document, ruleset_for
from roundkeeper.editing.drafts import Draft, Drafts
from roundkeeper.editing.form import Form, form_of
from roundkeeper.editing.head_count import HeadCount, comes_to, fitted
from roundkeeper.editing.writing import write
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access
from roundkeeper.threads import run_in_thread

BODY_BYTES = 2 * limits.SCENARIO_BYTES
"""JSON spells the largest scenario at more length than TOML does."""

M = TypeVar("M", bound=Input)

Revision = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]


class Saving(Input):
    revision: Revision
    after: tuple[Revision, ...] = ()


def scenario_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("scenario", __name__, url_prefix="/api/v1")
    routes.before_request(lambda: access.require_organiser(hub))
    drafts, rulesets = Drafts(hub.store), hub.registry.rulesets

    def form_for(settings: Json) -> Form:
        return form_of(ruleset_for(settings, rulesets))

    def opened(settings: Json) -> Json:
        return {"scenario": settings, "ruleset": ruleset_for(settings, rulesets).id}

    @routes.get("/editor/forms/<ruleset>")
    def form(ruleset: str) -> Response:
        if ruleset not in rulesets:
            raise Refusal("not_found", f"No such ruleset. Use one of: {', '.join(rulesets)}.")

        def drawn() -> Json:
            form = form_of(rulesets[ruleset])
            simulated = rulesets[ruleset].players is not None
            table = form.table.model_dump()
            return {"sections": form.sections(), "table": table, "simulated": simulated}

        return _answered(drawn)

    @routes.get("/editor/bundled/<name>")
    def bundled(name: str) -> Response:
        return _answered(lambda: opened(as_bundled(name, rulesets)))

    @routes.post("/editor/read")
    def read() -> Response:
        file = request.args.get("file", "scenario.toml")[: limits.NAME_CHARACTERS]
        too_large = Refusal("too_large", f"{file} is over 1 MB, the limit for a scenario.")
        content = access.body_bytes(limits.SCENARIO_BYTES, too_large)
        return _answered(lambda: opened(read_document(content, file)))

    @routes.post("/editor/check")
    def checked() -> Response:
        def verdict(settings: Json, _: Json) -> Json:
            form = form_for(settings)
            scenario, problems = check(form, settings)
            return {
                "problems": [problem.model_dump() for problem in problems],
                "comes_to": scenario and comes_to(form, scenario),
            }

        return _on_the_scenario(verdict)

    @routes.post("/editor/write")
    def written() -> Response:
        return _on_the_scenario(lambda settings, _: {"toml": write(form_for(settings), settings)})

    @routes.post("/editor/scale")
    def scaled() -> Response:
        return _on_the_scenario(
            lambda settings, rest: fitted(form_for(settings), settings, _read(HeadCount, rest))
        )

    @routes.get("/editor/drafts")
    def listed() -> Json:
        return {"drafts": [each.model_dump() for each in drafts.listed()]}

    @routes.get("/editor/drafts/<draft>")
    def one_draft(draft: str) -> Response:
        kept = drafts.get(draft)
        return _answered(lambda: opened(kept.scenario) | {"revision": kept.revision})

    @routes.put("/editor/drafts/<draft>")
    def save(draft: str) -> Json:
        content = _body()
        settings, rest = run_in_thread(lambda: _parsed(content))
        saving = _read(Saving, rest)
        drafts.put(draft, Draft(revision=saving.revision, scenario=settings), saving.after)
        return {"ok": True}

    @routes.delete("/editor/drafts/<draft>")
    def delete(draft: str) -> Json:
        drafts.delete(draft)
        return {"ok": True}

    return routes


def _body() -> bytes:
    return access.body_bytes(BODY_BYTES, Refusal("too_large", "A draft can be 2 MB at most."))


def _parsed(content: bytes) -> tuple[Json, Json]:
    """The body's scenario, and the rest of it."""
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        raise Refusal("malformed", "The request's body is not JSON.") from None
    return document(body.pop("scenario", None) if isinstance(body, dict) else None), body


def _read(model: type[M], given: Json) -> M:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise refusal_for(error, given) from None


def _on_the_scenario(work: Callable[[Json, Json], Json]) -> Response:
    content = _body()
    return _answered(lambda: work(*_parsed(content)))


def _answered(work: Callable[[], Json]) -> Response:
    # Not by Flask, which sorts keys: a round's phases run in the order of theirs.
    return Response(run_in_thread(lambda: json.dumps(work())), mimetype="application/json")
