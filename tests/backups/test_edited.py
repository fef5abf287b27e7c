"""A backup with no digest is taken on trust, so its log may have been edited."""

import json

from tests.drills.fuzzing import members_of
from tests.roster import sheets
from tests.support.servers import one_store


@one_store
def test_the_organisers_page_opens_whichever_kind_of_record_a_log_has_lost(shared_hub):
    admin, game = shared_hub.admin, shared_hub.new_game("wrackham")
    members = members_of(admin.request("GET", f"{game.path}/backup").content)
    manifest = json.dumps(json.loads(members["backup.json"]) | {"digest": None})
    [first] = map(json.loads, members["log.jsonl"].splitlines())
    opened = []
    for kind in sorted({change["kind"] for change in first["changes"]}):
        admin.request("DELETE", game.path)
        edited = first | {"changes": [each for each in first["changes"] if each["kind"] != kind]}
        backup = sheets.zipped({"backup.json": manifest, "log.jsonl": f"{json.dumps(edited)}\n"})
        if admin.request("PUT", "/api/v1/restore", data=backup).ok:
            assert admin.request("GET", game.path).ok, kind
            opened.append(kind)
    assert "faction" in opened
