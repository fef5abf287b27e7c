"""What a scene, a prop or a vote can make happen in any game. A ruleset adds results of its own."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from roundkeeper.engine.values import Difference, Flag, Id, Input, Remark, Seconds, Slug, Text

Volume = Annotated[int, Field(strict=True, ge=0, le=100)]
Fade = Annotated[float, Field(strict=True, ge=0, le=60)]


class Tick(Input):
    type: Literal["tick"] = "tick"
    clock: Id | None = None
    """Only a roll's result may leave it out."""
    by: Difference = 1


class Headline(Input):
    type: Literal["news"] = "news"
    text: Text


class RevealSite(Input):
    type: Literal["reveal_site"] = "reveal_site"
    site: Id


class RevealPassage(Input):
    type: Literal["reveal_passage"] = "reveal_passage"
    passage: Id


class PlayScene(Input):
    type: Literal["scene"] = "scene"
    scene: Id


class PosePuzzle(Input):
    type: Literal["puzzle"] = "puzzle"
    puzzle: Id


class CallVote(Input):
    type: Literal["vote"] = "vote"
    vote: Id


class Showing(Input):
    image: Slug | None = None
    caption: Remark = ""
    seconds: Seconds | None = None


class ShowPicture(Showing):
    type: Literal["picture"] = "picture"


class Playing(Input):
    sound: Slug | None = None
    volume: Volume = 80
    loop: Flag = False
    fade_seconds: Fade = 0


class PlayMusic(Playing):
    type: Literal["music"] = "music"


CommonResult = (
    Tick
    | Headline
    | RevealSite
    | RevealPassage
    | PlayScene
    | PosePuzzle
    | CallVote
    | ShowPicture
    | PlayMusic
)

Result = Annotated[CommonResult, Field(discriminator="type")]

MOST_RESULTS = 30

R = TypeVar("R")


def scaled(number: int, scale: float) -> int:
    return max(-1_000_000, min(1_000_000, round(number * scale)))


def scaled_ticks(results: Sequence[R], scale: float) -> tuple[R, ...]:
    """For what happens to the room once, however many factions there are."""
    return tuple(
        each.but(by=scaled(each.by, scale)) if isinstance(each, Tick) else each for each in results
    )
