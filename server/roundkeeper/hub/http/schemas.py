"""The shapes of the routes' replies, from which `scripts.generate` writes the screens' types."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from roundkeeper.common.values import Json
from roundkeeper.cues.cue import Result
from roundkeeper.editing.checking import Mistake
from roundkeeper.editing.form import Section
from roundkeeper.editing.head_count import Totals
from roundkeeper.editing.shapes import Table
from roundkeeper.features.factions.sides import Look
from roundkeeper.features.media.uploads import Medium
from roundkeeper.features.props.keys import Use
from roundkeeper.features.seats.places import Role
from roundkeeper.games.summaries import GameSummary
from roundkeeper.hub.devices import Powers
from roundkeeper.hub.paper.paperwork import (
    CodeAndUrl,
    FactionDetail,
    PropDetail,
    SeatDetail,
    SeatSummary,
)
from roundkeeper.hub.paper.report import PaperStatus
from roundkeeper.hub.realtime.presence import PresenceReport
from roundkeeper.printing.cast import Secret
from roundkeeper.printing.wifi import Security
from roundkeeper.simulation.rehearsals import Progress

Verdict = Literal["good", "doubtful", "bad"]


class SignedIn(TypedDict):
    name: str
    powers: Powers
    game: str | None


class PrintedBanner(TypedDict):
    name: str
    colour: str
    emblem: str
    motto: str


class KnownSeat(TypedDict):
    kind: Literal["seat"]
    game: str
    seat: str
    name: str
    role: Role
    faction: PrintedBanner | None


class Poster(TypedDict):
    kind: Literal["poster"]
    game: str
    ended: bool
    faction: PrintedBanner


class Found(TypedDict):
    kind: Literal["prop", "tag"]
    seats: list[KnownSeat]
    """Those known to this browser that could open it."""


class Admitted(TypedDict):
    kind: Literal["organiser"]


Opened = TypeAliasType("Opened", KnownSeat | Poster | Found | Admitted)


class Joined(KnownSeat):
    code: str


class PropLookup(TypedDict):
    key: str
    name: str
    teaser: str
    use: Use


class TagLookup(TypedDict):
    sheet: str
    """The id of the crew or the character that wears it."""
    key: str


class VoterList(TypedDict):
    voters: list[list[str]]


class Session(TypedDict):
    organiser: bool
    device: SignedIn | None
    local: bool
    """Whether the browser is on the computer that runs the server."""
    terminal: bool
    """Whether the server can be asked to show a link in its terminal."""
    window: bool
    """Whether the desktop app runs the server, so that its window can sign a browser in."""
    seats: list[KnownSeat]


class Pairing(CodeAndUrl):
    seconds: int


class DeviceDetail(SignedIn):
    id: str
    at: int
    until: int
    pairing: Pairing | None
    """None once it is signed in."""
    asking: bool


class Network(TypedDict):
    url: str
    adapter: str


class UndecidedNetwork(Network):
    wireless: bool


class Address(TypedDict):
    address: str
    fixed: bool
    chosen: bool
    choices: list[Network]
    undecided: list[UndecidedNetwork]
    """The networks to choose between before printing. Empty once that is settled."""
    warnings: list[str]


class WifiSummary(TypedDict):
    name: str
    security: Security
    hidden: bool


class Language(TypedDict):
    id: str
    name: str
    """In that language itself."""


class LanguageList(TypedDict):
    languages: list[Language]


class ScenarioLanguage(Language):
    """A language that a scenario can be played in, and how it then reads."""

    written_in: str
    """The language of its own text, which differs if it has not been translated."""
    title: str
    blurb: str
    factions: list[Look]


class ScenarioSummary(TypedDict):
    name: str
    title: str
    blurb: str
    ruleset: str
    ruleset_title: str
    players: int
    gms: int
    minutes: float
    factions: list[Look]
    languages: list[ScenarioLanguage]


class ScenarioList(TypedDict):
    scenarios: list[ScenarioSummary]
    left_out: list[str]


class UnreadableGame(TypedDict):
    id: str
    why: str


class GameList(TypedDict):
    games: list[GameSummary]
    unreadable: list[UnreadableGame]


class MadeGame(TypedDict):
    id: str
    warnings: NotRequired[list[str]]


class UploadDetail(TypedDict):
    id: str
    medium: Medium
    file: str
    title: str
    width: int
    height: int


class RequiredUpload(TypedDict):
    name: str
    medium: Medium
    by: str


class GameDetail(GameSummary):
    factions: list[FactionDetail]
    banners: list[Look]
    seats: list[SeatDetail]
    unprinted: list[str]
    paper: PaperStatus
    props: list[PropDetail]
    uploads: list[UploadDetail]
    wanted: list[RequiredUpload]
    moved: str | None
    presence: PresenceReport


class Pack(TypedDict):
    """The sheets that each part of the pack takes, and the secrets that its packets have."""

    sheets: dict[str, int]
    secrets: list[Secret]


class Proof(TypedDict):
    warnings: tuple[str, ...]


class SheetSummary(TypedDict):
    id: str
    name: str
    about: str
    faction: str
    made: bool
    in_play: bool


class Check(TypedDict):
    id: str
    verdict: Verdict
    found: str
    mend: str


class DoorSeat(SeatSummary):
    code: str | None
    """None unless this device made the present card."""
    connected: int


class Door(TypedDict):
    title: str
    cards_left: int | None
    """None if there is no limit."""
    factions: list[Look]
    seats: list[DoorSeat]


class BackupSummary(TypedDict):
    name: str
    occasion: str
    made: int
    bytes: int


class BackupList(TypedDict):
    backups: list[BackupSummary]
    folder: str
    trouble: str | None


class NewestBackup(TypedDict):
    game: str
    title: str
    name: str
    made: int


class DamageReport(TypedDict):
    damage: list[str]
    backups: list[NewestBackup]


class Repaired(TypedDict):
    ok: Literal[True]
    outcomes: list[str]
    kept_in: str | None


class Restored(TypedDict):
    ok: Literal[True]
    id: str
    repaired: list[str]
    stopped: list[str]
    revived: list[str]


class TargetStatus(TypedDict):
    """What a listed target has besides its own settings."""

    id: str
    result: Result | None
    waiting: int


class HappeningName(TypedDict):
    name: str
    words: str


class Rehearsal(Progress):
    game: str
    guest: str | None


class EditorForm(TypedDict):
    sections: list[Section]
    table: Table
    simulated: bool
    phone: bool
    copied: str
    """What a copy of `{name}` is called, in the scenario's language."""


class GameForm(TypedDict):
    form: EditorForm
    scenario: Json


class OpenedScenario(TypedDict):
    scenario: Json
    ruleset: str


class OpenedDraft(OpenedScenario):
    revision: str


class NextEpisode(TypedDict):
    draft: str
    new: bool
    notes: list[str]


class CheckResult(TypedDict):
    problems: list[Mistake]
    warnings: list[Mistake]
    remarks: list[Mistake]
    comes_to: Totals | None
