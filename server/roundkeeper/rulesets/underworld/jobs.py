"""Finding a job, planning it and being paid."""

from typing import Any

from roundkeeper import kit
from roundkeeper.kit.words import because, translated

from . import downtime
from .actions import actions_of
from .activities import wrap_up
from .crews import (
    Faction,
    ForCrew,
    name_of,
    new,
    of_crew,
    own,
    require_ready,
    tell,
    tell_move,
    tell_news,
)
from .entanglements import Entanglement
from .i18n import marked, tr
from .lore import PLANS
from .names import PLAN_NAMES, amount_of, pay_of
from .plans import Job, JobStage, Omens, job_of, set_omens
from .proposals import propose
from .purse import Renown, add_coin, add_rep, earned
from .scenario import rules_of
from .terms import Plan

MOST_JOBS = 12
"""Offered to one crew, or pitched by it."""

_STAGE_WORDS: dict[JobStage, str] = {
    "pitched": marked("A GM has not said what that job is worth yet."),
    "offered": marked("The crew has not taken that job."),
    "planning": marked("The crew has taken that job, and is planning it."),
    "under_way": marked("That job is under way."),
    "paid": marked("That job has been paid."),
    "dropped": marked("That job is off."),
}


_PLANNED_BY: dict[Plan, str] = {
    "assault": marked("{player} plans “{job}” by assault"),
    "deception": marked("{player} plans “{job}” by deception"),
    "stealth": marked("{player} plans “{job}” by stealth"),
    "occult": marked("{player} plans “{job}” by occult"),
    "social": marked("{player} plans “{job}” by social"),
    "transport": marked("{player} plans “{job}” by transport"),
}


class Lead(kit.Record):
    """One of the scenario's jobs, for GMs to offer. Its `secret` never reaches a crew."""

    kind = "lead"
    no_such = marked("There is no such lead.")

    order: int
    name: str
    text: str
    client: str | None
    coin: int
    rep: int
    secret: str


def why_not_offered(
    table: kit.Table, faction: str, name: str, lead: str | None = None
) -> str | None:
    """A scenario's job is known by its `lead`, and any other by its name."""
    jobs = of_crew(table, Job, faction)
    if any(job.lead == lead and (lead or job.name.casefold() == name.casefold()) for job in jobs):
        return tr("{crew} have “{job}” already.", crew=name_of(table, faction), job=name)
    if len(jobs) >= MOST_JOBS:
        return tr("A crew has {most} jobs open at most.", most=MOST_JOBS)
    return None


def _add_job(table: kit.Table, faction: str, name: str, **fields: Any) -> Job:
    if why_not := why_not_offered(table, faction, name, fields.get("lead")):
        raise kit.Refusal("conflict", why_not)
    return new(table, Job, faction, name=name, **fields)


def _offer(table: kit.Table, faction: str, name: str, **fields: object) -> Job:
    job = _add_job(table, faction, name, stage="offered", **fields)
    pay = amount_of(job.coin, "coin")
    tell_news(table, faction, marked("{crew} are offered “{job}”, for {pay}."), job=name, pay=pay)
    return job


def offer_lead(table: kit.Table, lead: Lead, faction: str) -> Job:
    terms = lead.model_dump(include={"text", "client", "coin", "rep"})
    return _offer(table, faction, lead.name, lead=lead.id, **terms)


def _take(table: kit.Table, job: Job) -> None:
    require_ready(table, job.faction)
    if other := job_of(table, job.faction):
        raise kit.Refusal(
            "conflict", tr("A crew does one job at a time, and is on “{job}”.", job=other.name)
        )
    if not table.actor.is_gm and of_crew(table, Entanglement, job.faction):
        raise kit.Refusal("conflict", tr("The crew has an entanglement to answer first."))
    wrap_up(table, job.faction)
    table.change(job, stage="planning", turned_at=table.now)
    tell_move(table, job.faction, marked("{player} takes “{job}”."), job=job.name)
    faction = table.change(table.get(Faction, job.faction), mode="job")
    table.say(kit.EVERYONE, tr("{crew} are on a job.", crew=faction.name))


def _end(table: kit.Table, job: Job, **fields: object) -> None:
    turned_at = table.now if job.is_taken else 0
    set_omens(table, table.change(job, turned_at=turned_at, **fields), Omens())
    for action in actions_of(table, job.faction):
        if action.job == job.id:
            table.change(action, stage="withdrawn")


class OfferJob(kit.Command):
    """Offers a `lead`, or a job of the GM's own by its `name`, to a `faction` or to every crew.

    Any other field that is given replaces the lead's.
    """

    type = "job.offer"

    lead: kit.Id | None = None
    faction: kit.Id | None = None
    name: kit.Name | None = None
    text: kit.Remark | None = None
    client: kit.Name | None = None
    coin: kit.Count | None = None
    rep: kit.Count | None = None

    def apply(self, table: kit.Table) -> kit.Record | None:
        rules = rules_of(table)
        terms = {"text": "", "coin": rules.job_coin, "rep": rules.job_rep}
        if self.lead:
            shown = {"name", "text", "client", "coin", "rep"}
            terms |= table.named(Lead, self.lead).model_dump(include=shown)
        terms |= self.model_dump(exclude={"faction"}, exclude_none=True)
        name = str(terms.pop("name", ""))
        if not name:
            raise kit.Refusal("malformed", tr("Choose a job, or give one a name."), field="name")
        crews = [crew.id for crew in kit.crews_of(table, self.faction)]
        wanting = [crew for crew in crews if not why_not_offered(table, crew, name, self.lead)]
        offers = [_offer(table, crew, name, **terms) for crew in wanting or crews[:1]]
        return offers[0] if len(offers) == 1 else None


