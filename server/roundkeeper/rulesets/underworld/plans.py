"""A job, and what the roll for its plan does to the rolls that follow."""

from collections.abc import Iterator
from typing import Literal

from pydantic import computed_field

from roundkeeper import kit

from .crews import OfCrew, of_crew
from .i18n import marked, tr
from .terms import Outcome, Plan

JobStage = Literal["pitched", "offered", "planning", "under_way", "paid", "dropped"]


class Omens(kit.Value):
    """What is left of a plan's effects."""

    extra_bad_under: int | None = None
    bonus: bool = False
    lifts_three: Literal["first_roll", "once"] | None = None

    def words(self) -> Iterator[str]:
        if self.extra_bad_under:
            yield tr("The first roll under {face} is extra-bad", face=self.extra_bad_under)
        if self.bonus:
            yield tr("+1 die until the first failure")
        if self.lifts_three == "first_roll":
            yield tr("On the first roll, a highest 3 counts as 4")
        if self.lifts_three == "once":
            yield tr("The first highest 3 counts as 4")

    def twists(self) -> Iterator[str]:
        """Those that change how dice are read, as they stand beside a pool."""
        if self.extra_bad_under:
            yield tr(
                "The plan: the first roll under {face} is extra-bad", face=self.extra_bad_under
            )
        if self.lifts_three == "first_roll":
            yield tr("The plan: on the first roll, a highest 3 counts as 4")
        if self.lifts_three == "once":
            yield tr("The plan: the first highest 3 counts as 4")

    def is_extra_bad(self, deciding: int) -> bool:
        return deciding < (self.extra_bad_under or 0)

    def after(self, deciding: int, *, lifted: bool) -> "Omens":
        return Omens(
            extra_bad_under=None if self.is_extra_bad(deciding) else self.extra_bad_under,
            bonus=self.bonus and deciding >= 4,
            lifts_three="once" if self.lifts_three == "once" and not lifted else None,
        )


_WITHOUT_A_PLANNER: dict[Outcome, Omens] = {
    "bad": Omens(extra_bad_under=6),
    "partial": Omens(),
    "success": Omens(lifts_three="first_roll"),
    "critical": Omens(bonus=True),
}
_WITH_A_PLANNER: dict[Outcome, Omens] = {
    "bad": Omens(extra_bad_under=4),
    "partial": Omens(),
    "success": Omens(bonus=True),
    "critical": Omens(bonus=True, lifts_three="once"),
}


def omens_for(outcome: Outcome, *, planner: bool) -> Omens:
    return (_WITH_A_PLANNER if planner else _WITHOUT_A_PLANNER)[outcome]


def omens_in_words(omens: Omens) -> str:
    return ". ".join(omens.words()) or tr("The job starts as usual")


class Job(OfCrew):
    """A crew's job. `coin` and `rep` are its pay or, once it is paid, what the crew got.

    `effects` is its `omens` in words. `finished` means that the crew has asked to be paid.
    `turned_at` is when it was taken, or when it ended.
    """

    kind = "job"
    no_such = marked("There is no such job.")

    at: int
    turned_at: int = 0
    lead: str | None = None
    name: str
    text: str
    client: str | None = None
    coin: int
    rep: int
    stage: JobStage
    plan: Plan | None = None
    detail: str = ""
    to_kill: bool = False
    omens: Omens = Omens()
    effects: tuple[str, ...] = ()
    finished: bool = False

    @property
    def is_open(self) -> bool:
        return self.stage not in ("paid", "dropped")

    @computed_field
    @property
    def is_taken(self) -> bool:
        return self.stage in ("planning", "under_way")

    @computed_field
    @property
    def is_request(self) -> bool:
        return self.stage == "pitched" or (self.is_taken and self.finished)


def job_of(table: kit.Table, faction: str) -> Job | None:
    return next((job for job in of_crew(table, Job, faction) if job.is_taken), None)


def set_omens(table: kit.Table, job: Job, omens: Omens) -> None:
    table.change(job, omens=omens, effects=tuple(omens.words()))
