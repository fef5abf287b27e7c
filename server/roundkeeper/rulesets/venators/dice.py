"""Hits, glitches, and what Edge does to dice."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from roundkeeper import kit

from .i18n import marked, tr, trn

MOST_DICE = 60
MOST_HITS = 200
DICE_FOR_A_HIT = 3
USUAL_THRESHOLD = 2

Glitch = Literal["glitch", "critical_glitch"]
Outcome = Literal["success", "failure", "glitch", "critical_glitch", "progress"]

OUTCOME_WORDS: dict[Outcome, str] = {
    "success": marked("success", "outcome"),
    "failure": marked("failure", "outcome"),
    "glitch": marked("glitch", "outcome"),
    "critical_glitch": marked("critical glitch", "outcome"),
    "progress": marked("progress", "outcome"),
}
DIFFICULTIES = (
    marked("easy", "difficulty"),
    marked("fair", "difficulty"),
    marked("tricky", "difficulty"),
    marked("hard", "difficulty"),
    marked("very hard", "difficulty"),
)

Hits = Annotated[int, Field(strict=True, ge=1, le=MOST_HITS)]
Faces = Annotated[tuple[Annotated[int, Field(strict=True)], ...], Field(max_length=5 * MOST_DICE)]


class Die(kit.Value):
    """A die and its story. A six that `exploded` is followed by the die that it won."""

    face: int
    hit: bool = False
    story: Literal["rolled", "exploded", "extra", "kept", "rerolled"] = "rolled"
    was: int | None = None


def is_hit(face: int) -> bool:
    return face >= 5


def glitch_in(faces: Sequence[int], bought: int = 0) -> Glitch | None:
    if bought or not faces or any(map(is_hit, faces)):
        return None
    return "critical_glitch" if 2 * faces.count(1) >= len(faces) else "glitch"


def read(faces: Sequence[int], threshold: int) -> Outcome:
    return glitch_in(faces) or ("success" if sum(map(is_hit, faces)) >= threshold else "failure")


def throw(table: kit.Table, pool: int, real: Sequence[int] | None) -> tuple[Die, ...]:
    return tuple(Die(face=face, hit=is_hit(face)) for face in table.roll(pool, real))


def throw_with_edge(table: kit.Table, pool: int, real: Sequence[int] | None) -> tuple[Die, ...]:
    """Every six scores and rolls again. Real dice list the pool, and then each further throw."""
    if real is not None and table.actor.is_gm:
        _require_one_for_each_six(pool, real)
    chains: list[list[int]] = [[] for _ in range(pool)]
    rolling, used = chains, 0
    while rolling:
        faces = table.roll(len(rolling), real and real[used : used + len(rolling)])
        used += len(rolling)
        for chain, face in zip(rolling, faces, strict=True):
            chain.append(face)
        rolling = [chain for chain in rolling if chain[-1] == 6]
    return tuple(
        Die(
            face=face,
            hit=is_hit(face),
            story="exploded" if face == 6 else "extra" if place else "rolled",
        )
        for chain in chains
        for place, face in enumerate(chain)
    )


def _require_one_for_each_six(pool: int, real: Sequence[int]) -> None:
    wanted = pool
    for place, face in enumerate(real):
        wanted += place < wanted and face == 6
    if wanted != len(real):
        raise kit.Refusal(
            "malformed",
            trn(
                "The pool is {count} die and each 6 rolls again, which makes {wanted} so far,"
                " but you entered {entered}.",
                "The pool is {count} dice and each 6 rolls again, which makes {wanted} so far,"
                " but you entered {entered}.",
                pool,
                wanted=wanted,
                entered=len(real),
            ),
        )


def reroll_misses(
    table: kit.Table, dice: Sequence[Die], real: Sequence[int] | None
) -> tuple[Die, ...]:
    fresh = iter(throw(table, sum(not die.hit for die in dice), real))
    return tuple(
        die.but(story="kept") if die.hit else next(fresh).but(story="rerolled", was=die.face)
        for die in dice
    )


def in_words(dice: Sequence[Die]) -> str:
    return " ".join(str(die.face) for die in dice) or tr("no dice")


def dice_count(dice: int) -> str:
    return trn("{count} die", "{count} dice", dice)


def hit_count(hits: int) -> str:
    return trn("{count} hit", "{count} hits", hits)
