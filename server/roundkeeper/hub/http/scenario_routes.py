"""The scenario editor. Only drafts are kept: every other route works on the scenario it is sent."""

import json
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated

from flask import Blueprint, Response, request, send_file
from pydantic import BaseModel, Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import validated
from roundkeeper.common.values import Input, Json
from roundkeeper.editing import archive
from roundkeeper.editing.advice import remarks, warnings
from roundkeeper.editing.checking import check
from roundkeeper.editing.documents import as_bundled, document, read_document, ruleset_for
from roundkeeper.editing.drafts import Draft, Drafts
from roundkeeper.editing.episodes import next_episode
from roundkeeper.editing.form import Form, form_of
from roundkeeper.editing.head_count import HeadCount, comes_to, fitted
from roundkeeper.editing.in_play import as_played, outline
from roundkeeper.editing.phones import PhoneRequest, on_a_phone
from roundkeeper.editing.shapes import hoisted
from roundkeeper.editing.translation import translated_form
from roundkeeper.editing.uploads import ScenarioUploads, files_in
from roundkeeper.editing.writing import write
from roundkeeper.features.media.uploads import Upload
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, schemas
from roundkeeper.i18n import InLanguage, tr
from roundkeeper.kernel.game import Game
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.threads import run_in_thread

BODY_BYTES = 2 * limits.SCENARIO_BYTES
"""The largest scenario is longer as JSON than as TOML."""

Revision = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]


class _SaveRequest(Input):
    revision: Revision
    after: tuple[Revision, ...] = ()


def scenario_routes(hub: Hub) -> Blueprint:
    routes = access.organiser_blueprint("scenario", hub)
    drafts, rulesets = Drafts(hub.store), hub.registry.rulesets
    uploads = ScenarioUploads(hub.store)

    def form_for(settings: Json) -> Form:
        return form_of(ruleset_for(settings, rulesets), settings.get("language"))

    def opened(settings: Json) -> schemas.OpenedScenario:
        form = form_for(settings)
        return {"scenario": hoisted(form.table, settings), "ruleset": form.ruleset.id}

    @routes.get("/editor/forms/<ruleset>")
    def form(ruleset: str) -> Response:
        if ruleset not in rulesets:
            words = tr("No such ruleset. Use one of: {choices}.", choices=", ".join(rulesets))
            raise Refusal("not_found", words)
        written_in = request.args.get("language")
        return _in_thread(lambda: _editor_form(rulesets[ruleset], written_in))

    @routes.get("/editor/bundled/<name>")
    def bundled(name: str) -> Response:
        chosen = request.args.get("language") or None
        return _in_thread(lambda: opened(as_bundled(name, rulesets, chosen)))

    @routes.post("/editor/read")
    def read() -> Response:
        with bodies.scenario_file() as (file, name):
            written = run_in_thread(read_document, file.toml, name)
            settings = uploads.put_all(written, file.uploads(written))
        return _in_thread(lambda: opened(settings))

    @routes.post("/editor/check")
    def checked() -> Response:
        settings, _ = run_in_thread(_parsed, _body())
        lost = uploads.mistakes(settings)

        def verdict() -> schemas.CheckResult:
            found = _verdict(form_for(settings), settings)
            found["problems"] += lost
            return found

        return _in_thread(verdict)

    @routes.post("/editor/phone")
    def phone() -> Response:
        return _on_the_scenario(
            lambda settings, rest: on_a_phone(
                ruleset_for(settings, rulesets), settings, validated(PhoneRequest, rest)
            )
        )

    @routes.post("/editor/write")
    def written() -> Response:
        return _on_the_scenario(lambda settings, _: {"toml": write(form_for(settings), settings)})

    @routes.post("/editor/pack")
    def packed() -> Response:
        settings, _ = run_in_thread(_parsed, _body())
        if not files_in(settings):
            raise Refusal("malformed", tr("This scenario has no uploads. Write it as TOML."))
        with ExitStack() as cleanup:
            file = cleanup.enter_context(tempfile.TemporaryFile())
            form = run_in_thread(form_for, settings)
            archive.pack(file, form, settings, uploads.contents(settings))
            size = file.tell()
            file.seek(0)
            cleanup.pop_all()  # The response closes it.
        response = send_file(file, "application/zip")
        response.content_length = size
        return response

    @routes.post("/editor/scale")
    def scaled() -> Response:
        return _on_the_scenario(
            lambda settings, rest: fitted(form_for(settings), settings, validated(HeadCount, rest))
        )

    @routes.get("/editor/drafts")
    def listed() -> Json:
        return {"drafts": [each.model_dump() for each in drafts.listed()]}

    @routes.get("/editor/drafts/<draft>")
    def one_draft(draft: str) -> Response:
        kept = drafts.get(draft)
        return _in_thread(
            lambda: schemas.OpenedDraft(**opened(kept.scenario), revision=kept.revision)
        )

    @routes.put("/editor/drafts/<draft>")
    def save(draft: str) -> Json:
        settings, rest = run_in_thread(_parsed, _body())
        saving = validated(_SaveRequest, rest)
        drafts.put(draft, Draft(revision=saving.revision, scenario=settings), saving.after)
        return {"ok": True}

    @routes.delete("/editor/drafts/<draft>")
    def delete(draft: str) -> Json:
        drafts.delete(draft)
        return {"ok": True}

    @routes.post("/games/<game>/next-episode")
    def follow(game: str) -> schemas.NextEpisode:
        """The draft is named after the game, so that asking twice makes only one."""
        live = hub.registry.get(game)
        with live.current() as played:
            episode = run_in_thread(lambda: next_episode(played))
            carried = played.state.open(Upload)
        draft = f"after-{live.id}"
        if carried and not drafts.has(draft):
            episode.settings["uploads"] = uploads.copies_of(carried)
        is_new = drafts.add(draft, episode.settings)
        return {"draft": draft, "new": is_new, "notes": episode.notes}

    return routes


