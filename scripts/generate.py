"""Writes the screens' types and the API reference from the server's own types."""

from pathlib import Path

from typing_extensions import TypeForm

from roundkeeper.cues.targets import OscTarget, Webhook
from roundkeeper.debrief.account import Account
from roundkeeper.debrief.replay import ReplayFrames
from roundkeeper.editing.drafts import Listing
from roundkeeper.editing.head_count import Fitted
from roundkeeper.editing.phones import Phone
from roundkeeper.editing.uploads import OwnUpload
from roundkeeper.features.cast.listing import CastPage
from roundkeeper.features.clocks.reasons import Run
from roundkeeper.features.press import NewspaperPage
from roundkeeper.hub.http import schemas as api
from roundkeeper.hub.realtime.presence import PresenceReport
from roundkeeper.hub.replies import Accepted, Failure
from roundkeeper.kernel.views import StoryPage
from roundkeeper.roster.reading import Reading
from roundkeeper.roster.seating.shapes import Plan, PlanRequest
from roundkeeper.rulesets import installed
from roundkeeper.simulation.forecast import ForecastReport
from scripts.kit_reference import kit_reference
from scripts.reference import reference
from scripts.scenario_reference import scenario_reference
from scripts.typescript import common_protocol, own_protocol, reply_protocol

ROOT = Path(__file__).parent.parent

CONNECTION = (Accepted, Failure, PresenceReport, StoryPage)
"""The replies whose types go with those of the records and commands."""

REPLIES: dict[str, tuple[TypeForm[object], ...]] = {
    "entrance": (api.Session, api.Opened, api.Joined),
    "features/cast": (CastPage,),
    "features/characters": (api.TagLookup,),
    "features/clocks": (Run,),
    "features/endings/debrief": (Account,),
    "features/endings/replay": (ReplayFrames,),
    "features/media": (OwnUpload,),
    "features/press": (NewspaperPage,),
    "features/props": (api.PropLookup,),
    "features/votes": (api.VoterList,),
    "organiser": (
        *(api.Address, api.WifiSummary, api.DeviceDetail, api.Door, api.Check),
        *(api.ScenarioList, api.LanguageList, api.GameList, api.GameDetail, api.SheetSummary),
        *(api.BackupList, api.DamageReport, api.Repaired, api.Restored),
        *(api.TargetStatus, api.HappeningName, Webhook, OscTarget),
        *(api.Rehearsal, ForecastReport, api.NextEpisode),
        *(api.MadeGame, api.Pack, api.Proof),
    ),
    "organiser/editor": (
        api.GameForm,
        api.OpenedScenario,
        api.OpenedDraft,
        api.CheckResult,
        Fitted,
        Listing,
        Phone,
    ),
    "organiser/roster": (Reading, PlanRequest, Plan),
}
"""By the folder under web/src whose `protocol.ts` has their types."""


def generated() -> dict[Path, str]:
    files = {ROOT / "web/src/connection/protocol.ts": common_protocol(*CONNECTION)}
    files[ROOT / "docs/api-kit.md"] = kit_reference()
    for folder, replies in REPLIES.items():
        files[ROOT / "web/src" / folder / "protocol.ts"] = reply_protocol(*replies)
    for ruleset in installed().values():
        # Any other is a package of its own.
        if (ROOT / "server/roundkeeper/rulesets" / ruleset.id).is_dir():
            files[ROOT / f"web/src/rulesets/{ruleset.id}/protocol.ts"] = own_protocol(ruleset)
            files[ROOT / f"docs/api-{ruleset.id}.md"] = reference(ruleset)
            files[ROOT / f"docs/api-scenario-{ruleset.id}.md"] = scenario_reference(ruleset)
    return files


if __name__ == "__main__":
    for file, text in generated().items():
        file.write_text(text, encoding="utf-8")
