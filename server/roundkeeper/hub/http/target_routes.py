"""Where cues go. These make the server call other computers, so they are the administrator's."""

import re

from flask import Blueprint

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.common.words import alphabetical
from roundkeeper.cues.cue import KeptResult
from roundkeeper.cues.targets import MOST_TARGETS, KeptTarget, read_target
from roundkeeper.hub.background.cue_dispatcher import CueDispatcher
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, schemas
from roundkeeper.i18n import tr, translated
from roundkeeper.store.outbox import TargetQueue

_STATUS_KEYS = schemas.TargetStatus.__required_keys__


def target_routes(hub: Hub, cue_dispatcher: CueDispatcher) -> Blueprint:
    routes = access.organiser_blueprint("targets", hub)
    outbox = hub.store.outbox

    @routes.get("/games/<game>/targets")
    def targets(game: str) -> Json:
        happenings = hub.registry.get(game).game.ruleset.happening_names
        shown = [_shown(target, queue) for target, queue in outbox.queues(game).items()]
        return {
            "targets": sorted(shown, key=lambda each: (alphabetical(each["name"]), each["id"])),
            "happenings": [
                schemas.HappeningName(name=name, words=translated(words))
                for name, words in happenings.items()
            ],
        }

    @routes.put("/games/<game>/targets/<target>")
    def set_target(game: str, target: str) -> Json:
        live = hub.registry.get(game)
        if not re.fullmatch(r"[a-z0-9_-]{1,40}", target):
            raise Refusal("malformed", tr("A target's id is up to 40 of a to z, digits, - and _."))
        # So that a target as it is listed can be put back.
        given = {key: value for key, value in bodies.json_body().items() if key not in _STATUS_KEYS}
        read = read_target({"name": target} | given, live.game.ruleset.happening_names)
        if len(outbox.queues(game).keys() | {target}) > MOST_TARGETS:
            raise Refusal(
                "limit",
                tr(
                    "A game has {most} targets at most. Remove one first.",
                    most=MOST_TARGETS,
                ),
            )
        live.catch_up()
        kept = KeptTarget(target=read, since=len(live.game.history))
        outbox.put_target(game, target, kept.model_dump_json())
        return {"ok": True}

    @routes.delete("/games/<game>/targets/<target>")
    def remove_target(game: str, target: str) -> Json:
        outbox.remove_target(hub.registry.get(game).id, target)
        return {"ok": True}

    @routes.post("/games/<game>/targets/<target>/test")
    def send_test(game: str, target: str) -> Json:
        live = hub.registry.get(game)
        if target not in outbox.queues(game):
            raise Refusal("not_found", tr("There is no such target."))
        return {"ok": True, "cue": cue_dispatcher.try_out(live, target)}

    return routes


def _shown(target: str, queue: TargetQueue) -> Json:
    result = KeptResult.model_validate_json(queue.result).shown() if queue.result else None
    status = schemas.TargetStatus(id=target, result=result, waiting=queue.waiting + queue.leased)
    return {
        **KeptTarget.model_validate_json(queue.target).target.model_dump(),
        **status,
        "result": result and result.model_dump(),
    }
