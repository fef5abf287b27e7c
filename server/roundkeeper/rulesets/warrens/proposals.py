"""Proposing an action, and its stakes."""

from roundkeeper.engine import audience
from roundkeeper.engine.commands import GM, PLAYER_OR_GM, Command
from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.parts.factions import Faction, acting_faction, mover, require_own
from roundkeeper.engine.parts.phases import present_round, require_phase
from roundkeeper.engine.parts.rolls import require_first_ruling
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id, Name, Remark
from roundkeeper.rulesets.warrens.actions import Action, odds_for, own_action, update
from roundkeeper.rulesets.warrens.projects import Project, open_project
from roundkeeper.rulesets.warrens.sites import ROUTINE, Routine, Site
from roundkeeper.rulesets.warrens.stocks import drop_pledge, use_slot
from roundkeeper.rulesets.warrens.terms import (
    ACTION,
    ACTIVITY_WORDS,
    Activity,
    Effect,
    Position,
    Resource,
)

WITHOUT_A_SITE: dict[Activity, tuple[Position, Resource]] = {
    "build": ("controlled", "tools"),
    "hurry": ("risky", "tools"),
    "strike": ("desperate", "security"),
    "free": ("risky", "supplies"),
}


class Propose(Command):
    """Proposes an action, with its stakes pre-filled. A routine one is staked at once.

    Scavenging needs a `site`, hurrying a `project`, and a strike a `clock` (or a site with a
    threat) and, if it names one, a `foe`. A build may aim at a `project`. A `free` action needs
    `text`, and always waits for a GM. A GM adds `faction`.
    """

    type = "action.propose"
    senders = PLAYER_OR_GM

    activity: Activity
    text: Remark = ""
    site: Id | None = None
    project: Id | None = None
    clock: Id | None = None
    foe: Name | None = None
    public: Flag = False
    faction: Id | None = None

    def apply(self, table: Table) -> Record:
        faction = acting_faction(table, Faction, self.faction)
        require_phase(table, ACTION, otherwise="Actions are proposed in the action phase.")
        site = self._site(table)
        project, clock = self._project(table, faction), self._clock(table, site)
        target = (" from " if clock else ", at ").join(
            each.name for each in (project, clock, site) if each
        )
        if not self.text and self.activity in ("free", "build"):
            raise Refusal("malformed", "Say in a line what you do.", field="text")
        use_slot(table, faction.id, "actions")
        position, resource = (
            (site.position, site.resource) if site else WITHOUT_A_SITE[self.activity]
        )
        if (
            site
            and (threat := table.find(Clock, site.threat))
            and threat.is_full
            and not threat.hidden
        ):
            position = "desperate"
        action = table.put(
            Action(
                id=table.chance.token(),
                audience=audience.EVERYONE if self.public else audience.factions(faction.id),
                at=table.now,
                round=present_round(table),
                faction=faction.id,
                by=table.actor.name,
                by_seat=table.actor.id,
                untitled=not self.text,
                activity=self.activity,
                text=self.text or self._plain_words(target),
                site=self.site,
                project=self.project,
                clock=clock.id if clock else None,
                foe=self.foe,
                target=target,
                position=position,
                effect=site.effect if site else "standard",
                resource=resource,
                public=self.public,
                pool=1,
                odds=odds_for(1),
            )
        )
        table.say(action.audience, f"{mover(table, faction.id)} proposes {action.quoted}.")
        if _is_routine(table, action, site):
            return update(table, action, stage="staked", routine=True)
        return action

    def _plain_words(self, target: str) -> str:
        verb = {"scavenge": "Scavenge at", "hurry": "Hurry", "strike": "Strike at"}[self.activity]
        return f"{verb} {target}"

    def _site(self, table: Table) -> Site | None:
        if self.site is None:
            if self.activity == "scavenge":
                raise Refusal("malformed", "Say which “site” you scavenge.", field="site")
            return None
        site = table.named(Site, self.site)
        if site.hidden:
            raise Refusal("conflict", f"Reveal {site.name} before anyone goes there.")
        site.require_open_for(self.activity)
        return site

    def _project(self, table: Table, faction: Faction) -> Project | None:
        if self.project is None:
            if self.activity == "hurry":
                raise Refusal("malformed", "Say which “project” you hurry.", field="project")
            return None
        if self.activity not in ("hurry", "build"):
            raise Refusal(
                "malformed",
                f"There is no project in {ACTIVITY_WORDS[self.activity]}.",
                field="project",
            )
        project = open_project(table, self.project)
        if not project.public and not project.belongs_to(faction):
            raise Refusal("conflict", f"{project.name} is another faction's secret.")
        return project

    def _clock(self, table: Table, site: Site | None) -> Clock | None:
        if self.activity != "strike":
            if self.clock or self.foe:
                raise Refusal(
                    "malformed",
                    "Only a strike has a threat or a foe.",
                    field="clock" if self.clock else "foe",
                )
            return None
        clock_id = self.clock or (site.threat if site else None)
        if clock_id is None:
            raise Refusal("malformed", "Say which threat's “clock” you strike at.", field="clock")
        clock = table.named(Clock, clock_id)
        if clock.hidden:
            raise Refusal("conflict", f"Show {clock.name} before anyone strikes at it.")
        return clock


def _is_routine(table: Table, action: Action, site: Site | None) -> bool:
    if action.activity == "free" or action.position == "desperate":
        return False
    return bool(site and site.routine) or action.activity in table.get(Routine, ROUTINE).activities


class Stakes(Command):
    senders = GM

    action: Id
    position: Position | None = None
    effect: Effect | None = None
    resource: Resource | None = None
    overrule: Flag = False

    def stake(self, table: Table, action: Action) -> None:
        if action.stage == "staked":
            require_first_ruling(table, action.ruled_by, overrule=self.overrule)
        resource = self.resource or action.resource
        if action.spend and action.spend.pay != resource:
            action = drop_pledge(table, action, action.spend)
            table.say(action.audience, f"{action.quoted} takes another resource: spend again.")
        position = self.position or action.position
        action = update(
            table,
            action,
            stage="staked",
            ruled_by=table.actor.id,
            position=position,
            effect=self.effect or action.effect,
            resource=resource,
            routine=action.routine and position != "desperate",
        )
        table.say(
            action.audience,
            f"The stakes of {action.quoted}: {action.position}, {action.effect} effect,"
            f" {action.resource.title()} for a die.",
        )


class SetStakes(Stakes):
    """Sets or changes the stakes before the roll. What is left out stays as pre-filled.

    Changing another GM's ruling needs `overrule`.
    """

    type = "action.stakes"

    def apply(self, table: Table) -> None:
        self.stake(table, own_action(table, self.action, "proposed", "staked"))


class ShareAction(Command):
    """Shows an action and its dice to the room."""

    type = "action.share"
    senders = PLAYER_OR_GM

    action: Id

    def apply(self, table: Table) -> None:
        action = table.named(Action, self.action)
        require_own(table, action.faction, "action")
        if action.public:
            raise Refusal("conflict", "The room can already see that.")
        update(table, action, public=True)
        name = table.get(Faction, action.faction).name
        table.say(audience.EVERYONE, f"Word gets out: {action.quoted} is a move by {name}.")
