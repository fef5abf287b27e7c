"""Makes the common results happen, and puts them in words. A ruleset hands these on to here."""

from collections.abc import Sequence
from typing import assert_never

from roundkeeper.engine import results
from roundkeeper.engine.parts import cues, puzzles, scenes, sites, votes
from roundkeeper.engine.parts.clocks import Clock, tick
from roundkeeper.engine.parts.news import announce
from roundkeeper.engine.results import CommonResult
from roundkeeper.engine.table import Table
from roundkeeper.engine.words import capitalised, signed


def stage_all(table: Table, some: Sequence[CommonResult], cause: str, faction: str | None) -> None:
    for result in some:
        stage(table, result, cause, faction)


def all_in_words(
    table: Table, some: Sequence[CommonResult], *, veiled: bool = True, for_all: bool = False
) -> tuple[str, ...]:
    return tuple(capitalised(in_words(table, result, veiled)) for result in some)


def stage(table: Table, result: CommonResult, cause: str, faction: str | None) -> None:
    """The whole room may hear the `cause`. `faction` is whoever brought this about."""
    if not (table.triggers or isinstance(result, results.Tick)):
        return
    match result:
        case results.Tick():
            tick(table, table.known(Clock, result.clock or "").id, result.by, cause)
        case results.Headline():
            announce(table, result.text)
        case results.RevealSite():
            sites.reveal_site(table, table.known(sites.Site, result.site), cause)
        case results.RevealPassage():
            sites.reveal_passage(table, table.known(sites.Passage, result.passage), cause)
        case results.PlayScene():
            scenes.call_for_scene(table, table.known(scenes.Scene, result.scene).id)
        case results.PosePuzzle():
            puzzles.pose_puzzle(table, table.known(puzzles.Solution, result.puzzle).id, faction)
        case results.CallVote():
            votes.call_planned_vote(table, table.known(votes.PlannedVote, result.vote))
        case results.ShowPicture():
            cues.show_picture(table, result)
        case results.PlayMusic():
            cues.play_music(table, result)
        case _:
            assert_never(result)


def in_words(table: Table, result: CommonResult, veiled: bool) -> str:
    """Veiled words give nothing away, and so are fit for players."""
    scenario = table.game.scenario
    match result:
        case results.Tick():
            clock = table.find(Clock, result.clock)
            if clock is None or (veiled and clock.hidden):
                return "something unseen shifts"
            return f"{clock.name} {signed(result.by)}"
        case results.Headline():
            return "news for the room" if veiled else f"news: {result.text}"
        case results.RevealSite():
            return f"{site_name(table, result.site, veiled)} is found"
        case results.RevealPassage():
            return "a shortcut is found"
        case results.PlayScene():
            name = next((s.name for s in scenario.scenes if s.id == result.scene), "")
            return "something happens" if veiled else f"scene: {name}"
        case results.PosePuzzle():
            name = next((p.name for p in scenario.puzzles if p.id == result.puzzle), "")
            return "a puzzle" if veiled else f"puzzle: {name}"
        case results.CallVote():
            name = next((v.question for v in scenario.votes if v.id == result.vote), "")
            return "a vote" if veiled else f"vote: {name}"
        case results.ShowPicture():
            shown = result.caption or result.image
            return "a picture" if veiled else f"picture: {shown or 'none'}"
        case results.PlayMusic():
            return "music" if veiled else f"music: {result.sound or 'stops'}"
        case _:
            assert_never(result)


def site_name(table: Table, site_id: str | None, veiled: bool) -> str:
    site = table.find(sites.Site, site_id)
    return site.name if site and not (veiled and site.hidden) else "a hidden place"