def rule_routes(hub: Hub) -> Blueprint:
    """What a GM's console needs to show one of the editor's forms, for a game under way."""
    routes = Blueprint("rules", __name__, url_prefix="/api/v1")

    def gms_game() -> Game:
        live, actor = access.file_reader(hub, None)
        if not actor.is_gm:
            raise Refusal("forbidden", tr("Only a GM can change the rules."))
        return live.game

    @routes.get("/rules/form")
    def form() -> Response:
        game = gms_game()

        def derive() -> schemas.GameForm:
            ruleset = Ruleset.of(game)
            served = _editor_form(ruleset, game.language)
            return {"form": served, "scenario": outline(form_of(ruleset), game)}

        return _in_thread(derive)

    @routes.post("/rules/check")
    def checked() -> Response:
        game = gms_game()
        return _on_the_scenario(
            lambda changes, _: _verdict(form_of(Ruleset.of(game)), as_played(game) | changes)
        )

    return routes


def _editor_form(ruleset: Ruleset, written_in: str | None) -> schemas.EditorForm:
    form = translated_form(form_of(ruleset, written_in))
    with InLanguage(form.written_in):
        copied = tr("{name} (copy)", name="{name}")
    return {
        "sections": form.sections(),
        "table": form.table,
        "simulated": ruleset.players is not None,
        "phone": form.wording.phone,
        "copied": copied,
    }


def _verdict(form: Form, settings: Json) -> schemas.CheckResult:
    scenario, problems = check(form, settings)
    return {
        "problems": problems,
        "warnings": warnings(form, scenario) if scenario else [],
        "remarks": remarks(form, settings, scenario),
        "comes_to": comes_to(form, scenario) if scenario else None,
    }


def _body() -> bytes:
    return bodies.body_bytes(BODY_BYTES, Refusal("too_large", tr("A draft can be 2 MB at most.")))


def _parsed(content: bytes) -> tuple[Json, Json]:
    """The body's scenario, and the rest of it."""
    body = bodies.parse_json(content)
    rest = body if isinstance(body, dict) else {}
    return document(rest.pop("scenario", None)), rest


def _on_the_scenario(work: Callable[[Json, Json], object]) -> Response:
    content = _body()
    return _in_thread(lambda: work(*_parsed(content)))


def _in_thread(work: Callable[[], object]) -> Response:
    """Does the work and writes its JSON in a thread, since both are slow for a large scenario."""
    text = run_in_thread(lambda: json.dumps(work(), default=BaseModel.model_dump))
    return Response(text, mimetype="application/json")