class PitchJob(ForCrew):
    """Names a target of the crew's own. A GM then says what it is worth."""

    type = "job.pitch"

    name: kit.Name
    text: kit.Remark = ""

    def apply(self, table: kit.Table) -> kit.Record:
        crew, rules = self.made_crew(table), rules_of(table)
        pay = {"coin": rules.job_coin, "rep": rules.job_rep}
        job = _add_job(table, crew.id, self.name, text=self.text, stage="pitched", **pay)
        tell_move(table, crew.id, marked("{player} picks a target: “{job}”."), job=job.name)
        return job


class _OnJob(kit.Command):
    senders = kit.PLAYER_OR_GM

    job: kit.Id

    def named(self, table: kit.Table, *stages: JobStage) -> Job:
        job = own(table, Job, self.job)
        if job.stage not in stages:
            raise kit.Refusal("conflict", _STAGE_WORDS[job.stage])
        return job


class _Pricing(_OnJob):
    senders = kit.GM

    coin: kit.Count | None = None
    rep: kit.Count | None = None

    def priced(self, job: Job) -> Job:
        return job.but(**self.model_dump(include={"coin", "rep"}, exclude_none=True))


class ApproveJob(_Pricing):
    """Says what a crew's own target is worth. They start on it, if they are in free play."""

    type = "job.approve"

    def apply(self, table: kit.Table) -> None:
        job = table.put(self.priced(self.named(table, "pitched")).but(stage="offered"))
        tell(
            table,
            job.faction,
            tr("“{job}” is worth {pay}.", job=job.name, pay=pay_of(job.coin, job.rep)),
        )
        if table.get(Faction, job.faction).mode == "free":
            _take(table, job)


class TakeJob(_OnJob):
    """Takes a job that is on offer, which ends the crew's downtime."""

    type = "job.take"

    def apply(self, table: kit.Table) -> None:
        _take(table, self.named(table, "offered"))


class PlanJob(_OnJob):
    """Picks a `plan` and gives its `detail`, and lines up the plan roll for a GM."""

    type = "job.plan"

    plan: Plan
    detail: kit.Remark = ""
    to_kill: kit.Flag = False

    def apply(self, table: kit.Table) -> kit.Record:
        job = self.named(table, "planning")
        if not self.detail:
            raise kit.Refusal(
                "malformed", tr("A plan needs its detail. {question}", question=PLANS[self.plan][1])
            )
        for earlier in actions_of(table, job.faction):
            if earlier.job == job.id:
                table.change(earlier, stage="withdrawn")
        table.change(job, **self.model_dump(exclude={"job"}))
        plans = translated(
            _PLANNED_BY[self.plan], player=kit.mover(table, job.faction), job=job.name
        )
        tell(table, job.faction, because(plans, self.detail))
        text = tr("{kind} plan for {job}", kind=PLAN_NAMES[self.plan], job=job.name)
        return propose(table, job.faction, waits=True, purpose="plan", job=job.id, text=text)


class FinishJob(_OnJob):
    """Tells the GMs that the job is done or, with `finished` false, that it is not after all."""

    type = "job.finish"

    finished: kit.Flag = True

    def apply(self, table: kit.Table) -> None:
        job = self.named(table, "planning", "under_way")
        if job.finished == self.finished:
            raise kit.Refusal("conflict", tr("That has been said already."))
        table.change(job, finished=self.finished)
        if self.finished:
            says = marked("{player} says that “{job}” is done.")
        else:
            says = marked("{player} says that “{job}” is not done yet.")
        tell_move(table, job.faction, says, job=job.name)


class PayJob(_Pricing):
    """Pays a job out, and starts the crew's downtime. Leverage and traded Rep add to the pay."""

    type = "job.pay"

    def apply(self, table: kit.Table) -> None:
        job = self.priced(self.named(table, "planning", "under_way"))
        renown, faction = table.get(Renown, job.faction), table.get(Faction, job.faction)
        coin, rep = job.coin + renown.traded, earned(table, job.faction, job.rep)
        _end(table, job, stage="paid", coin=coin, rep=rep)
        pays = marked("“{job}” pays {crew} {pay}.")
        tell_news(table, job.faction, pays, job=job.name, pay=pay_of(coin, rep))
        table.say(kit.EVERYONE, tr("{crew} have finished a job.", crew=faction.name))
        table.signal("job.paid", faction, faction.name, renown.jobs + 1)
        table.change(renown, jobs=renown.jobs + 1)
        table.change(faction, mode="downtime")
        downtime.renew(table, job.faction)
        add_coin(table, job.faction, coin)
        add_rep(table, job.faction, rep)


class DropJob(_OnJob):
    """Turns a job down or walks away from it, with no pay and no fresh downtime."""

    type = "job.drop"

    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        job = self.named(table, "pitched", "offered", "planning", "under_way")
        _end(table, job, stage="dropped")
        player = kit.mover(table, job.faction)
        if job.is_taken:
            drops = tr("{player} calls off “{job}”", player=player, job=job.name)
        else:
            drops = tr("{player} turns down “{job}”", player=player, job=job.name)
        tell(table, job.faction, because(drops, self.reason))
        if job.is_taken:
            faction = table.change(table.get(Faction, job.faction), mode="free")
            table.say(kit.EVERYONE, tr("{crew} are back on the streets.", crew=faction.name))
